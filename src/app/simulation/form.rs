//! The numbers of the scene, of one body, and of a random crowd.

use egui::Ui;

use super::{changed, reshape, walls_around, world};
use crate::algorithms::simulation::{Detection, Equation, Guard, World, crowd};
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::editor::edit;
use crate::app::grip::{field_width, fields};
use crate::app::widgets::{choices, close_button, form_row, strong, text};
use crate::document::{Scene, examples};
use crate::figure::{Font, Role};
use crate::lab::box_file::{MAX_BOXES, check_positive};
use crate::labs::simulation::scene::{check_duration, check_restitution};
use crate::ui::field::number;

pub fn settings(ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
    let (old, theme) = (world(scene), pass.theme);
    let mut new = World {
        bodies: Vec::new(),
        ..*old
    };
    let rest = |ui: &mut Ui, name: &str, value: &mut f64, check: fn(f64) -> Result<f64, String>| {
        *value = number(ui, name, *value, field_width(ui, 1.0), check).unwrap_or(*value);
    };
    form_row(ui, "detect", Role::Muted, theme, |ui| {
        new.detection = choices(ui, Detection::ALL, old.detection, Detection::name, theme)
            .unwrap_or(old.detection);
        rest(
            ui,
            "e (restitution)",
            &mut new.restitution,
            check_restitution,
        );
    });
    form_row(ui, "bounce", Role::Muted, theme, |ui| {
        new.equation =
            choices(ui, Equation::ALL, old.equation, Equation::name, theme).unwrap_or(old.equation);
        rest(ui, "step", &mut new.step, check_positive);
    });
    form_row(ui, "guard", Role::Muted, theme, |ui| {
        new.guard = choices(ui, Guard::ALL, old.guard, Guard::name, theme).unwrap_or(old.guard);
    });
    form_row(ui, "run", Role::Muted, theme, |ui| {
        rest(ui, "duration", &mut new.duration, check_duration)
    });
    form_row(ui, "arena", Role::Muted, theme, |ui| match old.arena {
        Some(arena) => new.arena = fields(ui, "the arena", arena, check_positive).or(old.arena),
        None => drop(ui.weak("There are no walls.")),
    });
    if new
        != (World {
            bodies: Vec::new(),
            ..*old
        })
    {
        pass.commands.extend(edit(changed(scene, |world| {
            *world = World {
                bodies: old.bodies.clone(),
                ..new
            }
        })));
    }
}

pub fn body(ui: &mut Ui, scene: &Scene, index: usize, pass: &mut Pass) {
    let (old, name) = (world(scene).bodies[index], format!("b{index}"));
    let mut new = old;
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    ui.horizontal(|ui| {
        ui.label(text(
            format!("{name} at the start"),
            Font::bold(14.0),
            Role::P,
            pass.theme,
        ));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            close_button(ui, pass);
            pass.commands.extend(
                ui.button(Command::Delete.label())
                    .clicked()
                    .then_some(Command::Delete),
            );
        });
    });
    if let Some(shape) = ui
        .horizontal(|ui| fields(ui, &name, old.shape, check_positive))
        .inner
    {
        reshape(&mut new, shape);
    }
    ui.horizontal(|ui| {
        let width = field_width(ui, 3.0);
        for (key, value) in [
            ("vx", &mut new.velocity.x),
            ("vy", &mut new.velocity.y),
            ("mass", &mut new.mass),
        ] {
            *value = number(
                ui,
                &format!("{key} of {name}"),
                *value,
                width,
                if key == "mass" { check_positive } else { Ok },
            )
            .unwrap_or(*value);
        }
    });
    if new != old {
        pass.commands
            .extend(edit(changed(scene, |world| world.bodies[index] = new)));
    }
}

#[derive(Clone, Copy)]
pub struct Crowd {
    count: f64,
    speed: f64,
    seed: f64,
}

impl Default for Crowd {
    fn default() -> Self {
        Self {
            count: 60.0,
            speed: 5.0,
            seed: 1.0,
        }
    }
}

fn check_whole(value: f64) -> Result<f64, String> {
    let fits = value.fract() == 0.0 && (1.0..=MAX_BOXES as f64).contains(&value);
    if fits {
        Ok(value)
    } else {
        Err("it must be a whole number from 1 to 100,000".into())
    }
}

impl Crowd {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 6.0);
        ui.label(text(
            "Replace the bodies with a crowd",
            Font::bold(14.0),
            Role::Text,
            pass.theme,
        ));
        ui.horizontal(|ui| {
            let width = field_width(ui, 3.0);
            self.count =
                number(ui, "count", self.count, width + 14.0, check_whole).unwrap_or(self.count);
            self.speed =
                number(ui, "speed", self.speed, width, check_positive).unwrap_or(self.speed);
            self.seed =
                number(ui, "seed", self.seed, width - 14.0, check_whole).unwrap_or(self.seed);
        });
        let buttons = ui.horizontal(|ui| {
            let fill = ui.add(strong("Fill the arena", pass.theme));
            close_button(ui, pass);
            fill
        });
        if buttons.inner.clicked() {
            let mut scene = scene.clone();
            examples::disown(&mut scene);
            pass.commands.extend(edit(changed(&scene, |world| {
                world.arena = world.arena.or_else(|| walls_around(world));
                world.bodies = world
                    .arena
                    .map(|arena| crowd(arena, self.count as usize, self.speed, self.seed as u64))
                    .unwrap_or_default();
            })));
            pass.commands
                .extend([Command::Select, Command::First, Command::Fit]);
        }
    }
}
