//! The routine of many games: make the whole move, and then push A out of what it is in.

use super::obstacles::points_toward;
use super::{Course, Leg, Obstruction, Turn, contact};
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushLine {
    Gravity,
    Move,
    EachObstacle,
    Push,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const PUSH_CODE: &[(PushLine, &str)] = &[
    (PushLine::Gravity,      "add gravity to the move"),
    (PushLine::Move,         "make the whole move"),
    (PushLine::EachObstacle, "for each obstacle that A overlaps"),
    (PushLine::Push,         "  push A out by the shortest way"),
];

impl Course {
    /// Adds the legs of a frame that begins with `whole`, and returns the move to carry on.
    pub(super) fn push_out(&self, whole: Leg, legs: &mut Vec<Leg>) -> Vec2 {
        // make the whole move
        legs.push(whole);
        let (mut shift, mut carried) = (whole.to(), whole.motion);

        // for each obstacle that A overlaps
        let around = self
            .a
            .bounds
            .inflate(self.a.bounds.width(), self.a.bounds.height());
        for obstacle in self.obstacles.near(around + shift, Vec2::ZERO, whole.scale) {
            let solid = &self.obstacles.all[obstacle];
            let found = contact(&self.pair(obstacle, shift, whole.run_time(1.0), whole.scale));
            // A is on its way through a one-way obstacle if it is deeper than this move has taken it.
            let closing = (solid.motion - whole.motion).dot(found.normal);
            let has_just_come = solid.one_way.is_none() || -found.gap <= closing * (1.0 + 1e-6);
            if found.gap >= 0.0 || !solid.blocks(found.normal) || !has_just_come {
                continue;
            }

            // push A out by the shortest way
            let obstruction = Obstruction {
                obstacle,
                normal: found.normal,
                turn: Turn::PushedOut,
                second: None,
            };
            let push = Leg {
                start: 1.0,
                obstruction: Some(obstruction),
                scale: whole.scale.max(shift.norm()),
                ..Leg::whole(whole.frame, shift, found.normal * -found.gap)
            };
            legs.push(push);
            shift = push.to();
            let inward = found.normal * carried.dot(found.normal).min(0.0);
            match self.response {
                Response::Bounce => carried -= inward * 2.0,
                _ if points_toward(found.normal, -self.gravity) => carried -= inward,
                _ => {}
            }
        }
        carried
    }
}
