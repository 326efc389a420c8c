//! The column beside the canvas: the narration, and under it the sections that there is room for.

use egui::accesskit::Role as AccessRole;
use egui::{CursorIcon, Id, Margin, Rect, Sense, Ui, WidgetInfo};

use super::arrangement::{Arrangement, Spot};
use super::frame::FrameContext;
use super::sections::{Claim, Need, is_open, share_out};
use super::{
    diagram, enlarge, form, narration, notices, pseudocode, side_plot, table, tabs, timeline,
};
use crate::app::state::{Mode, Panel, Workspace};
use crate::figure::Role;
use crate::lab::Emphasis;
use crate::ui::style::color;

/// The sections, from the top down.
const SECTIONS: [Panel; 5] = [
    Panel::Timeline,
    Panel::Code,
    Panel::Diagram,
    Panel::Table,
    Panel::Numbers,
];
const MIN_WIDTH: f32 = 300.0;
/// The least height that a drag leaves a section.
const MIN_HEIGHT: f32 = 90.0;

/// Returns the column that it keeps for the side plot, if it keeps one.
pub fn panel(
    ui: &mut Ui,
    workspace: &mut Workspace,
    arrangement: Arrangement,
    frame: &mut FrameContext,
) -> Option<Rect> {
    let window_width = ui.available_width();
    // The plot's column comes out of the sidebar, so that the canvas keeps its size.
    let plot_width = if frame.slide.is_none() && side_plot::is_wanted(workspace, frame) {
        (0.115 * window_width).clamp(150.0, 220.0).round()
    } else {
        0.0
    };
    let (share, narrowest) = match arrangement.timeline {
        Some(Spot::Side) if timeline::is_used(workspace, frame) => (0.38, MIN_WIDTH),
        Some(Spot::Below) if timeline::is_high(workspace) => (0.255, MIN_WIDTH),
        _ if plot_width > 0.0 => (0.24, MIN_WIDTH),
        _ => (0.3, 360.0),
    };
    let width = (window_width * share).clamp(narrowest, 600.0).round() + plot_width;
    let least = MIN_WIDTH - 40.0 + plot_width;
    // Each mode and each size of window has its own id, and so starts from its own width.
    let id = Id::unique(("sidebar", frame.mode == Mode::Desk, width as u32));
    let panel = egui::Panel::right(id)
        .resizable(true)
        .default_size(width)
        .size_range(least..=(window_width - 480.0).max(width))
        .frame(frame.background(Role::Panel, Margin::ZERO));
    let shown = panel.show(ui, |ui| {
        let mut area = ui.max_rect();
        ui.expand_to_include_rect(area);
        let mut plot_column = None;
        if plot_width > 0.0 && side_plot::of(&*workspace.run.page, frame).is_some() {
            plot_column = Some(area.with_max_x(area.min.x + plot_width));
            area.min.x += plot_width;
        }
        show(ui, area, workspace, arrangement, frame);
        plot_column
    });
    shown.inner
}

fn show(
    ui: &mut Ui,
    area: Rect,
    workspace: &mut Workspace,
    arrangement: Arrangement,
    frame: &mut FrameContext,
) {
    workspace.sidebar.form_width = area.width();
    let has_narration = arrangement.narration == Some(Spot::Side);
    let mut usual_top = area.min.y;
    let inside = egui::UiBuilder::new().max_rect(area.shrink2(egui::vec2(8.0, 2.0)));
    let head = ui.scope_builder(inside, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        if has_narration {
            usual_top = narration::at_the_side(ui, workspace, frame);
        }
        notices::show(ui, frame);
    });
    let top = usual_top.max(head.response.rect.max.y + 4.0).round();

    let is_shown = |panel: &Panel| match panel {
        Panel::Timeline => arrangement.timeline == Some(Spot::Side),
        Panel::Numbers => frame.shows(*panel) && workspace.quiz.is_none(),
        _ => frame.shows(*panel),
    };
    let mut claims: Vec<Claim> = by_importance(workspace, frame)
        .into_iter()
        .filter(is_shown)
        .map(|panel| claim(panel, area.height(), workspace, frame))
        .collect();
    claims.sort_by_key(|claim| claim.need != Need::Now);
    let heights = share_out(&claims, area.max.y - usual_top, area.max.y - top);

    let mut rest = area.with_min_y(top);
    for panel in SECTIONS {
        let Some(index) = claims.iter().position(|claim| claim.panel == panel) else {
            continue;
        };
        let section;
        (section, rest) = rest.split_top_bottom_at_y(rest.min.y + heights[index]);
        if section.min.y > area.min.y + 8.0 {
            let rule = (1.0, color(frame.theme, Role::Rule));
            ui.painter().hline(section.x_range(), section.min.y, rule);
        }
        show_section(ui, section, claims[index], workspace, frame);
        if is_open(section.height()) && rest.height() > 2.0 {
            resize(ui, section, panel, workspace);
        }
    }
}

/// What the user has opened comes first, and then what the step is about.
fn by_importance(workspace: &Workspace, frame: &FrameContext) -> Vec<Panel> {
    let mut panels = vec![
        Panel::Timeline,
        Panel::Code,
        Panel::Diagram,
        Panel::Numbers,
        Panel::Table,
    ];
    // A scene is set up at its start, before any line of the pseudocode has run.
    if workspace.run.player.place.step == 0 && workspace.log().is_none() {
        panels[1..4].rotate_right(1);
    }
    panels.sort_by_key(|&panel| {
        let is_opened = workspace.sidebar.opened == Some(panel);
        let is_form_in_use = panel == Panel::Numbers && workspace.sidebar.is_form_in_use;
        (
            !is_form_in_use,
            !is_opened,
            !is_subject(panel, workspace, frame),
        )
    });
    panels
}

/// Whether the step or the open question is about a section.
fn is_subject(panel: Panel, workspace: &Workspace, frame: &FrameContext) -> bool {
    let extras = workspace.run.page.extras();
    let is_hidden = frame.options.hides_the_run();
    // A guilty line is what a fault is about, unless a plot has been asked for.
    let blames = !is_hidden
        && workspace.code().guilty.is_some()
        && workspace.log().is_none_or(|open| open.plot.is_none());
    match panel {
        Panel::Code => blames,
        Panel::Diagram if blames => false,
        Panel::Diagram if is_hidden => {
            extras.quiz_diagram == Some(workspace.sidebar.diagram(&*workspace.run.page))
        }
        Panel::Diagram => extras.emphasis != Emphasis::Table,
        Panel::Table => extras.emphasis != Emphasis::Diagram && !is_hidden,
        _ => false,
    }
}

fn claim(panel: Panel, height: f32, workspace: &Workspace, frame: &FrameContext) -> Claim {
    let is_used = timeline::is_used(workspace, frame);
    let need = match panel {
        Panel::Timeline if is_used => Need::Always,
        Panel::Numbers if !form::has_heading(workspace) => Need::Always,
        Panel::Numbers if workspace.sidebar.is_form_in_use => Need::Now,
        _ if workspace.sidebar.opened == Some(panel) => Need::Now,
        _ if is_subject(panel, workspace, frame) => Need::Now,
        Panel::Timeline => Need::NotNow,
        Panel::Code
            if frame.options.is_exercise && is_subject(Panel::Diagram, workspace, frame) =>
        {
            Need::NotNow
        }
        Panel::Diagram | Panel::Table if frame.options.hides_the_run() => Need::NotNow,
        _ => Need::IfRoom,
    };
    if let Some(dragged) = workspace.sidebar.dragged_height(panel) {
        return Claim {
            squeezed: MIN_HEIGHT,
            ..Claim::exactly(panel, need, dragged)
        };
    }
    match panel {
        Panel::Timeline => {
            let heading = if is_used { 0.0 } else { tabs::HEIGHT };
            Claim::exactly(panel, need, heading + timeline::height(workspace, height))
        }
        Panel::Code => {
            let code = workspace.code();
            let lines = code.lines.len();
            let usual = if code.guilty.is_some() { 7 } else { 6 };
            Claim {
                squeezed: pseudocode::height(lines.min(3)),
                wanted: pseudocode::height(lines),
                ..Claim::exactly(panel, need, pseudocode::height(lines.min(usual)))
            }
        }
        Panel::Diagram => {
            let page = &*workspace.run.page;
            let mut least = diagram::height(workspace, frame);
            // In a high window, a tree must not lose its levels to the pseudocode.
            if page.extras().emphasis == Emphasis::Both {
                least = least.max((0.27 * height).min(280.0));
            }
            Claim {
                squeezed: 0.85 * least,
                wanted: 1.3 * least,
                stretch: 2.0,
                ..Claim::exactly(panel, need, least)
            }
        }
        Panel::Table => {
            let is_alone = workspace.run.page.extras().emphasis == Emphasis::Table;
            let rows = if is_alone && height > 700.0 { 6 } else { 3 };
            Claim {
                squeezed: table::height(2),
                wanted: table::height(6),
                stretch: 1.0,
                ..Claim::exactly(panel, need, table::height(rows))
            }
        }
        _ => Claim::exactly(panel, need, form::height(workspace)),
    }
}

fn show_section(
    ui: &mut Ui,
    section: Rect,
    claim: Claim,
    workspace: &mut Workspace,
    frame: &mut FrameContext,
) {
    let panel = claim.panel;
    if !is_open(section.height()) {
        workspace.sidebar.folded.push(panel);
        let title = folded_title(panel, workspace);
        if tabs::folded(ui, section, &title, frame.theme) {
            workspace.sidebar.opened = Some(panel);
        }
        return;
    }
    match panel {
        Panel::Timeline => {
            let mut body = section;
            if claim.need != Need::Always {
                tabs::show(ui, section, &[timeline::UNUSED], 0, frame.theme);
                body.min.y += tabs::HEIGHT;
            }
            ui.painter()
                .rect_filled(body.shrink(0.5), 0.0, color(frame.theme, Role::Paper));
            ui.scope_builder(egui::UiBuilder::new().max_rect(body), |ui| {
                timeline::show(ui, workspace, frame);
            });
        }
        Panel::Code => pseudocode::show(ui, section, workspace.code(), frame),
        Panel::Diagram => diagram::show(ui, section, workspace, frame),
        Panel::Table => table::show(ui, section, workspace, frame),
        _ => form::show(ui, section, workspace, frame),
    }
    if matches!(panel, Panel::Code | Panel::Diagram | Panel::Table) {
        enlarge::button(ui, section, panel, frame);
    }
}

/// It names all of the section's tabs.
fn folded_title(panel: Panel, workspace: &Workspace) -> String {
    let page = &workspace.run.page;
    match panel {
        Panel::Timeline => timeline::UNUSED.into(),
        Panel::Code => pseudocode::TITLE.into(),
        Panel::Diagram => page.diagrams().titles.join("  ·  "),
        Panel::Table => page.tables().titles.join("  ·  "),
        _ => form::TITLE.into(),
    }
}

/// Lets the lower edge of the pseudocode or the diagram be dragged. A double click puts it back.
fn resize(ui: &Ui, section: Rect, panel: Panel, workspace: &mut Workspace) {
    let (name, height) = match panel {
        Panel::Code => ("Pseudocode’s height", &mut workspace.sidebar.code_height),
        Panel::Diagram => ("Diagram’s height", &mut workspace.sidebar.diagram_height),
        _ => return,
    };
    let edge = Rect::from_x_y_ranges(section.x_range(), section.max.y - 5.0..=section.max.y);
    let response = ui
        .interact(edge, Id::unique(name), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeVertical);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Splitter, true, name));
    if response.double_clicked() {
        *height = None;
    } else if response.dragged() {
        let dragged = height.unwrap_or(section.height()) + response.drag_delta().y;
        *height = Some(dragged.clamp(MIN_HEIGHT, ui.max_rect().height()));
        workspace.sidebar.opened = Some(panel);
        ui.ctx().request_repaint();
    }
}
