//! The leading edge of a run. It works ahead a slice at a time, on any thread, and reports what it finds.

use std::sync::Arc;

use super::{Body, Engine, Event, Kind, Party, World};
use crate::algorithms::geometry::Vec2;

/// The most bodies that all checkpoints together may hold, at 64 bytes each.
const BODY_BUDGET: usize = 2_500_000;
const SAMPLES: f64 = 600.0;

/// An event in brief. The rest is found again by replaying.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    pub time: f64,
    pub body: u32,
    pub party: Party,
    pub kind: Kind,
    /// How many bodies touch in all.
    pub bodies: u32,
}

impl Entry {
    /// The body, and its party unless that is a wall.
    pub fn pair(&self) -> impl Iterator<Item = usize> + use<> {
        [self.body as usize].into_iter().chain(self.party.body())
    }
}

/// The totals from a time until the next sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub time: f64,
    pub energy: f64,
    pub momentum: Vec2,
    pub walls: Vec2,
}

/// An engine, and how many events are behind it.
#[derive(Clone)]
pub struct Cursor {
    pub engine: Engine,
    pub events: usize,
}

/// How far a run has got.
#[derive(Clone)]
pub struct Reach {
    pub samples: Vec<Sample>,
    pub checkpoints: Vec<Arc<Cursor>>,
    pub time: f64,
    pub is_done: bool,
    pub is_exhausted: bool,
}

/// What one slice of work found.
pub struct Report {
    pub log: Vec<Entry>,
    /// The numbers of the events that are faults. Only the first bounce of a stuck spell is one.
    pub faults: Vec<usize>,
    pub reach: Reach,
}

impl Report {
    /// Adds the next slice.
    pub fn absorb(&mut self, next: Self) {
        self.log.extend(next.log);
        self.faults.extend(next.faults);
        self.reach = next.reach;
    }
}

pub struct Front {
    cursor: Cursor,
    end: f64,
    pub reach: Reach,
    /// How many tests lie between checkpoints, and how many checkpoints there may be.
    spacing: u64,
    most_checkpoints: usize,
}

impl Front {
    pub fn new(world: &World, engine: Engine, end: f64) -> Self {
        let energy = world.bodies.iter().map(Body::energy).sum();
        let momentum = world
            .bodies
            .iter()
            .fold(Vec2::ZERO, |sum, body| sum + body.momentum());
        let (cursor, samples) = (
            Cursor { engine, events: 0 },
            vec![Sample {
                time: 0.0,
                energy,
                momentum,
                walls: Vec2::ZERO,
            }],
        );
        let checkpoints = vec![Arc::new(cursor.clone())];
        let reach = Reach {
            samples,
            checkpoints,
            time: 0.0,
            is_done: false,
            is_exhausted: false,
        };
        Self {
            cursor,
            end,
            reach,
            spacing: 2000,
            most_checkpoints: (BODY_BUDGET / world.bodies.len().max(1)).clamp(4, 1000),
        }
    }

    /// Goes on for about this many tests.
    pub fn work(&mut self, tests: u64) -> Report {
        let (stop, mut log, mut faults) = (
            self.cursor.engine.tally().tests + tests,
            Vec::new(),
            Vec::new(),
        );
        while !self.reach.is_done && self.cursor.engine.tally().tests < stop {
            let Self {
                cursor: Cursor { engine, events },
                reach,
                end,
                ..
            } = self;
            let stuck = if let Engine::Discrete(engine) = engine {
                engine.stuck.clone()
            } else {
                [].into()
            };
            let goes_on = |entry: Entry| {
                entry
                    .pair()
                    .collect::<Vec<_>>()
                    .first_chunk()
                    .is_some_and(|pair| stuck.contains(pair))
            };
            let logged = log.len();
            reach.is_done = !engine.advance(*end, &mut |event| {
                let entry = event.entry;
                if entry.kind != Kind::Impact && !(entry.kind == Kind::Stuck && goes_on(entry)) {
                    faults.push(*events);
                }
                *events += 1;
                log.push(entry);
                sample(&mut reach.samples, event, *end);
            });
            if let Some(last) = reach.samples.last_mut().filter(|_| log.len() > logged) {
                last.walls = engine.tally().walls;
            }
            self.keep_checkpoint();
        }
        self.reach.is_exhausted = self.cursor.engine.tally().is_spent();
        self.reach.time = if self.reach.is_done && !self.reach.is_exhausted {
            self.end
        } else {
            self.cursor.engine.time()
        };
        Report {
            log,
            faults,
            reach: self.reach.clone(),
        }
    }

    /// The spacing doubles whenever there are too many. The end is always kept, as it is often looked at.
    fn keep_checkpoint(&mut self) {
        let (engine, checkpoints) = (&self.cursor.engine, &mut self.reach.checkpoints);
        let is_due =
            |last: &Arc<Cursor>| engine.tally().tests - last.engine.tally().tests >= self.spacing;
        if self.reach.is_done || (engine.is_light() && checkpoints.last().is_some_and(is_due)) {
            if checkpoints.len() >= self.most_checkpoints {
                *checkpoints = std::mem::take(checkpoints).into_iter().step_by(2).collect();
                self.spacing = engine.tally().tests / checkpoints.len() as u64;
            }
            checkpoints.push(Arc::new(self.cursor.clone()));
        }
    }
}

/// Adds an event to the totals. Events close together share a sample.
fn sample(samples: &mut Vec<Sample>, event: &Event, end: f64) {
    let last = samples[samples.len() - 1];
    if samples.len() == 1 || event.entry.time - last.time > end / SAMPLES {
        samples.push(Sample {
            time: event.entry.time,
            ..last
        });
    }
    let Some(sample) = samples.last_mut() else {
        return;
    };
    for (&(_, body), &velocity) in event.before.iter().zip(&event.after) {
        let changed = Body { velocity, ..body };
        sample.energy += changed.energy() - body.energy();
        sample.momentum = sample.momentum + (changed.momentum() - body.momentum());
    }
}
