//! A box as a game stores it: a corner and a size. Its far side is their sum, rounding and all.

use super::{Axis, Point, Rect, Vec2, point, vec2};
use crate::algorithms::geometry::RectExt;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Aabb {
    pub low: Point,
    pub size: Vec2,
}

impl Aabb {
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Self {
        Self {
            low: point(x, y),
            size: vec2(w, h),
        }
    }

    pub fn high(self) -> Point {
        self.low + self.size
    }

    pub fn centre(self) -> Point {
        self.low + self.size * 0.5
    }

    pub fn rect(self) -> Rect {
        let high = self.high();
        Rect::new(self.low.x, self.low.y, high.x, high.y)
    }

    pub fn at(self, low: Point) -> Self {
        Self { low, ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        self.at(self.low + by)
    }

    /// The side that leads when the box moves toward `sign` on an axis.
    pub fn front(self, axis: Axis, sign: f64) -> f64 {
        if sign > 0.0 {
            self.high()[axis]
        } else {
            self.low[axis]
        }
    }

    /// How far one would have to move along an axis to part them. Zero is a touch, and less is a gap.
    pub fn depth(self, other: Self, axis: Axis) -> f64 {
        (self.high()[axis] - other.low[axis]).min(other.high()[axis] - self.low[axis])
    }

    /// The axis on which they overlap least, y on a tie.
    pub fn shallowest(self, other: Self) -> Axis {
        if self.depth(other, Axis::X) < self.depth(other, Axis::Y) {
            Axis::X
        } else {
            Axis::Y
        }
    }

    /// Touching is not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        Axis::BOTH
            .into_iter()
            .all(|axis| self.depth(other, axis) > 0.0)
    }

    pub fn magnitude(self) -> f64 {
        self.rect().magnitude()
    }
}
