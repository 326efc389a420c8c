//! Tests another program's answers: on edge cases and random scenes, or in a game's log.

mod cases;
mod judge;
mod log;
mod program;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use cases::Case;
pub use judge::Trap;
pub use log::first_wrong;
pub use program::Program;
use serde_json::Value;

use crate::lab::Claim;
use crate::{Error, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Task {
    /// First contact of two polygons: prints {"distance": 4} or {"distance": null}
    Polygons,
    /// One swept box: prints {"hit": true, "time": 0.5, "normal": [-1,0]} or {"hit": false}
    Sweep,
    /// A move that slides along obstacles: prints {"end": [8,4]}
    Move,
}

/// What came of one batch: a line for each scene answered, and why there are no more.
pub struct Batch {
    pub lines: Vec<String>,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It ended early. Running it again is cheap, so the scene to blame can be found.
    Ended(String),
    /// It had to be stopped.
    Stopped(String),
}

pub trait Candidate {
    fn answer(&mut self, scenes: &[String]) -> Result<Batch, Error>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Count {
    pub passed: usize,
    pub failed: usize,
    pub unanswered: usize,
}

impl Count {
    fn add(&mut self, right: Option<bool>) {
        *right.map_or(&mut self.unanswered, |right| {
            if right {
                &mut self.passed
            } else {
                &mut self.failed
            }
        }) += 1;
    }
}

/// The smallest failing scene found, with the program's answer as `claimed`.
pub struct Failure {
    pub scene: Scene,
    pub trap: Trap,
    pub got: String,
    pub expected: Value,
}

pub struct Report {
    pub counts: BTreeMap<&'static str, Count>,
    pub failure: Option<Failure>,
    /// What is wrong with the program as a whole, rather than with an answer.
    pub problem: Option<String>,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.failure.is_none() && self.problem.is_none()
    }
}

fn ask(candidate: &mut dyn Candidate, task: Task, cases: &[Case]) -> Result<Batch, Error> {
    candidate.answer(
        &cases
            .iter()
            .map(|case| case.line(task))
            .collect::<Vec<String>>(),
    )
}

fn claim(line: &str, task: Task) -> Option<Claim> {
    Claim::read(&serde_json::from_str(line).ok()?).filter(|claim| claim.task() == task)
}

fn is_right(line: &str, task: Task, case: &Case) -> bool {
    claim(line, task).is_some_and(|claim| judge::accepts(&case.scene(task), claim) == Ok(true))
}

/// The first case that a batch gets wrong or dies on, and what the program did there.
fn culprit(
    candidate: &mut dyn Candidate,
    task: Task,
    cases: &[Case],
    batch: Batch,
) -> Result<Option<(Case, String)>, Error> {
    if let Some((case, line)) = cases
        .iter()
        .zip(&batch.lines)
        .find(|(case, line)| !is_right(line, task, case))
    {
        return Ok(Some((case.clone(), line.clone())));
    }
    let (Some(Trouble::Ended(how)), rest) =
        (batch.trouble, &cases[batch.lines.len().min(cases.len())..])
    else {
        return Ok(None);
    };
    if let [only] = cases {
        return Ok(rest
            .first()
            .map(|_| (only.clone(), format!("no answer: it {how}"))));
    }
    // A crash can lose answers that were still in a buffer, so the next case may be innocent.
    let halves = if rest.len() < cases.len() {
        rest.split_at(rest.len().min(1))
    } else {
        rest.split_at(rest.len() / 2)
    };
    for half in <[&[Case]; 2]>::from(halves)
        .into_iter()
        .filter(|half| !half.is_empty())
    {
        let batch = ask(candidate, task, half)?;
        if let Some(found) = culprit(candidate, task, half, batch)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

pub fn check(
    candidate: &mut dyn Candidate,
    task: Task,
    seed: u64,
    mut has_time: impl FnMut() -> bool,
) -> Result<Report, Error> {
    let cases = cases::all(task, seed);
    let batch = ask(candidate, task, &cases)?;
    // A case counts as its first kind in the report, and as all of them in the search for a cause.
    let (mut counts, mut evidence): (BTreeMap<&'static str, Count>, BTreeMap<&'static str, Count>) =
        Default::default();
    for (index, case) in cases.iter().enumerate() {
        let (traps, right) = (
            judge::traps(&case.scene(task), task),
            batch
                .lines
                .get(index)
                .map(|line| is_right(line, task, case)),
        );
        counts.entry(traps[0].name).or_default().add(right);
        traps
            .iter()
            .for_each(|trap| evidence.entry(trap.name).or_default().add(right));
    }
    let answered = format!("after {} of {} answers", batch.lines.len(), cases.len());
    let problem = match (&batch.trouble, batch.lines.first()) {
        (Some(Trouble::Stopped(how)), _) => Some(format!("the program {how}, and was stopped")),
        (_, Some(first)) if !batch.lines.iter().any(|line| claim(line, task).is_some()) => {
            Some(format!(
                "the program printed {:?}, which is not an answer such as {}",
                crate::words::excerpt(first),
                judge::expected(&cases[0].scene(task), task)
            ))
        }
        _ => None,
    };
    if problem.is_some() {
        return Ok(Report {
            counts,
            failure: None,
            problem,
        });
    }
    let problem = if let Some(Trouble::Ended(how)) = &batch.trouble {
        Some(format!("{answered}, the program {how}"))
    } else {
        None
    };
    let mut found = culprit(candidate, task, &cases, batch)?;
    while let Some((case, _)) = found.as_ref().filter(|_| has_time()) {
        let smaller = shrink::smaller(case, task);
        let batch = ask(candidate, task, &smaller)?;
        let Some(next) = culprit(candidate, task, &smaller, batch)? else {
            break;
        };
        found = Some(next);
    }
    let failure = found.map(|(case, got)| {
        let mut scene = case.scene(task);
        // Of the traps in this scene, blame the one that the program fails most often. A crash leaves no
        // such evidence, and is most often a division by zero.
        let blame = |trap: &Trap| match evidence.get(trap.name) {
            _ if problem.is_some() => {
                usize::from(["vertical edge", "horizontal edge", "still axis"].contains(&trap.name))
            }
            count => count.map_or(0, |count| {
                1000 * count.failed / (count.failed + count.passed).max(1)
            }),
        };
        let trap = judge::traps(&scene, task)
            .into_iter()
            .rev()
            .max_by_key(blame)
            .expect("a scene has a trap");
        let expected = judge::expected(&scene, task);
        (scene.about.title, scene.about.notes) = (
            format!("A failing scene: {}", trap.name),
            trap.lesson.into(),
        );
        scene.about.claimed = serde_json::from_str(&got)
            .ok()
            .filter(|_| claim(&got, task).is_some());
        Failure {
            scene,
            trap,
            got,
            expected,
        }
    });
    Ok(Report {
        counts,
        failure,
        problem,
    })
}
