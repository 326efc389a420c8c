//! Typing exact coordinates.

use egui::{Key, TextEdit, Ui};

use super::{Part, changed, rings, side_of};
use crate::algorithms::geometry::{Point, point};
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::editor::edit;
use crate::app::widgets::{close_button, offer_tab, takes_tab, text};
use crate::document::Scene;
use crate::figure::Font;
use crate::labs::polygons::explain::role;
use crate::ui::field::{number, parse_number};
use crate::words::counted;

pub fn selection(ui: &mut Ui, selected: Part, scene: &Scene, pass: &mut Pass) {
    let Some(side) = side_of(selected) else {
        return;
    };
    let ring = &rings(scene)[side];
    let (title, actions): (String, &[Command]) = match selected {
        Part::Vertex { index, .. } => (
            format!("Vertex {}", side.vertex(index)),
            &[Command::Insert, Command::Delete],
        ),
        Part::Edge { index, .. } => (format!("Edge {}", side.edge(index)), &[Command::Insert]),
        _ => (
            format!("{side}, with {}", counted(ring.len(), "vertex", "vertices")),
            &[Command::Draw(side), Command::Delete],
        ),
    };
    ui.label(text(title, Font::bold(14.0), role(side), pass.theme));
    if let Part::Vertex { index, .. } = selected {
        let v = ring[index];
        let [x, y] = [("x", v.x), ("y", v.y)].map(|(axis, value)| {
            number(
                ui,
                &format!("{axis} of {}", side.vertex(index)),
                value,
                200.0,
                Ok,
            )
        });
        if x.or(y).is_some() {
            pass.commands.extend(edit(changed(scene, |rings| {
                rings[side][index] = point(x.unwrap_or(v.x), y.unwrap_or(v.y));
            })));
        }
    }
    ui.horizontal(|ui| {
        pass.commands.extend(
            actions
                .iter()
                .filter(|action| ui.button(action.label()).clicked())
                .cloned(),
        );
        close_button(ui, pass);
    });
}

fn parse_point(typed: &str) -> Result<Point, String> {
    let numbers: Vec<&str> = typed
        .split([',', ';', ' ', '\t', '(', ')', '[', ']'])
        .filter(|part| !part.is_empty())
        .collect();
    let [x, y] = numbers[..] else {
        return Err("Type two numbers, as in 3, 2.5".into());
    };
    Ok(point(parse_number(x)?, parse_number(y)?))
}

/// A field for the next vertex of the polygon being drawn. Enter on an empty one closes the polygon.
pub fn next_vertex(ui: &mut Ui, typed: &mut String, pass: &mut Pass) {
    let field = TextEdit::singleline(typed)
        .hint_text("or type x, y")
        .desired_width(112.0)
        .margin(egui::vec2(6.0, 4.0));
    offer_tab(ui, pass);
    let response = ui.add(field).accessible_name("Next vertex");
    takes_tab(&response);
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        response.request_focus();
        if typed.trim().is_empty() {
            return pass.commands.push(Command::Finish);
        }
        pass.commands.push(
            parse_point(typed)
                .inspect(|_| typed.clear())
                .map_or_else(Command::Complain, Command::AddVertex),
        );
    }
}
