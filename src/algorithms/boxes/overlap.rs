//! What the routines share that move first, and test for overlap afterward.

use super::mover::Mover;
use super::obstacles::Listed;
use super::{Face, Habit, HitOutcome, Leg, LegKind, ObstacleHit, ObstacleIndex, When};
use crate::algorithms::geometry::{Aabb, Axis, Point, Vec2};

/// The most parts that a frame's move is split into.
const MAX_PARTS: f64 = 256.0;

/// A line of the pseudocode of a routine that works out no times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlapLine {
    EachAxis,
    Move,
    EachOverlap,
    Measure,
    Push,
    /// Only whole pixels have these three.
    Add,
    Take,
    Block,
}

impl Mover {
    /// The frame's move. With `no-sweep` mended, it is in parts of at most half of A's size.
    pub(super) fn parts_of_move(&self) -> impl Iterator<Item = Vec2> + use<> {
        let needed = |axis: Axis| (2.0 * self.motion[axis].abs() / self.a.size[axis]).ceil();
        let count = if self.rules.has(Habit::NoSweep) {
            1.0
        } else {
            MAX_PARTS.min(needed(Axis::X).max(needed(Axis::Y)).max(1.0))
        };
        let part = Vec2::new(self.motion.x / count, self.motion.y / count);
        std::iter::repeat_n(part, count as usize)
    }

    /// Moves A on one axis, or on both, and tests nothing.
    pub(super) fn move_untested(&mut self, motion: Vec2, only: Option<Axis>) -> Leg {
        let motion = only.map_or(motion, |axis| axis.vector(motion[axis]));
        let leg = self.leg(LegKind::Moved(only), motion, 0.0);
        if !self.rules.is_on_pixels() {
            return self.follow(leg, None);
        }
        let fraction = self.rules.fraction;
        for axis in Axis::BOTH.into_iter().filter(|&axis| motion[axis] != 0.0) {
            if self.rules.keeps_remainder() {
                let sum = self.remainder[axis] + motion[axis];
                self.remainder[axis] = sum - fraction.whole(sum);
                self.a.low[axis] += fraction.whole(sum);
            } else {
                self.a.low[axis] = fraction.moved(self.a.low[axis], motion[axis]);
            }
        }
        self.end_leg(leg, None)
    }

    /// Whether an obstacle is solid to a move toward `sign` on an axis. A one-way obstacle is solid
    /// only if the move is into its solid face, and A was outside that face at `from`, where the
    /// move began.
    pub(super) fn is_solid(
        &self,
        obstacles: &ObstacleIndex,
        index: usize,
        from: Aabb,
        axis: Axis,
        sign: f64,
    ) -> bool {
        let obstacle = obstacles.at(index, When::during(self.frame, 0.0));
        let was_outside = |face: Face| {
            self.rules.has(Habit::OneWayBySign)
                || face.has_outside(from, obstacle.shape, self.rules.numbers.rounding(from))
        };
        obstacle.faces(axis, sign) && obstacle.one_way.is_none_or(was_outside)
    }

    /// The first obstacle in the list from `first` on that A overlaps, and that passes `counts`.
    pub(super) fn next_overlap(
        &self,
        obstacles: &ObstacleIndex,
        first: usize,
        counts: impl Fn(usize) -> bool,
    ) -> Option<Listed> {
        let scale = self.rules.numbers.scale(Vec2::ZERO, self.a);
        obstacles
            .near(self.a, scale, When::after(self.frame))
            .filter(|&(index, obstacle)| {
                index >= first && self.rules.finds_overlap(self.a, obstacle.shape) && counts(index)
            })
            .min_by_key(|&(index, _)| index)
    }

    /// Puts A flush with the face of an obstacle that a move toward `sign` meets.
    pub(super) fn push_back(&mut self, overlapped: Listed, axis: Axis, sign: f64) -> Leg {
        let mut flush = self.a.low;
        flush[axis] = self
            .rules
            .numbers
            .flush(self.a, overlapped.1.shape, axis, sign);
        self.land(axis);
        self.answer_overlap(overlapped, axis, flush, HitOutcome::Blocked)
    }

    /// The leg that takes A out of an overlap, to `to`.
    pub(super) fn answer_overlap(
        &mut self,
        (index, obstacle): Listed,
        axis: Axis,
        to: Point,
        outcome: HitOutcome,
    ) -> Leg {
        let [x, y] = Axis::BOTH.map(|axis| self.rules.numbers.depth(self.a, obstacle.shape, axis));
        let depths = Vec2::new(x, y);
        let leg = self.leg(LegKind::Pushed { depths }, to - self.a.low, 0.0);
        self.a.low = to;
        let hit = ObstacleHit {
            outcome,
            ..ObstacleHit::new(index, 1.0, axis)
        };
        self.end_leg(leg, Some(hit))
    }
}
