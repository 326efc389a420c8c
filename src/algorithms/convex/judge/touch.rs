//! What A touches in a frame that is being judged.

use super::{Frame, Trial};
use crate::algorithms::convex::contacts::{Touch, nearest_free};
use crate::algorithms::convex::{Pair, contact};
use crate::algorithms::geometry::{RectExt, Vec2, Vec2Ext};

/// A solid is neared in at most so many steps.
const MAX_STEPS: usize = 24;
/// A normal leans along an axis if it has more than this on it.
pub(super) const LEAN: f64 = 0.02;
/// A game is expected to walk up a slope on which a slide keeps this share of the move, which is one of 45°.
pub(super) const WALKABLE: f64 = 0.7;

/// A solid that is within some reach of A.
#[derive(Clone, Copy, Debug)]
pub struct Near {
    pub index: usize,
    pub gap: f64,
    pub normal: Vec2,
    /// Where A and the frame have got to.
    pub shift: Vec2,
    pub time: f64,
}

/// The move nearest to `motion` that goes into no contact.
pub(super) fn slide(touches: &[Touch], motion: Vec2) -> Vec2 {
    nearest_free(touches, motion).unwrap_or_default()
}

impl Frame<'_> {
    /// A, moved by `shift`, and a solid where it is at a time from 0 to 1.
    pub fn pair(&self, index: usize, shift: Vec2, time: f64) -> Pair<'_> {
        let solid = &self.solids[index];
        let shifts = [shift, solid.motion * time];
        Pair::moved(self.a, &solid.shape, shifts, shift.x.abs() + shift.y.abs())
    }

    fn near(&self, index: usize, shift: Vec2, time: f64) -> Near {
        let found = contact(&self.pair(index, shift, time));
        Near {
            index,
            gap: found.gap,
            normal: found.normal,
            shift,
            time,
        }
    }

    /// Whether A is near a face of a solid, and not a corner.
    pub(super) fn is_at_a_face(&self, near: &Near) -> bool {
        let mut faces = self.solids[near.index].shape.normals.iter();
        faces.any(|face| face.dot(near.normal) > 0.9999)
    }

    /// Whether A or the solid that it is near is round.
    pub(super) fn is_round(&self, near: &Near) -> bool {
        self.a.radius + self.solids[near.index].shape.radius > 0.0
    }

    /// The solids whose bounds come within a reach of those that A sweeps between two shifts.
    pub(super) fn around(&self, [from, to]: [Vec2; 2], reach: f64) -> impl Iterator<Item = usize> {
        let swept = (self.a.bounds + from).union(self.a.bounds + to).grow(reach);
        (0..self.solids.len()).filter(move |&index| {
            let solid = &self.solids[index];
            swept.overlaps(solid.shape.bounds.union(solid.shape.bounds + solid.motion))
        })
    }

    /// The solids whose gap to A is no more than a reach.
    pub fn within(&self, shift: Vec2, time: f64, reach: f64) -> Vec<Near> {
        let around = self.around([shift; 2], reach);
        let all = around.map(|index| self.near(index, shift, time));
        all.filter(|near| near.gap <= reach).collect()
    }

    pub(super) fn first_met(&self, from: Vec2, motion: Vec2, reach: f64) -> Option<Near> {
        self.each_met(from, motion, reach)
            .min_by(|a, b| a.time.total_cmp(&b.time))
    }

    /// For each solid that a straight move heads into, where it first brings A within a reach. The
    /// solids move as they do in the whole frame.
    pub(super) fn each_met(
        &self,
        from: Vec2,
        motion: Vec2,
        reach: f64,
    ) -> impl Iterator<Item = Near> {
        let met = move |index: usize| {
            let (solid, mut time) = (&self.solids[index], 0.0);
            for _ in 0..MAX_STEPS {
                let near = self.near(index, from + motion * time, time);
                let closing = (solid.motion - motion).dot(near.normal);
                if closing <= 0.0 {
                    break;
                }
                if near.gap <= reach {
                    return solid.blocks(near.normal).then_some(near);
                }
                if time >= 1.0 {
                    break;
                }
                time = (time + (near.gap - reach / 2.0) / closing).min(1.0);
            }
            None
        };
        self.around([from, from + motion], reach).filter_map(met)
    }
}

impl Trial<'_> {
    /// A contact, with each normal that parts the two once A is out of what it has sunk in.
    pub(super) fn touch(&self, near: Near, sunk: f64) -> Touch {
        let (pair, solid) = (
            self.frame.pair(near.index, near.shift, near.time),
            &self.frame.solids[near.index],
        );
        let least = near.gap.min(0.0) - sunk - self.frame.rounding();
        let sides = pair
            .edge_tests()
            .flat_map(|test| test.gaps().into_iter().zip([test.axis, -test.axis]));
        let others =
            sides.filter(|&(gap, normal)| gap >= least && normal.dot(near.normal) > -0.999);
        let normals: Vec<Vec2> = std::iter::once(near.normal)
            .chain(others.map(|(_, normal)| normal))
            .collect();
        Touch {
            obstacle: near.index,
            motion: Vec2::ZERO,
            blocking: normals
                .iter()
                .copied()
                .filter(|&normal| solid.blocks(normal))
                .collect(),
            normals,
            gap: near.gap,
            rounding: 1e-6 * self.frame.motion.norm(),
        }
    }

    /// The contacts of some solids that are touched in one place.
    pub(super) fn touches(&self, nears: &[Near]) -> Vec<Touch> {
        let is_solid = |near: &&Near| self.frame.solids[near.index].one_way.is_none();
        let deepest = nears
            .iter()
            .filter(is_solid)
            .fold(0.0, |depth: f64, near| depth.max(-near.gap));
        let sunk = deepest.min(self.inside);
        nears.iter().map(|&near| self.touch(near, sunk)).collect()
    }

    /// Another of some solids that lies against this one, so that the two are one surface.
    pub(super) fn neighbour(&self, index: usize, others: &[Near]) -> Option<usize> {
        let solids = self.frame.solids;
        let is_joined = |&other: &usize| {
            other != index
                && solids[other].motion == solids[index].motion
                && contact(&Pair::new(&solids[other].shape, &solids[index].shape)).gap <= self.least
        };
        others.iter().map(|near| near.index).find(is_joined)
    }
}
