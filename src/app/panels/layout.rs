//! Where the panels go: at a desk, in a lecture hall and inside another page.

use egui::{CentralPanel, Id, Margin, Panel, Ui};

use super::frame::{FrameContext, background};
use super::{
    canvas, compact, enlarge, log_strip, menu, narration, playing, quiz_bar, sidebar, timeline,
    toolbar, transport,
};
use crate::app::state::{Activity, Mode, PanelKind, Workspace};
use crate::figure::Role;

/// Shows every panel. Each takes its room from what those before it have left.
pub fn show(
    ui: &mut Ui,
    workspace: &mut Workspace,
    activity: Option<Activity>,
    frame: &mut FrameContext,
) {
    if workspace.playing.is_some() {
        return playing::show(ui, workspace, frame);
    }
    if frame.is_compact {
        return compact::show(ui, workspace, activity, frame);
    }
    let window_width = ui.available_width();
    if let Some(panel) = frame.enlarged {
        if frame.mode == Mode::Desk {
            menu_panel(ui, workspace, frame);
        }
        transport_panel(ui, workspace, frame);
        if frame.shows(PanelKind::Narration) {
            narration::panel(ui, workspace, window_width, frame);
        }
        return enlarge::show(ui, panel, workspace, frame);
    }
    if frame.mode == Mode::Desk {
        menu_panel(ui, workspace, frame);
        sidebar_panel(ui, workspace, window_width, frame);
        toolbar_panel(ui, workspace, frame);
        transport_panel(ui, workspace, frame);
    } else {
        transport_panel(ui, workspace, frame);
        sidebar_panel(ui, workspace, window_width, frame);
    }
    log_strip::panel(ui, workspace, frame);
    if frame.shows(PanelKind::Narration) {
        narration::panel(ui, workspace, window_width, frame);
    }
    if frame.shows(PanelKind::Timeline) && !frame.options.hide_answers {
        timeline_panel(ui, workspace, frame);
    }
    if frame.shows(PanelKind::Narration) {
        narration::legend_panel(ui, workspace, frame);
    }
    CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, workspace, activity, frame));
}

fn menu_panel(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    Panel::top("menu")
        .exact_size(46.0)
        .frame(background(
            frame.theme,
            Role::Panel,
            Margin::symmetric(10, 0),
        ))
        .show(ui, |ui| menu::show(ui, workspace, frame));
}

fn toolbar_panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    Panel::top("tools")
        .exact_size(42.0)
        .frame(background(
            frame.theme,
            Role::Paper,
            Margin::symmetric(10, 0),
        ))
        .show(ui, |ui| toolbar::show(ui, workspace, frame));
}

fn sidebar_panel(
    ui: &mut Ui,
    workspace: &mut Workspace,
    window_width: f32,
    frame: &mut FrameContext,
) {
    if !frame.panels.iter().any(|panel| panel.is_in_sidebar()) {
        return;
    }
    let width = (window_width * 0.275).clamp(330.0, 460.0).round();
    // Each mode and each size of window has its own id, and so starts from its own width.
    Panel::right(Id::unique((
        "sidebar",
        frame.mode == Mode::Desk,
        width as u32,
    )))
    .resizable(true)
    .default_size(width)
    .size_range(260.0..=(window_width - 560.0).max(width))
    .frame(background(frame.theme, Role::Panel, Margin::ZERO))
    .show(ui, |ui| sidebar::show(ui, workspace, frame));
}

/// A quiz's bar takes the place of the transport, whose marks would tell.
fn transport_panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let has_two_rows = frame.mode == Mode::Desk || workspace.quiz.is_some();
    Panel::bottom("transport")
        .exact_size(if has_two_rows { 88.0 } else { 54.0 })
        .frame(background(
            frame.theme,
            Role::Panel,
            Margin::symmetric(14, 0),
        ))
        .show(ui, |ui| match &mut workspace.quiz {
            Some(quiz) => quiz_bar::show(ui, quiz, frame),
            None => transport::show(ui, workspace, frame),
        });
}

fn timeline_panel(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let Some(timeline) = workspace.page.timeline() else {
        return;
    };
    let height = if ui.available_height() > 680.0 {
        timeline.height()
    } else {
        timeline.compact_height()
    };
    Panel::bottom("timeline")
        .exact_size(height as f32 + 4.0)
        .frame(background(
            frame.theme,
            Role::Paper,
            Margin::symmetric(0, 2),
        ))
        .show(ui, |ui| {
            timeline::show(ui, timeline, workspace.can_move_freely(), frame);
        });
}
