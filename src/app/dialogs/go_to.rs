//! Going to a step by its number, or to the next one that involves something.

use egui::{Key, TextEdit, Ui};

use super::{button_row, wide};
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::widgets::{strong, text};
use crate::app::workspace::Workspace;
use crate::figure::{Font, Role};
use crate::words::grouped;

#[derive(Default)]
pub struct GoTo {
    typed: String,
    pub problem: Option<String>,
}

impl GoTo {
    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
        ui.set_width(440.0);
        let field = TextEdit::singleline(&mut self.typed)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0));
        let field = ui.add(field).accessible_name("Step or name");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        self.problem.take_if(|_| field.changed());
        let names = [
            "a vertex or an edge, such as p3 or f0",
            "an obstacle, such as B0",
            "a body, such as b0",
        ];
        let hint = format!(
            "Type a step from 0 to {}{}. Or name {}, to run until it is next involved.",
            grouped(workspace.playback.steps() - 1),
            if workspace.playback.clock().is_some() {
                ", or a time, such as t = 0.5"
            } else {
                ""
            },
            names[workspace.document().scene.lab.kind() as usize]
        );
        let (note, role) = self
            .problem
            .clone()
            .map_or((hint, Role::Muted), |problem| (problem, Role::Hit));
        ui.label(text(note, Font::sans(13.0), role, pass.theme));
        button_row(ui, pass, |ui, pass| {
            if ui.add(wide(strong("Go", pass.theme))).clicked() || entered {
                pass.commands.push(Command::Find(self.typed.clone()));
            }
        });
    }
}
