//! How much of a length may be only rounding, and when that is too much for a box.

use super::{Aabb, Axis, Vec2};

/// Rounding on an axis means this share of its scale: the largest coordinate that has gone into a
/// position. A few ulps is too little over many frames.
pub const ROUNDING: f64 = 1e-12;

/// A box so small, for where it is, that a hit on it cannot be told from a touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TooSmall {
    pub axis: Axis,
    /// The box's size on that axis.
    pub size: f64,
    /// The length that is only rounding there.
    pub rounding: f64,
}

/// Finds an axis on which rounding reaches a quarter of a box's size. A size of 0 is exempt, as a
/// line has no depth to lose.
pub fn too_small(shape: Aabb, scale: Vec2) -> Option<TooSmall> {
    Axis::BOTH.into_iter().find_map(|axis| {
        let size = shape.size[axis];
        let rounding = ROUNDING * scale[axis];
        (size > 0.0 && rounding >= size / 4.0).then_some(TooSmall {
            axis,
            size,
            rounding,
        })
    })
}
