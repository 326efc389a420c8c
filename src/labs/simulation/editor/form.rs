//! The numbers of the scene, and of one body.

use egui::{Align, Id, Layout, Sense, Ui};

use super::edits::reshape;
use crate::algorithms::simulation::{Detection, Equation, Guard, World};
use crate::figure::{Font, Role, Theme};
use crate::lab::box_file::check_positive;
use crate::lab::editor::{EditorCommand, Requests, box_handles, close_button, command_button};
use crate::labs::simulation::scene::{check_duration, check_restitution};
use crate::ui::field::{Validator, edit_number, field_width};
use crate::ui::widgets::{edit_choice, form_row, text};

pub const SETTINGS_ROWS: usize = 5;

/// A field that takes the rest of its row.
fn last_field(ui: &mut Ui, name: &str, value: &mut f64, validate: Validator) {
    let width = field_width(ui, 1.0);
    edit_number(ui, name, value, width, validate);
}

/// Shows controls that look off unless they apply, and then say `why_not` on hover.
fn only_if(ui: &mut Ui, applies: bool, why_not: &str, controls: impl FnOnce(&mut Ui)) {
    let area = ui.add_enabled_ui(applies, controls).response.rect;
    if !applies {
        ui.interact(area, Id::unique(why_not), Sense::hover())
            .on_hover_text(why_not);
    }
}

pub fn settings(
    ui: &mut Ui,
    world: &World,
    is_side_by_side: bool,
    theme: Theme,
    requests: &mut Requests<World>,
) {
    // The bodies are left out, so that a crowd is not copied at every frame.
    let old = World {
        bodies: Vec::new(),
        ..*world
    };
    let mut new = old.clone();
    form_row(ui, "detect", Role::Muted, theme, |ui| {
        only_if(
            ui,
            !is_side_by_side,
            "Side by side, both kinds run.",
            |ui| {
                edit_choice(
                    ui,
                    Detection::ALL,
                    &mut new.detection,
                    Detection::name,
                    theme,
                );
            },
        );
        last_field(
            ui,
            "e (restitution)",
            &mut new.restitution,
            check_restitution,
        );
    });
    let is_stepped = is_side_by_side || old.detection == Detection::Discrete;
    only_if(
        ui,
        is_stepped,
        "Only discrete detection uses these.",
        |ui| {
            form_row(ui, "bounce", Role::Muted, theme, |ui| {
                edit_choice(ui, Equation::ALL, &mut new.equation, Equation::name, theme);
                last_field(ui, "step", &mut new.step, check_positive);
            });
            form_row(ui, "guard", Role::Muted, theme, |ui| {
                edit_choice(ui, Guard::ALL, &mut new.guard, Guard::name, theme);
            });
        },
    );
    form_row(ui, "run", Role::Muted, theme, |ui| {
        last_field(ui, "duration", &mut new.duration, check_duration);
    });
    form_row(ui, "arena", Role::Muted, theme, |ui| {
        let Some(arena) = old.arena else {
            ui.weak("There are no walls.");
            return;
        };
        if let Some(typed) = box_handles::fields(ui, "the arena", arena, check_positive) {
            new.arena = Some(typed);
        }
    });
    if new != old {
        new.bodies.clone_from(&world.bodies);
        requests.commit(new);
    }
}

pub fn body(
    ui: &mut Ui,
    world: &World,
    index: usize,
    theme: Theme,
    requests: &mut Requests<World>,
) {
    let name = format!("b{index}");
    let old = world.bodies[index];
    let mut new = old;
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    ui.horizontal(|ui| {
        ui.label(text(
            format!("{name} at the start"),
            Font::bold(14.0),
            Role::P,
            theme,
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            close_button(ui, requests);
            command_button(ui, EditorCommand::Delete, requests);
        });
    });
    ui.horizontal(|ui| {
        if let Some(shape) = box_handles::fields(ui, &name, old.shape, check_positive) {
            reshape(&mut new, shape);
        }
    });
    ui.horizontal(|ui| {
        let width = field_width(ui, 3.0);
        edit_number(ui, &format!("vx of {name}"), &mut new.velocity.x, width, Ok);
        edit_number(ui, &format!("vy of {name}"), &mut new.velocity.y, width, Ok);
        edit_number(
            ui,
            &format!("mass of {name}"),
            &mut new.mass,
            width,
            check_positive,
        );
    });
    if new != old {
        let mut edited = world.clone();
        edited.bodies[index] = new;
        requests.commit(edited);
    }
}
