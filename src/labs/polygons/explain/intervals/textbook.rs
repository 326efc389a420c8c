//! The textbook's way to find an edge's x, done in f64 with its faults, beside ours.

use super::moment::RoundedHit;
use crate::algorithms::geometry::Edge;
use crate::algorithms::polygons::{EdgeId, Pair};
use crate::figure::Tone;
use crate::words::{distinct, long, short, worked};

/// An error past this share of the x or the gap is a fault, and not just a last digit.
const NOTICEABLE: f64 = 1e-6;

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
///
/// An error in the last digits is told only if the scene is about the formula, as `is_topic` says.
pub fn formula(
    pair: &Pair,
    hit: RoundedHit,
    joining: Option<EdgeId>,
    is_topic: bool,
) -> (String, Tone) {
    let id = hit.edge;
    let edge = pair.edge(id);
    let y = hit.point.y;
    let line = SlopeIntercept::through(edge);
    let x = line.x_at(y);
    let sum = worked([y, line.n, line.k], |[y, n, k]| (y - n) / k);
    let formula = format!(
        "A textbook writes {id} as y = kx + n, with k its slope and n its y at x = 0. Then x = (y − n) / k = ({} − {}) / {} {}.",
        sum.number(0),
        sum.term(1),
        sum.term(2),
        sum.result()
    );
    if !x.is_finite() {
        let cause = if edge.low.x == edge.high.x {
            "is vertical, so k divides by zero"
        } else {
            "has a slope past f64"
        };
        let ours = short(hit.point.x);
        return (
            format!("{formula} It fails: {id} {cause}. Ours is {ours}."),
            Tone::Problem,
        );
    }

    let [theirs, ours] = distinct(x, hit.point.x);
    if is_topic && let Some(other) = joining {
        let other_x = SlopeIntercept::through(pair.edge(other)).x_at(y);
        if other_x != x && other_x.is_finite() {
            let text = format!(
                "{formula} In f64 it is {} on {id}, but {} on {other}, for one vertex. Ours is {ours}.",
                long(x),
                long(other_x)
            );
            return (text, Tone::Problem);
        }
    }
    if (x - hit.point.x).abs() > NOTICEABLE * hit.point.x.abs().max(hit.gap.abs()) {
        (
            format!("{formula} Rounding spoils it: ours is {ours}, not {theirs}."),
            Tone::Problem,
        )
    } else if is_topic && x != hit.point.x {
        (
            format!("{formula} In f64 it is {theirs}, and ours is {ours}."),
            Tone::Plain,
        )
    } else {
        (formula, Tone::Plain)
    }
}
