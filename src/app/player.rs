//! Where we are in a run, and how we move through it.

use crate::lab::{Landmark, Phase, Place, Playback};

pub const SPEEDS: [f64; 9] = [0.05, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0];
/// How long a step stays at normal speed, in seconds.
const BEAT: f64 = 1.2;

/// A place, told in a way that still means something after an edit.
#[derive(Clone, Copy, Debug, Default)]
struct Anchor {
    /// The phase's name, and how many of that name come before it.
    phase: (&'static str, usize),
    offset: usize,
    at_end: bool,
    landmark: Option<Landmark>,
    detail: Option<usize>,
}

pub struct Player {
    pub place: Place,
    pub playing: bool,
    pub speed: f64,
    pub detailed: bool,
    /// When the place last changed.
    pub arrived: f64,
    anchor: Anchor,
    /// In a run that happens in time: the time that play has reached, and when it did.
    clock: (f64, f64),
}

impl Default for Player {
    fn default() -> Self {
        let (place, anchor, clock) = Default::default();
        Self {
            place,
            playing: false,
            speed: 1.0,
            detailed: false,
            arrived: f64::NEG_INFINITY,
            anchor,
            clock,
        }
    }
}

pub fn phase_of(playback: &dyn Playback, step: usize) -> Phase {
    playback
        .phases()
        .into_iter()
        .rfind(|phase| phase.steps.start <= step)
        .expect("the first phase starts at 0")
}

impl Player {
    pub fn go(&mut self, playback: &dyn Playback, place: Place, now: f64) {
        let before = self.place;
        self.put(playback, place);
        if self.place != before {
            self.arrived = now;
        }
        let Place { step, detail, .. } = self.place;
        let phase = phase_of(playback, step);
        let before = playback
            .phases()
            .iter()
            .filter(|other| other.name == phase.name && other.steps.end <= step)
            .count();
        // A scene that cannot run has one step, and pressing a key there should not lose the place.
        if playback.steps() > 1 {
            let (offset, at_end) = (step - phase.steps.start, step + 1 == playback.steps());
            self.anchor = Anchor {
                phase: (phase.name, before),
                offset,
                at_end,
                landmark: playback.landmark(step),
                detail,
            };
        }
    }

    fn put(&mut self, playback: &dyn Playback, place: Place) {
        let step = place.step.min(playback.steps() - 1);
        let detail = self.detailed.then(|| {
            place
                .detail
                .unwrap_or(usize::MAX)
                .min(playback.details(step) - 1)
        });
        self.place = Place {
            step,
            detail,
            ..place
        };
    }

    pub fn rewind(&mut self) {
        *self = Self {
            speed: self.speed,
            detailed: self.detailed,
            ..Self::default()
        };
    }

    /// Finds the bookmarked place in the run of an edited scene.
    pub fn resume(&mut self, playback: &dyn Playback) {
        let Anchor {
            phase,
            offset,
            at_end,
            landmark,
            detail,
        } = self.anchor;
        let found = playback
            .phases()
            .into_iter()
            .filter(|other| other.name == phase.0)
            .take(phase.1 + 1)
            .last()
            .filter(|_| !at_end);
        let step =
            found
                .as_ref()
                .map_or(if phase.0.is_empty() { 0 } else { usize::MAX }, |phase| {
                    let about = landmark.and_then(|landmark| playback.step_about(phase, landmark));
                    about
                        .unwrap_or(phase.steps.start + offset)
                        .min(phase.steps.end - 1)
                });
        let timed = playback
            .clock()
            .filter(|clock| clock.frame().is_some())
            .zip(self.place.time);
        let step = timed.map_or(step, |(clock, time)| clock.playing_at(time).step);
        self.put(
            playback,
            Place {
                step,
                detail,
                ..self.place
            },
        );
        if found.is_some() {
            self.anchor.landmark = playback.landmark(self.place.step);
        }
    }

    /// The start of the frame after or before this place, when stepping by frame.
    fn by_frame(&self, playback: &dyn Playback, forward: bool) -> Option<Place> {
        let clock = playback.clock().filter(|_| self.detailed)?;
        let frames = clock.time_of(self.place) / clock.frame()?;
        let time = clock.frame()?
            * if forward {
                (frames + 1e-6).floor() + 1.0
            } else {
                (frames - 1e-6).ceil() - 1.0
            };
        Some(match time {
            ..=0.0 => Place::step(0),
            _ if time >= clock.duration() * (1.0 - 1e-12) => Place::step(playback.steps() - 1),
            _ => clock.playing_at(time),
        })
    }

    pub fn next(&self, playback: &dyn Playback) -> Option<Place> {
        let Place { step, detail, .. } = self.place;
        match detail {
            Some(detail) if detail + 1 < playback.details(step) => Some(Place {
                detail: Some(detail + 1),
                ..Place::step(step)
            }),
            _ => (step + 1 < playback.steps())
                .then(|| self.by_frame(playback, true).unwrap_or(start_of(step + 1))),
        }
    }

    pub fn previous(&self, playback: &dyn Playback) -> Option<Place> {
        let by_step = match self.place {
            Place {
                step,
                time: Some(_),
                ..
            } => Some(Place::step(step)),
            Place {
                step,
                detail: Some(detail @ 1..),
                ..
            } => Some(Place {
                detail: Some(detail - 1),
                ..Place::step(step)
            }),
            Place { step, .. } => step.checked_sub(1).map(Place::step),
        };
        by_step.map(|place| self.by_frame(playback, false).unwrap_or(place))
    }

    pub fn play(&mut self, playback: &dyn Playback, now: f64) {
        self.playing = true;
        if let Some(clock) = playback.clock() {
            let time = clock.time_of(self.place);
            self.clock = (if time < clock.duration() { time } else { 0.0 }, now);
        } else {
            // The first step comes at once, so that the key is seen to work. From the end, play starts over.
            self.go(playback, self.next(playback).unwrap_or(start_of(0)), now);
        }
    }

    /// Plays on, and says in how many seconds there will be more to do.
    pub fn tick(&mut self, playback: &dyn Playback, now: f64) -> Option<f64> {
        if let Some(clock) = playback.clock().filter(|_| self.playing) {
            let time = self.clock.0 + (now - self.clock.1).min(0.1) * self.speed * clock.rate();
            let time = time.min(clock.ready());
            (self.clock, self.playing) = ((time, now), time < clock.duration());
            let place = if self.playing {
                clock.playing_at(time)
            } else {
                Place::step(usize::MAX)
            };
            self.go(
                playback,
                Place {
                    pick: self.place.pick,
                    ..place
                },
                now,
            );
            return Some(0.0);
        }
        let beat = BEAT / self.speed;
        // After a stall, carry on rather than race to catch up.
        let mut due = (self.arrived + beat).max(now - 0.1);
        while self.playing && due <= now {
            if let Some(place) = self.next(playback) {
                self.go(playback, place, due);
            }
            self.playing = self.next(playback).is_some();
            due += beat;
        }
        self.playing.then_some(due - now)
    }

    pub fn change_speed(&mut self, faster: bool) {
        let other = if faster {
            SPEEDS.into_iter().find(|&s| s > self.speed)
        } else {
            SPEEDS.into_iter().rfind(|&s| s < self.speed)
        };
        self.speed = other.unwrap_or(self.speed);
    }
}

/// The first detail of a step, or all of it when stepping by event.
pub fn start_of(step: usize) -> Place {
    Place {
        detail: Some(0),
        ..Place::step(step)
    }
}
