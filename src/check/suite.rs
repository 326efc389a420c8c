//! Runs a program on all of a task's cases, and narrows a failure down to one simple scene.

use serde_json::Value;

use super::candidate::{Batch, Candidate, Trouble};
use super::report::symptom_of;
use super::report::{CheckReport, Failure, Grade, GradeCounts, GradesByTrap, PLAIN_HIT};
use super::{cases, shrink};
use crate::lab::check::{Case, Trap};
use crate::labs::{AnyScene, AnyTask};
use crate::words::excerpt;
use crate::{Error, Scene};

/// Tests a candidate. A failing case is shrunk for as long as `has_time` says so.
pub fn run_suite(
    candidate: &mut dyn Candidate,
    task: AnyTask,
    seed: u64,
    has_time: impl FnMut() -> bool,
) -> Result<CheckReport, Error> {
    let mut suite = Suite { candidate, task };
    let cases = cases::all(&*task, seed);
    let batch = suite.ask(&cases)?;
    let Grades {
        by_main_trap,
        by_every_trap,
    } = suite.grade(&cases, &batch);
    let mut report = CheckReport {
        counts: by_main_trap,
        failure: None,
        problem: suite.fatal_problem(&cases, &batch),
    };
    if report.problem.is_some() {
        return Ok(report);
    }

    let mut evidence = Evidence::Grades(by_every_trap);
    if let Some(Trouble::Ended(how)) = &batch.trouble {
        let answered = batch.answers.len();
        report.problem = Some(format!(
            "after {answered} of {} answers, the program {how}",
            cases.len()
        ));
        evidence = Evidence::Crash;
    }
    if let Some(culprit) = suite.find_culprit(&cases, batch)? {
        let simplest = suite.shrink(culprit, has_time)?;
        report.failure = Some(suite.failure(simplest, &evidence));
    }
    Ok(report)
}

/// A candidate, and the task that it is tested on.
struct Suite<'a> {
    candidate: &'a mut dyn Candidate,
    task: AnyTask,
}

/// The grades of one batch, counted in two ways.
#[derive(Default)]
struct Grades {
    by_main_trap: GradesByTrap,
    by_every_trap: GradesByTrap,
}

/// A case that the candidate fails.
struct Culprit {
    case: Case,
    /// What it printed, or why it printed nothing.
    got: String,
}

/// What is known about why a candidate fails.
enum Evidence {
    /// How it did on all the cases that show each trap.
    Grades(GradesByTrap),
    /// It ended early, so its grades say little.
    Crash,
}

impl Evidence {
    /// Of a scene's traps, the one that is most likely at fault. A tie goes to the earlier.
    fn blame(&self, traps: Vec<Trap>) -> Trap {
        let suspicion = |trap: &Trap| match self {
            Self::Grades(grades) => grades
                .get(trap.name)
                .map_or(0, GradeCounts::failures_per_thousand),
            Self::Crash => usize::from(trap.divides_by_zero),
        };
        // `max_by_key` keeps the last of equals.
        traps
            .into_iter()
            .rev()
            .max_by_key(suspicion)
            .unwrap_or(PLAIN_HIT)
    }
}

impl Suite<'_> {
    fn ask(&mut self, cases: &[Case]) -> Result<Batch, Error> {
        let scenes: Vec<String> = cases
            .iter()
            .map(|case| one_line(self.task.scene(case)))
            .collect();
        self.candidate.answer(&scenes)
    }

    fn is_right(&self, case: &Case, line: &str) -> bool {
        parse_answer(self.task, line)
            .is_some_and(|answer| self.task.judge(case).accepts(&answer) == Ok(true))
    }

    fn grade(&self, cases: &[Case], batch: &Batch) -> Grades {
        let mut grades = Grades::default();
        for (index, case) in cases.iter().enumerate() {
            let grade = match batch.answers.get(index) {
                Some(line) if self.is_right(case, line) => Grade::Passed,
                Some(_) => Grade::Failed,
                None => Grade::Unanswered,
            };
            let traps = self.task.judge(case).traps();
            let main_trap = traps.first().unwrap_or(&PLAIN_HIT);
            grades
                .by_main_trap
                .entry(main_trap.name)
                .or_default()
                .add(grade);
            for trap in traps {
                grades
                    .by_every_trap
                    .entry(trap.name)
                    .or_default()
                    .add(grade);
            }
        }
        grades
    }

    /// A problem that no one scene is to blame for: the program hangs, floods, or prints no answers
    /// at all.
    fn fatal_problem(&self, cases: &[Case], batch: &Batch) -> Option<String> {
        if let Some(Trouble::Stopped(how)) = &batch.trouble {
            return Some(format!("the program {how}, and was stopped"));
        }
        let first_line = batch.answers.first()?;
        if batch
            .answers
            .iter()
            .any(|line| parse_answer(self.task, line).is_some())
        {
            return None;
        }
        let sample = self.task.judge(&cases[0]).expected();
        Some(format!(
            "the program printed {:?}, which is not an answer such as {sample}",
            excerpt(first_line)
        ))
    }

    /// The first case that a batch got wrong or died on.
    fn find_culprit(&mut self, cases: &[Case], batch: Batch) -> Result<Option<Culprit>, Error> {
        let answered = batch.answers.len();
        for (case, got) in cases.iter().zip(batch.answers) {
            if !self.is_right(case, &got) {
                return Ok(Some(Culprit {
                    case: case.clone(),
                    got,
                }));
            }
        }
        let Some(Trouble::Ended(how)) = batch.trouble else {
            return Ok(None);
        };
        if answered >= cases.len() {
            return Ok(None);
        }
        if let [case] = cases {
            return Ok(Some(Culprit {
                case: case.clone(),
                got: format!("no answer: it {how}"),
            }));
        }

        // The first unanswered case is the suspect. But a crash can lose answers that were still in
        // a buffer, so it is tried alone. With no answers at all, the search goes by halves.
        let unanswered = &cases[answered..];
        let suspect_count = if answered > 0 {
            1
        } else {
            unanswered.len() / 2
        };
        let (suspects, others) = unanswered.split_at(suspect_count);
        match self.ask_for_culprit(suspects)? {
            None if !others.is_empty() => self.ask_for_culprit(others),
            found => Ok(found),
        }
    }

    fn ask_for_culprit(&mut self, cases: &[Case]) -> Result<Option<Culprit>, Error> {
        let batch = self.ask(cases)?;
        self.find_culprit(cases, batch)
    }

    /// Moves on to the simplest neighbouring case that also fails, until there is none.
    fn shrink(
        &mut self,
        mut culprit: Culprit,
        mut has_time: impl FnMut() -> bool,
    ) -> Result<Culprit, Error> {
        while has_time() {
            let neighbours = shrink::simpler_cases(&culprit.case, &*self.task);
            match self.ask_for_culprit(&neighbours)? {
                Some(simpler) => culprit = simpler,
                None => break,
            }
        }
        Ok(culprit)
    }

    fn failure(&self, Culprit { case, got }: Culprit, evidence: &Evidence) -> Failure {
        let judge = self.task.judge(&case);
        let trap = evidence.blame(judge.traps());
        let title = format!("A failing scene: {}", trap.name);
        let mut scene = Scene::titled(title, self.task.scene(&case));
        scene.about.notes = trap.lesson.into();
        scene.about.claimed = parse_answer(self.task, &got);
        Failure {
            symptom: symptom_of(&scene, &*judge),
            scene,
            trap,
            got,
            expected: judge.expected(),
        }
    }
}

/// A scene as a program is given it.
pub(super) fn one_line(lab: AnyScene) -> String {
    Scene::titled(String::new(), lab)
        .to_json()
        .split_whitespace()
        .collect()
}

/// A line as JSON, if it has the form of an answer.
pub(super) fn parse_answer(task: AnyTask, line: &str) -> Option<Value> {
    let answer = serde_json::from_str(line).ok()?;
    task.is_answer(&answer).then_some(answer)
}
