//! A direction of motion, with exact comparisons across and along it.
//!
//! Rotating the coordinates so that the motion points along x would round them and lose ties.

use std::cmp::Ordering;

use super::{Edge, Point, Rational, Vec2, Vec2Ext, compare, point, rational, round, vec2};

/// A direction of motion, of any length but zero. One "step" is a move by that vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading(pub Vec2);

impl Heading {
    pub const RIGHT: Self = Self(vec2(1.0, 0.0));

    pub fn is_rightward(self) -> bool {
        self.0.y == 0.0 && self.0.x > 0.0
    }

    /// Compares heights across the motion, which for +x are values of y.
    pub fn across(self, a: Point, b: Point) -> Ordering {
        if self.is_rightward() {
            compare(a.y, b.y)
        } else {
            compare_along(self.0.turn_90(), a, b)
        }
    }

    /// The order in which a sweep line parallel to the motion meets points: by height, then back to
    /// front.
    pub fn sweep_order(self, a: Point, b: Point) -> Ordering {
        self.across(a, b).then_with(|| compare_along(self.0, a, b))
    }

    /// A segment with the end that this sweep meets first as `low`.
    pub fn edge(self, [a, b]: [Point; 2]) -> Edge {
        if self.sweep_order(a, b).is_le() {
            Edge { low: a, high: b }
        } else {
            Edge { low: b, high: a }
        }
    }

    /// `Less` if `a` is behind `b` on the sweep line.
    pub fn back_to_front(self, a: Edge, b: Edge) -> Ordering {
        if self.sweep_order(a.low, b.low).is_lt() {
            a.order_with_later(b)
        } else {
            b.order_with_later(a).reverse()
        }
    }

    /// How many steps take `p` to the line of an edge. The edge must not be parallel to the motion.
    pub fn steps_to(self, p: Point, edge: Edge) -> Rational {
        let edge_x = exact_difference(edge.high.x, edge.low.x);
        let edge_y = exact_difference(edge.high.y, edge.low.y);
        // Both are cross products with the edge: of the way from `p` to it, and of one step.
        let distance = &edge_x * exact_difference(edge.low.y, p.y)
            - &edge_y * exact_difference(edge.low.x, p.x);
        let step = edge_x * rational(self.0.y) - edge_y * rational(self.0.x);
        distance / step
    }

    /// The exact x and y of `p` after so many steps.
    pub fn moved(self, p: Point, steps: &Rational) -> [Rational; 2] {
        [
            rational(p.x) + rational(self.0.x) * steps,
            rational(p.y) + rational(self.0.y) * steps,
        ]
    }

    /// The same as `meeting`, but only if that needs no arithmetic.
    pub fn plain_meeting(self, p: Point, edge: Edge) -> Option<Point> {
        if self.0.y != 0.0 {
            return None;
        }
        edge.plain_x_at(p.y).map(|x| point(x, p.y))
    }

    /// Where `p`'s line of motion meets an edge that is not parallel to it, rounded once.
    pub fn meeting(self, p: Point, edge: Edge) -> Point {
        if let Some(meeting) = self.plain_meeting(p, edge) {
            return meeting;
        }
        let [x, y] = self.moved(p, &self.steps_to(p, edge));
        point(round(&x), round(&y))
    }

    /// The length of so many steps. Along an axis it is rounded only once.
    pub fn length(self, steps: &Rational) -> f64 {
        let longer = self.0.x.abs().max(self.0.y.abs());
        round(&(steps * rational(longer))) * (self.0.x / longer).hypot(self.0.y / longer)
    }

    /// A point as its distance along the motion, and its height across it. It is rounded, so it is
    /// for drawing and not for deciding.
    pub fn coordinates(self, p: Point) -> Point {
        let direction = self.0.unit();
        let offset = p.to_vec2();
        point(offset.dot(direction), offset.dot(direction.turn_90()))
    }
}

/// How `a` compares with `b` along `direction`: in f64 if that is sure, and otherwise in rationals.
fn compare_along(direction: Vec2, a: Point, b: Point) -> Ordering {
    let x_term = direction.x * (a.x - b.x);
    let y_term = direction.y * (a.y - b.y);
    let error_bound = 4.0 * f64::EPSILON * (x_term.abs() + y_term.abs()) + 1e-300;
    if (x_term + y_term).abs() > error_bound {
        return compare(x_term + y_term, 0.0);
    }
    let both_terms_are_zero =
        (direction.x == 0.0 || a.x == b.x) && (direction.y == 0.0 || a.y == b.y);
    if both_terms_are_zero {
        return Ordering::Equal;
    }
    let exact = rational(direction.x) * exact_difference(a.x, b.x)
        + rational(direction.y) * exact_difference(a.y, b.y);
    exact.cmp(&Rational::ZERO)
}

fn exact_difference(a: f64, b: f64) -> Rational {
    rational(a) - rational(b)
}
