//! The `check` command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use super::args::{CheckArgs, GameArgs};
use super::error::{CliError, catch_signals, notify, notify_of};
use super::program_report::{ProgramReport, describe, failure_json, scene_value};
use super::{input, log_report, outputs};
use crate::check::{self, Failure, FittedCause, JudgedLog, Program, growth};
use crate::io::files;
use crate::lab::log::{LogFault, LogPlace};
use crate::labs::abilities::{AnyLog, AnyTask};
use crate::open::ShapePath;
use crate::{Error, Scene, open};

/// Shrinking stops this long after the check began.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// What a check of either kind has to say.
struct Summary {
    passed: bool,
    /// The start of the report in words, and the first keys of the report in JSON.
    text: String,
    json: Value,
    /// Whether `text` says all that there is to say of the failure.
    is_explained: bool,
    /// A log's.
    faults: Option<Vec<LogFault>>,
    failure: Option<Failure>,
    diagnosis: Option<FittedCause>,
}

pub fn run(args: &CheckArgs, out: &mut impl Write) -> Result<(), CliError> {
    let written: Vec<PathBuf> = args.save.iter().chain(&args.junit).cloned().collect();
    for path in &written {
        files::check_folder(path)?;
    }
    let mut inputs: Vec<&Path> = args.program.iter().map(Path::new).collect();
    inputs.extend(args.files.iter().map(PathBuf::as_path));
    let level = args.game.level.as_deref();
    inputs.extend(level.map(|level| ShapePath::parse(level).file));
    // Both are refused before the program runs, and each is announced only if it is written.
    drop(outputs::check(&written, &inputs)?);
    let replaced = outputs::check(args.save.as_slice(), &inputs)?;
    let summary = match (&args.files[..], args.task, args.program.is_empty()) {
        ([log], None, true) => {
            let judged = judge_log(log, &args.game, &mut |_, _| {})?;
            if let Some(problem) = judged.problem() {
                let error = Error::new(problem).within(log.display());
                if args.json {
                    Summary::of_log(judged, log).print_json(out)?;
                }
                return Err(error.into());
            }
            Summary::of_log(judged, log)
        }
        (_, Some(task), false) => {
            let report = check_program(args, task)?;
            write_extras(&report, args, &inputs)?;
            Summary::of_program(report)
        }
        _ => return Err(Error::new("give a log to check, or --task TASK -- PROGRAM").into()),
    };
    if let Some(path) = &args.save
        && let Some(failure) = &summary.failure
    {
        files::save(path, failure.scene.to_json().as_bytes())?;
        replaced.announce();
    }
    if args.json {
        summary.print_json(out)?;
    } else {
        summary.print(args.save.as_deref(), out)?;
    }
    if summary.passed {
        Ok(())
    } else {
        Err(CliError::Difference)
    }
}

/// Judges a file or standard input, and prints what was passed over in it.
fn judge_log(
    path: &Path,
    args: &GameArgs,
    on_scene: &mut dyn FnMut(LogPlace, &Scene),
) -> Result<JudgedLog, Error> {
    let level = input::load_level(args)?;
    let options = args.log_options(level.as_ref());
    let judged = if path.as_os_str() == "-" {
        check::judge_log(io::stdin().lock(), options, on_scene)
    } else if let Some(scene) = saved_claim(path) {
        let line = scene_value(&scene).to_string();
        check::judge_log(line.as_bytes(), options, on_scene)
    } else {
        check::judge_log(open::reader(path)?, options, on_scene)
    };
    let judged = judged.map_err(|error| error.within(path.display()))?;
    notify_of(path, &judged.notice);
    Ok(judged)
}

/// The scene in a file that `--save` wrote, which is judged as a log of one frame.
fn saved_claim(path: &Path) -> Option<Scene> {
    if path.extension()? != "json" {
        return None;
    }
    let scene = input::load_scene(path, &GameArgs::default()).ok()?.scene;
    scene.about.claimed.is_some().then_some(scene)
}

/// The scenes of some files, in order. A log's timeline is made into scenes only as they are needed.
fn saved_scenes(args: &CheckArgs) -> Result<impl Iterator<Item = Scene>, Error> {
    let mut files: Vec<(Vec<Scene>, Option<AnyLog>)> = Vec::new();
    for path in &args.files {
        let mut scenes = Vec::new();
        let mut timeline = None;
        if open::is_log(path) {
            let mut keep = |place: LogPlace, scene: &Scene| {
                let title = format!("Frame {} of the log", place.frame);
                scenes.push(Scene::titled(title, scene.lab.clone()));
            };
            let judged = judge_log(path, &args.game, &mut keep)?;
            if let Some(problem) = judged.problem() {
                return Err(Error::new(problem).within(path.display()));
            }
            timeline = judged.timeline;
        } else {
            let game = GameArgs {
                tolerance: None,
                ..args.game.clone()
            };
            let mut scene = input::load_scene(path, &game)?.scene;
            // A title travels in pictures and links, so it names no folder.
            scene.about.title = path.file_name().unwrap_or_default().display().to_string();
            scenes.push(scene);
        }
        files.push((scenes, timeline));
    }
    Ok(files.into_iter().flat_map(|(scenes, timeline)| {
        scenes
            .into_iter()
            .chain(timeline.into_iter().flat_map(frames_to_replay))
    }))
}

/// A log's frames as plain scenes.
fn frames_to_replay(log: AnyLog) -> impl Iterator<Item = Scene> {
    (0..log.frame_count()).map(move |index| {
        let (about, lab) = log.question(index);
        Scene { about, lab }
    })
}

fn check_program(args: &CheckArgs, mut task: AnyTask) -> Result<ProgramReport, Error> {
    let measures_growth = args.growth || args.max_growth.is_some();
    if measures_growth && !growth::can_be_measured(task) {
        return Err(Error::new(format!(
            "the {} task has no scenes that grow, so its growth cannot be measured",
            task.name()
        )));
    }
    if let Some(tolerance) = args.game.tolerance {
        task = task
            .with_tolerance(tolerance)
            .ok_or_else(|| Error::new("--tolerance goes with a log, or with --task game"))?;
    }
    if args.game.level.is_some() && args.files.is_empty() {
        return Err(Error::new(
            "--level goes with a log, or with scenes to replay",
        ));
    }
    let mut program = Program {
        command: &args.program,
        timeout: Duration::from_secs(args.timeout),
        cancelled: catch_signals(),
    };
    let began = Instant::now();
    let has_time = || began.elapsed() < SHRINKING_TIME;
    let report = if args.files.is_empty() {
        check::run_suite(&mut program, task, args.seed, has_time)?
    } else {
        check::replay(&mut program, task, saved_scenes(args)?)?
    };
    if let Some(problem) = &report.problem {
        notify(problem);
    }
    let measure = || growth::measure(&mut program, task, args.seed, args.timeout as f64);
    let growth = measures_growth.then(measure).transpose()?;
    Ok(ProgramReport {
        task: task.name(),
        report,
        growth,
        max_growth: args.max_growth,
    })
}

/// Writes the XML and the scene of each kind, if the flags ask for them.
fn write_extras(report: &ProgramReport, args: &CheckArgs, inputs: &[&Path]) -> Result<(), Error> {
    let mut extras: Vec<(PathBuf, String)> = Vec::new();
    if let Some(path) = &args.junit {
        extras.push((path.clone(), report.junit()));
    }
    if let Some(folder) = &args.save_all {
        std::fs::create_dir_all(folder)
            .map_err(|error| Error::io(error).within(folder.display()))?;
        for failure in &report.report.failures_by_kind {
            let name = failure.trap.name.to_lowercase().replace(' ', "-");
            extras.push((folder.join(format!("{name}.json")), failure.scene.to_json()));
        }
    }
    let paths: Vec<PathBuf> = extras.iter().map(|(path, _)| path.clone()).collect();
    let replaced = outputs::check(&paths, inputs)?;
    for (path, text) in extras {
        files::save(&path, text.as_bytes())?;
    }
    replaced.announce();
    Ok(())
}

impl Summary {
    fn of_log(judged: JudgedLog, path: &Path) -> Self {
        Self {
            passed: judged.faults.is_empty() && judged.problem().is_none(),
            text: log_report::text(&judged, path),
            json: log_report::json(&judged),
            is_explained: log_report::explains_first_fault(&judged),
            faults: Some(judged.faults),
            failure: judged.failure,
            diagnosis: None,
        }
    }

    fn of_program(report: ProgramReport) -> Self {
        Self {
            passed: report.passed(),
            text: report.text(),
            json: report.json(),
            is_explained: true,
            faults: None,
            diagnosis: report.report.diagnosis,
            failure: report.report.failure,
        }
    }

    /// A log may have a fault in every frame, so those are written one by one.
    fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            summary: Value,
            #[serde(skip_serializing_if = "Option::is_none")]
            faults: Option<&'a [LogFault]>,
        }
        let mut summary = self.json.clone();
        summary["passed"] = self.passed.into();
        let failure = self.failure.as_ref();
        summary["failure"] = failure
            .map(|failure| failure_json(failure, self.diagnosis))
            .into();
        let faults = self.faults.as_deref();
        serde_json::to_writer(&mut *out, &Report { summary, faults })?;
        writeln!(out)
    }

    /// `saved` is where the failing scene was written, if it was.
    fn print(&self, saved: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.text)?;
        let Some(failure) = &self.failure else {
            return Ok(());
        };
        if !self.is_explained {
            writeln!(out, "\n{}", describe(failure, "Its scene"))?;
        }
        match saved.map(Path::display) {
            Some(path) => writeln!(
                out,
                "See it with `sweeplab {path}`, or `sweeplab export {path} -o fault.png`."
            ),
            None => writeln!(
                out,
                "Add --save FILE to keep the first failing scene and look at it."
            ),
        }
    }
}
