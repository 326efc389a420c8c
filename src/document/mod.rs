//! A scene with what every lab's has, and the bookmarks and links that carry one.

pub mod bookmark;
pub mod examples;
pub mod link;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde_json::value::RawValue;

use crate::lab::{About, LabView, Playback, Prepared, RunOptions};
use crate::labs::{AnyScene, LabKind};
use crate::task::{self, Progress};
use crate::words::{excerpt, nearest};
use crate::{Answer, Error, json};

/// The format version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// One problem for one of the labs.
///
/// A scene need not have an answer: a drawing that is unfinished or crosses itself can still be stored.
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
        let json::Keys(keys) = json::parse(text)?;
        let find = |key: &str| {
            keys.iter()
                .find(|(name, _)| name == key)
                .map(|&(_, value)| value)
        };
        // The version comes first: a newer file may differ in any other way.
        if let Some(version) = find("version") {
            check_version(version).map_err(|error| error.within(json::position(text, version)))?;
        }
        let Some(lab) = find("lab") else {
            let misspelt = keys.iter().find(|(key, _)| nearest(key, ["lab"]).is_some());
            return Err(match misspelt {
                Some((key, value)) => {
                    Error::new(format!("unknown key {key:?}; did you mean \"lab\"?"))
                        .within(json::position(text, value))
                }
                None => Error::new("the scene has no \"lab\" key, such as \"lab\": \"polygons\""),
            });
        };
        let name =
            serde_json::from_str::<String>(lab.get()).unwrap_or_else(|_| lab.get().to_owned());
        let kind = json::choice("lab", &name, &LabKind::ALL, LabKind::name);
        let kind = kind.map_err(|cause| Error::new(cause).within(json::position(text, lab)))?;
        let (about, lab) = kind.read(text)?;
        Ok(Self { about, lab })
    }

    /// Runs the scene's algorithm to its end.
    ///
    /// # Errors
    /// If the scene has no answer, as when a polygon crosses itself. A miss is an answer.
    pub fn solve(&self) -> Result<Answer, Error> {
        self.lab.solve()
    }

    /// Does the long work of running it, in one of its lab's views or else the usual one.
    pub(crate) async fn prepare(&self, lab_view: Option<LabView>, progress: &Progress) -> Prepared {
        let options = RunOptions {
            lab_view,
            claimed: self.about.claimed.as_ref(),
        };
        self.lab.prepare(options, progress).await
    }

    /// The same, straight through.
    pub(crate) fn play(&self, lab_view: Option<LabView>) -> Rc<dyn Playback> {
        let prepared = task::finish(async |progress| self.prepare(lab_view, progress).await);
        prepared()
    }

    /// About how many numbers it holds.
    pub(crate) fn numbers(&self) -> usize {
        self.lab.size().numbers
    }

    /// An empty scene for the same lab.
    pub(crate) fn blank(&self) -> Self {
        let lab = self.lab.kind().blank();
        Self {
            about: About {
                y_down: self.about.y_down,
                ..About::default()
            },
            lab,
        }
    }

    /// The scene as a file's text. Every number reads back bit for bit.
    #[must_use]
    pub fn to_json(&self) -> String {
        task::finish(async |progress| self.write(progress).await)
    }

    pub(crate) async fn write(&self, progress: &Progress) -> String {
        progress
            .begin("Writing the scene", self.lab.size().items)
            .await;
        let About {
            title,
            notes,
            y_down,
            claimed,
        } = &self.about;
        let mut object = json::Object::default();
        object.put("version", &VERSION);
        object.put("lab", &self.lab.kind().name());
        for (key, text) in [("title", title), ("notes", notes)] {
            if !text.is_empty() {
                object.put(key, text);
            }
        }
        if *y_down {
            object.put("y_down", y_down);
        }
        self.lab.write(&mut object, progress).await;
        if let Some(claimed) = claimed {
            object.put("claimed", claimed);
        }
        object.finish()
    }
}

fn check_version(version: &RawValue) -> Result<(), Error> {
    match version.get().parse::<f64>() {
        Ok(number) if number == VERSION as f64 => Ok(()),
        Ok(number) if number > VERSION as f64 => Err(Error::new(format!(
            "this scene is version {}, from a newer sweeplab; this one reads version {VERSION}",
            excerpt(version.get())
        ))),
        _ => Err(Error::new(format!(
            "\"version\" must be {VERSION}, not {}",
            excerpt(version.get())
        ))),
    }
}
