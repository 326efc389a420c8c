//! The scene's title and notes. They change as they are typed, and Cancel takes that back.

use egui::{ScrollArea, TextEdit, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, fit_width, wide};
use crate::app::panels::FrameContext;
use crate::app::state::command::EditCommand;
use crate::lab::About;
use crate::ui::focus;
use crate::ui::widgets::primary_button;

pub fn show(ui: &mut Ui, about: &About, frame: &mut FrameContext) -> Option<DialogAction> {
    fit_width(ui, 480.0);
    let mut title = about.title.clone();
    let field = TextEdit::singleline(&mut title)
        .hint_text("Title")
        .desired_width(f32::INFINITY)
        .margin(egui::vec2(8.0, 6.0));
    let field = ui.add(field).accessible_name("Scene title");
    let is_entered = focus::is_entered(&field);
    if focus::is_free(ui.ctx()) {
        field.request_focus();
    }
    if field.changed() {
        frame.push(EditCommand::SetTitle(title));
    }

    let mut notes = about.notes.clone();
    let field = TextEdit::multiline(&mut notes)
        .hint_text("Notes: what this drawing shows")
        .desired_width(f32::INFINITY)
        .margin(egui::vec2(8.0, 6.0));
    let field = ScrollArea::vertical()
        .max_height(220.0)
        .show(ui, |ui| ui.add(field).accessible_name("Scene notes"));
    if field.inner.changed() {
        frame.push(EditCommand::SetNotes(notes));
    }
    button_row(ui, |ui| {
        let is_clicked = ui.add(wide(primary_button("Done", frame.theme))).clicked();
        (is_clicked || is_entered).then_some(DialogAction::KeepEdit)
    })
}
