//! A run that is worked out a slice at a time, and can be read at any time or event reached so far.

use std::rc::Rc;

use super::{Body, Detection, Engine, Event, Invalid, Kind, Party, Prediction, Tally, World};
use crate::geometry::Vec2;

/// The most bodies that all checkpoints together may hold.
const BODY_BUDGET: usize = 400_000;
const SAMPLES: f64 = 600.0;

/// An event in brief. The rest is found again by replaying.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        let other = if let Party::Body(other) = self.party { Some(other) } else { None };
        [self.body].into_iter().chain(other).map(|index| index as usize)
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

/// The state of a run at one time.
pub struct Snapshot {
    pub bodies: Vec<Body>,
    pub tally: Tally,
    pub stuck: Vec<[usize; 2]>,
    /// The first predictions in the queue, each with whether it is stale.
    pub queue: Vec<(Prediction, bool)>,
}

/// An engine, and the events of its last advance with the number of the first.
#[derive(Clone)]
struct Cursor {
    engine: Engine,
    first: usize,
    latest: Vec<Event>,
}

impl Cursor {
    fn events(&self) -> usize {
        self.first + self.latest.len()
    }

    fn advance(&mut self, until: f64) -> bool {
        let mut events = Vec::new();
        let advanced = self.engine.advance(until, &mut |event| events.push(event));
        if advanced {
            (self.first, self.latest) = (self.events(), events);
        }
        advanced
    }
}

pub struct Run {
    pub detection: Detection,
    pub end: f64,
    pub log: Vec<Entry>,
    /// The places in `log` of faults. Only the first bounce of a stuck spell is one.
    pub faults: Vec<usize>,
    pub samples: Vec<Sample>,
    pub is_done: bool,
    front: Cursor,
    reader: Cursor,
    checkpoints: Vec<Cursor>,
    /// How many tests lie between checkpoints, and how many checkpoints there may be.
    spacing: u64,
    most_checkpoints: usize,
}

impl Run {
    pub fn new(world: Rc<World>, detection: Detection) -> Result<Self, Invalid> {
        let (end, count) = (world.end(detection), world.bodies.len());
        let energy = world.bodies.iter().map(Body::energy).sum();
        let momentum = world.bodies.iter().fold(Vec2::ZERO, |sum, body| sum + body.momentum());
        let start = Cursor { engine: Engine::new(world, detection)?, first: 0, latest: Vec::new() };
        Ok(Self {
            detection,
            end,
            log: Vec::new(),
            faults: Vec::new(),
            samples: vec![Sample { time: 0.0, energy, momentum, walls: Vec2::ZERO }],
            is_done: false,
            front: start.clone(),
            reader: start.clone(),
            checkpoints: vec![start],
            spacing: 2000,
            most_checkpoints: (BODY_BUDGET / count.max(1)).clamp(4, 1000),
        })
    }

    /// Goes on for about this many tests.
    pub fn work(&mut self, tests: u64) {
        let stop = self.front.engine.tally().tests + tests;
        while !self.is_done && self.front.engine.tally().tests < stop {
            let stuck = if let Engine::Discrete(engine) = &self.front.engine {
                engine.stuck.clone()
            } else {
                [].into()
            };
            self.is_done = !self.front.advance(self.end);
            if !self.is_done {
                self.record(|entry| {
                    entry.pair().collect::<Vec<_>>().first_chunk().is_none_or(|pair| !stuck.contains(pair))
                });
            }
        }
    }

    fn record(&mut self, is_new: impl Fn(&Entry) -> bool) {
        let tally = *self.front.engine.tally();
        for Event { entry, before, after, .. } in &self.front.latest {
            if entry.kind != Kind::Impact && (entry.kind != Kind::Stuck || is_new(entry)) {
                self.faults.push(self.log.len());
            }
            self.log.push(*entry);
            let last = self.samples[self.samples.len() - 1];
            let mut sample = Sample { time: entry.time, walls: tally.walls, ..last };
            for (&(_, body), &velocity) in before.iter().zip(after) {
                let changed = Body { velocity, ..body };
                sample.energy += changed.energy() - body.energy();
                sample.momentum = sample.momentum + (changed.momentum() - body.momentum());
            }
            if self.samples.len() > 1 && entry.time - last.time <= self.end / SAMPLES {
                self.samples.pop();
                sample.time = last.time;
            }
            self.samples.push(sample);
        }
        if self.checkpoints.last().is_some_and(|last| tally.tests - last.engine.tally().tests >= self.spacing)
        {
            self.checkpoints.push(self.front.clone());
            if self.checkpoints.len() > self.most_checkpoints {
                self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
                self.spacing *= 2;
            }
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.front.engine.tally().is_spent()
    }

    /// How far the run can be read.
    pub fn reached(&self) -> f64 {
        if self.is_done && !self.is_exhausted() { self.end } else { self.front.engine.time() }
    }

    /// Puts the reader at the last known state that is not yet `past` what is wanted.
    fn rewind(&mut self, past: impl Fn(&Cursor) -> bool) {
        let checkpoint =
            &self.checkpoints[self.checkpoints.partition_point(|cursor| !past(cursor)).max(1) - 1];
        let progress = |cursor: &Cursor| cursor.engine.tally().tests;
        let best = if past(&self.front) { checkpoint } else { &self.front };
        if past(&self.reader) || progress(&self.reader) < progress(best) {
            self.reader.clone_from(best);
        }
    }

    /// The scene as given, before even an impact at time 0.
    pub fn start(&self) -> Snapshot {
        snapshot(&self.checkpoints[0].engine, 0.0)
    }

    pub fn at_time(&mut self, time: f64) -> Snapshot {
        let time = time.min(self.reached());
        // A multiple of the step, worked out another way, may fall an ulp short of it.
        let until = if self.detection == Detection::Discrete { time * (1.0 + 1e-12) } else { time };
        self.rewind(|cursor| cursor.engine.time() > until);
        while self.reader.advance(until) {}
        snapshot(&self.reader.engine, time)
    }

    /// An event in full. The engine is left just after it.
    pub fn event(&mut self, index: usize) -> Event {
        self.rewind(|cursor| cursor.first > index);
        while self.reader.events() <= index && self.reader.advance(self.end) {}
        self.reader.latest[index - self.reader.first].clone()
    }

    pub fn at_event(&mut self, index: usize) -> (Snapshot, Event) {
        let event = self.event(index);
        (snapshot(&self.reader.engine, event.entry.time), event)
    }
}

fn snapshot(engine: &Engine, time: f64) -> Snapshot {
    let (stuck, queue) = match engine {
        Engine::Discrete(engine) => (engine.stuck.iter().copied().collect(), Vec::new()),
        Engine::Continuous(engine) => (Vec::new(), engine.upcoming(200)),
    };
    Snapshot { bodies: engine.bodies(time), tally: *engine.tally(), stuck, queue }
}
