//! Whole frames of a shape that turns. It stops at its first contact, and the run ends there.

use std::borrow::Cow;

use super::mover::MAX_WORK;
use super::{Convex, Course, Impact, Leg, Pair, Spin, Swing, TooMuchWork, advance, cast, contact};
use crate::algorithms::geometry::{Rect, RectExt, Vec2, Vec2Ext};
use crate::task::Progress;

/// A step of conservative advancement costs as much as so many more vertices would.
const WORK_OF_A_STEP: usize = 32;

impl Course {
    /// A leg of a turning A, as one obstacle sees it.
    pub fn swing(&self, spin: Spin, obstacle: usize, leg: &Leg) -> Swing<'_> {
        let pair = self.pair(obstacle, leg.from, leg.frame as f64, leg.scale);
        let motion = leg.motion - self.obstacles.all[obstacle].motion;
        Swing::new(pair, spin, leg.frame, motion)
    }

    /// The gap to an obstacle at a share of a leg, whether A turns or not.
    pub fn gap_at(&self, obstacle: usize, leg: &Leg, share: f64) -> f64 {
        if let Some(spin) = self.spin {
            return self
                .swing(spin, obstacle, leg)
                .at(share)
                .contact(Vec2::ZERO)
                .gap;
        }
        let shift = leg.from + leg.motion * share;
        contact(&self.pair(obstacle, shift, leg.run_time(share), leg.scale)).gap
    }

    /// What a test of a leg's two ends alone would find: 0, 1 or no time.
    pub fn first_end_that_overlaps(&self, obstacle: usize, leg: &Leg) -> Option<f64> {
        let overlaps = |&share: &f64| self.gap_at(obstacle, leg, share) < 0.0;
        [0.0, 1.0].into_iter().find(overlaps)
    }

    /// What a cast would find that left out the turn of a whole frame's leg.
    pub fn straight_hit_time(&self, obstacle: usize, leg: &Leg) -> Option<f64> {
        let solid = &self.obstacles.all[obstacle];
        let motion = leg.motion - solid.motion;
        let a = self.a_at(leg.frame as f64);
        let pair = Pair {
            a: &a,
            ..self.pair(obstacle, leg.from, leg.frame as f64, leg.scale)
        };
        let cast = (motion != Vec2::ZERO).then(|| cast(&pair, motion, &mut |_| {}))??;
        cast.hit_time().filter(|_| solid.blocks(cast.normal))
    }

    /// A as it has turned by a time in frames, but not moved.
    pub fn a_at(&self, time: f64) -> Cow<'_, Convex> {
        match self.spin {
            Some(spin) if time != 0.0 => Cow::Owned(self.a.turned(spin.pivot, spin.angle * time)),
            _ => Cow::Borrowed(&self.a),
        }
    }

    pub(super) async fn run_turning(
        &self,
        spin: Spin,
        progress: &Progress,
    ) -> Result<Vec<Leg>, TooMuchWork> {
        let mut legs: Vec<Leg> = Vec::new();
        let (mut motion, mut work) = (self.motion, 0);
        for frame in 0..self.frames {
            motion += self.gravity;
            let from = legs.last().map_or(Vec2::ZERO, Leg::to);
            let scale = legs.last().map_or(0.0, |last| last.scale).max(from.norm());
            let mut leg = Leg {
                scale,
                ..Leg::whole(frame, from, motion)
            };

            let circle = Rect::around(spin.pivot + from, spin.reach + self.a.radius);
            for obstacle in self.obstacles.near(circle, motion, scale) {
                let solid = &self.obstacles.all[obstacle];
                let cost = WORK_OF_A_STEP + self.a.vertices.len() + solid.shape.vertices.len();
                let swing = self.swing(spin, obstacle, &leg);
                let impact = advance(&swing, |normal| solid.blocks(normal), &mut |_| work += cost);
                if work > MAX_WORK {
                    return Err(TooMuchWork(frame));
                }
                progress.tick(frame).await;
                let (time, is_given_up) = match impact {
                    Impact::Hit { time, .. } => (time, false),
                    Impact::Unknown { clear_until } => (clear_until, true),
                    Impact::Miss | Impact::StartsInside => continue,
                };
                if leg.hit.is_none_or(|(_, first)| time < first) {
                    (leg.hit, leg.is_given_up) = (Some((obstacle, time)), is_given_up);
                }
            }
            legs.push(leg);
            if leg.hit.is_some() {
                break;
            }
        }
        Ok(legs)
    }
}
