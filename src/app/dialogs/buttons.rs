//! A dialog's width, and the row of buttons at its foot.

use egui::{Align, Button, Layout, Ui};

use super::action::DialogAction;

/// Gives a dialog its width, or as much as a small screen has.
pub fn fit_width(ui: &mut Ui, wanted: f32) {
    let room = ui.ctx().content_rect().width() - 50.0;
    ui.set_width(wanted.min(room));
}

pub fn wide(button: Button<'_>) -> Button<'_> {
    button.min_size(egui::vec2(90.0, 30.0))
}

/// Shows a dialog's own buttons from the right, and then Cancel.
pub fn button_row(
    ui: &mut Ui,
    own_buttons: impl FnOnce(&mut Ui) -> Option<DialogAction>,
) -> Option<DialogAction> {
    ui.add_space(6.0);
    let size = egui::vec2(ui.available_width(), 30.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let action = own_buttons(ui);
        if ui.add(wide(Button::new("Cancel"))).clicked() {
            Some(DialogAction::Close)
        } else {
            action
        }
    });
    row.inner
}

pub fn cancel_row(ui: &mut Ui) -> Option<DialogAction> {
    button_row(ui, |_| None)
}
