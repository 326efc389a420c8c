//! Random rings on small grids, where ties and degenerate cases are common.

use std::ops::Range;

use proptest::prelude::*;

use crate::algorithms::geometry::{Point, Vec2, point, vec2};
use crate::algorithms::polygons::{Sides, is_simple};

/// P's ring and Q's.
pub type Rings = Sides<Vec<Point>>;

pub fn grid_points(size: i32, count: Range<usize>) -> impl Strategy<Value = Vec<Point>> {
    let grid_point = (0..size, 0..size).prop_map(|(x, y)| point(x.into(), y.into()));
    prop::collection::vec(grid_point, count)
}

pub fn grid_vector(x: impl Strategy<Value = i32>, y: Range<i32>) -> impl Strategy<Value = Vec2> {
    (x, y).prop_map(|(x, y)| vec2(x.into(), y.into()))
}

/// Grows a triangle by putting each further point into the first edge that can take it.
pub fn simple_ring(size: i32, max_vertices: usize) -> impl Strategy<Value = Vec<Point>> {
    grid_points(size, 3..max_vertices).prop_filter_map("no area", |points| {
        let mut ring = points[..3].to_vec();
        for (turn, &p) in points.iter().enumerate().skip(3) {
            let with_point_at = |index: usize| [&ring[..index], &[p], &ring[index..]].concat();
            let mut tries = (0..ring.len()).map(|i| with_point_at((i + turn * turn) % ring.len()));
            if let Some(grown) = tries.find(|ring| is_simple(ring)) {
                ring = grown;
            }
        }
        if is_simple(&ring) { Some(ring) } else { None }
    })
}

pub fn with_q_shifted(p: Vec<Point>, mut q: Vec<Point>, shift: Vec2) -> Rings {
    for vertex in &mut q {
        *vertex += shift;
    }
    Sides([p, q])
}

/// Whole numbers tie often. These turn the ties into close calls.
#[derive(Clone, Copy, Debug)]
enum Distortion {
    Tenths,
    FarAway,
    Subnormal,
    /// Every third vertex moves by one unit in the last place.
    Nudged,
    None,
}

impl Distortion {
    fn apply(self, mut rings: Rings) -> Rings {
        for ring in &mut rings.0 {
            for (index, v) in ring.iter_mut().enumerate() {
                *v = match self {
                    Self::Tenths => point(v.x * 0.1, v.y * 0.1),
                    Self::FarAway => point(v.x + 1e14, v.y - 1e14),
                    Self::Subnormal => point(v.x * 5e-324, v.y * 5e-324),
                    Self::Nudged if index % 3 == 0 => point((v.x + 20.0).next_up(), v.y + 20.0),
                    Self::Nudged => point(v.x + 20.0, v.y + 20.0),
                    Self::None => *v,
                };
            }
        }
        rings
    }
}

/// Two simple rings, mostly with Q to the right. They may not be disjoint.
pub fn side_by_side() -> impl Strategy<Value = Rings> {
    let distortion = prop_oneof![
        8 => Just(Distortion::Tenths),
        4 => Just(Distortion::FarAway),
        // Its rationals are slow, so it is rare.
        1 => Just(Distortion::Subnormal),
        8 => Just(Distortion::Nudged),
        40 => Just(Distortion::None),
    ];
    let shift = grid_vector(prop_oneof![9 => 3..8, 1 => -6..3], -4..5);
    (simple_ring(5, 11), simple_ring(5, 11), shift, distortion)
        .prop_map(|(p, q, shift, distortion)| distortion.apply(with_q_shifted(p, q, shift)))
}

/// Two simple rings, with Q on any side. They may not be disjoint.
pub fn anywhere() -> impl Strategy<Value = Rings> {
    (
        simple_ring(5, 9),
        simple_ring(5, 9),
        grid_vector(-7..8, -7..8),
    )
        .prop_map(|(p, q, shift)| with_q_shifted(p, q, shift))
}

/// A small P inside a Q that is a thin C, opening upward.
pub fn in_a_pocket() -> impl Strategy<Value = Rings> {
    let pocket = [
        (-2, -2),
        (7, -2),
        (7, 6),
        (5, 3),
        (6, -1),
        (-1, -1),
        (-1, 5),
        (-2, 4),
    ]
    .map(|(x, y)| point(x.into(), y.into()));
    let distortion = prop_oneof![
        1 => Just(Distortion::Tenths),
        3 => Just(Distortion::Nudged),
        1 => Just(Distortion::None),
    ];
    (simple_ring(5, 9), distortion)
        .prop_map(move |(p, distortion)| distortion.apply(Sides([p, pocket.into()])))
}
