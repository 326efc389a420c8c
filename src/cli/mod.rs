//! The commands.

mod args;
mod check;
mod export;
mod input;
mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use args::{Cli, Command, Report};
use clap::{CommandFactory, Parser};
use serde_json::{Value, json};

use crate::Error;
use crate::document::bookmark::Bookmark;
use crate::document::{Scene, examples, link};
use crate::lab::trace::{TraceError, TraceLine};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cancelled, and nothing was written")]
    Cancelled,
    #[error("the check found a difference")]
    Difference,
}

/// The whole of the `sweeplab` program.
#[must_use]
pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Cli::parse(), &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Difference) => {
            out.flush().ok();
            ExitCode::from(1)
        }
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            writeln!(io::stderr(), "sweeplab: {failure}").ok();
            ExitCode::from(if matches!(failure, Failure::Cancelled) {
                130
            } else {
                2
            })
        }
    }
}

/// From now on Ctrl+C only sets this flag, so that work in hand can be cleared away.
fn on_ctrl_c() -> &'static AtomicBool {
    static CANCELLED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| CANCELLED.store(true, Ordering::Relaxed)).ok();
    &CANCELLED
}

fn run(cli: Cli, out: &mut impl Write) -> Result<(), Failure> {
    match cli.command {
        None => Ok(window::open(&cli)?),
        Some(Command::Examples { json }) => Ok(list_examples(json, out)?),
        Some(Command::Solve(Report { source, json })) => {
            let answer = input::load(&source)?.scene.solve()?;
            Ok(writeln!(
                out,
                "{}",
                if json {
                    answer.to_json()
                } else {
                    answer.to_string()
                }
            )?)
        }
        Some(Command::Trace(Report { source, json })) => {
            trace(&input::load(&source)?.scene, json, out)
        }
        Some(Command::Link(args)) => Ok(writeln!(out, "{}", make_link(&args)?)?),
        Some(Command::Completions { shell }) => {
            // It panics on a pipe that has closed, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sweeplab", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(Command::Export(export)) => export::run(&export),
        Some(Command::Check(args)) => check::run(&args, out)?
            .then_some(())
            .ok_or(Failure::Difference),
        Some(Command::Worksheet(args)) => {
            let exercise = crate::exercise::Exercise {
                lab: args.lab,
                seed: args.seed,
                size: args.size.into(),
                degenerate: args.degenerate,
            };
            let [sheet, key] = crate::exercise::save(exercise, &args.output)?;
            args.scene.map_or(Ok(()), |path| {
                crate::io::files::save(&path, exercise.scene().to_json().as_bytes())
            })?;
            Ok(writeln!(
                out,
                "Wrote {} and its answer key {}.",
                sheet.display(),
                key.display()
            )?)
        }
    }
}

fn make_link(args: &args::Link) -> Result<String, Error> {
    let Bookmark {
        scene,
        place,
        lab_view,
    } = input::viewed(input::load(&args.source)?, &args.view)?;
    let site = args.site.as_deref().unwrap_or(link::NO_SITE);
    let link = crate::task::finish(async |progress| {
        link::write(
            site,
            &scene,
            (place.unwrap_or_default(), lab_view),
            args.embed,
            progress,
        )
        .await
    })?;
    Ok(if args.embed { link::frame(&link) } else { link })
}

fn list_examples(as_json: bool, out: &mut impl Write) -> io::Result<()> {
    let scenes = examples::all().map(|example| (example.name, example.scene()));
    if as_json {
        let entry = |(name, Scene { about, lab })| json!({"name": name, "lab": lab.kind().name(), "title": about.title, "notes": about.notes});
        return writeln!(out, "{}", scenes.map(entry).collect::<Value>());
    }
    for (name, Scene { about, lab }) in scenes {
        writeln!(
            out,
            "{name:<18}{:<12}{}\n{:30}{}",
            lab.kind().name(),
            about.title,
            "",
            about.notes
        )?;
    }
    writeln!(
        out,
        "\nUse one in place of a scene file, as in `sweeplab solve example:{}`.",
        examples::all().next().unwrap().name
    )
}

fn trace(scene: &Scene, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let traced = scene.lab.trace(&mut |TraceLine {
                                           step,
                                           phase,
                                           text,
                                           fields,
                                       }| {
        if as_json {
            write!(
                out,
                "{{\"step\":{step},\"phase\":\"{phase}\",\"text\":{}",
                json!(text)
            )?;
            fields()
                .into_iter()
                .try_for_each(|(key, value)| write!(out, ",\"{key}\":{value}"))?;
            return writeln!(out, "}}");
        }
        if step == 0 {
            writeln!(out, "| Step | Phase | What happens |\n|---:|---|---|")?;
        }
        writeln!(out, "| {step} | {phase} | {} |", text.replace('|', "\\|"))
    });
    traced.map_err(|error| match error {
        TraceError::Scene(error) => Failure::Input(error),
        TraceError::Output(error) => Failure::Output(error),
    })
}
