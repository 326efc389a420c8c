//! The list of unsaved work that can be brought back.

use egui::{ScrollArea, Ui};

use super::button_row;
use crate::app::Pass;
use crate::app::autosave::Saved;
use crate::app::command::Command;
use crate::explain::words::counted;
use crate::scene::excerpt;

fn age(saved: &Saved) -> String {
    let minutes = saved.when.elapsed().unwrap_or_default().as_secs() as usize / 60;
    match minutes {
        0..120 => counted(minutes, "minute", "minutes"),
        120..2880 => counted(minutes / 60, "hour", "hours"),
        _ => counted(minutes / 1440, "day", "days"),
    }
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
            let scene = &saved.stamp.scene;
            let title =
                if scene.about.title.is_empty() { "Untitled".into() } else { excerpt(&scene.about.title) };
            if ui
                .button(format!("{title} ({}), {} ago", Command::Lab(scene.lab.kind()).label(), age(saved)))
                .clicked()
            {
                pass.commands.push(Command::Recover(index));
            }
        }
    });
    button_row(ui, pass, |_, _| {});
}
