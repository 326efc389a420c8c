//! What the ground explains: a rise, a fall, a push, a ride, or a halt at a slope.

use super::Trial;
use super::touch::{LEAN, Near};
use crate::algorithms::convex::contact;
use crate::algorithms::geometry::{Vec2, Vec2Ext};

/// A face is ground, and no wall, if its normal has this much on y.
const GROUND: f64 = 0.25;
/// Some games walk on a face whose normal has as little as this on y.
const STEEP_GROUND: f64 = 0.65;
/// From ground to ground, A may follow a step of this share of its size.
const STEP: f64 = 0.5;

fn is_ground(near: &Near) -> bool {
    near.normal.y.abs() >= GROUND
}

impl Trial<'_> {
    fn at_either_end(&self) -> impl Iterator<Item = &Near> {
        self.at_start.iter().chain(&self.at_end)
    }

    /// How far the slopes under the move may have taken A up or down.
    pub(super) fn rise_of_slopes(&self) -> f64 {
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
        self.rise_over(touched.chain(walked))
    }

    /// How far A may have been lifted by round ground that it meets on its way, and leaves again.
    pub(super) fn rise_of_curves(&self, met: &[Near]) -> f64 {
        let is_a_curve =
            |near: &&Near| self.frame.is_round(near) && near.normal.y.abs() >= STEEP_GROUND;
        self.rise_over(met.iter().filter(is_a_curve).map(|near| near.normal))
    }

    /// The rise of the steepest of some faces, over the move on x.
    fn rise_over(&self, normals: impl Iterator<Item = Vec2>) -> f64 {
        let slopes = normals.map(|normal| (normal.x / normal.y).abs());
        self.frame.motion.x.abs() * slopes.fold(0.0, f64::max)
    }

    /// Whether A walks from ground to ground.
    pub(super) fn stays_on_the_ground(&self) -> bool {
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

    /// Whether a face is flat, or is ground that is no steeper than A climbs in other frames.
    pub(super) fn is_known_ground(&self, near: &Near) -> bool {
        let steepest = self.allowance.climbs.unwrap_or(0.0);
        near.normal.x.abs() <= LEAN.max(1.01 * steepest * near.normal.y)
    }

    /// Whether A climbs some slopes, and is against one that is steeper than those.
    pub(super) fn is_at_its_slope_limit(&self) -> bool {
        let Some(up) = self.allowance.climbs.map(f64::signum) else {
            return false;
        };
        let frame = &self.frame;
        let nears = self.in_the_open(frame.within(frame.shift, 1.0, self.reach()));
        nears.iter().any(|near| {
            near.normal.x * frame.motion.x < 0.0
                && near.normal.y * up > LEAN
                && (frame.is_round(near) || frame.is_at_a_face(near))
                && !self.is_known_ground(near)
        })
    }

    /// Leaves out the corners that a round A is near, but which lie in the face of a nearer solid.
    pub(super) fn in_the_open(&self, mut nears: Vec<Near>) -> Vec<Near> {
        let a = self.frame.a;
        let nearest = nears.iter().copied().min_by(|p, q| p.gap.total_cmp(&q.gap));
        if let Some(face) = nearest.filter(|_| a.radius > 0.0) {
            let point_of = |near: &Near| {
                a.vertices[a.support(-near.normal)] - near.normal * (a.radius + near.gap)
            };
            nears.retain(|near| {
                near.gap <= face.gap + self.frame.rounding()
                    || (point_of(near) - point_of(&face)).dot(face.normal) > self.least
            });
        }
        nears
    }
}
