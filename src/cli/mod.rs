//! The commands.

mod args;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use serde_json::{Value, json};

use crate::explain::{self, Lesson, Place};
use crate::export::{self, Format, Sheet};
use crate::scene::{LabKind, Number, Scene, examples, nearest};
use crate::{Error, files};
use args::{Cli, Command, Export, Report, View};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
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
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli, out: &mut impl Write) -> Result<(), Failure> {
    match cli.command {
        None => Ok(window(cli.scene.as_deref(), &cli.view)?),
        Some(Command::Examples { json }) => Ok(list_examples(json, out)?),
        Some(Command::Solve(Report { scene, json })) => {
            let answer = files::scene_named(&scene)?.solve()?;
            Ok(writeln!(out, "{}", if json { answer.to_json() } else { answer.to_string() })?)
        }
        Some(Command::Trace(Report { scene, json })) => {
            Ok(trace(&*answered(&files::scene_named(&scene)?, false)?, json, out)?)
        }
        Some(Command::Export(export)) => Ok(picture(&export)?),
    }
}

/// A scene's whole run, if it has an answer.
fn answered(scene: &Scene, lens: bool) -> Result<Rc<dyn Lesson>, Error> {
    let lesson = explain::lesson(scene, lens);
    while lesson.refusal().map_or(Ok(()), Err).map(|()| lesson.work())? {}
    Ok(lesson)
}

/// Whether the flags ask for the lab's other view.
fn lens(view: &View, scene: &Scene) -> Result<bool, Error> {
    for (flag, asked, kind) in [
        ("--minkowski", view.minkowski, LabKind::Boxes),
        ("--side-by-side", view.side_by_side, LabKind::Simulation),
    ] {
        if asked && scene.lab.kind() != kind {
            return Err(Error::new(format!("{flag} is for scenes of the {} lab", kind.name())));
        }
    }
    Ok(view.minkowski || view.side_by_side)
}

/// The place that the flags ask for, if they ask for one.
fn place(view: &View, lesson: &dyn Lesson) -> Result<Option<Place>, Error> {
    if let Some(time) = view.time {
        let clock =
            lesson.clock().ok_or_else(|| Error::new("this scene has steps but no time, so use --step"))?;
        return clock
            .at(Number::checked(time).map_err(|cause| Error::new(cause).within("--time"))?.0)
            .map(Some);
    }
    let Some(step) = view.step else { return Ok(None) };
    if step >= lesson.steps() {
        return Err(Error::new(format!(
            "there is no step {step}: this run has steps 0 to {}",
            lesson.steps() - 1
        )));
    }
    if let Some(detail) = view.detail.filter(|&detail| detail >= lesson.details(step)) {
        let last = lesson.details(step) - 1;
        return Err(Error::new(format!("there is no detail {detail}: step {step} has details 0 to {last}")));
    }
    Ok(Some(Place { detail: view.detail, ..Place::step(step) }))
}

fn window(name: Option<&Path>, view: &View) -> Result<(), Error> {
    let commands = ["examples", "solve", "trace", "export"];
    if let Some(word) = name.filter(|name| !name.exists()).and_then(Path::to_str)
        && let Some(command) = nearest(word, commands)
    {
        return Err(Error::new(format!(
            "{word:?} is neither a file nor a command; did you mean \"{command}\"?"
        )));
    }
    let scene = name.map_or_else(|| Ok(examples::ALL[0].scene()), files::scene_named)?;
    let lens = lens(view, &scene)?;
    let place = if view.step.is_some() || view.time.is_some() {
        place(view, &*answered(&scene, lens)?)?
    } else {
        None
    };
    open_window(scene, name.filter(|name| name.is_file()), place, view).map_err(|error| {
        Error::new(format!(
            "{error}\nThe commands `{}` work without one; see `sweeplab --help`.",
            commands.join("`, `")
        ))
    })
}

#[cfg(feature = "gui")]
fn open_window(scene: Scene, path: Option<&Path>, place: Option<Place>, view: &View) -> Result<(), Error> {
    crate::app::run(crate::app::Start {
        scene,
        path: path.map(Path::to_owned),
        place,
        theme: view.theme.into(),
        lens: view.minkowski || view.side_by_side,
    })
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Scene, _: Option<&Path>, _: Option<Place>, _: &View) -> Result<(), Error> {
    Err(Error::new("this build has no window, as it was made without the `gui` feature."))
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

fn picture(export: &Export) -> Result<(), Error> {
    let format = Format::of(&export.output)?;
    let scene = files::scene_named(&export.scene)?;
    let lesson = answered(&scene, lens(&export.view, &scene)?)?;
    let page = lesson.page(place(&export.view, &*lesson)?.unwrap_or(Place::step(lesson.steps() - 1)));
    let tabs = [page.diagrams().focus, page.tables().focus];
    let sheet =
        Sheet { page: &*page, about: &scene.about, world: lesson.bounds(), panels: &export.panels, tabs };
    files::save(
        &export.output,
        &export::render(&sheet.figure(export.size), format, export.size, export.view.theme.into())?,
    )
}
