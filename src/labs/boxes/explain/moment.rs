//! What is on show at one place in a swept-box run.

use std::rc::Rc;

use super::obstacle_subject;
use super::steps::{StepIndex, SweepStep, featured_obstacle};
use crate::algorithms::boxes::{BoxRun, BoxScene, Leg, Sweep, SweepVerdict, Waypoint};
use crate::algorithms::geometry::{Aabb, Axis, Span};
use crate::figure::Subject;
use crate::lab::Place;
use crate::labs::boxes::names::obstacle_name;

const MAX_DRAWN_DISTANCE: f64 = 1e18;

/// What a moment is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The question, before any work.
    Start,
    /// A part of the test against one obstacle.
    Sweep(SweepStep),
    /// How the leg ends.
    Respond,
    /// A time that was chosen by hand, or reached in play.
    Scrub,
    /// Where A ends up.
    Result,
}

/// The two details of a step that finds a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpanEnd {
    Entry,
    Exit,
}

/// The obstacle on show, and the textbook test of the leg against it.
#[derive(Clone, Copy, Debug)]
pub struct TestedObstacle {
    pub index: usize,
    pub shape: Aabb,
    pub sweep: Sweep,
}

/// One place in a run, and what it is about.
pub struct Moment {
    pub run: Rc<BoxRun>,
    steps: Rc<StepIndex>,
    pub place: Place,
    pub topic: Topic,
    /// An index into the run's legs.
    pub leg_index: usize,
    /// `None` only if the scene has no obstacles.
    pub tested: Option<TestedObstacle>,
    /// Where the timeline's handle is, in the leg's own time.
    pub time: f64,
    /// The finding on show, as an index into the run's findings.
    pub finding: Option<usize>,
}

impl Moment {
    pub fn new(run: Rc<BoxRun>, steps: Rc<StepIndex>, place: Place) -> Self {
        let leg_index = if place.step >= steps.result() {
            leg_for_result(&run)
        } else {
            steps.leg_of(place.step)
        };
        let picked = picked_obstacle(&run, leg_index, place);
        let shown = picked.or_else(|| featured_obstacle(&run, leg_index));
        let tested = shown.map(|index| TestedObstacle {
            index,
            shape: run.obstacles[index],
            sweep: run.legs[leg_index].sweep(run.obstacles[index]),
        });
        let verdict = tested.map(|tested| tested.sweep.verdict);
        let mut moment = Self {
            topic: topic(&steps, leg_index, place, verdict),
            run,
            steps,
            place,
            leg_index,
            tested,
            time: 0.0,
            finding: None,
        };
        moment.time = place.time.unwrap_or_else(|| moment.natural_time());
        moment.finding = moment.finding_to_show(picked);
        moment
    }

    /// The time that a step is about. One that is infinite has no picture, so the start stands for it.
    fn natural_time(&self) -> f64 {
        let time = match self.topic {
            Topic::Start | Topic::Scrub => 0.0,
            Topic::Respond | Topic::Result => self.leg().end_time(),
            Topic::Sweep(SweepStep::Span(axis)) => match self.span(axis) {
                Some(span) if self.span_end() == Some(SpanEnd::Exit) => span.exit,
                Some(span) => span.entry,
                None => 0.0,
            },
            Topic::Sweep(_) => match Axis::BOTH.map(|axis| self.span(axis)) {
                [Some(x), Some(y)] => x.entry.max(y.entry),
                _ => 0.0,
            },
        };
        if time.is_finite() { time } else { 0.0 }
    }

    fn finding_to_show(&self, picked_obstacle: Option<usize>) -> Option<usize> {
        let in_leg = self.run.findings_in(self.leg_index);
        if let Some(Subject::Finding(index)) = self.place.pick
            && in_leg.contains(&index)
        {
            return Some(index);
        }
        if self.is_about_whole_run() {
            return self.run.chief_finding();
        }
        let against_picked = in_leg
            .clone()
            .find(|&index| Some(self.run.findings[index].obstacle) == picked_obstacle);
        against_picked.or(in_leg.min())
    }

    pub fn scene(&self) -> &BoxScene {
        &self.run.scene
    }

    pub fn leg(&self) -> &Leg {
        &self.run.legs[self.leg_index]
    }

    pub fn obstacle_name(&self, index: usize) -> String {
        obstacle_name(self.scene(), index)
    }

    /// Whether this is the start or the result.
    pub fn is_about_whole_run(&self) -> bool {
        matches!(self.topic, Topic::Start | Topic::Result)
    }

    /// Whether this is the result of several legs, which shows the whole path and no one leg.
    pub fn is_overview(&self) -> bool {
        self.topic == Topic::Result && self.run.legs.len() > 1
    }

    /// The handle's time, kept to the part of the leg that A really travels.
    pub fn travelled_time(&self) -> f64 {
        self.time.clamp(0.0, self.leg().end_time())
    }

    /// Where A is at the handle's time. It is never so far off that it could not be drawn.
    pub fn a_at_handle(&self) -> Aabb {
        let leg = self.leg();
        let limit = MAX_DRAWN_DISTANCE / leg.motion.x.abs().max(leg.motion.y.abs());
        leg.a_at(self.time.clamp(-limit, limit))
    }

    /// When A overlaps the tested obstacle on an axis.
    pub fn span(&self, axis: Axis) -> Option<Span> {
        self.tested?.sweep.spans[axis]
    }

    /// When it does so on both axes at once.
    pub fn span_on_both(&self) -> Option<Span> {
        self.tested?.sweep.both()
    }

    /// The end of a span that is on show, or `None` for both at once.
    pub fn span_end(&self) -> Option<SpanEnd> {
        match self.place.detail? {
            0 => Some(SpanEnd::Entry),
            _ => Some(SpanEnd::Exit),
        }
    }

    /// Whether A overlaps the tested obstacle on an axis at the handle's time.
    pub fn overlaps_on(&self, axis: Axis) -> bool {
        self.span(axis).is_some_and(|span| span.contains(self.time))
    }

    /// Whether stepping has got this far. Outside the sweep test, all of it shows.
    pub fn has_reached(&self, step: SweepStep) -> bool {
        match self.topic {
            Topic::Sweep(current) => current >= step,
            Topic::Start | Topic::Respond | Topic::Scrub | Topic::Result => true,
        }
    }

    /// Whether one end of an axis's span has been worked out.
    pub fn knows(&self, axis: Axis, end: SpanEnd) -> bool {
        let step = SweepStep::Span(axis);
        let is_at_entry = self.topic == Topic::Sweep(step)
            && self.span_end() == Some(SpanEnd::Entry)
            && self.leg().motion[axis] != 0.0;
        self.has_reached(step) && !(is_at_entry && end == SpanEnd::Exit)
    }

    /// How many legs are over, as far as stepping has got. Outside the steps it is all of them.
    pub fn known_legs(&self) -> usize {
        match self.topic {
            Topic::Sweep(_) => self.leg_index,
            Topic::Respond => self.leg_index + 1,
            Topic::Start | Topic::Scrub | Topic::Result => self.run.legs.len(),
        }
    }

    /// Where the two paths part, once stepping has got there.
    pub fn parting(&self) -> Option<Waypoint> {
        let leg = self.leg();
        self.run.parting.filter(|parting| match self.topic {
            Topic::Sweep(_) => parting.time < leg.run_time(0.0),
            Topic::Respond => parting.time <= leg.run_time(leg.end_time()),
            Topic::Start | Topic::Scrub | Topic::Result => true,
        })
    }

    /// The place at which a leg has its response.
    pub fn response_of(&self, leg_index: usize) -> Place {
        Place::step(self.steps.response_of(leg_index))
    }

    /// This place, against another obstacle.
    pub fn picking(&self, obstacle: usize) -> Place {
        Place {
            pick: Some(obstacle_subject(obstacle)),
            ..self.place
        }
    }
}

/// The leg that goes with the result: that of the chief finding, or else of the first hit.
fn leg_for_result(run: &BoxRun) -> usize {
    match run.chief_finding() {
        Some(index) => run.findings[index].leg,
        None => run
            .legs
            .iter()
            .position(|leg| leg.hit.is_some())
            .unwrap_or(0),
    }
}

/// The obstacle that the user has picked, by itself or through one of this leg's findings.
fn picked_obstacle(run: &BoxRun, leg_index: usize, place: Place) -> Option<usize> {
    match place.pick? {
        Subject::Finding(index) if run.findings_in(leg_index).contains(&index) => {
            Some(run.findings[index].obstacle)
        }
        Subject::Body(body) if (1..=run.scene.obstacles.len()).contains(&body) => Some(body - 1),
        _ => None,
    }
}

/// What a place is about, given the verdict on the obstacle on show.
fn topic(
    steps: &StepIndex,
    leg_index: usize,
    place: Place,
    verdict: Option<SweepVerdict>,
) -> Topic {
    if place.time.is_some() {
        return Topic::Scrub;
    }
    if place.step == 0 {
        return Topic::Start;
    }
    if place.step >= steps.result() {
        return Topic::Result;
    }
    let response = steps.response_of(leg_index);
    match verdict {
        Some(verdict) if place.step < response => {
            // The steps were counted for the featured obstacle. A picked one may need more or
            // fewer, but the last step before the response still gives its verdict.
            let sweep_steps = SweepStep::leading_to(verdict);
            let last = sweep_steps.len() - 1;
            let index = if place.step + 1 == response {
                last
            } else {
                (place.step - steps.first_of(leg_index)).min(last)
            };
            Topic::Sweep(sweep_steps[index])
        }
        _ => Topic::Respond,
    }
}
