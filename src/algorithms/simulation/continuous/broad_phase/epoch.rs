//! An epoch: the stretch of time that one index of the bodies is good for.

use crate::algorithms::simulation::continuous::flights::Flights;
use crate::algorithms::simulation::tally::Tally;

/// An epoch ends early once it has taken this many tests for each body.
const TESTS_PER_BODY: u64 = 600;

/// A stretch of time, and how much work it may take.
#[derive(Clone, Copy, Default)]
pub struct Epoch {
    pub start: f64,
    pub end: f64,
    /// How long it was meant to be. It is zero before the first epoch.
    pub planned_length: f64,
    /// The tally's counts when it began.
    collisions_before: u64,
    tests_before: u64,
    /// How many tests its first predictions may take, and then its impacts.
    allowance: u64,
    /// The tally's count of tests at which the allowance is used up.
    test_limit: u64,
}

impl Epoch {
    /// The epoch after this one. It lasts to the end of the run, until an index cuts it short.
    pub fn next(&self, flights: &Flights, tally: &Tally) -> Self {
        let allowance = TESTS_PER_BODY * flights.len().max(50) as u64;
        let planned_length = if self.planned_length == 0.0 {
            flights.world.shortest_side() / flights.top_speed
        } else {
            self.next_length((tally.tests - self.tests_before) * 8 / allowance)
        };
        Self {
            start: flights.now,
            end: flights.world.duration,
            planned_length,
            collisions_before: tally.collisions,
            tests_before: tally.tests,
            allowance,
            test_limit: tally.tests + allowance,
        }
    }

    /// A cheap epoch is followed by a longer one, and a costly one by a shorter. `eighths` is how
    /// much of the allowance this one used.
    fn next_length(&self, eighths: u64) -> f64 {
        let planned = self.planned_length;
        let lasted = self.end - self.start;
        match eighths {
            0 => 4.0 * lasted.max(planned),
            1..3 => 2.0 * lasted.max(planned),
            3..8 => planned,
            8.. => lasted.clamp(planned / 4.0, planned * 0.7),
        }
    }

    /// Plans it again, far shorter and with a larger allowance.
    pub fn shorten(&mut self, tally: &Tally) {
        self.planned_length /= 8.0;
        self.tests_before = tally.tests;
        self.allowance *= 2;
        self.renew_allowance(tally);
    }

    /// Counts the allowance from now on.
    pub fn renew_allowance(&mut self, tally: &Tally) {
        self.test_limit = tally.tests + self.allowance;
    }

    pub fn is_over_allowance(&self, tally: &Tally) -> bool {
        tally.tests > self.test_limit
    }

    /// For an epoch that has just ended, its collisions per second. It is NaN before the first.
    pub fn collision_rate(&self, tally: &Tally) -> f64 {
        (tally.collisions - self.collisions_before) as f64 / (self.end - self.start)
    }

    /// How far through it a time is, from 0 to 1.
    pub fn fraction_at(&self, time: f64) -> f64 {
        (time - self.start) / (self.end - self.start).max(f64::MIN_POSITIVE)
    }
}
