//! One frame of a run, cut out so that it can be judged as a game's is.

use super::{Allowance, Frame, Leg, Obstacle, ObstacleIndex, Response, Rules, When};
use crate::algorithms::geometry::{Aabb, Point, RectExt, Vec2, Vec2Ext};

pub struct RunFrame {
    a: Aabb,
    motion: Vec2,
    response: Response,
    end: Point,
    /// Those that are near, and the index of each in the scene.
    obstacles: Vec<Obstacle>,
    pub indices: Vec<usize>,
}

impl RunFrame {
    pub(super) fn new(
        number: usize,
        a: Aabb,
        motion: Vec2,
        response: Response,
        legs: &[Leg],
        all: &ObstacleIndex,
    ) -> Self {
        let end = legs.last().map_or(a.low, |leg| leg.to);
        let reach = a.swept(motion).union(a.at(end).rect());
        let margin = a.size.x.max(a.size.y) + motion.norm();
        let when = When::during(number, 0.0);
        let near = all
            .touching(reach.grow(margin), when)
            .map(|(index, _)| index);
        let hit = legs.iter().filter_map(|leg| Some(leg.hit?.obstacle));
        let mut indices: Vec<usize> = near.chain(hit).collect();
        all.count_tests(indices.len() as u64);
        indices.sort_unstable();
        indices.dedup();
        Self {
            a,
            motion,
            response,
            end,
            obstacles: indices.iter().map(|&index| all.at(index, when)).collect(),
            indices,
        }
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame {
            a: self.a,
            motion: self.motion,
            response: self.response,
            obstacles: &self.obstacles,
            end: self.end,
        }
    }
}

/// What one of our own routines is allowed, in its own numbers.
pub(super) fn allowance_of(rules: Rules) -> Allowance {
    Allowance {
        numbers: rules.numbers,
        ..Allowance::for_rules(rules)
    }
}
