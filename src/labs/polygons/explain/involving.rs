//! The steps in which a vertex or an edge takes part.

use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{
    Contact, EdgeId, IntervalRun, IntervalStep, JointRun, JointStep, Sides, VertexId,
};
use crate::figure::Subject;
use crate::labs::polygons::subject::PolygonSubject;

/// Something whose steps can be searched for.
#[derive(Clone, Copy)]
pub enum Participant {
    Vertex(VertexId),
    /// An edge enters and leaves the tree at its `ends`.
    Edge {
        edge: EdgeId,
        ends: [VertexId; 2],
    },
}

impl Participant {
    /// `None` unless the subject is a vertex or an edge that the rings have.
    pub fn new(subject: Subject, rings: &Sides<&[Point]>) -> Option<Self> {
        match PolygonSubject::of(subject)? {
            PolygonSubject::Vertex(vertex) if vertex.index() < rings[vertex.side].len() => {
                Some(Self::Vertex(vertex))
            }
            PolygonSubject::Edge(edge) if edge.index() < rings[edge.side].len() => {
                let next = (edge.index() + 1) % rings[edge.side].len();
                let ends = [edge.side.vertex(edge.index()), edge.side.vertex(next)];
                Some(Self::Edge { edge, ends })
            }
            _ => None,
        }
    }

    /// In no set order.
    pub fn interval_steps(self, run: &IntervalRun) -> Vec<IntervalStep> {
        let mut steps = Vec::new();
        match self {
            Self::Vertex(vertex) => {
                steps.push(IntervalStep::Sweep(vertex));
                if run.cast(vertex).is_some() {
                    steps.push(IntervalStep::Cast(vertex));
                }
                if touches(vertex, run.outcome.contact()) {
                    steps.push(IntervalStep::Result);
                }
            }
            Self::Edge { edge, ends } => {
                steps.extend(ends.map(IntervalStep::Sweep));
                for &interval in &run.silhouettes[edge.side] {
                    if interval.edge == edge {
                        steps.push(IntervalStep::Sweep(run.vertex_that_added(interval)));
                    }
                }
                for cast in &run.casts {
                    if cast.hit.is_some_and(|hit| hit.edge == edge) {
                        steps.push(IntervalStep::Cast(cast.vertex));
                    }
                }
            }
        }
        steps
    }

    /// In no set order.
    pub fn joint_steps(self, run: &JointRun) -> Vec<JointStep> {
        let step_at = |vertex: VertexId| {
            let index = run
                .levels
                .vertices
                .iter()
                .position(|&other| other == vertex)?;
            Some(JointStep::Level(run.levels.level_of(index)))
        };
        let mut steps = Vec::new();
        match self {
            Self::Vertex(vertex) => {
                steps.extend(step_at(vertex));
                if touches(vertex, run.contact.as_ref()) {
                    steps.push(JointStep::Result);
                }
            }
            Self::Edge { edge, ends } => {
                steps.extend(ends.into_iter().filter_map(step_at));
                for measurement in &run.measurements {
                    if measurement.facing.edge == edge {
                        steps.push(JointStep::Level(measurement.level));
                    }
                }
            }
        }
        steps
    }
}

fn touches(vertex: VertexId, contact: Option<&Contact>) -> bool {
    contact.is_some_and(|contact| contact.vertices().any(|other| other == vertex))
}
