//! Many boxes with masses, bouncing in an arena with no rotation and no gravity.
//!
//! `discrete` is the usual first physics program: move everything, then test for overlap. It tunnels and it
//! sticks. `continuous` predicts each contact and jumps from one to the next, and `joint` resolves all that
//! touch at one instant together. Both are deterministic, so `run` can seek by replaying.

mod continuous;
mod crowd;
mod discrete;
mod equations;
mod front;
mod joint;
mod pooling;
mod run;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

pub use continuous::Prediction;
pub use crowd::crowd;
pub use equations::{by_angles, velocities};
pub use front::{Entry, Front, Report, Sample};
pub use joint::{Contact, pair_by_pair};
pub use run::{Goal, Run, Snapshot, snapshot};
pub use world::{Body, Detection, Equation, Guard, Invalid, World};

use super::geometry::{Axis, Vec2};

/// The most impacts in a run.
pub const MAX_IMPACTS: u64 = 10_000_000;
/// The most tests of a box in a run. Moving a box for one discrete step counts as ten.
pub const MAX_TESTS: u64 = 2_000_000_000;

/// What a body meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    Body(u32),
    /// The wall on an axis: the high one if true.
    Wall(Axis, bool),
}

impl Party {
    /// The other body, unless it is a wall.
    pub fn body(self) -> Option<usize> {
        if let Self::Body(index) = self {
            Some(index as usize)
        } else {
            None
        }
    }
}

impl Default for Party {
    fn default() -> Self {
        Self::Body(0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Impact,
    /// A pair bounces again without having parted.
    Stuck,
    /// A pair passes through within a step.
    Tunnel,
    /// A row is wedged between walls.
    Jam,
    /// Bounces have come ever faster, until the gaps are too small to matter.
    Collapse,
}

/// Something that happened, with all that it takes to explain it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub entry: Entry,
    /// The bodies involved as they were, each with its index. The first is `entry.body`, then its party.
    pub before: Vec<(usize, Body)>,
    pub after: Vec<Vec2>,
    pub axis: Axis,
    /// The contacts on `axis` that were resolved together, by place in `before`.
    pub contacts: Vec<Contact>,
    pub rounds: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub collisions: u64,
    pub tunnelled: u64,
    pub stuck: u64,
    pub jams: u64,
    pub collapses: u64,
    /// The momentum that the walls have taken.
    pub walls: Vec2,
    pub tests: u64,
}

impl Tally {
    pub fn is_spent(&self) -> bool {
        self.collisions > MAX_IMPACTS || self.tests > MAX_TESTS
    }
}

#[derive(Clone)]
pub enum Engine {
    Discrete(discrete::Discrete),
    Continuous(continuous::Continuous),
}

impl Engine {
    pub fn new(world: Arc<World>, detection: Detection) -> Result<Self, Invalid> {
        world.check(detection)?;
        Ok(match detection {
            Detection::Discrete => Self::Discrete(discrete::Discrete::new(world)),
            Detection::Continuous => {
                let method = continuous::Method::for_bodies(world.bodies.len());
                Self::Continuous(continuous::Continuous::new(world, method))
            }
        })
    }

    /// Does the next step or queued event, unless that is after `until` or past the budget. Says whether it did.
    pub fn advance(&mut self, until: f64, observer: &mut impl FnMut(&Event)) -> bool {
        !self.tally().is_spent()
            && match self {
                Self::Discrete(engine) => engine.advance(until, observer),
                Self::Continuous(engine) => engine.advance(until, observer),
            }
    }

    pub fn tally(&self) -> &Tally {
        match self {
            Self::Discrete(engine) => &engine.tally,
            Self::Continuous(engine) => &engine.tally,
        }
    }

    /// Whether a copy made now would hold little more than the bodies.
    pub fn is_light(&self) -> bool {
        match self {
            Self::Discrete(_) => true,
            Self::Continuous(engine) => engine.is_between_epochs(),
        }
    }

    /// The time of the last thing done.
    pub fn time(&self) -> f64 {
        match self {
            Self::Discrete(engine) => engine.time(),
            Self::Continuous(engine) => engine.now,
        }
    }

    /// The bodies at a time before the next thing to do. Asking changes nothing, so it cannot change a bit.
    pub fn bodies(&self, time: f64) -> Vec<Body> {
        match self {
            Self::Discrete(engine) => engine.bodies.clone(),
            Self::Continuous(engine) => engine.bodies(time),
        }
    }
}
