//! The scene's numbers, to be typed in full.

use egui::Ui;

use super::body::SceneBox;
use crate::algorithms::boxes::{BoxScene, Response};
use crate::figure::{Role, Theme};
use crate::lab::box_file::check_size;
use crate::lab::editor::{Request, Requests, box_handles};
use crate::labs::boxes::names::obstacle_name;
use crate::labs::boxes::scene::check_frames;
use crate::ui::field::{edit_number, field_width, number};
use crate::ui::focus::offer_tab;
use crate::ui::widgets::{choices, form_row};

pub const ROWS: usize = 4;

/// `shown` is the box that the page is about.
pub fn show(
    ui: &mut Ui,
    scene: &BoxScene,
    shown: Option<SceneBox>,
    selected: Option<SceneBox>,
    theme: Theme,
    requests: &mut Requests<BoxScene>,
) {
    let box_row = |ui: &mut Ui, which: SceneBox, name: &str, role: Role| {
        if selected == Some(which) {
            offer_tab(ui.ctx());
        }
        let shape = form_row(ui, name, role, theme, |ui| {
            box_handles::fields(ui, name, which.shape(scene), check_size)
        })?;
        Some(which.reshaped(shape, scene))
    };
    let mut edits = vec![
        box_row(ui, SceneBox::A, "A", Role::P),
        motion_row(ui, scene, theme),
    ];
    if let Some(obstacle @ SceneBox::Obstacle(index)) = shown {
        let edited = box_row(ui, obstacle, &obstacle_name(scene, index), Role::Q);
        if edited.is_some() {
            // It stays on show, even if another is now hit first.
            requests.push(Request::Pick(Some(obstacle.subject())));
        }
        edits.push(edited);
    } else {
        form_row(ui, "B", Role::Q, theme, |ui| {
            ui.weak("Add a box to type its numbers.")
        });
    }
    edits.push(response_row(ui, scene, theme));
    if let Some(edited) = edits.into_iter().flatten().last() {
        requests.commit(edited);
    }
}

fn motion_row(ui: &mut Ui, scene: &BoxScene, theme: Theme) -> Option<BoxScene> {
    let mut motion = scene.motion;
    form_row(ui, "move", Role::P, theme, |ui| {
        let width = field_width(ui, 2.0);
        edit_number(ui, "dx of the move", &mut motion.x, width, Ok);
        edit_number(ui, "dy of the move", &mut motion.y, width, Ok);
    });
    (motion != scene.motion).then(|| BoxScene {
        motion,
        ..scene.clone()
    })
}

fn response_row(ui: &mut Ui, scene: &BoxScene, theme: Theme) -> Option<BoxScene> {
    let mut edited = None;
    form_row(ui, "on hit", Role::Muted, theme, |ui| {
        if let Some(response) = choices(ui, &Response::ALL, scene.response, Response::name, theme) {
            edited = Some(BoxScene {
                response,
                ..scene.clone()
            });
        }
        let width = field_width(ui, 1.0);
        if let Some(frames) = number(ui, "frames", scene.frames as f64, width, check_frames) {
            edited = Some(BoxScene {
                frames: frames as usize,
                ..scene.clone()
            });
        }
    });
    edited
}
