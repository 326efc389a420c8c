//! Brute force, step by step: a step for each vertex, and a detail for each edge that it is tested
//! against.

mod canvas;
mod moment;
mod narrate;
mod page;

use std::rc::Rc;

use moment::BruteForceMoment;

use super::cost::{CostView, Costs, Spent};
use super::drawing::Drawing;
use super::page::MethodPage;
use super::phases::{hit_phases, result_phase};
use crate::algorithms::geometry::Rect;
use crate::algorithms::polygons::{BruteForceRun, Side, VertexId};
use crate::figure::{Narration, Role, Subject};
use crate::lab::{Abilities, Landmark, Landmarks, Page, Phase, Place, Playback};
use crate::labs::polygons::subject::{self, PolygonSubject};

/// The steps of brute force.
pub struct BruteForcePlayback {
    pub drawing: Rc<Drawing>,
    pub run: Rc<BruteForceRun>,
    /// Those of the sweep, to compare with.
    pub costs: Rc<Costs>,
}

impl BruteForcePlayback {
    fn vertex_at(&self, step: usize) -> Option<VertexId> {
        let &(vertex, _) = self.run.turns.get(step.checked_sub(1)?)?;
        Some(vertex)
    }
}

impl Playback for BruteForcePlayback {
    fn phases(&self) -> Vec<Phase> {
        let first_of_q = 1 + self.run.pair[Side::P].len();
        let result = 1 + self.run.pair.len();
        let start = Phase::new("start", ["Start", "Start"], 0..1, Role::Muted);
        let [hits_p, hits_q] = hit_phases(1, first_of_q, result);
        let ending = result_phase(self.run.contact.is_some(), result..result + 1);
        vec![start, hits_p, hits_q, ending]
    }

    fn details(&self, step: usize) -> usize {
        self.vertex_at(step)
            .map_or(1, |vertex| self.run.pair[vertex.side.other()].len())
    }

    fn position(&self, _: Place) -> String {
        "brute force".into()
    }

    fn narration(&self, place: Place) -> Narration {
        narrate::narrate(&BruteForceMoment::new(self.run.clone(), place))
    }

    fn bounds(&self) -> Rect {
        let contact = self.run.contact.as_ref();
        self.drawing
            .bounds_of_slide(self.drawing.travel(contact), contact)
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        let moment = BruteForceMoment::new(self.run.clone(), place);
        Box::new(MethodPage {
            views: page::views(&moment),
            drawing: self.drawing.clone(),
            narration: narrate::narrate(&moment),
            cost: CostView {
                costs: self.costs.clone(),
                spent: Spent::BruteForceTests(moment.test_count()),
            },
            moment,
        })
    }

    fn named(&self, name: &str) -> Option<Subject> {
        subject::named(name, self.drawing.rings())
    }

    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let subject = PolygonSubject::of(subject)?;
        (from..self.steps()).find(|&step| match (subject, self.vertex_at(step)) {
            (PolygonSubject::Vertex(wanted), Some(vertex)) => vertex == wanted,
            (PolygonSubject::Edge(edge), Some(vertex)) => vertex.side != edge.side,
            _ => false,
        })
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            landmarks: Some(self),
            ..Abilities::default()
        }
    }
}

impl Landmarks for BruteForcePlayback {
    fn landmark(&self, step: usize) -> Option<Landmark> {
        let vertex = self.vertex_at(step)?;
        Some(Landmark {
            index: vertex.index(),
            position: self.run.pair.point(vertex),
        })
    }

    fn step_about(&self, phase: &Phase, landmark: Landmark) -> Option<usize> {
        Some(phase.steps.start + landmark.index.min(phase.steps.len() - 1))
    }
}
