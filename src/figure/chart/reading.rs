//! The values of a chart under the pointer.

use super::{Chart, ChartView, Series, SeriesStyle};
use crate::algorithms::geometry::{Point, RectExt, point};
use crate::figure::{Figure, Role, stroke};
use crate::words::long;

impl Chart {
    /// Marks the series' values at the pointer's x, and returns them as lines of text.
    pub fn read(&self, figure: &mut Figure, view: &ChartView, pointer: Point) -> Option<String> {
        let x = self
            .nearest_dot(view, pointer.x)
            .unwrap_or_else(|| round_to_screen(view, pointer.x));
        let values: Vec<(&Series, f64)> = self
            .series
            .iter()
            .filter_map(|series| Some((series, series.value_at(x)?)))
            .collect();
        if values.is_empty() {
            return None;
        }

        let screen_x = view.screen(point(x, 1.0)).x;
        let ends = [view.area.y0, view.area.y1].map(|y| point(screen_x, y));
        figure.line(ends, stroke(Role::Muted, 1.0).dotted());
        let mut text = format!("{}: {}", self.x.title, long(x));
        for (series, y) in values {
            let center = view.screen(point(x, y));
            if view.area.covers(center) {
                let ring = stroke(series.stroke.ink, 2.0);
                figure.disc(center, 4.5, Role::Paper, Some(ring));
            }
            text += &format!("\n{}: {}", series.name, long(y));
        }
        Some(text)
    }

    /// The x of the nearest dot. Nothing was measured between the dots, so only they can be read.
    fn nearest_dot(&self, view: &ChartView, screen_x: f64) -> Option<f64> {
        let distance = |p: &Point| (view.screen(*p).x - screen_x).abs();
        self.series
            .iter()
            .filter(|series| series.style != SeriesStyle::Steps)
            .flat_map(|series| series.points.iter().copied())
            .filter(|&p| (view.area.x0..=view.area.x1).contains(&view.screen(p).x))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|p| p.x)
    }
}

/// The x at a place on the screen, with no more digits than a pointer can choose.
fn round_to_screen(view: &ChartView, screen_x: f64) -> f64 {
    let x = view.x_value(screen_x);
    let per_point = view.x_value(screen_x + 1.0) - x;
    let decimals = (-per_point.log10()).ceil().clamp(0.0, 300.0) as usize;
    format!("{x:.decimals$}").parse().unwrap_or(x)
}

impl Series {
    fn value_at(&self, x: f64) -> Option<f64> {
        let before = self.points[..self.points.partition_point(|p| p.x <= x)].last()?;
        let holds = match self.style {
            SeriesStyle::Dots | SeriesStyle::Line => before.x == x,
            SeriesStyle::Steps => x <= self.points.last()?.x,
        };
        holds.then_some(before.y)
    }
}
