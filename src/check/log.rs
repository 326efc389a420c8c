//! Finds the first wrong frame in a game's log: one scene with its `claimed` answer on each line.

use std::io::BufRead;

use serde_json::Value;

use super::report::{Failure, main_trap};
use crate::io::import::MAX_BYTES;
use crate::io::text::LineReader;
use crate::lab::check::Judge;
use crate::lab::series;
use crate::labs::AnyTask;
use crate::{Error, Scene};

/// What came of judging a log.
pub enum LogVerdict {
    AllRight { frames: usize },
    Wrong(Box<WrongFrame>),
}

/// The first frame of a log whose answer is wrong.
pub struct WrongFrame {
    /// Counted from 0, among the lines that are not blank.
    pub frame: usize,
    /// Counted from 1.
    pub line: usize,
    pub failure: Failure,
}

/// Judges frames until one is wrong. It reads a line at a time, so a log may be of any length.
pub fn judge_log(log: impl BufRead) -> Result<LogVerdict, Error> {
    let mut reader = LineReader::new(log).map_err(Error::io)?;
    let mut line = 0;
    let mut frames = 0;
    let mut has_claims = false;
    while let Some(text) = reader.next_line(MAX_BYTES).map_err(Error::io)? {
        line += 1;
        let on_this_line = |error: Error| error.within(format!("line {line}"));
        let Some(scene) = read_frame(&text).map_err(on_this_line)? else {
            continue;
        };
        let frame = frames;
        frames += 1;
        has_claims |= scene.about.claimed.is_some();
        if let Some(mut failure) = find_failure(scene).map_err(on_this_line)? {
            let about = &mut failure.scene.about;
            about.title = format!(
                "Frame {frame} of the log, on line {line}: {}",
                failure.trap.name
            );
            about.notes = failure.trap.lesson.into();
            return Ok(LogVerdict::Wrong(Box::new(WrongFrame {
                frame,
                line,
                failure,
            })));
        }
    }
    if has_claims {
        Ok(LogVerdict::AllRight { frames })
    } else {
        Err(Error::new(
            "no line of this log has a \"claimed\" answer to check",
        ))
    }
}

/// The scene on a line, or `None` if the line is blank.
fn read_frame(line: &str) -> Result<Option<Scene>, Error> {
    if line.len() >= MAX_BYTES {
        return Err(Error::new("this is past the limit of 256 MB"));
    }
    let text = line.trim_ascii_end();
    if text.is_empty() {
        return Ok(None);
    }
    match Scene::from_json(text) {
        Ok(scene) => Ok(Some(scene)),
        // The parser sees one line alone, so of the place that it names, only the column is true.
        Err(error) => Err(Error::new(error.to_string().replacen("line 1, ", "", 1))),
    }
}

/// The failure, if the scene claims an answer and it is wrong.
fn find_failure(scene: Scene) -> Result<Option<Failure>, Error> {
    let Some(claimed) = &scene.about.claimed else {
        return Ok(None);
    };
    let judge = judge_for(&scene, claimed)?;
    if judge.accepts(claimed)? {
        return Ok(None);
    }
    let got = claimed.to_string();
    Ok(Some(Failure {
        scene,
        trap: main_trap(&*judge),
        got,
        expected: judge.expected(),
    }))
}

/// A log names no task, so the form of each answer says which it is for.
fn judge_for(scene: &Scene, claimed: &Value) -> Result<Box<dyn Judge>, Error> {
    let Some(task) = AnyTask::ALL.iter().find(|task| task.is_answer(claimed)) else {
        let mut keys: Vec<&str> = AnyTask::ALL.iter().map(|task| task.answer_keys()).collect();
        keys.sort_unstable();
        return Err(Error::new(format!(
            "\"claimed\" should have {}",
            series(&keys, "or")
        )));
    };
    task.judge_of(scene.lab.clone())
        .ok_or_else(|| Error::new("\"claimed\" is an answer for another lab"))
}
