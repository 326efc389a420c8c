//! A small shape's vertices in fours, so that the processor can drop four onto an axis at once.

use std::array::from_fn;

use crate::algorithms::geometry::{Point, Vec2};

const WIDTH: usize = 4;

type Four = [f64; WIDTH];

/// The x and the y of each four. The last four is filled up with repeats.
#[derive(Clone, Debug)]
pub(super) struct Lanes(Vec<[Four; 2]>);

impl Lanes {
    pub fn new(vertices: &[Point]) -> Self {
        let four = |chunk: &[Point]| {
            let points: [Point; WIDTH] = from_fn(|lane| chunk[lane % chunk.len()]);
            [points.map(|p| p.x), points.map(|p| p.y)]
        };
        Self(vertices.chunks(WIDTH).map(four).collect())
    }

    /// The least and the greatest dot product of a vertex with an axis.
    #[inline]
    pub fn extremes(&self, axis: Vec2) -> [f64; 2] {
        let places =
            |[x, y]: &[Four; 2]| -> Four { from_fn(|lane| x[lane] * axis.x + y[lane] * axis.y) };
        let mut low = places(&self.0[0]);
        let mut high = low;
        for four in self.0[1..].iter().map(places) {
            low = from_fn(|lane| lesser(low[lane], four[lane]));
            high = from_fn(|lane| greater(high[lane], four[lane]));
        }
        [
            lesser(lesser(low[0], low[2]), lesser(low[1], low[3])),
            greater(greater(high[0], high[2]), greater(high[1], high[3])),
        ]
    }
}

/// `f64::min` would also look for NaN, which is much slower.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
