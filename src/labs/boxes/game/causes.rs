//! The habit behind each of a log's faults, where one can be shown.

use std::collections::HashSet;

use super::fit::Fit;
use super::frames::Frames;
use super::verdicts::Verdicts;
use crate::algorithms::boxes::{Allowance, Frame, Habit, Rules};
use crate::algorithms::geometry::{Axis, FaultKind};
use crate::lab::log::frames::LoggedFrame;

/// A habit is in the code, so it shows at every chance. One that lets more chances pass than one
/// for so many of its faults is only a likeness.
const MIN_SHOWN_PER_MISSED: usize = 10;

/// One for each wrong frame.
pub fn of_faults(frames: &Frames, verdicts: &Verdicts, fit: &Fit) -> Vec<Option<Habit>> {
    let mut causes: Vec<Option<Habit>> = Vec::new();
    let mut last_named = None;
    let mut last_departure = None;
    let mut left_at = None;
    for &index in &verdicts.wrong {
        let allowance = verdicts.allowance_at(index);
        let found: Vec<Option<Habit>> = frames.with(index, |frame| {
            let repeating = fit
                .best
                .iter()
                .filter(|&&rules| frame.is_repeated_by(rules, allowance));
            repeating
                .map(|&rules| cause(&frame, rules, allowance, last_named))
                .collect()
        });
        // If the routine would not have left A there, it does not explain why A stays.
        let LoggedFrame { a, end, .. } = frames.all[index];
        let axis = frames
            .with(index, |frame| frame.judge(allowance))
            .map_or(Axis::X, |fault| fault.axis);
        let stays = a.low == end && last_departure.is_some_and(|last| last + 1 == index);
        if found.is_empty() {
            left_at = Some((axis, end[axis]));
        }
        if found.is_empty()
            || stays
            || (a.low[axis] == end[axis] && left_at == Some((axis, end[axis])))
        {
            last_departure = Some(index);
        }
        // Rules that fit equally well must agree.
        let agrees = |habit: &Habit| {
            found
                .iter()
                .all(|other| other.map(Habit::cause_name) == Some(habit.cause_name()))
        };
        let cause = found
            .first()
            .copied()
            .flatten()
            .filter(agrees)
            .filter(|_| last_departure != Some(index));
        last_named = cause.or(last_named);
        causes.push(cause);
    }
    for habit in Habit::ALL {
        if causes.contains(&Some(habit)) && !is_borne_out(habit, &causes, frames, verdicts, fit) {
            for cause in causes.iter_mut().filter(|cause| **cause == Some(habit)) {
                *cause = None;
            }
        }
    }
    causes
}

/// Whether the log as a whole agrees that the game has a habit which explains some of its faults.
fn is_borne_out(
    habit: Habit,
    causes: &[Option<Habit>],
    frames: &Frames,
    verdicts: &Verdicts,
    fit: &Fit,
) -> bool {
    // A stuck box repeats its fault, but that is one chance.
    let is_new = |&place: &usize| {
        let index = verdicts.wrong[place];
        place == 0 || !frames.all[index].repeats(&frames.all[verdicts.wrong[place - 1]])
    };
    let explained: Vec<usize> = (0..causes.len())
        .filter(|&place| causes[place] == Some(habit))
        .filter(is_new)
        .collect();
    let kinds: HashSet<FaultKind> = explained
        .iter()
        .map(|&place| verdicts.kinds[place])
        .collect();
    let is_alike = |&&index: &&usize| {
        verdicts
            .kind_at(index)
            .is_some_and(|kind| kinds.contains(&kind))
    };
    let unexplained = fit.misses.iter().filter(is_alike).count();
    explained.len() > unexplained
        && explained.len() >= MIN_SHOWN_PER_MISSED * times_missed(habit, frames, verdicts, fit)
}

/// In how many frames the habit would have made a fault, and the game did as if it had no such habit.
fn times_missed(habit: Habit, frames: &Frames, verdicts: &Verdicts, fit: &Fit) -> usize {
    let Some(&rules) = fit.best.iter().find(|rules| rules.has(habit)) else {
        return 0;
    };
    let is_missed = |&&index: &&usize| {
        let allowance = verdicts.allowance_at(index);
        verdicts.kind_at(index).is_none()
            && frames.with(index, |frame| {
                !frame.is_right_under(rules, allowance)
                    && frame.is_reproduced_by(rules.mending(habit), allowance)
            })
    };
    fit.misses.iter().filter(is_missed).count()
}

/// An earlier fault may have left A inside a solid, where the mended game would never have been.
/// That fault's habit is then tried from outside.
fn cause(
    frame: &Frame<'_>,
    rules: Rules,
    allowance: Allowance,
    earlier: Option<Habit>,
) -> Option<Habit> {
    let freed = Frame {
        a: frame.freed_start(),
        ..*frame
    };
    let is_still_to_blame = |&habit: &Habit| {
        freed.a != frame.a
            && rules.has(habit)
            && freed.is_right_under(rules.mending(habit), allowance)
    };
    earlier
        .filter(is_still_to_blame)
        .or_else(|| frame.cause_under(rules, allowance))
}
