//! The distance along x from a vertex to an edge, compared exactly.
//!
//! Most pairs of gaps are told apart in f64, with a bound on the error. Close calls go to rationals.

use std::cmp::Ordering;

use num_traits::Zero;

use super::Side;
use crate::geometry::{Edge, Point, Rational, compare, rational};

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
    pub fn new(side: Side, vertex: Point, edge: Edge) -> Self {
        // Differences come first, so that the error does not grow with the distance from the origin.
        let (start, run) = match edge.plain_x_at(vertex.y) {
            Some(x) => (x - vertex.x, 0.0),
            None => (edge.low.x - vertex.x, edge.run_to(vertex.y)),
        };
        // Six roundings of half an epsilon each, with room to spare, and a floor for underflow.
        let error = 4.0 * f64::EPSILON * (start.abs() + run.abs()) + 1e-300;
        let estimate = if side == Side::P { start + run } else { -(start + run) };
        Self { vertex, edge, side, estimate, error }
    }

    /// The gap as plain f64 arithmetic gives it.
    pub fn estimate(&self) -> f64 {
        self.estimate
    }

    pub fn exact(&self) -> Rational {
        let ahead = self.edge.exact_x_at(self.vertex.y) - rational(self.vertex.x);
        if self.side == Side::P { ahead } else { -ahead }
    }

    pub fn is_positive(&self) -> bool {
        if self.estimate.abs() > self.error { self.estimate > 0.0 } else { self.exact() > Rational::zero() }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        if (self.estimate - other.estimate).abs() > self.error + other.error {
            compare(self.estimate, other.estimate)
        } else {
            self.exact().cmp(&other.exact())
        }
    }
}
