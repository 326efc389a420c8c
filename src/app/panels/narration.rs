//! The narration, with the step's number over it and a quiz's answers under it.

use egui::{Align, Button, Label, Layout, Margin, Panel, ScrollArea, Ui};

use super::frame::{FrameContext, SlideUse};
use super::{icons, log_strip, quiz_bar, terms};
use crate::algorithms::geometry::vec2;
use crate::app::state::command::{AppCommand, Command, FileCommand, PlaybackCommand};
use crate::app::state::{Mode, Workspace};
use crate::figure::{Font, Role, names_in};
use crate::ui::FigurePainter;
use crate::ui::widgets::text;
use crate::words::grouped;

const MARGIN: Margin = Margin::symmetric(10, 6);
const POSITION_HEIGHT: f32 = 22.0;
/// The most of the room that it takes. A longer text is scrolled.
const MAX_SHARE: f32 = 0.55;
/// In the sidebar it may take more, if it leaves this much.
const MIN_ROOM_BELOW: f32 = 205.0;

/// Shows it at the top of the sidebar. Returns how far down it usually reaches.
pub fn at_the_side(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) -> f32 {
    let (width, room) = (ui.available_width(), ui.available_height());
    if has_position(workspace, frame) {
        position_row(ui, workspace, frame);
    } else {
        ui.add_space(6.0);
    }
    if let Some(open) = workspace.log() {
        let status = log_strip::status(open);
        let status = text(status, Font::sans(12.5), Role::Muted, frame.theme);
        egui::Frame::NONE
            .inner_margin(Margin::symmetric(8, 0))
            .show(ui, |ui| ui.add(Label::new(status).wrap()));
    }
    let type_size = type_size(width > 400.0 && room > 700.0, workspace, frame);
    // About what the longer sentences need.
    let usual = (200.0 * (type_size * type_size) as f32 / width + 14.0).max(0.15 * room);
    let usual_bottom = ui.cursor().min.y + usual + 6.0;
    let needed = workspace.narration().height(width.into(), type_size) as f32;
    let height = needed
        .max(usual)
        .min((room - MIN_ROOM_BELOW).max(MAX_SHARE * room));
    show(ui, workspace, height, type_size, frame);

    if let Some(quiz) = &mut workspace.quiz {
        quiz_bar::answers(ui, quiz, frame);
        return usual_bottom + quiz_bar::answers_height(width);
    }
    usual_bottom
}

/// Shows it across the foot of the canvas, in a box that has room for the longest text of the run.
pub fn panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let width = ui.available_width() - MARGIN.sum().x;
    let type_size = type_size(width > 860.0, workspace, frame);
    let height = (workspace.narration_room(width.into(), type_size) as f32)
        .min(ui.available_height() * MAX_SHARE);
    let has_position = has_position(workspace, frame);
    let mut total = height + MARGIN.sum().y;
    if has_position {
        total += POSITION_HEIGHT + 2.0;
    }
    if workspace.quiz.is_some() {
        total += quiz_bar::answers_height(width);
    }
    Panel::bottom("narration")
        .exact_size(total)
        .show_separator_line(false)
        .frame(frame.background(Role::Paper, MARGIN))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if has_position {
                position_row(ui, workspace, frame);
            }
            show(ui, workspace, height, type_size, frame);
            if let Some(quiz) = &mut workspace.quiz {
                ui.add_space(4.0);
                quiz_bar::answers(ui, quiz, frame);
            }
        });
}

/// For a phone that is held sideways.
pub fn column(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    Panel::right("narration beside")
        .exact_size((ui.available_width() * 0.38).round())
        .resizable(false)
        .show_separator_line(false)
        .frame(frame.background(Role::Paper, Margin::same(6)))
        .show(ui, |ui| {
            let mut height = ui.available_height();
            if workspace.quiz.is_some() {
                height -= quiz_bar::answers_height(ui.available_width());
            }
            show(
                ui,
                workspace,
                height,
                type_size(false, workspace, frame),
                frame,
            );
            if let Some(quiz) = &mut workspace.quiz {
                quiz_bar::answers(ui, quiz, frame);
            }
        });
}

fn type_size(is_roomy: bool, workspace: &Workspace, frame: &FrameContext) -> f64 {
    let has_own_words = workspace
        .slide
        .as_ref()
        .is_some_and(|slide| !slide.captions.is_empty());
    match (has_own_words, is_roomy) {
        _ if frame.is_compact => 14.5,
        (true, true) => 19.0,
        (true, false) => 17.0,
        (false, true) => 16.0,
        (false, false) if frame.mode == Mode::Presenting => 15.5,
        (false, false) => 14.5,
    }
}

/// A box of this height, which is scrolled if the text needs more.
fn show(ui: &mut Ui, workspace: &Workspace, height: f32, type_size: f64, frame: &mut FrameContext) {
    let mut narration = workspace.narration();
    if workspace.quiz.is_some() {
        // A click on a thing answers with it, so the question's own words must not be things.
        narration.mentions.clear();
    } else {
        let names = names_in(&narration.text(), |name| {
            workspace.run.playback.mentioned(name)
        });
        narration.mentions.extend(names);
    }
    let width = f64::from(ui.available_width());
    let size = vec2(width, narration.height(width, type_size).max(height.into()));
    let figure = narration.figure_lighting(frame.options.hover, size, type_size);
    ScrollArea::vertical()
        .id_salt(("narration", workspace.run.player.place.step))
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            let painter = FigurePainter::at(ui.next_widget_position(), frame.theme);
            frame.show_figure(ui, &figure, &narration.text());
            terms::explain(ui, &figure, workspace.lab().info().terms, painter);
        });
}

/// A phone has the step's number in its bar. In a quiz, it would tell what is coming.
fn has_position(workspace: &Workspace, frame: &FrameContext) -> bool {
    !frame.is_compact && frame.slide != Some(SlideUse::Shown) && workspace.quiz.is_none()
}

/// The place in the run. A click on it asks where to go.
fn position_row(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let size = egui::vec2(ui.available_width(), POSITION_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.spacing_mut().interact_size.y = POSITION_HEIGHT;
        ui.spacing_mut().button_padding = egui::vec2(8.0, 1.0);
        step_button(ui, workspace, frame);
        if !workspace.run.has_several_steps() {
            return;
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let words = text(
                position(workspace),
                Font::sans(13.0),
                Role::Muted,
                frame.theme,
            );
            let button = Button::new(words).frame_when_inactive(false).truncate();
            let go_to = Command::from(AppCommand::AskWhereToGo);
            if ui
                .add(button)
                .on_hover_text(icons::tip(ui, &go_to))
                .clicked()
            {
                frame.push(go_to);
            }
        });
    });
}

fn position(workspace: &Workspace) -> String {
    let playback = &*workspace.run.playback;
    let place = workspace.run.player.place;
    let last = playback.steps() - 1;
    let mut words = format!("Step {} of {}", grouped(place.step), grouped(last));
    if let Some(detail) = place.detail
        && playback.details(place.step) > 1
    {
        words += &format!(", detail {detail}");
    }
    if let Some(comparison) = place.comparison {
        words += &format!(", comparison {comparison}");
    }
    let labs_words = playback.position(place);
    if !labs_words.is_empty() {
        words += &format!("  ·  {labs_words}");
    }
    words
}

/// What can be done from this step alone. The Run menu has both.
fn step_button(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let mut offers: Vec<(Command, &str)> =
        vec![(PlaybackCommand::RunUntilSelected.into(), "Run to it")];
    if let Some(action) = workspace.lab().info().open_related {
        offers.push((FileCommand::OpenRelated(action).into(), action.label));
    }
    let is_offered =
        |(command, _): &(Command, &str)| frame.can(command) && command.is_offered_in(&frame.mode);
    if let Some((command, label)) = offers.into_iter().find(is_offered) {
        let label = text(label, Font::sans(13.0), Role::Text, frame.theme);
        frame
            .button(ui, &command, Button::new(label))
            .accessible_name(command.label())
            .on_hover_text(icons::tip(ui, &command));
    }
}
