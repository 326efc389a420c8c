//! Continuous detection: predict each contact, and jump from one to the next.
//!
//! **Invariant.** The queue holds the next contact of every pair that meets before either's path runs out.
//! A prediction made before one of its bodies bounced is stale, and is dropped when it comes up.
//! **Cost.** O(log n) for each impact, and for each path that runs out.
//! **Degenerate cases.** A gap under 1e-12 of the scene's size is a contact, and a closing speed under 1e-12
//! of the fastest starting speed is not approaching. Together they end inelastic collapse.

mod broad;
mod impact;

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::{Body, Event, Party, Tally, World};
use crate::geometry::{Axis, ROUNDING, Rect, Slab, Vec2, slab};
use broad::Paths;

/// Up to this many bodies, every pair is predicted and there is no broad phase.
pub const FEW: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    pub time: f64,
    pub body: usize,
    /// `None` is the end of the body's path in the broad phase.
    pub party: Option<Party>,
    /// How often each of the two had bounced when this was predicted.
    bounces: [u32; 2],
}

impl Eq for Prediction {}

impl Ord for Prediction {
    /// Earliest is greatest, as the heap pops the greatest.
    fn cmp(&self, other: &Self) -> Ordering {
        let rest = |p: &Self| (p.party, p.body, p.bounces);
        other.time.total_cmp(&self.time).then_with(|| rest(other).cmp(&rest(self)))
    }
}

impl PartialOrd for Prediction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A body between bounces. Its place is only rewritten when it bounces, so errors do not pile up.
#[derive(Clone, Copy)]
struct Flight {
    body: Body,
    since: f64,
    bounces: u32,
    /// How far its path in the broad phase reaches, and when it gets there.
    reach: f64,
    until: f64,
    /// How many bounces in a row have each come after a tiny distance.
    rattle: u32,
}

#[derive(Clone)]
pub struct Continuous {
    world: Rc<World>,
    flights: Vec<Flight>,
    queue: BinaryHeap<Prediction>,
    /// The queue is cleared of stale predictions when it grows past this.
    crowded: usize,
    paths: Option<Paths>,
    size: f64,
    creep: f64,
    fastest: f64,
    pub now: f64,
    pub tally: Tally,
}

impl Continuous {
    pub fn new(world: Rc<World>, few: usize) -> Self {
        let flight =
            |&body: &Body| Flight { body, since: 0.0, bounces: 0, reach: 0.0, until: 0.0, rattle: 0 };
        let mut engine = Self {
            flights: world.bodies.iter().map(flight).collect(),
            queue: BinaryHeap::new(),
            crowded: 256,
            paths: (world.bodies.len() > few)
                .then(|| Paths::new(world.bodies.iter().map(|body| body.shape.rect()))),
            size: world.scale(),
            creep: ROUNDING * world.fastest(),
            fastest: world.fastest(),
            now: 0.0,
            tally: Tally::default(),
            world,
        };
        (0..engine.flights.len()).for_each(|body| engine.predict(body, |other| other < body));
        engine
    }

    pub fn advance(&mut self, until: f64, observer: &mut impl FnMut(Event)) -> bool {
        let Some(&next) = self.queue.peek().filter(|next| next.time <= until) else { return false };
        self.queue.pop();
        self.tally.tests += 1;
        if self.is_stale(&next) {
            return true;
        }
        self.now = next.time;
        let Some(party) = next.party else {
            self.flights[next.body].reach *= 2.0;
            self.predict(next.body, |_| true);
            return true;
        };
        let mut bounced = self.impact(next.body, party, observer);
        bounced.sort_unstable();
        for &body in &bounced {
            self.flights[body].reach /= 2.0;
            self.predict(body, |other| other < body || bounced.binary_search(&other).is_err());
        }
        if self.queue.len() > self.crowded {
            self.queue = std::mem::take(&mut self.queue).into_iter().filter(|p| !self.is_stale(p)).collect();
            self.crowded = 256.max(3 * self.queue.len());
        }
        true
    }

    /// Queues a body's next wall, and its contact with each body near its path that `wanted` accepts.
    fn predict(&mut self, index: usize, wanted: impl Fn(usize) -> bool) {
        let near = self.lay_path(index);
        let Flight { body, since, until, .. } = self.flights[index];
        for axis in Axis::BOTH {
            let speed = body.velocity[axis];
            let Some(arena) = self.world.arena.filter(|_| speed.abs() > self.creep) else { continue };
            let time = since + ((arena.front(axis, speed) - body.shape.front(axis, speed)) / speed).max(0.0);
            self.enqueue(time, until, index, Some(Party::Wall(axis, speed > 0.0)));
        }
        for other in near.into_iter().filter(|&other| other != index && wanted(other)) {
            let (a, b) = (index.min(other), index.max(other));
            if let Some(time) = self.meeting(a, b) {
                self.enqueue(time, until.min(self.flights[other].until), a, Some(Party::Body(b as u32)));
            }
        }
        if until < self.world.duration {
            self.enqueue(until, until, index, None);
        }
    }

    /// When two bodies will meet, by the slab test on their relative motion.
    fn meeting(&self, first: usize, second: usize) -> Option<f64> {
        // Working from the later bounce, rather than from now, gives the same bits whenever it is asked.
        let from = self.flights[first].since.max(self.flights[second].since);
        let (a, b) = (self.at(first, from), self.at(second, from));
        let motion = self.relative(a, b);
        match slab(a.shape, motion, b.shape, self.scale(from).max(a.shape.magnitude())) {
            Slab::Miss => None,
            Slab::Hit(entry) => Some(from + entry.time),
            // Creeping for long enough can sink one into the other. They still must not pass through.
            Slab::Inside => {
                let axis = a.shape.shallowest(b.shape);
                (motion[axis] * (b.shape.centre() - a.shape.centre())[axis] > 0.0).then_some(from)
            }
        }
    }

    fn enqueue(&mut self, time: f64, until: f64, body: usize, party: Option<Party>) {
        if (self.now..=until).contains(&time) {
            self.queue.push(Prediction { time, body, party, bounces: self.bounces(body, party) });
        }
    }

    /// Tells the broad phase where a body goes next, and returns the bodies near there.
    fn lay_path(&mut self, index: usize) -> Vec<usize> {
        let (body, flight) = (self.at(index, self.now), &mut self.flights[index]);
        flight.until = self.world.duration;
        let mut path = body.shape.rect();
        if self.paths.is_some() {
            flight.reach = flight.reach.max(1.5 * body.shape.size.x.min(body.shape.size.y));
            flight.until =
                (self.now + flight.reach / body.velocity.length()).max(self.now.next_up()).min(flight.until);
            path = path.union(flight.body.after(flight.until - flight.since).shape.rect());
        }
        let path = path.grow(2.0 * ROUNDING * self.scale(self.flights[index].until).max(path.magnitude()));
        self.paths.iter_mut().for_each(|paths| paths.set(index, path));
        let near = self.near(path);
        if near.len() > 16 {
            self.flights[index].reach /= 4.0;
        }
        near
    }

    fn near(&mut self, rect: Rect) -> Vec<usize> {
        let near = self
            .paths
            .as_ref()
            .map_or_else(|| (0..self.flights.len()).collect(), |paths| paths.touching(rect));
        self.tally.tests += near.len() as u64 + if self.paths.is_some() { 20 } else { 0 };
        near
    }

    /// What rounding is measured against. Late in a fast run, the clock's own last digit is the larger part.
    fn scale(&self, time: f64) -> f64 {
        self.size.max(1e-3 * time * self.fastest)
    }

    fn relative(&self, a: Body, b: Body) -> Vec2 {
        let mut motion = a.velocity - b.velocity;
        for axis in Axis::BOTH {
            motion[axis] *= f64::from(motion[axis].abs() > self.creep);
        }
        motion
    }

    fn at(&self, index: usize, time: f64) -> Body {
        self.flights[index].body.after(time - self.flights[index].since)
    }

    fn bounces(&self, body: usize, party: Option<Party>) -> [u32; 2] {
        let other = if let Some(Party::Body(other)) = party { other as usize } else { body };
        [body, other].map(|index| self.flights[index].bounces)
    }

    fn is_stale(&self, prediction: &Prediction) -> bool {
        prediction.bounces != self.bounces(prediction.body, prediction.party)
    }

    pub fn bodies(&self, time: f64) -> Vec<Body> {
        (0..self.flights.len()).map(|index| self.at(index, time)).collect()
    }

    /// The first contacts in the queue, each with whether it is stale.
    pub fn upcoming(&self, most: usize) -> Vec<(Prediction, bool)> {
        let contacts: BinaryHeap<Prediction> =
            self.queue.iter().copied().filter(|p| p.party.is_some()).collect();
        std::iter::from_fn({
            let mut contacts = contacts;
            move || contacts.pop()
        })
        .take(most)
        .map(|prediction| (prediction, self.is_stale(&prediction)))
        .collect()
    }
}
