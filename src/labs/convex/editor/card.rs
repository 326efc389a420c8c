//! A selected shape's numbers, and what can be done with it.

use egui::Ui;

use super::typed::points_field;
use crate::algorithms::convex::{Convex, can_be_cut, hull, pieces};
use crate::algorithms::geometry::{Point, Vec2, vec2};
use crate::figure::{Font, Role, Theme};
use crate::lab::box_file::check_size;
use crate::lab::editor::fields::vector_row;
use crate::lab::editor::{Edit, EditorCommand, close_button, command_button};
use crate::labs::convex::explain::subjects::ROLES;
use crate::labs::convex::file::check_radius;
use crate::labs::convex::names;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::{ConvexScene, MAX_OBSTACLES, Obstacle};
use crate::ui::field::{Validator, edit_number, field_width};
use crate::ui::widgets::text;

pub fn show(ui: &mut Ui, body: usize, theme: Theme, edit: &mut Edit<ConvexScene>) {
    let scene = edit.scene;
    let Some(before) = scene.body(body) else {
        return;
    };
    let name = names::body(scene, body);
    ui.set_width(290.0);
    ui.label(text(
        format!("{name}, a {}", names::kind(before)),
        Font::bold(14.0),
        ROLES[body.min(1)],
        theme,
    ));

    let mut outline = before.clone();
    if let Err(problem) = shape_fields(ui, &name, &mut outline) {
        edit.complain(format!("Those points were not taken: {problem}"));
    }
    if outline != *before {
        edit.change(|scene| scene.set_body(body, outline));
    }
    if let Outline::Points { points, radius } = before
        && Convex::new(points, *radius).is_err()
    {
        ui.horizontal(|ui| remedies(ui, body, points, *radius, edit));
    }
    if let Some(index) = body.checked_sub(1) {
        obstacle_fields(ui, &name, index, theme, edit);
    } else if scene.turns() {
        pivot_fields(ui, theme, edit);
    }
    ui.horizontal(|ui| {
        if body > 0 {
            if ui.button("Swap with A").clicked() {
                edit.change(|scene| {
                    std::mem::swap(&mut scene.a, &mut scene.obstacles[body - 1].outline);
                });
            }
            command_button(ui, EditorCommand::Delete, edit);
        }
        close_button(ui, edit);
    });
}

fn shape_fields(ui: &mut Ui, name: &str, outline: &mut Outline) -> Result<(), String> {
    let row = |ui: &mut Ui, fields: &mut [(&str, &mut f64, Validator)]| {
        ui.horizontal(|ui| {
            let width = field_width(ui, fields.len() as f32);
            for (key, value, validate) in fields {
                edit_number(ui, &format!("{key} of {name}"), value, width, *validate);
            }
        });
    };
    match outline {
        Outline::Circle { center, radius } => {
            row(
                ui,
                &mut [
                    ("cx", &mut center.x, Ok),
                    ("cy", &mut center.y, Ok),
                    ("r", radius, check_radius),
                ],
            );
        }
        Outline::Box { upright, angle } => {
            row(
                ui,
                &mut [("x", &mut upright.low.x, Ok), ("y", &mut upright.low.y, Ok)],
            );
            row(
                ui,
                &mut [
                    ("w", &mut upright.size.x, check_size),
                    ("h", &mut upright.size.y, check_size),
                    ("angle", angle, Ok),
                ],
            );
        }
        Outline::Points { points, radius } => {
            let typed = points_field(ui, name, points);
            row(ui, &mut [("radius", radius, check_radius)]);
            if let Some(typed) = typed {
                *points = typed?;
            }
        }
    }
    Ok(())
}

/// For an outline that is not convex.
fn remedies(ui: &mut Ui, body: usize, points: &[Point], radius: f64, edit: &mut Edit<ConvexScene>) {
    if ui.button("Take its hull").clicked() {
        let points = hull(points)
            .into_iter()
            .map(|index| points[index])
            .collect();
        edit.change(|scene| scene.set_body(body, Outline::Points { points, radius }));
    }
    if body == 0 || !can_be_cut(points) || !ui.button("Cut it into pieces").clicked() {
        return;
    }
    match pieces(points) {
        Some(pieces) if edit.scene.obstacles.len() + pieces.len() > MAX_OBSTACLES => {
            edit.complain("A scene may have at most 100,000 obstacles");
        }
        Some(pieces) if !pieces.is_empty() => edit.change(|scene| {
            let whole = scene.obstacles[body - 1].clone();
            let mut pieces = pieces.into_iter().map(|points| Obstacle {
                outline: Outline::Points { points, radius },
                ..whole
            });
            // The others go last, so that no obstacle changes its name.
            scene.obstacles[body - 1] = pieces.next().expect("there is a piece");
            scene.obstacles.extend(pieces);
        }),
        _ => edit.complain("An outline that touches itself cannot be cut into pieces"),
    }
}

fn pivot_fields(ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
    let before = edit.scene.pivot().to_vec2();
    let pivot = vector_row(
        ui,
        "pivot",
        ["px of the pivot", "py of the pivot"],
        before,
        Role::Muted,
        theme,
    );
    if pivot != before {
        edit.change(|scene| scene.pivot = Some(pivot.to_point()));
    }
    if edit.scene.pivot.is_some() && ui.button("Turn about its centroid").clicked() {
        edit.change(|scene| scene.pivot = None);
    }
}

fn obstacle_fields(
    ui: &mut Ui,
    name: &str,
    index: usize,
    theme: Theme,
    edit: &mut Edit<ConvexScene>,
) {
    let before = &edit.scene.obstacles[index];
    let row = |ui: &mut Ui, label: &str, keys: [&str; 2], vector: Vec2| {
        let names = keys.map(|key| format!("{key} of {name}"));
        vector_row(
            ui,
            label,
            names.each_ref().map(String::as_str),
            vector,
            Role::Muted,
            theme,
        )
    };
    let motion = row(ui, "move", ["dx", "dy"], before.motion);
    let mut is_one_way = before.one_way.is_some();
    ui.checkbox(&mut is_one_way, "One-way");
    let one_way = is_one_way.then(|| {
        row(
            ui,
            "solid to",
            ["nx", "ny"],
            before.one_way.unwrap_or(vec2(0.0, 1.0)),
        )
    });
    if one_way == Some(Vec2::ZERO) {
        edit.complain("A one-way obstacle needs a direction that is not (0, 0)");
    } else if (motion, one_way) != (before.motion, before.one_way) {
        edit.change(|scene| {
            scene.obstacles[index].motion = motion;
            scene.obstacles[index].one_way = one_way;
        });
    }
}
