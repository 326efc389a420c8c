//! Former names and signatures, kept until their callers have moved.

use super::canvas::{CanvasBuilder, Priority};
use super::{Figure, Font, Ink, Label, LabelSpace, Paragraph, Role, Stroke, Subject};
use crate::algorithms::geometry::{Point, Rect, Vec2};

impl Figure {
    pub fn level(&mut self, y: f64, stroke: Stroke) {
        self.horizontal_line(y, stroke);
    }

    pub fn keyed(&mut self, (subject, piece): (Subject, u8), draw: impl FnOnce(&mut Self)) {
        self.with_key(subject, piece, draw);
    }

    pub fn paragraphs<'a, const N: usize>(
        &mut self,
        rect: Rect,
        size: f64,
        parts: impl Fn(f64) -> [(&'a str, Font, Role); N],
    ) {
        let paragraphs = parts(size).map(|(text, font, role)| Paragraph::new(text, font, role));
        self.fit_paragraphs(rect, size, &paragraphs);
    }
}

impl Font {
    pub fn drop(self) -> f64 {
        self.baseline_offset()
    }
}

impl LabelSpace {
    pub fn offer(
        &mut self,
        figure: &mut Figure,
        anchor: Point,
        toward: Vec2,
        (text, font, ink): (&str, Font, Ink),
    ) {
        Label {
            anchor,
            toward,
            text: text.into(),
            font,
            ink,
        }
        .draw_if_room(figure, self);
    }
}

impl CanvasBuilder {
    pub fn ghost(&mut self, rect: Rect, stroke: Stroke) {
        self.outlined_box(rect, stroke);
    }

    pub fn solid(&mut self, rect: Rect, fill: Ink, stroke: Stroke) {
        self.filled_box(rect, fill, stroke);
    }

    pub fn wish(&mut self, anchor: Point, toward: Vec2, text: String, role: Role, needed: bool) {
        let priority = if needed {
            Priority::Required
        } else {
            Priority::Optional
        };
        self.label(anchor, toward, text, role, priority);
    }

    pub fn has_wished(&self, text: &str) -> bool {
        self.has_label(text)
    }
}
