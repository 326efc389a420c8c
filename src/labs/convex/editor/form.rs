//! The numbers of the move. A shape's own are on its card.

use egui::Ui;

use crate::figure::{Role, Theme};
use crate::lab::editor::Edit;
use crate::lab::editor::fields::{response_row, vector_row};
use crate::labs::convex::world::{ConvexScene, Method, check_turn};
use crate::ui::field::{edit_number, field_width};
use crate::ui::widgets::{edit_choice, form_row};

pub fn rows(scene: &ConvexScene) -> usize {
    4 + usize::from(scene.trap.is_some())
}

pub fn show(ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
    let scene = edit.scene;
    let (mut method, mut turn) = (scene.method, scene.turn);
    form_row(ui, "method", Role::Muted, theme, |ui| {
        edit_choice(
            ui,
            &Method::ALL,
            &mut method,
            |method| method.name().to_uppercase(),
            theme,
        );
        let width = field_width(ui, 1.0);
        edit_number(ui, "turn° of A", &mut turn, width, check_turn);
    });
    if (method, turn) != (scene.method, scene.turn) {
        edit.change(|scene| (scene.method, scene.turn) = (method, turn));
    }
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
    let (response, frames) = response_row(ui, scene.response, scene.frames, theme);
    if (response, frames) != (scene.response, scene.frames) {
        edit.change(|scene| (scene.response, scene.frames) = (response, frames));
    }
    if let Some(trap) = scene.trap {
        form_row(ui, "trap", Role::Hit, theme, |ui| {
            ui.label(trap.name());
            if ui.button("Remove").clicked() {
                edit.change(|scene| scene.trap = None);
            }
        });
    }
}
