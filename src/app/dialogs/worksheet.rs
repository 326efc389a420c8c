//! The choices for a worksheet's exercise.

use egui::{DragValue, Ui};

use super::action::DialogAction;
use crate::document::exercise::{Exercise, SIZES};
use crate::labs::LabKind;

pub fn show(ui: &mut Ui, exercise: &mut Exercise, lab: LabKind) -> Option<DialogAction> {
    exercise.lab = lab;
    let mut action = None;
    ui.horizontal(|ui| {
        ui.label("Seed");
        ui.add(DragValue::new(&mut exercise.seed))
            .accessible_name("Seed");
        ui.label("Size");
        ui.add(DragValue::new(&mut exercise.size).range(SIZES))
            .accessible_name("Size");
        ui.checkbox(&mut exercise.degenerate, "Degenerate cases");
        if ui.button("Open it here").clicked() {
            action = Some(DialogAction::OpenExercise(*exercise));
        }
    });
    ui.add_space(6.0);
    action
}
