//! Widgets that report to the frame.

use super::Pass;
use super::command::Command;
use crate::figure::Figure;
use crate::ui::FigurePainter;
pub use crate::ui::focus::{paint_ring as focus_ring, select_all, take_tab as takes_tab};
pub use crate::ui::widgets::{choices, form_row, primary_button as strong, text, toggle};
use egui::{Response, Sense, Ui, WidgetInfo};

pub fn offer_tab(ui: &Ui, _: &Pass) {
    crate::ui::focus::offer_tab(ui.ctx());
}

/// Shows a figure, and reports what is pointed at in it.
pub fn figure(ui: &mut Ui, figure: &Figure, name: &str, pass: &mut Pass) -> Response {
    let (rect, response) = ui.allocate_exact_size(
        egui::vec2(figure.size.x as f32, figure.size.y as f32),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Image, true, name));
    let easel = FigurePainter::at(rect.min, pass.theme);
    easel.paint(ui.painter(), figure);
    point_at(response, figure, easel, pass)
}

pub fn point_at(
    response: Response,
    figure: &Figure,
    easel: FigurePainter,
    pass: &mut Pass,
) -> Response {
    let Some(target) = response
        .hover_pos()
        .and_then(|p| figure.target_at(easel.figure_from_window(p)))
    else {
        return response;
    };
    pass.hover = Some(target.subject);
    match &target.tip {
        Some(tip) => response.on_hover_text_at_pointer(tip),
        None => response,
    }
}

/// Puts a card away, for those who have no Escape key.
pub fn close_button(ui: &mut Ui, pass: &mut Pass) {
    pass.commands
        .extend(ui.button("Close").clicked().then_some(Command::Cancel));
}
