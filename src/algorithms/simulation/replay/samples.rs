//! Energy and momentum over a run, sampled finely enough to plot.

use crate::algorithms::geometry::Vec2;
use crate::algorithms::simulation::event::Event;
use crate::algorithms::simulation::world::{Body, World};

/// About the most samples in a run.
const MAX_SAMPLES: f64 = 600.0;

/// The totals from a time until the next sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub time: f64,
    pub energy: f64,
    pub momentum: Vec2,
    /// The momentum that the walls have taken.
    pub wall_momentum: Vec2,
}

/// A run's samples, in order of time. The first is always the scene as given.
#[derive(Clone)]
pub struct Samples {
    samples: Vec<Sample>,
    /// Events within this time of a sample's start share it.
    interval: f64,
}

impl Samples {
    /// For a run that lasts until `end`.
    pub fn new(world: &World, end: f64) -> Self {
        let start = Sample {
            time: 0.0,
            energy: world.bodies.iter().map(Body::energy).sum(),
            momentum: world
                .bodies
                .iter()
                .fold(Vec2::ZERO, |sum, body| sum + body.momentum()),
            wall_momentum: Vec2::ZERO,
        };
        Self {
            samples: vec![start],
            interval: end / MAX_SAMPLES,
        }
    }

    pub fn as_slice(&self) -> &[Sample] {
        &self.samples
    }

    /// Adds what an event changed to the totals.
    pub fn record(&mut self, event: &Event) {
        let time = event.entry.time;
        let latest = *self.latest_mut();
        if self.samples.len() == 1 || time - latest.time > self.interval {
            self.samples.push(Sample { time, ..latest });
        }
        let sample = self.latest_mut();
        for participant in &event.participants {
            let before = participant.before;
            let after = participant.after();
            sample.energy += after.energy() - before.energy();
            sample.momentum += after.momentum() - before.momentum();
        }
    }

    pub fn record_wall_momentum(&mut self, total: Vec2) {
        self.latest_mut().wall_momentum = total;
    }

    fn latest_mut(&mut self) -> &mut Sample {
        self.samples
            .last_mut()
            .expect("the first sample is never removed")
    }
}
