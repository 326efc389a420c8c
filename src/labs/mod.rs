//! The labs. This file is the only list of them, and all dispatch on the lab is here.

pub mod boxes;
pub mod polygons;
pub mod simulation;
#[cfg(test)]
pub mod tests;

use std::fmt;
use std::ops::{Deref, DerefMut};

use boxes::answer::BoxAnswer;
use polygons::answer::PolygonAnswer;
use polygons::scene::PolygonScene;
use simulation::answer::SimulationAnswer;

use crate::Error;
use crate::algorithms::boxes::BoxScene;
use crate::algorithms::simulation::World;
use crate::lab::{About, LabInfo, LabScene};

/// One of the labs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LabKind {
    Polygons,
    Boxes,
    Simulation,
}

impl LabKind {
    /// In the order of the variants, which is that of the window's tabs.
    pub const ALL: [Self; 3] = [Self::Polygons, Self::Boxes, Self::Simulation];

    /// The lab that outline files open in.
    pub const FOR_OUTLINES: Self = Self::Polygons;

    pub fn info(self) -> &'static LabInfo {
        match self {
            Self::Polygons => &polygons::INFO,
            Self::Boxes => &boxes::INFO,
            Self::Simulation => &simulation::INFO,
        }
    }

    /// The value of the `lab` key.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Reads the text of a scene file that is known to be for this lab.
    pub fn read(self, text: &str) -> Result<(About, AnyScene), Error> {
        match self {
            Self::Polygons => {
                polygons::scene::read(text).map(|(about, scene)| (about, AnyScene::Polygons(scene)))
            }
            Self::Boxes => {
                boxes::scene::read(text).map(|(about, scene)| (about, AnyScene::Boxes(scene)))
            }
            Self::Simulation => simulation::scene::read(text)
                .map(|(about, scene)| (about, AnyScene::Simulation(scene))),
        }
    }

    #[cfg(feature = "gui")]
    pub fn editor(self) -> Box<dyn crate::lab::editor::Editor<Scene = AnyScene>> {
        use crate::lab::editor::Adapter;
        match self {
            Self::Polygons => Adapter::boxed(
                polygons::editor::PolygonEditor::default(),
                AnyScene::Polygons,
            ),
            Self::Boxes => Adapter::boxed(boxes::editor::BoxEditor::default(), AnyScene::Boxes),
            Self::Simulation => Adapter::boxed(
                simulation::editor::SimulationEditor::default(),
                AnyScene::Simulation,
            ),
        }
    }

    /// The scene that a new drawing starts from.
    pub fn blank(self) -> AnyScene {
        match self {
            Self::Polygons => AnyScene::Polygons(polygons::scene::blank()),
            Self::Boxes => AnyScene::Boxes(boxes::scene::blank()),
            Self::Simulation => AnyScene::Simulation(simulation::scene::blank()),
        }
    }
}

/// The scene of any lab. It dereferences to that lab's `LabScene`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum AnyScene {
    Polygons(PolygonScene),
    Boxes(BoxScene),
    Simulation(World),
}

impl AnyScene {
    pub fn kind(&self) -> LabKind {
        match self {
            Self::Polygons(_) => LabKind::Polygons,
            Self::Boxes(_) => LabKind::Boxes,
            Self::Simulation(_) => LabKind::Simulation,
        }
    }

    pub fn solve(&self) -> Result<Answer, Error> {
        match self {
            Self::Polygons(scene) => PolygonAnswer::new(scene).map(Answer::Polygons),
            Self::Boxes(scene) => BoxAnswer::new(scene).map(Answer::Boxes),
            Self::Simulation(scene) => SimulationAnswer::new(scene).map(Answer::Simulation),
        }
    }
}

impl Deref for AnyScene {
    type Target = dyn LabScene;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Polygons(scene) => scene,
            Self::Boxes(scene) => scene,
            Self::Simulation(scene) => scene,
        }
    }
}

impl DerefMut for AnyScene {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Polygons(scene) => scene,
            Self::Boxes(scene) => scene,
            Self::Simulation(scene) => scene,
        }
    }
}

/// A scene's answer. It displays in words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// The first contact of two polygons.
    Polygons(PolygonAnswer),
    /// Where a swept box ends up, and what goes wrong on the way.
    Boxes(BoxAnswer),
    /// How a simulation ends.
    Simulation(SimulationAnswer),
}

impl Answer {
    /// The answer as `sweeplab solve --json` prints it.
    #[must_use]
    pub fn to_json(&self) -> String {
        match self {
            Self::Polygons(answer) => answer.json().to_string(),
            Self::Boxes(answer) => answer.json().to_string(),
            Self::Simulation(answer) => answer.json(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Polygons(answer) => f.write_str(&answer.words),
            Self::Boxes(answer) => f.write_str(&answer.words),
            Self::Simulation(answer) => f.write_str(&answer.words()),
        }
    }
}
