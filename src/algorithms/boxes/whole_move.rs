//! Make the whole move, and on any overlap go back out on both axes, undo the move, or turn round.
//!
//! None finds out which face A came in by. So they throw A, leave gaps, or leave it inside.

use super::mover::Mover;
use super::{Habit, HitOutcome, Leg, ObstacleIndex, OverlapLine};
use crate::algorithms::geometry::{Axis, Vec2};

/// The pseudocode on show. The habit supplies its last line.
#[rustfmt::skip]
pub const WHOLE_MOVE_CODE: &[(OverlapLine, &str)] = &[
    (OverlapLine::Move,        "make the whole move"),
    (OverlapLine::EachOverlap, "for each obstacle now overlapped"),
    (OverlapLine::Push,        "  go back to the moment of the hit"),
];

/// Moves A by `motion`.
pub(super) fn advance(
    mover: &mut Mover,
    motion: Vec2,
    obstacles: &ObstacleIndex,
    report: &mut impl FnMut(Leg),
) {
    // make the whole move
    let from = mover.a;
    report(mover.move_untested(motion, None));

    // for each obstacle now overlapped, in the order of the list
    let mut first = 0;
    while let Some(overlapped) = mover.next_overlap(obstacles, first, |index| {
        let is_solid_on = |axis: Axis| {
            motion[axis] != 0.0
                && mover.is_solid(obstacles, index, from, axis, motion[axis].signum())
        };
        Axis::BOTH.into_iter().any(is_solid_on)
    }) {
        first = overlapped.0 + 1;
        if mover.rules.has(Habit::BothAtOnce) {
            // go back flush on x, and on y too
            for axis in Axis::BOTH.into_iter().filter(|&axis| motion[axis] != 0.0) {
                report(mover.push_back(overlapped, axis, motion[axis].signum()));
            }
            continue;
        }
        let axis = mover.a.shallowest(overlapped.1.shape);
        if mover.rules.has(Habit::UndoMove) {
            // go back to where the move began
            mover.land(axis);
            return report(mover.answer_overlap(overlapped, axis, from.low, HitOutcome::Undone));
        }
        // turn round, and stay there
        mover.motion[axis] = -mover.motion[axis];
        report(mover.answer_overlap(overlapped, axis, mover.a.low, HitOutcome::TurnedRound));
    }
}
