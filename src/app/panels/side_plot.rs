//! The plot against the right of the canvas. Pointing at it reads a height, a drag leaves the reading
//! there, and `egui_plot` zooms it along with the canvas.

use egui::{CursorIcon, Id, Response, Ui, UiBuilder};

use super::frame::FrameContext;
use super::pan_zoom;
use crate::algorithms::geometry::point;
use crate::app::state::{CanvasKey, Panel, Workspace};
use crate::figure::Viewport;
use crate::lab::{Page, SidePlot};
use crate::ui::FigurePainter;

/// Whether it is on show at the steps that have one.
pub fn is_wanted(workspace: &Workspace, frame: &FrameContext) -> bool {
    workspace.lab().info().has_side_plot
        && (frame.shows(Panel::Diagram) || frame.shows(Panel::Plot))
}

/// The page's plot, unless it would give an answer away.
pub fn of<'a>(page: &'a dyn Page, frame: &FrameContext) -> Option<&'a dyn SidePlot> {
    page.extras()
        .side_plot
        .filter(|_| !frame.options.hides_the_run())
}

/// `area` is as high as the canvas, and may lie outside the canvas's panel.
pub fn show(ui: &mut Ui, area: egui::Rect, workspace: &mut Workspace, frame: &mut FrameContext) {
    let page = workspace.run.page.clone();
    let Some(plot) = of(&*page, frame) else {
        return;
    };
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
    ui.set_clip_rect(area);
    let width = f64::from(area.width());
    let painter = FigurePainter::at(area.min, frame.theme);
    let response = zoom(ui, area, workspace);
    let view = workspace.canvas.camera.view();
    let pointed = response.interact_pointer_pos().or(response.hover_pos());
    let pointed = pointed.map(|at| plot.height_at(&view, painter.figure_from_window(at).y));
    let pinned = &mut workspace.sidebar.pinned_height;
    if response.double_clicked() {
        *pinned = None;
    } else if response.dragged() || response.clicked() {
        *pinned = pointed;
    }
    frame.options.probe = pinned.or(pointed);

    let options = frame.options;
    let key = CanvasKey {
        changed_labels: Vec::new(),
        revision: workspace.run.revision,
        view,
        options,
    };
    let figure = workspace
        .sidebar
        .side_plot_cache
        .get_or_draw(key, || plot.figure(&view, width, options));
    painter.paint(ui.painter(), figure);
    frame.note_hover(
        response.on_hover_cursor(CursorIcon::ResizeVertical),
        figure,
        painter,
    );
}

/// The wheel and a pinch zoom the shared axis, about the pointer's height.
fn zoom(ui: &mut Ui, area: egui::Rect, workspace: &mut Workspace) -> Response {
    let view = workspace.canvas.camera.view();
    let world = view.world();
    let (response, moved) = pan_zoom::over(ui, Id::unique("side plot"), area, world);
    if let Some(moved) = moved
        && !response.dragged()
    {
        let rise = moved.center().y - world.center().y;
        let rise = if view.y_down { -rise } else { rise };
        workspace.canvas.camera.move_to(Viewport {
            center: point(view.center.x, view.center.y + rise),
            scale: view.size.y / moved.height(),
            ..view
        });
    }
    response.accessible_name("Side plot")
}
