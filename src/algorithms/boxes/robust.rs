//! The rules that a game should use.
//!
//! **Invariant.** A is never deeper than rounding inside an obstacle that it began outside.
//! **Degenerate cases.** Only motion that would overlap interiors blocks, though a line still blocks what
//! would cross it. At one instant faces come before corners, and a pure corner blocks y. An obstacle that A
//! is well inside does not block. Nothing depends on the order of the obstacles.

use super::{Field, Response};
use crate::algorithms::geometry::{Aabb, Axis, Entry, Point, ROUNDING, Slab, Vec2, is_thin, slab};

pub struct Mover {
    pub a: Aabb,
    motion: Vec2,
    /// The largest coordinate so far. Its rounding is still in A's position, even back near the origin.
    scale: f64,
    /// Which way A last went on each axis, which is the side it is on of a line that it rests against.
    came: Vec2,
}

/// All that blocks A at one instant.
struct Impact {
    time: f64,
    /// On each blocked axis, the place where A's corner is flush with the face.
    flush: [Option<f64>; 2],
}

impl Mover {
    pub fn new(a: Aabb, motion: Vec2) -> Self {
        Self {
            a,
            motion,
            scale: a.magnitude(),
            came: Vec2::ZERO,
        }
    }

    /// Moves for one frame, as it is asked for each impact: the share of the frame, and A's corner then.
    pub fn impacts(&mut self, field: &Field) -> impl Iterator<Item = (f64, Point)> {
        let (response, mut rest, mut elapsed) = (field.course.response, self.motion, 0.0);
        let mut blocked_here = [false; 2];
        std::iter::from_fn(move || {
            if rest == Vec2::ZERO {
                return None;
            }
            let Some(Impact { time, flush }) = self.first_impact(field, rest) else {
                self.travel(std::mem::take(&mut rest));
                return None;
            };
            let moved = self.travel(rest * time);
            (rest, elapsed) = (rest * (1.0 - time), elapsed + (1.0 - elapsed) * time);
            let heading = rest;
            for axis in Axis::BOTH {
                let blocked_here = &mut blocked_here[axis as usize];
                *blocked_here &= !moved[axis as usize];
                let Some(flush) = flush[axis as usize] else {
                    continue;
                };
                (self.a.low[axis], self.came[axis]) = (flush, heading[axis].signum());
                // Wedged between two faces, a bounce would flip for ever.
                let wedged = std::mem::replace(blocked_here, true) && response == Response::Bounce;
                rest = if wedged { Response::Slide } else { response }.apply(rest, axis);
                if response == Response::Bounce && !wedged {
                    self.motion = response.apply(self.motion, axis);
                }
            }
            Some((elapsed, self.a.low))
        })
    }

    /// Says on which axes that was more than rounding.
    fn travel(&mut self, by: Vec2) -> [bool; 2] {
        self.a = self.a.moved(by);
        self.scale = self.scale.max(self.a.magnitude());
        Axis::BOTH.map(|axis| {
            let moved = by[axis].abs() > ROUNDING * self.scale;
            if moved {
                self.came[axis] = by[axis].signum();
            }
            moved
        })
    }

    fn first_impact(&self, field: &Field, motion: Vec2) -> Option<Impact> {
        let blocking = |(_, b): (usize, Aabb)| match slab(self.a, motion, b, self.scale) {
            Slab::Hit(entry)
                if entry.is_within(1.0) && !self.is_leaving_line(b, motion, &entry) =>
            {
                Some((entry, b))
            }
            _ => None,
        };
        let mut hits: Vec<(Entry, Aabb)> = field
            .along(self.a, motion, self.scale)
            .filter_map(blocking)
            .collect();
        let time = hits.iter().map(|(entry, _)| entry.time).reduce(f64::min)?;
        hits.retain(|(entry, _)| entry.time == time || entry.has_arrived(time));
        if hits.iter().any(|(entry, _)| entry.face().is_some()) {
            hits.retain(|(entry, _)| entry.face().is_some());
        }
        let flush = Axis::BOTH.map(|axis| {
            let faces = hits
                .iter()
                .filter(|(entry, _)| entry.face().unwrap_or(Axis::Y) == axis);
            if motion[axis] > 0.0 {
                faces
                    .map(|(_, b)| b.low[axis] - self.a.size[axis])
                    .reduce(f64::min)
            } else {
                faces.map(|(_, b)| b.high()[axis]).reduce(f64::max)
            }
        });
        Some(Impact { time, flush })
    }

    /// Whether A has no thickness, is on a line that has none, and is not pressing on from where it came.
    fn is_leaving_line(&self, b: Aabb, motion: Vec2, entry: &Entry) -> bool {
        Axis::BOTH.into_iter().any(|axis| {
            is_thin(self.a, b, axis, self.scale)
                && entry.gap[axis] <= entry.slack[axis]
                && self.came[axis] * motion[axis] <= 0.0
        })
    }
}
