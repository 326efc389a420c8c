//! The numbers of the scene, and of one body.

use egui::{Align, Id, Layout, Sense, Ui};

use crate::algorithms::simulation::{Detection, Equation, Guard, World};
use crate::figure::{Font, Role, Theme};
use crate::lab::box_file::check_positive;
use crate::lab::editor::box_editor::BoxList;
use crate::lab::editor::fields::{box_fields, pair_fields};
use crate::lab::editor::{Edit, EditorCommand, close_button, command_button};
use crate::labs::simulation::scene::{check_duration, check_restitution};
use crate::ui::field::{Validator, edit_number, field_width};
use crate::ui::widgets::{edit_choice, form_row, text};

pub const SETTINGS_ROWS: usize = 6;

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

pub fn settings(ui: &mut Ui, is_side_by_side: bool, theme: Theme, edit: &mut Edit<World>) {
    let world = edit.scene;
    // The bodies are left out, so that a crowd is not copied at every frame.
    let old = World {
        bodies: Vec::new(),
        ..*world
    };
    let mut new = old.clone();
    form_row(ui, "detect", Role::Muted, theme, |ui| {
        let why_not = "Side by side, both kinds run.";
        only_if(ui, !is_side_by_side, why_not, |ui| {
            let detection = &mut new.detection;
            edit_choice(ui, Detection::ALL, detection, Detection::name, theme);
        });
    });
    let is_stepped = is_side_by_side || old.detection == Detection::Discrete;
    let why_not = "Only discrete detection uses these.";
    only_if(ui, is_stepped, why_not, |ui| {
        form_row(ui, "bounce", Role::Muted, theme, |ui| {
            edit_choice(ui, Equation::ALL, &mut new.equation, Equation::name, theme);
            last_field(ui, "step", &mut new.step, check_positive);
        });
        form_row(ui, "guard", Role::Muted, theme, |ui| {
            edit_choice(ui, Guard::ALL, &mut new.guard, Guard::name, theme);
        });
    });
    form_row(ui, "run", Role::Muted, theme, |ui| {
        let width = field_width(ui, 2.0);
        edit_number(
            ui,
            "e (restitution)",
            &mut new.restitution,
            width,
            check_restitution,
        );
        edit_number(ui, "duration", &mut new.duration, width, check_duration);
    });
    match &mut new.arena {
        Some(arena) => {
            let corner = ["x of the arena", "y of the arena"].map(String::from);
            arena.low = form_row(ui, "arena", Role::Muted, theme, |ui| {
                pair_fields(ui, &corner, arena.low.to_vec2(), Ok).to_point()
            });
            let size = ["w of the arena", "h of the arena"].map(String::from);
            arena.size = form_row(ui, "", Role::Muted, theme, |ui| {
                pair_fields(ui, &size, arena.size, check_positive)
            });
        }
        None => drop(form_row(ui, "arena", Role::Muted, theme, |ui| {
            ui.weak("There are no walls.")
        })),
    }
    if new != old {
        new.bodies.clone_from(&world.bodies);
        edit.commit(new);
    }
}

pub fn body(ui: &mut Ui, index: usize, theme: Theme, edit: &mut Edit<World>) {
    let name = format!("b{index}");
    let old = edit.scene.bodies[index];
    let mut new = old;
    let mut shape = old.shape;
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    ui.horizontal(|ui| {
        ui.label(text(
            format!("{name} at the start"),
            Font::bold(14.0),
            Role::P,
            theme,
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            close_button(ui, edit);
            command_button(ui, EditorCommand::Delete, edit);
        });
    });
    ui.horizontal(|ui| box_fields(ui, &name, &mut shape));
    ui.horizontal(|ui| {
        let width = field_width(ui, 3.0);
        let mut field = |key: &str, value: &mut f64, validate: Validator| {
            edit_number(ui, &format!("{key} of {name}"), value, width, validate);
        };
        field("vx", &mut new.velocity.x, Ok);
        field("vy", &mut new.velocity.y, Ok);
        field("mass", &mut new.mass, check_positive);
    });
    if shape != old.shape {
        edit.change(|world| world.reshape(index, shape));
    } else if new != old {
        edit.change(|world| world.bodies[index] = new);
    }
}
