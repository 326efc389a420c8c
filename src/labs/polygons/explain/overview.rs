//! What pages say about a whole run. It takes a pass over all of it, so it is found once.

use super::narrate::close_call;
use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{Cast, Run, VertexId};

/// The gap's curve keeps its least and greatest values in so many bands of height.
const BANDS: f64 = 240.0;

#[derive(Default)]
pub struct Overview {
    /// The gap between the silhouettes as (gap, y), with the detail that a plot can show.
    pub curve: Vec<Point>,
    /// A vertex whose gap looks like the smallest, and loses by rounding alone.
    pub nearly: Option<VertexId>,
}

impl Overview {
    pub fn new(run: &Run) -> Self {
        let (leaders, gap) = (run.leaders(usize::MAX), |cast: &Cast| {
            Some(cast.hit?.gap(&run.pair, cast.vertex))
        });
        let nearly = leaders
            .first()
            .and_then(|&best| gap(&run.casts[best]))
            .and_then(|best| {
                let loses = |&(rank, cast): &(usize, &Cast)| {
                    gap(cast).is_some_and(|gap| close_call(gap, best))
                        && leaders.binary_search(&rank).is_err()
                };
                run.casts
                    .iter()
                    .enumerate()
                    .find(loses)
                    .map(|(_, cast)| cast.vertex)
            });
        Self {
            curve: thinned(run.gap_curve()),
            nearly,
        }
    }
}

fn thinned(curve: Vec<Point>) -> Vec<Point> {
    let ([first, .., last], true) = (&curve[..], curve.len() > 4 * BANDS as usize) else {
        return curve;
    };
    let band = |p: &Point| ((p.y - first.y) / (last.y - first.y) * BANDS) as usize;
    let mut kept = Vec::new();
    for points in curve.chunk_by(|a, b| band(a) == band(b)) {
        let by_gap = |&a: &usize, &b: &usize| points[a].x.total_cmp(&points[b].x);
        let mut ends = [
            (0..points.len()).min_by(by_gap),
            (0..points.len()).max_by(by_gap),
        ];
        ends.sort_unstable();
        kept.extend(ends.into_iter().flatten().map(|index| points[index]));
    }
    kept
}
