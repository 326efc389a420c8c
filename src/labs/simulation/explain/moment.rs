//! What is on show at one place in a simulation.

use super::SimulationPlayback;
use crate::algorithms::simulation::{
    Body, Detection, Entry, Event, Invalid, Kind, Snapshot, World,
};
use crate::lab::{Clock, Place};
use crate::words::short;

/// How long a tunnelled pair stays marked, in seconds of play.
const AFTERGLOW: f64 = 0.7;

pub enum Stage {
    Start,
    Event(Event),
    /// Between events.
    Time,
    Result,
}

/// One detection's side of the picture.
pub struct View {
    pub detection: Detection,
    pub invalid: Option<Invalid>,
    pub state: Snapshot,
    /// The pairs that have tunnelled lately.
    pub tunnelled: Vec<Entry>,
    /// Under continuous detection, the next impact.
    pub next: Option<Entry>,
}

pub struct Moment {
    pub playback: SimulationPlayback,
    pub stage: Stage,
    pub place: Place,
    pub time: f64,
    pub views: Vec<View>,
}

impl Moment {
    pub fn new(playback: &SimulationPlayback, place: Place) -> Self {
        let time = playback.time_of(place);
        let mut stage = match place.step {
            _ if playback.run().is_none() => Stage::Start,
            _ if place.time.is_some() => Stage::Time,
            0 => Stage::Start,
            step if step > playback.events() => Stage::Result,
            _ => Stage::Time,
        };
        let since = time - AFTERGLOW * playback.rate();
        let at_event = matches!(stage, Stage::Time) && place.time.is_none();
        let mut views = Vec::new();
        for (detection, run) in playback.lanes.iter() {
            let still = || Snapshot {
                bodies: playback.world.bodies.clone(),
                ..Snapshot::default()
            };
            let Ok(run) = run else {
                views.push(View {
                    detection: *detection,
                    invalid: run.as_ref().err().copied(),
                    state: still(),
                    tunnelled: Vec::new(),
                    next: None,
                });
                continue;
            };

            let mut run = run.borrow_mut();
            let (state, over) = if at_event && views.is_empty() {
                let (state, event) = run.at_event(place.step - 1);
                stage = Stage::Event(event);
                (state, place.step)
            } else if matches!(stage, Stage::Start) {
                (run.start(), 0)
            } else {
                (
                    run.at_time(time),
                    run.log
                        .partition_point(|entry| entry.time <= time * (1.0 + 1e-12)),
                )
            };
            let faults = run.faults[..run.faults.partition_point(|&index| index < over)]
                .iter()
                .rev()
                .map(|&index| run.log[index]);
            let tunnelled = faults
                .take_while(|entry| entry.time >= since)
                .filter(|entry| entry.kind == Kind::Tunnel)
                .collect();
            let next = run
                .log
                .get(over)
                .copied()
                .filter(|_| *detection == Detection::Continuous);
            views.push(View {
                detection: *detection,
                invalid: None,
                state,
                tunnelled,
                next,
            });
        }
        Self {
            playback: playback.clone(),
            stage,
            place,
            time,
            views,
        }
    }

    pub fn world(&self) -> &World {
        &self.playback.world
    }

    /// The detection whose events are the steps.
    pub fn detection(&self) -> Detection {
        self.views[0].detection
    }

    pub fn event(&self) -> Option<&Event> {
        if let Stage::Event(event) = &self.stage {
            Some(event)
        } else {
            None
        }
    }
}

/// The energy now, as a share of that at the start.
pub fn energy_left(state: &Snapshot, world: &World) -> String {
    let [now, start] =
        [&state.bodies, &world.bodies].map(|bodies| bodies.iter().map(Body::energy).sum::<f64>());
    format!(
        "{}%",
        short(if start > 0.0 {
            (1e3 * now / start).round() / 10.0
        } else {
            100.0
        })
    )
}
