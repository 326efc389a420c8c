//! The help sheet: every key, and what the mouse does.

use egui::{Grid, Ui};

use crate::app::Pass;
use crate::app::command::{Command, GROUPS};
use crate::app::widgets::{strong, text};
use crate::figure::{Font, Role};

const MOUSE: &str = "Drag the background to pan, and scroll to zoom. Drag a vertex, a polygon or a box to move it, and a box’s side to resize it. Click a \
    vertex to type its coordinates, and double-click an edge to insert one. Point at anything to light it in \
    every view, and click a table row to go to its step. Drop or paste a scene or an outline to open it.";

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    ui.set_width(900.0);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.columns(3, |columns| {
        for ((name, commands), column) in GROUPS.iter().zip([0, 1, 2, 2]) {
            let ui = &mut columns[column];
            ui.label(text(*name, Font::bold(13.0), Role::Muted, pass.theme));
            Grid::new(name).spacing([14.0, 2.0]).show(ui, |ui| {
                for (command, label, _) in *commands {
                    ui.label(*label);
                    ui.label(text(command.keys(ui.ctx()), Font::mono(12.0), Role::Muted, pass.theme));
                    ui.end_row();
                }
            });
        }
    });
    ui.add_space(10.0);
    ui.label(MOUSE);
    ui.add_space(10.0);
    if ui.add(strong("Close", pass.theme)).clicked() {
        pass.commands.push(Command::Dismiss);
    }
}
