//! Whether A stays where it is, although it could go on.

use super::touch::{WALKABLE, slide};
use super::{Frame, Trial};
use crate::algorithms::geometry::{Axis, Response, Vec2Ext, vec2};

impl Trial<'_> {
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
        let can_walk = across.norm() >= WALKABLE * motion.x.abs()
            && free.x * motion.x > 0.0
            && !self.is_at_its_slope_limit();
        if can_walk && motion.x.abs() > 2.0 * self.least + hold {
            Some(Axis::X)
        } else {
            let can_go = free.y * motion.y.signum() >= 0.95 * motion.y.abs()
                && motion.y.abs() > 2.0 * self.least + hold;
            can_go.then_some(Axis::Y)
        }
    }
}
