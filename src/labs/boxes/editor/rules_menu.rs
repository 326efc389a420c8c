//! The menu that chooses a scene's routine, its habits, its numbers, its ties and its gravity.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, Ui};

use super::box_fields::BoxForm;
use crate::algorithms::boxes::{BoxScene, Fraction, Habit, Numbers, Routine, Rules};
use crate::algorithms::geometry::Axis;
use crate::figure::{Font, Role, Theme};
use crate::lab::editor::fields::vector_row;
use crate::lab::editor::{Edit, Request};
use crate::labs::boxes::names::routine_summary;
use crate::labs::boxes::{ALL_ROUTINES, habits};
use crate::ui::widgets::{dropdown_label, edit_choice, form_row, text, toggle};

pub fn show(ui: &mut Ui, box_form: &mut BoxForm, theme: Theme, edit: &mut Edit<BoxScene>) {
    let scene = edit.scene;
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let changes = scene.rules.added().len() + scene.rules.mended().len();
    let label = format!(
        "Routine: {}{}",
        scene.rules.routine.name(),
        if changes > 0 { "*" } else { "" }
    );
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
                    rules = rules.with(routine);
                }
            }
            if ui.button("Compare them all").clicked() {
                edit.push(Request::ToggleView(ALL_ROUTINES));
                ui.close();
            }
            ui.separator();
            habit_boxes(ui, &mut rules, theme);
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
        .on_hover_text("The routine, its habits, its numbers and gravity");
}

/// A switch for each habit that the routine may have.
fn habit_boxes(ui: &mut Ui, rules: &mut Rules, theme: Theme) {
    let routine = rules.routine;
    let mut habits = Habit::ALL
        .into_iter()
        .filter(|&habit| routine.may_have(habit))
        .peekable();
    if habits.peek().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(text("habits", Font::sans(13.0), Role::Muted, theme));
        for habit in habits {
            let has_it = rules.has(habit);
            let switch = toggle(ui, habit.name(), has_it, theme);
            if switch.on_hover_text(habits::words(habit).why).clicked() {
                *rules = if has_it {
                    rules.mending(habit)
                } else {
                    rules.taking(habit)
                };
            }
        }
    });
    if rules.is_on_pixels() {
        form_row(ui, "fraction", Role::Muted, theme, |ui| {
            edit_choice(
                ui,
                &Fraction::ALL,
                &mut rules.fraction,
                Fraction::name,
                theme,
            );
        });
    }
    ui.separator();
}
