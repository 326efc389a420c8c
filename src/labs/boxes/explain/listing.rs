//! A routine's pseudocode, as its habits change it.

use crate::algorithms::boxes::{
    BY_AXES_CODE, Fraction, Habit, OverlapLine, PIXELS_CODE, PUSH_OUT_CODE, ROBUST_CODE,
    RobustLine, Routine, Rules, TEXTBOOK_CODE, TUTORIAL_CODE, TextbookLine, WHOLE_MOVE_CODE,
};

/// The name of a line of any routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Sweep(TextbookLine),
    Robust(RobustLine),
    Overlap(OverlapLine),
    /// One that a habit adds at the end.
    Added(Habit),
}

/// The line that a habit is about, and what that says with the habit and without it.
pub struct Change {
    pub line: Line,
    /// `None` if the routine comes with the habit, so that its own listing says it.
    pub with: Option<&'static str>,
    pub mended: &'static str,
}

#[rustfmt::skip]
pub fn change(habit: Habit, rules: Rules) -> Change {
    use {Line::{Overlap, Sweep}, OverlapLine::{EachOverlap, Move, Push}, TextbookLine::{Apart, Normal, Respond, Still}};
    let added = Line::Added(habit);
    let (line, with, mended) = match habit {
        Habit::BothAxes        => (Overlap(Move), Some("move on both axes"), "move on one axis, inside the loop"),
        Habit::BothAtOnce      => (Overlap(Push), Some("go back flush on x, and on y too"), "move and go back, axis by axis"),
        Habit::ShortestWay     => (Overlap(Push), None, "move and go back by axes, as x-then-y"),
        Habit::UndoAxis        => (Overlap(Push), Some("go back to where it was"), "go back until flush with it"),
        Habit::UndoMove        => (Overlap(Push), Some("go back to where it was"), "go back flush, axis by axis"),
        Habit::NoSeparation    => (Overlap(Push), Some("turn round, and stay there"), "go back to the hit, and turn there"),
        Habit::TouchIsOverlap if rules.routine.sweeps()
                               => (Sweep(Still), Some("if still: a touch is overlap too"), "if still: a touch is a miss"),
        Habit::TouchIsOverlap  => (added, Some("overlap means low ≤ high, both ways"), "overlap means low < high, both ways"),
        Habit::ShortEdge       => (added, Some("in the test, A ends at x + w − 1"), "in the test, A ends at x + w"),
        Habit::OneWayBySign    => (added, Some("a ledge is solid to any fall"), "a ledge is solid if A began above it"),
        Habit::DroppedFraction => (added, Some(dropping(rules)), "keep each move’s fraction"),
        Habit::Tutorial        => (Sweep(Respond), None, "advance, respond, and sweep the rest"),
        Habit::NoSnap          => (Sweep(Respond), None, "advance, put A flush, and respond"),
        Habit::SeamTie         => (Sweep(Normal), None, "normal ← later axis; miss if hidden"),
        Habit::NoSlack if rules.routine.sweeps()
                               => (Sweep(Still), Some("if still: the least overlap counts"), "if still: rounding is only a touch"),
        Habit::NoSlack         => (Overlap(EachOverlap), None, "for each overlap deeper than rounding"),
        Habit::GrazeIsHit      => (Sweep(Apart), None, "if they are apart, or only touch: miss"),
        Habit::KeptRemainder   => (added, Some("move whole pixels, keep the remainder"), "move by fractions too"),
        Habit::NoSweep         => (Overlap(Move), None, "move in small parts, testing each"),
    };
    Change { line, with, mended }
}

fn dropping(rules: Rules) -> &'static str {
    match rules.fraction {
        _ if rules.routine == Routine::Pixels => "then drop the remainder",
        Fraction::Nearest | Fraction::HalfUp => "round the position after each move",
        Fraction::Cut => "cut the position after each move",
        Fraction::Floor => "floor the position after each move",
        Fraction::CutMove => "cut each move to whole pixels",
    }
}

/// Other words, at the depth of a line.
pub fn indented_like(line: &str, words: &str) -> String {
    let depth = line.len() - line.trim_start().len();
    " ".repeat(depth) + words
}

pub fn listing(rules: Rules) -> Vec<(Line, String)> {
    let mut lines = as_it_comes(rules);
    if rules.has(Habit::BothAxes) {
        lines.swap(0, 1);
        lines[0].1.clear();
    }
    let with = rules.added().iter().filter_map(|habit| {
        let change = change(habit, rules);
        Some((change.line, change.with?))
    });
    let without = rules.mended().iter().map(|habit| {
        let change = change(habit, rules);
        (change.line, change.mended)
    });
    let mut changed = Vec::new();
    for (line, words) in with.chain(without) {
        match lines
            .iter_mut()
            .find(|(name, _)| *name == line && !changed.contains(name))
        {
            Some((_, text)) => *text = indented_like(text, words),
            None => lines.push((line, words.into())),
        }
        changed.push(line);
    }
    if rules.routine == Routine::Pixels
        && !matches!(rules.fraction, Fraction::Nearest | Fraction::HalfUp)
    {
        let way = if rules.fraction == Fraction::Floor {
            "floor"
        } else {
            "whole part"
        };
        lines[2].1 = format!("  take its {way} out");
    }
    lines
}

fn as_it_comes(rules: Rules) -> Vec<(Line, String)> {
    fn named<L: Copy>(code: &[(L, &str)], name: fn(L) -> Line) -> Vec<(Line, String)> {
        code.iter()
            .map(|&(line, text)| (name(line), text.into()))
            .collect()
    }
    match rules.routine {
        _ if rules.moves_whole() => named(WHOLE_MOVE_CODE, Line::Overlap),
        Routine::Textbook => named(TEXTBOOK_CODE, Line::Sweep),
        Routine::Robust => named(ROBUST_CODE, Line::Robust),
        Routine::Tutorial => named(TUTORIAL_CODE, Line::Sweep),
        Routine::XThenY => named(BY_AXES_CODE[0], Line::Overlap),
        Routine::YThenX => named(BY_AXES_CODE[1], Line::Overlap),
        Routine::PushOut => named(PUSH_OUT_CODE, Line::Overlap),
        Routine::Pixels => named(PIXELS_CODE, Line::Overlap),
    }
}
