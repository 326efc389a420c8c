//! What pages say about a whole run. It takes a pass over all of it, so it is found once.

use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{Gap, IntervalRun, VertexId};
use crate::labs::polygons::claimed_intervals::WrongInterval;

/// A long curve keeps only its least and greatest gap in each of so many bands of height.
const BANDS: usize = 240;

/// Facts about a whole run.
#[derive(Default)]
pub struct Overview {
    /// The gap between the silhouettes as (gap, y), with the detail that a plot can show.
    pub curve: Vec<Point>,
    /// A vertex whose gap looks like the smallest, and loses by rounding alone.
    pub close_loser: Option<VertexId>,
    /// Whether the scene asks for the slope formula at every hit.
    pub is_about_slopes: bool,
    /// The first that another program has got wrong.
    pub wrong_interval: Option<WrongInterval>,
}

impl Overview {
    pub fn new(run: &IntervalRun) -> Self {
        Self {
            curve: thinned(run.gap_curve()),
            close_loser: close_loser(run),
            is_about_slopes: false,
            wrong_interval: None,
        }
    }
}

/// Whether two gaps are so close that rounding the coordinates could have ordered them.
pub fn is_close_call(a: Gap, b: Gap) -> bool {
    let magnitude = |gap: Gap| {
        gap.vertex
            .x
            .abs()
            .max(gap.edge.low.x.abs())
            .max(gap.edge.high.x.abs())
    };
    (a.estimate() - b.estimate()).abs() <= 4.0 * f64::EPSILON * magnitude(a).max(magnitude(b))
}

fn close_loser(run: &IntervalRun) -> Option<VertexId> {
    let winners = run.winners();
    let smallest = run.casts[*winners.first()?].gap(&run.pair)?;
    for (turn, cast) in run.casts.iter().enumerate() {
        let is_close = cast
            .gap(&run.pair)
            .is_some_and(|gap| is_close_call(gap, smallest));
        if is_close && winners.binary_search(&turn).is_err() {
            return Some(cast.vertex);
        }
    }
    None
}

pub fn thinned(curve: Vec<Point>) -> Vec<Point> {
    if curve.len() <= 4 * BANDS {
        return curve;
    }
    let bottom = curve[0].y;
    let height = curve[curve.len() - 1].y - bottom;
    let band_of = |p: &Point| ((p.y - bottom) / height * BANDS as f64) as usize;

    let mut kept = Vec::new();
    for band in curve.chunk_by(|a, b| band_of(a) == band_of(b)) {
        let by_gap = |&a: &usize, &b: &usize| band[a].x.total_cmp(&band[b].x);
        let least = (0..band.len()).min_by(by_gap).unwrap_or(0);
        let greatest = (0..band.len()).max_by(by_gap).unwrap_or(0);
        kept.push(band[least.min(greatest)]);
        kept.push(band[least.max(greatest)]);
    }
    kept
}
