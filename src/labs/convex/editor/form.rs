//! The numbers of the move. A shape's own are on its card.

use egui::Ui;

use crate::algorithms::geometry::Response;
use crate::figure::{Role, Theme};
use crate::lab::editor::Edit;
use crate::lab::editor::fields::vector_row;
use crate::lab::motion_keys::check_frames;
use crate::labs::convex::world::ConvexScene;
use crate::ui::field::{field_width, number};
use crate::ui::widgets::{choices, form_row};

pub fn rows(scene: &ConvexScene) -> usize {
    3 + usize::from(scene.trap.is_some())
}

pub fn show(ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
    let scene = edit.scene;
    let motion = vector_row(
        ui,
        "move",
        ["dx of the move", "dy of the move"],
        scene.motion,
        Role::P,
        theme,
    );
    let gravity = vector_row(
        ui,
        "gravity",
        ["gx of gravity", "gy of gravity"],
        scene.gravity,
        Role::Muted,
        theme,
    );
    if (motion, gravity) != (scene.motion, scene.gravity) {
        edit.change(|scene| (scene.motion, scene.gravity) = (motion, gravity));
    }
    form_row(ui, "on hit", Role::Muted, theme, |ui| {
        if let Some(response) = choices(ui, &Response::ALL, scene.response, Response::name, theme) {
            edit.change(|scene| scene.response = response);
        }
        let width = field_width(ui, 1.0);
        if let Some(frames) = number(ui, "frames", scene.frames as f64, width, check_frames) {
            edit.change(|scene| scene.frames = frames as usize);
        }
    });
    if let Some(trap) = scene.trap {
        form_row(ui, "trap", Role::Hit, theme, |ui| {
            ui.label(trap.name());
            if ui.button("Remove").clicked() {
                edit.change(|scene| scene.trap = None);
            }
        });
    }
}
