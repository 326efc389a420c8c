//! The `check` command.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::args::CheckArgs;
use super::error::{CliError, catch_signals, notify};
use super::outputs;
use crate::check::{self, CheckReport, Failure, LogVerdict, Program};
use crate::io::files;
use crate::labs::AnyTask;
use crate::{Error, Scene, open};

/// Shrinking stops this long after the check began.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// How much of a wrong answer is printed.
const MAX_ANSWER_CHARS: usize = 200;

/// What a check of either kind has to say.
struct Summary {
    passed: bool,
    /// The start of the report in words, and the first keys of the report in JSON.
    text: String,
    json: Value,
    failure: Option<Failure>,
}

pub fn run(args: &CheckArgs, out: &mut impl Write) -> Result<(), CliError> {
    if let Some(path) = &args.save {
        files::check_folder(path)?;
    }
    let inputs: Vec<&Path> = args
        .program
        .iter()
        .map(Path::new)
        .chain(args.log.as_deref())
        .collect();
    let replaced = outputs::check(args.save.as_slice(), &inputs)?;
    let summary = match (&args.log, args.task) {
        (Some(log), _) => check_log(log)?,
        (None, Some(task)) if !args.program.is_empty() => check_program(args, task)?,
        (None, _) => {
            return Err(Error::new("give a log to check, or --task TASK -- PROGRAM").into());
        }
    };
    if let Some(path) = &args.save
        && let Some(failure) = &summary.failure
    {
        files::save(path, failure.scene.to_json().as_bytes())?;
        replaced.announce();
    }
    if args.json {
        writeln!(out, "{}", summary.to_json())?;
    } else {
        summary.print(args.save.as_deref(), out)?;
    }
    if summary.passed {
        Ok(())
    } else {
        Err(CliError::Difference)
    }
}

fn check_log(path: &Path) -> Result<Summary, Error> {
    let verdict = if path.as_os_str() == "-" {
        check::judge_log(io::stdin().lock())
    } else {
        check::judge_log(open::reader(path)?)
    };
    Ok(
        match verdict.map_err(|error| error.within(path.display()))? {
            LogVerdict::AllRight { frames } => Summary {
                passed: true,
                text: format!("All {frames} frames are right."),
                json: json!({"frames": frames}),
                failure: None,
            },
            LogVerdict::Wrong(wrong) => Summary {
                passed: false,
                text: format!("Frame {} is wrong, on line {}.", wrong.frame, wrong.line),
                json: json!({"frame": wrong.frame, "line": wrong.line}),
                failure: Some(wrong.failure),
            },
        },
    )
}

fn check_program(args: &CheckArgs, task: AnyTask) -> Result<Summary, Error> {
    let mut program = Program {
        command: &args.program,
        timeout: Duration::from_secs(args.timeout),
        cancelled: catch_signals(),
    };
    let began = Instant::now();
    let has_time = || began.elapsed() < SHRINKING_TIME;
    let report = check::run_suite(&mut program, task, args.seed, has_time)?;
    if let Some(problem) = &report.problem {
        notify(problem);
    }
    Ok(Summary {
        passed: report.passed(),
        text: score_table(&report),
        json: json!({"kinds": report.counts, "problem": report.problem}),
        failure: report.failure,
    })
}

/// A line for each kind of case, and then the total.
fn score_table(report: &CheckReport) -> String {
    let mut table = String::new();
    let mut passed = 0;
    let mut total = 0;
    for (kind, counts) in &report.counts {
        table += &format!("{kind:<18}{:>4} of {}\n", counts.passed, counts.total());
        passed += counts.passed;
        total += counts.total();
    }
    format!("{table}{passed} of {total} cases are right.")
}

impl Summary {
    fn to_json(&self) -> Value {
        let mut json = self.json.clone();
        json["passed"] = self.passed.into();
        json["failure"] = match &self.failure {
            Some(failure) => json!({
                "trap": failure.trap.name,
                "expected": failure.expected,
                "got": failure.got,
                "scene": scene_value(&failure.scene),
            }),
            None => Value::Null,
        };
        json
    }

    /// `saved` is where the failing scene was written, if it was.
    fn print(&self, saved: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.text)?;
        let Some(failure) = &self.failure else {
            return Ok(());
        };
        let printable = failure.got.chars().filter(|letter| !letter.is_control());
        let got: String = printable.take(MAX_ANSWER_CHARS).collect();
        writeln!(
            out,
            "\nThe trap: {}. {}",
            failure.trap.name, failure.trap.lesson
        )?;
        writeln!(out, "  scene     {}", scene_value(&failure.scene))?;
        writeln!(out, "  expected  {}", failure.expected)?;
        writeln!(out, "  got       {got}")?;
        match saved.map(Path::display) {
            Some(path) => writeln!(
                out,
                "See it with `sweeplab {path}`, or `sweeplab export {path} -o fault.png`."
            ),
            None => writeln!(out, "Add --save FILE to keep this scene and look at it."),
        }
    }
}

/// A scene as a value, which prints on one line.
fn scene_value(scene: &Scene) -> Value {
    serde_json::from_str(&scene.to_json()).unwrap_or_default()
}
