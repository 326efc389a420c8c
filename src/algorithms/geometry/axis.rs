//! The two axes, so that logic which is the same on both is written once.
//!
//! An `Axis` can index a point, a vector, or an array that holds something for x and then for y.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Point, Vec2, vec2};

/// One of the two coordinate axes.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Axis {
    #[default]
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// "x" or "y".
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    /// The normal of the face on this axis that `motion` runs into.
    pub fn against(self, motion: Vec2) -> Vec2 {
        self.vector(-motion[self].signum())
    }

    /// A vector of this length along the axis.
    pub fn vector(self, length: f64) -> Vec2 {
        match self {
            Self::X => vec2(length, 0.0),
            Self::Y => vec2(0.0, length),
        }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Lets an `Axis` pick the field `x` or `y` of a type.
macro_rules! index_by_axis {
    ($type:ty) => {
        impl Index<Axis> for $type {
            type Output = f64;

            #[inline]
            fn index(&self, axis: Axis) -> &f64 {
                match axis {
                    Axis::X => &self.x,
                    Axis::Y => &self.y,
                }
            }
        }

        impl IndexMut<Axis> for $type {
            #[inline]
            fn index_mut(&mut self, axis: Axis) -> &mut f64 {
                match axis {
                    Axis::X => &mut self.x,
                    Axis::Y => &mut self.y,
                }
            }
        }
    };
}

index_by_axis!(Point);
index_by_axis!(Vec2);

impl<T> Index<Axis> for [T; 2] {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        let [x, y] = self;
        match axis {
            Axis::X => x,
            Axis::Y => y,
        }
    }
}

impl<T> IndexMut<Axis> for [T; 2] {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        let [x, y] = self;
        match axis {
            Axis::X => x,
            Axis::Y => y,
        }
    }
}
