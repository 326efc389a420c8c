//! Reads a game's log, and judges every frame: one scene with its `claimed` answer on each line.

use std::io::BufRead;

use serde_json::Value;

use super::report::{Failure, main_trap};
use super::untidy::Untidiness;
use crate::io::import::MAX_BYTES;
use crate::io::text;
use crate::json::Embedded;
use crate::lab::check::Judge;
use crate::lab::log::{LogFault, LogOptions, LogPlace, Reading};
use crate::lab::series;
use crate::labs::abilities::{AnyLog, AnyLogReader, AnyTask};
use crate::words::grouped;
use crate::{Error, Scene};

/// Two days of play, at 60 frames a second.
const MAX_FRAMES: usize = 10_000_000;
/// The kind of any fault that is not in the end of one frame.
const WRONG_ANSWER: &str = "wrong-answer";

/// What came of judging a log.
pub struct JudgedLog {
    pub frames: usize,
    /// How many of them were judged.
    pub claims: usize,
    /// The frames that claim where one move ends, if there are any.
    pub timeline: Option<AnyLog>,
    /// Every fault, in order.
    pub faults: Vec<LogFault>,
    /// The first of them.
    pub failure: Option<Failure>,
    /// What was passed over.
    pub notice: Option<String>,
}

impl JudgedLog {
    /// A mistake in the logging, which has kept its frames from being judged.
    pub fn problem(&self) -> Option<&str> {
        self.timeline.as_ref()?.problem()
    }

    /// What a log with no fault has shown, as in "all 3 frames are right".
    pub fn clean_verdict(&self) -> String {
        let frames = grouped(self.frames);
        let unjudged = self.timeline.as_ref().map_or(0, |log| log.unjudged());
        match self.claims {
            0 => "no frame could be judged".into(),
            claims if unjudged > 0 => format!(
                "only {} of {frames} frames could be judged, and those are right",
                grouped(claims)
            ),
            1 if self.frames == 1 => "the one frame is right".into(),
            claims if claims == self.frames => format!("all {frames} frames are right"),
            1 => format!("only 1 of {frames} frames has a \"claimed\" answer, and it is right"),
            claims => format!(
                "only {} of {frames} frames have a \"claimed\" answer, and those are right",
                grouped(claims)
            ),
        }
    }
}

/// Reads a log a line at a time, and judges it. `on_scene` is shown each claim that is not on the
/// timeline.
pub fn judge_log(
    log: impl BufRead,
    options: LogOptions<'_>,
    on_scene: &mut dyn FnMut(LogPlace, &Scene),
) -> Result<JudgedLog, Error> {
    let mut judge = LogJudge {
        reader: AnyLogReader::new(options),
        frames: 0,
        claims: 0,
        faults: Vec::new(),
        failure: None,
        untidiness: Untidiness::default(),
        on_scene,
    };
    for (line, text) in (1..).zip(text::lines(log, MAX_BYTES)) {
        let text = text.map_err(Error::io)?;
        if text.len() >= MAX_BYTES {
            let error = Error::new("this is past the limit of 256 MB");
            return Err(on_line(line, &error));
        }
        if judge.frames >= MAX_FRAMES {
            return Err(Error::new(
                "this is past the limit of 10,000,000 frames in a log",
            ));
        }
        judge.take_line(&text, line)?;
    }
    judge.finish()
}

/// The parser sees one line alone, so of the place that it names, only the column is true.
fn on_line(line: usize, error: &Error) -> Error {
    Error::new(error.to_string().replacen("line 1, ", "", 1)).within(format!("line {line}"))
}

/// A log, part of the way through.
struct LogJudge<'a, 'b> {
    reader: AnyLogReader<'a>,
    frames: usize,
    claims: usize,
    /// Of the claims that are judged as they come.
    faults: Vec<LogFault>,
    failure: Option<Failure>,
    untidiness: Untidiness,
    on_scene: &'b mut dyn FnMut(LogPlace, &Scene),
}

impl LogJudge<'_, '_> {
    fn take_line(&mut self, text: &str, line: usize) -> Result<(), Error> {
        let mut rest = text;
        let mut has_other_output = false;
        while let Some(found) = Embedded::find(rest) {
            rest = found.after;
            let is_a_frame = found.json.contains("\"claimed\"") || found.json.contains("\"lab\"");
            has_other_output |= !is_a_frame || !found.before.trim().is_empty();
            if !is_a_frame {
                continue;
            }
            let place = LogPlace {
                frame: self.frames,
                line: Some(line),
                game_frame: None,
            };
            match self.take_object(&found.json, place) {
                Ok(()) => self.frames += 1,
                Err(error)
                    if serde_json::from_str::<serde::de::IgnoredAny>(&found.json).is_err() =>
                {
                    let is_cut_off = !found.is_whole && !text.ends_with('\n');
                    self.untidiness
                        .add_damaged(line, is_cut_off, on_line(line, &error));
                }
                Err(error) if self.claims == 0 => return Err(on_line(line, &error)),
                Err(error) => {
                    self.untidiness
                        .add_refused(self.frames, on_line(line, &error));
                    self.frames += 1;
                }
            }
        }
        if has_other_output || !rest.trim().is_empty() {
            self.untidiness.other_output += 1;
        }
        Ok(())
    }

    fn take_object(&mut self, json: &str, place: LogPlace) -> Result<(), Error> {
        let scene = match self.reader.read(json, place)? {
            Reading::Kept => {
                self.claims += 1;
                return Ok(());
            }
            Reading::Scene(read) => Scene {
                about: read.0,
                lab: read.1,
            },
            Reading::Foreign => Scene::from_json(json)?,
        };
        let Some(claimed) = &scene.about.claimed else {
            self.untidiness.unclaimed += 1;
            return Ok(());
        };
        let judge = judge_for(&scene, claimed)?;
        let is_right = judge.accepts(claimed)?;
        self.claims += 1;
        (self.on_scene)(place, &scene);
        if !is_right {
            self.faults.push(LogFault {
                place,
                kind: WRONG_ANSWER,
                cause: None,
            });
            if self.failure.is_none() {
                let mut failure = failure_of(scene, &*judge);
                failure.scene.about.title = format!(
                    "Frame {} of the log, on line {}: {}",
                    place.frame,
                    place.line.unwrap_or_default(),
                    failure.trap.name
                );
                failure.scene.about.notes = failure.trap.description.into();
                self.failure = Some(failure);
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<JudgedLog, Error> {
        if self.claims == 0 {
            return Err(self.untidiness.first_damage().unwrap_or_else(|| {
                Error::new(
                    "no line of this log has a \"claimed\" answer to check, as JSON on one line, in UTF-8",
                )
            }));
        }
        let notice = self.untidiness.notice(&self.reader.own_keys());
        let timeline = self.reader.finish();
        if let Some(log) = &timeline
            && let Some(&first) = log.fault_indices().first()
        {
            let other = self.faults.first();
            if other.is_none_or(|other| log.place(first).frame < other.place.frame) {
                let (about, lab) = log.scene(first, None);
                let judge = AnyLog::judge_of(lab.clone());
                self.failure = Some(failure_of(Scene { about, lab }, &*judge));
            }
            self.faults.extend(log.faults());
            self.faults.sort_by_key(|fault| fault.place.frame);
        }
        // A frame that cannot be judged might have been the first wrong one.
        let first_wrong = self.faults.first().map(|fault| fault.place.frame);
        if let Some(error) = self.untidiness.refused_before(first_wrong) {
            return Err(error);
        }
        Ok(JudgedLog {
            frames: self.frames,
            claims: self.claims - timeline.as_ref().map_or(0, |log| log.unjudged()),
            timeline,
            faults: self.faults,
            failure: self.failure,
            notice,
        })
    }
}

fn failure_of(scene: Scene, judge: &dyn Judge) -> Failure {
    let claimed = scene.about.claimed.as_ref();
    let got = claimed.map(Value::to_string).unwrap_or_default();
    Failure::new(scene, main_trap(judge), got, judge)
}

/// A log names no task, so the form of each answer says which it is for.
fn judge_for(scene: &Scene, claimed: &Value) -> Result<Box<dyn Judge>, Error> {
    let Some(task) = AnyTask::ALL.iter().find(|task| task.is_answer(claimed)) else {
        let mut keys: Vec<&str> = AnyTask::ALL.iter().map(|task| task.answer_keys()).collect();
        keys.sort_unstable();
        keys.dedup();
        return Err(Error::new(format!(
            "\"claimed\" should have {}",
            series(&keys, "or")
        )));
    };
    task.judge_of(scene.lab.clone())
        .ok_or_else(|| Error::new("\"claimed\" is an answer for another lab"))
}
