//! A lab's timeline.

use egui::accesskit::Role as AccessRole;
use egui::{CursorIcon, Margin, Sense, Ui, WidgetInfo};

use super::frame::{FrameContext, HIDDEN};
use crate::app::state::command::PlaybackCommand;
use crate::app::state::{Panel, Workspace};
use crate::figure::{Figure, Role};
use crate::lab::Timeline;
use crate::ui::FigurePainter;
use crate::ui::widgets::{available_size, figure_size};

pub const UNUSED: &str = "Timeline, which this routine does not use";

/// A slide that hides it until its answer keeps its room.
pub fn is_wanted(workspace: &Workspace, frame: &FrameContext) -> bool {
    frame.shows(Panel::Timeline)
        && (workspace.is_plain() || !frame.options.hides_the_run())
        && workspace.run.page.timeline().is_some()
}

/// A slide shows the timeline that its author asked for, whatever the routine.
pub fn is_used(workspace: &Workspace, frame: &FrameContext) -> bool {
    frame.slide.is_some() || workspace.run.page.timeline().is_some_and(Timeline::is_used)
}

/// Whether it has several rows.
pub fn is_high(workspace: &Workspace) -> bool {
    height(workspace, 0.0) > 100.0
}

/// `room` is the height of the window between its two bars.
pub fn height(workspace: &Workspace, room: f32) -> f32 {
    let height = match workspace.run.page.timeline() {
        Some(timeline) if room > 860.0 => timeline.height(),
        Some(timeline) => timeline.compact_height(),
        None => 0.0,
    };
    height as f32 + 2.0
}

pub fn panel(ui: &mut Ui, height: f32, workspace: &Workspace, frame: &mut FrameContext) {
    egui::Panel::bottom("timeline")
        .exact_size(height)
        .frame(frame.background(Role::Paper, Margin::ZERO))
        .show(ui, |ui| show(ui, workspace, frame));
}

pub fn show(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let Some(timeline) = workspace.run.page.timeline() else {
        return;
    };
    if frame.options.hides_the_run() {
        let mut figure = Figure::new(available_size(ui));
        figure.placeholder(HIDDEN);
        return frame.show_figure(ui, &figure, HIDDEN);
    }
    let can_scrub = workspace.can_move_freely();
    let sense = if can_scrub {
        Sense::click_and_drag()
    } else {
        Sense::hover()
    };
    let (area, response) = ui.allocate_exact_size(ui.available_size(), sense);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Slider, can_scrub, "Timeline"));
    let painter = FigurePainter::at(area.min, frame.theme);
    let size = figure_size(area);
    let figure = timeline.figure(size, frame.options);
    painter.paint(ui.painter(), &figure);
    frame.note_hover(response.clone(), &figure, painter);
    if !can_scrub {
        return;
    }

    if let Some(pointer) = response.interact_pointer_pos() {
        // egui forgets a press on its release. A click ends where it began, so it needs no memory.
        let pressed = match ui.input(|input| input.pointer.press_origin()) {
            None if response.clicked() => Some(pointer),
            origin => origin,
        };
        if let Some(pressed) = pressed {
            let place = timeline.place_at(
                size,
                painter.figure_from_window(pressed),
                painter.figure_from_window(pointer),
            );
            frame.push(PlaybackCommand::GoTo(place));
        }
    }
    response.on_hover_cursor(CursorIcon::ResizeHorizontal);
}
