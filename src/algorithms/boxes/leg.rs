//! What the textbook mover reports: the straight stretches of its path.

use super::{MAX_HITS, Response, Sweep, sweep};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// One straight stretch of a frame's move. It has its own time, which runs from 0 to 1 over
/// `motion`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub frame: usize,
    /// Its place among the frame's legs, from 0.
    pub number: usize,
    /// The share of the frame that is over when it begins.
    pub start: f64,
    /// Where A is when it begins.
    pub a: Aabb,
    /// What remains of the frame's move.
    pub motion: Vec2,
    /// What cuts it short.
    pub hit: Option<ObstacleHit>,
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
}

impl Leg {
    /// The textbook test of this leg against an obstacle.
    pub fn sweep(&self, b: Aabb) -> Sweep {
        sweep(self.a, self.motion, b)
    }

    /// The normal of the face on an axis that this leg could run into.
    pub fn normal(&self, axis: Axis) -> Vec2 {
        axis.against(self.motion)
    }

    /// Whether the textbook gives up on the frame after this leg, whatever is left of the move.
    pub fn is_last_allowed(&self) -> bool {
        self.number + 1 == MAX_HITS
    }

    /// The leg's own time at which it ends.
    pub fn end_time(&self) -> f64 {
        self.hit.map_or(1.0, |hit| hit.time)
    }

    /// Where A would be at a time of this leg, if nothing stopped it.
    pub fn a_at(&self, time: f64) -> Aabb {
        self.a.moved(self.motion * time)
    }

    /// Where A is when the leg ends.
    pub fn end(&self) -> Aabb {
        self.a_at(self.end_time())
    }

    /// A time of this leg as a share of its frame.
    pub fn frame_time(&self, time: f64) -> f64 {
        self.start + (1.0 - self.start) * time
    }

    /// A time of this leg, counted in frames from the start of the run.
    pub fn run_time(&self, time: f64) -> f64 {
        self.frame as f64 + self.frame_time(time)
    }

    /// The inverse of `run_time`. A leg that begins as its frame ends is always over.
    pub fn own_time(&self, run_time: f64) -> f64 {
        if self.start < 1.0 {
            (run_time - self.frame as f64 - self.start) / (1.0 - self.start)
        } else {
            1.0
        }
    }

    /// What is left to sweep once the response has acted.
    pub fn rest(&self, response: Response) -> Vec2 {
        match self.hit {
            Some(hit) => response.apply(self.motion * (1.0 - hit.time), hit.axis),
            None => Vec2::ZERO,
        }
    }
}
