//! The controls that move through a run.

use egui::{Align, Button, Label, Layout, Ui, UiBuilder};

use super::frame::FrameContext;
use super::icons::{self, Icon};
use super::{log_strip, marks, menu, scrubber};
use crate::app::state::command::{
    AppCommand, Command, EditCommand, LectureCommand, LogCommand, PlaybackCommand, QuizCommand,
};
use crate::app::state::player::SPEEDS;
use crate::app::state::{Mode, Workspace};
use crate::figure::{Font, Role};
use crate::lab::Grain;
use crate::ui::widgets::{dropdown_label, primary_button, text};
use crate::words::grouped;

pub const HEIGHT: f32 = 48.0;

pub fn one_row(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    ui.horizontal_centered(|ui| {
        step_buttons(ui, workspace, frame);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if frame.mode == Mode::Presenting {
                presenting_controls(ui, workspace, frame);
                mark_button(ui, frame);
                let back = Command::from(LectureCommand::Reset);
                if frame.can(&back) {
                    frame.button(ui, &back, Button::new("Back to the lecture"));
                }
            } else if frame.mode == Mode::Desk && !frame.is_compact {
                desk_controls(ui, workspace, frame);
            }
            // A log has that button beside its strip.
            if workspace.log().is_none() && workspace.run.playback.abilities().faults.is_some() {
                let next = Command::from(PlaybackCommand::NextFault);
                frame
                    .button(ui, &next, Button::new(next.label()))
                    .on_hover_text(icons::tip(ui, &next));
            }
            track(ui, ui.available_rect_before_wrap(), workspace, frame);
        });
    });
}

/// For a phone: the track, over the buttons and the step's number.
pub fn stacked(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let area = ui.max_rect();
    let (upper, lower) = area.split_top_bottom_at_y(area.min.y + HEIGHT);
    track(ui, upper, workspace, frame);
    row_in(ui, lower, |ui| {
        step_buttons(ui, workspace, frame);
        let step = grouped(workspace.run.player.place.step);
        let last = grouped(workspace.run.playback.steps() - 1);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let counter = text(
                format!("{step} of {last}"),
                Font::sans(13.0),
                Role::Muted,
                frame.theme,
            );
            ui.add(Label::new(counter).truncate());
        });
    });
}

fn row_in(ui: &mut Ui, area: egui::Rect, controls: impl FnOnce(&mut Ui)) {
    let from_left = UiBuilder::new()
        .max_rect(area)
        .layout(Layout::left_to_right(Align::Center));
    ui.scope_builder(from_left, controls);
}

/// The middle of the bar. There is one scrubber at a time, so beside a timeline the phases are only
/// buttons.
pub fn track(ui: &mut Ui, area: egui::Rect, workspace: &Workspace, frame: &mut FrameContext) {
    let inside = area.shrink2(egui::vec2(if frame.is_compact { 0.0 } else { 10.0 }, 0.0));
    if let Some(tool) = workspace.tools.mark_tool
        && (frame.mode != Mode::Desk || frame.is_compact)
    {
        row_in(ui, inside, |ui| {
            ui.spacing_mut().button_padding.x = 5.0;
            marks::palette(ui, tool, workspace, frame);
        });
    } else if let Some(open) = workspace.log() {
        row_in(ui, inside, |ui| log_strip::show(ui, workspace, open, frame));
    } else if frame.timeline_is_on_show {
        row_in(ui, inside, |ui| {
            scrubber::phase_buttons(ui, workspace, frame);
        });
    } else {
        scrubber::show(ui, area, workspace, frame);
    }
}

/// Leave and View, which every presentation has at the right of its bar.
pub fn presenting_controls(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let leave = Command::from(AppCommand::TogglePresenting);
    frame
        .button(ui, &leave, Button::new("Leave"))
        .on_hover_text("Escape");
    menu::view_menu(ui, workspace, frame);
}

pub fn mark_button(ui: &mut Ui, frame: &mut FrameContext) {
    let mark = Command::from(EditCommand::ToggleMarking);
    if !frame.is_on(&mark) {
        frame.button(ui, &mark, Button::new(mark.label()));
    }
}

fn desk_controls(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    if workspace.log().is_none() {
        let quiz = Command::from(QuizCommand::Start);
        let label = if workspace.has_left_quiz() {
            "Resume"
        } else {
            quiz.label()
        };
        frame.button(
            ui,
            &quiz,
            Button::new(label).min_size(egui::vec2(76.0, 0.0)),
        );
    }
    let play = Command::from(LogCommand::TogglePlayIt);
    if frame.can(&play) {
        frame
            .button(ui, &play, Button::new(play.label()))
            .on_hover_text(icons::tip(ui, &play));
    }
    stepping_menu(ui, workspace, frame);
}

fn step_buttons(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    ui.spacing_mut().item_spacing.x = 4.0;
    step_button(ui, PlaybackCommand::First, Icon::First, frame);
    step_button(ui, PlaybackCommand::Back, Icon::Back, frame);
    let theme = frame.theme;
    play_button(
        ui,
        workspace,
        |label| primary_button(label, theme).min_size(egui::vec2(64.0, 32.0)),
        frame,
    );
    step_button(ui, PlaybackCommand::Forward, Icon::Forward, frame);
    step_button(ui, PlaybackCommand::Last, Icon::Last, frame);
}

/// `make` gives the button for a label.
pub fn play_button(
    ui: &mut Ui,
    workspace: &Workspace,
    make: impl FnOnce(&'static str) -> Button<'static>,
    frame: &mut FrameContext,
) {
    let command = Command::from(PlaybackCommand::TogglePlay);
    let label = if workspace.run.player.is_playing {
        "Pause"
    } else {
        "Play"
    };
    frame
        .button(ui, &command, make(label))
        .on_hover_text(icons::tip(ui, &command));
}

fn step_button(ui: &mut Ui, command: PlaybackCommand, icon: Icon, frame: &mut FrameContext) {
    let command = Command::from(command);
    let width = if frame.is_compact { 39.0 } else { 34.0 };
    let button = Button::new("").min_size(egui::vec2(width, 32.0));
    let response = frame
        .button(ui, &command, button)
        .accessible_name(command.label());
    icon.paint_on(ui, &response, Role::Text, frame.theme);
    response.on_hover_text(icons::tip(ui, &command));
}

/// How finely the run is stepped, and how fast it plays. Its button says both.
fn stepping_menu(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let playback = &workspace.run.playback;
    let player = &workspace.run.player;
    let labels = playback.step_mode_labels();
    let mut grains = vec![(Grain::Steps, labels.coarse), (Grain::Details, labels.fine)];
    if playback.abilities().comparisons.is_some() {
        grains.push((Grain::Comparisons, "By comparison"));
    }
    let current = grains.iter().rfind(|(grain, _)| *grain <= player.grain);
    let label = format!("{}, {}×", current.unwrap_or(&grains[0]).1, player.speed);
    let lines = |ui: &mut Ui| {
        for &(grain, label) in &grains {
            if ui.selectable_label(grain == player.grain, label).clicked() {
                ui.close();
                frame.push(PlaybackCommand::SetGrain(grain));
            }
        }
        ui.separator();
        for speed in SPEEDS {
            if ui
                .selectable_label(speed == player.speed, format!("Speed {speed}×"))
                .clicked()
            {
                ui.close();
                frame.push(PlaybackCommand::SetSpeed(speed));
            }
        }
    };
    menu::root(ui, Button::new(dropdown_label(&label)), lines)
        .accessible_name("Stepping")
        .on_hover_text("How finely to step, and how fast to play");
}
