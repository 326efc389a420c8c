//! The small dialogs about a lecture as a whole.

use egui::{Button, TextEdit, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, fit_width, wide};
use crate::document::lecture::MAX_LETTERS;
use crate::figure::Theme;
use crate::ui::focus;
use crate::ui::widgets::primary_button;

pub fn title(ui: &mut Ui, typed: &mut String, theme: Theme) -> Option<DialogAction> {
    fit_width(ui, 440.0);
    let field = TextEdit::singleline(typed)
        .char_limit(MAX_LETTERS)
        .desired_width(f32::INFINITY)
        .margin(egui::vec2(8.0, 6.0));
    let field = ui.add(field).accessible_name("Lecture title");
    let is_entered = focus::is_entered(&field);
    if focus::is_free(ui.ctx()) {
        field.request_focus();
    }
    button_row(ui, |ui| {
        let is_clicked = ui.add(wide(primary_button("Done", theme))).clicked();
        (is_clicked || is_entered).then(|| DialogAction::SetLectureTitle(typed.clone()))
    })
}

/// The question before a lecture that is kept nowhere is closed.
pub fn unsaved(ui: &mut Ui, theme: Theme) -> Option<DialogAction> {
    fit_width(ui, 440.0);
    ui.label("The open lecture has changes that are in no file, and could not be autosaved.");
    button_row(ui, |ui| {
        let save = ui.add(wide(primary_button("Save it", theme)));
        let discard = ui.add(wide(Button::new("Discard it")));
        if save.clicked() {
            Some(DialogAction::SaveLecture)
        } else {
            discard.clicked().then_some(DialogAction::DiscardLecture)
        }
    })
}
