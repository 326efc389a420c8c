//! The choices that tell one game's collision code from another's.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::{Aabb, Axis, Point, ROUNDING, Vec2, Vec2Ext, vec2};

/// A routine, the numbers that it works in, and the axis that it gives a tie to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub routine: Routine,
    pub numbers: Numbers,
    pub ties: Axis,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            routine: Routine::Textbook,
            numbers: Numbers::F64,
            ties: Axis::Y,
        }
    }
}

impl Rules {
    /// The same numbers and ties, under another routine.
    pub fn with(self, routine: Routine) -> Self {
        Self { routine, ..self }
    }
}

/// A way to move a box for one frame. Each has a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Routine {
    Textbook,
    Robust,
    Tutorial,
    XThenY,
    YThenX,
    PushOut,
    Pixels,
}

impl Routine {
    pub const ALL: [Self; 7] = [
        Self::Textbook,
        Self::Robust,
        Self::Tutorial,
        Self::XThenY,
        Self::YThenX,
        Self::PushOut,
        Self::Pixels,
    ];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Robust => "robust",
            Self::Tutorial => "tutorial",
            Self::XThenY => "x-then-y",
            Self::YThenX => "y-then-x",
            Self::PushOut => "push-out",
            Self::Pixels => "pixels",
        }
    }

    /// Whether it works out times of entry. The others only test for overlap, and always slide.
    pub fn sweeps(self) -> bool {
        matches!(self, Self::Textbook | Self::Robust | Self::Tutorial)
    }

    /// Whether it ever has to choose between the axes.
    pub fn has_ties(self) -> bool {
        self.sweeps() || self == Self::PushOut
    }
}

/// The type of a game's numbers.
///
/// Values are always held as f64. Rounding the f64 result of one operation on f32 values gives just
/// what f32 arithmetic would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    F64,
    F32,
}

impl Numbers {
    pub const ALL: [Self; 2] = [Self::F64, Self::F32];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::F64 => "f64",
            Self::F32 => "f32",
        }
    }

    #[inline]
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::F64 => value,
            Self::F32 => f64::from(value as f32),
        }
    }

    pub fn vector(self, v: Vec2) -> Vec2 {
        vec2(self.round(v.x), self.round(v.y))
    }

    pub fn point(self, p: Point) -> Point {
        self.vector(p.to_vec2()).to_point()
    }

    pub fn shape(self, shape: Aabb) -> Aabb {
        Aabb {
            low: self.point(shape.low),
            size: self.vector(shape.size),
        }
    }

    pub fn moved(self, shape: Aabb, by: Vec2) -> Aabb {
        shape.at(self.point(shape.low + self.vector(by)))
    }

    /// The side that leads when a box moves toward `sign` on an axis.
    pub fn front(self, shape: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(shape.front(axis, sign))
    }

    /// How far `a` has gone into `b`, coming from the side that a move toward `sign` meets.
    pub fn depth_toward(self, a: Aabb, b: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(self.front(a, axis, sign) - self.front(b, axis, -sign)) * sign
    }

    /// How far one box would have to move along an axis to part them.
    pub fn depth(self, a: Aabb, b: Aabb, axis: Axis) -> f64 {
        self.depth_toward(a, b, axis, 1.0)
            .min(self.depth_toward(a, b, axis, -1.0))
    }

    pub fn overlaps(self, a: Aabb, b: Aabb) -> bool {
        self.depth(a, b, Axis::X) > 0.0 && self.depth(a, b, Axis::Y) > 0.0
    }

    /// The coordinate at which `a` is flush with the face of `b` that a move toward `sign` meets.
    pub fn flush(self, a: Aabb, b: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(if sign > 0.0 {
            b.low[axis] - a.size[axis]
        } else {
            b.high()[axis]
        })
    }

    /// The step from a positive number to the next of this type.
    pub fn ulp(self, value: f64) -> f64 {
        match self {
            Self::F64 => value.next_up() - value,
            Self::F32 => f64::from((value as f32).next_up() - value as f32),
        }
    }

    /// How much of a length near `a` may be only rounding.
    ///
    /// In f32 that is 4 ulps of its largest coordinate, but at most 1% of its smaller side.
    pub fn rounding(self, a: Aabb) -> f64 {
        let of_f64 = ROUNDING * a.magnitude();
        match self {
            Self::F64 => of_f64,
            Self::F32 => (4.0 * self.ulp(a.magnitude()))
                .min(0.01 * a.size.x.min(a.size.y))
                .max(of_f64),
        }
    }

    /// The scale to give the slab test, once A has come to `a`. `before` is the scale so far.
    pub fn scale(self, before: Vec2, a: Aabb) -> Vec2 {
        match self {
            Self::F64 => before.max_each(a.scale()),
            Self::F32 => scale_for(self.rounding(a)),
        }
    }
}

/// The scale at which the slab test takes this much to be rounding.
pub fn scale_for(rounding: f64) -> Vec2 {
    vec2(rounding / ROUNDING, rounding / ROUNDING)
}
