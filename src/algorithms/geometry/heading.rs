//! A direction of motion, with exact comparisons across and along it.
//!
//! Rotating the coordinates so that the motion points along x would round them and lose ties.

use std::cmp::Ordering;

use super::{Edge, Point, Rational, Vec2, rational, round};
use crate::algorithms::geometry::Vec2Ext;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading(pub Vec2);

/// How `a` compares with `b` along `way`: in f64 if that is sure, and otherwise in rationals.
fn compare_along(way: Vec2, a: Point, b: Point) -> Ordering {
    let terms = [way.x * (a.x - b.x), way.y * (a.y - b.y)];
    if (terms[0] + terms[1]).abs() > 4.0 * f64::EPSILON * (terms[0].abs() + terms[1].abs()) + 1e-300
    {
        return super::compare(terms[0] + terms[1], 0.0);
    }
    if (way.x == 0.0 || a.x == b.x) && (way.y == 0.0 || a.y == b.y) {
        return Ordering::Equal;
    }
    (rational(way.x) * (rational(a.x) - rational(b.x))
        + rational(way.y) * (rational(a.y) - rational(b.y)))
    .cmp(&Rational::ZERO)
}

impl Heading {
    pub const RIGHT: Self = Self(Vec2 { x: 1.0, y: 0.0 });

    pub fn is_rightward(self) -> bool {
        self.0.y == 0.0 && self.0.x > 0.0
    }

    /// Compares heights across the motion, which for +x are values of y.
    pub fn across(self, a: Point, b: Point) -> Ordering {
        if self.is_rightward() {
            super::compare(a.y, b.y)
        } else {
            compare_along(self.0.turn_90(), a, b)
        }
    }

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
        if self.sweep_order(a.low, b.low).is_le() {
            a.order_with_later(b)
        } else {
            b.order_with_later(a).reverse()
        }
    }

    /// How many times the direction must be added to `p` to reach the line of an edge that is not parallel to it.
    pub fn steps_to(self, p: Point, edge: Edge) -> Rational {
        let [x, y, ax, ay, bx, by, dx, dy] = [
            p.x,
            p.y,
            edge.low.x,
            edge.low.y,
            edge.high.x,
            edge.high.y,
            self.0.x,
            self.0.y,
        ]
        .map(rational);
        let (ex, ey) = (bx - &ax, by - &ay);
        (&ex * (ay - y) - &ey * (ax - x)) / (ex * dy - ey * dx)
    }

    pub fn moved(self, p: Point, steps: &Rational) -> [Rational; 2] {
        [
            rational(p.x) + rational(self.0.x) * steps,
            rational(p.y) + rational(self.0.y) * steps,
        ]
    }

    /// Where `p`'s line of motion meets an edge that is not parallel to it, if that needs no arithmetic.
    pub fn plain_meeting(self, p: Point, edge: Edge) -> Option<Point> {
        edge.plain_x_at(p.y)
            .filter(|_| self.0.y == 0.0)
            .map(|x| Point { x, ..p })
    }

    /// The same for any edge, rounded once.
    pub fn meeting(self, p: Point, edge: Edge) -> Point {
        self.plain_meeting(p, edge).unwrap_or_else(|| {
            let [x, y] = self
                .moved(p, &self.steps_to(p, edge))
                .map(|value| round(&value));
            Point { x, y }
        })
    }

    /// The length of so many steps. Along an axis it is rounded only once.
    pub fn length(self, steps: &Rational) -> f64 {
        let longer = self.0.x.abs().max(self.0.y.abs());
        round(&(steps * rational(longer))) * (self.0.x / longer).hypot(self.0.y / longer)
    }

    /// A place as how far along the motion it is, and how high across it. Only for showing.
    pub fn coordinates(self, p: Point) -> Point {
        let (way, p) = (self.0.unit(), p - Point::ZERO);
        Point {
            x: p.dot(way),
            y: p.dot(way.turn_90()),
        }
    }
}
