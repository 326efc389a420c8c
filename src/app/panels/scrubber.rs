//! The run's phases: as a track to scrub, or as buttons.

use egui::accesskit::Role as AccessRole;
use egui::{CursorIcon, Id, Sense, Ui, WidgetInfo};

use super::frame::FrameContext;
use crate::algorithms::geometry::{Rect, RectExt, point};
use crate::app::state::Workspace;
use crate::app::state::command::PlaybackCommand;
use crate::app::state::player::{detail_of, start_of};
use crate::figure::{Align, Figure, Font, Role, stroke};
use crate::lab::{Phase, Place, Playback};
use crate::ui::FigurePainter;
use crate::ui::widgets::{figure_size, toggle};

const LABEL_FONT: Font = Font::sans(12.0);
/// The height of the track's middle line.
const TRACK_Y: f64 = 32.0;

/// A phase's stretch of the track.
struct PhaseSpan<'a> {
    phase: &'a Phase,
    label: &'a str,
    rect: Rect,
}

/// Each phase gets room for its name, and a share of the rest by its number of steps.
fn segments(phases: &[Phase], track_width: f64) -> Vec<PhaseSpan<'_>> {
    let room_for = |label: &str| LABEL_FONT.width(label) + 12.0;
    let room_for_all = |labels: &[&str]| labels.iter().copied().map(room_for).sum::<f64>();
    let mut labels: Vec<&str> = phases.iter().map(|phase| phase.label.as_str()).collect();
    if room_for_all(&labels) > track_width {
        labels = phases
            .iter()
            .map(|phase| phase.short_label.as_str())
            .collect();
    }
    let steps: usize = phases.iter().map(|phase| phase.steps.len()).sum();
    let width_of_a_step = (track_width - room_for_all(&labels)) / steps as f64;

    let mut left = 10.0;
    let mut segments = Vec::new();
    for (phase, label) in phases.iter().zip(labels) {
        let width = room_for(label) + width_of_a_step * phase.steps.len() as f64;
        let rect = Rect::from_xywh(left, TRACK_Y - 4.0, width - 3.0, 8.0);
        segments.push(PhaseSpan { phase, label, rect });
        left += width;
    }
    segments
}

fn place_at(x: f64, segments: &[PhaseSpan<'_>], playback: &dyn Playback) -> Place {
    let PhaseSpan { phase, rect, .. } = segments
        .iter()
        .rfind(|segment| segment.rect.x0 <= x)
        .unwrap_or(&segments[0]);
    let steps_in = ((x - rect.x0) / rect.width()).clamp(0.0, 0.999_999) * phase.steps.len() as f64;
    let step = phase.steps.start + steps_in as usize;
    detail_of(
        step,
        (steps_in.fract() * playback.details(step) as f64) as usize,
    )
}

/// Where the handle is, in steps: in the middle of the step or the detail, or at the very end.
fn handle_position(workspace: &Workspace) -> f64 {
    let playback = &*workspace.run.playback;
    let place = workspace.run.player.place;
    let within_step = match place.detail {
        _ if workspace.run.player.next(playback).is_none() => 1.0,
        Some(detail) => (detail as f64 + 0.5) / playback.details(place.step) as f64,
        None => 0.5,
    };
    place.step as f64 + within_step
}

pub fn show(ui: &mut Ui, area: egui::Rect, workspace: &Workspace, frame: &mut FrameContext) {
    let painter = FigurePainter::at(area.min, frame.theme);
    let mut figure = Figure::new(figure_size(area));
    let phases = workspace.run.playback.phases();
    let segments = segments(&phases, figure.size.x - 18.0);
    let step = workspace.run.player.place.step;
    let can_move = workspace.run.has_several_steps();

    let band = painter.window_rect(Rect::from_xywh(0.0, TRACK_Y - 10.0, figure.size.x, 24.0));
    let sense = if can_move {
        Sense::click_and_drag()
    } else {
        Sense::hover()
    };
    let track = ui.interact(band, Id::unique("scrubber"), sense);
    track.widget_info(|| WidgetInfo::slider(can_move, step as f64, "Place in the run"));
    if let Some(pointer) = track.interact_pointer_pos() {
        let x = painter.figure_from_window(pointer).x;
        frame.push(PlaybackCommand::GoTo(place_at(
            x,
            &segments,
            &*workspace.run.playback,
        )));
    }

    let position = handle_position(workspace);
    let mut handle = None;
    for segment in &segments {
        let PhaseSpan { phase, rect, label } = *segment;
        let is_current = phase.steps.contains(&step);
        let share_done =
            ((position - phase.steps.start as f64) / phase.steps.len() as f64).clamp(0.0, 1.0);
        let done = Rect::from_xywh(rect.x0, rect.y0, rect.width() * share_done, rect.height());
        figure.block(rect, 3.0, phase.role.faded(0.28), None);
        if can_move && share_done > 0.0 {
            figure.block(done, 3.0, phase.role, None);
        }
        if can_move && is_current {
            handle = Some(point(done.x1, TRACK_Y));
        }

        let label_rect = Rect::from_xywh(rect.x0, 5.0, rect.width(), 17.0);
        let is_pointed_at =
            can_move && phase_button(ui, painter.window_rect(label_rect), phase, frame);
        let role = if is_current || is_pointed_at {
            Role::Text
        } else {
            Role::Muted
        };
        figure.text_in(label_rect, Align::Left, label, LABEL_FONT, role);
    }
    if let Some(handle) = handle {
        let ring_width = if track.has_focus() { 3.0 } else { 1.8 };
        figure.disc(
            handle,
            8.5,
            Role::Paper,
            Some(stroke(Role::Text, ring_width)),
        );
    }
    painter.paint(ui.painter(), &figure);
}

/// Makes a phase's name go to its start. Says whether the name is pointed at or has the keyboard.
fn phase_button(ui: &Ui, rect: egui::Rect, phase: &Phase, frame: &mut FrameContext) -> bool {
    let response = ui
        .interact(
            rect,
            Id::unique(("phase", phase.steps.start)),
            Sense::click(),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Button, true, &phase.label));
    if response.clicked() {
        frame.push(PlaybackCommand::GoTo(start_of(phase.steps.start)));
    }
    response.hovered() || response.has_focus()
}

/// A button for each phase, which goes to its start.
pub fn phase_buttons(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    const PADDING: f32 = 8.0;
    let phases = workspace.run.playback.phases();
    let room = ui.available_width();
    let padding_in_all = 2.0 * PADDING * phases.len() as f32;
    let width_of = |label: fn(&Phase) -> &str| {
        let labels: String = phases.iter().map(label).collect();
        Font::sans(14.0).width(&labels) as f32
    };
    let is_short = width_of(|phase| &phase.label) + padding_in_all > room;
    let spare = room - width_of(|phase| &phase.short_label);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().interact_size.x = 0.0;
    ui.spacing_mut().button_padding.x = PADDING * (spare / padding_in_all).clamp(0.0, 1.0);
    for phase in &phases {
        let label = if is_short {
            &phase.short_label
        } else {
            &phase.label
        };
        let is_current = phase.steps.contains(&workspace.run.player.place.step);
        let mut button = toggle(ui, label, is_current, frame.theme).accessible_name(&phase.label);
        if is_short {
            button = button.on_hover_text(&phase.label);
        }
        if button.clicked() {
            frame.push(PlaybackCommand::GoTo(start_of(phase.steps.start)));
        }
    }
}
