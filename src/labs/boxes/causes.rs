//! Why a routine has a fault, and how to mend it. It is only for a routine that has been run on the
//! frame, and has ended it wrongly in that way.

use crate::algorithms::boxes::{FaultKind, Routine};
use crate::algorithms::geometry::Vec2;

/// The fix for any routine.
pub const USE_THE_ROBUST_MOVER: &str =
    "Use the robust mover. `sweeplab mover LANGUAGE` prints it, to copy.";

/// What in a routine makes a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub why: &'static str,
    pub fix: &'static str,
}

/// The cause, if the kind of fault leaves only one. `motion` is the frame's move.
pub fn cause(routine: Routine, kind: FaultKind, motion: Vec2) -> Option<Cause> {
    let has_still_axis = motion.x == 0.0 || motion.y == 0.0;
    let (why, fix) = match (routine, kind) {
        (Routine::Textbook | Routine::Tutorial, FaultKind::Rounding) => (
            "The least overlap makes the time of entry negative, which the routine takes for a miss.",
            "After a hit, put A flush with the face, and count an overlap within rounding as touching.",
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
            "Move on one axis and go back out on that axis, then do the other.",
        ),
        (Routine::PushOut, FaultKind::Jump | FaultKind::Phantom | FaultKind::EndsInside) => (
            "The routine leaves each obstacle by the shortest way, wherever that leads.",
            "Move on one axis and go back out on that axis, then do the other.",
        ),
        _ => return None,
    };
    Some(Cause { why, fix })
}
