//! Where we are in a run, and how we move through it.

use crate::explain::{Landmark, Lesson, Phase, Place};

pub const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0];
/// How long a step stays at normal speed, in seconds.
const BEAT: f64 = 1.2;

/// A place, told in a way that still means something after an edit.
#[derive(Clone, Copy, Debug, Default)]
struct Bookmark {
    phase: &'static str,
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
    bookmark: Bookmark,
}

impl Default for Player {
    fn default() -> Self {
        let (place, bookmark) = Default::default();
        Self { place, playing: false, speed: 1.0, detailed: false, arrived: f64::NEG_INFINITY, bookmark }
    }
}

pub fn phase_of(lesson: &dyn Lesson, step: usize) -> Phase {
    lesson.phases().into_iter().rfind(|phase| phase.steps.start <= step).expect("the first phase starts at 0")
}

impl Player {
    pub fn go(&mut self, lesson: &dyn Lesson, place: Place, now: f64) {
        let before = self.place;
        self.put(lesson, place);
        if self.place != before {
            self.arrived = now;
        }
        let Place { step, detail, .. } = self.place;
        let phase = phase_of(lesson, step);
        // A scene that cannot run has one step, and pressing a key there should not lose the place.
        if lesson.steps() > 1 {
            let (offset, at_end) = (step - phase.steps.start, step + 1 == lesson.steps());
            self.bookmark =
                Bookmark { phase: phase.name, offset, at_end, landmark: lesson.landmark(step), detail };
        }
    }

    fn put(&mut self, lesson: &dyn Lesson, place: Place) {
        let step = place.step.min(lesson.steps() - 1);
        let detail = self.detailed.then(|| place.detail.unwrap_or(usize::MAX).min(lesson.details(step) - 1));
        self.place = Place { step, detail };
    }

    pub fn rewind(&mut self) {
        *self = Self { speed: self.speed, detailed: self.detailed, ..Self::default() };
    }

    /// Finds the bookmarked place in the run of an edited scene.
    pub fn resume(&mut self, lesson: &dyn Lesson) {
        let Bookmark { phase, offset, at_end, landmark, detail } = self.bookmark;
        let found = lesson.phases().into_iter().find(|candidate| candidate.name == phase).filter(|_| !at_end);
        let step = found.as_ref().map_or(if phase.is_empty() { 0 } else { usize::MAX }, |phase| {
            let about = landmark.and_then(|landmark| lesson.step_about(phase, landmark));
            about.unwrap_or(phase.steps.start + offset).min(phase.steps.end - 1)
        });
        self.put(lesson, Place { detail, ..Place::step(step) });
        if found.is_some() {
            self.bookmark.landmark = lesson.landmark(self.place.step);
        }
    }

    pub fn next(&self, lesson: &dyn Lesson) -> Option<Place> {
        let Place { step, detail, .. } = self.place;
        match detail {
            Some(detail) if detail + 1 < lesson.details(step) => {
                Some(Place { detail: Some(detail + 1), ..Place::step(step) })
            }
            _ => (step + 1 < lesson.steps()).then(|| start_of(step + 1)),
        }
    }

    pub fn previous(&self) -> Option<Place> {
        match self.place {
            Place { step, detail: Some(detail @ 1..), .. } => {
                Some(Place { detail: Some(detail - 1), ..Place::step(step) })
            }
            Place { step, .. } => step.checked_sub(1).map(Place::step),
        }
    }

    /// Plays on, and says in how many seconds there will be more to do.
    pub fn tick(&mut self, lesson: &dyn Lesson, now: f64) -> Option<f64> {
        let beat = BEAT / self.speed;
        // After a stall, carry on rather than race to catch up.
        let mut due = (self.arrived + beat).max(now - 0.1);
        while self.playing && due <= now {
            if let Some(place) = self.next(lesson) {
                self.go(lesson, place, due);
            }
            self.playing = self.next(lesson).is_some();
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
    Place { detail: Some(0), ..Place::step(step) }
}
