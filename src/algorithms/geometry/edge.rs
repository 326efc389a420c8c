//! A segment as a sweep line sees it. Every comparison along the line lives here.

use std::cmp::Ordering;

use super::{Point, PointExt, Rational, orient, rational};

/// A segment whose end `low` comes before `high` in sweep order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub low: Point,
    pub high: Point,
}

impl Edge {
    /// The segment between two points, given in either order.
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

    /// `Less` if this edge is left of `other`, for two that the sweep line meets at once and that
    /// do not cross.
    ///
    /// The edge that starts later has its start beside the other, so one sign decides and no x is
    /// computed.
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
        } else if y == self.high.y {
            Some(self.high.x)
        } else {
            None
        }
    }

    /// How far x has moved from the low end at height `y`. The result has been rounded five times.
    pub fn run_to(self, y: f64) -> f64 {
        (self.high.x - self.low.x) * ((y - self.low.y) / (self.high.y - self.low.y))
    }

    /// The x at height `y`: exact at both ends, good enough to draw in between.
    pub fn x_at(self, y: f64) -> f64 {
        self.plain_x_at(y)
            .unwrap_or_else(|| self.low.x + self.run_to(y))
    }

    /// The x at height `y`, with no rounding. The edge must not be horizontal unless it is at that
    /// height.
    pub fn exact_x_at(self, y: f64) -> Rational {
        if let Some(x) = self.plain_x_at(y) {
            return rational(x);
        }
        let low_x = rational(self.low.x);
        let low_y = rational(self.low.y);
        let width = rational(self.high.x) - &low_x;
        let height = rational(self.high.y) - &low_y;
        width * (rational(y) - low_y) / height + low_x
    }

    /// Whether `p` is on the edge, its ends included.
    pub fn contains(self, p: Point) -> bool {
        self.low.sweep_order(p).is_le() && p.sweep_order(self.high).is_le() && self.side(p).is_eq()
    }

    /// Whether the two pass through each other at a point that is an end of neither.
    pub fn crosses(self, other: Self) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }

    /// Whether the ends of `other` lie strictly on opposite sides of this edge's line.
    fn separates_ends_of(self, other: Self) -> bool {
        let low_side = self.side(other.low);
        low_side.is_ne() && self.side(other.high) == low_side.reverse()
    }

    /// An end of one edge that lies on the other.
    pub fn touch(self, other: Self) -> Option<Point> {
        self.end_on(other).or_else(|| other.end_on(self))
    }

    /// An end of this edge that lies on `other`.
    fn end_on(self, other: Self) -> Option<Point> {
        [self.low, self.high]
            .into_iter()
            .find(|&end| other.contains(end))
    }

    /// `Greater` if `p` is left of the edge's line.
    #[inline]
    pub fn side(self, p: Point) -> Ordering {
        orient(self.low, self.high, p)
    }
}
