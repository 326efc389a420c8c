//! The convex hull of some points, and whether they go round it.

use std::cmp::Ordering;

use crate::algorithms::geometry::{Point, PointExt, ROUNDING, Rect, RectExt, orient};

/// Why an outline is not that of a convex shape. Each holds an index into its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotConvex {
    /// This vertex is the furthest from the edge of the hull that the outline should follow there.
    Dent(usize),
    /// This vertex is reached out of its turn round the hull, so the outline crosses itself.
    Crossing(usize),
}

fn rounding(points: &[Point]) -> f64 {
    ROUNDING * Rect::enclosing(points.iter().copied()).map_or(0.0, RectExt::magnitude)
}

fn distance_to_segment(p: Point, from: Point, to: Point) -> f64 {
    p.distance_to(p.nearest_on(from, to))
}

/// The indices of the hull's corners, from +x toward +y, starting with the least index. A point that
/// is on an edge but for rounding is no corner.
pub fn hull(points: &[Point]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by(|&i, &j| points[i].sweep_order(points[j]));
    order.dedup_by_key(|index| points[*index]);
    if order.len() > 2 {
        let rising = chain(points, order.iter().copied());
        let falling = chain(points, order.iter().rev().copied());
        order = without_flat_corners(points, &[rising, falling].concat());
    }
    let first = (0..order.len()).min_by_key(|&place| order[place]);
    order.rotate_left(first.unwrap_or(0));
    order
}

/// One side of the hull, without its last corner.
fn chain(points: &[Point], order: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut chain: Vec<usize> = Vec::new();
    for next in order {
        while let [.., i, j] = chain[..]
            && orient(points[i], points[j], points[next]) != Ordering::Greater
        {
            chain.pop();
        }
        chain.push(next);
    }
    chain.pop();
    chain
}

fn without_flat_corners(points: &[Point], ring: &[usize]) -> Vec<usize> {
    let flatness = rounding(points) / 256.0;
    let mut kept: Vec<usize> = Vec::new();
    for (place, &index) in ring.iter().enumerate() {
        let before = *kept.last().unwrap_or(&ring[ring.len() - 1]);
        let after = *ring.get(place + 1).or(kept.first()).unwrap_or(&index);
        let is_flat = before != after
            && distance_to_segment(points[index], points[before], points[after]) <= flatness;
        if !is_flat || (kept.is_empty() && place + 1 == ring.len()) {
            kept.push(index);
        }
    }
    kept
}

/// Checks that the points go round their hull, either way. It is true if they go against its order.
pub fn follows_hull(points: &[Point], hull: &[usize]) -> Result<bool, NotConvex> {
    if hull.len() < 3 {
        return Ok(false);
    }
    let is_reversed = hull[1] > hull[hull.len() - 1];
    let mut corners = hull.to_vec();
    if is_reversed {
        corners[1..].reverse();
    }
    if let Some(&[_, early]) = corners.array_windows().find(|[i, j]| i > j) {
        return Err(NotConvex::Crossing(early));
    }

    corners.push(corners[0] + points.len());
    let at = |index: usize| points[index % points.len()];
    let dents = corners.array_windows().flat_map(|&[from, to]| {
        (from + 1..to).map(move |index| (distance_to_segment(at(index), at(from), at(to)), index))
    });
    match dents.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((depth, index)) if depth > rounding(points) => {
            Err(NotConvex::Dent(index % points.len()))
        }
        _ => Ok(is_reversed),
    }
}
