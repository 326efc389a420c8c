//! A that turns about a pivot as it travels, and where that puts it at a time.

use super::gjk::contact_by_gjk;
use super::{Contact, Convex, Cores, Corner, Pair};
use crate::algorithms::geometry::{Point, ROUNDING, Vec2, Vec2Ext};

/// An angle is rounded too, and that moves a vertex by about this share of the arc that it has gone.
const ARC_ROUNDING: f64 = 1e-15;

/// An even turn about a point that travels with A.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spin {
    /// In each frame, in radians from +x toward +y.
    pub angle: f64,
    /// Where it is before A has moved.
    pub pivot: Point,
    /// How far the farthest vertex of A's core is from the pivot.
    pub reach: f64,
}

impl Spin {
    pub fn new(a: &Convex, angle: f64, pivot: Point) -> Self {
        Self {
            angle,
            pivot,
            reach: (a.farthest_from(pivot) - pivot).norm(),
        }
    }
}

/// One frame of a turning A, as B sees it.
#[derive(Clone, Copy, Debug)]
pub struct Swing<'a> {
    /// As the frame begins, but with A not turned.
    pair: Pair<'a>,
    pub spin: Spin,
    /// How far A has turned as the frame begins.
    start_angle: f64,
    pub motion: Vec2,
}

/// A swing at one time.
#[derive(Clone, Copy, Debug)]
pub struct Pose<'a> {
    pub swing: &'a Swing<'a>,
    pub pivot: Point,
    /// The cosine and the sine of A's angle.
    rotation: Vec2,
}

impl<'a> Swing<'a> {
    pub fn new(mut pair: Pair<'a>, spin: Spin, frame: usize, motion: Vec2) -> Self {
        let start_angle = spin.angle * frame as f64;
        let farthest = spin.pivot.to_vec2().norm() + spin.reach + motion.norm();
        let arc = spin.reach * (start_angle + spin.angle).abs();
        pair.rounding = pair
            .rounding
            .max(ROUNDING * farthest)
            .max(ARC_ROUNDING * arc);
        Self {
            pair,
            spin,
            start_angle,
            motion,
        }
    }

    pub fn rounding(&self) -> f64 {
        self.pair.rounding
    }

    pub fn at(&self, time: f64) -> Pose<'_> {
        Pose {
            swing: self,
            pivot: self.spin.pivot + self.pair.shifts[0] + self.motion * time,
            rotation: Vec2::from_angle(self.start_angle + self.spin.angle * time),
        }
    }
}

impl Pose<'_> {
    /// A direction of A's own, as it now points.
    #[inline]
    pub fn turned(&self, direction: Vec2) -> Vec2 {
        direction.rotate_scale(self.rotation)
    }

    #[inline]
    pub fn vertex_of_a(&self, vertex: usize) -> Point {
        self.pivot + self.turned(self.pair().a.vertices[vertex] - self.swing.spin.pivot)
    }

    #[inline]
    pub fn vertex_of_b(&self, vertex: usize) -> Point {
        self.pair().b.vertices[vertex] + self.pair().shifts[1]
    }

    /// Of a point that is fixed to A, for a whole frame.
    #[inline]
    pub fn velocity_at(&self, at: Point) -> Vec2 {
        self.swing.motion + (at - self.pivot).turn_90() * self.swing.spin.angle
    }

    /// `guess` is a direction from B toward A, or zero.
    pub fn contact(&self, guess: Vec2) -> Contact {
        contact_by_gjk(self, -guess, &mut |_| {}, &mut |_| {})
    }
}

impl Cores for Pose<'_> {
    fn pair(&self) -> &Pair<'_> {
        &self.swing.pair
    }

    /// It is cheaper to turn the direction back than to turn every vertex.
    #[inline]
    fn support(&self, direction: Vec2) -> Corner {
        let turned_back = direction.rotate_scale(Vec2::new(self.rotation.x, -self.rotation.y));
        let of_a = self.pair().a.support(turned_back);
        let of_b = self.pair().b.support(-direction);
        Corner {
            of_a,
            of_b,
            at: self.vertex_of_a(of_a) - self.vertex_of_b(of_b),
        }
    }
}
