//! The textbook's way to find an edge's x, done in f64 with its faults, beside ours.

use crate::algorithms::geometry::Edge;
use crate::algorithms::polygons::EdgeId;
use crate::figure::Tone;
use crate::words::{distinct, long, short, term};

/// The slope k, the intercept n, and `x = (y - n) / k`.
fn solve(edge: Edge, y: f64) -> [f64; 3] {
    let k = (edge.high.y - edge.low.y) / (edge.high.x - edge.low.x);
    let n = edge.low.y - k * edge.low.x;
    [k, n, (y - n) / k]
}

/// The formula with its numbers. `neighbour` is another edge that ends at the same point.
pub fn working(
    edge: (EdgeId, Edge),
    neighbour: Option<(EdgeId, Edge)>,
    y: f64,
    ours: f64,
) -> (String, Tone) {
    let (id, edge) = edge;
    let [k, n, x] = solve(edge, y);
    let formula = format!(
        "Textbook x = (y − n) / k = ({} − {}) / {}",
        short(y),
        term(n),
        term(k)
    );
    if !x.is_finite() {
        let cause = if edge.low.x == edge.high.x {
            "is vertical, so k divides by zero"
        } else {
            "has a slope past f64"
        };
        return (
            format!(
                "{formula} = {}. It fails: {id} {cause}. Ours is {}.",
                long(x),
                short(ours)
            ),
            Tone::Problem,
        );
    }
    let other = neighbour
        .map(|(id, edge)| (id, solve(edge, y)[2]))
        .filter(|&(_, other)| other != x && other.is_finite());
    let [theirs, mine] = distinct(x, ours);
    match other {
        Some((other, disagrees)) => {
            let [x, disagrees] = [x, disagrees].map(long);
            (
                format!(
                    "{formula} = {x} on {id}, but {disagrees} on {other}, for one vertex. Ours is {mine}."
                ),
                Tone::Problem,
            )
        }
        None if x == ours => (
            format!("{formula} = {theirs}. Ours is {mine} too."),
            Tone::Plain,
        ),
        None => (
            format!(
                "{formula} = {theirs}, off by {}. Ours is {mine}.",
                short((x - ours).abs())
            ),
            Tone::Problem,
        ),
    }
}
