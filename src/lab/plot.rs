//! A log's numbers against the frame.

use crate::algorithms::geometry::{Vec2, point};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Figure, Role, stroke};

/// So many frames around the one on show are plotted.
const FRAMES_ON_VIEW: usize = 600;

/// One or two curves that share an axis.
pub struct Plot {
    pub title: String,
    pub curves: Vec<Curve>,
}

pub struct Curve {
    pub name: String,
    /// One for each frame, or NaN.
    pub values: Vec<f32>,
}

impl Plot {
    /// `number_of` gives the number in the log of the frame with an index.
    pub fn figure(&self, frame: usize, number_of: impl Fn(usize) -> usize, size: Vec2) -> Figure {
        let count = self.curves.first().map_or(0, |curve| curve.values.len());
        // It moves on by half of its width at a time, so that it holds still while one steps.
        let half = FRAMES_ON_VIEW / 2;
        let first = (frame.saturating_sub(half / 2) / half * half)
            .min(count.saturating_sub(FRAMES_ON_VIEW));
        let on_view = first..count.min(first + FRAMES_ON_VIEW);
        let strokes = [
            stroke(Role::Muted.faded(0.6), 4.0),
            stroke(Role::Active, 1.6),
        ];
        let series = self
            .curves
            .iter()
            .rev()
            .zip(strokes.into_iter().rev())
            .rev();
        let series = series.map(|(curve, stroke)| Series {
            name: curve.name.clone(),
            style: SeriesStyle::Steps,
            stroke,
            points: on_view
                .clone()
                .filter(|&index| curve.values[index].is_finite())
                .map(|index| point(number_of(index) as f64, curve.values[index].into()))
                .collect(),
        });
        let now = number_of(frame) as f64;
        let chart = Chart {
            x: ChartAxis::new("frame", Scale::Linear).including(now),
            y: ChartAxis::new(&self.title, Scale::Linear),
            series: series.collect(),
            marks: vec![Callout::Line {
                x: now,
                label: String::new(),
                stroke: stroke(Role::Text, 1.2),
            }],
        };
        chart.figure(size)
    }
}
