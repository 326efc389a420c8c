//! Faults in which A goes into a solid, or through one.

use super::touch::Near;
use super::{Fault, Frame, Trial};
use crate::algorithms::convex::{
    AxisSource, Cores, Corner, Pair, Routine, contact_by_gjk, toward_b,
};
use crate::algorithms::geometry::{Axis, FaultKind, Response, Vec2, Vec2Ext, vec2};

/// Games differ on the corners of a one-way solid. It must block only an A that starts wholly above it,
/// and meets it this squarely.
const SQUARELY: f64 = 0.7;
/// The greatest rise over a stride of 1 that a game is taken to walk up.
const STEEPEST: f64 = 1.2;
const MAX_WALKING_STEPS: f64 = 64.0;

/// B, and all that A covers in a straight move.
struct Swept<'a> {
    pair: Pair<'a>,
    motion: Vec2,
}

impl Cores for Swept<'_> {
    fn pair(&self) -> &Pair<'_> {
        &self.pair
    }

    fn support(&self, direction: Vec2) -> Corner {
        let mut corner = self.pair.support(direction);
        if direction.dot(self.motion) > 0.0 {
            corner.at += self.motion;
        }
        corner
    }
}

impl Trial<'_> {
    /// Whether A may not go into a solid.
    fn must_block(&self, index: usize) -> bool {
        let (frame, solid) = (&self.frame, &self.frame.solids[index]);
        let Some(way) = solid.one_way else {
            return !self.starts_deep_in(index);
        };
        let alone = Frame {
            solids: std::slice::from_ref(solid),
            ..*frame
        };
        let met = alone.first_met(Vec2::ZERO, frame.shift, frame.rounding());
        let is_square = |normal: &Vec2| normal.dot(way.unit()) >= SQUARELY;
        let pair = frame.pair(index, Vec2::ZERO, 0.0);
        let starts_above =
            |normal: Vec2| pair.test(AxisSource::Chosen, normal).gaps()[0] >= -frame.rounding();
        let faces = solid.shape.normals.iter().copied().filter(is_square);
        faces.chain([way.unit()]).any(starts_above)
            && met.is_some_and(|near| is_square(&near.normal))
    }

    /// Games differ on where A goes when a moving solid closes on it, so any end will do.
    fn is_crushed(&self) -> bool {
        let moves = |index: usize| self.frame.solids[index].motion != Vec2::ZERO;
        let pushers = self
            .at_start
            .iter()
            .chain(&self.at_end)
            .filter(|near| moves(near.index));
        pushers.into_iter().any(|pusher| {
            let mut others = self.at_start.iter().chain(&self.at_end);
            others
                .any(|other| other.index != pusher.index && other.normal.dot(pusher.normal) < -0.5)
        })
    }

    pub(super) fn sinking(&self) -> Option<Fault> {
        let has_sunk = |near: &&Near| {
            let allowed = self
                .inside
                .max(self.depth_at_start(near.index) + self.frame.rounding());
            -near.gap > allowed && self.must_block(near.index)
        };
        let deepest = self
            .at_end
            .iter()
            .filter(has_sunk)
            .min_by(|a, b| a.gap.total_cmp(&b.gap))?;
        (!self.is_crushed()).then_some(Fault::new(
            FaultKind::EndsInside,
            Axis::Y,
            Some(deepest.index),
        ))
    }

    /// A solid that a straight part of a way goes well into. A moving one is where the frame leaves it,
    /// and carries the start of the way with it.
    fn in_the_way(&self, [from, to]: [Vec2; 2]) -> Option<usize> {
        self.frame.around([from, to], 0.0).find(|&index| {
            let carried = self.frame.solids[index].motion;
            let from = if from == Vec2::ZERO { carried } else { from };
            let allowed = self.inside + self.depth_at_start(index) + carried.norm();
            if (to - from).norm() <= allowed {
                return false;
            }
            let swept = Swept {
                pair: self.frame.pair(index, from, 1.0),
                motion: to - from,
            };
            let gap = contact_by_gjk(&swept, toward_b(&swept.pair), &mut |_| {}, &mut |_| {}).gap;
            -gap > allowed && self.must_block(index)
        })
    }

    /// A's way need not be straight. It may turn once: from one axis to the other, where it meets
    /// something, or over a crest.
    fn places_to_turn(&self) -> Vec<Vec2> {
        let Frame { shift, motion, .. } = self.frame;
        let mut turns = Vec::new();
        // Only a walk with no gravity can cross a crest, and still end where it was asked to.
        if !self.frame.is_made_in_full() || motion.y == 0.0 {
            turns.push((shift + shift.turn_90()) / 2.0);
            turns.push((shift - shift.turn_90()) / 2.0);
        }
        let met = self.frame.first_met(Vec2::ZERO, motion, self.outside);
        turns.extend(met.map(|near| near.shift));
        if self.frame.response != Response::Bounce {
            turns.extend([vec2(shift.x, 0.0), vec2(0.0, shift.y)]);
        }
        turns
    }

    /// A fault if a solid lies between A's start and its end, and its move gives it no way round.
    pub(super) fn tunnelling(&self) -> Option<Fault> {
        let Frame { shift, motion, .. } = self.frame;
        let crossed = self.in_the_way([Vec2::ZERO, shift])?;
        let turns = self.places_to_turn();
        let has_a_turn_within = |longest: f64| {
            turns.iter().any(|&turn| {
                turn.norm() + (shift - turn).norm() <= longest + self.leeway
                    && self.in_the_way([Vec2::ZERO, turn]).is_none()
                    && self.in_the_way([turn, shift]).is_none()
            })
        };
        let has_a_winding_way = || {
            !self.frame.is_made_in_full()
                && (self.ends_near_a_sweep()
                    || self.can_walk_there(1.0)
                    || self.can_walk_there(-1.0))
        };
        let longest = motion.x.abs() + motion.y.abs() + self.rise() + self.push();
        if has_a_turn_within(longest) || has_a_winding_way() || self.is_crushed() {
            return None;
        }
        // An end that is round a corner, but too far for the move, is a jump.
        if has_a_turn_within(shift.x.abs() + shift.y.abs()) {
            let excess = |axis: Axis| shift[axis].abs() - motion[axis].abs();
            let axis = if excess(Axis::X) > excess(Axis::Y) {
                Axis::X
            } else {
                Axis::Y
            };
            return Some(Fault::new(FaultKind::Jump, axis, None));
        }
        Some(Fault::new(FaultKind::Tunnels, Axis::X, Some(crossed)))
    }

    /// A sweep may turn any number of times.
    fn ends_near_a_sweep(&self) -> bool {
        let (swept, shift) = (self.frame.replay(Routine::Sweep), self.frame.shift);
        2.0 * (shift - swept).norm() <= self.frame.motion.norm()
            && self.in_the_way([swept, shift]).is_none()
    }

    /// Whether A could have gone along x, over any ground that is not too steep, toward `up` on y.
    fn can_walk_there(&self, up: f64) -> bool {
        let shift = self.frame.shift;
        let steps = (4.0 * shift.x.abs() / self.size)
            .ceil()
            .clamp(1.0, MAX_WALKING_STEPS);
        let (stride, mut at) = (shift.x / steps, Vec2::ZERO);
        let is_free = |place: &Vec2| {
            let mut inside = self.frame.within(*place, 1.0, 0.0).into_iter();
            inside.all(|near| -near.gap <= self.inside || !self.must_block(near.index))
        };
        for step in 1..=steps as u32 {
            // It keeps as near to the straight way as the ground lets it.
            let straight = shift.y * f64::from(step) / steps;
            let lowest = if (at.y - straight) * up > 0.0 { -4 } else { 0 };
            let base = if lowest == 0 { straight } else { at.y };
            let mut places = (lowest..=4).map(|rise| {
                vec2(
                    at.x + stride,
                    base + up * STEEPEST * stride.abs() * f64::from(rise) / 4.0,
                )
            });
            let Some(next) =
                places.find(|place| is_free(place) && self.in_the_way([at, *place]).is_none())
            else {
                return false;
            };
            at = next;
        }
        self.in_the_way([at, shift]).is_none()
    }
}
