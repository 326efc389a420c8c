//! Brute force in exact rationals. It shares no code with the sweep.

use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::algorithms::geometry::Point;
use crate::testing::{Rational, rational};

/// A point with no rounding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExactPoint {
    pub x: Rational,
    pub y: Rational,
}

impl ExactPoint {
    pub fn rounded(&self) -> [f64; 2] {
        [self.x.to_f64().unwrap(), self.y.to_f64().unwrap()]
    }

    pub fn moved(&self, along_x: &Rational) -> Self {
        Self {
            x: &self.x + along_x,
            y: self.y.clone(),
        }
    }
}

/// An edge of a ring, in the ring's order.
#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub from: &'a ExactPoint,
    pub to: &'a ExactPoint,
}

impl Segment<'_> {
    /// Positive if `p` is left of its line.
    fn cross(self, p: &ExactPoint) -> Rational {
        let Self { from, to } = self;
        (&to.x - &from.x) * (&p.y - &from.y) - (&to.y - &from.y) * (&p.x - &from.x)
    }

    pub fn contains(self, p: &ExactPoint) -> bool {
        is_between(&p.x, &self.from.x, &self.to.x)
            && is_between(&p.y, &self.from.y, &self.to.y)
            && self.cross(p).is_zero()
    }

    fn separates_ends_of(self, other: Self) -> bool {
        (self.cross(other.from) * self.cross(other.to)).is_negative()
    }

    pub fn meets(self, other: Self) -> bool {
        self.contains(other.from)
            || self.contains(other.to)
            || other.contains(self.from)
            || other.contains(self.to)
            || (self.separates_ends_of(other) && other.separates_ends_of(self))
    }

    /// `None` if it is horizontal, or does not reach that height.
    pub fn x_at(self, y: &Rational) -> Option<Rational> {
        let Self { from, to } = self;
        if from.y == to.y || !is_between(y, &from.y, &to.y) {
            return None;
        }
        Some(&from.x + (&to.x - &from.x) * (y - &from.y) / (&to.y - &from.y))
    }
}

pub fn exact(ring: &[Point]) -> Vec<ExactPoint> {
    ring.iter()
        .map(|p| ExactPoint {
            x: rational(p.x),
            y: rational(p.y),
        })
        .collect()
}

pub fn edges(ring: &[ExactPoint]) -> Vec<Segment<'_>> {
    ring.iter()
        .zip(ring.iter().cycle().skip(1))
        .map(|(from, to)| Segment { from, to })
        .collect()
}

pub fn moved(ring: &[ExactPoint], along_x: &Rational) -> Vec<ExactPoint> {
    ring.iter().map(|p| p.moved(along_x)).collect()
}

pub fn half(value: Rational) -> Rational {
    value / (Rational::one() + Rational::one())
}

fn is_between(value: &Rational, a: &Rational, b: &Rational) -> bool {
    a.min(b) <= value && value <= a.max(b)
}

pub fn is_simple(ring: &[ExactPoint]) -> bool {
    let edges = edges(ring);
    let count = edges.len();
    let only_share_an_end = |first: Segment<'_>, next: Segment<'_>| {
        !next.contains(first.from) && !first.contains(next.to)
    };
    let are_apart = |i: usize, j: usize| {
        if j == i + 1 {
            only_share_an_end(edges[i], edges[j])
        } else if i == 0 && j == count - 1 {
            only_share_an_end(edges[j], edges[i])
        } else {
            !edges[i].meets(edges[j])
        }
    };
    count >= 3 && (0..count).all(|j| (0..j).all(|i| are_apart(i, j)))
}

fn is_inside(p: &ExactPoint, ring: &[ExactPoint]) -> bool {
    let spanning = edges(ring)
        .into_iter()
        .filter(|edge| (edge.from.y > p.y) != (edge.to.y > p.y));
    let to_the_left = spanning
        .filter(|edge| edge.x_at(&p.y).unwrap() < p.x)
        .count();
    to_the_left % 2 == 1
}

/// Whether both are simple, and the two are disjoint.
pub fn are_valid(p: &[ExactPoint], q: &[ExactPoint]) -> bool {
    is_simple(p)
        && is_simple(q)
        && !edges(p)
            .into_iter()
            .any(|e| edges(q).into_iter().any(|f| e.meets(f)))
        && !is_inside(&p[0], q)
        && !is_inside(&q[0], p)
}

/// A slide of P along x, of either sign, that puts a vertex of either polygon on the other.
#[derive(Clone, PartialEq)]
pub struct Shift {
    pub distance: Rational,
    /// Where they then touch, on P before it slides.
    pub on_p: ExactPoint,
}

/// Every shift, by distance and then by height.
pub fn shifts(p: &[ExactPoint], q: &[ExactPoint]) -> Vec<Shift> {
    let mut shifts = Vec::new();
    for vertex in p {
        for x in boundary_at(q, &vertex.y) {
            shifts.push(Shift {
                distance: x - &vertex.x,
                on_p: vertex.clone(),
            });
        }
    }
    for vertex in q {
        for x in boundary_at(p, &vertex.y) {
            shifts.push(Shift {
                distance: &vertex.x - &x,
                on_p: ExactPoint {
                    x,
                    y: vertex.y.clone(),
                },
            });
        }
    }
    shifts.sort_by(|a, b| (&a.distance, &a.on_p.y).cmp(&(&b.distance, &b.on_p.y)));
    shifts.dedup();
    shifts
}

/// The x of each edge that passes a height, and of each vertex that is at it.
fn boundary_at(ring: &[ExactPoint], y: &Rational) -> Vec<Rational> {
    let mut xs = crossings(ring, y);
    xs.extend(
        ring.iter()
            .filter(|vertex| vertex.y == *y)
            .map(|vertex| vertex.x.clone()),
    );
    xs
}

/// The x of each edge that passes a height, from left to right.
fn crossings(ring: &[ExactPoint], y: &Rational) -> Vec<Rational> {
    let mut xs: Vec<Rational> = edges(ring)
        .into_iter()
        .filter_map(|edge| edge.x_at(y))
        .collect();
    xs.sort();
    xs
}

/// Whether the interiors overlap. Slices both between every two heights at which anything happens.
pub fn overlap(p: &[ExactPoint], q: &[ExactPoint]) -> bool {
    let mut heights: Vec<Rational> = p.iter().chain(q).map(|vertex| vertex.y.clone()).collect();
    for e in edges(p) {
        for f in edges(q) {
            let from = f.cross(e.from);
            let to = f.cross(e.to);
            if (&from * &to).is_negative() {
                heights.push(&e.from.y + (&e.to.y - &e.from.y) * &from / (&from - to));
            }
        }
    }
    heights.sort();
    heights.dedup();
    heights.array_windows().any(|[below, above]| {
        let y = half(below + above);
        let in_p = crossings(p, &y);
        let in_q = crossings(q, &y);
        in_p.chunks(2)
            .any(|a| in_q.chunks(2).any(|b| a[0] < b[1] && b[0] < a[1]))
    })
}
