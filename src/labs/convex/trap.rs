//! The usual mistakes with convex shapes.

use serde::{Deserialize, Serialize};

use crate::lab::check::Cause;

/// The faulty tests compare every vertex with every other.
pub const MAX_TRAP_VERTICES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trap {
    OwnAxesOnly,
    ClosingEdge,
    NormalSign,
    UnnormalisedAxes,
    ContainedSpan,
    NoCornerAxis,
    Concave,
    WidestGap,
    CentreInside,
    Creeping,
    OriginOnSimplex,
    ZeroDirection,
    LargeEpsilon,
    StartsInTouch,
    EndsOnly,
    BoundingBox,
}

impl Trap {
    pub const ALL: [Self; 16] = [
        Self::OwnAxesOnly,
        Self::ClosingEdge,
        Self::NormalSign,
        Self::UnnormalisedAxes,
        Self::ContainedSpan,
        Self::NoCornerAxis,
        Self::Concave,
        Self::WidestGap,
        Self::CentreInside,
        Self::Creeping,
        Self::OriginOnSimplex,
        Self::ZeroDirection,
        Self::LargeEpsilon,
        Self::StartsInTouch,
        Self::EndsOnly,
        Self::BoundingBox,
    ];

    pub fn name(self) -> &'static str {
        self.cause().name
    }

    pub fn cause(self) -> Cause {
        let [name, mistake, fix] = match self {
            Self::OwnAxesOnly => [
                "own-axes-only",
                "tests the edges of only one shape",
                "Test the normals of both shapes’ edges.",
            ],
            Self::ClosingEdge => [
                "closing-edge",
                "forgets the edge from the last vertex to the first",
                "Take the next vertex as (i + 1) mod n.",
            ],
            Self::NormalSign => [
                "normal-sign",
                "returns the axis as it was found",
                "Turn the axis round if the shorter way out is toward its low end.",
            ],
            Self::UnnormalisedAxes => [
                "unnormalised-axes",
                "compares overlaps on axes of different lengths",
                "Divide each axis by its length before you use it.",
            ],
            Self::ContainedSpan => [
                "contained-span",
                "takes the length that two shadows share for the push",
                "Take the gap as the greater of a.lo − b.hi and b.lo − a.hi.",
            ],
            Self::NoCornerAxis => [
                "no-corner-axis",
                "has no axis through the vertex nearest to a circle",
                "Add the axis from that vertex to the circle’s centre.",
            ],
            Self::Concave => [
                "concave",
                "takes all the obstacles for one shape",
                "Test each convex piece on its own.",
            ],
            Self::WidestGap => [
                "widest-gap",
                "takes the widest gap on an edge’s axis for the distance",
                "Measure between the closest points, which may be two corners.",
            ],
            Self::CentreInside => [
                "centre-inside",
                "pushes a circle away from the nearest point of the outline",
                "If the centre is inside, push toward that point, by its distance plus the radius.",
            ],
            Self::Creeping => [
                "creeping",
                "makes each move and then pushes A out along the normal",
                "Stop at the hit, or go straight back along the move.",
            ],
            Self::OriginOnSimplex => [
                "origin-on-simplex",
                "stops only at a triangle, so an origin on a point or an edge leaves it no direction",
                "Stop as soon as v is 0, whatever the simplex is.",
            ],
            Self::ZeroDirection => [
                "zero-direction",
                "starts along the line between the two middles, even if that has no length",
                "If the first direction is zero, take (1, 0).",
            ],
            Self::LargeEpsilon => [
                "large-epsilon",
                "takes two support points that are within 0.01 for the same one",
                "Make the tolerance a tiny share of the shapes’ size.",
            ],
            Self::StartsInTouch => [
                "starts-in-touch",
                "takes any gap of 0 for a hit",
                "Count a touch as a hit only if the gap is closing.",
            ],
            Self::EndsOnly => [
                "ends-only",
                "looks for an overlap only where the move starts and ends",
                "Advance through the frame in safe steps.",
            ],
            Self::BoundingBox => [
                "bounding-box",
                "uses each shape’s upright bounding box in its place",
                "Use bounding boxes only to rule a pair out, and then test the shapes.",
            ],
        };
        Cause::new(name, mistake, fix)
    }
}
