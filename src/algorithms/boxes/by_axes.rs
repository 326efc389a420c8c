//! One axis at a time: move, and go back out of whatever A now overlaps.
//!
//! It has no ties and no seams. It tunnels at speed, since it only looks at where a move ends.

use super::mover::Mover;
use super::{Habit, HitOutcome, Leg, ObstacleIndex, OverlapLine};
use crate::algorithms::geometry::{Axis, Vec2};

/// The pseudocode on show, for x first and for y first.
#[rustfmt::skip]
pub const BY_AXES_CODE: [&[(OverlapLine, &str)]; 2] = [
    &[
        (OverlapLine::EachAxis,    "for each axis, x and then y"),
        (OverlapLine::Move,        "  move on that axis"),
        (OverlapLine::EachOverlap, "  for each obstacle now overlapped"),
        (OverlapLine::Push,        "    go back until flush with it"),
    ],
    &[
        (OverlapLine::EachAxis,    "for each axis, y and then x"),
        (OverlapLine::Move,        "  move on that axis"),
        (OverlapLine::EachOverlap, "  for each obstacle now overlapped"),
        (OverlapLine::Push,        "    go back until flush with it"),
    ],
];

/// Moves A by `motion`. An axis with no motion has no way back, so it tests nothing.
pub(super) fn advance(
    mover: &mut Mover,
    motion: Vec2,
    axes: [Axis; 2],
    obstacles: &ObstacleIndex,
    report: &mut impl FnMut(Leg),
) {
    let mut from = mover.a;
    if mover.rules.has(Habit::BothAxes) {
        report(mover.move_untested(motion, None));
    }
    // for each axis
    for axis in axes {
        // move on that axis
        if !mover.rules.has(Habit::BothAxes) {
            from = mover.a;
            report(mover.move_untested(motion, Some(axis)));
        }
        if motion[axis] == 0.0 {
            continue;
        }

        // for each obstacle now overlapped, in the order of the list
        let sign = motion[axis].signum();
        let mut first = 0;
        while let Some(overlapped) = mover.next_overlap(obstacles, first, |index| {
            mover.is_solid(obstacles, index, from, axis, sign)
        }) {
            if mover.rules.has(Habit::UndoAxis) {
                mover.land(axis);
                report(mover.answer_overlap(overlapped, axis, from.low, HitOutcome::Undone));
                break;
            }
            // go back until flush with it
            report(mover.push_back(overlapped, axis, sign));
            first = overlapped.0 + 1;
        }
    }
}
