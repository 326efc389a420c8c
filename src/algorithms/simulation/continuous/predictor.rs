//! Keeps the queue filled with every contact that could come next.

use super::broad_phase::{BroadPhase, BroadPhaseKind};
use super::flights::Flights;
use super::queue::{Prediction, Queue};
use crate::algorithms::geometry::Axis;
use crate::algorithms::simulation::event::{Collider, Event, Wall};
use crate::algorithms::simulation::tally::Tally;

/// A prediction as it waits in the queue.
#[derive(Clone, Copy)]
pub struct QueueEntry {
    pub prediction: Prediction,
    pub is_stale: bool,
}

/// The queue, and the broad phase that says which pairs are worth predicting.
#[derive(Clone)]
pub struct Predictor {
    queue: Queue,
    pub broad_phase: BroadPhase,
    /// Working lists, kept between calls only to save allocating them.
    near: Vec<u32>,
    changed: Vec<usize>,
}

impl Predictor {
    pub fn new(kind: BroadPhaseKind) -> Self {
        Self {
            queue: Queue::default(),
            broad_phase: BroadPhase::new(kind),
            near: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub fn is_between_epochs(&self) -> bool {
        self.broad_phase.is_between_epochs()
    }

    /// Begins an epoch, and queues every contact that would happen in it if nothing bounced.
    pub fn predict_all(&mut self, flights: &Flights, tally: &mut Tally) {
        self.broad_phase.begin_epoch(flights, tally);
        // If many paths cross, nearly every pair would be predicted. Fewer cross in a shorter
        // epoch.
        while !self.predict_all_within_allowance(flights, tally) {
            self.broad_phase.restart_shorter(flights, tally);
        }
        self.broad_phase.epoch.renew_allowance(tally);
    }

    /// Returns false, and leaves the queue unfinished, if it takes more tests than an epoch may.
    fn predict_all_within_allowance(&mut self, flights: &Flights, tally: &mut Tally) -> bool {
        let epoch = self.broad_phase.epoch;
        self.queue = Queue::new(
            epoch.start..epoch.end,
            self.broad_phase.queue_buckets(flights),
        );
        for body in self.broad_phase.visiting_order(flights) {
            let body = body as usize;
            // Each pair is predicted once, by its higher body.
            self.predict(body, |other| other < body, flights, tally);
            if epoch.is_over_allowance(tally) {
                return false;
            }
        }
        true
    }

    /// Queues new predictions for the bodies that an impact changed. Their old ones are now stale.
    pub fn predict_again(&mut self, impact: &Event, flights: &Flights, tally: &mut Tally) {
        let mut changed = std::mem::take(&mut self.changed);
        changed.clear();
        for participant in impact.changed() {
            self.broad_phase.follow_bounce(participant.index, flights);
            changed.push(participant.index);
        }
        changed.sort_unstable();

        for &body in &changed {
            // A pair that both changed is predicted once, by its higher body.
            let is_wanted = |other: usize| other < body || changed.binary_search(&other).is_err();
            self.predict(body, is_wanted, flights, tally);
        }
        if !changed.is_empty() && self.broad_phase.epoch.is_over_allowance(tally) {
            self.end_epoch(flights.now);
        }
        self.changed = changed;
    }

    /// Queues a body's next wall on each axis, and its contact with each body near its path that
    /// `is_wanted` accepts.
    fn predict(
        &mut self,
        body: usize,
        is_wanted: impl Fn(usize) -> bool,
        flights: &Flights,
        tally: &mut Tally,
    ) {
        let end = self.broad_phase.epoch.end;
        let rest_of_epoch = flights.now..=end;

        for axis in Axis::BOTH {
            if let Some(time) = flights.wall_contact_time(body, axis)
                && rest_of_epoch.contains(&time)
            {
                let wall = Collider::Wall(Wall::ahead(axis, flights[body].velocity[axis]));
                self.queue.push(Prediction::new(time, body, wall, flights));
            }
        }

        self.broad_phase
            .find_near(body, end, flights, tally, &mut self.near);
        for &other in &self.near {
            let other = other as usize;
            let first = body.min(other);
            let second = body.max(other);
            if is_wanted(other)
                && let Some(time) = flights.contact_time(first, second)
                && rest_of_epoch.contains(&time)
            {
                let second = Collider::Body(second as u32);
                self.queue
                    .push(Prediction::new(time, first, second, flights));
            }
        }
    }

    /// Takes the earliest prediction, unless it is after `until` or after the epoch's end.
    pub fn pop_earliest(&mut self, until: f64, tally: &mut Tally) -> Option<Prediction> {
        let next = self.queue.pop(until.min(self.broad_phase.epoch.end))?;
        tally.tests += 1;
        Some(next)
    }

    /// For an epoch with nothing left in it: moves the clock to its end. Returns false, and does
    /// nothing, if that is after `until` or no epoch follows.
    pub fn skip_to_next_epoch(&mut self, until: f64, flights: &mut Flights) -> bool {
        let end = self.broad_phase.epoch.end;
        let has_next = end <= until && end < flights.world.duration;
        if has_next {
            flights.now = end;
            self.end_epoch(end);
        }
        has_next
    }

    fn end_epoch(&mut self, time: f64) {
        self.queue = Queue::default();
        self.broad_phase.end_epoch(time);
    }

    /// The first `count` predictions, in order.
    pub fn upcoming(&self, count: usize, flights: &Flights) -> Vec<QueueEntry> {
        let entry = |prediction: Prediction| QueueEntry {
            prediction,
            is_stale: prediction.is_stale(flights),
        };
        self.queue.earliest(count).into_iter().map(entry).collect()
    }
}
