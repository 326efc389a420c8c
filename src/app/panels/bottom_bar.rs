//! The one row of controls below the picture: the transport, or a quiz's or a lecture's controls.

use egui::{Area, Id, Margin, Panel, Popup, Ui};

use super::frame::{FrameContext, SlideUse};
use super::transport::{self, HEIGHT};
use super::{lecture_bar, quiz_bar};
use crate::app::state::command::AppCommand;
use crate::app::state::{OpenLecture, Workspace};
use crate::figure::Role;

/// A narrower window has the track over the buttons.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 520.0;

/// A quiz's bar takes the place of the transport, whose marks would tell. A lecture's does too.
pub fn panel(
    ui: &mut Ui,
    workspace: &mut Workspace,
    lecture: Option<&OpenLecture>,
    frame: &mut FrameContext,
) {
    // A quiz and the tools for marking are worked from the bar.
    let is_needed = workspace.quiz.is_some() || workspace.tools.mark_tool.is_some();
    if is_needed || !frame.is_on(&AppCommand::ToggleBar.into()) {
        return bar(ui, workspace, lecture, frame);
    }
    let area = ui.max_rect().with_min_y(ui.max_rect().max.y - HEIGHT);
    if is_called_up(ui, area) {
        Area::new(Id::unique("hidden bar"))
            .fixed_pos(area.min)
            .show(ui.ctx(), |ui| {
                ui.set_min_size(area.size());
                ui.set_max_size(area.size());
                bar(ui, workspace, lecture, frame);
            });
    }
}

/// A hidden bar comes up when the pointer is at the foot of the screen, and stays while it is in use.
fn is_called_up(ui: &Ui, area: egui::Rect) -> bool {
    let id = Id::unique("bar is up");
    let was_up = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let top = if was_up {
        area.min.y
    } else {
        area.max.y - 12.0
    };
    let is_pointed_at = ui
        .input(|input| input.pointer.latest_pos())
        .is_some_and(|at| at.y >= top);
    let is_up = is_pointed_at || (was_up && Popup::is_any_open(ui.ctx()));
    ui.data_mut(|data| data.insert_temp(id, is_up));
    is_up
}

fn bar(
    ui: &mut Ui,
    workspace: &mut Workspace,
    lecture: Option<&OpenLecture>,
    frame: &mut FrameContext,
) {
    let lecture = lecture.filter(|open| {
        frame.slide == Some(SlideUse::Shown)
            || (frame.slide.is_some() && (frame.is_compact || open.slide().stage.is_none()))
    });
    let is_stacked = ui.available_width() < MIN_WIDTH_FOR_ONE_ROW
        && (lecture.is_none() || workspace.quiz.is_some());
    Panel::bottom("transport")
        .exact_size(if is_stacked { 92.0 } else { HEIGHT })
        .frame(frame.background(Role::Panel, Margin::symmetric(10, 0)))
        .show(ui, |ui| match (&workspace.quiz, lecture) {
            (Some(quiz), _) => quiz_bar::controls(ui, quiz, is_stacked, frame),
            (None, Some(open)) => lecture_bar::show(ui, workspace, open, frame),
            (None, None) if is_stacked => transport::stacked(ui, workspace, frame),
            (None, None) => transport::one_row(ui, workspace, frame),
        });
}
