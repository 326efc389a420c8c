//! Faults in how far A goes: further than the ground explains, or less far than what it touches does.

use super::touch::{LEAN, Near, slide};
use super::{Fault, Frame, Trial};
use crate::algorithms::convex::contacts::Touch;
use crate::algorithms::geometry::{Axis, FaultKind, Response, Vec2, Vec2Ext, vec2};

fn is_sloped(normal: Vec2) -> bool {
    normal.x.abs() > LEAN && normal.y.abs() > LEAN
}

impl Trial<'_> {
    pub(super) fn wrong_travel(&self) -> Option<Fault> {
        let Frame { motion, shift, .. } = self.frame;
        if (shift - motion).norm() <= self.least {
            return None;
        }
        if self.may_have_been_struck() {
            return None;
        }
        let met: Vec<Near> = self
            .frame
            .each_met(Vec2::ZERO, motion, self.outside)
            .collect();
        let has_bounced = met.iter().any(|near| self.is_a_bounce(near));
        // A game that takes one axis at a time touches things at a corner of its way.
        let corners = [vec2(shift.x, 0.0), vec2(0.0, shift.y)]
            .map(|corner| self.frame.within(corner, 1.0, self.outside));
        let on_the_way: Vec<Near> = met
            .iter()
            .copied()
            .filter(|near| self.has_reached(near) && !self.is_a_hidden_corner(near))
            .collect();
        // A that touches one solid need only come near to the next that stops it.
        let in_a_wedge = if self.at_end.is_empty() {
            Vec::new()
        } else {
            self.in_the_open(self.frame.within(shift, 1.0, self.reach()))
        };
        let places = [
            &corners[0],
            &corners[1],
            &self.at_start,
            &self.at_end,
            &on_the_way,
            &in_a_wedge,
        ];
        let touches = places.map(|nears| self.touches(nears));

        let is_turned = has_bounced
            || met.iter().any(|near| is_sloped(near.normal))
            || touches
                .iter()
                .flatten()
                .any(|touch| self.frame.a.radius > 0.0 || is_sloped(touch.normals[0]));
        if let Some(thrown) = self.thrown_by_a_seam().filter(|_| !has_bounced) {
            return Some(thrown);
        }
        if let Some(axis) = Axis::BOTH
            .into_iter()
            .find(|&axis| self.has_jumped(axis, &met, is_turned, has_bounced))
        {
            return Some(Fault::new(FaultKind::Jump, axis, None));
        }
        let is_stopped = self.frame.response == Response::Stop
            && touches.iter().flatten().any(|touch| touch.blocks(motion));
        if has_bounced || is_stopped {
            return None;
        }
        Axis::BOTH.into_iter().find_map(|axis| {
            // What is touched at the corner after one axis can have stopped only that one.
            let mut own = (0..places.len()).filter(|&place| place != axis.other() as usize);
            let mut is_explained =
                || own.any(|place| self.explains_a_stop(axis, places[place], &touches[place]));
            self.held_on_its_way(axis).or_else(|| {
                (self.is_short(axis) && !is_explained()).then(|| self.stop_at_nothing(axis))
            })
        })
    }

    /// Whether A has got as far as a solid that its move meets. It may have slid off it since.
    fn has_reached(&self, met: &Near) -> bool {
        let Frame { shift, solids, .. } = self.frame;
        let carried = solids[met.index].motion.norm() * (1.0 - met.time);
        let (beyond, aside) = (
            (shift - met.shift).dot(met.normal),
            (shift - met.shift).cross(met.normal).abs(),
        );
        // A game that takes x and then y meets a curve in another place.
        let curve = if is_sloped(met.normal) && aside > self.inside {
            self.inside
        } else {
            0.0
        };
        beyond <= self.outside + carried + curve
    }

    /// A slope or a round contact can turn the other axis's move onto this one.
    fn has_jumped(&self, axis: Axis, met: &[Near], is_turned: bool, has_bounced: bool) -> bool {
        if has_bounced && self.frame.shift.norm() <= self.fastest() + self.leeway {
            return false;
        }
        let (asked, made) = (self.frame.motion[axis], self.frame.shift[axis]);
        let other = self.frame.motion[axis.other()].abs();
        let turned = match (is_turned, has_bounced || self.allowance.has_friction) {
            (false, _) => 0.0,
            (true, true) => other,
            // A slide keeps no more than the move's length, or half of an axis that it takes alone.
            (true, false) => (self.frame.motion.norm() - asked.abs()).max(other / 2.0),
        };
        let rise = self.rise().max(self.rise_of_curves(met));
        let lifted = if axis == Axis::Y { rise } else { 0.0 };
        let extra = self.leeway + self.push() + turned + lifted;
        let back = if has_bounced || self.is_wedged() {
            asked.abs()
        } else {
            0.0
        };
        let forward = if asked < 0.0 { -made } else { made };
        let Frame { motion, shift, .. } = self.frame;
        let longest = motion.x.abs() + motion.y.abs() + rise + self.push() + 2.0 * self.leeway;
        !(-back - extra..=asked.abs() + extra).contains(&forward)
            || (shift.norm() > longest && forward > asked.abs() + self.leeway)
    }

    /// An engine's solver squeezes A back out of a wedge.
    fn is_wedged(&self) -> bool {
        let faces = |near: &Near| {
            self.at_start
                .iter()
                .any(|other| other.normal.dot(near.normal) < -0.5)
        };
        self.allowance.margin.width() > 0.0 && self.at_start.iter().any(faces)
    }

    pub(super) fn shortfall(&self, axis: Axis) -> f64 {
        let asked = self.frame.motion[axis];
        if asked == 0.0 {
            0.0
        } else {
            (asked - self.frame.shift[axis]) * asked.signum()
        }
    }

    /// A small move that comes to nothing at all counts too, as it would add up to a hover.
    fn is_short(&self, axis: Axis) -> bool {
        let hovers = self.frame.shift[axis].abs() <= self.frame.rounding();
        let allowed = self.push() + if hovers { self.least } else { self.leeway };
        // A move up a slope falls short where A is snapped down over its crest.
        let is_snapped = || {
            let leaves = |near: &Near| near.normal.y * self.frame.motion.y > 0.0;
            axis == Axis::Y
                && self.at_end.iter().any(leaves)
                && self.stays_on_the_ground()
                && self.shortfall(axis) <= allowed + self.rise_of_slopes()
        };
        self.shortfall(axis) > allowed && !is_snapped()
    }

    /// Whether what A touches in one place could have taken some of its move on an axis.
    fn explains_a_stop(&self, axis: Axis, nears: &[Near], touches: &[Touch]) -> bool {
        let Frame { motion, shift, .. } = self.frame;
        let opposes = |normal: &Vec2| normal[axis] * motion[axis].signum() < -LEAN;
        // At a true corner either face may block. At a seam, only one that is in the open does.
        let blocks = |touch: &Touch| {
            touch.blocking.iter().any(opposes)
                && (touch.normals.iter().all(opposes)
                    || self.neighbour(touch.obstacle, nears).is_none())
        };
        let is_on_a_slope = touches
            .iter()
            .any(|touch| touch.blocking.iter().copied().any(is_sloped));
        let free = slide(touches, motion);
        let keeps_its_speed = shift.norm() >= free.norm() - self.leeway && shift.dot(free) >= 0.0;
        // Friction takes at most as much along a face as the face takes across it.
        let friction = if self.allowance.has_friction {
            (motion - free).norm()
        } else {
            0.0
        };
        touches.iter().any(blocks)
            || (is_on_a_slope && keeps_its_speed)
            || (friction > 0.0 && self.shortfall(axis) <= friction + self.leeway)
    }

    /// A stop that nothing which A touches explains. The rest of its move may have reached a solid.
    fn stop_at_nothing(&self, axis: Axis) -> Fault {
        let Frame { motion, shift, .. } = self.frame;
        let rest = axis.vector(motion[axis] - shift[axis]);
        match self
            .frame
            .each_met(shift, rest, self.frame.rounding())
            .filter(|near| near.normal[axis].abs() > LEAN && !self.is_a_hidden_corner(near))
            .min_by(|a, b| a.time.total_cmp(&b.time))
            .filter(|near| near.time > 0.0)
        {
            Some(near)
                if self
                    .at_end
                    .iter()
                    .all(|touched| touched.index != near.index) =>
            {
                Fault::new(FaultKind::StopsShort, axis, Some(near.index))
            }
            _ => Fault::new(FaultKind::Phantom, axis, None),
        }
    }
}
