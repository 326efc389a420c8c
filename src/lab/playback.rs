//! A run that has been worked out, and the places in it.

use std::ops::Range;
use std::rc::Rc;

use super::trace::{self, LineWriter, TraceError, TraceLine};
use super::{Page, Place, Question};
use crate::Error;
use crate::algorithms::geometry::{Point, Rect};
use crate::figure::{Narration, Role, Subject};
use crate::task::BoxFuture;

impl Place {
    /// Refuses a step, a detail or a comparison that a run lacks.
    pub fn check(self, playback: &dyn Playback) -> Result<(), Error> {
        let step = self.step;
        let last_step = playback.steps() - 1;
        if step > last_step {
            return Err(Error::new(format!(
                "there is no step {step}: this run has steps 0 to {last_step}"
            )));
        }
        let Some(detail) = self.detail else {
            return Ok(());
        };
        let last_detail = playback.details(step) - 1;
        if detail > last_detail {
            return Err(Error::new(format!(
                "there is no detail {detail}: step {step} has details 0 to {last_detail}"
            )));
        }
        let Some(index) = self.comparison else {
            return Ok(());
        };
        let known = match playback.comparisons(step, detail) {
            0 => "none".into(),
            count if index >= count => format!("comparisons 0 to {}", count - 1),
            _ => return Ok(()),
        };
        Err(Error::new(format!(
            "there is no comparison {index}: detail {detail} of step {step} has {known}"
        )))
    }
}

/// How finely a run is stepped through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    #[default]
    Steps,
    Details,
    /// Each detail, and before it each comparison that leads to it.
    Comparisons,
}

impl Grain {
    /// The coarsest that has a place.
    pub fn of(place: Place) -> Self {
        match (place.detail, place.comparison) {
            (None, _) => Self::Steps,
            (Some(_), None) => Self::Details,
            (Some(_), Some(_)) => Self::Comparisons,
        }
    }

    /// The places of one step, in order.
    pub fn places(self, playback: &dyn Playback, step: usize) -> Vec<Place> {
        let whole = Place::step(step);
        if self == Self::Steps {
            return vec![whole];
        }
        let mut places = Vec::new();
        for detail in 0..playback.details(step) {
            let place = Place {
                detail: Some(detail),
                ..whole
            };
            if self == Self::Comparisons {
                let indices = 0..playback.comparisons(step, detail);
                places.extend(indices.map(|index| Place {
                    comparison: Some(index),
                    ..place
                }));
            }
            places.push(place);
        }
        places
    }
}

/// A stretch of steps with one purpose.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// Its name in a trace.
    pub name: &'static str,
    /// Its name in the window.
    pub label: String,
    /// The same for when room is tight.
    pub short_label: String,
    pub steps: Range<usize>,
    pub role: Role,
}

impl Phase {
    pub fn new(
        name: &'static str,
        [label, short_label]: [&str; 2],
        steps: Range<usize>,
        role: Role,
    ) -> Self {
        Self {
            name,
            label: label.to_owned(),
            short_label: short_label.to_owned(),
            steps,
            role,
        }
    }
}

/// What the window calls the two ways of stepping.
#[derive(Clone, Copy, Debug)]
pub struct StepModeLabels {
    pub coarse: &'static str,
    pub fine: &'static str,
}

/// A scene's run, ready to be read at any place. A lab must give `phases`, `bounds` and `page`.
pub trait Playback {
    /// Why the scene has no answer, if it has none. There is still something to show.
    fn refusal(&self) -> Option<Error> {
        None
    }

    /// At least one, together covering the steps from 0.
    fn phases(&self) -> Vec<Phase>;

    /// How many steps there are so far.
    fn steps(&self) -> usize {
        self.phases().last().map_or(1, |phase| phase.steps.end)
    }

    /// How many parts a step has: at least one.
    fn details(&self, _step: usize) -> usize {
        1
    }

    fn step_mode_labels(&self) -> StepModeLabels {
        StepModeLabels {
            coarse: "By event",
            fine: "In detail",
        }
    }

    /// A few words on where a place is, besides its step number.
    fn position(&self, _place: Place) -> String {
        String::new()
    }

    /// What happens at a place, in words. A lab may have a quicker way than making the whole page.
    fn narration(&self, place: Place) -> Narration {
        self.page(place).narration().clone()
    }

    /// What a step's line in a JSON trace holds besides `step`, `phase` and `text`.
    fn trace(&self, _step: usize) -> Vec<trace::Field> {
        Vec::new()
    }

    /// The part of the world that the whole run happens in.
    fn bounds(&self) -> Rect;

    /// The same, grown to show another part of the world too.
    fn bounds_with(&self, part: Option<Rect>) -> Rect {
        part.into_iter().fold(self.bounds(), |a, b| a.union(b))
    }

    fn page(&self, place: Place) -> Box<dyn Page>;

    /// Present if the run also happens in time, and so plays smoothly.
    fn clock(&self) -> Option<&dyn Clock> {
        None
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities::default()
    }

    /// The vertex, edge or body that has this name, in lower case.
    fn named(&self, _name: &str) -> Option<Subject> {
        None
    }

    /// The same, and also any whole shape that a sentence may name.
    fn mentioned(&self, name: &str) -> Option<Subject> {
        self.named(name)
    }

    /// The first step from `from` on in which something takes part.
    fn step_with(&self, _subject: Subject, _from: usize) -> Option<usize> {
        None
    }
}

/// Time in a run, from 0 to its duration.
pub trait Clock {
    fn duration(&self) -> f64;

    /// How much of it passes in a second of play at normal speed.
    fn rate(&self) -> f64;

    /// The time that a place shows.
    fn time_of(&self, place: Place) -> f64;

    /// The place that play has reached at a time.
    fn playing_at(&self, time: f64) -> Place;

    /// The place for a time that a user has asked for.
    fn at(&self, time: f64) -> Result<Place, Error>;
}

/// Makes the `Playback` of a run whose long work is done. Unlike a `Playback`, it can cross
/// threads.
pub type Prepared = Box<dyn FnOnce() -> Rc<dyn Playback> + Send>;

/// What only some runs can do. Each is a trait of its own, which a lab may add.
#[derive(Clone, Copy, Default)]
pub struct Abilities<'a> {
    pub questions: Option<&'a dyn Questions>,
    pub comparisons: Option<&'a dyn Comparisons>,
    pub landmarks: Option<&'a dyn Landmarks>,
    pub faults: Option<&'a dyn Faults>,
    pub growing: Option<&'a dyn Growing>,
    /// If the fine way of stepping is by frame, a frame's length on the clock.
    pub frame_length: Option<f64>,
}

/// A run that has a quiz.
pub trait Questions {
    /// What to predict before a step is shown.
    fn questions(&self, step: usize) -> Vec<Question>;

    /// The name that clicking on something types as the answer.
    fn name_of(&self, _subject: Subject) -> Option<String> {
        None
    }
}

/// A run whose details are led to by comparisons that can be stepped through.
pub trait Comparisons {
    fn comparisons(&self, step: usize, detail: usize) -> usize;
}

/// A run whose steps are each about a vertex or a body, by which they are found again after an edit.
pub trait Landmarks {
    fn landmark(&self, step: usize) -> Option<Landmark>;

    /// The step of a phase that is about a landmark from before an edit.
    fn step_about(&self, phase: &Phase, landmark: Landmark) -> Option<usize>;
}

/// The vertex or body that a step is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmark {
    pub index: usize,
    pub position: Point,
}

/// A run with faults that one can jump to.
pub trait Faults {
    /// The first after a place, or else the first of all.
    fn next_fault(&self, place: Place) -> Option<Place>;
}

/// A run that can be read while it is still being worked out.
pub trait Growing {
    /// Works out a little more, or takes in what a worker has done. Returns whether it grew.
    fn work(&self) -> bool;

    /// Gives away the rest of the run, for a worker to do. Its results arrive through `work`.
    fn take_remaining_work(&self) -> Option<BoxFuture<'static, ()>>;

    /// Does a little of the work of seeking to a place. Returns whether its page is now quick to
    /// make.
    fn approach(&self, place: Place) -> bool;

    /// The time on its clock up to which it has been worked out.
    fn ready(&self) -> f64;
}

/// The abilities that are asked of any run, with the answer of one that lacks them.
impl dyn Playback + '_ {
    pub fn work(&self) -> bool {
        self.abilities().growing.is_some_and(Growing::work)
    }

    pub fn questions(&self, step: usize) -> Vec<Question> {
        let quiz = self.abilities().questions;
        quiz.map_or_else(Vec::new, |quiz| quiz.questions(step))
    }

    pub fn comparisons(&self, step: usize, detail: usize) -> usize {
        let run = self.abilities().comparisons;
        run.map_or(0, |run| run.comparisons(step, detail))
    }

    pub fn next_fault(&self, place: Place) -> Option<Place> {
        self.abilities().faults?.next_fault(place)
    }

    pub fn landmark(&self, step: usize) -> Option<Landmark> {
        self.abilities().landmarks?.landmark(step)
    }
}

/// Writes every step of a run that is held whole.
pub fn write_trace(playback: &dyn Playback, write: &mut LineWriter<'_>) -> Result<(), TraceError> {
    if let Some(refusal) = playback.refusal() {
        return Err(refusal.into());
    }
    for phase in playback.phases() {
        for step in phase.steps {
            let text = playback.narration(Place::step(step)).text();
            write(TraceLine {
                step,
                phase: phase.name,
                text,
                fields: &|| playback.trace(step),
            })?;
        }
    }
    Ok(())
}
