//! The scene's numbers, to be typed in full.

use egui::Ui;

use super::box_fields::BoxForm;
use crate::algorithms::boxes::BoxScene;
use crate::figure::{Role, Subject, Theme};
use crate::lab::editor::box_editor::BoxList;
use crate::lab::editor::fields::{response_row, vector_row};
use crate::lab::editor::{Edit, Request, Shown};
use crate::labs::boxes::names::obstacle_name;
use crate::ui::focus::offer_tab;
use crate::ui::widgets::form_row;

/// The obstacle that the page is about, by its index among all the boxes.
fn shown_obstacle(scene: &BoxScene, shown: Shown) -> Option<usize> {
    scene.box_of(shown.subject).filter(|&index| index > 0)
}

pub fn rows(scene: &BoxScene, shown: Shown, box_form: BoxForm) -> usize {
    let obstacle = shown_obstacle(scene, shown);
    let rows = |index: usize| box_form.rows(scene.shape(index), shown.width);
    rows(0) + obstacle.map_or(1, rows) + 2
}

pub fn show(
    ui: &mut Ui,
    shown: Shown,
    selected: Option<usize>,
    box_form: BoxForm,
    theme: Theme,
    edit: &mut Edit<BoxScene>,
) {
    let scene = edit.scene;
    let box_row = |ui: &mut Ui, index: usize, name: &str| {
        if selected == Some(index) {
            offer_tab(ui.ctx());
        }
        box_form.show(ui, name, scene.shape(index), BoxScene::role(index), theme)
    };
    if let Some(shape) = box_row(ui, 0, "A") {
        edit.change(|scene| scene.a = shape);
    }
    let names = ["dx of the move", "dy of the move"];
    let motion = vector_row(ui, "move", names, scene.motion, Role::P, theme);
    if motion != scene.motion {
        edit.change(|scene| scene.motion = motion);
    }
    if let Some(index) = shown_obstacle(scene, shown) {
        if let Some(shape) = box_row(ui, index, &obstacle_name(scene, index - 1)) {
            // It stays on show, even if another is now hit first.
            edit.push(Request::Pick(Some(Subject::Body(index))));
            edit.change(|scene| scene.reshape(index, shape));
        }
    } else {
        form_row(ui, "B", Role::Q, theme, |ui| {
            ui.weak("Add a box to type its numbers.")
        });
    }
    let (response, frames) = response_row(ui, scene.response, scene.frames, theme);
    if (response, frames) != (scene.response, scene.frames) {
        edit.change(|scene| (scene.response, scene.frames) = (response, frames));
    }
}
