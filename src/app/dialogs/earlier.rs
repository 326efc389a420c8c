//! The list of unsaved work that can be brought back.

use std::path::Path;

use egui::{ScrollArea, Ui};

use super::button_row;
use crate::app::Pass;
use crate::app::autosave::Saved;
use crate::app::command::Command;
use crate::labs::AnyScene;
use crate::words::{counted, excerpt, grouped};

fn age(saved: &Saved) -> String {
    let minutes = saved.when.elapsed().unwrap_or_default().as_secs() as usize / 60;
    let span = match minutes {
        0 => return "just now".into(),
        1..120 => counted(minutes, "minute", "minutes"),
        120..2880 => counted(minutes / 60, "hour", "hours"),
        _ => counted(minutes / 1440, "day", "days"),
    };
    format!("{span} ago")
}

/// Enough to tell one drawing from another.
fn label(saved: &Saved) -> String {
    let scene = &saved.bookmark.scene;
    let file = saved
        .extras
        .path
        .as_deref()
        .and_then(|path| Path::new(path).file_name()?.to_str());
    let name = file.or(Some(scene.about.title.as_str()).filter(|title| !title.is_empty()));
    let contents = match &scene.lab {
        AnyScene::Polygons(polygons) => {
            let [p, q] = [0, 1].map(|side| match &saved.extras.draft {
                Some((drawn, points)) if *drawn == side => points.len(),
                _ => polygons.rings.0[side].len(),
            });
            format!("polygons of {} and {} vertices", grouped(p), grouped(q))
        }
        AnyScene::Boxes(course) => {
            format!(
                "a swept box and {}",
                counted(course.obstacles.len(), "obstacle", "obstacles")
            )
        }
        AnyScene::Simulation(world) => {
            format!(
                "a simulation of {}",
                counted(world.bodies.len(), "body", "bodies")
            )
        }
    };
    format!(
        "{}: {contents}, {}",
        excerpt(name.unwrap_or("Untitled")),
        age(saved)
    )
}

pub fn show(ui: &mut Ui, all: &[Saved], pass: &mut Pass) {
    ui.set_width(480.0);
    ui.weak(if all.is_empty() {
        "There is none. Unsaved drawings come here when something is opened over them."
    } else {
        "Unsaved drawings that were opened over, and those of other windows."
    });
    ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
        for (index, saved) in all.iter().enumerate() {
            if ui.button(label(saved)).clicked() {
                pass.commands.push(Command::Recover(index));
            }
        }
    });
    button_row(ui, pass, |_, _| {});
}
