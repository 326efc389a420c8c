//! A scene's steps: those of the visible-interval method, and then those of the joint sweep.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::cost::{CostView, Costs, Spent};
use super::drawing::Drawing;
use super::intervals::{self, Moment, Overview};
use super::involving::Participant;
use super::joint::{self, JointMoment};
use super::page::MethodPage;
use super::phases::phases;
use super::questions::at_detail;
use super::refused::RefusedPage;
use crate::Error;
use crate::algorithms::geometry::Rect;
use crate::algorithms::polygons::{
    Contact, EdgeId, IntervalRun, JointRun, Pair, Side, Stretch, VertexId,
};
use crate::figure::{Narration, Subject};

use crate::lab::trace::Field;
use crate::lab::{
    Abilities, Comparisons, Landmark, Landmarks, Page, Phase, Place, Playback, Question, Questions,
};
use crate::labs::polygons::refusal::Refusal;
use crate::labs::polygons::subject::{self, PolygonSubject};
use crate::words::grouped;

/// The sweeps that a pair has needed: one, or both.
pub struct Sweeps {
    pub interval_run: Option<IntervalRun>,
    pub joint_run: Option<JointRun>,
    pub costs: Costs,
}

/// The steps of the sweeps. A refused scene has no sweep, and one step.
pub struct PolygonPlayback {
    drawing: Rc<Drawing>,
    refusal: Option<Refusal>,
    interval_run: Option<Rc<IntervalRun>>,
    joint_run: Option<Rc<JointRun>>,
    stretches: Option<Rc<[Stretch]>>,
    overview: Rc<Overview>,
    /// `None` for a refused scene.
    costs: Option<Rc<Costs>>,
    /// Counting takes a replay, and the window asks at every frame.
    last_step: RefCell<StepSummary>,
}

/// What a replay has shown of a step.
#[derive(Default)]
struct StepSummary {
    step: Option<usize>,
    /// How many comparisons lead to each detail. It may be short of details that have none.
    comparison_counts: Vec<usize>,
    details: usize,
    /// In the visible-interval method, each edge inserted and the edges that it was compared with.
    searches: Vec<(EdgeId, Vec<EdgeId>)>,
}

impl StepSummary {
    fn of(step: usize, moment: &AnyMoment) -> Self {
        let mut summary = Self {
            step: Some(step),
            ..Self::default()
        };
        match moment {
            AnyMoment::Refused(_) => {}
            AnyMoment::Intervals(moment) => {
                summary.details = moment.details.len();
                summary.comparison_counts = moment.paths.iter().map(Vec::len).collect();
                summary.searches = moment
                    .searches()
                    .map(|(edge, path)| (edge, path.to_vec()))
                    .collect();
            }
            AnyMoment::Joint(moment) => {
                summary.details = moment.details.len();
                summary
                    .comparison_counts
                    .clone_from(&moment.comparison_counts);
            }
        }
        summary
    }
}

/// What is known at a place, in whichever method it belongs to.
enum AnyMoment {
    Refused(Refusal),
    Intervals(Moment),
    Joint(JointMoment),
}

impl PolygonPlayback {
    pub fn new(
        drawing: Drawing,
        sweeps: Sweeps,
        overview: Overview,
        stretches: Option<Vec<Stretch>>,
    ) -> Self {
        Self {
            drawing: Rc::new(drawing),
            refusal: None,
            interval_run: sweeps.interval_run.map(Rc::new),
            joint_run: sweeps.joint_run.map(Rc::new),
            stretches: stretches.map(Rc::from),
            overview: Rc::new(overview),
            costs: Some(Rc::new(sweeps.costs)),
            last_step: RefCell::default(),
        }
    }

    pub fn refused(drawing: Drawing, refusal: Refusal) -> Self {
        Self {
            drawing: Rc::new(drawing),
            refusal: Some(refusal),
            interval_run: None,
            joint_run: None,
            stretches: None,
            overview: Rc::default(),
            costs: None,
            last_step: RefCell::default(),
        }
    }

    fn first_joint_step(&self) -> usize {
        self.interval_run.as_ref().map_or(0, |run| run.step_count())
    }

    fn moment(&self, place: Place) -> AnyMoment {
        let first_joint_step = self.first_joint_step();
        let moment = if let Some(run) = &self.joint_run
            && place.step >= first_joint_step
        {
            AnyMoment::Joint(JointMoment::new(
                run.clone(),
                self.stretches.clone(),
                first_joint_step,
                place,
            ))
        } else if let Some(run) = &self.interval_run {
            AnyMoment::Intervals(Moment::new(run.clone(), self.overview.clone(), place))
        } else {
            AnyMoment::Refused(self.refusal.expect("a valid pair has a run"))
        };
        self.last_step.replace(StepSummary::of(place.step, &moment));
        moment
    }

    fn narrate(&self, moment: &AnyMoment) -> Narration {
        match moment {
            AnyMoment::Refused(refusal) => refusal.narration(&self.drawing.rings()),
            AnyMoment::Intervals(moment) => intervals::narrate(moment),
            AnyMoment::Joint(moment) => joint::narrate(moment),
        }
    }

    fn cost_view(&self, step: usize, to_come: usize) -> CostView {
        let costs = self.costs.clone().expect("a valid pair has costs");
        let spent = Spent::Comparisons(costs.so_far(step, to_come));
        CostView { costs, spent }
    }

    fn summary(&self, step: usize) -> Ref<'_, StepSummary> {
        if self.last_step.borrow().step != Some(step) {
            self.moment(Place::step(step));
        }
        self.last_step.borrow()
    }

    /// The vertex that a step of the visible-interval method is about.
    fn vertex_at(&self, step: usize) -> Option<(&Pair, VertexId)> {
        let run = self.interval_run.as_deref()?;
        Some((&run.pair, run.step(step).vertex()?))
    }

    fn contact(&self) -> Option<&Contact> {
        match &self.joint_run {
            Some(run) => run.contact.as_ref(),
            None => self.interval_run.as_ref()?.outcome.contact(),
        }
    }
}

impl Playback for PolygonPlayback {
    fn refusal(&self) -> Option<Error> {
        self.refusal
            .map(|refusal| refusal.error(&self.drawing.rings()))
    }

    fn phases(&self) -> Vec<Phase> {
        phases(self.interval_run.as_deref(), self.joint_run.as_deref())
    }

    fn details(&self, step: usize) -> usize {
        self.summary(step).details.max(1)
    }

    fn position(&self, place: Place) -> String {
        let Some((pair, vertex)) = self.vertex_at(place.step) else {
            return String::new();
        };
        let polygon = &pair[vertex.side];
        format!(
            "vertex {} of {}",
            grouped(polygon.rank_of(vertex) + 1),
            grouped(polygon.len())
        )
    }

    fn narration(&self, place: Place) -> Narration {
        self.narrate(&self.moment(place))
    }

    fn trace(&self, step: usize) -> Vec<Field> {
        if let Some(run) = &self.interval_run
            && step < run.step_count()
        {
            return intervals::trace(run, run.step(step), &self.summary(step).searches);
        }
        match self.moment(Place::step(step)) {
            AnyMoment::Joint(moment) => joint::trace(&moment),
            AnyMoment::Refused(_) | AnyMoment::Intervals(_) => Vec::new(),
        }
    }

    fn bounds(&self) -> Rect {
        let contact = self.contact();
        let travel = match self.refusal {
            Some(_) => 0.0,
            None => self.drawing.travel(contact),
        };
        self.drawing.bounds_of_slide(travel, contact)
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        let drawing = self.drawing.clone();
        let moment = self.moment(place);
        let narration = self.narrate(&moment);
        match moment {
            AnyMoment::Refused(refusal) => Box::new(RefusedPage {
                drawing,
                refusal,
                narration,
            }),
            AnyMoment::Intervals(mut moment) => {
                moment.fetch_tree();
                let cost = self.cost_view(place.step, moment.comparisons_to_come());
                Box::new(MethodPage {
                    views: intervals::views(&moment),
                    drawing,
                    moment,
                    narration,
                    cost,
                })
            }
            AnyMoment::Joint(moment) => {
                let cost = self.cost_view(place.step, moment.comparisons_to_come());
                Box::new(MethodPage {
                    views: joint::views(&moment),
                    drawing,
                    moment,
                    narration,
                    cost,
                })
            }
        }
    }

    fn named(&self, name: &str) -> Option<Subject> {
        subject::named(name, self.drawing.rings())
    }

    fn mentioned(&self, name: &str) -> Option<Subject> {
        match name {
            "p" => Some(PolygonSubject::Polygon(Side::P).into()),
            "q" => Some(PolygonSubject::Polygon(Side::Q).into()),
            _ => self.named(name),
        }
    }

    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let participant = Participant::new(subject, &self.drawing.rings())?;
        let mut steps = Vec::new();
        if let Some(run) = &self.interval_run {
            steps.extend(
                participant
                    .interval_steps(run)
                    .into_iter()
                    .map(|step| run.number_of(step)),
            );
        }
        if let Some(run) = &self.joint_run {
            let first = self.first_joint_step();
            steps.extend(
                participant
                    .joint_steps(run)
                    .into_iter()
                    .map(|step| first + run.number_of(step)),
            );
        }
        steps.into_iter().filter(|&step| step >= from).min()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            questions: Some(self),
            comparisons: Some(self),
            landmarks: Some(self),
            ..Abilities::default()
        }
    }
}

impl Questions for PolygonPlayback {
    fn questions(&self, step: usize) -> Vec<Question> {
        match self.moment(Place::step(step)) {
            AnyMoment::Refused(_) => Vec::new(),
            AnyMoment::Intervals(moment) => intervals::questions(&moment, step),
            AnyMoment::Joint(moment) => {
                let previous = step.saturating_sub(1);
                joint::questions(
                    &moment,
                    step,
                    at_detail(previous, self.details(previous) - 1),
                )
            }
        }
    }

    fn name_of(&self, subject: Subject) -> Option<String> {
        match PolygonSubject::of(subject)? {
            PolygonSubject::Vertex(vertex) => Some(vertex.to_string()),
            PolygonSubject::Edge(edge) => Some(edge.to_string()),
            PolygonSubject::Interval(side, index) => Some(
                self.interval_run.as_ref()?.silhouettes[side]
                    .get(index)?
                    .edge
                    .to_string(),
            ),
            PolygonSubject::Polygon(_) => None,
        }
    }
}

impl Comparisons for PolygonPlayback {
    fn comparisons(&self, step: usize, detail: usize) -> usize {
        self.summary(step)
            .comparison_counts
            .get(detail)
            .copied()
            .unwrap_or(0)
    }
}

impl Landmarks for PolygonPlayback {
    fn landmark(&self, step: usize) -> Option<Landmark> {
        let (pair, vertex) = self.vertex_at(step)?;
        Some(Landmark {
            index: vertex.index(),
            position: pair.point(vertex),
        })
    }

    fn step_about(&self, phase: &Phase, landmark: Landmark) -> Option<usize> {
        let (pair, first) = self.vertex_at(phase.steps.start)?;
        let polygon = &pair[first.side];
        // An insertion renumbers a vertex and a drag moves it, but no edit does both.
        let index = polygon
            .ring()
            .iter()
            .position(|&p| p == landmark.position)
            .unwrap_or(landmark.index.min(polygon.len() - 1));
        Some(phase.steps.start + polygon.rank_of(first.side.vertex(index)))
    }
}
