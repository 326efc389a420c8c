//! A chart as plain data. `chart` draws it.

use super::scale::Scale;
use super::{Role, Stroke};
use crate::algorithms::geometry::Point;

/// Series that share two axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub x: ChartAxis,
    /// Its title heads the chart.
    pub y: ChartAxis,
    /// From back to front.
    pub series: Vec<Series>,
    pub marks: Vec<Callout>,
}

/// What an axis measures, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartAxis {
    pub(super) title: String,
    pub(super) scale: Scale,
    /// Values that the axis takes in, whatever the data.
    pub(super) included: Vec<f64>,
}

impl ChartAxis {
    pub fn new(title: impl Into<String>, scale: Scale) -> Self {
        Self {
            title: title.into(),
            scale,
            included: Vec::new(),
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn including(mut self, value: f64) -> Self {
        self.included.push(value);
        self
    }
}

/// How a series joins its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesStyle {
    /// A dot at each point, and straight lines between them.
    Dots,
    /// Straight lines between the points of a curve.
    Line,
    /// Each value holds until the next point.
    Steps,
}

/// Named values, in order of x. Those that an axis has no place for are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub style: SeriesStyle,
    pub stroke: Stroke,
    pub points: Vec<Point>,
}

/// Something to point out. Its label may be empty.
#[derive(Clone, Debug, PartialEq)]
pub enum Callout {
    /// An upright line, such as the present moment.
    Line {
        x: f64,
        label: String,
        stroke: Stroke,
    },
    /// A large dot.
    Dot {
        at: Point,
        label: String,
        role: Role,
    },
}
