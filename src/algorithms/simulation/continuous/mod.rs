//! Continuous detection: predict each contact, and jump from one to the next.
//!
//! **Invariant.** The queue holds the next contact of every pair that meets before the epoch ends (`broad`).
//! A prediction made before one of its bodies bounced is stale, and is dropped when it comes up.
//! **Cost.** O(1) for each impact in an even crowd, and about O(log n) otherwise.
//! **Degenerate cases.** A gap under 1e-12 of the scene's size is a contact, and a closing speed under 1e-12
//! of the fastest starting speed is not approaching. Together they end inelastic collapse.

mod broad;
mod impact;
mod lists;
mod queue;
mod tree;

use std::sync::Arc;

pub use broad::Method;
use broad::{Broad, Epoch};
pub use queue::Prediction;
use queue::Queue;

use super::{Body, Event, Party, Tally, World};
use crate::algorithms::geometry::{Aabb, Axis, ROUNDING, Slab, Vec2, slab};

/// A body between bounces. Its place is only rewritten when it bounces, so errors do not pile up.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Flight {
    shape: Aabb,
    velocity: Vec2,
    since: f64,
    bounces: u32,
    /// How many bounces in a row have each come after a tiny distance.
    rattle: u32,
}

impl Flight {
    fn at(&self, time: f64) -> Aabb {
        self.shape.moved(self.velocity * (time - self.since))
    }
}

#[derive(Clone)]
pub struct Continuous {
    world: Arc<World>,
    flights: Vec<Flight>,
    queue: Queue,
    method: Method,
    epoch: Epoch,
    /// `None` between two epochs.
    broad: Option<Broad>,
    /// Lists that are used again and again, to save allocating them.
    near: Vec<u32>,
    cluster: Option<Box<impact::Cluster>>,
    size: f64,
    creep: f64,
    fastest: f64,
    pub now: f64,
    pub tally: Tally,
}

impl Continuous {
    pub fn new(world: Arc<World>, method: Method) -> Self {
        let flight = |&Body {
                          shape, velocity, ..
                      }: &Body| Flight {
            shape,
            velocity,
            since: 0.0,
            bounces: 0,
            rattle: 0,
        };
        let (queue, epoch, broad, near, cluster, tally) = Default::default();
        let (flights, size, fastest) = (
            world.bodies.iter().map(flight).collect(),
            world.scale(),
            world.fastest(),
        );
        let creep = ROUNDING * fastest;
        let mut engine = Self {
            world,
            flights,
            queue,
            method,
            epoch,
            broad,
            near,
            cluster,
            size,
            creep,
            fastest,
            now: 0.0,
            tally,
        };
        engine.survey();
        engine
    }

    pub fn advance(&mut self, until: f64, observer: &mut impl FnMut(&Event)) -> bool {
        if self.is_between_epochs() {
            self.survey();
            return true;
        }
        let Some(next) = self.queue.pop(until.min(self.epoch.end)) else {
            let goes_on = self.epoch.end <= until && self.epoch.end < self.world.duration;
            if goes_on {
                self.end_epoch(self.epoch.end);
            }
            return goes_on;
        };
        self.tally.tests += 1;
        if self.is_stale(&next) {
            return true;
        }
        self.now = next.time;
        let mut cluster = self.cluster.take().unwrap_or_default();
        self.impact(next.body as usize, next.party, &mut cluster, observer);
        let bounced = &cluster.bounced;
        for &body in bounced {
            self.predict(body, |other| {
                other < body || bounced.binary_search(&other).is_err()
            });
        }
        if !bounced.is_empty() && self.tally.tests > self.epoch.most_tests {
            self.end_epoch(self.now);
        }
        self.cluster = Some(cluster);
        true
    }

    fn end_epoch(&mut self, end: f64) {
        (self.now, self.epoch.end, self.queue, self.broad) = (end, end, Queue::default(), None);
    }

    /// Then it holds nothing but the bodies, and a copy is small.
    pub fn is_between_epochs(&self) -> bool {
        self.broad.is_none()
    }

    /// Queues a body's next wall, and its contact with each body near its path that `wanted` accepts.
    fn predict(&mut self, index: usize, wanted: impl Fn(usize) -> bool) {
        let Flight {
            shape,
            velocity,
            since,
            ..
        } = self.flights[index];
        for axis in Axis::BOTH {
            let speed = velocity[axis];
            let Some(arena) = self.world.arena.filter(|_| speed.abs() > self.creep) else {
                continue;
            };
            let time =
                since + ((arena.front(axis, speed) - shape.front(axis, speed)) / speed).max(0.0);
            self.enqueue(time, index, Party::Wall(axis, speed > 0.0));
        }
        let mut near = std::mem::take(&mut self.near);
        self.near(index, self.epoch.end, &mut near);
        for other in near
            .iter()
            .map(|&other| other as usize)
            .filter(|&other| wanted(other))
        {
            let (a, b) = (index.min(other), index.max(other));
            if let Some(time) = self.meeting(a, b) {
                self.enqueue(time, a, Party::Body(b as u32));
            }
        }
        self.near = near;
    }

    /// When two bodies will meet, by the slab test on their relative motion.
    fn meeting(&self, first: usize, second: usize) -> Option<f64> {
        // Working from the later bounce, rather than from now, gives the same bits whenever it is asked.
        let from = self.flights[first].since.max(self.flights[second].since);
        let (a, b) = (self.flights[first].at(from), self.flights[second].at(from));
        let motion = self.relative(self.flights[first].velocity - self.flights[second].velocity);
        match slab(a, motion, b, self.scale(from).max(a.magnitude())) {
            Slab::Miss => None,
            Slab::Hit(entry) => Some(from + entry.time),
            // Creeping for long enough can sink one into the other. They still must not pass through.
            Slab::Inside => {
                let axis = a.shallowest(b);
                (motion[axis] * (b.centre() - a.centre())[axis] > 0.0).then_some(from)
            }
        }
    }

    fn enqueue(&mut self, time: f64, body: usize, party: Party) {
        if time <= self.epoch.end && time >= self.now {
            self.queue.push(Prediction {
                time,
                body: body as u32,
                party,
                bounces: self.bounces(body, party),
            });
        }
    }

    /// What rounding is measured against. Late in a fast run, the clock's own last digit is the larger part.
    fn scale(&self, time: f64) -> f64 {
        self.size.max(1e-3 * time * self.fastest)
    }

    fn relative(&self, mut motion: Vec2) -> Vec2 {
        for axis in Axis::BOTH {
            motion[axis] *= f64::from(motion[axis].abs() > self.creep);
        }
        motion
    }

    fn at(&self, index: usize, time: f64) -> Body {
        let flight = &self.flights[index];
        Body {
            shape: flight.at(time),
            velocity: flight.velocity,
            mass: self.world.bodies[index].mass,
        }
    }

    fn bounces(&self, body: usize, party: Party) -> [u32; 2] {
        [body, party.body().unwrap_or(body)].map(|index| self.flights[index].bounces)
    }

    fn is_stale(&self, prediction: &Prediction) -> bool {
        prediction.bounces != self.bounces(prediction.body as usize, prediction.party)
    }

    pub fn bodies(&self, time: f64) -> Vec<Body> {
        (0..self.flights.len())
            .map(|index| self.at(index, time))
            .collect()
    }

    /// The first contacts in the queue, each with whether it is stale.
    pub fn upcoming(&self, most: usize) -> Vec<(Prediction, bool)> {
        self.queue
            .first(most)
            .into_iter()
            .map(|prediction| (prediction, self.is_stale(&prediction)))
            .collect()
    }
}
