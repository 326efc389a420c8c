//! The choices for a worksheet's exercise.

use egui::{DragValue, Ui};

use super::action::DialogAction;
use super::export_options::ExportOptions;
use crate::document::exercise::SIZES;
use crate::labs::LabKind;

pub fn show(ui: &mut Ui, options: &mut ExportOptions, lab: LabKind) -> Option<DialogAction> {
    ui.horizontal(|ui| {
        ui.radio_value(&mut options.uses_own_scene, false, "A random exercise");
        ui.radio_value(&mut options.uses_own_scene, true, "The scene on show");
    });
    if options.uses_own_scene {
        return None;
    }
    let exercise = &mut options.exercise;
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
