//! The scene's numbers, to be typed in full.

use egui::Ui;

use super::{changed, course};
use crate::algorithms::boxes::Response;
use crate::algorithms::geometry::Axis;
use crate::app::Pass;
use crate::app::editor::edit;
use crate::app::grip::{field_width, fields};
use crate::app::widgets::{choices, form_row, offer_tab};
use crate::document::Scene;
use crate::figure::{Role, Subject};
use crate::lab::box_file::{check_positive, check_size};
use crate::labs::boxes::explain::{A, obstacle_name};
use crate::labs::boxes::scene::check_frames;
use crate::ui::field::number;

pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    [subject, selected]: [Option<Subject>; 2],
    pass: &mut Pass,
) {
    let (course, theme, mut edited) = (course(scene), pass.theme, None);
    if selected == Some(A) {
        offer_tab(ui, pass);
    }
    if let Some(a) = form_row(ui, "A", Role::P, theme, |ui| {
        fields(ui, "A", course.a, check_size)
    }) {
        edited = Some(changed(scene, |course| course.a = a));
    }
    form_row(ui, "move", Role::P, theme, |ui| {
        let width = field_width(ui, 2.0);
        for axis in Axis::BOTH {
            if let Some(value) = number(
                ui,
                &format!("d{axis} of the move"),
                course.motion[axis],
                width,
                Ok,
            ) {
                edited = Some(changed(scene, |course| course.motion[axis] = value));
            }
        }
    });
    // While an edit is being worked out, the page may still name an obstacle that is gone.
    if let Some(Subject::Body(body @ 1..)) = subject
        && body <= course.obstacles.len()
    {
        if selected == subject {
            offer_tab(ui, pass);
        }
        let name = obstacle_name(course, body - 1);
        if let Some(b) = form_row(ui, &name, Role::Q, theme, |ui| {
            fields(ui, &name, course.obstacles[body - 1], check_size)
        }) {
            edited = Some(changed(scene, |course| course.obstacles[body - 1] = b));
        }
    } else {
        form_row(ui, "B", Role::Q, theme, |ui| {
            ui.weak("Add a box to type its numbers.")
        });
    }
    form_row(ui, "on hit", Role::Muted, theme, |ui| {
        if let Some(response) = choices(ui, &Response::ALL, course.response, Response::name, theme)
        {
            edited = Some(changed(scene, |course| course.response = response));
        }
        if let Some(frames) = number(
            ui,
            "frames",
            course.frames as f64,
            field_width(ui, 1.0),
            check_frames,
        ) {
            edited = Some(changed(scene, |course| course.frames = frames as usize));
        }
    });
    pass.commands.extend(edited.into_iter().flat_map(edit));
}

pub fn tile_side(ui: &mut Ui, side: f64) -> Option<f64> {
    number(ui, "side of a tile", side, 100.0, check_positive)
}
