//! The list of a level's layers.

use egui::{Button, ScrollArea, Ui};

use super::action::DialogAction;
use super::buttons::{cancel_row, fit_width};
use crate::io::import::level::describe;
use crate::lab::level::Level;

pub fn show(ui: &mut Ui, layers: &[Level]) -> Option<DialogAction> {
    fit_width(ui, 480.0);
    ui.weak("Its tiles and rectangles become the obstacles.");
    let mut action = None;
    ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
        for layer in layers {
            if ui
                .add_enabled(!layer.tiles.is_empty(), Button::new(describe(layer)))
                .clicked()
            {
                action = Some(DialogAction::OpenLevel(Box::new(layer.clone())));
            }
            for remark in layer.problem.iter().chain(&layer.notices) {
                ui.weak(remark);
            }
        }
    });
    cancel_row(ui).or(action)
}
