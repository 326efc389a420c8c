//! Which lines of the pseudocode are at work.

use super::moment::{Detail, Moment};
use crate::algorithms::avl::{Balancing, Change, TreeEvent};
use crate::algorithms::polygons::{
    INTERVAL_CODE, IntervalCodeLine as Line, IntervalStep, Outcome, SweepEvent,
};
use crate::figure::Code;

pub fn code(moment: &Moment) -> Code {
    let mut listing = INTERVAL_CODE.to_vec();
    if moment.run.balancing == Balancing::Off {
        listing.retain(|(line, _)| {
            !matches!(line, Line::RotateAfterInserting | Line::RotateAfterRemoving)
        });
    }
    let mut lit = lit_lines(moment);
    if let Outcome::Entangled(failed) = moment.run.outcome
        && moment.caster() == Some(failed)
    {
        for line in lit.iter_mut().filter(|line| **line == Line::KeepSmallest) {
            *line = Line::GiveUp;
        }
    }
    Code::new(&listing, &lit)
}

fn lit_lines(moment: &Moment) -> Vec<Line> {
    match moment.step {
        IntervalStep::Sort => vec![Line::Sort],
        IntervalStep::Sweep(_) | IntervalStep::Cast(_) => match moment.detail_index {
            Some(index) => vec![line_of(&moment.details[..=index])],
            None => lines_of_whole_step(&moment.details),
        },
        IntervalStep::Smallest => vec![Line::KeepSmallest],
        IntervalStep::Result => match moment.run.outcome {
            Outcome::Contact(_) => vec![Line::Slide],
            Outcome::Miss => vec![Line::Miss],
            Outcome::Entangled(_) => vec![Line::GiveUp],
        },
    }
}

/// A whole step that adds nothing does not light the line that adds.
fn lines_of_whole_step(details: &[Detail]) -> Vec<Line> {
    (0..details.len())
        .filter(|&index| details[index] != Detail::Sweep(SweepEvent::SkippedEmptyInterval))
        .map(|index| line_of(&details[..=index]))
        .collect()
}

/// The line of the last of a step's details so far.
fn line_of(details: &[Detail]) -> Line {
    match details[details.len() - 1] {
        Detail::Sweep(SweepEvent::ReadOutermost(_)) => Line::ReadOutermost,
        Detail::Sweep(SweepEvent::AddedInterval(_) | SweepEvent::SkippedEmptyInterval) => {
            Line::AddInterval
        }
        Detail::Sweep(SweepEvent::Tree(TreeEvent::Changed(Change::Removed { .. }))) => Line::Remove,
        Detail::Sweep(SweepEvent::Tree(TreeEvent::Changed(Change::Rotated(_)))) => {
            // A vertex's removals all come before its insertions.
            let mut changes = details.iter().filter_map(|detail| detail.change());
            if changes.any(|change| change.inserted().is_some()) {
                Line::RotateAfterInserting
            } else {
                Line::RotateAfterRemoving
            }
        }
        Detail::Sweep(SweepEvent::Tree(_) | SweepEvent::SkippedHorizontal(_)) => Line::Insert,
        Detail::Probe(_) | Detail::Border => Line::Search,
        Detail::Measure => Line::Measure,
        Detail::Compare if details.contains(&Detail::Measure) => Line::KeepSmallest,
        Detail::Compare => Line::PassBy,
    }
}
