//! What a simulation starts from.

use serde::{Deserialize, Serialize};

use super::tolerance::{SmallBody, pair_scale};
use crate::algorithms::geometry::{Aabb, Axis, BoxIndex, ROUNDING, Slab, Vec2, Vec2Ext, slab};

/// A box that moves without turning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub shape: Aabb,
    pub velocity: Vec2,
    pub mass: f64,
}

impl Body {
    /// A body whose mass is its area.
    pub fn new(shape: Aabb, velocity: Vec2) -> Self {
        Self {
            shape,
            velocity,
            mass: shape.size.x * shape.size.y,
        }
    }

    pub fn energy(&self) -> f64 {
        0.5 * self.mass * self.velocity.dot(self.velocity)
    }

    pub fn momentum(&self) -> Vec2 {
        self.velocity * self.mass
    }

    /// The body after moving freely for a time, which may be negative.
    pub fn after(self, time: f64) -> Self {
        Self {
            shape: self.shape.moved(self.velocity * time),
            ..self
        }
    }
}

/// How collisions are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detection {
    #[default]
    Continuous,
    Discrete,
}

impl Detection {
    pub const ALL: &[Self] = &[Self::Continuous, Self::Discrete];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Continuous => "continuous",
            Self::Discrete => "discrete",
        }
    }
}

/// How a discrete run finds the velocities after a hit. See `equations`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Equation {
    #[default]
    Face,
    Vector,
    Angle,
}

impl Equation {
    pub const ALL: &[Self] = &[Self::Face, Self::Vector, Self::Angle];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Face => "face",
            Self::Vector => "vector",
            Self::Angle => "angle",
        }
    }
}

/// Which overlapping pairs a discrete run skips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    #[default]
    None,
    /// Skips the pair that bounced most recently.
    LastPair,
    /// Skips a pair unless it is approaching.
    Approaching,
}

impl Guard {
    pub const ALL: &[Self] = &[Self::None, Self::LastPair, Self::Approaching];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::LastPair => "last-pair",
            Self::Approaching => "approaching",
        }
    }
}

/// The bodies at time 0, and the rules that they move by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// The walls, if there are any.
    pub arena: Option<Aabb>,
    pub bodies: Vec<Body>,
    pub duration: f64,
    /// From 0, where bodies that hit stay together, to 1, where they lose no energy.
    pub restitution: f64,
    pub detection: Detection,
    /// The length of a time step. Like `equation` and `guard`, only a discrete run uses it.
    pub step: f64,
    pub equation: Equation,
    pub guard: Guard,
}

impl Default for World {
    fn default() -> Self {
        Self {
            arena: Some(Aabb::new(0.0, 0.0, 20.0, 10.0)),
            bodies: Vec::new(),
            duration: 10.0,
            restitution: 1.0,
            detection: Detection::default(),
            step: 1.0 / 60.0,
            equation: Equation::default(),
            guard: Guard::default(),
        }
    }
}

/// Why a run cannot start. Bodies are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InvalidWorld {
    /// This body is too small for how far it is from the origin.
    TooSmall(SmallBody),
    /// This body is not wholly inside the arena.
    Outside(usize),
    /// These two overlap, which only discrete detection allows.
    Overlap(usize, usize),
}

impl World {
    /// The scene's size: its largest coordinate.
    pub fn scale(&self) -> f64 {
        let shapes = self.bodies.iter().map(|body| body.shape);
        shapes
            .chain(self.arena)
            .map(Aabb::magnitude)
            .fold(0.0, f64::max)
    }

    /// The greatest speed of any body.
    pub fn top_speed(&self) -> f64 {
        self.bodies
            .iter()
            .map(|body| body.velocity.norm())
            .fold(0.0, f64::max)
    }

    /// The shortest side of any body.
    pub fn shortest_side(&self) -> f64 {
        self.bodies
            .iter()
            .map(|body| body.shape.size.x.min(body.shape.size.y))
            .fold(f64::MAX, f64::min)
    }

    /// How many steps a discrete run takes. It may be too many for an integer.
    pub fn frames(&self) -> f64 {
        (self.duration / self.step).round()
    }

    /// When a run ends, which for a discrete one is after a whole number of steps.
    pub fn end(&self, detection: Detection) -> f64 {
        let stepped = self.frames() * self.step;
        if detection == Detection::Discrete && stepped.is_finite() {
            stepped
        } else {
            self.duration
        }
    }

    /// The indices of the bodies that are not wholly inside the arena.
    pub fn outside(&self) -> Vec<usize> {
        let Some(arena) = self.arena else {
            return Vec::new();
        };
        let scale = self.scale();
        (0..self.bodies.len())
            .filter(|&index| sticks_out(self.bodies[index].shape, arena, scale))
            .collect()
    }

    /// Finds the first reason why a run cannot start, if there is one.
    pub fn check(&self, detection: Detection) -> Result<(), InvalidWorld> {
        for (index, body) in self.bodies.iter().enumerate() {
            if let Some(small) = SmallBody::find(index, body.shape, Vec2::ZERO) {
                return Err(InvalidWorld::TooSmall(small));
            }
        }
        if let Some(&index) = self.outside().first() {
            return Err(InvalidWorld::Outside(index));
        }
        match detection {
            Detection::Discrete => Ok(()),
            Detection::Continuous => self.check_no_overlap(),
        }
    }

    fn check_no_overlap(&self) -> Result<(), InvalidWorld> {
        let scale = self.scale();
        let index = BoxIndex::new(self.bodies.iter().map(|body| body.shape.rect()));
        for (i, body) in self.bodies.iter().enumerate() {
            let overlaps = |j: usize| {
                let other = self.bodies[j].shape;
                let scale = pair_scale(scale, body.shape, other, Vec2::ZERO);
                slab(body.shape, Vec2::ZERO, other, scale) == Slab::Inside
            };
            let touching = index.touching(body.shape.rect());
            if let Some(j) = touching.filter(|&j| j > i && overlaps(j)).min() {
                return Err(InvalidWorld::Overlap(i, j));
            }
        }
        Ok(())
    }
}

/// Whether a box reaches out of the arena by more than rounding, or by a quarter of its own size.
fn sticks_out(shape: Aabb, arena: Aabb, scene_scale: f64) -> bool {
    let slack = ROUNDING * pair_scale(scene_scale, shape, arena, Vec2::ZERO);
    Axis::BOTH.into_iter().any(|axis| {
        let below = arena.low[axis] - shape.low[axis];
        let above = shape.high()[axis] - arena.high()[axis];
        below.max(above) > slack[axis].min(shape.size[axis] / 4.0)
    })
}
