//! Each routine's pseudocode, and which lines of it are at work.

use super::listing::{Change, Line, change, indented_like, listing};
use super::moment::{Moment, SpanEnd, Topic};
use super::steps::SweepStep;
use crate::algorithms::boxes::{
    BoxRun, Habit, Leg, LegKind, OverlapLine, RobustLine, Routine, Rules, TextbookLine,
};
use crate::figure::Code;

/// With no line lit.
pub fn code_of(rules: Rules) -> Code {
    Code::new(&listing(rules), &[])
}

/// `guilty` is a habit of the scene's rules that has been shown to be at fault.
pub fn code_at(moment: &Moment, guilty: Option<Habit>) -> Code {
    let rules = moment.scene().rules;
    let lines = listing(rules);
    let code = Code::new(&lines, &lit_lines(moment));
    let Some(Change { line, mended, .. }) = guilty.map(|habit| blame(habit, &moment.run)) else {
        return code;
    };
    match lines.iter().position(|(name, _)| *name == line) {
        Some(index) => code.blaming(index, indented_like(&lines[index].1, mended)),
        None => code,
    }
}

/// The tutorial has two faulty lines, and a hit that it only assumes is the first one's doing.
fn blame(habit: Habit, run: &BoxRun) -> Change {
    let is_assumed = |leg: &Leg| {
        leg.hit
            .is_some_and(|hit| run.sweep_of(leg, hit.obstacle).assumes_overlap())
    };
    let frame = run
        .chief_finding()
        .map_or(0, |index| run.legs[run.findings[index].leg].frame);
    if habit == Habit::Tutorial && run.legs[run.legs_of(frame)].iter().any(is_assumed) {
        return Change {
            line: Line::Sweep(TextbookLine::Still),
            with: None,
            mended: "if still: overlap always, or miss",
        };
    }
    change(habit, run.scene.rules)
}

fn lit_lines(moment: &Moment) -> Vec<Line> {
    match moment.scene().rules.routine {
        Routine::Robust => robust_lines(moment).into_iter().map(Line::Robust).collect(),
        Routine::Textbook | Routine::Tutorial => sweep_lines(moment)
            .iter()
            .copied()
            .map(Line::Sweep)
            .collect(),
        Routine::Pixels => pixel_lines(moment)
            .iter()
            .copied()
            .map(Line::Overlap)
            .collect(),
        _ => overlap_lines(moment)
            .iter()
            .copied()
            .map(Line::Overlap)
            .collect(),
    }
}

fn sweep_lines(moment: &Moment) -> &'static [TextbookLine] {
    match moment.topic {
        Topic::Sweep(SweepStep::Span(axis)) if !moment.moves_on(axis) => &[TextbookLine::Still],
        Topic::Sweep(SweepStep::Span(_)) => match moment.span_end() {
            None => &[TextbookLine::Entry, TextbookLine::Exit],
            Some(SpanEnd::Entry) => &[TextbookLine::Entry],
            Some(SpanEnd::Exit) => &[TextbookLine::Exit],
        },
        Topic::Sweep(SweepStep::Apart) => &[TextbookLine::Apart],
        Topic::Sweep(SweepStep::Later) => &[TextbookLine::Later],
        Topic::Sweep(SweepStep::Range) => &[TextbookLine::Range],
        Topic::Sweep(SweepStep::Normal) => &[TextbookLine::Normal],
        Topic::Respond => &[TextbookLine::Respond],
        _ => &[],
    }
}

fn robust_lines(moment: &Moment) -> Vec<RobustLine> {
    match (moment.topic, moment.leg().hit) {
        (Topic::Respond, None) => vec![RobustLine::Free],
        (Topic::Respond, Some(_)) => {
            vec![RobustLine::First, RobustLine::Advance, RobustLine::Respond]
        }
        _ => sweep_lines(moment)
            .iter()
            .copied()
            .map(RobustLine::Test)
            .collect(),
    }
}

fn overlap_lines(moment: &Moment) -> &'static [OverlapLine] {
    match (moment.topic, moment.leg().kind) {
        (Topic::Sweep(_), _) => &[OverlapLine::EachOverlap, OverlapLine::Measure],
        (Topic::Respond, LegKind::Pushed { .. }) => &[OverlapLine::Push],
        (Topic::Respond, _) => &[OverlapLine::Move],
        _ => &[],
    }
}

fn pixel_lines(moment: &Moment) -> &'static [OverlapLine] {
    match moment.topic {
        Topic::Sweep(SweepStep::Remainder) => &[OverlapLine::Add],
        Topic::Sweep(_) => &[OverlapLine::Take],
        Topic::Respond if moment.leg().hit.is_some() => &[OverlapLine::Move, OverlapLine::Block],
        Topic::Respond => &[OverlapLine::Move],
        _ => &[],
    }
}
