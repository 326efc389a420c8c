//! What is on show at one place in a swept-box run.

use std::rc::Rc;

use super::obstacle_subject;
use super::steps::{StepIndex, SweepStep, featured_obstacle};
use crate::algorithms::boxes::{
    BoxRun, BoxScene, Leg, LegKind, Sweep, SweepVerdict, Waypoint, When,
};
use crate::algorithms::geometry::{Aabb, Axis, Span};
use crate::figure::Subject;
use crate::lab::Place;
use crate::labs::boxes::names::obstacle_name;

const MAX_DRAWN_DISTANCE: f64 = 1e18;
const MAX_DRAWN_TIME: f64 = 1e6;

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

/// The obstacle on show, and the test of the leg against it.
#[derive(Clone, Copy, Debug)]
pub struct TestedObstacle {
    pub index: usize,
    /// As the routine saw it.
    pub shape: Aabb,
    pub sweep: Sweep,
}

impl TestedObstacle {
    /// With nothing assumed, for telling where the boxes really are.
    fn truthful(mut self) -> Self {
        for axis in Axis::BOTH {
            if std::mem::take(&mut self.sweep.axes[axis].is_assumed) {
                self.sweep.axes[axis].span = None;
                self.sweep.verdict = SweepVerdict::Beside(axis);
            }
        }
        self
    }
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
        let leg = &run.legs[leg_index];
        let mut tested = shown.map(|index| TestedObstacle {
            index,
            shape: run.obstacle_in(leg, index).shape,
            sweep: run.sweep_of(leg, index),
        });
        if place.time.is_some() {
            tested = tested.map(TestedObstacle::truthful);
        }
        let verdict = tested.map(|tested| tested.sweep.verdict);
        let mut moment = Self {
            topic: topic(&steps, leg_index, place, SweepStep::of(leg, verdict)),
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
            Topic::Start
            | Topic::Scrub
            | Topic::Sweep(SweepStep::Depths | SweepStep::Remainder | SweepStep::Whole) => 0.0,
            Topic::Respond | Topic::Result => self.leg().end_time(),
            Topic::Sweep(SweepStep::Span(axis)) => match self.span(axis) {
                Some(span) if self.span_end() == Some(SpanEnd::Exit) => span.exit,
                Some(span) => span.entry,
                None => 0.0,
            },
            Topic::Sweep(_) => match Axis::BOTH.map(|axis| self.span(axis)) {
                [Some(x), Some(y)] => x.intersect(y).entry,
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

    /// Whether A moves on an axis, relative to the tested obstacle.
    pub fn moves_on(&self, axis: Axis) -> bool {
        self.tested
            .map_or(self.leg().motion, |tested| tested.sweep.motion())[axis]
            != 0.0
    }

    /// Whether the routine only assumes that A overlaps the tested obstacle on an axis.
    pub fn assumes_overlap(&self, axis: Axis) -> bool {
        self.tested
            .is_some_and(|tested| tested.sweep.axes[axis].is_assumed)
    }

    /// Where A is drawn. A step shows it at the time that it is about, even where the real move never goes.
    pub fn a_on_show(&self) -> Aabb {
        if self.is_overview() {
            self.run.last_leg().end()
        } else if let Topic::Sweep(_) = self.topic {
            self.a_at_handle()
        } else {
            self.leg().a_at(self.travelled_time())
        }
    }

    /// Where an obstacle is drawn.
    pub fn shape_on_show(&self, index: usize) -> Aabb {
        self.run.obstacles.at(index, self.when()).shape
    }

    /// When the obstacles are drawn.
    pub fn when(&self) -> When {
        let leg = self.leg();
        if self.topic == Topic::Start {
            When::START
        } else if self.is_overview() {
            When::after(self.run.last_leg().frame)
        } else if leg.is_swept() || leg.kind == LegKind::Unswept {
            When::during(
                leg.frame,
                leg.frame_time(self.time.clamp(-MAX_DRAWN_TIME, MAX_DRAWN_TIME)),
            )
        } else {
            leg.when()
        }
    }

    /// When A overlaps the tested obstacle on an axis.
    pub fn span(&self, axis: Axis) -> Option<Span> {
        self.tested?.sweep.axes[axis].span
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

    /// Whether the overlap of the shadows on an axis is lit.
    pub fn lights_overlap(&self, axis: Axis) -> bool {
        self.overlaps_on(axis)
            && self.has_reached(SweepStep::Span(axis))
            && !self.assumes_overlap(axis)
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
            && self.moves_on(axis);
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

/// What a place is about, given the leg's steps for the obstacle on show.
fn topic(steps: &StepIndex, leg_index: usize, place: Place, sweep_steps: &[SweepStep]) -> Topic {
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
    if sweep_steps.is_empty() || place.step >= response {
        return Topic::Respond;
    }
    // The steps were counted for the featured obstacle. A picked one may need more or fewer, but the
    // last step before the response still gives its verdict.
    let last = sweep_steps.len() - 1;
    let index = if place.step + 1 == response {
        last
    } else {
        (place.step - steps.first_of(leg_index)).min(last)
    };
    Topic::Sweep(sweep_steps[index])
}
