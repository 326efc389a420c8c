//! A judged log in words: what the game behaves like, what went wrong, and what has been tried.

use super::log::{Change, GameLog};
use super::notes;
use super::verdicts::MIN_PERCENT;
use crate::algorithms::boxes::Habit;
use crate::algorithms::geometry::FaultKind;
use crate::lab::log::episodes::{Group, frames, listed, runs, score};
use crate::lab::log::{FrameLog, ReportPart};
use crate::lab::series;
use crate::labs::boxes::habits;
use crate::labs::boxes::names::{name_among, rules_name};
use crate::labs::boxes::symptoms;
use crate::words::{grouped, sentence};

const MERGE_THE_TILES: &str = "Merge each row and column of tiles into one shape, or give the level’s outline to a chain shape.";

/// As in "x-then-y or y-then-x".
fn likeness_name(log: &GameLog) -> String {
    let names: Vec<String> = log.fit.best.iter().copied().map(rules_name).collect();
    let names = series(&names.iter().map(String::as_str).collect::<Vec<_>>(), "or");
    if log.verdicts.margin.is_some() {
        names + " (to within its margin)"
    } else {
        names
    }
}

pub fn verdict(log: &GameLog) -> String {
    if let Some(problem) = &log.problem {
        return format!("No frame has been judged. {}", sentence(problem));
    }
    let score = score(log);
    let name = likeness_name(log);
    if log.looks_like_an_engine() {
        format!("{score} The game looks like a physics engine.")
    } else if log.is_played() {
        format!("{score} It was played under {name}.")
    } else if log.fit.best.is_empty() {
        score
    } else if !log.fit.is_sure() {
        format!("{score} The game could be {name}.")
    } else if log.fit.misses.is_empty() {
        format!("{score} The game matches {name}.")
    } else {
        format!(
            "{score} The game matches {name}, except in {}.",
            frames(log.fit.misses.len())
        )
    }
}

pub fn parts(log: &GameLog) -> Vec<ReportPart> {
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
    let mut parts = vec![likeness(log).into()];
    parts.extend(notes::first_things(log));
    for (place, group) in groups.iter().enumerate() {
        let is_told = groups[..place]
            .iter()
            .any(|earlier| earlier.cause == group.cause);
        parts.push(group.part(log, is_told));
    }
    parts.extend(what_remains(log));
    parts.extend(notes::parts(log));
    parts
}

fn likeness(log: &GameLog) -> String {
    let fit = &log.fit;
    let name = likeness_name(log);
    let telling = format!(
        "{} in which A touches something or does not move as asked{}",
        frames(fit.telling),
        if fit.rides > 0 { " (rides aside)" } else { "" }
    );
    if log.is_played() {
        format!("It was played under {name}.")
    } else if fit.telling == 0 && log.unjudged() > 0 {
        "The frames that are judged do not show how the game collides.".into()
    } else if fit.telling == 0
        && (fit.rides > 0 || log.frames().all.iter().any(|frame| frame.is_intended))
    {
        "Apart from rides and intended moves, A touches nothing and moves as asked, so the log does not show how the game collides.".into()
    } else if fit.telling == 0 {
        "A touches nothing and moves as asked, so the log does not show how the game collides."
            .into()
    } else if fit.best.is_empty() {
        format!(
            "No routine, with any of the habits that are known, reproduces {MIN_PERCENT}% of the {telling}."
        )
    } else if !fit.is_sure() {
        format!(
            "The game could be {name}. The log has only {telling}, which is too few to be sure."
        )
    } else if fit.misses.is_empty() {
        format!("The game matches {name}, in all {telling}.")
    } else {
        format!(
            "The game matches {}, except in {} of the {telling}: {}.",
            if fit.best.len() == 1 {
                name
            } else {
                rules_name(fit.best[0])
            },
            grouped(fit.misses.len()),
            listed(log, &runs(&fit.misses))
        )
    }
}

impl Group<Habit> {
    /// `is_told` if an earlier group has the same cause.
    fn part(&self, log: &GameLog, is_told: bool) -> ReportPart {
        let symptom = log.frames().with(self.shown, |frame| {
            let fault = frame.judge(log.verdicts.allowance_at(self.shown));
            let fault = fault.expect("it has been found wrong");
            symptoms::describe(&frame, fault, |index| {
                name_among(frame.obstacles.len(), index)
            })
        });
        let mut lines = self.opening(log, &symptom);
        let fix = self
            .cause
            .and_then(|habit| log.place_of(Change::Mend(habit)));
        match self.cause {
            Some(habit) => {
                let opening = if log.fit.is_sure() || log.is_played() {
                    "Cause:"
                } else {
                    "The cause could be"
                };
                let why = if is_told {
                    ", as above.".into()
                } else {
                    format!(". {}", habits::words(habit).why)
                };
                lines.push(format!("{opening} {}{why}", habit.cause_name()));
                if let Some(fix) = fix.filter(|_| !is_told) {
                    lines.push(format!("Fix: {}", habits::words(habit).fix));
                    lines.push(tried(log, fix));
                }
            }
            None => lines.push(self.without_cause(log)),
        }
        if self.kind == FaultKind::Seam && log.verdicts.margin.is_some() && fix.is_none() {
            lines.extend(merging(log));
        }
        ReportPart {
            text: lines.join("\n  "),
            frame: Some(self.shown),
            fix: fix.filter(|_| !is_told),
            tolerance: None,
        }
    }

    /// Why no cause is named, and what would tell more.
    fn without_cause(&self, log: &GameLog) -> String {
        let allowance = log.verdicts.allowance_at(self.shown);
        let found: Vec<Option<Habit>> = log.frames().with(self.shown, |frame| {
            let repeating = log
                .fit
                .best
                .iter()
                .filter(|&&rules| frame.is_repeated_by(rules, allowance));
            repeating
                .map(|&rules| frame.cause_under(rules, allowance))
                .collect()
        });
        let reason = if self.kind == FaultKind::NotANumber {
            "Log the numbers that go into the move as keys of your own, to see which is the first to go."
        } else if log.looks_like_an_engine() {
            "The engine’s own contacts would tell more: log the normal of each as a key of your own, and plot it."
        } else if found.is_empty()
            && log.level.is_none()
            && matches!(self.kind, FaultKind::Jump | FaultKind::Tunnels)
        {
            "A solid that is not in the log may have moved A, so log all that it passes, or give the level with --level. If the move is meant, log it with \"intended\": true."
        } else if log.fit.best.is_empty() && self.kind == FaultKind::EndsInside {
            "If the game has a physics engine, log it again with shorter steps, to see whether A sinks less. Otherwise log the obstacles in the order that you test them."
        } else if log.fit.best.is_empty() {
            "Log A just before the collision code and just after it, with the obstacles in the order that you test them, and mark a move that is meant with \"intended\": true."
        } else if found.is_empty() {
            "The routine that matches the game does not make this fault, so look for code that runs only in such a frame. If the move is meant, log it with \"intended\": true."
        } else if found.iter().all(Option::is_none) {
            "The routine that matches the game makes this fault too, but mending one habit alone does not put it right. Step through the frame to see how it comes about."
        } else {
            "A habit could make this frame’s fault, but the rest of the log does not bear that out. A longer one, with other walls and corners in it, may tell more."
        };
        format!("No cause is shown. {reason}")
    }
}

fn tried(log: &GameLog, fix: usize) -> String {
    format!("Tried on the whole log, that {}.", log.fixes[fix].outcome)
}

/// The advice for a game that keeps a margin, as physics engines do.
fn merging(log: &GameLog) -> [String; 2] {
    let trial = match log.place_of(Change::MergeTiles) {
        Some(fix) => format!(
            "Tried on the whole log under {}, that {}.",
            rules_name(log.fixes[fix].rules),
            log.fixes[fix].outcome
        ),
        None => "That takes this face away. It has not been tried, since your engine cannot be replayed here.".into(),
    };
    [format!("Fix: {MERGE_THE_TILES}"), trial]
}

/// What else was tried, where no single fix was enough.
fn what_remains(log: &GameLog) -> impl Iterator<Item = ReportPart> {
    log.fixes.iter().enumerate().filter_map(|(place, fix)| {
        let text = match fix.change {
            Change::MendAll => format!("Together, and tried on the whole log, that set of fixes {}.", fix.outcome),
            Change::UseTheMover if !fix.leaves_faults => format!(
                "Tried on the whole log, the robust routine {}. `sweeplab mover LANGUAGE` prints a mover that follows it.",
                fix.outcome
            ),
            _ => return None,
        };
        Some(ReportPart {
            fix: Some(place),
            ..text.into()
        })
    })
}
