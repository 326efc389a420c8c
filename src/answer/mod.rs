//! What a scene comes to, for programs and in words.

mod boxes;
mod polygons;
mod simulation;

use std::fmt;

pub use boxes::{BoxAnswer, BoxSweep, Diagnosis};
pub use polygons::{Contact, PolygonAnswer};
pub use simulation::{BodyState, SimulationAnswer};

use crate::scene::Lab;
use crate::{Error, Scene};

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

impl Scene {
    /// Runs the scene's algorithm to its end.
    ///
    /// # Errors
    /// If the scene has no answer, as when a polygon crosses itself. A miss is an answer.
    pub fn solve(&self) -> Result<Answer, Error> {
        match &self.lab {
            Lab::Polygons(scene) => PolygonAnswer::new(scene).map(Answer::Polygons),
            Lab::Boxes(course) => BoxAnswer::new(course).map(Answer::Boxes),
            Lab::Simulation(world) => SimulationAnswer::new(world).map(Answer::Simulation),
        }
    }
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
