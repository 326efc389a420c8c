//! What a simulation starts from.

use crate::algorithms::geometry::{Aabb, Axis, BoxIndex, ROUNDING, Slab, Vec2, Vec2Ext, slab};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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

    pub fn after(self, time: f64) -> Self {
        Self {
            shape: self.shape.moved(self.velocity * time),
            ..self
        }
    }
}

/// Declares a setting whose choices have names in a scene file. The first is the default.
macro_rules! setting {
    ($(#[$doc:meta])* $name:ident { $first:ident = $default:literal, $($choice:ident = $word:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            #[default]
            $first,
            $($choice),*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$choice),*];

            pub fn name(self) -> &'static str {
                [$default, $($word),*][self as usize]
            }
        }
    };
}

setting!(Detection { Continuous = "continuous", Discrete = "discrete" });
setting!(
    /// How a discrete run finds the velocities after a hit.
    Equation { Face = "face", Vector = "vector", Angle = "angle" }
);
setting!(
    /// Which overlapping pairs a discrete run skips.
    Guard { None = "none", LastPair = "last-pair", Approaching = "approaching" }
);

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct World {
    pub arena: Option<Aabb>,
    pub bodies: Vec<Body>,
    pub duration: f64,
    pub restitution: f64,
    pub detection: Detection,
    pub step: f64,
    pub equation: Equation,
    pub guard: Guard,
}

impl Default for World {
    fn default() -> Self {
        let (detection, equation, guard) = Default::default();
        let arena = Some(Aabb::new(0.0, 0.0, 20.0, 10.0));
        Self {
            arena,
            bodies: Vec::new(),
            duration: 10.0,
            restitution: 1.0,
            detection,
            step: 1.0 / 60.0,
            equation,
            guard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    Outside(usize),
    Overlap(usize, usize),
}

impl World {
    /// The scene's size: its largest coordinate.
    pub fn scale(&self) -> f64 {
        self.bodies
            .iter()
            .map(|body| body.shape)
            .chain(self.arena)
            .map(Aabb::magnitude)
            .fold(0.0, f64::max)
    }

    pub fn fastest(&self) -> f64 {
        self.bodies
            .iter()
            .map(|body| body.velocity.norm())
            .fold(0.0, f64::max)
    }

    /// The shortest side of any body.
    pub fn smallest(&self) -> f64 {
        self.bodies
            .iter()
            .map(|body| body.shape.size.x.min(body.shape.size.y))
            .fold(f64::MAX, f64::min)
    }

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

    /// The bodies that are not wholly inside the arena.
    pub fn outside(&self) -> impl Iterator<Item = usize> {
        let slack = ROUNDING * self.scale();
        let escapes = move |b: Aabb, arena: Aabb| {
            let out =
                |axis| (arena.low[axis] - b.low[axis]).max(b.high()[axis] - arena.high()[axis]);
            Axis::BOTH
                .into_iter()
                .any(|axis| out(axis) > slack.min(b.size[axis] / 4.0))
        };
        (0..self.bodies.len()).filter(move |&index| {
            self.arena
                .is_some_and(|arena| escapes(self.bodies[index].shape, arena))
        })
    }

    pub fn check(&self, detection: Detection) -> Result<(), Invalid> {
        self.outside()
            .next()
            .map_or(Ok(()), |index| Err(Invalid::Outside(index)))?;
        let scale = self.scale();
        if detection == Detection::Continuous {
            let index = BoxIndex::new(self.bodies.iter().map(|body| body.shape.rect()));
            for (i, body) in self.bodies.iter().enumerate() {
                let inside = |&j: &usize| {
                    j > i
                        && slab(body.shape, Vec2::ZERO, self.bodies[j].shape, scale) == Slab::Inside
                };
                index
                    .touching(body.shape.rect())
                    .filter(inside)
                    .min()
                    .map_or(Ok(()), |j| Err(Invalid::Overlap(i, j)))?;
            }
        }
        Ok(())
    }
}
