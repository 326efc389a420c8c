//! What a routine reports: the straight stretches of its path.

use super::When;
use crate::algorithms::geometry::{Aabb, Axis, Point, Vec2};

/// One straight stretch of a frame's move. It has its own time, which runs from 0 to 1 over
/// `motion`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub kind: LegKind,
    pub frame: usize,
    /// Its place among the frame's legs, from 0.
    pub number: usize,
    /// The share of the frame that is over when it begins.
    pub start: f64,
    /// The share of the frame that all of `motion` would take.
    pub share: f64,
    /// Where A is when it begins.
    pub a: Aabb,
    /// The move that it sets out to make.
    pub motion: Vec2,
    /// What cuts it short, or pushes A.
    pub hit: Option<ObstacleHit>,
    /// Where it leaves A's low corner.
    pub to: Point,
}

/// How a routine makes a leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegKind {
    /// Up to the earliest hit that the textbook's test, or the tutorial's, finds.
    Swept,
    /// The same for the slab test, which takes rounding from this scale.
    Robust { scale: Vec2 },
    /// The tutorial's rest of the move, which is tested against nothing.
    Unswept,
    /// A move on one axis, or on both, before any test for overlap.
    Moved(Option<Axis>),
    /// Out of an obstacle that A overlaps, this deep on each axis.
    Pushed { depths: Vec2 },
    /// Pixel by pixel, after `asked` was added to `remainder`. `left_over` is the next remainder.
    Pixels {
        axis: Axis,
        remainder: f64,
        asked: f64,
        left_over: f64,
    },
}

/// The hit that ends a leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ObstacleHit {
    /// An index into the scene's obstacles.
    pub obstacle: usize,
    /// In the leg's own time.
    pub time: f64,
    /// The axis of the face's normal.
    pub axis: Axis,
    pub outcome: HitOutcome,
}

/// What comes of a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitOutcome {
    /// The response acts on its axis.
    Blocked,
    /// Another face blocks the other axis at the same instant.
    BlockedOnBoth,
    /// A is flush with two faces that stand still, so it slides where it would bounce for ever.
    Wedged,
    /// A has just met a solid on its other side, so this one no longer counts in this frame.
    Crushed,
    /// A goes back to where its move began.
    Undone,
    /// A stays where it is, and its later moves are reversed on that axis.
    TurnedRound,
}

impl ObstacleHit {
    pub fn new(obstacle: usize, time: f64, axis: Axis) -> Self {
        Self {
            obstacle,
            time,
            axis,
            outcome: HitOutcome::Blocked,
        }
    }
}

impl Leg {
    /// When the routine looked at the obstacles for it.
    pub fn when(&self) -> When {
        if self.is_swept() {
            When::during(self.frame, self.start)
        } else {
            When::after(self.frame)
        }
    }

    /// Whether the routine worked out times of entry for it.
    pub fn is_swept(&self) -> bool {
        matches!(self.kind, LegKind::Swept | LegKind::Robust { .. })
    }

    /// The leg's own time at which it ends.
    pub fn end_time(&self) -> f64 {
        self.hit.map_or(1.0, |hit| hit.time)
    }

    /// Where A would be at a time of this leg, if nothing stopped it.
    pub fn a_at(&self, time: f64) -> Aabb {
        if time == self.end_time() {
            self.end()
        } else {
            self.a.moved(self.motion * time)
        }
    }

    /// Where A is when the leg ends.
    pub fn end(&self) -> Aabb {
        self.a.at(self.to)
    }

    /// A time of this leg as a share of its frame.
    pub fn frame_time(&self, time: f64) -> f64 {
        self.start + self.share * time
    }

    /// A time of this leg, counted in frames from the start of the run.
    pub fn run_time(&self, time: f64) -> f64 {
        self.frame as f64 + self.frame_time(time)
    }

    /// The inverse of `run_time`. A leg that begins as its frame ends is always over.
    pub fn own_time(&self, run_time: f64) -> f64 {
        if self.share > 0.0 {
            (run_time - self.frame as f64 - self.start) / self.share
        } else {
            1.0
        }
    }
}

/// Gives each of a frame's legs an equal share of it, for a routine that knows nothing of time.
pub fn space_evenly(legs: &mut [Leg]) {
    let share = 1.0 / legs.len() as f64;
    for leg in legs {
        leg.start = share * leg.number as f64;
        leg.share = share;
    }
}
