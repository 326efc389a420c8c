//! What conservative advancement needs when the gap is small: each vertex's own speed.
//!
//! The shapes are apart for as long as some line parts them. That line may stay with B, and then
//! A's vertices must keep off it. Or it may turn with A, and then B's must.

use super::{Cores, Pose};
use crate::algorithms::geometry::{Point, Vec2, Vec2Ext};

/// A vertex that is on the line may go so many roundings past it, so that the step is never zero.
const SLACK: f64 = 1.0 / 64.0;
/// Deep enough to tell a hit from a graze.
const PROBED_ROUNDINGS: f64 = 3.0;
/// A corner that comes in at a slant touches an edge a little before it reaches that edge's end.
const CORNER_ROUNDINGS: f64 = 64.0;

/// A vertex that must keep off a line.
#[derive(Clone, Copy)]
struct Approach {
    gap: f64,
    /// Toward the line, at this moment.
    speed: f64,
    /// The most that this speed can grow by in a frame.
    acceleration: f64,
}

impl Approach {
    /// The first time at which speed × t + acceleration × t² / 2 can be a gap.
    #[inline]
    fn time_to_close(self, gap: f64) -> f64 {
        let root = (self.speed * self.speed + 2.0 * self.acceleration * gap).sqrt();
        if self.speed > 0.0 {
            2.0 * gap / (root + self.speed)
        } else if self.acceleration > 0.0 {
            (root - self.speed) / self.acceleration
        } else {
            f64::INFINITY
        }
    }
}

/// The room between the two shapes along a normal, which is from B toward A.
pub struct Corridor<'a> {
    pose: &'a Pose<'a>,
    normal: Vec2,
    /// The vertex of each core that is farthest toward the other.
    fronts: [Point; 2],
}

impl<'a> Corridor<'a> {
    pub fn new(pose: &'a Pose<'a>, normal: Vec2) -> Self {
        let corner = pose.support(-normal);
        Self {
            pose,
            normal,
            fronts: [pose.vertex_of_a(corner.of_a), pose.vertex_of_b(corner.of_b)],
        }
    }

    /// At a touch, every way in which the two are parted. Where corner meets corner, the edges at
    /// those corners give more than one. None is on the far side of a wall of no thickness.
    pub fn all_at_a_touch(pose: &'a Pose<'a>, normal: Vec2) -> Vec<Self> {
        let (pair, corner) = (pose.pair(), pose.support(-normal));
        let around = |normals: &'a [Vec2], vertex: usize| {
            let count = normals.len();
            (0..count.min(4)).map(move |step| normals[(vertex + 2 * count - 2 + step) % count])
        };
        let of_a = around(&pair.a.normals, corner.of_a).map(|own| -pose.turned(own));
        let of_b = around(&pair.b.normals, corner.of_b);
        let first = Self::new(pose, normal);
        let least = first.gap().min(0.0) - CORNER_ROUNDINGS * pair.rounding;
        let others = of_a
            .chain(of_b)
            .chain([normal.turn_90(), -normal.turn_90()])
            .filter(|other| other.dot(normal) > -1.0 + 1e-12)
            .map(|other| Self::new(pose, other))
            .filter(|other| other.gap() >= least);
        std::iter::once(first).chain(others).collect()
    }

    fn gap_between(&self, of_a: Point, of_b: Point) -> f64 {
        (of_a - of_b).dot(self.normal) - self.pose.pair().radius()
    }

    pub fn gap(&self) -> f64 {
        self.gap_between(self.fronts[0], self.fronts[1])
    }

    /// A's vertices, against the line that stays with B.
    fn of_a(&self) -> impl Iterator<Item = Approach> {
        let turn = self.pose.swing.spin.angle;
        (0..self.pose.pair().a.vertices.len()).map(move |vertex| {
            let at = self.pose.vertex_of_a(vertex);
            Approach {
                gap: self.gap_between(at, self.fronts[1]),
                speed: -self.pose.velocity_at(at).dot(self.normal),
                acceleration: turn * turn * (at - self.pose.pivot).norm(),
            }
        })
    }

    /// B's vertices, against the line that turns with A.
    fn of_b(&self) -> impl Iterator<Item = Approach> {
        let turn = self.pose.swing.spin.angle.abs();
        let travel = self.pose.swing.motion.norm();
        (0..self.pose.pair().b.vertices.len()).map(move |vertex| {
            let at = self.pose.vertex_of_b(vertex);
            let longest_arm = (at - self.pose.pivot).norm() + travel;
            Approach {
                gap: self.gap_between(self.fronts[0], at),
                speed: -self.pose.velocity_at(at).dot(self.normal),
                acceleration: turn * turn * longest_arm + 2.0 * turn * travel,
            }
        })
    }

    /// At a touch, how fast the parts that touch go into each other.
    pub fn closing_speed(&self) -> f64 {
        let touching = self.gap().max(0.0) + self.pose.pair().rounding;
        let fastest = |approaches: &mut dyn Iterator<Item = Approach>| {
            approaches
                .filter(|approach| approach.gap <= touching)
                .fold(f64::NEG_INFINITY, |most, approach| most.max(approach.speed))
        };
        fastest(&mut self.of_a()).min(fastest(&mut self.of_b()))
    }

    /// For how long one of the two lines is sure to part the shapes, if that is under a frame.
    pub fn safe_step(&self) -> f64 {
        let slack = SLACK * self.pose.pair().rounding;
        self.time_to_close(|gap| gap.max(slack))
    }

    /// At a touch, for how long A is sure to go in by no more than a few roundings.
    pub fn probing_step(&self) -> f64 {
        let depth = PROBED_ROUNDINGS * self.pose.pair().rounding;
        self.time_to_close(|gap| gap.max(0.0) + depth)
    }

    /// `room` says how far a vertex with some gap may go.
    fn time_to_close(&self, room: impl Fn(f64) -> f64) -> f64 {
        let soonest = |soonest: f64, approach: Approach| {
            soonest.min(approach.time_to_close(room(approach.gap)))
        };
        let with_b = self.of_a().fold(f64::INFINITY, soonest);
        let with_a = self.of_b().fold(f64::INFINITY, soonest);
        with_b.max(with_a).max(self.time_out_of_reach())
    }

    /// However A turns, it stays in a circle round its pivot.
    fn time_out_of_reach(&self) -> f64 {
        let circle = Approach {
            gap: self.gap_between(self.pose.pivot, self.fronts[1]) - self.pose.swing.spin.reach,
            speed: -self.pose.swing.motion.dot(self.normal),
            acceleration: 0.0,
        };
        if circle.gap > 0.0 {
            circle.time_to_close(circle.gap)
        } else {
            0.0
        }
    }
}
