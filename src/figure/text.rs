//! Adds text to a figure: one line, or paragraphs that are wrapped to fit.

use std::collections::BTreeSet;

use super::{Align, Figure, Font, Ink, Role, Shape};
use crate::algorithms::geometry::{Point, Rect, RectExt, point};

/// From one line of a paragraph to the next, as a multiple of the type size.
const LINE_SPACING: f64 = 1.38;
/// The most that paragraphs shrink to fit, in points.
const MAX_SHRINK: f64 = 5.0;

/// A stretch of text in one font and colour, which starts on a line of its own.
#[derive(Clone, Copy, Debug)]
pub struct Paragraph<'a> {
    text: &'a str,
    font: Font,
    role: Role,
}

impl<'a> Paragraph<'a> {
    pub fn new(text: &'a str, font: Font, role: Role) -> Self {
        Self { text, font, role }
    }
}

/// One line of a paragraph.
struct WrappedLine {
    text: String,
    font: Font,
    role: Role,
}

/// Breaks paragraphs into lines, with every font `shrink` points smaller.
fn wrap(paragraphs: &[Paragraph<'_>], shrink: f64, width: f64) -> Vec<WrappedLine> {
    let mut lines = Vec::new();
    for &Paragraph {
        text,
        mut font,
        role,
    } in paragraphs
    {
        font.size -= shrink;
        for text in font.wrap(text, width) {
            lines.push(WrappedLine { text, font, role });
        }
    }
    lines
}

/// The height that `fit_paragraphs` needs, if nothing is to shrink.
pub fn paragraphs_height(paragraphs: &[Paragraph<'_>], type_size: f64, width: f64) -> f64 {
    LINE_SPACING * type_size * wrap(paragraphs, 0.0, width).len() as f64
}

/// The room that a line of text takes.
pub(super) fn text_rect(at: Point, align: Align, text: &str, font: Font) -> Rect {
    let width = font.width(text);
    Rect::from_xywh(
        at.x - width * align.fraction(),
        at.y - 0.5 * font.size,
        width,
        1.15 * font.size,
    )
}

impl Figure {
    /// One line of text. `at.y` is half way up a capital letter.
    pub fn text(
        &mut self,
        at: Point,
        align: Align,
        text: impl Into<String>,
        font: Font,
        ink: impl Into<Ink>,
    ) {
        self.shapes.push(Shape::Text {
            at,
            align,
            text: text.into(),
            font,
            ink: ink.into(),
        });
    }

    /// One line of text that shrinks a little, and then is cut, to stay inside `rect`.
    pub fn text_in(
        &mut self,
        rect: Rect,
        align: Align,
        text: &str,
        font: Font,
        ink: impl Into<Ink>,
    ) {
        let font = font.shrunk_to_fit(text, rect.width());
        let at = point(rect.x0 + rect.width() * align.fraction(), rect.center().y);
        self.text(at, align, font.cut(text, rect.width()), font, ink);
    }

    /// Each line of its text, with the room that it takes.
    pub fn words(&self) -> Vec<(&str, Rect)> {
        let mut words = Vec::new();
        for shape in &self.shapes {
            if let Shape::Text {
                at,
                align,
                text,
                font,
                ..
            } = shape
            {
                words.push((text.as_str(), text_rect(*at, *align, text, *font)));
            } else if let Shape::Inset { at, figure } = shape {
                words.extend(
                    figure
                        .words()
                        .into_iter()
                        .map(|(text, rect)| (text, rect + at.to_vec2())),
                );
            }
        }
        words
    }

    /// The letters of its text that no bundled font has.
    pub fn missing_letters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        for shape in &self.shapes {
            if let Shape::Text { text, font, .. } = shape {
                let is_missing = |&letter: &char| {
                    !letter.is_whitespace() && font.face.covering(letter).is_none()
                };
                missing.extend(text.chars().filter(is_missing));
            } else if let Shape::Inset { figure, .. } = shape {
                missing.extend(figure.missing_letters());
            }
        }
        missing
    }

    /// A few quiet lines in the middle of an empty panel.
    pub fn placeholder(&mut self, text: &str) {
        const LINE_HEIGHT: f64 = 20.0;
        let font = Font::sans(13.5);
        let lines = font.wrap(text, self.size.x - 48.0);
        let top = self.size.y / 2.0 - LINE_HEIGHT / 2.0 * (lines.len() as f64 - 1.0);
        for (index, line) in lines.into_iter().enumerate() {
            let at = point(self.size.x / 2.0, top + LINE_HEIGHT * index as f64);
            self.text(at, Align::Center, line, font, Role::Muted);
        }
    }

    /// Paragraphs whose type shrinks, half a point at a time, until they fit in `rect`.
    ///
    /// `type_size` is that of the body text before it shrinks, and sets the spacing of all lines.
    pub fn fit_paragraphs(&mut self, rect: Rect, type_size: f64, paragraphs: &[Paragraph<'_>]) {
        let mut shrink = 0.0;
        loop {
            let lines = wrap(paragraphs, shrink, rect.width());
            let line_height = LINE_SPACING * (type_size - shrink);
            if line_height * lines.len() as f64 <= rect.height() || shrink >= MAX_SHRINK {
                self.wrapped_lines(rect, line_height, lines);
                return;
            }
            shrink += 0.5;
        }
    }

    fn wrapped_lines(&mut self, rect: Rect, line_height: f64, lines: Vec<WrappedLine>) {
        // Short text starts a little way down, and always at the same height.
        let spare = rect.height() - line_height * lines.len() as f64;
        let top = rect.y0 + (spare / 2.0).clamp(0.0, 8.0);
        for (index, line) in lines.into_iter().enumerate() {
            let at = point(rect.x0, top + line_height * (index as f64 + 0.5));
            self.text(at, Align::Left, line.text, line.font, line.role);
        }
    }
}
