//! The list of a level's layers, of which any may be solid or one-way.

use egui::{Button, ScrollArea, Ui};

use super::action::DialogAction;
use super::buttons::fit_width;
use crate::figure::Theme;
use crate::io::import::level::{combine, describe};
use crate::lab::level::Level;
use crate::ui::widgets::{primary_button, toggle};
use crate::words::{excerpt, sentence};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Solid,
    OneWay,
}

pub struct LayersDialog {
    layers: Vec<Level>,
    /// For each layer.
    parts: Vec<Option<Part>>,
    /// Whether a game's log is open, which could be judged in the level.
    can_pair: bool,
    problem: Option<String>,
}

impl LayersDialog {
    pub fn new(layers: Vec<Level>, can_pair: bool) -> Self {
        Self {
            parts: vec![(layers.len() == 1).then_some(Part::Solid); layers.len()],
            layers,
            can_pair,
            problem: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, theme: Theme) -> Option<DialogAction> {
        fit_width(ui, 520.0);
        ui.weak("Their tiles and shapes become the obstacles. A one-way layer is solid from above alone.");
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for (layer, part) in self.layers.iter().zip(&mut self.parts) {
                ui.add_enabled_ui(!layer.is_empty(), |ui| row(ui, layer, part, theme));
                for remark in layer.problem.iter().chain(&layer.notices) {
                    ui.weak(remark);
                }
            }
        });
        if let Some(problem) = &self.problem {
            ui.colored_label(ui.visuals().error_fg_color, problem);
        }
        ui.add_space(8.0);
        ui.horizontal(|ui| self.buttons(ui, theme)).inner
    }

    fn buttons(&mut self, ui: &mut Ui, theme: Theme) -> Option<DialogAction> {
        let has_solid = self.parts.contains(&Some(Part::Solid));
        let pairs = self.can_pair
            && ui
                .add_enabled(has_solid, primary_button("Judge the log in it", theme))
                .clicked();
        let open = if self.can_pair {
            Button::new("Open it alone")
        } else {
            primary_button("Open the level", theme)
        };
        let opens = ui.add_enabled(has_solid, open).clicked();
        if ui.button("Cancel").clicked() {
            return Some(DialogAction::Close);
        }
        if !(pairs || opens) {
            return None;
        }
        let with = |part: Part| -> Vec<usize> {
            (0..self.parts.len())
                .filter(|&index| self.parts[index] == Some(part))
                .collect()
        };
        match combine(&self.layers, &with(Part::Solid), &with(Part::OneWay)) {
            Ok(level) if pairs => Some(DialogAction::PairLevel(Box::new(level))),
            Ok(level) => Some(DialogAction::OpenLevel(Box::new(level))),
            Err(error) => {
                self.problem = Some(sentence(&error.to_string()));
                None
            }
        }
    }
}

fn row(ui: &mut Ui, layer: &Level, chosen: &mut Option<Part>, theme: Theme) {
    ui.horizontal(|ui| {
        for (part, label) in [(Part::Solid, "solid"), (Part::OneWay, "one-way")] {
            let is_on = *chosen == Some(part);
            let name = format!("{} is {label}", excerpt(&layer.name));
            if toggle(ui, label, is_on, theme)
                .accessible_name(name)
                .clicked()
            {
                *chosen = (!is_on).then_some(part);
            }
        }
        ui.label(describe(layer));
    });
}
