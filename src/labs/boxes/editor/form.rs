//! The scene's numbers, to be typed in full.

use egui::Ui;

use super::body::SceneBox;
use super::box_fields::BoxForm;
use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::Vec2;
use crate::figure::{Role, Theme};
use crate::lab::editor::{Request, Requests, box_handles};
use crate::labs::boxes::names::obstacle_name;
use crate::labs::boxes::scene::check_frames;
use crate::ui::field::{field_width, number};
use crate::ui::focus::offer_tab;
use crate::ui::widgets::{choices, form_row};

/// How many rows it has while the page is about `shown`.
pub fn rows(scene: &BoxScene, shown: Option<SceneBox>, box_form: BoxForm) -> usize {
    let of_obstacle = shown
        .filter(|&shown| shown != SceneBox::A)
        .map_or(1, |shown| box_form.rows(shown.shape(scene)));
    box_form.rows(scene.a) + of_obstacle + 2
}

/// `shown` is the box that the page is about.
pub fn show(
    ui: &mut Ui,
    scene: &BoxScene,
    shown: Option<SceneBox>,
    selected: Option<SceneBox>,
    box_form: BoxForm,
    theme: Theme,
    requests: &mut Requests<BoxScene>,
) {
    let box_row = |ui: &mut Ui, which: SceneBox, name: &str, role: Role| {
        if selected == Some(which) {
            offer_tab(ui.ctx());
        }
        let shape = box_form.show(ui, name, which.shape(scene), role, theme)?;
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
    let motion = vector_row(
        ui,
        "move",
        ["dx of the move", "dy of the move"],
        scene.motion,
        Role::P,
        theme,
    );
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

/// A row for a vector, which it returns as it is now.
pub fn vector_row(
    ui: &mut Ui,
    label: &str,
    names: [&str; 2],
    vector: Vec2,
    role: Role,
    theme: Theme,
) -> Vec2 {
    form_row(ui, label, role, theme, |ui| {
        box_handles::pair_fields(ui, &names.map(String::from), vector, Ok)
    })
}
