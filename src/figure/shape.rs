//! The few kinds of shape that a renderer must be able to draw.

use std::sync::Arc;

use super::{Figure, Font, Ink};
use crate::algorithms::geometry::{Point, Rect};

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Points joined by straight segments.
    Line { points: Vec<Point>, stroke: Stroke },
    /// A simple polygon, which may be concave and may reach far outside the figure.
    Fill { ring: Vec<Point>, ink: Ink },
    /// A filled and outlined ring of many points, which stays the same from step to step. The
    /// window paints it once and keeps the result.
    Region {
        ring: Arc<[Point]>,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
    },
    /// Many small rectangles in one colour.
    Blocks { rects: Vec<Rect>, ink: Ink },
    /// A rectangle with round corners, which at full radius is a disc.
    Block {
        rect: Rect,
        radius: f64,
        fill: Ink,
        stroke: Option<Stroke>,
    },
    /// One line of text. `at.y` is half way up a capital letter.
    Text {
        at: Point,
        align: Align,
        text: String,
        font: Font,
        ink: Ink,
    },
    /// Another figure, with its top left corner at `at` and cut to its size.
    Inset { at: Point, figure: Figure },
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    pub width: f64,
    /// The lengths of a dash and of a gap, as SVG and PDF list them.
    pub dash: Option<[f64; 2]>,
}

/// A solid stroke.
pub fn stroke(ink: impl Into<Ink>, width: f64) -> Stroke {
    Stroke {
        ink: ink.into(),
        width,
        dash: None,
    }
}

impl Stroke {
    pub fn dashed(self) -> Self {
        Self {
            dash: Some([7.0, 5.0]),
            ..self
        }
    }

    pub fn dotted(self) -> Self {
        Self {
            dash: Some([2.5, 3.5]),
            ..self
        }
    }
}

/// Which part of a line of text is at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// How much of the text lies left of its anchor.
    pub fn fraction(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}
