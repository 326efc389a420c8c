//! Typing exact coordinates.

use egui::{TextEdit, Ui};

use super::drawing;
use super::selection::Selection;
use crate::algorithms::geometry::{Point, Rect, RectExt, point};
use crate::algorithms::polygons::{Side, VertexId};
use crate::figure::{Font, Theme};
use crate::lab::editor::{EditorCommand, Request, Requests, close_button, command_button};
use crate::labs::polygons::explain::role;
use crate::labs::polygons::scene::{Draft, PolygonScene};
use crate::labs::polygons::{DRAW_P, DRAW_Q, INSERT};
use crate::ui::field::{edit_number, parse_number};
use crate::ui::focus;
use crate::ui::widgets::text;
use crate::words::counted;

pub fn show(
    ui: &mut Ui,
    selection: Selection,
    scene: &PolygonScene,
    theme: Theme,
    requests: &mut Requests<PolygonScene>,
) {
    let title = match selection {
        Selection::Vertex(vertex) => format!("Vertex {vertex}"),
        Selection::Edge(edge) => format!("Edge {edge}"),
        Selection::Polygon(side) => format!(
            "{side}, with {}",
            counted(scene.rings[side].len(), "vertex", "vertices")
        ),
    };
    let commands: &[EditorCommand] = match selection {
        Selection::Vertex(_) => &[EditorCommand::Action(INSERT), EditorCommand::Delete],
        Selection::Edge(_) => &[EditorCommand::Action(INSERT)],
        Selection::Polygon(Side::P) => &[EditorCommand::Action(DRAW_P), EditorCommand::Delete],
        Selection::Polygon(Side::Q) => &[EditorCommand::Action(DRAW_Q), EditorCommand::Delete],
    };
    ui.label(text(title, Font::bold(14.0), role(selection.side()), theme));
    if let Selection::Vertex(vertex) = selection {
        vertex_fields(ui, vertex, scene, requests);
    }
    ui.horizontal(|ui| {
        for &command in commands {
            command_button(ui, command, requests);
        }
        close_button(ui, requests);
    });
}

fn vertex_fields(
    ui: &mut Ui,
    vertex: VertexId,
    scene: &PolygonScene,
    requests: &mut Requests<PolygonScene>,
) {
    let old = scene.rings[vertex.side][vertex.index()];
    let mut new = old;
    edit_number(ui, &format!("x of {vertex}"), &mut new.x, 200.0, Ok);
    edit_number(ui, &format!("y of {vertex}"), &mut new.y, 200.0, Ok);
    if new != old {
        let mut edited = scene.clone();
        edited.rings[vertex.side][vertex.index()] = new;
        requests.commit(edited);
    }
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

/// A field for the next vertex of the polygon being drawn. Enter on an empty one closes the
/// polygon.
pub fn next_vertex_field(
    ui: &mut Ui,
    typed: &mut String,
    draft: &mut Draft,
    requests: &mut Requests<PolygonScene>,
) {
    let field = TextEdit::singleline(typed)
        .id(egui::Id::unique("next vertex"))
        .hint_text("or type x, y")
        .desired_width(112.0)
        .margin(egui::vec2(6.0, 4.0));
    focus::offer_tab(ui.ctx());
    let response = ui.add(field).accessible_name("Next vertex");
    focus::take_tab(&response);
    if !focus::is_entered(&response) {
        return;
    }
    response.request_focus();
    if typed.trim().is_empty() {
        requests.push(Request::Command(EditorCommand::Confirm));
        return;
    }
    match parse_point(typed) {
        Ok(vertex) => {
            drawing::add_vertex(draft, vertex);
            requests.push(Request::Reveal(Rect::enclosing(
                draft.points.iter().copied(),
            )));
            typed.clear();
            ui.ctx().request_repaint();
        }
        Err(problem) => requests.complain(problem),
    }
}
