//! Faults in which A is stopped where it could walk on, or is thrown by a face that two solids hide.

use super::touch::{LEAN, Near, WALKABLE, slide};
use super::{Fault, Frame, Trial};
use crate::algorithms::convex::{AxisSource, Routine};
use crate::algorithms::geometry::{Axis, FaultKind, Point, PointExt, RESTING_SHARE, Vec2, Vec2Ext};

impl Trial<'_> {
    pub(super) fn reach(&self) -> f64 {
        (RESTING_SHARE * self.size).max(self.outside)
    }

    /// How near to a face A ends, if that face has put it there.
    fn flush(&self) -> f64 {
        self.allowance.margin.width() + self.frame.rounding()
    }

    /// Whether a round A meets a solid only at a corner that lies in the face of another.
    pub(super) fn is_a_hidden_corner(&self, met: &Near) -> bool {
        if self.frame.a.radius == 0.0 || self.frame.is_at_a_face(met) {
            return false;
        }
        let nears = self.frame.within(met.shift, met.time, self.outside);
        self.in_the_open(nears)
            .iter()
            .all(|near| near.index != met.index)
    }

    /// A seam at which A ends within a distance of a face that looks toward `sign` on an axis.
    fn hidden_face(&self, nears: &[Near], axis: Axis, sign: f64, within: f64) -> Option<Fault> {
        nears
            .iter()
            .zip(self.touches(nears))
            .find_map(|(near, touch)| {
                let pair = self.frame.pair(near.index, self.frame.shift, 1.0);
                let is_the_face = |&normal: &Vec2| {
                    let [gap, _] = pair.test(AxisSource::Chosen, normal).gaps();
                    let is_an_edge = pair
                        .edge_tests()
                        .any(|test| test.axis.cross(normal).abs() < 1e-9);
                    normal[axis] * sign > 0.9 && gap <= within && is_an_edge
                };
                let neighbour = touch
                    .blocking
                    .iter()
                    .any(is_the_face)
                    .then(|| self.neighbour(near.index, nears))??;
                Some(Fault {
                    neighbour: Some(neighbour),
                    ..Fault::new(FaultKind::Seam, axis, Some(near.index))
                })
            })
    }

    /// A seam between two solids on A's way, whose upright face is in line with A's front or middle.
    fn seam_in_line(&self, within: f64) -> Option<Fault> {
        let Frame {
            a,
            motion,
            shift,
            solids,
            ..
        } = self.frame;
        let (bounds, ahead) = (a.bounds + shift, Vec2::new(motion.x.signum(), 0.0));
        let front = if ahead.x > 0.0 { bounds.x1 } else { bounds.x0 };
        let nears = self.frame.within(shift, 1.0, self.size);
        nears.iter().find_map(|near| {
            let shape = &solids[near.index].shape;
            let face = shape.normals.iter().position(|&normal| normal == -ahead)?;
            let ends = shape.edge(face);
            let is_in_line = |x: f64| (ends[0].x - x).abs() <= within;
            if shape.radius > 0.0 || !(is_in_line(front) || is_in_line(bounds.center().x)) {
                return None;
            }
            let from_a = |end: &Point| (end.y - bounds.center().y).abs();
            let nearer = ends
                .into_iter()
                .min_by(|p, q| from_a(p).total_cmp(&from_a(q)))?;
            let hides_it = |other: &&Near| {
                let other = &solids[other.index].shape;
                let has_that_corner = other
                    .vertices
                    .iter()
                    .any(|&vertex| vertex.distance_to(nearer) <= self.least);
                has_that_corner && (other.bounds.center().x - nearer.x) * ahead.x < 0.0
            };
            Some(Fault {
                neighbour: Some(nears.iter().find(hides_it)?.index),
                ..Fault::new(FaultKind::Seam, Axis::X, Some(near.index))
            })
        })
    }

    fn halt_on_a_slope(&self) -> Option<Fault> {
        let opposes = |near: &&Near| near.normal.x * self.frame.motion.x.signum() < -LEAN;
        let slope = self.at_end.iter().find(opposes)?;
        (!self.at_start.is_empty())
            .then(|| Fault::new(FaultKind::Phantom, Axis::X, Some(slope.index)))
    }

    /// A is held at a seam or on a slope, though it could walk on.
    pub(super) fn held_on_its_way(&self, axis: Axis) -> Option<Fault> {
        let Frame { motion, shift, .. } = self.frame;
        if self.shortfall(axis) <= self.least + self.carry() {
            return None;
        }
        if axis == Axis::X && self.is_at_its_slope_limit() {
            return None;
        }
        let nears = self.frame.within(shift, 1.0, self.reach());
        let open = self.in_the_open(nears.clone());
        let touches = self.touches(&open);
        let forward = slide(&touches, axis.vector(motion[axis]));
        // A game need not let A fall along a slope at all.
        let needed = if axis == Axis::X { WALKABLE } else { 0.99 };
        if forward.norm() < needed * motion[axis].abs() {
            return None;
        }
        // On a slope, a game may or may not let gravity take A along it.
        let along = forward.unit();
        let expected = forward.norm() + (motion[axis.other()] * along[axis.other()]).min(0.0);
        let lost = expected - shift.dot(along);
        let is_halted = 2.0 * lost > expected;
        // Friction that halts A on a slope takes its speed too.
        let is_plain = is_halted && expected > self.reach() && self.push() <= self.leeway;
        let keeps_its_speed =
            |next: Vec2| is_plain && along.y.abs() > LEAN && next.dot(along) >= 0.9 * expected;
        let friction = if self.allowance.has_friction
            && !self.allowance.next_move.is_some_and(keeps_its_speed)
        {
            (motion - slide(&touches, motion)).norm()
        } else {
            0.0
        };
        let excused = self.least + friction + if is_halted { 0.0 } else { self.leeway };
        // It may have spent most of the frame on steeper ground.
        let on_the_first = slide(&self.touches(&self.at_start), motion).norm();
        let has_kept_on = on_the_first > 0.0 && shift.norm() >= on_the_first - self.least;
        if lost <= excused || has_kept_on || shift.norm() >= expected - self.least {
            return None;
        }
        let within = if is_halted {
            self.reach()
        } else {
            self.flush()
        };
        let at_a_face = self.hidden_face(&nears, axis, -motion[axis].signum(), within);
        let is_on_ground = !open.is_empty() && open.iter().all(|near| self.is_known_ground(near));
        if at_a_face.is_some() || axis == Axis::Y || !is_on_ground {
            at_a_face
        } else if is_halted {
            self.seam_in_line(self.flush())
                .or_else(|| self.halt_on_a_slope())
        } else {
            self.seam_in_line(self.frame.rounding())
        }
    }

    /// A has gone further on x than was asked, and ends flush with a hidden face that is behind it.
    pub(super) fn thrown_by_a_seam(&self) -> Option<Fault> {
        let Frame { motion, shift, .. } = self.frame;
        let extra = shift.x - motion.x;
        if extra * motion.x < 0.0 || extra.abs() <= self.reach() + self.push() {
            return None;
        }
        let nears = self.frame.within(shift, 1.0, self.reach());
        let fault = self.hidden_face(&nears, Axis::X, extra.signum(), self.flush())?;
        // A slide can end there by chance, and a real wall can push A there.
        let slid = self.frame.replay(Routine::Sweep);
        let is_open =
            slide(&self.touches(&nears), Vec2::new(-extra, 0.0)).norm() >= WALKABLE * extra.abs();
        (is_open && (slid.x - shift.x).abs() > self.reach()).then_some(fault)
    }
}
