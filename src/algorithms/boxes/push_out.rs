//! Make the whole move, and then leave each obstacle by the shortest way.
//!
//! It knows nothing of where A came from. So it catches on seams, leaves by the wrong side, and
//! tunnels.

use super::mover::Mover;
use super::{Leg, ObstacleIndex, OverlapLine, Rules};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// The pseudocode on show.
#[rustfmt::skip]
pub const PUSH_OUT_CODE: &[(OverlapLine, &str)] = &[
    (OverlapLine::Move,        "make the whole move"),
    (OverlapLine::EachOverlap, "for each obstacle now overlapped"),
    (OverlapLine::Measure,     "  measure the overlap on x and on y"),
    (OverlapLine::Push,        "  leave by the shorter way"),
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
    while let Some((index, obstacle)) = mover.next_overlap(obstacles, first, |_| true) {
        first = index + 1;
        // measure the overlap. The only way out of a one-way obstacle is by its face.
        let (axis, sign) = match obstacle.one_way {
            Some(face) => (face.axis, -face.outward()),
            None => shortest_way(mover.a, obstacle.shape, mover.rules),
        };
        // leave by the shorter way
        if mover.is_solid(obstacles, index, from, axis, sign) {
            report(mover.push_back((index, obstacle), axis, sign));
        }
    }
}

/// The axis of the shortest way out of `b`, and the sign of a move that would have come in by it.
fn shortest_way(a: Aabb, b: Aabb, Rules { numbers, ties, .. }: Rules) -> (Axis, f64) {
    let other = ties.other();
    let axis = if numbers.depth(a, b, other) < numbers.depth(a, b, ties) {
        other
    } else {
        ties
    };
    let is_on_low_side =
        numbers.depth_toward(a, b, axis, 1.0) <= numbers.depth_toward(a, b, axis, -1.0);
    (axis, if is_on_low_side { 1.0 } else { -1.0 })
}
