//! What else a selected obstacle can be: one-way, or on the move.

use egui::Ui;

use super::form::vector_row;
use crate::algorithms::boxes::{BoxScene, Face};
use crate::figure::{Font, Role, Theme};
use crate::lab::editor::{EditorCommand, Requests, close_button, command_button};
use crate::labs::boxes::names::obstacle_name;
use crate::ui::widgets::{edit_choice, form_row, text};

pub fn show(
    ui: &mut Ui,
    index: usize,
    scene: &BoxScene,
    theme: Theme,
    requests: &mut Requests<BoxScene>,
) {
    ui.set_width(290.0);
    let name = obstacle_name(scene, index);
    let mut obstacle = scene.obstacles[index];
    ui.label(text(&name, Font::bold(14.0), Role::Q, theme));
    let faces: Vec<Option<Face>> = [None].into_iter().chain(Face::ALL.map(Some)).collect();
    form_row(ui, "solid", Role::Muted, theme, |ui| {
        edit_choice(ui, &faces, &mut obstacle.one_way, face_label, theme);
    });
    let names = ["dx", "dy"].map(|key| format!("{key} of {name}"));
    obstacle.motion = vector_row(
        ui,
        "move",
        [&names[0], &names[1]],
        obstacle.motion,
        Role::Muted,
        theme,
    );
    if obstacle != scene.obstacles[index] {
        let mut edited = scene.clone();
        edited.obstacles[index] = obstacle;
        requests.commit(edited);
    }
    ui.horizontal(|ui| {
        command_button(ui, EditorCommand::Delete, requests);
        close_button(ui, requests);
    });
}

fn face_label(face: Option<Face>) -> String {
    match face {
        None => "all round".into(),
        Some(Face {
            axis,
            is_high: true,
        }) => format!("+{axis}"),
        Some(Face {
            axis,
            is_high: false,
        }) => format!("−{axis}"),
    }
}
