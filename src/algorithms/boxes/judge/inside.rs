//! Frames that start inside something. That excuses little.

use super::{Fault, FaultKind, Frame, Trial};
use crate::algorithms::boxes::seam::hides_face;
use crate::algorithms::boxes::{Allowance, Face, Obstacle};
use crate::algorithms::geometry::{Aabb, Axis, RESTING_SHARE, Vec2, vec2};

/// What a box that starts a little way in is taken to rest on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Resting {
    OnSolids,
    OnLedgesToo,
}

/// How far `a` must go to be outside a face of `b`.
fn depth_past(face: Face, a: Aabb, b: Aabb) -> f64 {
    let outward = face.outward();
    (b.front(face.axis, outward) - a.front(face.axis, -outward)) * outward
}

impl Frame<'_> {
    /// A's start, moved out of any solids that it is in.
    pub fn freed_start(&self) -> Aabb {
        let trial = Trial::new(*self, Allowance::default());
        let lifted = trial.lifted(trial.lift(Resting::OnSolids), Vec2::ZERO);
        let (face, distance) = lifted.way_out();
        lifted.frame.a.moved(face.normal() * distance)
    }

    /// Whether A starts too deep in a solid to be resting on it.
    pub fn starts_deep(&self) -> bool {
        let trial = Trial::new(*self, Allowance::default());
        trial.is_deep() && trial.lift(Resting::OnSolids) == Vec2::ZERO
    }
}

impl Trial<'_> {
    /// The solids that a box is well inside, as the frame begins.
    fn around(&self, a: Aabb) -> impl Iterator<Item = Aabb> {
        let solids = self.frame.obstacles.iter().filter(|b| b.one_way.is_none());
        solids
            .map(|b| b.shape)
            .filter(move |&b| self.is_well_inside(a, b))
    }

    pub(super) fn is_deep(&self) -> bool {
        self.around(self.frame.a).next().is_some()
    }

    /// The shift that makes A flush with each face that it rests in. It is zero if A would still be
    /// inside something.
    pub(super) fn lift(&self, resting: Resting) -> Vec2 {
        let mut a = self.frame.a;
        for b in self.frame.obstacles {
            if (b.one_way.is_none() || resting == Resting::OnLedgesToo)
                && self.is_well_inside(a, b.shape)
                && let Some(face) = self.resting_face(a, b)
            {
                a = a.moved(face.normal() * depth_past(face, a, b.shape));
            }
        }
        if self.around(a).next().is_some() {
            return Vec2::ZERO;
        }
        a.low - self.frame.a.low
    }

    /// The face of `b` that `a` is least far past, of those that it may be resting on.
    fn resting_face(&self, a: Aabb, b: &Obstacle) -> Option<Face> {
        let limit = RESTING_SHARE * self.frame.smaller_side() + self.rounding;
        let slack = vec2(self.rounding, self.rounding);
        let is_open = |face: Face| {
            let sign = -face.outward();
            let hides = |other: &Obstacle| {
                other.one_way.is_none()
                    && hides_face(other.shape, a, b.shape, face.axis, sign, slack)
            };
            b.faces(face.axis, sign) && !self.frame.obstacles.iter().any(hides)
        };
        let depth = |face: Face| depth_past(face, a, b.shape);
        Face::ALL
            .into_iter()
            .filter(|&face| depth(face) <= limit && is_open(face))
            .min_by(|&first, &second| depth(first).total_cmp(&depth(second)))
    }

    /// The frame with its start shifted by `lift`, and its end by `lift_of_end`. The game may push A
    /// out by any part of that shift.
    pub(super) fn lifted(&self, lift: Vec2, lift_of_end: Vec2) -> Self {
        let frame = Frame {
            a: self.frame.a.moved(lift),
            end: self.frame.end + lift_of_end,
            ..self.frame
        };
        Self {
            frame,
            agreement: self.agreement + vec2(lift.x.abs(), lift.y.abs()),
            lift: lift_of_end,
            ..*self
        }
    }

    /// The shortest straight way out of all solids: the face that it leaves by, and its length.
    fn way_out(&self) -> (Face, f64) {
        let length = |face: Face| {
            let mut length = 0.0;
            // Each turn leaves a solid behind for good.
            for _ in self.frame.obstacles {
                let a = self.frame.a.moved(face.normal() * length);
                let Some(b) = self.around(a).next() else {
                    break;
                };
                length += depth_past(face, a, b);
            }
            (face, length)
        };
        let ways = Face::ALL.into_iter().map(length);
        ways.min_by(|a, b| a.1.total_cmp(&b.1))
            .expect("a box has faces")
    }

    /// A box that starts deep may be pushed out, or carry on through the wall that it is in. Other
    /// solids still block it, and it goes no further than its move and that push explain.
    pub(super) fn fault_from_inside(&self) -> Option<Fault> {
        let (face, push) = self.way_out();
        let surface = self.frame.a.front(face.axis, -face.outward()) + push * face.outward();
        let is_the_same_wall = |b: Aabb| {
            let height = (b.front(face.axis, face.outward()) - surface) * face.outward();
            let is_joined = self.around(self.frame.a).any(|other| {
                Axis::BOTH
                    .into_iter()
                    .all(|axis| other.depth(b, axis) >= -self.rounding)
            });
            height.abs() <= self.rounding || (height < 0.0 && is_joined)
        };
        let leap = || {
            let axis = Axis::BOTH
                .into_iter()
                .find(|&axis| self.overshoots(axis, push))?;
            Some(Fault::new(FaultKind::Jump, axis, None))
        };
        self.passage(|b| !is_the_same_wall(b)).or_else(leap)
    }
}
