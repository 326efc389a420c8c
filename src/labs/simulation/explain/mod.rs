//! The simulation lab's lesson.
//!
//! After step 0 there is one step for each collision or fault, and then the result. Side by side, the steps
//! are those of the discrete run.

mod canvas;
mod feed;
mod moment;
mod narrate;
mod page;
mod pair;
mod plots;
mod quiz;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod working;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use feed::{Feed, SLICE};
use moment::Moment;
pub use page::CONTINUOUS;
use page::SimulationPage;
pub use trace::each_line;

use crate::Error;
use crate::algorithms::geometry::{Rect, RectExt, vec2};
use crate::algorithms::simulation::{Detection, Goal, Invalid, Kind, MAX_TESTS, Party, Run, World};
use crate::figure::{Narration, Role, Subject};
use crate::lab::question::index_in;
use crate::lab::{Clock, Page, Phase, Place, Playback, Prepared};
use crate::task::{BoxFuture, Progress};
use crate::words::{exactly_at, full, list, long};

/// How many slices are done before the first picture.
const FIRST_SLICES: usize = 3;

pub fn invalid(world: &World, cause: Invalid) -> Error {
    let named = |index: usize| {
        format!(
            "body {index} (b{index}) at {}",
            exactly_at(world.bodies[index].shape.low)
        )
    };
    Error::new(match cause {
        Invalid::Outside(index) => {
            let others = list(
                world.outside().skip(1).map(|other| format!("b{other}")),
                world.outside().count() - 1,
            );
            format!(
                "{} is not wholly inside the arena{}{others}",
                named(index),
                if others.is_empty() {
                    ""
                } else {
                    ", and the same goes for "
                }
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
    let most = MAX_TESTS / (10 * world.bodies.len().max(10) as u64);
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
    let bodies = world
        .bodies
        .iter()
        .map(|body| body.shape.rect())
        .reduce(|a, b| a.union(b));
    world
        .arena
        .map(|arena| bodies.map_or(arena.rect(), |bodies| bodies.union(arena.rect())))
        .or(bodies)
        .unwrap_or(Rect::from_xywh(0.0, 0.0, 20.0, 10.0))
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
pub struct SimulationPlayback {
    world: Arc<World>,
    /// The first gives the steps.
    lanes: Rc<[Lane]>,
    feed: Rc<RefCell<Feed>>,
}

pub async fn prepare(world: &World, side_by_side: bool, progress: &Progress) -> Prepared {
    progress
        .begin("Checking the bodies", 2 * world.bodies.len())
        .await;
    let make = SimulationPlayback::maker(world, side_by_side);
    Box::new(|| Rc::new(make()))
}

impl SimulationPlayback {
    /// Does the first slices of work, and returns what makes the lesson from them on any thread.
    fn maker(world: &World, side_by_side: bool) -> impl FnOnce() -> Self + Send + use<> {
        let world = Arc::new(world.clone());
        let detections = if side_by_side {
            vec![Detection::Discrete, Detection::Continuous]
        } else {
            vec![world.detection]
        };
        let start = |detection: Detection| match Run::new(&world, detection) {
            Ok((run, front)) => ((detection, Ok(RefCell::new(run))), Some(front)),
            Err(cause) => ((detection, Err(cause)), None),
        };
        let (lanes, fronts): (Vec<Lane>, _) = detections.into_iter().map(start).unzip();
        let mut feed = Feed::new(fronts);
        (0..FIRST_SLICES * lanes.len()).for_each(|_| feed.work());
        move || {
            let playback = Self {
                world,
                lanes: lanes.into(),
                feed: Rc::new(feed.into()),
            };
            playback.collect();
            playback
        }
    }

    fn at_once(world: &World, side_by_side: bool) -> Self {
        Self::maker(world, side_by_side)()
    }

    /// Says whether any run grew.
    fn collect(&self) -> bool {
        let mut grew = false;
        for ((_, run), report) in self.lanes.iter().zip(self.feed.borrow().collect()) {
            if let (Ok(run), Some(report)) = (run, report) {
                run.borrow_mut().absorb(report);
                grew = true;
            }
        }
        grew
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
        let going = self
            .runs()
            .map(RefCell::borrow)
            .filter(|run| !run.reach.is_done || run.reach.is_exhausted);
        going.map(|run| run.reach.time).fold(self.end(), f64::min)
    }

    fn end(&self) -> f64 {
        self.run().map_or(0.0, |run| run.borrow().end)
    }

    /// The first fault after a place, or else the first of all.
    fn fault_after(&self, place: Place) -> Option<Place> {
        let run = self.run()?.borrow();
        let next = run
            .faults
            .get(run.faults.partition_point(|&index| index < place.step))
            .or(run.faults.first());
        next.map(|index| Place::step(index + 1))
    }
}

impl Playback for SimulationPlayback {
    fn work(&self) -> bool {
        self.feed.borrow_mut().work();
        self.collect()
    }

    fn rest(&self) -> Option<BoxFuture<'static, ()>> {
        self.feed.borrow_mut().rest()
    }

    fn approach(&self, place: Place) -> bool {
        let (time, is_event) = (
            self.time_of(place),
            place.time.is_none() && (1..=self.events()).contains(&place.step),
        );
        let goal = |lane: usize| {
            if lane == 0 && is_event {
                Goal::Event(place.step - 1)
            } else {
                Goal::Time(time)
            }
        };
        let mut runs = self
            .lanes
            .iter()
            .enumerate()
            .filter_map(|(lane, (_, run))| Some((lane, run.as_ref().ok()?)));
        place == Place::step(0)
            || runs.all(|(lane, run)| run.borrow_mut().approach(goal(lane), SLICE))
    }

    fn refusal(&self) -> Option<Error> {
        let refusal = |(detection, run): &Lane| match run {
            Err(cause) => Some(invalid(&self.world, *cause)),
            Ok(run) => too_many_steps(&self.world, *detection).or_else(|| {
                run.borrow()
                    .reach
                    .is_exhausted
                    .then(|| over_budget(run.borrow().reach.time))
            }),
        };
        self.lanes.iter().find_map(refusal)
    }

    fn phases(&self) -> Vec<Phase> {
        let Some(run) = self.run() else {
            return vec![Phase::new(
                "refused",
                ["Nothing to run yet", ""],
                0..1,
                Role::Muted,
            )];
        };
        let (last, ending) = (
            self.events() + 1,
            if run.borrow().reach.is_done {
                "Result"
            } else {
                "So far"
            },
        );
        let phases = [
            Phase::new("start", ["Start", "Start"], 0..1, Role::Muted),
            Phase::new(
                "run",
                ["Collisions and faults", "Collisions"],
                1..last,
                Role::P,
            ),
            Phase::new("result", [ending, "End"], last..last + 1, Role::Hit),
        ];
        phases
            .into_iter()
            .filter(|phase| !phase.steps.is_empty())
            .collect()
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
            .any(|run| !run.borrow().reach.is_done)
            .then(|| format!(", worked out to {}", seconds(self.reached())));
        format!(
            "t = {}{}",
            seconds(self.time_of(place)),
            working.unwrap_or_default()
        )
    }

    fn narration(&self, place: Place) -> Narration {
        // An event's sentence needs no picture of the other bodies, which keeps a long trace quick.
        match self
            .run()
            .filter(|_| place.time.is_none() && (1..=self.events()).contains(&place.step))
        {
            Some(run) => narrate::event(
                &self.world,
                self.lanes[0].0,
                &run.borrow_mut().event(place.step - 1),
            ),
            None => narrate::moment(&Moment::new(self, place)),
        }
    }

    fn trace(&self, step: usize) -> Vec<crate::lab::trace::Field> {
        let run = self.run().filter(|_| (1..=self.events()).contains(&step));
        run.map_or_else(
            || trace::time(self.time_of(Place::step(step))),
            |run| trace::fields(&run.borrow_mut().event(step - 1)),
        )
    }

    fn bounds(&self) -> Rect {
        let mut bounds = extent(&self.world);
        if self.world.arena.is_none() {
            // With no walls, show some of where the bodies will go.
            let ends = self
                .run()
                .map(|run| run.borrow().last_known())
                .unwrap_or_default();
            let near = bounds.grow(bounds.width().max(bounds.height()) * 0.6);
            let all = ends
                .iter()
                .map(|body| body.shape.rect())
                .fold(bounds, |a, b| a.union(b));
            bounds = all
                .intersection(near)
                .unwrap_or(bounds)
                .grow(bounds.width() * 0.04);
        }
        Rect::centered(
            bounds.center(),
            vec2(
                bounds.width() * self.lanes.len() as f64,
                bounds.height() * 1.08,
            ),
        )
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        Box::new(SimulationPage::new(Moment::new(self, place)))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn questions(&self, step: usize) -> Vec<crate::lab::Question> {
        quiz::questions(self, step)
    }

    fn named(&self, name: &str) -> Option<Subject> {
        index_in(name, 'b', self.world.bodies.len()).map(Subject::Body)
    }

    fn name_of(&self, subject: Subject) -> Option<String> {
        match subject {
            Subject::Body(index) => Some(format!("b{index}")),
            _ => None,
        }
    }

    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let (Subject::Body(body) | Subject::Tip(body)) = subject else {
            return None;
        };
        let (events, mut run) = (self.events(), self.run()?.borrow_mut());
        // Only a joint impact has bodies that its entry does not name, so only that is replayed.
        let takes_part = |&index: &usize| {
            let entry = run.log[index];
            entry.pair().any(|other| other == body)
                || (entry.bodies as usize > entry.pair().count()
                    && run.event(index).before.iter().any(|other| other.0 == body))
        };
        (from.max(1) - 1..events)
            .find(takes_part)
            .map(|index| index + 1)
    }

    fn next_fault(&self, place: Place) -> Option<Place> {
        self.fault_after(place)
    }
}

impl Clock for SimulationPlayback {
    fn duration(&self) -> f64 {
        if self.runs().all(|run| run.borrow().reach.is_done) {
            self.reached()
        } else {
            self.end()
        }
    }

    fn ready(&self) -> f64 {
        self.reached()
    }

    /// Real time, unless the run would then be over in a blink or take minutes.
    fn rate(&self) -> f64 {
        1.0_f64.clamp(self.end() / 60.0, self.end() / 4.0)
    }

    fn frame(&self) -> Option<f64> {
        Some(self.world.step)
    }

    fn time_of(&self, place: Place) -> f64 {
        let of_step = || {
            let Some(index) = place.step.checked_sub(1) else {
                return 0.0;
            };
            self.run()
                .and_then(|run| run.borrow().log.get(index).map(|entry| entry.time))
                .unwrap_or_else(|| self.reached())
        };
        place
            .time
            .map_or_else(of_step, |time| time.clamp(0.0, self.reached()))
    }

    fn playing_at(&self, time: f64) -> Place {
        let step = self.run().map_or(0, |run| {
            run.borrow()
                .log
                .partition_point(|entry| entry.time <= time * (1.0 + 1e-12))
        });
        Place {
            time: Some(time),
            ..Place::step(step)
        }
    }

    fn at(&self, time: f64) -> Result<Place, Error> {
        let end = self.end().max(self.world.duration);
        if (0.0..=end).contains(&time) {
            Ok(self.playing_at(time))
        } else {
            Err(Error::new(format!(
                "there is no time {}: this run goes from 0 to {}",
                full(time),
                full(end)
            )))
        }
    }
}
