//! Where the panels go: at a desk, in a lecture hall and inside another page.

use egui::{CentralPanel, Margin, Ui};

use super::arrangement::{Arrangement, Spot};
use super::frame::FrameContext;
use super::{
    bottom_bar, canvas, compact, enlarge, form, legend, narration, notices, playing, sidebar,
    slide_strip, timeline, toolbar,
};
use crate::app::state::{OpenLecture, Panel, Workspace};
use crate::figure::Role;
use crate::ui::widgets::available_size;

/// Shows every panel. Each takes its room from what those before it have left.
pub fn show(
    ui: &mut Ui,
    workspace: &mut Workspace,
    mut lecture: Option<&mut OpenLecture>,
    frame: &mut FrameContext,
) {
    workspace.sidebar.folded.clear();
    if workspace.game.playing.is_some() {
        return playing::show(ui, workspace, frame);
    }
    if let Some(open) = lecture.as_deref_mut()
        && frame.slide.is_some()
        && open.slide().stage.is_none()
    {
        return words_alone(ui, workspace, open, frame);
    }
    if let Some(panel) = frame.enlarged {
        toolbar::panel(ui, workspace, frame);
        bottom_bar::panel(ui, workspace, lecture.as_deref(), frame);
        notices::panel(ui, frame);
        if let Some(open) = lecture.filter(|_| !frame.is_compact) {
            slide_strip::panel(ui, open, frame);
        }
        if frame.shows(Panel::Narration) {
            narration::panel(ui, workspace, frame);
        }
        return enlarge::show(ui, panel, workspace, frame);
    }
    if frame.is_compact {
        return compact::show(ui, workspace, lecture.as_deref(), frame);
    }
    toolbar::panel(ui, workspace, frame);
    form::follow_page(ui, workspace);
    let arrangement = Arrangement::new(workspace, ui.available_size(), frame);
    frame.timeline_is_on_show =
        arrangement.timeline.is_some() && timeline::is_used(workspace, frame);
    bottom_bar::panel(ui, workspace, lecture.as_deref(), frame);
    let timeline_height = timeline::height(workspace, ui.available_height());
    let mut plot_column = None;
    if arrangement.has_sidebar {
        plot_column = sidebar::panel(ui, workspace, arrangement, frame);
    } else {
        notices::panel(ui, frame);
    }
    if let Some(open) = lecture {
        slide_strip::panel(ui, open, frame);
    }
    if arrangement.narration == Some(Spot::Below) {
        narration::panel(ui, workspace, frame);
    }
    if arrangement.timeline == Some(Spot::Below) {
        timeline::panel(ui, timeline_height, workspace, frame);
    }
    if arrangement.narration.is_some() {
        legend::panel(ui, workspace, frame);
    }
    CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, workspace, plot_column, frame));
}

/// A slide that has no scene.
fn words_alone(
    ui: &mut Ui,
    workspace: &mut Workspace,
    open: &mut OpenLecture,
    frame: &mut FrameContext,
) {
    toolbar::panel(ui, workspace, frame);
    bottom_bar::panel(ui, workspace, Some(open), frame);
    notices::panel(ui, frame);
    slide_strip::panel(ui, open, frame);
    CentralPanel::default()
        .frame(frame.background(Role::Paper, Margin::ZERO))
        .show(ui, |ui| {
            let words = &open.slide().words;
            let answer = if open.shows_answer {
                words.answer.as_str()
            } else {
                ""
            };
            let name = [&words.title, &words.notes, &words.text, answer].join(" ");
            let figure = words.alone(open.shows_answer).figure(available_size(ui));
            frame.show_figure(ui, &figure, &name);
        });
}
