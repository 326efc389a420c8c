//! A run as far as it has been worked out, which can be read at any time or event.

use std::sync::Arc;

use super::front::{Cursor, Reach};
use super::{
    Body, Detection, Engine, Entry, Event, Front, Invalid, Prediction, Report, Tally, World,
};

/// The state of a run at one time.
#[derive(Default)]
pub struct Snapshot {
    pub bodies: Vec<Body>,
    pub tally: Tally,
    pub stuck: Vec<[usize; 2]>,
    /// The first predictions in the queue, each with whether it is stale.
    pub queue: Vec<(Prediction, bool)>,
}

/// A place to seek: a time, or just after an event.
#[derive(Clone, Copy)]
pub enum Goal {
    Time(f64),
    Event(usize),
}

pub struct Run {
    pub detection: Detection,
    pub end: f64,
    pub log: Vec<Entry>,
    /// The places in `log` of faults.
    pub faults: Vec<usize>,
    pub reach: Reach,
    /// Where the last seek ended, and the last events before there.
    reader: Cursor,
    latest: Vec<Event>,
}

impl Run {
    /// The run is empty until it is given what its front reports.
    pub fn new(world: &Arc<World>, detection: Detection) -> Result<(Self, Front), Invalid> {
        let (end, engine) = (world.end(detection), Engine::new(world.clone(), detection)?);
        let (front, reader) = (
            Front::new(world, engine.clone(), end),
            Cursor { engine, events: 0 },
        );
        let (log, faults, latest) = Default::default();
        Ok((
            Self {
                detection,
                end,
                log,
                faults,
                reach: front.reach.clone(),
                reader,
                latest,
            },
            front,
        ))
    }

    pub fn absorb(&mut self, report: Report) {
        self.log.extend(report.log);
        self.faults.extend(report.faults);
        self.reach = report.reach;
    }

    /// Replays toward a goal for about so many tests, and says whether it is there.
    pub fn approach(&mut self, goal: Goal, tests: u64) -> bool {
        let (until, wanted) = match goal {
            // A multiple of the step, worked out another way, may fall an ulp short of it.
            Goal::Time(time) if self.detection == Detection::Discrete => {
                (time.min(self.reach.time) * (1.0 + 1e-12), usize::MAX)
            }
            Goal::Time(time) => (time.min(self.reach.time), usize::MAX),
            Goal::Event(index) => (self.end, index),
        };
        let is_past = |cursor: &Cursor, kept: usize| {
            cursor.engine.time() > until || cursor.events - kept > wanted
        };
        let checkpoints = &self.reach.checkpoints;
        let nearest = &checkpoints[checkpoints
            .partition_point(|cursor| !is_past(cursor, 0))
            .max(1)
            - 1];
        let tests_done = |cursor: &Cursor| cursor.engine.tally().tests;
        if is_past(&self.reader, self.latest.len())
            || tests_done(&self.reader) < tests_done(nearest)
        {
            (self.reader, self.latest) = (Cursor::clone(nearest), Vec::new());
        }
        let (stop, Cursor { engine, events }) = (
            tests_done(&self.reader).saturating_add(tests),
            &mut self.reader,
        );
        while *events <= wanted && engine.tally().tests < stop {
            let mut kept = Vec::new();
            let advanced = engine.advance(until, &mut |event| {
                kept.extend((*events >= wanted).then(|| event.clone()));
                *events += 1;
            });
            if !advanced {
                return true;
            }
            self.latest = kept;
        }
        *events > wanted
    }

    /// The scene as given, before even an impact at time 0.
    pub fn start(&self) -> Snapshot {
        snapshot(&self.reach.checkpoints[0].engine, 0.0)
    }

    /// The bodies as late as they are known with no replay.
    pub fn last_known(&self) -> Vec<Body> {
        let engine = &self.reach.checkpoints[self.reach.checkpoints.len() - 1].engine;
        engine.bodies(if self.reach.is_done {
            self.reach.time
        } else {
            engine.time()
        })
    }

    pub fn at_time(&mut self, time: f64) -> Snapshot {
        self.approach(Goal::Time(time), u64::MAX);
        snapshot(&self.reader.engine, time.min(self.reach.time))
    }

    /// An event in full. The engine is left just after it.
    pub fn event(&mut self, index: usize) -> Event {
        self.approach(Goal::Event(index), u64::MAX);
        self.latest[index + self.latest.len() - self.reader.events].clone()
    }

    pub fn at_event(&mut self, index: usize) -> (Snapshot, Event) {
        let event = self.event(index);
        (snapshot(&self.reader.engine, event.entry.time), event)
    }
}

pub fn snapshot(engine: &Engine, time: f64) -> Snapshot {
    let (stuck, queue) = match engine {
        Engine::Discrete(engine) => (engine.stuck.iter().copied().collect(), Vec::new()),
        Engine::Continuous(engine) => (Vec::new(), engine.upcoming(200)),
    };
    Snapshot {
        bodies: engine.bodies(time),
        tally: *engine.tally(),
        stuck,
        queue,
    }
}
