//! Lets the charts in a figure be zoomed and read. `egui_plot` moves their bounds, and they are
//! drawn as figures, as they are in a file.

use egui::{Button, Id, Response, Ui, UiBuilder};
use egui_plot::{Plot, PlotBounds};

use crate::algorithms::geometry::{Point, Rect};
use crate::figure::Figure;
use crate::figure::chart::ChartView;
use crate::ui::FigurePainter;

/// Paints a figure whose charts follow the pointer. `id` tells its zooms from other figures'.
pub fn show(ui: &mut Ui, id: Id, mut figure: Figure, painter: FigurePainter) {
    let mut zoomed = Vec::new();
    figure.visit_charts(Point::ZERO, &mut |chart, corner, drawing| {
        let id = id.with(chart.y.title());
        let painter = FigurePainter {
            origin: painter.window_from_figure(corner),
            ..painter
        };
        let zoom = ui.data(|data| data.get_temp::<Rect>(id));
        let mut view = ChartView::new(&chart, drawing.size, zoom);
        let area = painter.window_rect(view.area);
        let (response, moved) = pan_and_zoom(ui, id, area, view.bounds);
        let response = response.accessible_name(format!("Chart: {}", chart.y.title()));
        if response.double_clicked() {
            view = ChartView::new(&chart, drawing.size, None);
        } else if moved.is_some() {
            view = ChartView::new(&chart, drawing.size, moved);
        }

        if view.is_zoomed {
            ui.data_mut(|data| data.insert_temp(id, view.bounds));
            *drawing = chart.clone().figure_in(&view);
            zoomed.push((id, area));
        } else {
            ui.data_mut(|data| data.remove::<Rect>(id));
        }
        if let Some(pointer) = response.hover_pos()
            && !response.dragged()
            && let Some(text) = chart.read(drawing, &view, painter.figure_from_window(pointer))
        {
            show_reading(&response, text);
        }
    });
    painter.paint(ui.painter(), &figure);
    for (id, area) in zoomed {
        if reset_button(ui, area).clicked() {
            ui.data_mut(|data| data.remove::<Rect>(id));
        }
    }
}

/// Shows values beside the pointer at once, with no wait for it to rest.
fn show_reading(response: &Response, text: String) {
    egui::Tooltip::for_widget(response)
        .at_pointer()
        .gap(12.0)
        .show(|ui| ui.add(egui::Label::new(text).extend()));
}

/// The way back from a zoom, in the top right corner of `area`.
pub fn reset_button(ui: &mut Ui, area: egui::Rect) -> Response {
    let corner = UiBuilder::new()
        .max_rect(area.shrink(2.0))
        .layout(egui::Layout::right_to_left(egui::Align::Min));
    ui.new_child(corner).add(Button::new("Show all").small())
}

/// Lets the user pan and zoom `bounds`, which fill `area`. Returns the new bounds if they did.
pub fn pan_and_zoom(
    ui: &mut Ui,
    id: Id,
    area: egui::Rect,
    bounds: Rect,
) -> (Response, Option<Rect>) {
    let wheel = ui.input(|input| input.smooth_scroll_delta.y);
    let pinch = ui.input(egui::InputState::zoom_delta);
    let plot = Plot::new(id)
        .width(area.width())
        .height(area.height())
        .min_size(egui::Vec2::splat(1.0))
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(area));
    let shown = plot.show(&mut ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [bounds.x0, bounds.y0],
            [bounds.x1, bounds.y1],
        ));
        if wheel != 0.0 && plot.response().hovered() {
            plot.zoom_bounds_around_hovered(egui::Vec2::splat((wheel / 240.0).exp()));
        }
    });
    let response = shown.response;
    let has_panned = response.drag_delta() != egui::Vec2::ZERO;
    let has_zoomed = response.hovered() && (wheel != 0.0 || pinch != 1.0);
    let moved = shown.transform.bounds();
    if !moved.is_valid() || !(has_panned || has_zoomed) {
        return (response, None);
    }
    let [x0, y0] = moved.min();
    let [x1, y1] = moved.max();
    (response, Some(Rect::new(x0, y0, x1, y1)))
}
