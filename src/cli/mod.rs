//! The commands.

mod args;
mod export;
mod input;
mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use serde_json::{Value, json};

use crate::Error;
use crate::explain::{Lesson, Place};
use crate::scene::{Scene, examples};
use args::{Cli, Command, Report};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cancelled, and nothing was written")]
    Cancelled,
}

/// The whole of the `sweeplab` program.
#[must_use]
pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Cli::parse(), &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(io::stderr(), "sweeplab: {failure}").ok();
            ExitCode::from(if matches!(failure, Failure::Cancelled) { 130 } else { 2 })
        }
    }
}

fn run(cli: Cli, out: &mut impl Write) -> Result<(), Failure> {
    match cli.command {
        None => Ok(window::open(&cli.source, &cli.view)?),
        Some(Command::Examples { json }) => Ok(list_examples(json, out)?),
        Some(Command::Solve(Report { source, json })) => {
            let answer = input::load(&source)?.scene.solve()?;
            Ok(writeln!(out, "{}", if json { answer.to_json() } else { answer.to_string() })?)
        }
        Some(Command::Trace(Report { source, json })) => {
            Ok(trace(&*input::answered(&input::load(&source)?.scene, false)?, json, out)?)
        }
        Some(Command::Export(export)) => export::run(&export),
    }
}

fn list_examples(as_json: bool, out: &mut impl Write) -> io::Result<()> {
    let scenes = examples::ALL.iter().map(|example| (example.name, example.scene()));
    if as_json {
        let entry = |(name, Scene { about, lab })| json!({"name": name, "lab": lab.kind().name(), "title": about.title, "notes": about.notes});
        return writeln!(out, "{}", scenes.map(entry).collect::<Value>());
    }
    for (name, Scene { about, lab }) in scenes {
        writeln!(out, "{name:<18}{:<12}{}\n{:30}{}", lab.kind().name(), about.title, "", about.notes)?;
    }
    writeln!(
        out,
        "\nUse one in place of a scene file, as in `sweeplab solve example:{}`.",
        examples::ALL[0].name
    )
}

fn trace(lesson: &dyn Lesson, as_json: bool, out: &mut impl Write) -> io::Result<()> {
    if !as_json {
        writeln!(out, "| Step | Phase | What happens |\n|---:|---|---|")?;
    }
    for phase in lesson.phases() {
        for step in phase.steps {
            let text = lesson.narration(Place::step(step)).text();
            if as_json {
                let common = [("step", json!(step)), ("phase", json!(phase.name)), ("text", json!(text))];
                writeln!(out, "{}", common.into_iter().chain(lesson.trace(step)).collect::<Value>())?;
            } else {
                writeln!(out, "| {step} | {} | {} |", phase.name, text.replace('|', "\\|"))?;
            }
        }
    }
    Ok(())
}
