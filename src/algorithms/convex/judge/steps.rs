//! A game may make a long move in several steps, and slide in each.

use std::sync::Arc;

use super::{Frame, Trial};
use crate::algorithms::convex::{Routine, Solid};
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};

/// The lengths of step that are tried, as shares of A's size.
const STRIDES: [f64; 2] = [0.5, 1.0];
const MAX_STEPS: f64 = 16.0;

impl Trial<'_> {
    /// Whether a sweep in steps gets to a place from which the rest of the frame passes a test.
    pub(super) fn holds_after_some_steps(&self, test: impl Fn(&Trial<'_>) -> bool) -> bool {
        let frame = &self.frame;
        if frame.response != Response::Slide || frame.is_made_in_full() {
            return false;
        }
        let sweep = |part: Frame<'_>| part.replay(Routine::Sweep);
        let passes = |rest: Frame<'_>| test(&Trial::new(rest, self.allowance));
        for stride in STRIDES {
            let steps = (frame.motion.norm() / (stride * self.size))
                .ceil()
                .min(MAX_STEPS);
            let mut reached = Vec2::ZERO;
            for step in 1..steps as u32 {
                let (before, after) = (f64::from(step - 1) / steps, f64::from(step) / steps);
                reached += frame.with_part(reached, [before, after], sweep);
                if frame.with_part(reached, [after, 1.0], passes) {
                    return true;
                }
            }
        }
        false
    }
}

impl Frame<'_> {
    /// Looks at the frame between two times from 0 to 1, with A moved by `reached` at the first.
    fn with_part<T>(
        &self,
        reached: Vec2,
        [from, to]: [f64; 2],
        look: impl Fn(Frame<'_>) -> T,
    ) -> T {
        let solids: Vec<Solid> = self
            .solids
            .iter()
            .map(|solid| Solid {
                shape: if solid.motion == Vec2::ZERO {
                    Arc::clone(&solid.shape)
                } else {
                    Arc::new(solid.shape.moved(solid.motion * from))
                },
                motion: solid.motion * (to - from),
                ..*solid
            })
            .collect();
        look(Frame {
            a: &self.a.moved(reached),
            motion: self.motion * (to - from),
            solids: &solids,
            shift: self.shift - reached,
            ..*self
        })
    }
}
