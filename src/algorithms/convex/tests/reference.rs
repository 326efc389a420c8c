//! The answers from the hull of all differences of vertices, with no axis and no walk.
//!
//! The hull, and whether it holds the origin, are exact. Only the lengths are rounded.

use crate::algorithms::convex::Convex;
use crate::algorithms::geometry::{
    Point, PointExt, Rational, Vec2, Vec2Ext, point, rational, round,
};

type Exact = [Rational; 2];

fn turn(a: &Exact, b: &Exact, c: &Exact) -> Rational {
    (&b[0] - &a[0]) * (&c[1] - &a[1]) - (&b[1] - &a[1]) * (&c[0] - &a[0])
}

pub struct Difference {
    ring: Vec<Point>,
    holds_origin: bool,
    radius: f64,
}

impl Difference {
    pub fn new(a: &Convex, b: &Convex) -> Self {
        let mut all: Vec<Exact> = Vec::new();
        for p in &a.vertices {
            all.extend(
                b.vertices
                    .iter()
                    .map(|q| [rational(p.x) - rational(q.x), rational(p.y) - rational(q.y)]),
            );
        }
        all.sort();
        all.dedup();

        // Gift wrapping.
        let mut ring = vec![all[0].clone()];
        loop {
            let from = ring.last().unwrap();
            let square = |p: &Exact| (&p[0] - &from[0]).sqr() + (&p[1] - &from[1]).sqr();
            let next = all.iter().fold(from, |best, p| {
                let side = turn(from, best, p);
                let is_better =
                    side < Rational::ZERO || (side == Rational::ZERO && square(p) > square(best));
                if is_better { p } else { best }
            });
            if *next == ring[0] {
                break;
            }
            ring.push(next.clone());
        }
        let origin = [Rational::ZERO, Rational::ZERO];
        let is_left =
            |i: usize| turn(&ring[i], &ring[(i + 1) % ring.len()], &origin) > Rational::ZERO;
        Self {
            holds_origin: (0..ring.len()).all(is_left),
            ring: ring
                .iter()
                .map(|[x, y]| point(round(x), round(y)))
                .collect(),
            radius: a.radius + b.radius,
        }
    }

    fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        (0..self.ring.len()).map(|i| [self.ring[i], self.ring[(i + 1) % self.ring.len()]])
    }

    fn distance_to_outline(&self, p: Point) -> f64 {
        self.edges()
            .map(|[a, b]| p.distance_to(p.nearest_on(a, b)))
            .fold(f64::INFINITY, f64::min)
    }

    pub fn gap(&self) -> f64 {
        self.distance_to_outline(Point::ZERO) * if self.holds_origin { -1.0 } else { 1.0 }
            - self.radius
    }

    /// The same once A has moved, in floats.
    pub fn gap_after(&self, shift: Vec2) -> f64 {
        let p = Point::ZERO - shift;
        let is_inside =
            self.ring.len() > 2 && self.edges().all(|[a, b]| (b - a).cross(p - a) > 0.0);
        self.distance_to_outline(p) * if is_inside { -1.0 } else { 1.0 } - self.radius
    }

    /// How far the line of travel keeps from it. That is negative if it has to go through.
    pub fn clearance(&self, motion: Vec2) -> f64 {
        let sides = self.ring.iter().map(|p| motion.unit().cross(p.to_vec2()));
        let (low, high) = sides.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), side| {
            (low.min(side), high.max(side))
        });
        low.max(-high) - self.radius
    }
}
