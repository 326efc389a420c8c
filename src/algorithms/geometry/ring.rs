//! A ring is a polygon's vertices in order, with the last joined to the first.

use super::{Edge, Point};

/// Each edge of a ring as its two ends, the closing one last.
pub fn ring_edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    let closing = ring
        .last()
        .zip(ring.first())
        .map(|(&last, &first)| [last, first]);
    ring.array_windows().copied().chain(closing)
}

/// Twice the signed area, which is positive for a ring that runs anticlockwise.
pub fn twice_area(ring: &[Point]) -> f64 {
    ring_edges(ring)
        .map(|[a, b]| (a - ring[0]).turn_90().dot(b - ring[0]))
        .sum()
}

/// Whether a point that is not on the ring is inside it: an odd number of edges pass to its right.
pub fn encloses(ring: &[Point], p: Point) -> bool {
    let passes_right =
        |edge: &Edge| (edge.low.y..edge.high.y).contains(&p.y) && edge.side(p).is_gt();
    let crossings = ring_edges(ring)
        .map(|[a, b]| Edge::new(a, b))
        .filter(passes_right)
        .count();
    crossings % 2 == 1
}
