//! The `check` command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};

use super::args::{CheckArgs, GameArgs};
use super::error::{CliError, catch_signals, notify};
use super::{input, log_report, outputs};
use crate::check::{self, CheckReport, Failure, JudgedLog, Program};
use crate::io::files;
use crate::lab::log::{LogFault, LogOptions, LogPlace};
use crate::labs::{AnyLog, AnyTask};
use crate::open::ShapePath;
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
    /// Whether `text` says all that there is to say of the failure.
    is_explained: bool,
    /// A log's.
    faults: Option<Vec<LogFault>>,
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
        .chain(args.files.iter().map(PathBuf::as_path))
        .chain(
            args.game
                .level
                .as_deref()
                .map(|level| ShapePath::parse(level).file),
        )
        .collect();
    let replaced = outputs::check(args.save.as_slice(), &inputs)?;
    let summary = match (&args.files[..], args.task, args.program.is_empty()) {
        ([log], None, true) => check_log(log, &args.game)?,
        (_, Some(task), false) => check_program(args, task)?,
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
    let options = LogOptions {
        level: level.as_ref(),
        tolerance: args.tolerance,
    };
    let judged = if path.as_os_str() == "-" {
        check::judge_log(io::stdin().lock(), options, on_scene)
    } else if let Some(scene) = saved_claim(path) {
        check::judge_log(
            scene_value(&scene).to_string().as_bytes(),
            options,
            on_scene,
        )
    } else {
        check::judge_log(open::reader(path)?, options, on_scene)
    };
    let judged = judged.map_err(|error| error.within(path.display()))?;
    if let Some(notice) = &judged.notice {
        notify(format_args!("{}: {notice}", path.display()));
    }
    Ok(judged)
}

/// The scene in a file that `--save` wrote, which is judged as a log of one frame.
fn saved_claim(path: &Path) -> Option<Scene> {
    if path.extension()? != "json" {
        return None;
    }
    let scene = input::load_scene(
        path,
        &GameArgs {
            level: None,
            tolerance: None,
        },
    )
    .ok()?
    .scene;
    scene.about.claimed.is_some().then_some(scene)
}

fn check_log(path: &Path, args: &GameArgs) -> Result<Summary, Error> {
    let judged = judge_log(path, args, &mut |_, _| {})?;
    Ok(Summary {
        passed: judged.faults.is_empty(),
        text: log_report::text(&judged, path),
        json: log_report::json(&judged),
        is_explained: log_report::explains_first_fault(&judged),
        faults: Some(judged.faults),
        failure: judged.failure,
    })
}

/// The scenes of some files, in order. A log's timeline is made into scenes only as they are needed.
fn saved_scenes(args: &CheckArgs) -> Result<impl Iterator<Item = Scene>, Error> {
    let mut files: Vec<(Vec<Scene>, Option<AnyLog>)> = Vec::new();
    for path in &args.files {
        let mut scenes = Vec::new();
        let mut timeline = None;
        if open::is_log(path) {
            let mut keep = |place: LogPlace, scene: &Scene| {
                scenes.push(Scene::titled(
                    format!("Frame {} of the log", place.frame),
                    scene.lab.clone(),
                ));
            };
            timeline = judge_log(path, &args.game, &mut keep)?.timeline;
        } else {
            let game = GameArgs {
                level: args.game.level.clone(),
                tolerance: None,
            };
            let mut scene = input::load_scene(path, &game)?.scene;
            scene.about.title = path.display().to_string();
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

fn check_program(args: &CheckArgs, mut task: AnyTask) -> Result<Summary, Error> {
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
    Ok(Summary {
        passed: report.passed(),
        text: score_table(&report),
        json: json!({"kinds": report.counts, "problem": report.problem}),
        is_explained: false,
        faults: None,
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

    /// A log may have a fault in every frame, so those are written one by one.
    fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            summary: Value,
            #[serde(skip_serializing_if = "Option::is_none")]
            faults: Option<&'a [LogFault]>,
        }
        serde_json::to_writer(
            &mut *out,
            &Report {
                summary: self.to_json(),
                faults: self.faults.as_deref(),
            },
        )?;
        writeln!(out)
    }

    /// `saved` is where the failing scene was written, if it was.
    fn print(&self, saved: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.text)?;
        let Some(failure) = &self.failure else {
            return Ok(());
        };
        if !self.is_explained {
            print_failure(failure, out)?;
        }
        match saved.map(Path::display) {
            Some(path) => writeln!(
                out,
                "See it with `sweeplab {path}`, or `sweeplab export {path} -o fault.png`."
            ),
            None => writeln!(out, "Add --save FILE to keep this scene and look at it."),
        }
    }
}

fn print_failure(failure: &Failure, out: &mut impl Write) -> io::Result<()> {
    let printable = failure.got.chars().filter(|letter| !letter.is_control());
    let got: String = printable.take(MAX_ANSWER_CHARS).collect();
    match &failure.symptom {
        Some(symptom) => writeln!(out, "\nThe fault: {symptom}")?,
        None => writeln!(
            out,
            "\nThe trap: {}. {}",
            failure.trap.name, failure.trap.lesson
        )?,
    }
    writeln!(out, "  scene     {}", scene_value(&failure.scene))?;
    writeln!(out, "  expected  {}", failure.expected)?;
    writeln!(out, "  got       {got}")
}

/// A scene as a value, which prints on one line.
fn scene_value(scene: &Scene) -> Value {
    serde_json::from_str(&scene.to_json()).unwrap_or_default()
}
