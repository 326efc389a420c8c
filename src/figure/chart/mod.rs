//! A chart as plain data, which draws itself as a figure.
//!
//! The figure remembers its chart, so the window can zoom and read a chart wherever a page has
//! inset one.

mod draw;
mod reading;
mod scale;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

pub use scale::Scale;
pub use view::ChartView;

use super::{Figure, Role, Shape, Stroke};
use crate::algorithms::geometry::{Point, Vec2};

/// Series that share two axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub x: ChartAxis,
    /// Its title heads the chart.
    pub y: ChartAxis,
    /// From back to front.
    pub series: Vec<Series>,
    pub marks: Vec<Mark>,
}

/// What an axis measures, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartAxis {
    title: String,
    scale: Scale,
    /// Values that the axis takes in, whatever the data.
    included: Vec<f64>,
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
pub enum Mark {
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

impl Chart {
    /// Draws all of the chart.
    pub fn figure(self, size: Vec2) -> Figure {
        let view = ChartView::new(&self, size, None);
        Arc::new(self).figure_in(&view)
    }

    /// Draws the part that is in `view`.
    pub fn figure_in(self: Arc<Self>, view: &ChartView) -> Figure {
        let mut figure = draw::chart(&self, view);
        figure.chart = Some(self);
        figure
    }
}

impl Figure {
    /// Calls `visit` with each chart in this figure, its top left corner and its drawing.
    pub fn visit_charts(
        &mut self,
        origin: Point,
        visit: &mut impl FnMut(Arc<Chart>, Point, &mut Self),
    ) {
        if let Some(chart) = self.chart.clone() {
            visit(chart, origin, self);
            return;
        }
        for shape in &mut self.shapes {
            if let Shape::Inset { at, figure } = shape {
                figure.visit_charts(origin + at.to_vec2(), visit);
            }
        }
    }
}
