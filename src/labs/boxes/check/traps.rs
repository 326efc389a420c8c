//! What can trip up a program that sweeps a box.

use crate::algorithms::boxes::{BoxRun, BoxScene, Flaw, Obstacle, SweepVerdict};
use crate::lab::check::Trap;

const PLATFORM: Trap = Trap::new("platform", "An obstacle has a move of its own.");
const LEDGE: Trap = Trap::new("one-way", "An obstacle is solid on only one face.");
const SHALLOW: Trap = Trap::new(
    "shallow overlap",
    "A starts a little way into a solid, which must still hold it.",
);
const ROUNDING: Trap = Trap::new(
    "rounding",
    "A starts inside an obstacle, by no more than a rounding error.",
);
const SEAM: Trap = Trap::new("seam", "A corner and a face are hit at one instant.");
const GRAZE: Trap = Trap::new(
    "graze",
    "A only brushes a corner, and the interiors never overlap.",
);
const CORNER_TIE: Trap = Trap::new("corner tie", "Both axes enter at once.");
const STILL_AXIS: Trap = Trap::new(
    "still axis",
    "A does not move on one axis, and is clear of the obstacle there.",
)
.dividing_by_zero();
const INTERVALS_APART: Trap = Trap::new(
    "intervals apart",
    "One axis is left before the other is entered, which is a miss.",
);
const MOVING_AWAY: Trap = Trap::new("moving away", "The entry is before t = 0, which is a miss.");
const OUT_OF_REACH: Trap = Trap::new("out of reach", "The entry is after t = 1, which is a miss.");
const SECOND_HIT: Trap = Trap::new(
    "second hit",
    "After one hit, what is left of the move has another.",
);
const TUNNELLING: Trap = Trap::new(
    "tunnelling",
    "A is clear of the obstacle at both ends of its move, and hits it in between.",
);
const MISS: Trap = Trap::new("miss", "Nothing is in A's way.");
const NEGATIVE_MOTION: Trap = Trap::new("negative motion", "A moves toward −x or −y.");

/// The traps in a scene, the most telling first. `verdict` is the textbook's, if the task is a
/// single sweep.
pub fn shown_by(scene: &BoxScene, verdict: Option<SweepVerdict>) -> Vec<Trap> {
    let run = BoxRun::new(scene.clone());
    let has = |flaw: Flaw| run.findings.iter().any(|finding| finding.flaw == flaw);
    let tie_changes_the_path = has(Flaw::CornerTie) && run.parting.is_some() && !has(Flaw::Graze);
    let hits = run.legs.iter().filter(|leg| leg.hit.is_some()).count();

    let mut traps = Vec::new();
    if scene.obstacles.iter().any(Obstacle::moves) {
        traps.push(PLATFORM);
    }
    if scene.obstacles.iter().any(|b| b.one_way.is_some()) {
        traps.push(LEDGE);
    }
    let frame = scene.frame_ending_at(scene.a.low);
    if frame.freed_start() != scene.a && !frame.starts_deep() {
        traps.push(SHALLOW);
    }
    if has(Flaw::Rounding) {
        traps.push(ROUNDING);
    }
    if has(Flaw::Seam) || tie_changes_the_path {
        traps.push(SEAM);
    }
    if has(Flaw::Graze) {
        traps.push(GRAZE);
    }
    if has(Flaw::CornerTie) {
        traps.push(CORNER_TIE);
    }
    match verdict {
        Some(SweepVerdict::Beside(_)) => traps.push(STILL_AXIS),
        Some(SweepVerdict::Apart(_)) => traps.push(INTERVALS_APART),
        Some(SweepVerdict::Past) => traps.push(MOVING_AWAY),
        Some(SweepVerdict::Short) => traps.push(OUT_OF_REACH),
        _ => {}
    }
    if hits > 1 {
        traps.push(SECOND_HIT);
    }
    if has(Flaw::Tunnels) {
        traps.push(TUNNELLING);
    }
    if hits == 0 {
        traps.push(MISS);
    }
    if scene.motion.x < 0.0 || scene.motion.y < 0.0 {
        traps.push(NEGATIVE_MOTION);
    }
    traps
}
