//! Frames in which a moving obstacle pushes A, or carries it.

use super::{Frame, Trial};
use crate::algorithms::boxes::{Allowance, Obstacle, Response};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

impl Frame<'_> {
    /// Whether the frame is right only with a platform's help, which no routine gives.
    pub fn is_a_ride(&self, allowance: Allowance) -> bool {
        if !self.obstacles.iter().any(Obstacle::moves) {
            return false;
        }
        let trial = Trial::new(*self, allowance);
        !trial.is_right_on_pixels() && trial.is_right_when_carried()
    }
}

impl Trial<'_> {
    /// Many games move their platforms first, and only then move A. A platform's move may be given
    /// to its rider before the rider's own move, with it, or after it.
    pub(super) fn is_right_when_carried(&self) -> bool {
        let frame = self.frame;
        if frame.response != Response::Slide || !frame.obstacles.iter().any(Obstacle::moves) {
            return false;
        }
        let settled: Vec<Obstacle> = self.solids().map(|(_, b)| b).collect();
        let fixed: Vec<Obstacle> = frame
            .obstacles
            .iter()
            .copied()
            .filter(|b| !b.moves())
            .collect();
        let pushed = self.pushed_start();
        let among_settled = Frame {
            a: pushed,
            obstacles: &settled,
            ..frame
        };
        // A game that looks for a way out of a platform's side may go further than it must.
        let agreement = self.agreement + Axis::X.vector((pushed.low.x - frame.a.low.x).abs());
        let is_right = |frame: Frame<'_>| {
            Trial {
                agreement,
                ..self.of(frame)
            }
            .is_right_on_pixels()
        };
        let is_right_with = |carry: Vec2| {
            let motion = frame.motion + carry;
            let carried = Frame {
                motion: carry,
                ..among_settled
            };
            let a = pushed.at(carried.robust_end(self.numbers, Axis::Y).0);
            let end = frame.end - carry;
            // On x and then on y, a step can stop the carry before the platform lifts A over it.
            let along = Frame {
                motion: Axis::X.vector(carry.x),
                obstacles: &fixed,
                ..frame
            };
            let stopped = along.robust_end(self.numbers, Axis::Y).0.x - frame.a.low.x;
            let by_axes = pushed.moved(Vec2::new(stopped, carry.y));
            is_right(Frame { a, ..among_settled })
                || is_right(Frame {
                    a: by_axes,
                    ..among_settled
                })
                || is_right(Frame {
                    motion,
                    ..among_settled
                })
                || is_right(Frame {
                    end,
                    ..among_settled
                })
        };
        let is_free = settled
            .iter()
            .all(|b| b.one_way.is_some() || !self.is_well_inside(pushed, b.shape));
        let carried_alone = |carry: Vec2| {
            let motion = frame.motion + carry;
            is_right(Frame { motion, ..frame })
        };
        (is_free && (is_right(among_settled) || self.carries(pushed).any(is_right_with)))
            || self.carries(pushed).any(carried_alone)
    }

    /// A as the moving obstacles leave it, if they push it.
    fn pushed_start(&self) -> Aabb {
        let mut a = self.frame.a;
        for obstacle in self.frame.obstacles.iter().filter(|b| b.moves()) {
            let mut b = obstacle.shape;
            for axis in Axis::BOTH {
                let sign = obstacle.motion[axis].signum();
                let gap = (a.front(axis, -sign) - b.front(axis, sign)) * sign;
                let push = obstacle.motion[axis].abs() - gap;
                let is_in_the_way =
                    gap >= -self.rounding && a.depth(b, axis.other()) > self.rounding;
                if is_in_the_way && push > 0.0 && obstacle.faces(axis, -sign) {
                    a.low[axis] += push * sign;
                }
                b.low[axis] += obstacle.motion[axis];
            }
        }
        a
    }

    /// What each platform that A starts or lands on may add to its move, once A has been pushed:
    /// all of the platform's move, or the part along the face.
    fn carries(&self, pushed: Aabb) -> impl Iterator<Item = Vec2> {
        let Frame { a, obstacles, .. } = self.frame;
        let reach = self.skin + self.margin.inside + self.rounding;
        let is_on = move |a: Aabb, b: Aabb, axis: Axis| {
            a.depth(b, axis).abs() <= reach && a.depth(b, axis.other()) >= -reach
        };
        let platforms = obstacles.iter().filter(|b| b.moves());
        platforms.flat_map(move |b| {
            let is_ridden = move |&axis: &Axis| {
                is_on(a, b.shape, axis) || is_on(self.end(), b.shape.moved(b.motion), axis)
            };
            Axis::BOTH
                .into_iter()
                .filter(is_ridden)
                .flat_map(move |axis| {
                    let along = axis.other().vector(b.motion[axis.other()]);
                    [b.motion - (pushed.low - a.low), along]
                })
        })
    }
}
