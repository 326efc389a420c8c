//! A whole scene, with its title and notes; and the bookmarks, links and lectures that carry one.

pub mod area;
pub mod bookmark;
pub mod examples;
pub mod exercise;
pub mod lecture;
pub mod link;
pub mod panel;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::algorithms::geometry::{Point, Rect};
use crate::json::RawObject;
use crate::lab::level::Level;
use crate::lab::{About, Playback, Prepared, RunOptions, Views, marks};
use crate::labs::{AnyScene, LabKind};
use crate::task::{self, Progress};
use crate::words::{closest_name, excerpt};
use crate::{Answer, Error, json};

/// The format version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// One problem for one of the labs.
///
/// A scene need not have an answer: a drawing that is unfinished or crosses itself can still be
/// stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) about: About,
    pub(crate) lab: AnyScene,
}

impl Scene {
    /// Reads a scene file's text.
    ///
    /// # Errors
    /// If the text is not a scene, is past a limit, or comes from a newer version.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(Error::new("there is no scene here: the input is empty"));
        }
        let object = RawObject::parse(text)?;
        // The version comes first: a newer file may differ in any other way.
        if let Some(version) = object.get("version") {
            check_version(version, "scene").map_err(|cause| object.error_at("version", cause))?;
        }
        let (about, lab) = read_lab_key(&object)?.read(text)?;
        marks::check(&about.marks, &*lab)
            .map_err(|error| object.error_at("marks", error.to_string()))?;
        Ok(Self { about, lab })
    }

    /// A scene with nothing said about it but its title, which may be empty.
    pub(crate) fn titled(title: String, lab: AnyScene) -> Self {
        let about = About {
            title,
            ..About::default()
        };
        Self { about, lab }
    }

    /// A scene to try a level in.
    pub(crate) fn of_level(level: &Level) -> Self {
        let mut scene = Self::titled(level.name.clone(), AnyScene::of_level(level));
        scene.about.y_down = true;
        scene
    }

    /// Runs the scene's algorithm to its end.
    ///
    /// # Errors
    /// If the scene has no answer, as when a polygon crosses itself. A miss is an answer.
    pub fn solve(&self) -> Result<Answer, Error> {
        self.lab.solve()
    }

    /// Does the long work of running it, in one of its lab's views or else the usual one.
    pub(crate) async fn prepare(&self, views: Views, progress: &Progress) -> Prepared {
        let options = RunOptions {
            views,
            claimed: self.about.claimed.as_ref(),
            backdrop: self.about.backdrop.as_ref(),
        };
        self.lab.prepare(options, progress).await
    }

    /// Prepares the run without a pause. A long run may still need `Playback::work`.
    pub(crate) fn play(&self, views: impl Into<Views>) -> Rc<dyn Playback> {
        let views = views.into();
        let prepared = task::finish(async |progress| self.prepare(views, progress).await);
        prepared()
    }

    /// The same, worked out to its end.
    pub(crate) fn play_to_end(&self, views: impl Into<Views>) -> Rc<dyn Playback> {
        let playback = self.play(views);
        while playback.work() {}
        playback
    }

    /// The part of the world that its run and its marks are in.
    pub(crate) fn bounds(&self, playback: &dyn Playback) -> Rect {
        playback.bounds_with(marks::extent(&self.about.marks))
    }

    /// The step at which its claimed answer first goes wrong, if that tells of steps.
    pub(crate) fn step_of_claim(&self) -> Option<usize> {
        self.lab.step_of_claim(self.about.claimed.as_ref()?)
    }

    /// About how many numbers it holds.
    pub(crate) fn numbers(&self) -> usize {
        self.lab.size().numbers
    }

    /// The scene for someone who is being asked about it, with nothing that may tell the answer.
    pub(crate) fn without_hints(&self) -> Self {
        let about = About {
            title: self.about.title.clone(),
            ..self.about.cleared()
        };
        Self {
            about,
            lab: self.lab.clone(),
        }
    }

    /// Replaces one of its outlines, if its lab has those.
    pub(crate) fn set_outline(&mut self, slot: usize, ring: Vec<Point>) {
        if let Some(outlines) = self.lab.outlines_mut() {
            outlines.set_outline(slot, ring);
        }
    }

    /// An empty scene for the same lab.
    pub(crate) fn blank(&self) -> Self {
        Self {
            about: self.about.cleared(),
            lab: self.lab.kind().blank(),
        }
    }

    /// The scene as a file's text. Every number reads back bit for bit.
    #[must_use]
    pub fn to_json(&self) -> String {
        task::finish(async |progress| self.write(progress).await)
    }

    /// `to_json` as work that can pause.
    pub(crate) async fn write(&self, progress: &Progress) -> String {
        progress
            .begin("Writing the scene", self.lab.size().items)
            .await;
        let About {
            title,
            notes,
            y_down,
            claimed,
            marks,
            ..
        } = &self.about;
        let mut object = json::Object::default();
        object.put("version", &VERSION);
        object.put("lab", &self.lab.kind().name());
        if !title.is_empty() {
            object.put("title", title);
        }
        if !notes.is_empty() {
            object.put("notes", notes);
        }
        if *y_down {
            object.put("y_down", y_down);
        }
        self.lab.write(&mut object, progress).await;
        if let Some(claimed) = claimed {
            object.put("claimed", claimed);
        }
        if !marks.is_empty() {
            object.put_each("marks", marks.iter(), true, progress).await;
        }
        object.finish()
    }
}

/// `version` is the JSON of that key's value, and `kind` is what the file holds.
fn check_version(version: &str, kind: &str) -> Result<(), String> {
    let shown = excerpt(version);
    match version.parse::<f64>() {
        Ok(number) if number == VERSION as f64 => Ok(()),
        Ok(number) if number > VERSION as f64 => Err(format!(
            "this {kind} is version {shown}, from a newer sweeplab; this one reads version {VERSION}"
        )),
        _ => Err(format!("\"version\" must be {VERSION}, not {shown}")),
    }
}

fn read_lab_key(object: &RawObject<'_>) -> Result<LabKind, Error> {
    let Some(value) = object.get("lab") else {
        return Err(missing_lab_key(object));
    };
    // A value that is not a string is shown in the error as it was written.
    let name: String = serde_json::from_str(value).unwrap_or_else(|_| value.to_owned());
    json::choice("lab", &name, &LabKind::ALL, LabKind::name)
        .map_err(|cause| object.error_at("lab", cause))
}

fn missing_lab_key(object: &RawObject<'_>) -> Error {
    if let Some(key) = object
        .keys()
        .find(|key| closest_name(key, ["lab"]).is_some())
    {
        return object.error_at(key, format!("unknown key {key:?}; did you mean \"lab\"?"));
    }
    let example = LabKind::DEFAULT.name();
    Error::new(format!(
        "the scene has no \"lab\" key, such as \"lab\": \"{example}\""
    ))
}
