//! The labs. This file is the only list of them, and all dispatch on the lab is here.

pub mod boxes;
pub mod polygons;
pub mod simulation;
#[cfg(test)]
pub mod tests;

use std::fmt;
use std::ops::{Deref, DerefMut};

use boxes::answer::BoxAnswer;
use boxes::check::BoxTask;
use polygons::answer::PolygonAnswer;
use polygons::check::{PolygonJudge, PolygonTask};
use polygons::scene::PolygonScene;
use simulation::answer::SimulationAnswer;

use crate::Error;
use crate::algorithms::boxes::BoxScene;
use crate::algorithms::simulation::World;
use crate::lab::check::{Case, CheckTask, Judge};
use crate::lab::exercise::{ExerciseOptions, ExerciseScene, Worksheet};
use crate::lab::{About, LabInfo, LabScene, Playback};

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

    /// The lab that is meant where none is named.
    pub const DEFAULT: Self = Self::ALL[0];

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

    /// The scene of a seeded exercise.
    pub fn exercise(self, options: ExerciseOptions) -> AnyScene {
        match self {
            Self::Polygons => AnyScene::Polygons(PolygonScene::generate(options)),
            Self::Boxes => AnyScene::Boxes(BoxScene::generate(options)),
            Self::Simulation => AnyScene::Simulation(World::generate(options)),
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

    /// What a worksheet says about a scene from `LabKind::exercise`. `playback` is its whole run.
    pub fn worksheet(&self, playback: &dyn Playback) -> Worksheet {
        match self {
            Self::Polygons(scene) => scene.worksheet(playback),
            Self::Boxes(scene) => scene.worksheet(playback),
            Self::Simulation(scene) => scene.worksheet(playback),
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

/// A task of any lab that other programs can be tested on. It dereferences to that lab's
/// `CheckTask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyTask {
    Polygons(PolygonTask),
    Boxes(BoxTask),
}

impl AnyTask {
    /// In the order of the help.
    pub const ALL: &[Self] = &[
        Self::Polygons(PolygonTask),
        Self::Boxes(BoxTask::Sweep),
        Self::Boxes(BoxTask::Move),
    ];

    /// The scene that one of its cases stands for.
    pub fn scene(self, case: &Case) -> AnyScene {
        match self {
            Self::Polygons(PolygonTask) => AnyScene::Polygons(polygons::check::scene(case)),
            Self::Boxes(task) => AnyScene::Boxes(task.scene(case)),
        }
    }

    /// The judge of its answers on any scene, or `None` if the scene is another lab's.
    pub fn judge_of(self, scene: AnyScene) -> Option<Box<dyn Judge>> {
        match (self, scene) {
            (Self::Polygons(_), AnyScene::Polygons(scene)) => {
                Some(Box::new(PolygonJudge::new(scene)))
            }
            (Self::Boxes(task), AnyScene::Boxes(scene)) => Some(task.judge_of(scene)),
            (Self::Polygons(_) | Self::Boxes(_), _) => None,
        }
    }
}

impl Deref for AnyTask {
    type Target = dyn CheckTask;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Polygons(task) => task,
            Self::Boxes(task) => task,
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
