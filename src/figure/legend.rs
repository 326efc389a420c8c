//! What the colours and marks of a picture mean.

use super::{Align, Figure, Font, Ink, Layer, Layers, Role, stroke};
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};

const FONT: Font = Font::sans(12.5);
const ROW_HEIGHT: f64 = 19.0;
const SWATCH_WIDTH: f64 = 20.0;

/// The kind of mark that a legend's entry shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Line,
    Dashed,
    Dotted,
    Arrow,
    Dot,
    Fill,
}

/// One mark, and a few words that say what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub swatch: Swatch,
    pub ink: Ink,
    pub label: &'static str,
    /// The layer that the mark is in, if it can be left out.
    pub layer: Option<Layer>,
}

impl LegendEntry {
    pub fn new(swatch: Swatch, ink: impl Into<Ink>, label: &'static str) -> Self {
        Self {
            swatch,
            ink: ink.into(),
            label,
            layer: None,
        }
    }

    pub fn in_layer(self, layer: Layer) -> Self {
        Self {
            layer: Some(layer),
            ..self
        }
    }

    pub fn is_hidden_by(&self, hidden: Layers) -> bool {
        self.layer.is_some_and(|layer| hidden.has(layer))
    }

    /// Draws its mark, from `at` to the right.
    fn draw_swatch(self, figure: &mut Figure, at: Point) {
        let end = at + vec2(SWATCH_WIDTH, 0.0);
        let middle = at.midpoint(end);
        match self.swatch {
            Swatch::Line => figure.line([at, end], stroke(self.ink, 3.5)),
            Swatch::Dashed => figure.line([at, end], stroke(self.ink, 1.6).dashed()),
            Swatch::Dotted => figure.line([at, end], stroke(self.ink, 2.0).dotted()),
            Swatch::Arrow => figure.arrow(at, end, stroke(self.ink, 2.0)),
            Swatch::Dot => figure.disc(
                middle + vec2(4.0, 0.0),
                5.0,
                self.ink,
                Some(stroke(Role::Text, 1.0)),
            ),
            Swatch::Fill => figure.block(
                Rect::centered(middle, vec2(SWATCH_WIDTH, 11.0)),
                2.0,
                self.ink,
                None,
            ),
        }
    }
}

/// The entries side by side, in as many rows as they need. With none it is one empty row.
pub fn legend(entries: &[LegendEntry], width: f64) -> Figure {
    let mut figure = Figure::new(vec2(width, ROW_HEIGHT));
    let mut at = point(0.0, ROW_HEIGHT / 2.0);
    for entry in entries {
        let entry_width = SWATCH_WIDTH + 5.0 + FONT.width(entry.label);
        if at.x > 0.0 && at.x + entry_width > width {
            at = point(0.0, at.y + ROW_HEIGHT);
            figure.size.y += ROW_HEIGHT;
        }
        entry.draw_swatch(&mut figure, at);
        figure.text(
            at + vec2(SWATCH_WIDTH + 5.0, 0.0),
            Align::Left,
            entry.label,
            FONT,
            Role::Muted,
        );
        at.x += entry_width + 14.0;
    }
    figure
}
