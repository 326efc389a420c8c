//! Where we are in a run, and how we move through it.

use super::anchor::{Anchor, phase_of};
use crate::lab::{Clock, Grain, Growing, Place, Playback};

pub const SPEEDS: [f64; 9] = [0.05, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0];
/// How long a step stays at normal speed, in seconds.
const SECONDS_PER_STEP: f64 = 1.2;
/// After a longer stall than this, in seconds, play carries on rather than race to catch up.
const MAX_CATCH_UP: f64 = 0.1;
/// A time within this share of a frame of the frame's start counts as at it.
const FRAME_TOLERANCE: f64 = 1e-6;

/// Past the end of any run. Going there goes to the last step.
pub const END: Place = Place {
    step: usize::MAX,
    detail: None,
    comparison: None,
    time: None,
    pick: None,
};

/// The first detail of a step, or all of it when stepping by event.
pub fn start_of(step: usize) -> Place {
    detail_of(step, 0)
}

/// A detail, or its first comparison when stepping through those.
pub fn detail_of(step: usize, detail: usize) -> Place {
    Place {
        detail: Some(detail),
        comparison: Some(0),
        ..Place::step(step)
    }
}

/// The place in a run, and whether and how fast it is playing. `now` is the window's time, in
/// seconds.
pub struct Player {
    pub place: Place,
    pub is_playing: bool,
    pub speed: f64,
    pub grain: Grain,
    /// When the place last changed.
    pub arrived: f64,
    /// The last place in a run that had steps. An invalid drawing has none.
    pub last_valid: Place,
    /// `None` until it has moved.
    anchor: Option<Anchor>,
    /// In a run that happens in time, the time that play has reached.
    played_time: f64,
    /// When it reached that time.
    played_at: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            place: Place::default(),
            is_playing: false,
            speed: 1.0,
            grain: Grain::Steps,
            arrived: f64::NEG_INFINITY,
            last_valid: Place::default(),
            anchor: None,
            played_time: 0.0,
            played_at: 0.0,
        }
    }
}

impl Player {
    pub fn go(&mut self, playback: &dyn Playback, place: Place, now: f64) {
        let place = self.clamped(playback, place);
        if place != self.place {
            self.arrived = now;
        }
        self.place = place;
        // A scene that cannot run has one step, and pressing a key there should not lose the place.
        if playback.steps() > 1 {
            self.anchor = Some(Anchor::new(playback, place));
            self.last_valid = place;
        }
    }

    /// The nearest place that the run has, at the grain in use.
    fn clamped(&self, playback: &dyn Playback, place: Place) -> Place {
        let step = place.step.min(playback.steps() - 1);
        if self.grain == Grain::Steps {
            return Place {
                step,
                detail: None,
                comparison: None,
                ..place
            };
        }
        let last = playback.details(step) - 1;
        let detail = place.detail.unwrap_or(last).min(last);
        let count = self.comparisons(playback, step, detail);
        Place {
            step,
            detail: Some(detail),
            comparison: place.comparison.filter(|&index| index < count),
            ..place
        }
    }

    /// How many comparisons are stepped through before a detail.
    fn comparisons(&self, playback: &dyn Playback, step: usize, detail: usize) -> usize {
        if self.grain == Grain::Comparisons {
            playback.comparisons(step, detail)
        } else {
            0
        }
    }

    pub fn rewind(&mut self) {
        *self = Self {
            speed: self.speed,
            grain: self.grain,
            ..Self::default()
        };
    }

    /// Finds its place again in the run of an edited scene.
    pub fn resume(&mut self, playback: &dyn Playback) {
        let found = self
            .anchor
            .as_ref()
            .and_then(|anchor| anchor.step_in(playback));
        let step = if let Some(clock) = playback.clock()
            && playback.abilities().frame_length.is_some()
            && let Some(time) = self.place.time
        {
            clock.playing_at(time).step
        } else if self.anchor.is_some() {
            found.unwrap_or(END.step)
        } else {
            0
        };
        let detail = self.anchor.as_ref().and_then(|anchor| anchor.detail);
        self.place = self.clamped(
            playback,
            Place {
                step,
                detail,
                ..self.place
            },
        );
        if playback.steps() > 1 {
            self.last_valid = self.place;
        }
        if found.is_some()
            && let Some(anchor) = &mut self.anchor
            && phase_of(playback, self.place.step).name == anchor.phase
        {
            anchor.landmark = playback.landmark(self.place.step);
        }
    }

    /// When stepping by frame, the start of the frame that `choose` picks, given the time here in
    /// frames.
    fn frame_start(&self, playback: &dyn Playback, choose: fn(f64) -> f64) -> Option<Place> {
        if self.grain == Grain::Steps {
            return None;
        }
        let clock = playback.clock()?;
        let frame = playback.abilities().frame_length?;
        let time = frame * choose(clock.time_of(self.place) / frame);
        Some(if time <= 0.0 {
            Place::step(0)
        } else if time >= clock.duration() * (1.0 - 1e-12) {
            Place::step(playback.steps() - 1)
        } else {
            clock.playing_at(time)
        })
    }

    pub fn next(&self, playback: &dyn Playback) -> Option<Place> {
        let Place {
            step,
            detail,
            comparison,
            ..
        } = self.place;
        if let Some(index) = comparison {
            // Past the last comparison is the detail itself.
            return Some(Place {
                comparison: Some(index + 1),
                ..self.place
            });
        }
        if let Some(detail) = detail
            && detail + 1 < playback.details(step)
        {
            return Some(detail_of(step, detail + 1));
        }
        if step + 1 >= playback.steps() {
            return None;
        }
        let by_frame =
            self.frame_start(playback, |frames| (frames + FRAME_TOLERANCE).floor() + 1.0);
        Some(
            by_frame
                .or_else(|| self.fault_before_next_step(playback))
                .unwrap_or(start_of(step + 1)),
        )
    }

    /// A fault that has no step of its own is still stopped at.
    fn fault_before_next_step(&self, playback: &dyn Playback) -> Option<Place> {
        let fault = playback.next_fault(self.place)?;
        let is_ahead = fault.time? > playback.clock()?.time_of(self.place);
        (is_ahead && fault.step == self.place.step).then_some(fault)
    }

    pub fn previous(&self, playback: &dyn Playback) -> Option<Place> {
        let Place {
            step, detail, time, ..
        } = self.place;
        let count = detail.map_or(0, |detail| self.comparisons(playback, step, detail));
        if let Some(index) = self.place.comparison.unwrap_or(count).checked_sub(1) {
            return Some(Place {
                comparison: Some(index),
                ..self.place
            });
        }
        let by_step = if time.is_some() {
            Place::step(step)
        } else if let Some(detail @ 1..) = detail {
            Place {
                detail: Some(detail - 1),
                ..Place::step(step)
            }
        } else {
            Place::step(step.checked_sub(1)?)
        };
        let by_frame = self.frame_start(playback, |frames| (frames - FRAME_TOLERANCE).ceil() - 1.0);
        Some(by_frame.unwrap_or(by_step))
    }

    /// From the end, play starts over.
    pub fn play(&mut self, playback: &dyn Playback, now: f64) {
        self.is_playing = true;
        if let Some(clock) = playback.clock() {
            let time = clock.time_of(self.place);
            self.played_time = if time < clock.duration() { time } else { 0.0 };
            self.played_at = now;
        } else {
            // The first step comes at once, so that the key is seen to work.
            self.go(playback, self.next(playback).unwrap_or(start_of(0)), now);
        }
    }

    /// Plays on, and says in how many seconds there will be more to do.
    pub fn tick(&mut self, playback: &dyn Playback, now: f64) -> Option<f64> {
        if !self.is_playing {
            return None;
        }
        if let Some(clock) = playback.clock() {
            self.play_smoothly(playback, clock, now);
            return Some(0.0);
        }
        let interval = SECONDS_PER_STEP / self.speed;
        let mut due = (self.arrived + interval).max(now - MAX_CATCH_UP);
        while self.is_playing && due <= now {
            if let Some(place) = self.next(playback) {
                self.go(playback, place, due);
            }
            self.is_playing = self.next(playback).is_some();
            due += interval;
        }
        self.is_playing.then_some(due - now)
    }

    fn play_smoothly(&mut self, playback: &dyn Playback, clock: &dyn Clock, now: f64) {
        let elapsed = (now - self.played_at).min(MAX_CATCH_UP);
        let growing = playback.abilities().growing;
        let ready = growing.map_or(clock.duration(), Growing::ready);
        let time = (self.played_time + elapsed * self.speed * clock.rate()).min(ready);
        self.played_time = time;
        self.played_at = now;
        self.is_playing = time < clock.duration();
        let place = if self.is_playing {
            clock.playing_at(time)
        } else {
            END
        };
        self.go(
            playback,
            Place {
                pick: self.place.pick,
                ..place
            },
            now,
        );
    }

    pub fn faster_speed(&self) -> Option<f64> {
        SPEEDS.into_iter().find(|&speed| speed > self.speed)
    }

    pub fn slower_speed(&self) -> Option<f64> {
        SPEEDS.into_iter().rfind(|&speed| speed < self.speed)
    }
}
