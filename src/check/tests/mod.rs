//! The checker against programs written as a student would, each with at most one classic fault.

mod boxes;
mod convex;
mod growth;
mod polygons;

use serde_json::{Value, json};

use super::candidate::{Candidate, Cost, Replies, Trouble};
use super::{CheckReport, Failure, run_suite};
use crate::Error;
use crate::labs::abilities::AnyTask;

/// A program as a function from a scene to its answer, or to `None` if it crashes.
struct Student<F>(F);

impl<F: Fn(&Value) -> Option<Value>> Candidate for Student<F> {
    fn answer(&mut self, scenes: &[String]) -> Result<Replies, Error> {
        let answer =
            |scene: &String| Some(self.0(&serde_json::from_str(scene).unwrap())?.to_string());
        let answers: Option<Vec<String>> = scenes.iter().map(answer).collect();
        Ok(Replies {
            trouble: answers.is_none().then(|| Trouble::Ended("crashed".into())),
            // A crash loses all that was in the buffer.
            answers: answers.unwrap_or_default(),
            cost: Cost::default(),
        })
    }
}

fn report(task: &str, program: impl Fn(&Value) -> Option<Value>) -> CheckReport {
    run_suite(&mut Student(program), task_named(task), 1, || true).unwrap()
}

fn task_named(name: &str) -> AnyTask {
    *AnyTask::ALL
        .iter()
        .find(|task| task.name() == name)
        .unwrap()
}

/// The same with no shrinking, for its cause and its score.
fn quick_report(task: &str, program: impl Fn(&Value) -> Option<Value>) -> CheckReport {
    run_suite(&mut Student(program), task_named(task), 1, || false).unwrap()
}

fn cause(report: &CheckReport) -> Option<&'static str> {
    assert!(!report.passed());
    report.diagnosis.map(|diagnosis| diagnosis.cause.name)
}

#[track_caller]
fn assert_passes(report: &CheckReport) {
    let scene = report
        .failure
        .as_ref()
        .map(|failure| failure.scene.to_json());
    assert!(report.passed(), "{scene:?}");
    assert!(
        report.counts.len() >= 6,
        "too few kinds of case: {:?}",
        report.counts
    );
}

/// The report's failure, which must have few vertices or obstacles, and only numbers of one digit.
#[track_caller]
fn shrunk_failure(report: CheckReport, max_items: usize) -> Failure {
    let failure = report.failure.expect("the fault is caught");
    let mut scene = failure.scene.clone();
    scene.about.claimed = None;
    scene.about.notes.clear();
    let json = scene.to_json();
    assert!(scene.lab.size().items <= max_items, "{json}");
    let mut numbers = json.split(|letter: char| !letter.is_ascii_digit());
    assert!(numbers.all(|digits| digits.len() <= 1), "{json}");
    failure
}

#[test]
fn every_line_of_every_catalogue_is_a_case() {
    for task in AnyTask::ALL {
        assert!(!task.catalogue().trim().is_empty(), "{task:?}");
        for line in task.catalogue().trim().lines() {
            assert!(crate::lab::check::Case::parse(line).is_some(), "{line}");
        }
    }
}

#[test]
fn no_constant_answer_scores() {
    for (task, constant) in [
        ("polygons", json!({"distance": null})),
        ("polygons", json!({"distance": 4.5})),
        ("sweep", json!({"hit": false})),
        ("move", json!({"end": [0, 0]})),
    ] {
        let report = quick_report(task, |_| Some(constant.clone()));
        assert_eq!(
            (report.score, cause(&report)),
            (Some(0), None),
            "{constant}"
        );
    }
}
