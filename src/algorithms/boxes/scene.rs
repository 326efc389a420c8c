//! The question that the swept-box routines answer.

use serde::{Deserialize, Serialize};

use super::{Response, Rules};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// Box A repeats its move for a number of frames, each from where the last one ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoxScene {
    pub a: Aabb,
    /// A's move in one frame.
    pub motion: Vec2,
    pub obstacles: Vec<Obstacle>,
    pub response: Response,
    /// At least one.
    pub frames: usize,
    /// It is added to the move before each frame.
    pub gravity: Vec2,
    pub rules: Rules,
    /// What `Routine::Pixels` has left over from before the first frame.
    pub remainder: Vec2,
}

impl BoxScene {
    /// One frame among solid boxes that stand still, under the textbook's rules.
    pub fn new(
        a: Aabb,
        motion: Vec2,
        obstacles: impl IntoIterator<Item = Aabb>,
        response: Response,
    ) -> Self {
        Self {
            a,
            motion,
            obstacles: obstacles.into_iter().map(Obstacle::from).collect(),
            response,
            frames: 1,
            gravity: Vec2::ZERO,
            rules: Rules::default(),
            remainder: Vec2::ZERO,
        }
    }

    /// A's move in the first frame.
    pub fn first_move(&self) -> Vec2 {
        if self.gravity == Vec2::ZERO {
            self.motion
        } else {
            self.motion + self.gravity
        }
    }
}

/// A box that A may run into.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    pub shape: Aabb,
    /// Its own move in each frame.
    pub motion: Vec2,
    /// Its only solid face, if it has only one.
    pub one_way: Option<Face>,
}

impl From<Aabb> for Obstacle {
    fn from(shape: Aabb) -> Self {
        Self {
            shape,
            motion: Vec2::ZERO,
            one_way: None,
        }
    }
}

impl Obstacle {
    pub fn is_finite(&self) -> bool {
        self.shape.low.is_finite() && self.shape.size.is_finite() && self.motion.is_finite()
    }

    pub fn moves(&self) -> bool {
        self.motion != Vec2::ZERO
    }

    /// Whether it has a solid face for a move toward `sign` on an axis to meet.
    pub fn faces(&self, axis: Axis, sign: f64) -> bool {
        self.one_way
            .is_none_or(|face| face.axis == axis && face.outward() * sign < 0.0)
    }
}

/// One of a box's four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub axis: Axis,
    pub is_high: bool,
}

impl Face {
    pub const ALL: [Self; 4] = [
        Self {
            axis: Axis::Y,
            is_high: true,
        },
        Self {
            axis: Axis::Y,
            is_high: false,
        },
        Self {
            axis: Axis::X,
            is_high: false,
        },
        Self {
            axis: Axis::X,
            is_high: true,
        },
    ];

    /// The way out of the box along its axis: 1 or −1.
    pub fn outward(self) -> f64 {
        if self.is_high { 1.0 } else { -1.0 }
    }

    pub fn normal(self) -> Vec2 {
        self.axis.vector(self.outward())
    }

    /// Whether `a` is on the outer side of this face of `b`, to within `rounding`.
    pub fn has_outside(self, a: Aabb, b: Aabb, rounding: f64) -> bool {
        let outward = self.outward();
        (a.front(self.axis, -outward) - b.front(self.axis, outward)) * outward >= -rounding
    }
}
