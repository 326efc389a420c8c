//! Why a routine has a fault, and how to mend it. It is only for a routine that has been run on the
//! frame, and has ended it wrongly in that way.

use crate::algorithms::boxes::{Fault, FaultKind, Frame, Leg, LegKind, Numbers, Routine};

/// The fix for any routine.
pub const USE_THE_ROBUST_MOVER: &str =
    "Use the robust mover. `sweeplab mover LANGUAGE` prints it, to copy.";

const ONE_AXIS_AT_A_TIME: &str = "Move on one axis and go back out on that axis, then do the other. Count an overlap only if it is deeper than rounding.";

/// What in a routine makes a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub why: &'static str,
    pub fix: &'static str,
}

/// The cause, if the fault leaves only one. `legs` are the routine's own, in that frame.
pub fn cause(routine: Routine, frame: &Frame<'_>, fault: Fault, legs: &[Leg]) -> Option<Cause> {
    let has_still_axis = frame.motion.x == 0.0 || frame.motion.y == 0.0;
    let is_one_way = fault
        .obstacle
        .is_some_and(|index| frame.obstacles[index].one_way.is_some());
    let (why, fix) = match (routine, fault.kind) {
        (_, FaultKind::Rounding) if is_one_way => (
            "A starts just past the one-way face, by more than the routine allows for.",
            "When you test whether A began on the face’s outer side, allow for rounding.",
        ),
        (
            Routine::XThenY | Routine::YThenX,
            FaultKind::Jump | FaultKind::Seam | FaultKind::Phantom | FaultKind::EndsInside,
        ) if legs.iter().any(is_pushed_for_rounding) => (
            "A overlaps an obstacle on one axis by a mere rounding error. The other axis’s pass takes that for a hit, and moves A all the way out of it.",
            "Count an overlap only if it is deeper than rounding on both axes.",
        ),
        (Routine::Textbook | Routine::Tutorial, FaultKind::Rounding) => (
            "The least overlap makes the time of entry negative, which the routine takes for a miss.",
            "After a hit, put A flush with the face, and count an overlap within rounding as touching.",
        ),
        (Routine::Robust, FaultKind::Rounding) => (
            "The routine allows only for the rounding of f64, and this overlap is as large as that of f32.",
            "Count an overlap within 4 f32 ulps of the coordinates as touching.",
        ),

        (Routine::Textbook, FaultKind::Seam) => (
            "The routine takes a mere touch of the next tile for a hit on its side.",
            "Count a hit only if A would sink in by more than rounding, and take faces before corners.",
        ),
        (Routine::Tutorial, FaultKind::Phantom) if has_still_axis => (
            "On an axis with no motion the routine assumes overlap, so it hits what is off to the side.",
            "On an axis with no motion, test for overlap, and call it a miss if there is none.",
        ),
        (Routine::Tutorial, FaultKind::Seam) => (
            "The routine takes a touch of the next tile, or a tile off to the side, for a hit.",
            "Count a hit only if A would sink in by more than rounding, and take faces before corners.",
        ),
        (Routine::Tutorial, FaultKind::EndsInside | FaultKind::Tunnels) => (
            "After its first hit, the routine adds the rest of the move with no test.",
            "Sweep the rest of the move again, until none is left.",
        ),
        (Routine::XThenY | Routine::YThenX, FaultKind::Tunnels) => (
            "The routine tests only where each axis’s move ends.",
            "Sweep each axis, or split a long move into steps no longer than A.",
        ),
        (Routine::PushOut, FaultKind::Tunnels) => (
            "The routine tests only where the move ends, and knows nothing of where A came from.",
            "Sweep the move, or split it into steps much shorter than A and the thinnest solid.",
        ),
        (Routine::PushOut, FaultKind::Seam) => (
            "The routine leaves each tile by the shortest way, and just past a seam that is along the wall.",
            ONE_AXIS_AT_A_TIME,
        ),
        (Routine::PushOut, FaultKind::Jump | FaultKind::Phantom | FaultKind::EndsInside) => (
            "The routine leaves each obstacle by the shortest way, wherever that leads.",
            ONE_AXIS_AT_A_TIME,
        ),
        _ => return None,
    };
    Some(Cause { why, fix })
}

/// Whether a leg pushes A out of something that it overlaps by only rounding on the other axis.
fn is_pushed_for_rounding(leg: &Leg) -> bool {
    match (leg.kind, leg.hit) {
        (LegKind::Pushed { depths }, Some(hit)) => {
            depths[hit.axis.other()] <= Numbers::F32.rounding(leg.a)
        }
        _ => false,
    }
}
