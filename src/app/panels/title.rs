//! The scene's title and what it teaches, over the canvas.

use egui::Ui;

use super::frame::FrameContext;
use crate::algorithms::geometry::{Rect, RectExt, vec2};
use crate::figure::{Align, Figure, Font, Role};
use crate::lab::About;

const MARGIN: f64 = 18.0;
const TITLE_FONT: Font = Font::bold(14.0);
const NOTES_FONT: Font = Font::sans(13.0);

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The notes follow the title if they fit there, and otherwise go under it.
pub fn show(ui: &mut Ui, about: &About, frame: &mut FrameContext) {
    let title = on_one_line(&about.title);
    let notes = on_one_line(&about.notes);
    if title.is_empty() && notes.is_empty() {
        return;
    }
    let width = f64::from(ui.available_width()) - 2.0 * MARGIN;
    let after_title = TITLE_FONT.width(&title) + 12.0;
    let is_stacked = !notes.is_empty() && after_title + NOTES_FONT.width(&notes) > width;
    let line_at = |x: f64, y: f64| Rect::from_xywh(x, y, width, 22.0);
    let notes_rect = if is_stacked {
        line_at(MARGIN, 25.0)
    } else {
        line_at(MARGIN + after_title, 6.0)
    };

    let height = if is_stacked { 48.0 } else { 30.0 };
    let mut figure = Figure::new(vec2(width + 2.0 * MARGIN, height));
    figure.text_in(
        line_at(MARGIN, 6.0),
        Align::Left,
        &title,
        TITLE_FONT,
        Role::Text,
    );
    figure.text_in(notes_rect, Align::Left, &notes, NOTES_FONT, Role::Muted);
    frame.show_figure(ui, &figure, &format!("{title}: {notes}"));
}
