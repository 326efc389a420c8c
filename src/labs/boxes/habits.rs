//! Each habit in words.

use crate::algorithms::boxes::Habit;

pub struct HabitWords {
    /// What the code does.
    pub why: &'static str,
    pub fix: &'static str,
}

pub fn words(habit: Habit) -> HabitWords {
    let [why, fix] = match habit {
        Habit::BothAxes => [
            "The routine moves on both axes before it tests either, so it takes an overlap from one axis for a hit on the other.",
            "Move on one axis and go back out on that axis, and only then move on the other.",
        ],
        Habit::BothAtOnce => [
            "The routine moves on both axes, and then goes back out of each overlap on both, though A came in on only one.",
            "Move on one axis and go back out on that axis, and only then move on the other.",
        ],
        Habit::ShortestWay => [
            "The routine leaves each overlap by the shortest way, wherever A came from.",
            "Move on one axis and go back out on that axis, and then do the other.",
        ],
        Habit::UndoAxis => [
            "On an overlap, the routine goes back to where A was on that axis, and not to the face.",
            "Put A flush with the face that it ran into.",
        ],
        Habit::UndoMove => [
            "On an overlap, the routine undoes the whole move, on both axes.",
            "Move on one axis at a time, and put A flush with the face that it ran into.",
        ],
        Habit::TouchIsOverlap => [
            "The routine counts boxes that only touch as overlapping.",
            "Compare the sides with < and >, and not with ≤ and ≥.",
        ],
        Habit::ShortEdge => [
            "The overlap test takes A’s far sides as x + w − 1 and y + h − 1, but A goes back by its true size.",
            "Test with x + w and y + h, and compare with < and >.",
        ],
        Habit::OneWayBySign => [
            "The routine makes a one-way ledge solid whenever A moves toward its face, even if A began past that face.",
            "Make it solid only if A was outside that face before the move.",
        ],
        Habit::NoSeparation => [
            "The routine bounces by reversing the move, and leaves A inside what it has hit.",
            "Go back to the moment of the hit, and make the rest of the move from there, reversed.",
        ],
        Habit::Tutorial => [
            "As in a much-copied tutorial, an axis with no motion always overlaps, and the rest of the move after a hit is not tested.",
            "On an axis with no motion, call it a miss unless the boxes overlap there. Sweep the rest of the move again, until none is left.",
        ],
        Habit::NoSnap => [
            "The routine stops at the time of the hit, which rounding can leave just inside the face. The next entry is then negative, and is taken for a miss.",
            "After a hit, put A flush with the face, and count an overlap within rounding as a touch.",
        ],
        Habit::SeamTie => [
            "The routine lets a face that is inside the wall win a tie.",
            "Skip a face that a neighbouring solid lies against.",
        ],
        Habit::GrazeIsHit => [
            "The routine counts it as a hit when A enters on one axis just as it leaves on the other.",
            "Call it a miss unless the later entry is strictly before the earlier exit.",
        ],
        Habit::KeptRemainder => [
            "The routine moves by whole pixels, and keeps the fraction for the next frame.",
            "That is sound, and needs no fix.",
        ],
        Habit::NoSlack => [
            "The routine counts an overlap of a mere rounding error, so what A rests on blocks it on the other axis.",
            "Count an overlap only if it is deeper than rounding on both axes.",
        ],
        Habit::DroppedFraction => [
            "The routine makes each position a whole number, and keeps no remainder.",
            "Keep the position in floats, or keep the fraction of each move and add it to the next.",
        ],
        Habit::NoSweep => [
            "The routine tests only where a move ends, and not the way there.",
            "Split a long move into parts of at most half of A’s size.",
        ],
    };
    HabitWords { why, fix }
}
