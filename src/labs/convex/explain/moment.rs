//! One place in a run, and what every view needs to know of it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::run::{Run, Step};
use super::stage::{Stage, stages};
use super::study::Study;
use crate::algorithms::convex::{Advance, AxisSource, AxisTest, Convex, Impact, Leg, Pair};
use crate::algorithms::geometry::{Point, Vec2};
use crate::figure::Subject;
use crate::lab::Place;
use crate::lab::check::agree;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::names::{self, cleaned_vec};
use crate::labs::convex::outline::direction;
use crate::labs::convex::trap::Trap;
use crate::labs::convex::world::Method;

/// Whether a step is about the pair at the start, its first move, or the legs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Start,
    Times,
    Legs,
}

pub struct Moment {
    pub run: Rc<Run>,
    pub place: Place,
    pub step: Step,
    /// A leg's is worked out only if it is asked for.
    study: OnceCell<Option<Arc<Study>>>,
    turned_a: OnceCell<Convex>,
}

impl Moment {
    pub fn new(run: Rc<Run>, place: Place) -> Self {
        Self {
            step: run.steps[place.step.min(run.steps.len() - 1)],
            run,
            place,
            study: OnceCell::new(),
            turned_a: OnceCell::new(),
        }
    }

    pub fn chapter(&self) -> Chapter {
        let is_a_turn_next = matches!(self.run.steps.get(1), Some(Step::Advance { .. }));
        match self.step {
            _ if self.run.logged.is_some() => Chapter::Legs,
            Step::Start if is_a_turn_next => Chapter::Times,
            Step::Row { .. } | Step::Span { .. } | Step::Advance { .. } | Step::Impact { .. } => {
                Chapter::Times
            }
            Step::Leg(_) => Chapter::Legs,
            Step::Result if self.run.moves() => Chapter::Legs,
            _ => Chapter::Start,
        }
    }

    /// Of the obstacle that the page is about.
    pub fn study(&self) -> Option<&Study> {
        self.study.get_or_init(|| self.find_study()).as_deref()
    }

    fn find_study(&self) -> Option<Arc<Study>> {
        let Run {
            course, studies, ..
        } = &*self.run;
        let at_fault = self
            .run
            .logged
            .as_ref()
            .and_then(|logged| logged.finding.fault?.obstacle);
        let picked = match self.place.pick {
            Some(Subject::Body(body @ 1..)) if body <= course.obstacles.all.len() => Some(body - 1),
            _ => None,
        };
        let of = |obstacle: usize| {
            Arc::new(Study::new(
                course,
                self.run.scene.method,
                obstacle,
                self.leg(),
            ))
        };
        match self.step {
            Step::Axis { study, .. }
            | Step::Support { study, .. }
            | Step::Advance { study, .. }
            | Step::Impact { study }
            | Step::Verdict { study }
            | Step::Row { study, .. }
            | Step::Span { study } => Some(studies[study].clone()),
            _ if self.leg_index().is_some() => {
                let leg = self.leg();
                let met = leg
                    .hit
                    .map(|(obstacle, _)| obstacle)
                    .or(leg.obstruction.map(|by| by.obstacle));
                picked
                    .or(met)
                    .or(studies.first().map(|study| study.obstacle))
                    .map(of)
            }
            Step::Result
                if self.claim().is_some() && self.run.scene.trap != Some(Trap::Concave) =>
            {
                Some(of(0))
            }
            Step::Result if !self.run.moves() && (picked.is_none() || self.claim().is_some()) => {
                studies
                    .iter()
                    .min_by(|a, b| a.contact.gap.total_cmp(&b.contact.gap))
                    .cloned()
            }
            _ => picked.or(at_fault).map(of).or(studies.first().cloned()),
        }
    }

    /// A leg's own, or the last for the result of a turn. A claim is about the first move.
    pub fn leg_index(&self) -> Option<usize> {
        match self.step {
            Step::Leg(index) => Some(index),
            Step::Result if self.run.scene.turns() && self.claim().is_none() => {
                Some(self.run.legs.len() - 1)
            }
            _ => None,
        }
    }

    /// The move that the page is about.
    pub fn leg(&self) -> Leg {
        self.leg_index()
            .map_or(self.run.course.first_leg(), |index| self.run.legs[index])
    }

    /// The share of that move at which things are drawn.
    pub fn share(&self) -> f64 {
        match self.step {
            Step::Row { .. } => self.place.time.unwrap_or(0.0),
            Step::Span { .. } => self.place.time.or_else(|| self.hit_time()).unwrap_or(0.0),
            Step::Advance { study, index } => self.run.studies[study].advances[index].time,
            Step::Impact { study } => {
                self.place
                    .time
                    .unwrap_or(match self.run.studies[study].impact {
                        Some(Impact::Hit { time, .. } | Impact::Unknown { clear_until: time }) => {
                            time
                        }
                        Some(Impact::Miss) => 1.0,
                        _ => 0.0,
                    })
            }
            Step::Leg(_) => self.place.time.unwrap_or(self.leg().share()),
            _ => 0.0,
        }
    }

    /// How far A has come, and the time in frames.
    pub fn progress(&self) -> (Vec2, f64) {
        if self.step == Step::Result && self.run.moves() {
            return (self.run.end(), self.run.duration());
        }
        let (leg, share) = (self.leg(), self.share());
        (leg.from + leg.motion * share, leg.run_time(share))
    }

    pub fn hit_time(&self) -> Option<f64> {
        let study = self.study()?;
        let solid = &self.run.course.obstacles.all[study.obstacle];
        let cast = study.cast.filter(|cast| solid.blocks(cast.normal));
        cast.and_then(|cast| cast.hit_time())
            .or(study.impact.and_then(Impact::hit_time))
    }

    /// A as it has turned, but not moved.
    pub fn a(&self) -> &Convex {
        let course = &self.run.course;
        if course.spin.is_none() {
            return &course.a;
        }
        self.turned_a
            .get_or_init(|| course.a_at(self.progress().1).into_owned())
    }

    /// The page's pair, as it is drawn.
    pub fn pair_now(&self) -> Option<Pair<'_>> {
        let (shift, time) = self.progress();
        let study = self.study()?;
        Some(Pair {
            a: self.a(),
            ..self
                .run
                .course
                .pair(study.obstacle, shift, time, study.leg.scale)
        })
    }

    pub fn advance(&self) -> Option<Advance> {
        match self.step {
            Step::Advance { study, index } => Some(self.run.studies[study].advances[index]),
            _ => None,
        }
    }

    pub fn is_by_gjk(&self) -> bool {
        self.run.scene.method == Method::Gjk
    }

    /// The user's own axis, where it asks for a support point.
    pub fn own_direction(&self) -> Option<Vec2> {
        let degrees = self.run.scene.own_axis?;
        (self.step == Step::Start && self.is_by_gjk()).then(|| direction(degrees))
    }

    /// The page's pair, at a share of the move.
    pub fn pair_at(&self, share: f64) -> Option<Pair<'_>> {
        Some(self.study()?.pair_at(&self.run.course, share))
    }

    pub fn stage(&self) -> Stage {
        let stages = stages(&self.run, self.step);
        let chosen = self.place.detail.and_then(|detail| stages.get(detail));
        chosen.copied().unwrap_or(Stage::Whole)
    }

    /// The axis that the page is about, with the shadows as the move begins.
    pub fn test(&self) -> Option<AxisTest> {
        match self.step {
            Step::Axis { index, .. } => Some(self.study()?.tests[index]),
            Step::Row { index, .. } => Some(self.study()?.rows[index].test),
            Step::Start if !self.is_by_gjk() => Some(
                self.pair_at(0.0)?
                    .test(AxisSource::Chosen, direction(self.run.scene.own_axis?)),
            ),
            _ => None,
        }
    }

    /// Whether the page says how the pair stands at the start.
    pub fn is_verdict(&self) -> bool {
        matches!(self.step, Step::Verdict { .. })
            || (self.step == Step::Result && !self.run.moves())
    }

    /// An answer to set beside this page's own.
    pub fn claim(&self) -> Option<Claim> {
        self.run.claim.filter(|claim| match self.step {
            Step::Result => self.run.moves() == claim.is_of_the_move(),
            Step::Verdict { study } => {
                self.run.moves() && self.run.studies[study].obstacle == 0 && !claim.is_of_the_move()
            }
            _ => false,
        })
    }

    pub fn is_true_of_the_move(&self, claim: Claim) -> bool {
        match (claim, self.hit_time()) {
            (Claim::End(end), _) => {
                agree(end.x, self.run.end().x) && agree(end.y, self.run.end().y)
            }
            (Claim::Hit(Some(claimed)), Some(time)) => agree(claimed, time),
            (Claim::Hit(claimed), time) => claimed == time,
            _ => false,
        }
    }

    pub fn obstacle_name(&self, obstacle: usize) -> String {
        names::body(&self.run.scene, obstacle + 1)
    }

    /// A's anchor, at the end of a leg.
    pub fn anchor_after(&self, leg: &Leg) -> Point {
        let (scene, shift) = (&self.run.scene, leg.to());
        let anchor = scene.anchor_after(shift, leg.run_time(leg.share()));
        cleaned_vec(anchor.to_vec2(), 1e-11 * (shift.x.abs() + shift.y.abs())).to_point()
    }
}
