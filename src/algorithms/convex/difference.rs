//! The Minkowski difference of two cores: every point of A's minus every point of B's.
//!
//! It is convex, and its edges are A's and B's reversed, in order of direction. The two cores overlap
//! where it holds the origin.

use super::{Convex, Pair};
use crate::algorithms::geometry::{Point, Vec2, Vec2Ext};

/// A corner of the difference: a vertex of A minus a vertex of B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub of_a: usize,
    pub of_b: usize,
    pub at: Vec2,
}

/// Goes once round a shape's edges.
struct Walk<'a> {
    shape: &'a Convex,
    vertex: usize,
    edges_left: usize,
}

impl<'a> Walk<'a> {
    fn from(shape: &'a Convex, vertex: usize) -> Self {
        Self {
            shape,
            vertex,
            edges_left: shape.normals.len(),
        }
    }

    #[inline]
    fn normal(&self) -> Option<Vec2> {
        (self.edges_left > 0).then(|| self.shape.normals[self.vertex])
    }

    #[inline]
    fn advance(&mut self) {
        self.edges_left -= 1;
        self.vertex += 1;
        if self.vertex == self.shape.vertices.len() {
            self.vertex = 0;
        }
    }
}

/// The corners from +x toward +y, and then the first again, unless it is the only one. From each to
/// the next, one of the two vertices moves on by an edge.
pub fn corners(pair: &Pair<'_>) -> impl Iterator<Item = Corner> {
    let mut a = Walk::from(pair.a, pair.a.ends[0]);
    let mut b = Walk::from(pair.b, pair.b.ends[1]);
    let mut is_done = false;
    std::iter::from_fn(move || {
        if is_done {
            return None;
        }
        let [p, q] = pair.vertices(a.vertex, b.vertex);
        let corner = Corner {
            of_a: a.vertex,
            of_b: b.vertex,
            at: p - q,
        };
        match (a.normal(), b.normal()) {
            (Some(of_a), Some(of_b)) if is_first(of_a, -of_b) => a.advance(),
            (_, Some(_)) => b.advance(),
            (Some(_), None) => a.advance(),
            (None, None) => is_done = true,
        }
        Some(corner)
    })
}

/// Orders normals by their angle from −y, where the walk begins.
#[inline]
fn is_first(normal: Vec2, other: Vec2) -> bool {
    let is_late = |v: Vec2| v.x < 0.0 || (v.x == 0.0 && v.y > 0.0);
    if is_late(normal) == is_late(other) {
        normal.cross(other) >= 0.0
    } else {
        is_late(other)
    }
}

/// The vertex of A and the vertex of B that make the corner nearest to the origin.
pub(super) fn nearest_corner(pair: &Pair<'_>) -> Corner {
    let nearest = corners(pair).min_by(|a, b| a.at.hypot2().total_cmp(&b.at.hypot2()));
    nearest.expect("a difference has a corner")
}

/// Where two cores that are apart come closest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nearest {
    /// On A's core and on B's.
    pub points: [Point; 2],
    pub distance: f64,
    /// From B toward A.
    pub normal: Vec2,
}

/// Finds the point of the difference's outline that is nearest to the origin.
pub fn nearest(pair: &Pair<'_>) -> Nearest {
    let mut corners = corners(pair);
    let mut from = corners.next().expect("a difference has a corner");
    let mut best = (from.at.hypot2(), from, from, 0.0);
    for to in corners {
        let along = to.at - from.at;
        let (reach, length) = (-from.at.dot(along), along.hypot2());
        let share = if reach <= 0.0 {
            0.0
        } else if reach >= length {
            1.0
        } else {
            reach / length
        };
        let square = (from.at + along * share).hypot2();
        if square < best.0 {
            best = (square, from, to, share);
        }
        from = to;
    }

    let (_, from, to, share) = best;
    let [starts, ends] = [from, to].map(|corner| pair.vertices(corner.of_a, corner.of_b));
    let points = [0, 1].map(|shape| starts[shape].lerp(ends[shape], share));
    let offset = from.at.lerp(to.at, share);
    // On an edge, its own normal keeps more digits than a short offset has.
    let normal = if 0.0 < share && share < 1.0 {
        let across = (to.at - from.at).turn_90().unit();
        across * across.dot(offset).signum()
    } else {
        offset.unit()
    };
    Nearest {
        points,
        distance: normal.dot(offset),
        normal,
    }
}
