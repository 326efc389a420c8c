//! Underlines the terms in a painted text, and explains each on hover.

use egui::accesskit::Role as AccessRole;
use egui::{Color32, CursorIcon, Id, Rect, Sense, Shape as PaintShape, Ui, WidgetInfo};

use crate::figure::{Figure, Font, Role, Shape};
use crate::lab::Term;
use crate::ui::FigurePainter;
use crate::ui::style::{color, font_id};

/// Marks each term where it first stands. The figure's lines are all aligned left.
pub fn explain(ui: &Ui, figure: &Figure, terms: &[Term], painter: FigurePainter) {
    // The window's own widths have kerning, which a figure's lack.
    let width = |text: &str, font: Font| {
        let galley = ui
            .painter()
            .layout_no_wrap(text.into(), font_id(font), Color32::PLACEHOLDER);
        galley.size().x
    };
    for term in terms {
        let first = figure.shapes.iter().find_map(|shape| match shape {
            Shape::Text { at, text, font, .. } => Some((*at, text, *font, term.find_in(text)?)),
            _ => None,
        });
        let Some((at, text, font, range)) = first else {
            continue;
        };
        let start = painter.window_from_figure(at);
        let half_height = 0.62 * font.size as f32;
        let rect = Rect::from_x_y_ranges(
            start.x + width(&text[..range.start], font)..=start.x + width(&text[..range.end], font),
            start.y - half_height..=start.y + half_height,
        );
        let underline = [rect.left_bottom(), rect.right_bottom()];
        let ink = color(painter.theme, Role::Muted.faded(0.8));
        ui.painter()
            .extend(PaintShape::dotted_line(&underline, ink, 3.5, 0.7));
        let response = ui.interact(rect, Id::unique(("term", term.name())), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(AccessRole::Term, true, format!("Term: {}", term.name()))
        });
        response
            .on_hover_cursor(CursorIcon::Help)
            .on_hover_text(term.meaning);
    }
}
