//! Whether A may have bounced, or been struck.

use super::Trial;
use super::touch::Near;
use crate::algorithms::convex::contact;
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};

impl Trial<'_> {
    /// A ball that meets another which moves may leave it at any speed.
    pub(super) fn may_have_been_struck(&self) -> bool {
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

    /// Whether A may have bounced off a solid that its move meets. Unless the game says that it
    /// bounces, its next move must show it.
    pub(super) fn is_a_bounce(&self, met: &Near) -> bool {
        let leaving = self.frame.shift - met.shift;
        let shows_it = |next: Vec2| {
            let motion = self.frame.motion;
            // A walker keeps its pace on x. Its move also leaves the ground on a downward slope.
            let walks_on = next.x == motion.x && next.y * motion.y >= 0.0;
            let leaves_that_way = leaving.dot(next.unit()) >= 0.9 * leaving.norm() - self.leeway;
            // A paddle, or a second bounce, sends A off another way than it leaves.
            let is_turned_back = next.x != motion.x && leaving.norm() > 2.0 * self.leeway;
            next.dot(met.normal) > self.least && !walks_on && (leaves_that_way || is_turned_back)
        };
        let is_told = self.frame.response == Response::Bounce;
        (is_told || self.allowance.next_move.is_some_and(shows_it))
            && self.has_had_time_for(met.index)
    }

    /// A bumper can send A off faster than it came.
    pub(super) fn fastest(&self) -> f64 {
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
}
