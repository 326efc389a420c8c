//! Faults in how far A goes: further than the ground explains, or less far than what it touches does.

use super::touch::{LEAN, Near, WALKABLE, slide};
use super::{Fault, Frame, Trial};
use crate::algorithms::convex::contact;
use crate::algorithms::convex::contacts::Touch;
use crate::algorithms::geometry::{Axis, FaultKind, Response, Vec2, Vec2Ext, vec2};

/// A face is ground, and no wall, if its normal has this much on y.
const GROUND: f64 = 0.25;
/// Some games walk on a face whose normal has as little as this on y.
const STEEP_GROUND: f64 = 0.65;
/// From ground to ground, A may follow a step of this share of its size.
const STEP: f64 = 0.5;

fn is_sloped(normal: Vec2) -> bool {
    normal.x.abs() > LEAN && normal.y.abs() > LEAN
}

fn is_ground(near: &Near) -> bool {
    near.normal.y.abs() >= GROUND
}

impl Trial<'_> {
    fn at_either_end(&self) -> impl Iterator<Item = &Near> {
        self.at_start.iter().chain(&self.at_end)
    }

    /// How far the slopes under the move may have taken A up or down.
    fn rise_of_slopes(&self) -> f64 {
        let touched = self
            .at_either_end()
            .filter(|near| is_ground(near))
            .map(|near| near.normal);
        let under = self
            .frame
            .around([Vec2::ZERO, self.frame.shift], self.outside);
        let faces = under.flat_map(|index| self.frame.solids[index].shape.normals.iter().copied());
        let is_touching = self.at_either_end().next().is_some();
        let walked = faces.filter(|normal| is_touching && normal.y.abs() >= STEEP_GROUND);
        let slopes = touched
            .chain(walked)
            .map(|normal| (normal.x / normal.y).abs());
        self.frame.motion.x.abs() * slopes.fold(0.0, f64::max)
    }

    /// Whether A walks from ground to ground.
    fn stays_on_the_ground(&self) -> bool {
        self.frame.motion.x != 0.0
            && self.at_end.iter().any(is_ground)
            && self
                .frame
                .within(Vec2::ZERO, 0.0, self.reach())
                .iter()
                .any(is_ground)
    }

    /// How far the ground under the move may have taken A up or down.
    pub(super) fn rise(&self) -> f64 {
        let step = if self.stays_on_the_ground() {
            STEP * self.size
        } else {
            0.0
        };
        self.rise_of_slopes().max(step)
    }

    /// How far A may have been pushed out of what it starts in, and pushed or carried by what moves.
    pub(super) fn push(&self) -> f64 {
        let frame = &self.frame;
        let is_solid =
            |near: &&Near| frame.solids[near.index].one_way.is_none() || near.gap >= -self.inside;
        let depths: f64 = self
            .at_start
            .iter()
            .filter(is_solid)
            .map(|near| (-near.gap).max(0.0))
            .sum();
        2.0 * depths + self.carry()
    }

    /// How far A may have been pushed or carried by what moves.
    pub(super) fn carry(&self) -> f64 {
        let frame = &self.frame;
        // A game may carry A once more as it steps off.
        let is_near = |&index: &usize| {
            let reach = self.outside + frame.solids[index].motion.norm();
            self.at_end.iter().any(|near| near.index == index)
                || contact(&frame.pair(index, Vec2::ZERO, 0.0)).gap <= reach
        };
        let moving =
            (0..frame.solids.len()).filter(|&index| frame.solids[index].motion != Vec2::ZERO);
        let speeds = moving
            .filter(is_near)
            .map(|index| frame.solids[index].motion.norm());
        2.0 * speeds.fold(0.0, f64::max)
    }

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
            .filter(|near| self.has_reached(near))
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
            .find(|&axis| self.has_jumped(axis, is_turned, has_bounced))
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

    /// A ball that meets another which moves may leave it at any speed.
    fn may_have_been_struck(&self) -> bool {
        let frame = &self.frame;
        let reach = frame.motion.norm() + frame.shift.norm() + self.outside;
        let strikes = |near: &Near| {
            let solid = &frame.solids[near.index];
            let are_balls = frame.a.radius > 0.0 && solid.shape.radius > 0.0;
            solid.motion != Vec2::ZERO && (are_balls || frame.response == Response::Bounce)
        };
        frame.solids.iter().any(|solid| solid.motion != Vec2::ZERO)
            && frame.within(Vec2::ZERO, 1.0, reach).iter().any(strikes)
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

    /// Whether A may have bounced off a solid that its move meets. Unless the game says that it
    /// bounces, its next move must show it.
    fn is_a_bounce(&self, met: &Near) -> bool {
        let leaving = self.frame.shift - met.shift;
        let shows_it = |next: Vec2| {
            // A walker keeps its pace on x. Its move also leaves the ground on a downward slope, or
            // as it jumps.
            let keeps_its_pace = next.x == self.frame.motion.x;
            let has_turned_round = next.y * self.frame.motion.y < 0.0
                && leaving.dot(next.unit()) >= 0.9 * leaving.norm() - self.leeway;
            next.dot(met.normal) > self.least && (!keeps_its_pace || has_turned_round)
        };
        let is_told = self.frame.response == Response::Bounce;
        (is_told || self.allowance.next_move.is_some_and(shows_it))
            && self.has_had_time_for(met.index)
    }

    /// A bumper can send A off faster than it came.
    fn fastest(&self) -> f64 {
        let next = self.allowance.next_move.unwrap_or_default();
        self.frame.motion.norm().max(next.norm())
    }

    /// Whether the move is long enough to take A to a solid, and from there to its end.
    fn has_had_time_for(&self, index: usize) -> bool {
        let frame = &self.frame;
        let gap = |shift: Vec2, time: f64| contact(&frame.pair(index, shift, time)).gap.max(0.0);
        let way = self.fastest() + 3.0 * frame.solids[index].motion.norm() + self.push();
        gap(Vec2::ZERO, 0.0) + gap(frame.shift, 1.0) <= way + 2.0 * self.leeway
    }

    /// A slope or a round contact can turn the other axis's move onto this one.
    fn has_jumped(&self, axis: Axis, is_turned: bool, has_bounced: bool) -> bool {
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
        let rise = if axis == Axis::Y { self.rise() } else { 0.0 };
        let extra = self.leeway + self.push() + turned + rise;
        let back = if has_bounced || self.is_wedged() {
            asked.abs()
        } else {
            0.0
        };
        let forward = if asked < 0.0 { -made } else { made };
        let Frame { motion, shift, .. } = self.frame;
        let longest =
            motion.x.abs() + motion.y.abs() + self.rise() + self.push() + 2.0 * self.leeway;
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
            .first_met(shift, rest, self.frame.rounding())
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

    /// If A stays where it is although nothing is in its way but ground to walk on, the axis on which
    /// it is asked to go.
    pub(super) fn axis_held_on(&self) -> Option<Axis> {
        let Frame {
            motion,
            shift,
            response,
            ..
        } = self.frame;
        if shift.norm() > (0.1 * motion.norm()).max(self.frame.rounding())
            || self.carry() > 0.0
            || self
                .at_start
                .iter()
                .any(|near| self.starts_deep_in(near.index))
        {
            return None;
        }
        let touches = self.touches(&self.at_start);
        if response == Response::Stop && touches.iter().any(|touch| touch.blocks(motion)) {
            return None;
        }
        let free = slide(&touches, motion);
        if shift.norm() > (0.1 * free.norm()).max(self.frame.rounding()) {
            return None;
        }
        let across = slide(&touches, vec2(motion.x, 0.0));
        // An engine's friction can hold A against a small push.
        let hold = if self.allowance.has_friction {
            (motion - free).norm()
        } else {
            0.0
        };
        // A game that climbs some slopes may have a limit. One that climbs none is stuck on them.
        let has_a_limit = self.allowance.climbs.is_some() && self.is_at_its_slope_limit();
        let can_walk =
            across.norm() >= WALKABLE * motion.x.abs() && free.x * motion.x > 0.0 && !has_a_limit;
        if can_walk && motion.x.abs() > 2.0 * self.least + hold {
            Some(Axis::X)
        } else {
            let can_go = free.y * motion.y.signum() >= 0.95 * motion.y.abs()
                && motion.y.abs() > 2.0 * self.least + hold;
            can_go.then_some(Axis::Y)
        }
    }
}
