//! All that `check` would say of the open log.

use egui::{ScrollArea, Ui};

use super::action::DialogAction;
use super::buttons::fit_width;
use crate::figure::{Font, Role, Theme};
use crate::ui::widgets::{primary_button, text};

/// A paragraph of several lines has its heading in the first.
pub fn show(ui: &mut Ui, paragraphs: &[String], theme: Theme) -> Option<DialogAction> {
    fit_width(ui, 680.0);
    ScrollArea::vertical()
        .max_height(ui.ctx().content_rect().height() - 170.0)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for paragraph in paragraphs {
                for (index, line) in paragraph.lines().enumerate() {
                    let font = if index == 0 && paragraph.contains('\n') {
                        Font::bold(14.0)
                    } else {
                        Font::sans(14.0)
                    };
                    ui.label(text(line.trim_start(), font, Role::Text, theme));
                }
                ui.add_space(10.0);
            }
        });
    ui.add(primary_button("Close", theme))
        .clicked()
        .then_some(DialogAction::Close)
}
