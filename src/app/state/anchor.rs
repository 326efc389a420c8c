//! Finding a place again in the run of an edited scene, or in that of another method.

use crate::document::lecture::{MAX_STRETCH, Stage};
use crate::lab::{Landmark, Phase, Place, Playback};

pub fn phase_of(playback: &dyn Playback, step: usize) -> Phase {
    playback
        .phases()
        .into_iter()
        .rfind(|phase| phase.steps.start <= step)
        .expect("the first phase starts at 0")
}

/// A place, told in a way that still means something after an edit.
#[derive(Clone, Debug)]
pub struct Anchor {
    pub phase: &'static str,
    /// How many phases of that name come before it.
    occurrence: usize,
    label: String,
    /// How many steps into the phase it is.
    offset: usize,
    /// How many steps it is past the start of the first phase of that name.
    offset_from_first: usize,
    /// How far through the whole run it is, from 0 to 1.
    share: f64,
    is_at_end: bool,
    pub landmark: Option<Landmark>,
    pub detail: Option<usize>,
}

impl Anchor {
    pub fn new(playback: &dyn Playback, Place { step, detail, .. }: Place) -> Self {
        let phase = phase_of(playback, step);
        let mut earlier = playback.phases();
        earlier.retain(|other| other.name == phase.name && other.steps.end <= step);
        Self {
            phase: phase.name,
            occurrence: earlier.len(),
            offset: step - phase.steps.start,
            offset_from_first: step - earlier.first().unwrap_or(&phase).steps.start,
            label: phase.label,
            share: step as f64 / playback.steps() as f64,
            is_at_end: step + 1 == playback.steps(),
            landmark: playback.landmark(step),
            detail,
        }
    }

    /// Its step in another run. `None` means that run's end.
    pub fn step_in(&self, playback: &dyn Playback) -> Option<usize> {
        if self.is_at_end {
            return None;
        }
        let mut namesakes = playback.phases();
        namesakes.retain(|phase| phase.name == self.phase);
        let Some(last) = namesakes.last() else {
            // The run has another method now, as when P is turned from sliding rightward.
            let by_share = (self.share * (playback.steps() - 1) as f64) as usize;
            return Some(self.step_about_landmark(playback).unwrap_or(by_share));
        };
        let phase = namesakes.get(self.occurrence).unwrap_or(last);
        if namesakes.len() > 1 && phase.label != self.label {
            // The run is cut up in another way now, as when it has many more frames.
            let step = namesakes[0].steps.start + self.offset_from_first;
            return Some(step.min(last.steps.end - 1));
        }
        let by_landmark = self
            .landmark
            .and_then(|landmark| playback.abilities().landmarks?.step_about(phase, landmark));
        let step = by_landmark.unwrap_or(phase.steps.start + self.offset);
        Some(step.min(phase.steps.end - 1))
    }

    /// The first step, in any phase, that is about the very same vertex or body.
    fn step_about_landmark(&self, playback: &dyn Playback) -> Option<usize> {
        let landmark = self.landmark?;
        let landmarks = playback.abilities().landmarks?;
        let phases = playback.phases();
        phases
            .iter()
            .filter_map(|phase| landmarks.step_about(phase, landmark))
            .find(|&step| landmarks.landmark(step) == Some(landmark))
    }
}

/// Moves a stage's places from the run of its old scene to the like ones in that of its new. With
/// no old run, they keep their numbers.
pub fn carry_over(stage: &mut Stage, old: Option<&dyn Playback>, new: &dyn Playback) {
    let first = like_place(stage.place, old, new);
    stage.last = stage.last.map(|last| {
        let mut like = like_place(last, old, new);
        // The edit has changed the order of the two, so the stretch keeps its length instead.
        if like.step <= first.step {
            like.step = first.step + (last.step - stage.place.step);
        }
        let step = like.step.min(first.step + MAX_STRETCH);
        let like = within(Place { step, ..like }, new);
        let is_before_first = like.step == first.step && like.detail < first.detail;
        Place {
            detail: like.detail.filter(|_| !is_before_first),
            ..like
        }
    });
    stage.place = first;
    if stage.check(new).is_err() {
        // The new run lacks its diagram or its table.
        (stage.diagram, stage.table) = (None, None);
    }
}

fn like_place(place: Place, old: Option<&dyn Playback>, new: &dyn Playback) -> Place {
    let same_time = place.time.and_then(|time| new.clock()?.at(time).ok());
    let step = match (same_time, old) {
        (Some(at), _) => at.step,
        (None, Some(old)) => Anchor::new(old, place).step_in(new).unwrap_or(usize::MAX),
        (None, None) => place.step,
    };
    let time = same_time.and(place.time);
    within(
        Place {
            step,
            time,
            ..place
        },
        new,
    )
}

/// The nearest place that a run has.
fn within(place: Place, playback: &dyn Playback) -> Place {
    let step = place.step.min(playback.steps() - 1);
    let detail = place
        .detail
        .map(|detail| detail.min(playback.details(step) - 1));
    let count = detail.map_or(0, |detail| playback.comparisons(step, detail));
    Place {
        step,
        detail,
        comparison: place.comparison.filter(|&index| index < count),
        ..place
    }
}
