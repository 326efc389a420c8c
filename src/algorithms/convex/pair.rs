//! Two shapes in their places, and their shadows on an axis.

use super::shape::{Convex, Shadow, are_parallel};
use crate::algorithms::geometry::{Point, ROUNDING, RectExt, Vec2};

/// B's axes are compared with A's only if A has this few. To test one twice does no harm.
const MAX_COMPARED_AXES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    pub a: &'a Convex,
    pub b: &'a Convex,
    /// How far A and B have been moved from where they were made.
    pub shifts: [Vec2; 2],
    /// A gap that is no larger than this, either way, is a touch.
    pub rounding: f64,
}

/// What gives an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisSource {
    EdgeOfA(usize),
    EdgeOfB(usize),
    /// The line through a vertex of A and a vertex of B.
    Corners(usize, usize),
    /// The same at the moment when those two round corners meet, and when they part.
    Meeting(usize, usize),
    Parting(usize, usize),
    /// At right angles to the move.
    AcrossTheMove,
    /// The caller's own.
    Chosen,
}

/// Both shadows on one unit axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisTest {
    pub source: AxisSource,
    pub axis: Vec2,
    pub a: Shadow,
    pub b: Shadow,
}

impl AxisTest {
    /// The gap if A is taken to be on the axis's high side of B, and on its low side.
    #[inline]
    pub fn gaps(&self) -> [f64; 2] {
        [self.a.low - self.b.high, self.b.low - self.a.high]
    }

    /// The room between the shadows, or minus the shortest push that parts them.
    #[inline]
    pub fn gap(&self) -> f64 {
        let [high, low] = self.gaps();
        if high > low { high } else { low }
    }

    /// The same on the opposite axis.
    #[inline]
    pub fn reversed(self) -> Self {
        let reversed = |shadow: Shadow| Shadow {
            low: 0.0 - shadow.high,
            high: 0.0 - shadow.low,
        };
        Self {
            axis: Vec2::ZERO - self.axis,
            a: reversed(self.a),
            b: reversed(self.b),
            ..self
        }
    }

    /// The way along the axis in which moving A widens that gap.
    pub fn normal(&self) -> Vec2 {
        let [high, low] = self.gaps();
        if high > low {
            self.axis
        } else {
            Vec2::ZERO - self.axis
        }
    }
}

impl<'a> Pair<'a> {
    pub fn new(a: &'a Convex, b: &'a Convex) -> Self {
        Self::moved(a, b, [Vec2::ZERO; 2], 0.0)
    }

    /// `scale` is the largest number that has gone into the shifts.
    pub fn moved(a: &'a Convex, b: &'a Convex, shifts: [Vec2; 2], scale: f64) -> Self {
        let scale = scale.max(a.bounds.magnitude()).max(b.bounds.magnitude());
        Self {
            a,
            b,
            shifts,
            rounding: ROUNDING * scale,
        }
    }

    /// A vertex of A and one of B, where they are.
    #[inline]
    pub fn vertices(&self, of_a: usize, of_b: usize) -> [Point; 2] {
        [
            self.a.vertices[of_a] + self.shifts[0],
            self.b.vertices[of_b] + self.shifts[1],
        ]
    }

    pub fn radius(&self) -> f64 {
        self.a.radius + self.b.radius
    }

    /// Whether the two can be parted by a line that is parallel to no edge, and by no other.
    pub fn needs_corner_axis(&self) -> bool {
        self.radius() > 0.0 || (self.a.is_flat() && self.b.is_flat())
    }

    pub fn test(&self, source: AxisSource, axis: Vec2) -> AxisTest {
        self.placed(source, axis, self.a.shadow(axis), self.b.shadow(axis))
    }

    #[inline]
    fn placed(&self, source: AxisSource, axis: Vec2, a: Shadow, b: Shadow) -> AxisTest {
        AxisTest {
            source,
            axis,
            a: a.moved(self.shifts[0].dot(axis)),
            b: b.moved(self.shifts[1].dot(axis)),
        }
    }

    /// A test on the normal of each of A's edges, and then of B's.
    #[inline]
    pub fn edge_tests(&self) -> impl Iterator<Item = AxisTest> {
        let Self { a, b, .. } = *self;
        let of_a = a.axes.iter().map(move |&(edge, own)| {
            let axis = a.normals[edge];
            self.placed(AxisSource::EdgeOfA(edge), axis, own, b.shadow(axis))
        });
        let is_new = move |&&(edge, _): &&(usize, Shadow)| {
            a.axes.len() > MAX_COMPARED_AXES
                || !a
                    .axes
                    .iter()
                    .any(|&(other, _)| are_parallel(a.normals[other], b.normals[edge]))
        };
        let of_b = b.axes.iter().filter(is_new).map(move |&(edge, own)| {
            let axis = b.normals[edge];
            self.placed(AxisSource::EdgeOfB(edge), axis, a.shadow(axis), own)
        });
        of_a.chain(of_b)
    }
}
