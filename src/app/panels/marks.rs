//! An author's marks on the canvas and the diagram, and the tools that draw them.

use egui::{Button, CursorIcon, Response, Ui};

use super::frame::FrameContext;
use super::menu;
use crate::algorithms::geometry::{Point, PointExt};
use crate::app::state::Workspace;
use crate::app::state::command::{AppCommand, EditCommand};
use crate::lab::editor::Request;
use crate::lab::marks::{Lifetime, MAX_MARKS, Mark, MarkTool, Surface, Timing};
use crate::ui::FigurePainter;
use crate::ui::widgets::{dropdown_label, toggle};

/// The pointer must move this far, in points, for its track to grow.
const TRACK_STEP: f64 = 2.0;

/// Paints a surface's marks, and lets the pointer change them. `response` covers the surface.
pub fn show(
    ui: &Ui,
    response: &Response,
    surface: Surface<'_>,
    painter: FigurePainter,
    workspace: &Workspace,
    frame: &mut FrameContext,
) {
    let marks = &workspace.about().marks;
    if workspace.hides_marks() || (marks.is_empty() && workspace.tools.mark_tool.is_none()) {
        return;
    }
    let mut shown = marks.clone();
    if let Some(tool) = workspace.tools.mark_tool {
        if response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        let timing = workspace.mark_lifetime().at(surface.now.step);
        let track = track(ui, response, painter);
        let wants_words = use_tool(tool, timing, &track, surface, &mut shown);
        painter.paint(ui.painter(), &surface.hidden_labels(marks));
        if response.clicked() || response.drag_stopped() {
            frame.push(EditCommand::SetMarks(shown.clone()));
            match wants_words {
                Some(index) => frame.push(AppCommand::AskForLabel(index)),
                None => frame.push(Request::Settle),
            }
        }
    }
    painter.paint(ui.painter(), &surface.overlay(&shown));
}

/// Where the pointer has been since its button went down on the surface.
fn track(ui: &Ui, response: &Response, painter: FigurePainter) -> Vec<Point> {
    let id = response.id.with("track");
    let Some(pointer) = response.interact_pointer_pos() else {
        ui.data_mut(|data| data.remove::<Vec<Point>>(id));
        return Vec::new();
    };
    let start = ui
        .input(|input| input.pointer.press_origin())
        .unwrap_or(pointer);
    let kept: Option<Vec<Point>> = ui.data(|data| data.get_temp(id));
    let mut track = kept.unwrap_or_else(|| vec![painter.figure_from_window(start)]);
    let here = painter.figure_from_window(pointer);
    if track
        .last()
        .is_some_and(|last| last.distance_to(here) >= TRACK_STEP)
    {
        track.push(here);
    }
    let is_over = response.clicked() || response.drag_stopped();
    ui.data_mut(|data| {
        if is_over {
            data.remove::<Vec<Point>>(id);
        } else {
            data.insert_temp(id, track.clone());
        }
    });
    track
}

/// Changes the marks as a tool would along a track. Returns the mark that now wants words.
fn use_tool(
    tool: MarkTool,
    timing: Timing,
    track: &[Point],
    surface: Surface<'_>,
    marks: &mut Vec<Mark>,
) -> Option<usize> {
    let &start = track.first()?;
    let moved = *track.last()? - start;
    let is_click = track
        .iter()
        .all(|p| p.distance_to(start) < 3.0 * TRACK_STEP);
    let pressed = surface.mark_at(marks, start);
    match (tool, pressed) {
        (MarkTool::Until, Some(index)) => {
            marks[index].timing.until = Some(surface.now.step);
            return None;
        }
        (MarkTool::Erase, None) if is_click => {}
        (MarkTool::Erase, _) => {
            for &p in if is_click { &track[..1] } else { track } {
                if let Some(index) = surface.mark_at(marks, p) {
                    marks.remove(index);
                }
            }
            return None;
        }
        (MarkTool::Label, Some(index)) if is_click && marks[index].has_words() => {
            return Some(index);
        }
        (MarkTool::Label, Some(index)) if !is_click => {
            marks[index] = surface.with_words_moved(marks, index, moved)?;
            return None;
        }
        _ => {}
    }
    if marks.len() >= MAX_MARKS {
        return None;
    }
    let changes_label = tool == MarkTool::Erase || (tool == MarkTool::Label && !is_click);
    let drag = (tool == MarkTool::Label).then_some(moved);
    if changes_label && let Some(mark) = surface.change_label(marks, start, drag) {
        marks.push(mark);
        return None;
    }
    marks.push(surface.sketch(tool, timing, track)?);
    (tool == MarkTool::Label).then_some(marks.len() - 1)
}

/// The tools, for a row of controls.
pub fn palette(ui: &mut Ui, current: MarkTool, workspace: &Workspace, frame: &mut FrameContext) {
    for tool in MarkTool::ALL {
        let button = toggle(ui, tool.label(), tool == current, frame.theme);
        if button.on_hover_text(tool.help()).clicked() {
            frame.push(EditCommand::UseMarkTool(tool));
        }
    }
    lifetime_menu(ui, workspace, frame);
    frame.button(ui, &EditCommand::ClearMarks.into(), Button::new("Clear"));
    frame
        .button(
            ui,
            &EditCommand::ToggleMarking.into(),
            Button::new("Finish"),
        )
        .on_hover_text("Escape");
}

fn lifetime_menu(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let current = workspace.mark_lifetime();
    let lines = |ui: &mut Ui| {
        for lifetime in Lifetime::ALL {
            let is_offered = lifetime != Lifetime::Answer || workspace.is_question();
            if is_offered
                && ui
                    .selectable_label(lifetime == current, lifetime.label())
                    .clicked()
            {
                ui.close();
                frame.push(EditCommand::SetMarkLifetime(lifetime));
            }
        }
    };
    menu::root(ui, Button::new(dropdown_label(current.label())), lines)
        .accessible_name("New marks belong to")
        .on_hover_text("What the marks that you draw next belong to");
}
