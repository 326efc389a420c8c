//! Keeps a long run from freezing the window, and an endless one from running for ever.

use super::obstacles::ObstacleIndex;
use crate::task::{Progress, STRIDE};

/// The most impacts that the robust mover may have in a run.
pub const MAX_IMPACTS: u64 = 10_000_000;
/// The most legs that a run keeps.
pub const MAX_LEGS: usize = 2_000_000;
/// How many tests of box against box a run may make for each impact that it may have.
pub const TESTS_PER_IMPACT: u64 = 30;

// Effort is counted in tests of box against box.
const IMPACT_EFFORT: u64 = 4;
const FRAME_EFFORT: u64 = 8;
const EFFORT_BETWEEN_PAUSES: u64 = 8 * STRIDE as u64;

/// Counts a run's work, and pauses the run now and then.
pub struct Budget<'a> {
    max_impacts: u64,
    /// It counts the tests.
    obstacles: &'a ObstacleIndex,
    /// Those that it had counted before this run.
    tests_before: u64,
    progress: &'a Progress,
    frame: usize,
    impacts: u64,
    frame_at_last_pause: usize,
    effort_at_last_pause: u64,
}

impl<'a> Budget<'a> {
    pub fn new(max_impacts: u64, obstacles: &'a ObstacleIndex, progress: &'a Progress) -> Self {
        Self {
            max_impacts,
            obstacles,
            tests_before: obstacles.tests(),
            progress,
            frame: 0,
            impacts: 0,
            frame_at_last_pause: 0,
            effort_at_last_pause: 0,
        }
    }

    pub async fn begin_frame(&mut self, frame: usize) {
        self.frame = frame;
        self.pause_if_due().await;
    }

    pub async fn count_impact(&mut self) {
        self.impacts += 1;
        self.pause_if_due().await;
    }

    /// Whether the run must stop.
    pub fn is_spent(&self) -> bool {
        self.impacts > self.max_impacts
            || self.obstacles.tests() - self.tests_before > TESTS_PER_IMPACT * self.max_impacts
    }

    async fn pause_if_due(&mut self) {
        let effort = self.obstacles.tests()
            + IMPACT_EFFORT * self.impacts
            + FRAME_EFFORT * self.frame as u64;
        if effort - self.effort_at_last_pause > EFFORT_BETWEEN_PAUSES {
            self.progress
                .advance(self.frame - self.frame_at_last_pause)
                .await;
            self.frame_at_last_pause = self.frame;
            self.effort_at_last_pause = effort;
        }
    }
}
