//! The distance along x from a vertex to an edge, compared exactly.
//!
//! Most pairs of gaps are told apart in f64, with a bound on the error. Close calls go to rationals.

use std::cmp::Ordering;

use super::Side;
use crate::algorithms::geometry::{Edge, Point, Rational, compare, rational};

/// How far P must move for `vertex` to meet `edge`. The vertex belongs to `side`, and the edge to the other.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub vertex: Point,
    pub edge: Edge,
    side: Side,
    estimate: f64,
    error: f64,
}

impl Gap {
    #[inline]
    pub fn new(side: Side, vertex: Point, edge: Edge) -> Self {
        // Differences come first, so that the error does not grow with the distance from the origin.
        let (start, run) = match edge.plain_x_at(vertex.y) {
            Some(x) => (x - vertex.x, 0.0),
            None => (edge.low.x - vertex.x, edge.run_to(vertex.y)),
        };
        // Six roundings of half an epsilon each, with room to spare, and a floor for underflow.
        let error = 4.0 * f64::EPSILON * (start.abs() + run.abs()) + 1e-300;
        let estimate = if side == Side::P {
            start + run
        } else {
            -(start + run)
        };
        Self {
            vertex,
            edge,
            side,
            estimate,
            error,
        }
    }

    /// The gap as plain f64 arithmetic gives it.
    pub fn estimate(&self) -> f64 {
        self.estimate
    }

    pub fn at_least(&self) -> f64 {
        self.estimate - 2.0 * self.error
    }

    pub fn at_most(&self) -> f64 {
        self.estimate + 2.0 * self.error
    }

    pub fn exact(&self) -> Rational {
        let ahead = self.edge.exact_x_at(self.vertex.y) - rational(self.vertex.x);
        if self.side == Side::P { ahead } else { -ahead }
    }

    pub fn is_positive(&self) -> bool {
        if self.estimate.abs() > self.error {
            self.estimate > 0.0
        } else {
            self.exact() > Rational::ZERO
        }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        if (self.estimate - other.estimate).abs() > self.error + other.error {
            compare(self.estimate, other.estimate)
        } else if let Some((mine, theirs)) = self.remainder().zip(other.remainder()) {
            compare(self.estimate, other.estimate).then(compare(mine, theirs))
        } else {
            self.exact().cmp(&other.exact())
        }
    }

    /// What the estimate lacks, if the gap is only a difference of two coordinates: Knuth's two-sum.
    fn remainder(&self) -> Option<f64> {
        let ends = [self.edge.plain_x_at(self.vertex.y)?, self.vertex.x];
        let (ahead, behind) = (ends[self.side as usize], ends[self.side.other() as usize]);
        let taken = ahead - self.estimate;
        Some((ahead - (self.estimate + taken)) + (taken - behind))
    }
}
