//! What is worth knowing of a log, and is no frame's fault.

use super::log::{Change, GameLog};
use crate::algorithms::boxes::{Allowance, Frame, Habit, Response};
use crate::algorithms::geometry::{Axis, FaultKind};
use crate::lab::log::episodes::frames;
use crate::lab::log::frames::STEADY_FRAMES;
use crate::lab::log::notes::{intended_in_words, margin_in_words};
use crate::lab::log::{FrameLog, ReportPart};
use crate::labs::boxes::habits;
use crate::labs::boxes::symptoms::gap_to;
use crate::words::{grouped, short};

/// A suggested tolerance is this much more than the gap that was seen, so that rounding is within it.
const ROOM_FOR_ROUNDING: f64 = 1.1;

pub fn parts(log: &GameLog) -> Vec<ReportPart> {
    if log.is_played() {
        return Vec::new();
    }
    let keys = log.record.scene_keys;
    let gravity = (keys.has_gravity && !log.verdicts.wrong.is_empty()).then_some(
        "The log has \"gravity\", which is added to each \"move\". If your move includes it already, rename that key.",
    );
    let repeats = keys.has_frames.then_some(
        "The log has \"frames\", which repeats a line’s move so many times. If it is your own counter, call it \"frame\".",
    );
    let plain = [
        missing_response(log),
        margin(log),
        intended_in_words(&log.frames().all),
        deep_starts(log),
        gravity.map(String::from),
        repeats.map(String::from),
    ];
    let mut parts: Vec<ReportPart> = dropped_fraction(log).into_iter().collect();
    parts.extend(plain.into_iter().flatten().map(ReportPart::from));
    parts
}

/// What may take most of the faults away, and so is said before them.
pub fn first_things(log: &GameLog) -> Vec<ReportPart> {
    if log.is_played() {
        return Vec::new();
    }
    [left_out(log), no_obstacles(log)]
        .into_iter()
        .flatten()
        .map(ReportPart::from)
        .chain(tolerance(log))
        .collect()
}

fn left_out(log: &GameLog) -> Option<String> {
    let level = log.level.as_ref().filter(|_| log.unjudged() > 0)?;
    Some(format!(
        "The level has {}, and the {} near one cannot be judged among boxes. To include them, write \"lab\": \"convex\" on each line of the log. Nothing else in it need change.",
        level.shapes_in_words(),
        frames(log.unjudged())
    ))
}

fn no_obstacles(log: &GameLog) -> Option<String> {
    let is_bare = |index: usize| log.frames().with(index, |frame| frame.obstacles.is_empty());
    let is_a_stop = |kind: &FaultKind| matches!(kind, FaultKind::Phantom | FaultKind::Stuck);
    (log.verdicts.kinds.iter().any(is_a_stop) && log.frames().indices().all(is_bare)).then(|| {
        "No frame has an obstacle, so nothing explains a stop. Log the solids, or give the level with --level.".into()
    })
}

fn margin(log: &GameLog) -> Option<String> {
    let steady = log.verdicts.margin?;
    let (inside, extent) = (steady.margin.inside, margin_in_words(steady.margin));
    let engine = if steady.has_slow_pushes {
        " It is pushed out over several frames, as in a physics engine."
    } else {
        ""
    };
    let verdict = match log.tolerance {
        Some(tolerance) if inside > tolerance => format!(
            "Your tolerance of {} takes the place of that margin, but a frame that starts so little way in is still judged as if flush.",
            short(tolerance)
        ),
        Some(tolerance) => format!(
            "It was judged by your tolerance of {}, and not by that margin.",
            short(tolerance)
        ),
        None => "That is the game’s margin, and no fault.".into(),
    };
    Some(format!(
        "In {}, A rests up to {extent}.{engine} {verdict}",
        frames(steady.frames)
    ))
}

/// Little can be wrong from deep inside a solid, so a log that is mostly there shows little.
fn deep_starts(log: &GameLog) -> Option<String> {
    let is_deep = |&index: &usize| {
        log.frames()
            .with(index, |frame| frame.is_finite() && frame.starts_deep())
    };
    let count = log.frames().indices().filter(is_deep).count();
    // A fault that takes A in is reason enough.
    let advice = if log.verdicts.kinds.contains(&FaultKind::EndsInside) {
        ""
    } else {
        " If it is not there on your screen, check that x and y are each box’s corner, and not its centre."
    };
    (count >= STEADY_FRAMES).then(|| format!("In {}, A starts well inside a solid, and may pass on through that one with no fault.{advice}", frames(count)))
}

/// How fast a game that keeps no remainder really goes, in each direction.
fn dropped_fraction(log: &GameLog) -> Option<ReportPart> {
    let habit = Habit::DroppedFraction;
    if !log.fit.shows(habit) {
        return None;
    }
    let progress = |(axis, sign): (Axis, f64)| {
        let (mut made, mut asked) = (0.0, 0.0);
        for index in log.frames().indices() {
            log.frames().with(index, |frame| {
                let travelled = frame.end[axis] - frame.a.low[axis];
                let is_free = (travelled - frame.motion[axis]).abs() < 1.0
                    && !frame.is_near_a_face(axis, 0.0);
                if is_free && frame.motion[axis] * sign > 0.0 {
                    made += travelled;
                    asked += frame.motion[axis];
                }
            });
        }
        let way = if sign > 0.0 { "+" } else { "−" };
        let percent = (100.0 * made / asked).round();
        (asked != 0.0 && percent != 100.0).then(|| {
            format!(
                " Toward {way}{axis}, with nothing in its way, A makes {percent:.0}% of its moves."
            )
        })
    };
    let ways = Axis::BOTH
        .into_iter()
        .flat_map(|axis| [(axis, 1.0), (axis, -1.0)]);
    let measured: String = ways.filter_map(progress).collect();
    let words = habits::words(habit);
    let opening = if log.fit.is_sure() {
        "Cause:"
    } else {
        "The cause could be"
    };
    let fix = log.place_of(Change::Mend(habit));
    let mut lines = vec![
        "The game drifts from its moves, by less than a pixel in each frame.".to_owned()
            + &measured,
        format!("{opening} {}. {}", habit.cause_name(), words.why),
    ];
    if let Some(fix) = fix {
        lines.push(format!("Fix: {}", words.fix));
        lines.push(format!(
            "Tried on the whole log, that {}.",
            log.fixes[fix].outcome
        ));
    }
    Some(ReportPart {
        fix,
        ..format!(
            "dropped-fraction, which is a note and no fault\n  {}",
            lines.join("\n  ")
        )
        .into()
    })
}

/// How many of the wrong frames are right with this response for lines that have none, and this
/// tolerance.
fn count_right(log: &GameLog, response: Response, skin: Option<f64>) -> usize {
    let is_right = |&&index: &&usize| {
        let response = log.frames().all[index].response.unwrap_or(response);
        let allowance = Allowance {
            skin,
            ..log.verdicts.allowance_at(index)
        };
        log.frames().with(index, |frame| {
            Frame { response, ..frame }.judge(allowance).is_none()
        })
    };
    log.verdicts.wrong.iter().filter(is_right).count()
}

/// Says so if a few frames are wrong only because they were taken to stop.
fn missing_response(log: &GameLog) -> Option<String> {
    if log
        .frames()
        .all
        .iter()
        .all(|frame| frame.response.is_some())
    {
        return None;
    }
    let count = count_right(log, Response::Slide, log.verdicts.allowance.skin);
    (count > 0).then(|| format!("A line with no \"response\" is judged as \"stop\". With \"response\": \"slide\", {} of the wrong frames would be right.", grouped(count)))
}

/// Offers a tolerance, if most wrong frames only stop short of a face and no habit explains that.
fn tolerance(log: &GameLog) -> Option<ReportPart> {
    let gap_in = |&index: &usize| {
        let is_unexplained = log.cause_at(index).is_none();
        log.frames().with(index, |frame| {
            let fault = frame.judge(log.verdicts.allowance_at(index))?;
            (fault.kind == FaultKind::StopsShort && is_unexplained)
                .then(|| gap_to(&frame, fault))?
        })
    };
    let is_short = |index: &&usize| log.verdicts.kind_at(**index) == Some(FaultKind::StopsShort);
    let mut gaps: Vec<f64> = log
        .verdicts
        .wrong
        .iter()
        .filter(is_short)
        .filter_map(gap_in)
        .collect();
    gaps.sort_by(f64::total_cmp);
    // A few odd stops should not set it.
    let usual = gaps.get(gaps.len() * 9 / 10)?;
    let text = short(usual * ROOM_FOR_ROUNDING);
    let tolerance = text.parse().ok()?;
    let count = count_right(log, Response::default(), Some(tolerance));
    (2 * count > log.verdicts.wrong.len()).then(|| ReportPart {
        tolerance: Some(tolerance),
        ..format!("If the game keeps a gap on purpose, give that as its tolerance. With --tolerance {text}, {} of the wrong frames would be right.", grouped(count)).into()
    })
}
