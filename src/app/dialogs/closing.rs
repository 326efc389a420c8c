//! The question before a window closes on work that would be lost.

use egui::{Button, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, fit_width, wide};
use crate::figure::Theme;
use crate::labs::LabKind;
use crate::ui::widgets::primary_button;
use crate::words::list;

/// `labs` are those with such work. There is at least one.
pub fn show(ui: &mut Ui, labs: &[LabKind], theme: Theme) -> Option<DialogAction> {
    fit_width(ui, 440.0);
    let names = list(labs.iter().map(|lab| lab.info().label), labs.len());
    ui.label(format!(
        "Your work in {names} is in no file, and could not be autosaved."
    ));
    button_row(ui, |ui| {
        let save = ui.add(wide(primary_button("Save it", theme)));
        let close = ui.add(wide(Button::new("Close anyway")));
        if save.clicked() {
            Some(DialogAction::SaveLab(labs[0]))
        } else {
            close.clicked().then_some(DialogAction::Quit)
        }
    })
}
