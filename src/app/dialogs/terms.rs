//! The list of a lab's terms.

use egui::{ScrollArea, Ui};

use super::action::DialogAction;
use super::buttons::fit_width;
use crate::figure::{Font, Role, Theme};
use crate::lab::Term;
use crate::ui::widgets::{primary_button, text};

pub fn show(ui: &mut Ui, terms: &[Term], theme: Theme) -> Option<DialogAction> {
    fit_width(ui, 640.0);
    let height = ui.ctx().content_rect().height() - 170.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for term in terms {
                ui.label(text(term.name(), Font::bold(14.0), Role::Text, theme));
                ui.label(text(term.meaning, Font::sans(14.0), Role::Text, theme));
                ui.add_space(7.0);
            }
        });
    ui.add_space(6.0);
    ui.add(primary_button("Close", theme))
        .clicked()
        .then_some(DialogAction::Close)
}
