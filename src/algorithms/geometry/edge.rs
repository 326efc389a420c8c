//! A segment as a sweep line sees it. Every comparison along the line lives here.

use std::cmp::Ordering;

use super::{Point, Rational, orient, rational};
use crate::algorithms::geometry::PointExt;

/// A segment whose end `low` comes before `high` in sweep order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub low: Point,
    pub high: Point,
}

impl Edge {
    #[inline]
    pub fn new(a: Point, b: Point) -> Self {
        if b.is_before(a) {
            Self { low: b, high: a }
        } else {
            Self { low: a, high: b }
        }
    }

    pub fn is_horizontal(self) -> bool {
        self.low.y == self.high.y
    }

    /// `Less` if this edge is left of `other`, for two that the sweep line meets at once and that do not cross.
    ///
    /// The edge that starts later has its start beside the other, so one sign decides and no x is computed.
    pub fn left_to_right(self, other: Self) -> Ordering {
        if self.low.sweep_order(other.low).is_le() {
            self.order_with_later(other)
        } else {
            other.order_with_later(self).reverse()
        }
    }

    /// The same, given that `later` does not start before this edge.
    #[inline]
    pub fn order_with_later(self, later: Self) -> Ordering {
        self.side(later.low).then_with(|| self.side(later.high))
    }

    /// The x at height `y`, if it is a coordinate of an end and so needs no arithmetic.
    #[inline]
    pub fn plain_x_at(self, y: f64) -> Option<f64> {
        if y == self.low.y || self.low.x == self.high.x {
            Some(self.low.x)
        } else {
            (y == self.high.y).then_some(self.high.x)
        }
    }

    /// How far x has moved from the low end at height `y`. Five roundings.
    pub fn run_to(self, y: f64) -> f64 {
        (self.high.x - self.low.x) * ((y - self.low.y) / (self.high.y - self.low.y))
    }

    /// The x at height `y`: exact at both ends, good enough to draw in between.
    pub fn x_at(self, y: f64) -> f64 {
        self.plain_x_at(y)
            .unwrap_or_else(|| self.low.x + self.run_to(y))
    }

    pub fn exact_x_at(self, y: f64) -> Rational {
        if let Some(x) = self.plain_x_at(y) {
            return rational(x);
        }
        let [x0, y0, x1, y1, y] =
            [self.low.x, self.low.y, self.high.x, self.high.y, y].map(rational);
        (x1 - &x0) * (y - &y0) / (y1 - y0) + x0
    }

    pub fn contains(self, p: Point) -> bool {
        self.low.sweep_order(p).is_le() && p.sweep_order(self.high).is_le() && self.side(p).is_eq()
    }

    /// Whether the two pass through each other at a point that is an end of neither.
    pub fn crosses(self, other: Self) -> bool {
        let splits = |a: Self, b: Self| a.side(b.low) as i8 * a.side(b.high) as i8 == -1;
        splits(self, other) && splits(other, self)
    }

    /// An end of one edge that lies on the other.
    pub fn touch(self, other: Self) -> Option<Point> {
        let end_on = |a: Self, b: Self| [a.low, a.high].into_iter().find(|&p| b.contains(p));
        end_on(self, other).or_else(|| end_on(other, self))
    }

    /// `Greater` if `p` is left of the edge's line.
    #[inline]
    pub fn side(self, p: Point) -> Ordering {
        orient(self.low, self.high, p)
    }
}

/// Each edge of a ring as its two ends, the closing one last.
pub fn sides(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.array_windows()
        .copied()
        .chain(ring.last().zip(ring.first()).map(|(&a, &b)| [a, b]))
}

/// Positive for a ring that runs anticlockwise.
pub fn twice_area(ring: &[Point]) -> f64 {
    sides(ring)
        .map(|[a, b]| (a - ring[0]).turn_90().dot(b - ring[0]))
        .sum()
}

/// Whether a point that is not on the ring is inside it: an odd number of edges pass to its right.
pub fn encloses(ring: &[Point], p: Point) -> bool {
    let edges = sides(ring).map(|[a, b]| Edge::new(a, b));
    edges
        .filter(|edge| (edge.low.y..edge.high.y).contains(&p.y) && edge.side(p).is_gt())
        .count()
        % 2
        == 1
}
