//! The steps in which a vertex or an edge takes part.

use super::PolygonPlayback;
use crate::algorithms::polygons::{Contact, EdgeId, JointRun, Outcome, Run, Step, VertexId};
use crate::figure::Subject;
use crate::lab::Playback;
use crate::labs::polygons::subject::PolygonSubject;

/// A vertex; or an edge, with the vertices where it enters and leaves the tree.
struct Part {
    vertices: Vec<VertexId>,
    edge: Option<EdgeId>,
}

impl Part {
    fn touches(&self, contact: &Contact) -> bool {
        self.edge.is_none()
            && contact
                .touches
                .iter()
                .any(|touch| touch.vertices.0.contains(&Some(self.vertices[0])))
    }

    fn in_run(&self, run: &Run) -> Vec<usize> {
        let (side, mut steps) = (self.vertices[0].side, Vec::new());
        steps.extend(self.vertices.iter().map(|&vertex| Step::Event(vertex)));
        let visible = run.silhouettes[side]
            .iter()
            .filter(|interval| Some(interval.edge) == self.edge);
        steps.extend(visible.map(|interval| Step::Event(run.closer(interval))));
        let casts = run.casts.iter().filter(|cast| {
            self.edge.map_or(cast.vertex == self.vertices[0], |edge| {
                cast.hit.is_some_and(|hit| hit.edge == edge)
            })
        });
        steps.extend(casts.map(|cast| Step::Cast(cast.vertex)));
        steps.extend(
            matches!(&run.outcome, Outcome::Contact(contact) if self.touches(contact))
                .then_some(Step::Result),
        );
        steps.into_iter().map(|step| run.number(step)).collect()
    }

    /// Counted from the joint sweep's first step.
    fn in_joint(&self, run: &JointRun) -> Vec<usize> {
        let events =
            (0..run.events.len()).filter(|&event| self.vertices.contains(&run.events[event]));
        let measured = run
            .measures
            .iter()
            .filter(|measure| Some(measure.edge) == self.edge)
            .map(|measure| measure.level);
        let result = run
            .contact
            .as_ref()
            .filter(|contact| self.touches(contact))
            .map(|_| run.levels());
        events
            .map(|event| run.level_of(event))
            .chain(measured)
            .chain(result)
            .map(|level| level + 1)
            .collect()
    }
}

impl PolygonPlayback {
    pub(super) fn steps_with(&self, subject: Subject) -> Vec<usize> {
        let (side, index, edge) = match PolygonSubject::of(subject) {
            Some(PolygonSubject::Vertex(vertex)) => (vertex.side, vertex.index(), None),
            Some(PolygonSubject::Edge(edge)) => (edge.side, edge.index(), Some(edge)),
            _ => return Vec::new(),
        };
        let count = self.drawing.ring(side).len();
        if index >= count || self.steps() == 1 {
            return Vec::new();
        }

        let vertices = [index]
            .into_iter()
            .chain(edge.map(|_| (index + 1) % count))
            .map(|index| side.vertex(index));
        let part = Part {
            vertices: vertices.collect(),
            edge,
        };
        let joint = self
            .joint
            .iter()
            .flat_map(|run| part.in_joint(run))
            .map(|step| step + self.first_joint_step());
        self.run
            .iter()
            .flat_map(|run| part.in_run(run))
            .chain(joint)
            .collect()
    }
}
