//! What a mark can be attached to: a shape, a vertex, an edge or a support point.

use super::explain::subjects::{self, SUPPORT_KIND};
use super::world::{ConvexScene, body_named};
use crate::algorithms::geometry::Point;
use crate::figure::Subject;
use crate::lab::marks::{Part, Parts};

/// The vertices of a shape that has more than this are no parts.
const MAX_VERTICES: usize = 64;

impl ConvexScene {
    /// The vertices and edges of A, and those of the obstacle if there is only one.
    fn vertices_and_edges(&self) -> Vec<(Subject, Part)> {
        let sides = if self.obstacles.len() == 1 { 2 } else { 1 };
        let mut parts = Vec::new();
        for (side, outline) in self.bodies().take(sides).enumerate() {
            if outline.vertex_count() > MAX_VERTICES {
                continue;
            }
            let points = outline.points();
            for (number, &vertex) in points.iter().enumerate() {
                let part = |letters: [char; 2], position: Point| Part {
                    name: format!("{}{number}", letters[side]),
                    position,
                };
                parts.push((subjects::vertex(side, number), part(['p', 'q'], vertex)));
                if points.len() > 1 {
                    let middle = vertex.midpoint(points[(number + 1) % points.len()]);
                    parts.push((subjects::edge(side, number), part(['e', 'f'], middle)));
                }
            }
        }
        parts
    }
}

impl Parts for ConvexScene {
    fn part_named(&self, name: &str) -> Option<Subject> {
        body_named(self, name)
            .or_else(|| subjects::named(name).filter(|&subject| self.part(subject).is_some()))
    }

    fn part(&self, subject: Subject) -> Option<Part> {
        match subject {
            Subject::Body(body) => Some(Part {
                name: body
                    .checked_sub(1)
                    .map_or("A".into(), |index| format!("B{index}")),
                position: self.body(body)?.center(),
            }),
            // It has no place in the world, and keeps its name through any edit.
            Subject::Custom {
                kind: SUPPORT_KIND,
                index,
            } => Some(Part {
                name: format!("w{index}"),
                position: Point::ZERO,
            }),
            _ => {
                let mut all = self.vertices_and_edges().into_iter();
                all.find_map(|(other, part)| (other == subject).then_some(part))
            }
        }
    }

    fn parts(&self) -> Vec<Subject> {
        let bodies = (0..=self.obstacles.len()).map(Subject::Body);
        let others = self
            .vertices_and_edges()
            .into_iter()
            .map(|(subject, _)| subject);
        bodies.chain(others).collect()
    }
}
