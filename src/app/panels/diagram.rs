//! The sidebar's diagram, whose parts glide from one step's places to the next's.

use egui::accesskit::Role as AccessRole;
use egui::{Align, Checkbox, Id, Layout, Sense, Ui, UiBuilder, WidgetInfo};

use super::frame::{FrameContext, HIDDEN};
use super::{marks, tabs};
use crate::algorithms::geometry::Vec2;
use crate::app::state::command::{Command, ViewCommand};
use crate::app::state::{DiagramKey, Glide, Workspace};
use crate::figure::Figure;
use crate::lab::marks::Surface;
use crate::lab::{DrawOptions, LabView};
use crate::ui::FigurePainter;
use crate::ui::ease;
use crate::ui::widgets::available_size;

const GLIDE_SECONDS: f64 = 0.55;
const SWITCHES_HEIGHT: f32 = 24.0;

/// The least height of a section in which the diagram is easy to read.
pub fn height(workspace: &Workspace, frame: &FrameContext) -> f32 {
    let page = &*workspace.run.page;
    let index = workspace.sidebar.diagram(page);
    let mut height = tabs::HEIGHT + page.diagram_height(index) as f32 + tabs::BOTTOM_MARGIN;
    if !views_under(page.diagrams().titles[index], workspace, frame).is_empty() {
        height += SWITCHES_HEIGHT;
    }
    height
}

/// The views whose switches belong under a diagram.
fn views_under(title: &str, workspace: &Workspace, frame: &FrameContext) -> Vec<LabView> {
    let mut views = workspace.lab().info().views.to_vec();
    views.retain(|view| view.diagram == Some(title) && !frame.mode.is_embedded());
    views
}

pub fn show(ui: &mut Ui, section: egui::Rect, workspace: &mut Workspace, frame: &mut FrameContext) {
    let titles = workspace.run.page.diagrams().titles;
    let index = workspace.sidebar.diagram(&*workspace.run.page);
    if let Some(chosen) = tabs::show(ui, section, titles, index, frame.theme) {
        workspace
            .sidebar
            .choose_diagram(chosen, &*workspace.run.page);
    }
    let section = view_switches(ui, section, titles[index], workspace, frame);
    ui.scope_builder(tabs::body(section), |ui| {
        // A diagram with a lot of room is drawn larger, by quarters.
        let room = available_size(ui);
        let scale = ((room.x / 420.0).min(room.y / 280.0) * 4.0)
            .floor()
            .clamp(4.0, 8.0)
            / 4.0;
        let at_rest = draw(workspace, index, room / scale, frame.options);
        let figure = glide(workspace, at_rest, frame.now);
        if workspace.sidebar.glide.is_some() {
            ui.ctx().request_repaint();
        }
        let area = ui.available_rect_before_wrap();
        frame.show_scaled_figure(ui, &figure, scale, &format!("Diagram: {}", titles[index]));
        show_marks(ui, area, &figure, scale, workspace, frame);
        workspace.sidebar.painted = figure;
    });
}

fn show_marks(
    ui: &Ui,
    area: egui::Rect,
    figure: &Figure,
    scale: f64,
    workspace: &Workspace,
    frame: &mut FrameContext,
) {
    if workspace.tools.mark_tool.is_none() && workspace.about().marks.is_empty() {
        return;
    }
    let sense = if workspace.tools.mark_tool.is_some() {
        Sense::click_and_drag()
    } else {
        Sense::hover()
    };
    let response = ui.interact(area, Id::unique("marks on the diagram"), sense);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Image, true, "Marks on the diagram"));
    let surface = Surface {
        figure,
        view: None,
        scene: &*workspace.scene().lab,
        now: workspace.now_for_marks(),
    };
    let painter = FigurePainter {
        scale,
        ..FigurePainter::at(area.min, frame.theme)
    };
    marks::show(ui, &response, surface, painter, workspace, frame);
}

/// Shows the switches of the views that belong under a diagram. Returns the room that is left.
fn view_switches(
    ui: &mut Ui,
    section: egui::Rect,
    title: &str,
    workspace: &Workspace,
    frame: &mut FrameContext,
) -> egui::Rect {
    let views = views_under(title, workspace, frame);
    if views.is_empty() {
        return section;
    }
    let (rest, row) = section.split_top_bottom_at_y(section.max.y - SWITCHES_HEIGHT);
    let row = UiBuilder::new()
        .max_rect(
            row.shrink2(egui::vec2(18.0, 0.0))
                .translate(egui::vec2(0.0, -4.0)),
        )
        .layout(Layout::left_to_right(Align::Center));
    let mut ui = ui.new_child(row);
    for view in views {
        let command = Command::from(ViewCommand::ToggleLabView(view));
        let mut is_on = workspace.run.views.has(view);
        let checkbox = Checkbox::new(&mut is_on, command.label());
        if ui
            .add_enabled(frame.can(&command), checkbox)
            .on_hover_text(view.help)
            .clicked()
        {
            frame.push(command);
        }
    }
    rest
}

fn draw(workspace: &mut Workspace, index: usize, size: Vec2, options: DrawOptions) -> Figure {
    let page = &workspace.run.page;
    if options.hides_the_run() && page.extras().quiz_diagram != Some(index) {
        let mut figure = Figure::new(size);
        figure.placeholder(HIDDEN);
        return figure;
    }
    let key = DiagramKey {
        revision: workspace.run.revision,
        index,
        size,
        options,
    };
    workspace
        .sidebar
        .diagram_cache
        .get_or_draw(key, || page.diagram(index, size, options))
        .clone()
}

/// The diagram on its way to `at_rest`. A new page starts a glide from whatever was painted last.
fn glide(workspace: &mut Workspace, at_rest: Figure, now: f64) -> Figure {
    let sidebar = &mut workspace.sidebar;
    if sidebar.painted_revision != workspace.run.revision {
        sidebar.painted_revision = workspace.run.revision;
        sidebar.glide = Some(Glide {
            from: std::mem::take(&mut sidebar.painted),
            began: now,
        });
    }
    let player = &workspace.run.player;
    let speed = if player.is_playing {
        player.speed.max(1.0)
    } else {
        1.0
    };
    let duration = GLIDE_SECONDS / speed;
    sidebar.glide.take_if(|glide| now - glide.began >= duration);
    match &sidebar.glide {
        Some(glide) => at_rest.arriving_from(&glide.from, ease((now - glide.began) / duration)),
        None => at_rest,
    }
}
