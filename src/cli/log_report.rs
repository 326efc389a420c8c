//! What `check` prints of a log.

use std::path::Path;

use serde_json::{Value, json};

use crate::check::JudgedLog;
use crate::lab::log::{Episode, FrameLog};
use crate::open;
use crate::words::{counted, full, grouped, list, sentence};

/// The frames that are wrong, but not on the timeline.
fn other_faults(judged: &JudgedLog) -> Vec<usize> {
    let mut on_timeline = judged
        .timeline
        .iter()
        .flat_map(|log| {
            log.fault_indices()
                .iter()
                .map(|&index| log.place(index).frame)
        })
        .peekable();
    let frames = judged.faults.iter().map(|fault| fault.place.frame);
    frames
        .filter(|frame| on_timeline.next_if_eq(frame).is_none())
        .collect()
}

/// Whether `text` tells what is wrong with the first wrong frame.
pub fn explains_first_fault(judged: &JudgedLog) -> bool {
    judged.faults.first().map(|fault| fault.place.frame) != other_faults(judged).first().copied()
}

pub fn text(judged: &JudgedLog, path: &Path) -> String {
    let first = judged.faults.first().map(|fault| fault.place);
    let mut opening = match first {
        None => sentence(&judged.clean_verdict()),
        Some(first) => format!(
            "Frame {} is wrong, on line {}.",
            first.frame,
            first.line.unwrap_or_default()
        ),
    };
    if let Some(number) = first.and_then(|first| first.game_frame) {
        opening += &format!(" The game’s own number for it is {}.", full(number));
    }
    if judged.faults.len() > 1 {
        let which = if judged.claims < judged.frames {
            " that were judged"
        } else {
            ""
        };
        opening += &format!(
            " In all, {} of {} frames{which} are wrong.",
            grouped(judged.faults.len()),
            grouped(judged.claims)
        );
    }
    let mut paragraphs = vec![opening];
    if let Some(log) = &judged.timeline {
        let mut report = log.report().into_iter().map(|part| part.text);
        paragraphs[0] += &format!("\n{}", report.next().unwrap_or_default());
        paragraphs.extend(report);
    }
    let others = other_faults(judged);
    if others.len() > 1 || (judged.timeline.is_some() && !others.is_empty()) {
        paragraphs.push(format!(
            "wrong-answer, in {}: {}",
            counted(others.len(), "frame", "frames"),
            list(&others, others.len())
        ));
    } else if judged.timeline.is_some() && !judged.faults.is_empty() && open::is_log(path) {
        paragraphs.push(format!(
            "`sweeplab {}` opens the log, to step through any frame.",
            path.display()
        ));
    }
    paragraphs.join("\n\n")
}

/// The report's keys, but for those that every check has and the list of faults.
pub fn json(judged: &JudgedLog) -> Value {
    let mut json = json!({});
    if let Some(first) = judged.faults.first() {
        json["frame"] = first.place.frame.into();
        json["line"] = first.place.line.into();
    }
    json["frames"] = judged.frames.into();
    let log = judged.timeline.as_ref();
    json["judged"] = if judged.problem().is_some() {
        0
    } else {
        judged.claims
    }
    .into();
    json["log_problem"] = judged.problem().into();
    json["routines"] = log.map(|log| log.routines()).unwrap_or_default().into();
    json["causes"] = log.map(|log| log.causes()).unwrap_or_default().into();
    json["episodes"] = log.map(|log| episodes(&**log)).unwrap_or_default().into();
    json
}

/// Each as its first and last frame, the most visible first.
fn episodes(log: &dyn FrameLog) -> Vec<Value> {
    let json = |episode: &Episode| {
        json!({
            "first": log.place(episode.first).frame,
            "last": log.place(episode.last).frame,
            "kind": log.fault_at(episode.first).map(|fault| fault.kind),
        })
    };
    log.episodes().iter().map(json).collect()
}
