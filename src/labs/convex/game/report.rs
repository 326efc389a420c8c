//! A judged log in words: what went wrong, why, and what has been tried.

use super::frames::Viewer;
use super::log::ConvexLog;
use crate::algorithms::convex::{Frame, Routine};
use crate::algorithms::geometry::{FaultKind, Response};
use crate::lab::log::ReportPart;
use crate::lab::log::episodes::{Group, frames, listed, runs, score};
use crate::lab::log::notes::{intended_in_words, margin_in_words};
use crate::lab::series;
use crate::labs::convex::symptoms::{Boxed, Habit, NOT_A_NUMBER, describe};
use crate::words::{grouped, sentence, short};

const PROMISE: &str = "Sound games take slopes and round shapes in many ways, so each frame is held only to what all of them promise: A stays out of solids, is stopped only by what it touches, and goes no further than its move and the ground explain.";

pub fn verdict(log: &ConvexLog) -> String {
    match (&log.problem, &log.played_in) {
        (Some(problem), _) => format!("No frame has been judged. {}", sentence(problem)),
        (_, Some(scene)) => format!(
            "{} It was played under {}.",
            score(log),
            scene.routine.name()
        ),
        _ => score(log),
    }
}

pub fn parts(log: &ConvexLog) -> Vec<ReportPart> {
    if log.problem.is_some() {
        return vec![verdict(log).into()];
    }
    let groups = Group::all_of(log, |index| {
        let kind = log.verdicts.kind_at(index);
        (
            kind.expect("an episode's frames are wrong"),
            log.cause_at(index),
        )
    });
    let mut parts = vec![PROMISE.to_owned().into()];
    for (place, group) in groups.iter().enumerate() {
        let is_told = groups[..place]
            .iter()
            .any(|earlier| earlier.cause == group.cause);
        parts.push(part_of(log, group, is_told));
    }
    parts.extend(creeping(log));
    parts.extend(
        [
            margin(log),
            intended_in_words(log.record.frames()),
            response(log),
        ]
        .into_iter()
        .flatten()
        .map(ReportPart::from),
    );
    parts
}

/// `is_told` if an earlier group has the same cause.
fn part_of(log: &ConvexLog, group: &Group<Habit>, is_told: bool) -> ReportPart {
    let viewer = Viewer::new(&log.record);
    let symptom = viewer.with(group.shown, |frame| {
        let fault = frame.judge(log.verdicts.allowance_at(&viewer, group.shown));
        describe(&frame, fault.expect("it has been found wrong"))
    });
    let mut lines = group.opening(log, symptom.as_deref().unwrap_or(NOT_A_NUMBER));
    match group.cause {
        Some(habit) if is_told => lines.push(format!("Cause: {}, as above.", habit.name())),
        Some(habit) => lines.extend(cause_and_fix(log, habit)),
        None => lines.push(format!(
            "No cause is shown. {}",
            what_would_tell_more(group.kind)
        )),
    }
    ReportPart {
        text: lines.join("\n  "),
        frame: Some(group.shown),
        fix: (group.cause.is_some() && !is_told).then_some(0),
        tolerance: None,
    }
}

fn cause_and_fix(log: &ConvexLog, habit: Habit) -> [String; 3] {
    let episodes = log.verdicts.episodes.iter();
    let shown = episodes.filter(|episode| {
        log.cause_at(episode.first) == Some(habit) || log.cause_at(episode.last) == Some(habit)
    });
    let opening = if shown.count() > 1 {
        "Cause:"
    } else {
        "The cause could be"
    };
    let evidence = if habit == Habit::BoundingBox {
        let choices: Vec<String> = log
            .causes
            .boxed
            .iter()
            .copied()
            .map(what_is_boxed)
            .collect();
        format!(
            " Those frames are right with a box in place of {}.",
            choices.join(", or else of ")
        )
    } else {
        String::new()
    };
    let outcome = log.under_the_sweep.as_deref().unwrap_or_default();
    [
        format!(
            "{opening} {}. The game {}.{evidence}",
            habit.name(),
            habit.cause().mistake
        ),
        format!("Fix: {}", habit.cause().fix),
        format!(
            "Tried on the whole log, a sweep of the shapes themselves {outcome}. `sweeplab mover LANGUAGE --lab convex` prints a mover that sweeps."
        ),
    ]
}

fn what_is_boxed(Boxed { a, polygons, round }: Boxed) -> String {
    let all = [
        (a, "A"),
        (polygons, "each polygon"),
        (round, "each round obstacle"),
    ];
    let named: Vec<&str> = all
        .into_iter()
        .filter_map(|(is_boxed, name)| is_boxed.then_some(name))
        .collect();
    series(&named, "and")
}

fn what_would_tell_more(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::NotANumber => {
            "Log the numbers that go into the move as keys of your own, to see which is the first to go."
        }
        FaultKind::EndsInside | FaultKind::Tunnels => {
            "See whether the game tests that solid in such a frame, and whether the log has it where the game does. With a physics engine, try shorter steps, or give the depth that you accept as --tolerance."
        }
        FaultKind::StopsShort => {
            "See whether the log has each solid, and A’s size, as the game does. If the game keeps a gap on purpose, give that as --tolerance."
        }
        FaultKind::Stuck => {
            "A solid that is not in the log may hold A, so log all that it passes, or give the level with --level. If the game is meant to stop at so steep a slope, let the log show it climbing a gentler one."
        }
        _ => {
            "A solid that is not in the log may have stopped or moved A, so log all that it passes, or give the level with --level. If A bounces, log \"response\": \"bounce\". If the move is meant, log it with \"intended\": true."
        }
    }
}

fn creeping(log: &ConvexLog) -> Option<ReportPart> {
    let creeping = &log.causes.creeping;
    let first = *creeping.first()?;
    let mut lines = vec![
        format!("creeping, in {}: {}", frames(creeping.len()), listed(log, &runs(creeping))),
        "A goes down a slope with no move but gravity. That is no fault, but a player may not expect it.".into(),
    ];
    if log.causes.creeps_by_the_normal {
        let viewer = Viewer::new(&log.record);
        let stays = |frame: Frame<'_>| {
            let shift = Frame {
                response: Response::Stop,
                ..frame
            }
            .replay(Routine::Sweep)
                - frame.lift();
            shift.x.abs() <= frame.rounding()
        };
        let still = creeping
            .iter()
            .filter(|&&index| viewer.with(index, stays) == Some(true));
        let cause = Habit::Creeping.cause();
        lines.push(format!(
            "Cause: {}. The game {}.",
            cause.name, cause.mistake
        ));
        lines.push(format!("Fix: {}", cause.fix));
        lines.push(format!(
            "Tried on those frames, a stop at the hit keeps A’s x in {} of them.",
            grouped(still.count())
        ));
    }
    Some(ReportPart {
        frame: Some(first),
        ..lines.join("\n  ").into()
    })
}

fn margin(log: &ConvexLog) -> Option<String> {
    let (margin, count) = log.verdicts.margin?;
    let verdict = match log.tolerance {
        Some(tolerance) => format!("It was judged by your tolerance of {}.", short(tolerance)),
        None => "That is the game’s margin, and no fault.".into(),
    };
    Some(format!(
        "In {}, A rests up to {}. {verdict}",
        frames(count),
        margin_in_words(margin)
    ))
}

fn response(log: &ConvexLog) -> Option<String> {
    let is_missing = log
        .record
        .frames()
        .iter()
        .any(|frame| frame.response.is_none());
    (is_missing && log.record.response == Response::Slide).then(|| {
        "\"response\" is missing, and A is seen to slide, so it was judged as \"slide\".".into()
    })
}
