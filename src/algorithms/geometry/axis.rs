//! The two axes, so that slab logic is written once.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Point, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    #[default]
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The normal of a face on this axis that `motion` runs into.
    pub fn against(self, motion: Vec2) -> Vec2 {
        self.vector(-motion[self].signum())
    }

    /// A vector of this length along the axis.
    pub fn vector(self, length: f64) -> Vec2 {
        let mut vector = Vec2::ZERO;
        vector[self] = length;
        vector
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["x", "y"][*self as usize])
    }
}

macro_rules! index_by_axis {
    ($($kind:ty),*) => {$(
        impl Index<Axis> for $kind {
            type Output = f64;
            fn index(&self, axis: Axis) -> &f64 {
                if axis == Axis::X { &self.x } else { &self.y }
            }
        }

        impl IndexMut<Axis> for $kind {
            fn index_mut(&mut self, axis: Axis) -> &mut f64 {
                if axis == Axis::X { &mut self.x } else { &mut self.y }
            }
        }
    )*};
}

index_by_axis!(Point, Vec2);
