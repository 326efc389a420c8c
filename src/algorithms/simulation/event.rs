//! What the two main loops report.

use super::joint::AxisContact;
use super::world::Body;
use crate::algorithms::geometry::{Axis, Vec2};

/// One of the arena's four walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wall {
    LowX,
    HighX,
    LowY,
    HighY,
}

impl Wall {
    pub const ALL: [Self; 4] = [Self::LowX, Self::HighX, Self::LowY, Self::HighY];

    /// The wall that a body with this speed along an axis is heading for.
    pub fn ahead(axis: Axis, speed: f64) -> Self {
        match axis {
            Axis::X if speed > 0.0 => Self::HighX,
            Axis::X => Self::LowX,
            Axis::Y if speed > 0.0 => Self::HighY,
            Axis::Y => Self::LowY,
        }
    }

    /// The axis along which it stops a body.
    pub fn axis(self) -> Axis {
        match self {
            Self::LowX | Self::HighX => Axis::X,
            Self::LowY | Self::HighY => Axis::Y,
        }
    }

    /// Whether it is at the high end of its axis.
    pub fn is_high(self) -> bool {
        matches!(self, Self::HighX | Self::HighY)
    }

    /// The direction out of the arena, along its axis: 1 or −1.
    pub fn outward(self) -> f64 {
        if self.is_high() { 1.0 } else { -1.0 }
    }
}

/// What a body meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collider {
    /// A body, by its index in the world.
    Body(u32),
    Wall(Wall),
}

impl Collider {
    /// The body's index, unless it is a wall.
    pub fn body(self) -> Option<usize> {
        match self {
            Self::Body(index) => Some(index as usize),
            Self::Wall(_) => None,
        }
    }
}

impl Default for Collider {
    fn default() -> Self {
        Self::Body(0)
    }
}

/// An ordinary impact, or one of the five faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EventKind {
    #[default]
    Impact,
    /// A pair bounces again without having parted.
    Stuck,
    /// A pair passes through within a step.
    Tunnel,
    /// A guard skips a pair that should bounce.
    Skip,
    /// A row is wedged between walls.
    Jam,
    /// Bounces have come ever faster, until the gaps are too small to matter.
    Collapse,
}

/// An event in brief, small enough to keep millions of. The rest is found again by replaying.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LogEntry {
    pub time: f64,
    /// The index of a body. Of two bodies, it is the lower.
    pub body: u32,
    /// What that body meets.
    pub other: Collider,
    pub kind: EventKind,
    /// How many bodies touch in all.
    pub bodies: u32,
}

impl LogEntry {
    /// The index of the body, and then of the other unless that is a wall.
    pub fn named_bodies(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.body as usize).chain(self.other.body())
    }

    /// How many bodies touch besides the named ones.
    pub fn unnamed_bodies(&self) -> usize {
        self.bodies as usize - self.named_bodies().count()
    }
}

/// A body that takes part in an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Participant {
    /// Its index in the world.
    pub index: usize,
    /// The body as the event found it.
    pub before: Body,
    pub velocity_after: Vec2,
}

impl Participant {
    /// One whose velocity has not changed yet.
    pub fn new(index: usize, before: Body) -> Self {
        Self {
            index,
            before,
            velocity_after: before.velocity,
        }
    }

    /// The body as the event left it.
    pub fn after(&self) -> Body {
        Body {
            velocity: self.velocity_after,
            ..self.before
        }
    }

    pub fn has_changed(&self) -> bool {
        self.before.velocity != self.velocity_after
    }
}

/// Something that happened, with all that it takes to explain it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub entry: LogEntry,
    /// The bodies that `entry` names, and then any others that touch them.
    pub participants: Vec<Participant>,
    /// Under discrete detection, each participant as its step began. Its velocity there is the one
    /// that it moved with, which an earlier bounce in the step may have changed since.
    pub step_start: Vec<Body>,
    /// Under continuous detection, the time since which neither named body has bounced.
    pub free_since: f64,
    /// The axis on which they met. If they met on both, the one with more to explain.
    pub axis: Axis,
    /// The contacts on `axis` that were resolved together, by place in `participants`.
    pub contacts: Vec<AxisContact>,
    /// How many rounds of reflections that took.
    pub rounds: u64,
    /// Whether this is a pair that was stuck in an earlier step, and has not parted since.
    pub was_already_stuck: bool,
}

impl Event {
    /// The participants whose velocity changed.
    pub fn changed(&self) -> impl Iterator<Item = &Participant> {
        self.participants
            .iter()
            .filter(|participant| participant.has_changed())
    }

    /// Whether it has a place in the log. Stored links and pictures count by those places, so
    /// skips are numbered apart.
    pub fn is_logged(&self) -> bool {
        self.entry.kind != EventKind::Skip
    }

    /// Whether a fault begins here. A pair is at fault once, however long it stays stuck.
    pub fn is_new_fault(&self) -> bool {
        self.entry.kind != EventKind::Impact && !self.was_already_stuck
    }
}
