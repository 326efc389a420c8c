//! Runs one frame under the routine that the rules name.

use super::budget::Budget;
use super::{Habit, Leg, Mover, ObstacleIndex, Routine};
use super::{by_axes, pixels, push_out, robust, textbook, tutorial, whole_move};
use crate::algorithms::geometry::{Axis, Vec2};
use crate::task;

/// The most impacts in a frame that is run on its own.
const MAX_IMPACTS_IN_A_LONE_FRAME: u64 = 10_000;

impl Mover {
    /// Advances A by one frame, and reports each leg of the way. There is at least one.
    pub async fn advance(
        &mut self,
        obstacles: &ObstacleIndex,
        budget: &mut Budget<'_>,
        report: &mut impl FnMut(Leg),
    ) {
        self.motion = self.next_move();
        self.legs = 0;
        match self.rules.routine {
            Routine::Textbook => textbook::advance(self, obstacles, report),
            Routine::Robust => robust::advance(self, obstacles, budget, report).await,
            Routine::Tutorial => tutorial::advance(self, obstacles, report),
            Routine::XThenY | Routine::YThenX | Routine::PushOut => {
                for part in self.parts_of_move() {
                    self.move_and_test(part, obstacles, report);
                }
            }
            Routine::Pixels => pixels::advance(self, obstacles, report),
        }
        self.frame += 1;
    }

    fn move_and_test(
        &mut self,
        motion: Vec2,
        obstacles: &ObstacleIndex,
        report: &mut impl FnMut(Leg),
    ) {
        let rules = self.rules;
        if rules.has(Habit::ShortestWay) {
            push_out::advance(self, motion, obstacles, report);
        } else if rules.moves_whole() {
            whole_move::advance(self, motion, obstacles, report);
        } else if rules.routine == Routine::YThenX {
            by_axes::advance(self, motion, [Axis::Y, Axis::X], obstacles, report);
        } else {
            by_axes::advance(self, motion, [Axis::X, Axis::Y], obstacles, report);
        }
    }

    /// Advances A by a frame on its own, with no pause.
    pub fn advance_now(&mut self, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
        task::finish(async |progress| {
            let mut budget = Budget::new(MAX_IMPACTS_IN_A_LONE_FRAME, obstacles, progress);
            self.advance(obstacles, &mut budget, report).await;
        });
    }
}
