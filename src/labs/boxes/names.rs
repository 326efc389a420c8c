//! What the swept-box lab calls things, in its answer and in the window alike.

use crate::algorithms::boxes::{BoxScene, Flaw, Habit, Numbers, Routine, Rules};
use crate::algorithms::geometry::Axis;

/// "B" for a lone obstacle, and otherwise "B0", "B1" and so on.
pub fn obstacle_name(scene: &BoxScene, index: usize) -> String {
    name_among(scene.obstacles.len(), index)
}

/// The same, among so many.
pub fn name_among(count: usize, index: usize) -> String {
    if count == 1 {
        "B".into()
    } else {
        format!("B{index}")
    }
}

/// A flaw's name as a heading.
pub fn flaw_title(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Rounding => "Rounding",
        Flaw::Seam => "Seam",
        Flaw::Graze => "Graze",
        Flaw::StartsInside => "Starts inside",
        Flaw::CornerTie => "Corner tie",
        Flaw::Tunnels => "Would tunnel",
        Flaw::Crushed => "Crushed",
        Flaw::FlippedNormal => "Flipped normal",
        Flaw::WrongEnd(kind) => kind.title(),
    }
}

/// A fault's kind as a heading.
/// What a routine does, in a few words.
pub fn routine_summary(routine: Routine) -> &'static str {
    match routine {
        Routine::Textbook => "sweep, with no allowance for rounding",
        Routine::Robust => "sweep, allowing for rounding and seams",
        Routine::Tutorial => "sweep as a much-copied tutorial does",
        Routine::XThenY => "move on x and go back flush, then on y",
        Routine::YThenX => "move on y and go back flush, then on x",
        Routine::PushOut => "move, then leave by the shortest way",
        Routine::Pixels => "step one whole pixel at a time",
    }
}

/// As in "push-out", "x-then-y with undo", or "textbook in f32 with ties to x".
pub fn rules_name(rules: Rules) -> String {
    let mut name = routine_name(rules).to_owned();
    if rules.numbers == Numbers::F32 {
        name += " in f32";
    }
    let mut added: Vec<&str> = rules.added().iter().map(Habit::name).collect();
    if rules.ties == Axis::X && rules.routine.has_ties() {
        added.push("ties to x");
    }
    let mended: Vec<&str> = rules.mended().iter().map(Habit::name).collect();
    if !added.is_empty() {
        name += &format!(" with {}", added.join(" and "));
    }
    if !mended.is_empty() {
        let joint = if added.is_empty() { "" } else { " but" };
        name += &format!("{joint} without {}", mended.join(" or "));
    }
    name
}

pub fn routine_name(rules: Rules) -> &'static str {
    if rules.moves_whole() {
        "a whole move"
    } else {
        rules.routine.name()
    }
}

/// ", in frame 3". A scene of one frame may be any frame of a log, so its own is not numbered.
pub fn in_frame(scene: &BoxScene, frame: usize) -> String {
    if scene.frames > 1 {
        format!(", in frame {frame}")
    } else {
        String::new()
    }
}
