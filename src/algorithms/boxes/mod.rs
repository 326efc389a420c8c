//! Swept boxes: box A moves among obstacles that stand still.
//!
//! **Question.** When does A first hit something, on which face, and where does it end up?
//! **Method.** On each axis A overlaps an obstacle for one interval of time, and it hits when the later one
//! begins. `textbook` is that routine as it is usually written, faults included. `robust` is what a game
//! should use. `diagnose` names what goes wrong along the textbook run.
//! **Cost.** O(1) for each obstacle near the path, which a broad phase finds.

mod diagnose;
mod robust;
mod run;
#[cfg(test)]
mod tests;
mod textbook;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub use diagnose::{Finding, Flaw};
pub use run::{BUDGET, Run};
pub use textbook::{Leg, MAX_HITS, Span, Sweep, Verdict, sweep};

use super::geometry::{Aabb, Axis, BoxIndex, Vec2};

/// What happens to the rest of a move after a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Response {
    #[default]
    Stop,
    Slide,
    Bounce,
}

impl Response {
    pub const ALL: [Self; 3] = [Self::Stop, Self::Slide, Self::Bounce];

    pub fn name(self) -> &'static str {
        ["stop", "slide", "bounce"][self as usize]
    }

    pub fn apply(self, mut motion: Vec2, blocked: Axis) -> Vec2 {
        match self {
            Self::Stop => motion = Vec2::ZERO,
            Self::Slide => motion[blocked] = 0.0,
            Self::Bounce => motion[blocked] = -motion[blocked],
        }
        motion
    }
}

/// A repeats its move for a number of frames, each from where the last one ended.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct BoxScene {
    pub a: Aabb,
    pub motion: Vec2,
    pub obstacles: Vec<Aabb>,
    pub response: Response,
    pub frames: usize,
}

/// A course with its broad phase, and a count of the work done on it.
pub struct Field {
    pub course: BoxScene,
    pub index: BoxIndex,
    tests: AtomicU64,
}

impl Field {
    pub fn new(course: BoxScene) -> Self {
        Self {
            index: BoxIndex::new(course.obstacles.iter().map(|b| b.rect())),
            course,
            tests: 0.into(),
        }
    }

    fn tests(&self) -> u64 {
        self.tests.load(Relaxed)
    }

    /// The obstacles that a moving box could touch, each with its index.
    fn along(&self, a: Aabb, motion: Vec2, scale: f64) -> impl Iterator<Item = (usize, Aabb)> {
        self.index.along(a, motion, scale).map(|index| {
            self.tests.store(self.tests() + 1, Relaxed);
            (index, self.course.obstacles[index])
        })
    }
}
