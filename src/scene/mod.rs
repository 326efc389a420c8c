//! Scenes: what a user draws, and the JSON that stores it.

mod boxes;
mod claim;
pub mod examples;
mod json;
mod polygons;
mod simulation;
#[cfg(test)]
mod tests;
mod text;

pub use boxes::{MAX_BOXES, check_frames, check_positive, check_size};
pub use claim::Claim;
pub use json::{LARGEST, Number, compact, excerpt, nearest, outermost_keys, parse};
pub use polygons::{MAX_VERTICES, PolygonScene, drop_repeats};
use serde_json::value::RawValue;
pub use simulation::{check_duration, check_restitution};
pub use text::decode;

use crate::algorithms::boxes::BoxScene;
use crate::algorithms::simulation::World;
use crate::task::Progress;
use crate::{Error, task};

/// The format version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// One problem for one of the labs.
///
/// A scene need not have an answer: a drawing that is unfinished or crosses itself can still be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) about: About,
    pub(crate) lab: Lab,
}

/// What scenes of every lab have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub title: String,
    pub notes: String,
    /// Shows y growing downward, as on a screen. It changes no answer.
    pub y_down: bool,
    /// Another program's answer, kept as written.
    pub claimed: Option<serde_json::Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lab {
    Polygons(PolygonScene),
    Boxes(BoxScene),
    Simulation(World),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LabKind {
    Polygons,
    Boxes,
    Simulation,
}

impl LabKind {
    pub const ALL: [Self; 3] = [Self::Polygons, Self::Boxes, Self::Simulation];

    /// The value of the `lab` key.
    pub fn name(self) -> &'static str {
        ["polygons", "boxes", "simulation"][self as usize]
    }
}

impl Lab {
    pub fn kind(&self) -> LabKind {
        match self {
            Self::Polygons(_) => LabKind::Polygons,
            Self::Boxes(_) => LabKind::Boxes,
            Self::Simulation(_) => LabKind::Simulation,
        }
    }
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
        match kind.map_err(|cause| Error::new(cause).within(json::position(text, lab)))? {
            LabKind::Polygons => polygons::read(text),
            LabKind::Boxes => boxes::read(text),
            LabKind::Simulation => simulation::read(text),
        }
    }

    /// How many vertices or boxes it has, and how many numbers each takes.
    fn size(&self) -> (usize, usize) {
        match &self.lab {
            Lab::Polygons(polygons) => (polygons.rings.0.iter().map(Vec::len).sum(), 2),
            Lab::Boxes(course) => (course.obstacles.len(), 4),
            Lab::Simulation(world) => (world.bodies.len(), 7),
        }
    }

    /// About how many numbers it holds.
    pub(crate) fn numbers(&self) -> usize {
        let (items, each) = self.size();
        items * each
    }

    /// An empty scene for the same lab.
    pub(crate) fn blank(&self) -> Self {
        let lab = match self.lab {
            Lab::Polygons(_) => Lab::Polygons(PolygonScene::default()),
            Lab::Boxes(_) => Lab::Boxes(boxes::blank()),
            Lab::Simulation(_) => Lab::Simulation(World::default()),
        };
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
        progress.begin("Writing the scene", self.size().0).await;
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
        match &self.lab {
            Lab::Polygons(polygons) => polygons.write(&mut object, progress).await,
            Lab::Boxes(course) => boxes::write(course, &mut object, progress).await,
            Lab::Simulation(world) => simulation::write(world, &mut object, progress).await,
        }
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
            json::excerpt(version.get())
        ))),
        _ => Err(Error::new(format!(
            "\"version\" must be {VERSION}, not {}",
            json::excerpt(version.get())
        ))),
    }
}
