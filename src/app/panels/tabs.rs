//! The heading of a section of the sidebar, which may be a row of tabs.

use egui::accesskit::Role as AccessRole;
use egui::{CursorIcon, Id, Sense, Ui, UiBuilder, WidgetInfo};

use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Theme, stroke};
use crate::ui::FigurePainter;

pub const HEIGHT: f32 = 30.0;
/// Under the inside of a section.
pub const BOTTOM_MARGIN: f32 = 4.0;
/// The room before the first title, and between titles.
const GAP: f64 = 18.0;

/// The inside of a section, under its heading.
pub fn body(section: egui::Rect) -> UiBuilder {
    let inside = egui::Rect::from_min_max(
        section.min + egui::vec2(10.0, HEIGHT),
        section.max - egui::vec2(10.0, BOTTOM_MARGIN),
    );
    UiBuilder::new().max_rect(inside)
}

/// Returns the tab that was clicked. One title alone is a plain heading.
pub fn show(
    ui: &mut Ui,
    section: egui::Rect,
    titles: &[&str],
    current: usize,
    theme: Theme,
) -> Option<usize> {
    let painter = FigurePainter::at(section.min, theme);
    let mut figure = Figure::new(vec2(section.width().into(), HEIGHT.into()));
    let room = figure.size.x - 30.0 - GAP * titles.len() as f64;
    let font = Font::bold(13.0).shrunk_to_fit(&titles.concat(), room);
    let mut left = GAP;
    let mut clicked = None;
    for (index, &title) in titles.iter().enumerate() {
        let width = font.width(title);
        let mut role = Role::Muted;
        if titles.len() > 1 {
            let is_current = index == current;
            let rect = painter.window_rect(Rect::from_xywh(left - 8.0, 2.0, width + 16.0, 26.0));
            let response = ui.interact(rect, Id::unique(("tab", title)), Sense::click());
            response.widget_info(|| WidgetInfo::selected(AccessRole::Tab, true, is_current, title));
            if is_current || response.hovered() || response.has_focus() {
                role = Role::Text;
            }
            if is_current {
                figure.line(
                    [point(left, 26.0), point(left + width, 26.0)],
                    stroke(Role::Text, 2.0),
                );
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(index);
                ui.ctx().request_repaint();
            }
        }
        figure.text(point(left, 15.0), Align::Left, title, font, role);
        left += width + GAP;
    }
    painter.paint(ui.painter(), &figure);
    clicked
}

/// The heading of a folded section. Says whether it was clicked.
pub fn folded(ui: &Ui, section: egui::Rect, title: &str, theme: Theme) -> bool {
    let response = ui.interact(section, Id::unique(("folded", title)), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(AccessRole::Button, true, format!("Open: {title}")));
    let is_lit = response.hovered() || response.has_focus();
    let role = if is_lit { Role::Text } else { Role::Muted };
    let mut figure = Figure::new(vec2(section.width().into(), HEIGHT.into()));
    let words = Rect::new(GAP, 0.0, figure.size.x - 30.0, figure.size.y);
    figure.text_in(words, Align::Left, title, Font::bold(13.0), role);
    let tip = point(figure.size.x - 16.0, 17.5);
    figure.line(
        [tip + vec2(-4.5, -4.5), tip, tip + vec2(4.5, -4.5)],
        stroke(role, 1.5),
    );
    FigurePainter::at(section.min, theme).paint(ui.painter(), &figure);
    let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
    if is_clicked {
        ui.ctx().request_repaint();
    }
    is_clicked
}
