//! The ends that a sound mover can reach: a sweep of each axis in turn, or one of the whole move.
//!
//! At a true corner either axis may block, and a graze may be a hit or not. A face that a neighbour
//! hides is never a corner or a graze.

use super::Trial;
use crate::algorithms::boxes::blocker::Blocker;
use crate::algorithms::boxes::rules::scale_for;
use crate::algorithms::boxes::{MAX_HITS, Obstacle, Response};
use crate::algorithms::geometry::{Aabb, Axis, Point, Vec2};

/// The most turns that are tried for one frame, over all the choices.
const MAX_TURNS: usize = 500;

/// A moment at which a sweep may be blocked on x, on y or on both.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    time: f64,
    blocked: [bool; 2],
}

impl Turn {
    fn on(axis: Axis, time: f64) -> Self {
        Self {
            time,
            blocked: Axis::BOTH.map(|other| other == axis),
        }
    }
}

/// A sweep of the whole move, part of the way through.
#[derive(Clone, Copy)]
struct Way {
    a: Aabb,
    rest: Vec2,
    hits: usize,
    /// The axes that have been blocked, on which A may stop short.
    blocked: [bool; 2],
}

impl Trial<'_> {
    pub(super) fn ends_as_a_sound_mover(&self) -> bool {
        let by_axes =
            |first: Axis| self.frame.response != Response::Stop && self.ends_as_axis_sweeps(first);
        let as_robust = |ties: Axis| {
            let (end, _) = self.frame.robust_end(self.numbers, ties);
            let asked = self.frame.a.low + self.frame.motion;
            self.agrees(
                end,
                Axis::BOTH.map(|axis| (end[axis] - asked[axis]).abs() > self.agreement[axis]),
            )
        };
        // These are the frames that only the robust mover itself has rules for.
        let has_movers = self.frame.obstacles.iter().any(Obstacle::moves);
        let is_hard = has_movers
            || self.frame.response == Response::Bounce
            || self.frame.a.size.x * self.frame.a.size.y == 0.0;
        by_axes(Axis::X)
            || by_axes(Axis::Y)
            || self.ends_as_a_whole_sweep()
            || (is_hard && Axis::BOTH.into_iter().any(as_robust))
    }

    /// Whether the game's end is `sound`, or short of it by a skin on a blocked axis.
    fn agrees(&self, sound: Point, blocked: [bool; 2]) -> bool {
        Axis::BOTH.into_iter().all(|axis| {
            let skin = if blocked[axis] { self.skin } else { 0.0 };
            (sound[axis] - self.frame.end[axis]).abs() <= self.agreement[axis] + skin
        })
    }

    /// The second sweep starts from where the game's own first one ended.
    fn ends_as_axis_sweeps(&self, first: Axis) -> bool {
        let mut between = self.frame.a;
        between.low[first] = self.frame.end[first];
        self.ends_as_a_sweep_of(first, self.frame.a)
            && self.ends_as_a_sweep_of(first.other(), between)
    }

    fn ends_as_a_sweep_of(&self, axis: Axis, from: Aabb) -> bool {
        let asked = self.frame.motion[axis];
        let sign = asked.signum();
        let travelled = (self.frame.end[axis] - from.low[axis]) * sign;
        let agreement = self.agreement[axis];
        let mut may_end_here = (travelled - asked.abs()).abs() <= agreement;
        if asked == 0.0 {
            return may_end_here;
        }
        for (_, b) in self.solids().filter(|(_, b)| b.faces(axis, sign)) {
            let gap = (b.shape.front(axis, -sign) - from.front(axis, sign)) * sign;
            let sideways = from.depth(b.shape, axis.other());
            // Nobody can see whether A clears a corner by less than a skin.
            let reach = self.rounding + self.skin;
            if gap < -reach || sideways < -self.rounding - self.margin.outside {
                continue;
            }
            let must_block =
                gap >= -self.rounding && sideways > reach.max(self.rounding + self.margin.inside);
            if must_block && travelled > gap + agreement {
                return false;
            }
            let stop = if self.frame.response == Response::Bounce {
                2.0 * gap - asked.abs()
            } else {
                gap
            };
            let is_at_it = (stop - self.skin - agreement..=stop + agreement).contains(&travelled)
                && travelled <= asked.abs() + agreement
                && gap <= asked.abs() + reach + agreement;
            let flush = from.moved(axis.vector(gap * sign));
            may_end_here |= is_at_it
                && (must_block
                    || self
                        .hider(
                            flush,
                            b.shape,
                            axis,
                            sign,
                            self.rounding + self.margin.width(),
                        )
                        .is_none());
        }
        may_end_here
    }

    /// Tries each way that a sweep of the whole move could go.
    fn ends_as_a_whole_sweep(&self) -> bool {
        let mut ways = vec![Way {
            a: self.frame.a,
            rest: self.frame.motion,
            hits: 0,
            blocked: [false; 2],
        }];
        for _ in 0..MAX_TURNS {
            let Some(way) = ways.pop() else { break };
            for turn in self.first_turns(way) {
                let next = way.after(turn, self.frame.response);
                if next.rest != Vec2::ZERO && next.hits < MAX_HITS {
                    ways.push(next);
                } else if self.agrees(next.a.low, next.blocked) {
                    return true;
                }
            }
        }
        false
    }

    /// The choices that a sound mover has for its next turn. The end of a free move counts as one.
    fn first_turns(&self, Way { a, rest, .. }: Way) -> Vec<Turn> {
        let scale = scale_for(self.rounding);
        let mut blockers: Vec<Blocker> = self
            .solids()
            .filter_map(|listed| Blocker::new(a, rest, listed, scale, Axis::Y).ok())
            .collect();
        let time = Blocker::keep_first(&mut blockers, 1.0);

        let has_face_on = |axis: Axis| {
            blockers
                .iter()
                .any(|blocker| blocker.is_face() && blocker.axis == axis)
        };
        let faces = Axis::BOTH.map(has_face_on);
        let mut turns = vec![Turn {
            time,
            blocked: faces,
        }];
        if !blockers.is_empty() && faces == [false; 2] {
            turns = vec![
                Turn::on(Axis::X, time),
                Turn::on(Axis::Y, time),
                Turn {
                    time,
                    blocked: [true; 2],
                },
            ];
        }
        for (_, b) in self.solids() {
            for graze in Axis::BOTH
                .into_iter()
                .filter_map(|axis| self.graze(a, rest, b, axis))
            {
                if graze.time <= time && !turns.contains(&graze) {
                    turns.push(graze);
                }
            }
        }
        turns
    }

    /// The turn that a mover may make where A reaches a face of `b` only at its very end.
    fn graze(&self, a: Aabb, rest: Vec2, b: Obstacle, axis: Axis) -> Option<Turn> {
        let sign = rest[axis].signum();
        let gap = (b.shape.front(axis, -sign) - a.front(axis, sign)) * sign;
        if rest[axis] == 0.0
            || gap < -self.rounding
            || gap > rest[axis].abs()
            || !b.faces(axis, sign)
        {
            return None;
        }
        let time = gap.max(0.0) / rest[axis].abs();
        let there = a.moved(rest * time);
        let is_graze = there.depth(b.shape, axis.other()).abs() <= self.rounding
            && self
                .hider(there, b.shape, axis, sign, self.rounding)
                .is_none();
        is_graze.then(|| Turn::on(axis, time))
    }
}

impl Way {
    fn after(mut self, turn: Turn, response: Response) -> Self {
        self.a = self.a.moved(self.rest * turn.time);
        self.rest *= 1.0 - turn.time;
        self.hits += 1;
        for axis in Axis::BOTH.into_iter().filter(|&axis| turn.blocked[axis]) {
            self.rest = response.apply(self.rest, axis);
            self.blocked[axis] = true;
        }
        self
    }
}
