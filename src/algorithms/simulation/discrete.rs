//! Discrete detection: move everything by one step, then bounce whatever overlaps.
//!
//! **Faults, kept on purpose.** A pair can pass through within a step, and a pair that still overlaps a step
//! later bounces again. Touching is not overlap, and positions are never corrected.
//! **Cost.** O(n log n) a step, plus the pairs that are near each other.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::equations::{normal, velocities};
use super::{Body, Entry, Event, Guard, Kind, Party, Tally, World};
use crate::algorithms::geometry::{Axis, BoxIndex, Rect, Slab, slab};

type Pair = [usize; 2];

#[derive(Clone)]
pub struct Discrete {
    world: Arc<World>,
    pub bodies: Vec<Body>,
    pub tally: Tally,
    frame: u64,
    last_pair: Option<Pair>,
    /// The pairs that have bounced and not parted since.
    bounced: BTreeSet<Pair>,
    ever_stuck: BTreeSet<Pair>,
    /// The pairs that have bounced again and not parted since.
    pub stuck: BTreeSet<Pair>,
}

impl Discrete {
    pub fn new(world: Arc<World>) -> Self {
        let (tally, bounced, ever_stuck, stuck) = Default::default();
        Self {
            bodies: world.bodies.clone(),
            world,
            tally,
            frame: 0,
            last_pair: None,
            bounced,
            ever_stuck,
            stuck,
        }
    }

    pub fn time(&self) -> f64 {
        self.frame as f64 * self.world.step
    }

    pub fn advance(&mut self, until: f64, observer: &mut impl FnMut(&Event)) -> bool {
        let (step, next) = (self.world.step, (self.frame + 1) as f64);
        if next > self.world.frames() || next * step > until {
            return false;
        }
        self.frame += 1;
        let before = self.bodies.clone();
        self.bodies
            .iter_mut()
            .for_each(|body| *body = body.after(step));

        let overlaps = |bodies: &[Body], [i, j]: Pair| bodies[i].shape.overlaps(bodies[j].shape);
        let (overlapping, clear): (Vec<Pair>, Vec<Pair>) = self
            .near_pairs(&before)
            .into_iter()
            .partition(|&pair| overlaps(&self.bodies, pair));
        for [i, j] in clear.into_iter().filter(|&pair| !overlaps(&before, pair)) {
            let (a, b) = (before[i], before[j]);
            if let Slab::Hit(entry) = slab(
                a.shape,
                (a.velocity - b.velocity) * step,
                b.shape,
                a.shape.magnitude(),
            ) && entry.is_within(1.0)
            {
                self.tally.tunnelled += 1;
                observer(&self.event(
                    Kind::Tunnel,
                    i,
                    Party::Body(j as u32),
                    entry.face().unwrap_or(Axis::Y),
                ));
            }
        }
        for pairs in [&mut self.bounced, &mut self.stuck] {
            pairs.retain(|pair| overlapping.binary_search(pair).is_ok());
        }
        for pair in overlapping {
            self.bounce(pair, observer);
        }
        for index in 0..self.bodies.len() {
            self.bounce_off_walls(index, observer);
        }
        true
    }

    /// In index order, the pairs whose paths over this step come near each other.
    fn near_pairs(&mut self, before: &[Body]) -> Vec<Pair> {
        let paths: Vec<Rect> = before
            .iter()
            .zip(&self.bodies)
            .map(|(a, b)| a.shape.rect().union(b.shape.rect()))
            .collect();
        self.tally.tests += 10 * paths.len().max(10) as u64;
        let (index, mut pairs) = (BoxIndex::new(paths.iter().copied()), Vec::new());
        for (i, &path) in paths.iter().enumerate() {
            pairs.extend(index.touching(path).filter(|&j| j > i).map(|j| [i, j]));
            // A heap of boxes all in one place would fill the memory with pairs.
            if pairs.len() as u64 > super::MAX_IMPACTS {
                self.tally.tests = u64::MAX / 2;
                return Vec::new();
            }
        }
        self.tally.tests += 10 * pairs.len() as u64;
        pairs.sort_unstable();
        pairs
    }

    fn bounce(&mut self, pair: Pair, observer: &mut impl FnMut(&Event)) {
        let World {
            equation,
            guard,
            restitution,
            ..
        } = *self.world;
        let [a, b] = pair.map(|index| self.bodies[index]);
        let axis = a.shape.shallowest(b.shape);
        let skipped = match guard {
            Guard::None => false,
            Guard::LastPair => self.last_pair == Some(pair),
            Guard::Approaching => {
                (a.velocity - b.velocity).dot(normal(equation, [a, b], axis)) <= 0.0
            }
        };
        let Some(after) = velocities(equation, [a, b], axis, restitution).filter(|_| !skipped)
        else {
            return;
        };
        let again = !self.bounced.insert(pair);
        if again {
            self.stuck.insert(pair);
            self.tally.stuck += u64::from(self.ever_stuck.insert(pair));
        }
        let event = self.event(
            if again { Kind::Stuck } else { Kind::Impact },
            pair[0],
            Party::Body(pair[1] as u32),
            axis,
        );
        [self.bodies[pair[0]].velocity, self.bodies[pair[1]].velocity] = after;
        self.last_pair = Some(pair);
        self.tally.collisions += 1;
        observer(&Event {
            after: after.to_vec(),
            ..event
        });
    }

    fn bounce_off_walls(&mut self, index: usize, observer: &mut impl FnMut(&Event)) {
        let Some(arena) = self.world.arena else {
            return;
        };
        for axis in Axis::BOTH {
            let body = self.bodies[index];
            let speed = body.velocity[axis];
            if speed != 0.0
                && (body.shape.front(axis, speed) - arena.front(axis, speed)) * speed.signum() > 0.0
            {
                let event = self.event(Kind::Impact, index, Party::Wall(axis, speed > 0.0), axis);
                self.bodies[index].velocity[axis] = -self.world.restitution * speed;
                self.tally.walls =
                    self.tally.walls + body.momentum() - self.bodies[index].momentum();
                self.tally.collisions += 1;
                observer(&Event {
                    after: vec![self.bodies[index].velocity],
                    ..event
                });
            }
        }
    }

    /// An event in which no velocity has changed yet.
    fn event(&self, kind: Kind, body: usize, party: Party, axis: Axis) -> Event {
        let entry = Entry {
            time: self.time(),
            body: body as u32,
            party,
            kind,
            bodies: 1 + u32::from(matches!(party, Party::Body(_))),
        };
        let before: Vec<(usize, Body)> = entry
            .pair()
            .map(|index| (index, self.bodies[index]))
            .collect();
        let after = before.iter().map(|(_, body)| body.velocity).collect();
        Event {
            entry,
            before,
            after,
            axis,
            contacts: Vec::new(),
            rounds: 1,
        }
    }
}
