//! The commands that only print.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::{Value, json};

use super::args::{Cli, LinkArgs, MoverArgs, PrintArgs};
use super::error::CliError;
use super::input::{self, Loaded};
use crate::Error;
use crate::document::bookmark::Bookmark;
use crate::document::lecture::{LastRun, course};
use crate::document::link::{self, LinkForm};
use crate::document::{Scene, examples};
use crate::lab::quiz::{QuestionPool, QuizRecord};
use crate::lab::trace::TraceLine;
use crate::lab::{Example, RunOptions};
use crate::labs::LabKind;
use crate::task;

pub fn examples(out: &mut impl Write) -> io::Result<()> {
    for example in examples::all() {
        let Scene { about, lab } = example.scene();
        let (name, lab) = (example.name, lab.kind().name());
        writeln!(out, "{name:<18}{lab:<12}{}", about.title)?;
        writeln!(out, "{:30}{}", "", about.notes)?;
    }
    let first = LabKind::DEFAULT.info().examples[0].name;
    writeln!(
        out,
        "\nUse one in place of a scene file, as in `sweeplab solve example:{first}`."
    )
}

pub fn examples_as_json(out: &mut impl Write) -> io::Result<()> {
    let entry = |example: Example| {
        let Scene { about, lab } = example.scene();
        json!({
            "name": example.name,
            "lab": lab.kind().name(),
            "title": about.title,
            "notes": about.notes,
        })
    };
    writeln!(out, "{}", examples::all().map(entry).collect::<Value>())
}

pub fn answer(args: &PrintArgs, out: &mut impl Write) -> Result<(), CliError> {
    let answer = input::load(&args.source)?.scene.solve()?;
    if args.json {
        writeln!(out, "{}", answer.to_json())?;
    } else {
        writeln!(out, "{answer}")?;
    }
    Ok(())
}

pub fn trace(args: &PrintArgs, out: &mut impl Write) -> Result<(), CliError> {
    let scene = input::load(&args.source)?.scene;
    let options = RunOptions {
        claimed: scene.about.claimed.as_ref(),
        ..RunOptions::default()
    };
    scene.lab.trace(options, &mut |line| {
        if args.json {
            json_line(&line, out)
        } else {
            markdown_row(&line, out)
        }
    })?;
    Ok(())
}

fn json_line(line: &TraceLine<'_>, out: &mut impl Write) -> io::Result<()> {
    let TraceLine { step, phase, .. } = line;
    let text = json!(line.text);
    write!(out, r#"{{"step":{step},"phase":"{phase}","text":{text}"#)?;
    for (key, value) in (line.fields)() {
        write!(out, r#","{key}":{value}"#)?;
    }
    writeln!(out, "}}")
}

fn markdown_row(line: &TraceLine<'_>, out: &mut impl Write) -> io::Result<()> {
    let TraceLine { step, phase, .. } = *line;
    // The header waits for the first step, so that a scene that is refused prints nothing.
    if step == 0 {
        writeln!(out, "| Step | Phase | What happens |\n|---:|---|---|")?;
    }
    let text = line.text.replace('|', "\\|");
    writeln!(out, "| {step} | {phase} | {text} |")
}

pub fn lectures(is_json: bool, out: &mut impl Write) -> io::Result<()> {
    let titled = course::ALL.map(|built_in| (built_in.name, built_in.lecture().title));
    if is_json {
        let list = titled.map(|(name, title)| json!({"name": name, "title": title}));
        return writeln!(out, "{}", json!(list));
    }
    for (name, title) in titled {
        writeln!(out, "{name:<18}{title}")?;
    }
    Ok(())
}

fn short_quiz(bookmark: &Bookmark) -> Result<QuizRecord, Error> {
    let playback = input::whole_run(&bookmark.scene, bookmark.views)?;
    if playback.abilities().questions.is_none() {
        let lab = bookmark.scene.lab.kind().name();
        return Err(Error::new(format!("this run of the {lab} lab has no quiz")));
    }
    let first_step = bookmark.place.map_or(0, |place| place.step + 1);
    let questions = QuestionPool::new(&*playback, first_step).short();
    if questions.is_empty() {
        return Err(Error::new(
            "this run has nothing to ask: a quiz needs steps with a choice in them, among bodies few enough to be named",
        ));
    }
    Ok(QuizRecord::new(questions))
}

pub fn link(args: &LinkArgs, out: &mut impl Write) -> Result<(), CliError> {
    let site = args.site.as_deref().unwrap_or(link::NO_SITE);
    let form = if args.embed {
        LinkForm::EmbedCode
    } else {
        LinkForm::Address
    };
    let text = match input::load_any(&args.source)? {
        Loaded::Scene(bookmark) => {
            let mut bookmark = input::apply_view(*bookmark, &args.view)?;
            bookmark.quiz = args.quiz.then(|| short_quiz(&bookmark)).transpose()?;
            task::finish(async |progress| link::write(site, bookmark, form, progress).await)?
        }
        Loaded::Lecture(_) if args.quiz => {
            return Err(Error::new(
                "--quiz needs a scene, such as one slide of the lecture: LECTURE#3",
            )
            .into());
        }
        Loaded::Lecture(lecture) => {
            input::refuse_view(&args.view)?;
            task::finish(async |progress| {
                let last_run = LastRun::default();
                lecture.check_runs(&last_run, progress, |_, _| {}).await?;
                link::write_lecture(site, &lecture, form).await
            })?
        }
    };
    Ok(writeln!(out, "{text}")?)
}

pub fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // `generate` panics on a pipe that has closed, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sweeplab", &mut script);
    out.write_all(&script)
}

pub fn mover(args: &MoverArgs, out: &mut impl Write) -> Result<(), CliError> {
    let no_mover = || Error::new(format!("the {} lab has no mover", args.lab.name()));
    let sources = args.lab.info().movers.ok_or_else(no_mover)?;
    Ok(out.write_all(sources[args.language as usize].as_bytes())?)
}
