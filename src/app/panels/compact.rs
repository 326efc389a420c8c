//! The layout for reading and stepping on a small screen. The sentence and the transport are always
//! on show, and the figure shares its place with the other panels, as tabs.

use egui::{CentralPanel, Margin, Rect, Ui, UiBuilder};

use super::frame::FrameContext;
use super::{
    bottom_bar, canvas, diagram, narration, notices, pseudocode, side_plot, table, tabs, timeline,
    toolbar,
};
use crate::app::state::{OpenLecture, Panel, Workspace};
use crate::figure::Role;
use crate::lab::Emphasis;

/// A figure that shares its tab and has less height than this goes without its title.
const MIN_HEIGHT_FOR_TITLE: f32 = 170.0;

/// `None` is the figure alone.
const TABS: [(Option<Panel>, &str); 6] = [
    (None, "Figure"),
    (Some(Panel::Plot), "Gap"),
    (Some(Panel::Timeline), "Timeline"),
    (Some(Panel::Code), "Code"),
    (Some(Panel::Diagram), "Diagram"),
    (Some(Panel::Table), "Table"),
];

pub fn show(
    ui: &mut Ui,
    workspace: &mut Workspace,
    lecture: Option<&OpenLecture>,
    frame: &mut FrameContext,
) {
    let is_upright = ui.available_width() < 1.3 * ui.available_height().max(420.0);
    toolbar::panel(ui, workspace, frame);
    frame.timeline_is_on_show = workspace.sidebar.compact_tab == Some(Panel::Timeline)
        && timeline::is_wanted(workspace, frame);
    bottom_bar::panel(ui, workspace, lecture, frame);
    notices::panel(ui, frame);
    if frame.shows(Panel::Narration) && is_upright {
        narration::panel(ui, workspace, frame);
    } else if frame.shows(Panel::Narration) {
        narration::column(ui, workspace, frame);
    }
    CentralPanel::default()
        .frame(frame.background(Role::Paper, Margin::ZERO))
        .show(ui, |ui| tabbed_panel(ui, workspace, frame));
}

fn tabbed_panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let mut area = ui.max_rect();
    follow_quiz(workspace);
    let shown = choose_tab(ui, &mut area, workspace, frame);
    if shown != Some(Panel::Plot) {
        // The figure's own tab has all of the width.
        frame
            .panels
            .retain(|panel| !matches!(panel, Panel::Plot | Panel::Diagram));
    }
    ui.scope_builder(UiBuilder::new().max_rect(area), |ui| match shown {
        Some(Panel::Code) => {
            let code = workspace.code();
            let height = 1.15 * pseudocode::height(code.lines.len());
            let section = area.with_max_y(area.max.y.min(area.min.y + height));
            pseudocode::show(ui, section, code, frame);
        }
        Some(Panel::Table) => table::show(ui, area, workspace, frame),
        _ => {
            if shown == Some(Panel::Timeline) {
                let height = timeline::height(workspace, area.height());
                timeline::panel(ui, height, workspace, frame);
            } else if shown == Some(Panel::Diagram) {
                diagram_panel(ui, workspace, frame);
            }
            if shown.is_some() && ui.available_height() < MIN_HEIGHT_FOR_TITLE {
                frame.panels.retain(|&panel| panel != Panel::Title);
            }
            canvas::show(ui, workspace, None, frame);
        }
    });
}

/// The diagram shares its tab with the figure: under it, or beside it on a phone that is held sideways.
fn diagram_panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let room = ui.available_size();
    let panel = if room.x > 1.5 * room.y {
        egui::Panel::right("diagram beside").exact_size((0.6 * room.x).round())
    } else {
        egui::Panel::bottom("diagram").exact_size((0.5 * room.y).max(220.0).min(room.y).round())
    };
    panel
        .resizable(false)
        .frame(frame.background(Role::Panel, Margin::ZERO))
        .show(ui, |ui| diagram::show(ui, ui.max_rect(), workspace, frame));
}

/// Each question about the tree brings up the tab that has it.
fn follow_quiz(workspace: &mut Workspace) {
    let revision = workspace.run.revision;
    let is_new = std::mem::replace(&mut workspace.sidebar.tab_revision, revision) != revision;
    if is_new && workspace.hides_answers() {
        let extras = workspace.run.page.extras();
        let is_about_tree = extras.quiz_diagram.is_some() && extras.emphasis != Emphasis::Table;
        workspace.sidebar.compact_tab = is_about_tree.then_some(Panel::Diagram);
    }
}

/// Takes a row of tabs off the top of `area`, if there is a choice. `None` is the figure.
fn choose_tab(
    ui: &mut Ui,
    area: &mut Rect,
    workspace: &mut Workspace,
    frame: &FrameContext,
) -> Option<Panel> {
    let is_offered = |panel: Option<Panel>| match panel {
        None => true,
        Some(Panel::Timeline) => timeline::is_wanted(workspace, frame),
        Some(Panel::Plot) => {
            side_plot::is_wanted(workspace, frame)
                && side_plot::of(&*workspace.run.page, frame).is_some()
        }
        Some(panel) => frame.shows(panel),
    };
    let (panels, titles): (Vec<Option<Panel>>, Vec<&str>) = TABS
        .into_iter()
        .filter(|&(panel, _)| is_offered(panel))
        .unzip();
    let chosen = &mut workspace.sidebar.compact_tab;
    let current = panels.iter().position(|panel| panel == chosen).unwrap_or(0);
    if panels.len() > 1 {
        if let Some(clicked) = tabs::show(ui, *area, &titles, current, frame.theme) {
            *chosen = panels[clicked];
        }
        area.min.y += tabs::HEIGHT;
    }
    panels[current]
}
