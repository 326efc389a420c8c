//! The `check` command.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Failure as Abort;
use super::args::Check;
use crate::check::{self, Count, Failure, Program, Report};
use crate::io::files;
use crate::{Error, open};

/// How long shrinking may go on.
const SHRINKING: Duration = Duration::from_secs(20);

/// Says whether everything was right.
pub fn run(args: &Check, out: &mut impl Write) -> Result<bool, Abort> {
    args.save.as_deref().map_or(Ok(()), files::check_folder)?;
    let (summary, mut json, failure, passed) = match (&args.log, args.task) {
        (Some(log), _) => {
            let reader: Box<dyn BufRead> = if log.as_os_str() == "-" {
                Box::new(io::stdin().lock())
            } else {
                Box::new(open::reader(log)?)
            };
            match check::first_wrong(reader).map_err(|error| error.within(log.display()))? {
                Ok(frames) => (
                    format!("All {frames} frames are right."),
                    json!({"frames": frames}),
                    None,
                    true,
                ),
                Err(wrong) => {
                    let summary =
                        format!("Frame {} is wrong, on line {}.", wrong.number, wrong.line);
                    (
                        summary,
                        json!({"frame": wrong.number, "line": wrong.line}),
                        Some(wrong.failure),
                        false,
                    )
                }
            }
        }
        (None, Some(task)) if !args.program.is_empty() => {
            let patience = Duration::from_secs(args.timeout);
            let (mut program, began) = (
                Program {
                    command: &args.program,
                    patience,
                    cancelled: super::on_ctrl_c(),
                },
                Instant::now(),
            );
            let report = check::check(&mut program, task, args.seed, || {
                began.elapsed() < SHRINKING
            })?;
            if let Some(problem) = &report.problem {
                writeln!(io::stderr(), "sweeplab: {problem}").ok();
            }
            let passed = report.passed();
            (
                table(&report),
                json!({"kinds": report.counts, "problem": report.problem}),
                report.failure,
                passed,
            )
        }
        _ => return Err(Error::new("give a log to check, or --task TASK -- PROGRAM").into()),
    };
    if let Some((path, failure)) = args.save.as_ref().zip(failure.as_ref()) {
        files::save(path, failure.scene.to_json().as_bytes())?;
    }
    let scene = |failure: &Failure| {
        serde_json::from_str::<Value>(&failure.scene.to_json()).unwrap_or_default()
    };
    if args.json {
        json["passed"] = passed.into();
        json["failure"] = failure
            .map(|f| json!({"trap": f.trap.name, "expected": f.expected, "got": f.got, "scene": scene(&f)}))
            .into();
        writeln!(out, "{json}")?;
        return Ok(passed);
    }
    writeln!(out, "{summary}")?;
    if let Some(failure) = failure {
        let Failure {
            trap,
            got,
            expected,
            ..
        } = &failure;
        let got: String = got.chars().filter(|c| !c.is_control()).take(200).collect();
        writeln!(
            out,
            "\nThe trap: {}. {}\n  scene     {}\n  expected  {expected}\n  got       {got}",
            trap.name,
            trap.lesson,
            scene(&failure)
        )?;
        match &args.save {
            Some(path) => writeln!(
                out,
                "See it with `sweeplab {0}`, or `sweeplab export {0} -o fault.png`.",
                path.display()
            )?,
            None => writeln!(out, "Add --save FILE to keep this scene and look at it.")?,
        }
    }
    Ok(passed)
}

fn table(report: &Report) -> String {
    let total = |count: &Count| count.passed + count.failed + count.unanswered;
    let rows = report
        .counts
        .iter()
        .map(|(kind, count)| format!("{kind:<18}{:>4} of {}\n", count.passed, total(count)));
    let (passed, all) = report.counts.values().fold((0, 0), |(passed, all), count| {
        (passed + count.passed, all + total(count))
    });
    format!(
        "{}{passed} of {all} cases are right.",
        rows.collect::<Vec<String>>().concat()
    )
}
