//! The help sheet: every key, and what the mouse does.

use egui::{Grid, ScrollArea, Ui};

use crate::app::Pass;
use crate::app::command::{Command, Entry, GROUPS};
use crate::app::widgets::{strong, text};
use crate::figure::{Font, Role, Theme};

const REST: &str = "Tab goes to every menu, button, field and table row, and Enter presses it. Drag the background to \
    pan, and scroll or pinch to zoom. Drag a vertex, a polygon or a box to move it, and a box’s side to resize it. \
    Click something to type its numbers, and double-click an edge to insert a vertex. Point at anything to light it \
    in every view. Drop or paste a scene, a link or an outline to open it.";

fn group(ui: &mut Ui, name: &str, commands: &[Entry], theme: Theme) {
    ui.label(text(name, Font::bold(13.0), Role::Muted, theme));
    Grid::new(name).spacing([10.0, 2.0]).show(ui, |ui| {
        for (command, label, _) in commands
            .iter()
            .filter(|entry| !entry.2.is_empty() && entry.0.is_offered())
        {
            ui.label(text(*label, Font::sans(13.0), Role::Text, theme));
            ui.label(text(
                command.all_keys(ui.ctx()).join("\n"),
                Font::sans(12.0),
                Role::Muted,
                theme,
            ));
            ui.end_row();
        }
    });
}

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let window = ui.ctx().content_rect().size();
    ui.set_width((window.x - 70.0).min(1040.0));
    ui.spacing_mut().interact_size.y = 17.0;
    ScrollArea::vertical()
        .max_height(window.y - 150.0)
        .min_scrolled_height(window.y - 150.0)
        .show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = (ui.available_width() - 860.0).max(30.0) / 4.0;
                GROUPS.iter().for_each(|(name, commands)| {
                    drop(ui.vertical(|ui| group(ui, name, commands, pass.theme)));
                });
            });
            ui.add_space(6.0);
            ui.label(text(REST, Font::sans(13.0), Role::Text, pass.theme));
        });
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        pass.commands.extend(
            ui.add(strong("Close", pass.theme))
                .clicked()
                .then_some(Command::Dismiss),
        );
        ui.weak(concat!("sweeplab ", env!("CARGO_PKG_VERSION")));
    });
}
