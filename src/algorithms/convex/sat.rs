//! The separating axis test.
//!
//! Two convex shapes are apart exactly if their shadows are apart on some axis. If they are apart on
//! none, the least overlap is the shortest push that parts them. Both axes are among the edges'
//! normals, or else go through a vertex of each shape.

use super::difference::{nearest, nearest_corner};
use super::{AxisSource, AxisTest, Pair};
use crate::algorithms::geometry::{Vec2, Vec2Ext, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SatLine {
    EdgeAxes,
    CornerAxis,
    EachAxis,
    ShadowOfA,
    ShadowOfB,
    Gap,
    Apart,
    Keep,
    Push,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const SAT_CODE: &[(SatLine, &str)] = &[
    (SatLine::EdgeAxes,   "axes ← each edge’s normal, A and B"),
    (SatLine::CornerAxis, "if round: add the axis to a corner"),
    (SatLine::EachAxis,   "for each axis, of length 1"),
    (SatLine::ShadowOfA,  "  a ← A’s shadow on it"),
    (SatLine::ShadowOfB,  "  b ← B’s shadow on it"),
    (SatLine::Gap,        "  gap ← max(a.lo − b.hi, b.lo − a.hi)"),
    (SatLine::Apart,      "  if gap > 0: they are apart"),
    (SatLine::Keep,       "  keep the largest gap, and its side"),
    (SatLine::Push,       "push A by −gap, to that side"),
];

/// The test on the line through the nearest two corners, if the pair needs it.
pub(super) fn corner_test(pair: &Pair<'_>) -> Option<AxisTest> {
    pair.needs_corner_axis().then(|| {
        let corner = nearest_corner(pair);
        // Corners in one place give no direction, and then any will do.
        let axis = if corner.at == Vec2::ZERO {
            vec2(1.0, 0.0)
        } else {
            corner.at.unit()
        };
        pair.test(AxisSource::Corners(corner.of_a, corner.of_b), axis)
    })
}

/// Returns the first test that finds a gap, or else the one with the least overlap.
pub fn separate(pair: &Pair<'_>, report: &mut impl FnMut(AxisTest)) -> AxisTest {
    // axes ← each edge's normal; if round, add the nearest corner's
    let tests = pair
        .edge_tests()
        .chain(std::iter::once_with(|| corner_test(pair)).flatten());

    // for each axis: both shadows, and their gap
    let mut best: Option<AxisTest> = None;
    for test in tests {
        report(test);
        // if gap > 0: they are apart
        if test.gap() > pair.rounding {
            return test;
        }
        // keep the largest
        if best.is_none_or(|best| test.gap() > best.gap()) {
            best = Some(test);
        }
    }
    best.expect("a pair with no edge has a corner axis")
}

/// How two shapes stand to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The distance if they are apart, 0 at a touch, or minus the shortest push that parts them.
    pub gap: f64,
    /// The unit direction in which moving A widens the gap fastest.
    pub normal: Vec2,
}

pub fn contact(pair: &Pair<'_>) -> Contact {
    let test = separate(pair, &mut |_| {});
    if test.gap() > pair.rounding {
        // The gap on an axis shows that they are apart, but it can be less than their distance.
        let cores = nearest(pair);
        return Contact {
            gap: cores.distance - pair.radius(),
            normal: cores.normal,
        };
    }
    Contact {
        gap: if test.gap() < -pair.rounding {
            test.gap()
        } else {
            0.0
        },
        normal: test.normal(),
    }
}
