//! Places and displacements in the plane.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use super::compare;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

pub const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2 { x, y }
}

impl Point {
    /// The order in which a sweep line meets points: by y, then by x.
    pub fn sweep_order(self, other: Self) -> Ordering {
        compare(self.y, other.y).then(compare(self.x, other.x))
    }

    /// Whether a sweep line meets this point first.
    #[inline]
    pub fn is_before(self, other: Self) -> bool {
        (self.y < other.y) | ((self.y == other.y) & (self.x < other.x))
    }

    pub fn lerp(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }

    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// The point of the segment from `a` to `b` that is closest to this one.
    pub fn nearest_on(self, a: Self, b: Self) -> Self {
        let along = b - a;
        let t = (self - a).dot(along) / along.dot(along);
        if t.is_finite() {
            a.lerp(b, t.clamp(0.0, 1.0))
        } else {
            a
        }
    }
}

impl Vec2 {
    pub const ZERO: Self = vec2(0.0, 0.0);

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 {
            vec2(self.x / length, self.y / length)
        } else {
            self
        }
    }

    pub fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    pub fn from_angle(radians: f64) -> Self {
        vec2(radians.cos(), radians.sin())
    }
}

impl From<Point> for [f64; 2] {
    fn from(p: Point) -> Self {
        [p.x, p.y]
    }
}

impl Add<Vec2> for Point {
    type Output = Self;
    fn add(self, v: Vec2) -> Self {
        point(self.x + v.x, self.y + v.y)
    }
}

impl Sub<Vec2> for Point {
    type Output = Self;
    fn sub(self, v: Vec2) -> Self {
        self + -v
    }
}

impl Sub for Point {
    type Output = Vec2;
    fn sub(self, other: Self) -> Vec2 {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}
