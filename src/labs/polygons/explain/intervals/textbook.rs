//! The textbook's way to find an edge's x, done in f64 with its faults, beside ours.

use super::moment::RoundedHit;
use crate::algorithms::geometry::Edge;
use crate::algorithms::polygons::{EdgeId, Pair};
use crate::figure::Tone;
use crate::words::{distinct, long, short, term};

/// The line `y = k x + n`.
struct SlopeIntercept {
    k: f64,
    n: f64,
}

impl SlopeIntercept {
    fn through(edge: Edge) -> Self {
        let k = (edge.high.y - edge.low.y) / (edge.high.x - edge.low.x);
        Self {
            k,
            n: edge.low.y - k * edge.low.x,
        }
    }

    fn x_at(&self, y: f64) -> f64 {
        (y - self.n) / self.k
    }
}

/// The formula with a hit's numbers. `joining` is another edge that ends at the point hit.
pub fn formula(pair: &Pair, hit: RoundedHit, joining: Option<EdgeId>) -> (String, Tone) {
    let id = hit.edge;
    let edge = pair.edge(id);
    let y = hit.point.y;
    let line = SlopeIntercept::through(edge);
    let x = line.x_at(y);
    let formula = format!(
        "Textbook x = (y − n) / k = ({} − {}) / {}",
        short(y),
        term(line.n),
        term(line.k)
    );

    if !x.is_finite() {
        let cause = if edge.low.x == edge.high.x {
            "is vertical, so k divides by zero"
        } else {
            "has a slope past f64"
        };
        let text = format!(
            "{formula} = {}. It fails: {id} {cause}. Ours is {}.",
            long(x),
            short(hit.point.x)
        );
        return (text, Tone::Problem);
    }

    let [theirs, ours] = distinct(x, hit.point.x);
    if let Some(other) = joining {
        let other_x = SlopeIntercept::through(pair.edge(other)).x_at(y);
        if other_x != x && other_x.is_finite() {
            let text = format!(
                "{formula} = {} on {id}, but {} on {other}, for one vertex. Ours is {ours}.",
                long(x),
                long(other_x)
            );
            return (text, Tone::Problem);
        }
    }

    if x == hit.point.x {
        (
            format!("{formula} = {theirs}. Ours is {ours} too."),
            Tone::Plain,
        )
    } else {
        let error = short((x - hit.point.x).abs());
        let text = format!("{formula} = {theirs}, off by {error}. Ours is {ours}.");
        (text, Tone::Problem)
    }
}
