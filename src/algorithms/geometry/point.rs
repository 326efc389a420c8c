//! What kurbo's points and vectors lack, or round differently.

use std::cmp::Ordering;

use kurbo::{Point, Vec2};

use super::compare;

pub const fn point(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

pub const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2::new(x, y)
}

/// More methods for kurbo's `Point`.
pub trait PointExt {
    /// The order in which a sweep line meets points: by y, then by x.
    fn sweep_order(self, other: Self) -> Ordering;
    /// Whether a sweep line meets this point first.
    fn is_before(&self, other: Self) -> bool;
    /// The distance, by `Vec2Ext::norm`.
    fn distance_to(self, other: Self) -> f64;
    /// The point of the segment from `a` to `b` that is closest to this one.
    fn nearest_on(self, a: Self, b: Self) -> Self;
    fn to_array(self) -> [f64; 2];
}

impl PointExt for Point {
    #[inline]
    fn sweep_order(self, other: Self) -> Ordering {
        compare(self.y, other.y).then(compare(self.x, other.x))
    }

    #[inline]
    fn is_before(&self, other: Self) -> bool {
        self.y < other.y || (self.y == other.y && self.x < other.x)
    }

    fn distance_to(self, other: Self) -> f64 {
        (other - self).norm()
    }

    fn nearest_on(self, a: Self, b: Self) -> Self {
        let along = b - a;
        let t = (self - a).dot(along) / along.dot(along);
        // A segment of no length gives 0 / 0.
        if t.is_finite() {
            a.lerp(b, t.clamp(0.0, 1.0))
        } else {
            a
        }
    }

    fn to_array(self) -> [f64; 2] {
        [self.x, self.y]
    }
}

/// More methods for kurbo's `Vec2`.
pub trait Vec2Ext {
    /// The length. kurbo's `length` squares the components first, so it rounds differently and
    /// gives 0 for a tiny vector.
    fn norm(self) -> f64;
    /// The same direction with length 1. Zero stays zero.
    fn unit(self) -> Self;
    /// The greater of the two on each axis.
    fn max_each(self, other: Self) -> Self;
}

impl Vec2Ext for Vec2 {
    fn norm(self) -> f64 {
        self.x.hypot(self.y)
    }

    fn unit(self) -> Self {
        let length = self.norm();
        // kurbo's `/` multiplies by the reciprocal, which rounds twice.
        if length > 0.0 {
            vec2(self.x / length, self.y / length)
        } else {
            self
        }
    }

    fn max_each(self, other: Self) -> Self {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }
}
