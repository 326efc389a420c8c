//! One place in a run, and what every view needs to know of it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::run::{Run, Step};
use super::study::{Study, first_move};
use crate::algorithms::convex::{AxisSource, AxisTest, Leg, Pair};
use crate::algorithms::geometry::{Point, Vec2};
use crate::figure::Subject;
use crate::lab::Place;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::names::{self, cleaned_vec};
use crate::labs::convex::outline::direction;
use crate::labs::convex::trap::Trap;

/// The details of one axis, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Axis,
    ShadowOfA,
    ShadowOfB,
    Gap,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Axis, Self::ShadowOfA, Self::ShadowOfB, Self::Gap];
}

pub struct Moment {
    pub run: Rc<Run>,
    pub place: Place,
    pub step: Step,
    /// A leg's is worked out only if it is asked for.
    study: OnceCell<Option<Arc<Study>>>,
}

impl Moment {
    pub fn new(run: Rc<Run>, place: Place) -> Self {
        Self {
            step: run.steps[place.step.min(run.steps.len() - 1)],
            run,
            place,
            study: OnceCell::new(),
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
        let picked = match self.place.pick {
            Some(Subject::Body(body @ 1..)) if body <= course.obstacles.all.len() => Some(body - 1),
            _ => None,
        };
        let of = |obstacle: usize| Arc::new(Study::new(course, obstacle, self.leg()));
        match self.step {
            Step::Axis { study, .. }
            | Step::Verdict { study }
            | Step::Row { study, .. }
            | Step::Span { study } => Some(studies[study].clone()),
            Step::Leg(_) => {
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
            Step::Start | Step::Result => picked.map(of).or(studies.first().cloned()),
        }
    }

    /// The move that the page is about.
    pub fn leg(&self) -> Leg {
        match self.step {
            Step::Leg(index) => self.run.legs[index],
            _ => first_move(&self.run.course),
        }
    }

    /// The share of that move at which things are drawn.
    pub fn share(&self) -> f64 {
        match self.step {
            Step::Row { .. } => self.place.time.unwrap_or(0.0),
            Step::Span { .. } => self.place.time.or_else(|| self.hit_time()).unwrap_or(0.0),
            Step::Leg(_) => self.place.time.unwrap_or(self.leg().share()),
            _ => 0.0,
        }
    }

    /// How far A has come, and the time in frames.
    pub fn progress(&self) -> (Vec2, f64) {
        if self.step == Step::Result && self.run.moves() {
            return (self.run.end(), self.run.course.frames as f64);
        }
        let (leg, share) = (self.leg(), self.share());
        (leg.from + leg.motion * share, leg.run_time(share))
    }

    pub fn hit_time(&self) -> Option<f64> {
        let study = self.study()?;
        let solid = &self.run.course.obstacles.all[study.obstacle];
        study
            .cast
            .filter(|cast| solid.blocks(cast.normal))?
            .hit_time()
    }

    /// The page's pair, at a share of the move.
    pub fn pair_at(&self, share: f64) -> Option<Pair<'_>> {
        Some(self.study()?.pair_at(&self.run.course, share))
    }

    pub fn stage(&self) -> Stage {
        match (self.step, self.place.detail) {
            (Step::Axis { .. }, Some(detail)) => Stage::ALL[detail.min(Stage::ALL.len() - 1)],
            _ => Stage::Gap,
        }
    }

    /// The axis that the page is about, with the shadows as the move begins.
    pub fn test(&self) -> Option<AxisTest> {
        match self.step {
            Step::Axis { index, .. } => Some(self.study()?.tests[index]),
            Step::Row { index, .. } => Some(self.study()?.rows[index].test),
            Step::Start => Some(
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
            Step::Result => self.run.moves() == matches!(claim, Claim::End(_)),
            Step::Verdict { study } => {
                self.run.moves()
                    && self.run.studies[study].obstacle == 0
                    && !matches!(claim, Claim::End(_))
            }
            _ => false,
        })
    }

    pub fn obstacle_name(&self, obstacle: usize) -> String {
        names::body(&self.run.scene, obstacle + 1)
    }

    /// A's anchor, once it has come so far.
    pub fn anchor_at(&self, shift: Vec2) -> Point {
        let anchor = self.run.scene.a.anchor().to_vec2() + shift;
        cleaned_vec(anchor, 1e-11 * (shift.x.abs() + shift.y.abs())).to_point()
    }
}
