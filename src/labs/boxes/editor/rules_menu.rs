//! The menu that chooses a scene's routine, its numbers, its ties and its gravity.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, Ui};

use super::box_fields::BoxForm;
use crate::algorithms::boxes::{BoxScene, Numbers, Routine};
use crate::algorithms::geometry::Axis;
use crate::figure::{Font, Role, Theme};
use crate::lab::editor::fields::vector_row;
use crate::lab::editor::{Edit, Request};
use crate::labs::boxes::ALL_ROUTINES;
use crate::labs::boxes::names::routine_summary;
use crate::ui::widgets::{dropdown_label, edit_choice, form_row, text};

pub fn show(ui: &mut Ui, box_form: &mut BoxForm, theme: Theme, edit: &mut Edit<BoxScene>) {
    let scene = edit.scene;
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let label = format!("Routine: {}", scene.rules.routine.name());
    let (button, _) = MenuButton::new(dropdown_label(&label))
        .config(stays_open)
        .ui(ui, |ui| {
            ui.set_width(390.0);
            let mut rules = scene.rules;
            for routine in Routine::ALL {
                let summary = routine_summary(routine);
                let button = Button::selectable(routine == rules.routine, routine.name())
                    .right_text(text(summary, Font::sans(13.0), Role::Muted, theme));
                if ui.add(button).clicked() {
                    rules.routine = routine;
                }
            }
            if ui.button("Compare them all").clicked() {
                edit.push(Request::ToggleView(ALL_ROUTINES));
                ui.close();
            }
            ui.separator();
            form_row(ui, "numbers", Role::Muted, theme, |ui| {
                edit_choice(ui, &Numbers::ALL, &mut rules.numbers, Numbers::name, theme);
            });
            ui.add_enabled_ui(rules.routine.has_ties(), |ui| {
                form_row(ui, "ties to", Role::Muted, theme, |ui| {
                    edit_choice(ui, &Axis::BOTH, &mut rules.ties, Axis::name, theme);
                });
            });
            let names = ["x of gravity", "y of gravity"];
            let gravity = vector_row(ui, "gravity", names, scene.gravity, Role::Muted, theme);
            form_row(ui, "boxes", Role::Muted, theme, |ui| {
                edit_choice(ui, &BoxForm::ALL, box_form, BoxForm::label, theme);
            });
            if (rules, gravity) != (scene.rules, scene.gravity) {
                edit.change(|scene| (scene.rules, scene.gravity) = (rules, gravity));
            }
        });
    button
        .accessible_name("Routine")
        .on_hover_text("The routine, its numbers and gravity");
}
