//! The simulation lab's lesson.
//!
//! After step 0 there is one step for each collision or fault, and then the result. Side by side, the steps
//! are those of the discrete run.

mod canvas;
mod moment;
mod narrate;
mod pair;
mod plots;
mod quiz;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;
mod working;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::words::{exactly_at, full, list, long};
use super::{Clock, Code, Lesson, Look, Narration, Page, Phase, Place, Table, Tabs, Timeline};
use crate::Error;
use crate::figure::{Figure, Role, Viewport};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Number, Scene};
use crate::simulation::{Detection, Invalid, Kind, MOST_TESTS, Party, Run, World};
use moment::{Moment, Stage};

/// How many tests are done before the first picture, and in each slice after that.
const FIRST_SLICE: u64 = 100_000;
const SLICE: u64 = 5_000;

const DISCRETE: &[&str] = &[
    "for each time step",
    "  move every body",
    "  for each pair that overlaps",
    "    unless the guard skips it: bounce",
    "  turn back any body past a wall",
];

const CONTINUOUS: &[&str] = &[
    "predict each pair’s next contact",
    "jump to the earliest in the queue",
    "  gather all that touch",
    "  reflect them until none approach",
    "  predict again for those that changed",
];

pub fn invalid(world: &World, cause: Invalid) -> Error {
    let named =
        |index: usize| format!("body {index} (b{index}) at {}", exactly_at(world.bodies[index].shape.low));
    Error::new(match cause {
        Invalid::Outside(index) => {
            let others =
                list(world.outside().skip(1).map(|other| format!("b{other}")), world.outside().count() - 1);
            format!(
                "{} is not wholly inside the arena{}{others}",
                named(index),
                if others.is_empty() { "" } else { ", and the same goes for " }
            )
        }
        Invalid::Overlap(a, b) => {
            format!(
                "{} and {} overlap at the start, which only discrete detection allows",
                named(a),
                named(b)
            )
        }
    })
}

pub fn over_budget(time: f64) -> Error {
    Error::new(format!(
        "the run stopped at t = {}, at its budget of 10,000,000 impacts or 2,000,000,000 box tests",
        full(time)
    ))
}

/// A discrete run that is sure to pass the budget need not be tried first.
pub fn too_many_steps(world: &World, detection: Detection) -> Option<Error> {
    let most = MOST_TESTS / (10 * world.bodies.len().max(10) as u64);
    (detection == Detection::Discrete && world.frames() > most as f64).then(|| {
        Error::new(format!("the run takes {} steps, past its budget of {most} for these bodies; shorten the duration or lengthen the step", full(world.frames())))
    })
}

/// How many seconds of travel a velocity arrow shows: a power of ten, so that it seldom changes.
pub fn arrow_seconds(world: &World) -> f64 {
    let room = extent(world).width().max(extent(world).height()) * 0.3;
    10_f64.powi((room / world.fastest()).log10().floor().clamp(-300.0, 0.0) as i32)
}

fn extent(world: &World) -> Rect {
    let bodies = world.bodies.iter().map(|body| body.shape.rect()).reduce(Rect::union);
    world
        .arena
        .map(|arena| bodies.map_or(arena.rect(), |bodies| bodies.union(arena.rect())))
        .or(bodies)
        .unwrap_or(Rect::new(0.0, 0.0, 20.0, 10.0))
}

fn kind_name(kind: Kind) -> &'static str {
    ["impact", "stuck", "tunnelled", "jam", "collapse"][kind as usize]
}

fn kind_role(kind: Kind) -> Role {
    [Role::P, Role::Hit, Role::Active, Role::Hit, Role::Hit][kind as usize]
}

/// Enough digits to tell one frame from the next.
fn seconds(time: f64) -> String {
    long(format!("{time:.3e}").parse().unwrap_or(time))
}

fn party_name(party: Party) -> String {
    match party {
        Party::Body(index) => format!("b{index}"),
        Party::Wall(axis, high) => format!("the {}{axis} wall", if high { "+" } else { "−" }),
    }
}

/// One detection's run, or why there is none.
type Lane = (Detection, Result<RefCell<Run>, Invalid>);

#[derive(Clone)]
pub struct SimulationLesson {
    world: Rc<World>,
    /// The first gives the steps.
    lanes: Rc<[Lane]>,
}

impl SimulationLesson {
    pub fn new(world: &World, side_by_side: bool) -> Self {
        let world = Rc::new(world.clone());
        let detections = if side_by_side {
            vec![Detection::Discrete, Detection::Continuous]
        } else {
            vec![world.detection]
        };
        let lanes = detections
            .into_iter()
            .map(|detection| (detection, Run::new(world.clone(), detection).map(RefCell::new)));
        let lesson = Self { lanes: lanes.collect(), world };
        lesson.runs().for_each(|run| run.borrow_mut().work(FIRST_SLICE));
        lesson
    }

    fn runs(&self) -> impl Iterator<Item = &RefCell<Run>> {
        self.lanes.iter().filter_map(|(_, run)| run.as_ref().ok())
    }

    fn run(&self) -> Option<&RefCell<Run>> {
        self.lanes[0].1.as_ref().ok()
    }

    fn events(&self) -> usize {
        self.run().map_or(0, |run| run.borrow().log.len())
    }

    /// How far every run has been worked out.
    fn reached(&self) -> f64 {
        let going = self.runs().map(RefCell::borrow).filter(|run| !run.is_done || run.is_exhausted());
        going.map(|run| run.reached()).fold(self.end(), f64::min)
    }

    fn end(&self) -> f64 {
        self.run().map_or(0.0, |run| run.borrow().end)
    }

    /// The first fault after a place, or else the first of all.
    fn fault_after(&self, place: Place) -> Option<Place> {
        let run = self.run()?.borrow();
        let next =
            run.faults.get(run.faults.partition_point(|&index| index < place.step)).or(run.faults.first());
        next.map(|index| Place::step(index + 1))
    }
}

impl Lesson for SimulationLesson {
    fn work(&self) -> bool {
        let behind = self
            .runs()
            .filter(|run| !run.borrow().is_done)
            .min_by(|a, b| a.borrow().reached().total_cmp(&b.borrow().reached()));
        behind.map(|run| run.borrow_mut().work(SLICE)).is_some()
    }

    fn refusal(&self) -> Option<Error> {
        let refusal = |(detection, run): &Lane| match run {
            Err(cause) => Some(invalid(&self.world, *cause)),
            Ok(run) => too_many_steps(&self.world, *detection)
                .or_else(|| run.borrow().is_exhausted().then(|| over_budget(run.borrow().reached()))),
        };
        self.lanes.iter().find_map(refusal)
    }

    fn phases(&self) -> Vec<Phase> {
        let Some(run) = self.run() else {
            return vec![Phase::new("refused", ["Nothing to run yet", ""], 0..1, Role::Muted)];
        };
        let (last, ending) = (self.events() + 1, if run.borrow().is_done { "Result" } else { "So far" });
        let phases = [
            Phase::new("start", ["Start", "Start"], 0..1, Role::Muted),
            Phase::new("run", ["Collisions and faults", "Collisions"], 1..last, Role::P),
            Phase::new("result", [ending, "End"], last..last + 1, Role::Hit),
        ];
        phases.into_iter().filter(|phase| !phase.steps.is_empty()).collect()
    }

    fn details(&self, _: usize) -> usize {
        1
    }

    fn grains(&self) -> [&'static str; 2] {
        ["By collision", "By frame"]
    }

    fn position(&self, place: Place) -> String {
        let working = self
            .runs()
            .any(|run| !run.borrow().is_done)
            .then(|| format!(", worked out to {}", seconds(self.reached())));
        format!("t = {}{}", seconds(self.time_of(place)), working.unwrap_or_default())
    }

    fn narration(&self, place: Place) -> Narration {
        // An event's sentence needs no picture of the other bodies, which keeps a long trace quick.
        match self.run().filter(|_| place.time.is_none() && (1..=self.events()).contains(&place.step)) {
            Some(run) => {
                narrate::event(&self.world, self.lanes[0].0, &run.borrow_mut().event(place.step - 1))
            }
            None => narrate::moment(&Moment::new(self, place)),
        }
    }

    fn trace(&self, step: usize) -> Vec<(&'static str, Value)> {
        let mut fields = vec![("time", json!(Number(self.time_of(Place::step(step)))))];
        if let Some(run) = self.run().filter(|_| (1..=self.events()).contains(&step)) {
            let event = run.borrow_mut().event(step - 1);
            let bodies = event.before.iter().zip(&event.after).map(
                |((index, _), v)| json!({"body": index, "vx": Number(v.x + 0.0), "vy": Number(v.y + 0.0)}),
            );
            fields.extend([("kind", json!(kind_name(event.entry.kind))), ("bodies", bodies.collect())]);
        }
        fields
    }

    fn bounds(&self) -> Rect {
        let mut bounds = extent(&self.world);
        if self.world.arena.is_none() {
            // With no walls, show some of where the bodies will go.
            let ends =
                self.run().map(|run| run.borrow_mut().at_time(f64::INFINITY).bodies).unwrap_or_default();
            let near = bounds.grow(bounds.width().max(bounds.height()) * 0.6);
            let all = ends.iter().map(|body| body.shape.rect()).fold(bounds, Rect::union);
            bounds = all.intersection(near).unwrap_or(bounds).grow(bounds.width() * 0.04);
        }
        Rect::centred(bounds.centre(), vec2(bounds.width() * self.lanes.len() as f64, bounds.height() * 1.08))
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        let moment = Moment::new(self, place);
        Box::new(SimulationPage { narration: narrate::moment(&moment), moment })
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn questions(&self, step: usize) -> Vec<super::Question> {
        quiz::questions(self, step)
    }

    fn next_fault(&self, place: Place) -> Option<Place> {
        self.fault_after(place)
    }
}

impl Clock for SimulationLesson {
    fn duration(&self) -> f64 {
        if self.runs().all(|run| run.borrow().is_done) { self.reached() } else { self.end() }
    }

    fn ready(&self) -> f64 {
        self.reached()
    }

    /// Real time, unless the run would then be over in a blink or take minutes.
    fn pace(&self) -> f64 {
        1.0_f64.clamp(self.end() / 60.0, self.end() / 4.0)
    }

    fn frame(&self) -> Option<f64> {
        Some(self.world.step)
    }

    fn time_of(&self, place: Place) -> f64 {
        let of_step = || {
            let Some(index) = place.step.checked_sub(1) else { return 0.0 };
            self.run()
                .and_then(|run| run.borrow().log.get(index).map(|entry| entry.time))
                .unwrap_or_else(|| self.reached())
        };
        place.time.map_or_else(of_step, |time| time.clamp(0.0, self.reached()))
    }

    fn playing_at(&self, time: f64) -> Place {
        let step = self
            .run()
            .map_or(0, |run| run.borrow().log.partition_point(|entry| entry.time <= time * (1.0 + 1e-12)));
        Place { time: Some(time), ..Place::step(step) }
    }

    fn at(&self, time: f64) -> Result<Place, Error> {
        let end = self.end().max(self.world.duration);
        if (0.0..=end).contains(&time) {
            Ok(self.playing_at(time))
        } else {
            Err(Error::new(format!("there is no time {}: this run goes from 0 to {}", full(time), full(end))))
        }
    }
}

struct SimulationPage {
    moment: Moment,
    narration: Narration,
}

impl Page for SimulationPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let discrete = self.moment.detection() == Detection::Discrete;
        let lit = match (&self.moment.stage, discrete) {
            (Stage::Start, _) => vec![0],
            (Stage::Time, _) => vec![1],
            (Stage::Event(event), true) if event.entry.kind == Kind::Tunnel => vec![1],
            (Stage::Event(event), true) => {
                if event.before.len() == 2 {
                    vec![2, 3]
                } else {
                    vec![4]
                }
            }
            (Stage::Event(_), false) => vec![2, 3, 4],
            (Stage::Result, _) => Vec::new(),
        };
        Code { lines: if discrete { DISCRETE } else { CONTINUOUS }, lit }
    }

    fn canvas(&self, view: &Viewport, look: Look) -> Figure {
        canvas::draw(&self.moment, view, look)
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Energy and momentum", "The working"],
            focus: usize::from(self.moment.event().is_some()),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, _: Look) -> Figure {
        let mut figure = Figure::new(size);
        [plots::draw, working::draw][index](&mut figure, &self.moment);
        figure
    }

    fn tables(&self) -> Tabs {
        let focus = match self.moment.stage {
            Stage::Start | Stage::Time if self.moment.detection() == Detection::Continuous => 2,
            Stage::Start => 3,
            _ => 0,
        };
        Tabs { titles: &["Collisions", "Faults", "Queue", "Bodies"], focus }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            0 | 1 => tables::events(&self.moment, index == 1),
            2 => tables::queue(&self.moment),
            _ => tables::bodies(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        Some(&self.moment)
    }

    fn shows_start(&self) -> bool {
        matches!(self.moment.stage, Stage::Start) && self.moment.views.len() == 1
    }

    fn as_swept_boxes(&self) -> Option<Scene> {
        Some(pair::scene(self.moment.world(), self.moment.detection(), self.moment.event()?))
    }
}
