//! The list of unsaved work that can be brought back.

use std::path::Path;

use egui::{ScrollArea, Ui};
use web_time::SystemTime;

use super::action::DialogAction;
use super::buttons::{cancel_row, fit_width};
use crate::app::persistence::{Autosave, EarlierWork};
use crate::words::{counted, excerpt};

fn age(written: SystemTime) -> String {
    let minutes = written.elapsed().unwrap_or_default().as_secs() as usize / 60;
    let span = match minutes {
        0 => return "just now".into(),
        1..120 => counted(minutes, "minute", "minutes"),
        120..2880 => counted(minutes / 60, "hour", "hours"),
        _ => counted(minutes / 1440, "day", "days"),
    };
    format!("{span} ago")
}

/// Enough to tell one drawing from another.
fn label(autosave: &Autosave) -> String {
    let scene = &autosave.bookmark.scene;
    let path = autosave.extras.path.as_deref().map(Path::new);
    let name = match path.and_then(|path| path.file_name()?.to_str()) {
        Some(file_name) => file_name,
        None if scene.about.title.is_empty() => "Untitled",
        None => &scene.about.title,
    };
    let contents = scene.lab.describe(autosave.extras.draft.as_ref());
    format!("{}: {contents}, {}", excerpt(name), age(autosave.written))
}

pub fn show(ui: &mut Ui, work: &EarlierWork) -> Option<DialogAction> {
    fit_width(ui, 480.0);
    ui.weak(if work.scenes.is_empty() && work.lectures.is_empty() {
        "There is none. Unsaved drawings come here when something is opened over them."
    } else {
        "Unsaved drawings that were opened over, and those of other windows."
    });
    let mut action = None;
    ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
        for (index, autosave) in work.lectures.iter().enumerate() {
            let lecture = &autosave.lecture;
            let title = if lecture.title.is_empty() {
                &lecture.slides[0].words.title
            } else {
                &lecture.title
            };
            let slides = counted(lecture.slides.len(), "slide", "slides");
            if ui
                .button(format!(
                    "{}: a lecture of {slides}, {}",
                    excerpt(title),
                    age(autosave.written)
                ))
                .clicked()
            {
                action = Some(DialogAction::RecoverLecture(index));
            }
        }
        for (index, autosave) in work.scenes.iter().enumerate() {
            if ui.button(label(autosave)).clicked() {
                action = Some(DialogAction::Recover(index));
            }
        }
    });
    cancel_row(ui).or(action)
}
