//! Turns a run into things to look at: figures, sentences, tables and a lit line of pseudocode.
//!
//! Steps hold only ids and numbers. All of this is made on demand, for the step on view.

mod code;
mod grid;
mod narration;
pub mod polygons;
mod stage;
mod table;
#[cfg(test)]
mod tests;
pub mod words;

use std::ops::Range;
use std::rc::Rc;

pub use code::Code;
pub use narration::{Narration, Tone};
pub use table::{Cell, Column, Row, Table};

use crate::Error;
use crate::figure::{Figure, Role, Subject, Viewport};
use crate::geometry::{Point, Rect, Vec2};
use crate::scene::{Lab, Scene};

/// A place in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub step: usize,
    /// One of the step's parts, or `None` for all of it at once.
    pub detail: Option<usize>,
}

impl Place {
    pub fn step(step: usize) -> Self {
        Self { step, ..Self::default() }
    }
}

/// A stretch of steps with one purpose.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// Its name in a trace.
    pub name: &'static str,
    /// Its name in the window, and a shorter one for when room is tight.
    pub labels: [&'static str; 2],
    pub steps: Range<usize>,
    pub role: Role,
}

/// The vertex or body that a step is about: its index, and where it is.
pub type Landmark = (usize, Point);

/// A scene's run, ready to be read at any place.
pub trait Lesson {
    /// Why the scene has no answer, if it has none. There is still something to show.
    fn refusal(&self) -> Option<Error>;

    /// At least one, together covering the steps from 0.
    fn phases(&self) -> Vec<Phase>;

    fn steps(&self) -> usize {
        self.phases().last().map_or(1, |phase| phase.steps.end)
    }

    /// How many parts a step has: at least one.
    fn details(&self, step: usize) -> usize;

    fn narration(&self, place: Place) -> Narration;

    /// What a step's line in a JSON trace holds besides `step`, `phase` and `text`.
    fn trace(&self, step: usize) -> Vec<(&'static str, serde_json::Value)>;

    /// The part of the world that the whole run happens in.
    fn bounds(&self) -> Rect;

    fn page(&self, place: Place) -> Box<dyn Page>;

    fn landmark(&self, _step: usize) -> Option<Landmark> {
        None
    }

    /// The step of a phase that is about a landmark from before an edit.
    fn step_about(&self, _phase: &Phase, _landmark: Landmark) -> Option<usize> {
        None
    }
}

/// What changes a picture without changing the place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub hover: Option<Subject>,
    /// How far the step's own motion has got, from 0 to 1.
    pub progress: f64,
    pub y_down: bool,
}

impl Look {
    pub const STILL: Self = Self { hover: None, progress: 1.0, y_down: false };
}

/// The names of a set of panels that share one slot, and which of them matters now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tabs {
    pub titles: &'static [&'static str],
    pub focus: usize,
}

/// Every view of one place.
pub trait Page {
    fn narration(&self) -> &Narration;
    fn code(&self) -> Code;
    fn canvas(&self, view: &Viewport, look: Look) -> Figure;
    fn diagrams(&self) -> Tabs;
    fn diagram(&self, index: usize, size: Vec2, look: Look) -> Figure;
    fn tables(&self) -> Tabs;
    fn table(&self, index: usize) -> Table<'_>;
    /// Whether the canvas changes with `Look::progress`.
    fn moves(&self) -> bool;
}

pub fn lesson(scene: &Scene) -> Rc<dyn Lesson> {
    match &scene.lab {
        Lab::Polygons(polygons) => Rc::new(polygons::PolygonLesson::new(polygons)),
    }
}
