//! The vertices' dots and names, and the areas that make the polygons' parts things to point at.

use super::{Canvas, FEW_VERTICES, MIN_NAMED_LENGTH};
use crate::algorithms::geometry::{PointExt, Rect, RectExt, Vec2};
use crate::algorithms::polygons::{Side, VertexId};
use crate::figure::canvas::Priority;
use crate::figure::{HitArea, Role, stroke};
use crate::labs::polygons::explain::role;
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::full_point;

/// Vertices closer than this on screen are too crowded for dots.
const MIN_DOT_SPACING: f64 = 7.0;
const MAX_DOTS: usize = 600;

impl Canvas<'_> {
    /// Makes the polygons, edges and vertices things to point at, and dots the vertices if they are
    /// few enough to tell apart.
    pub fn draw_vertices(&mut self) {
        let mut on_view = self.add_polygon_targets(Side::P);
        on_view.extend(self.add_polygon_targets(Side::Q));

        // Among many vertices, a few stray dots would only look like noise.
        let roomy = on_view
            .iter()
            .filter(|&&vertex| self.spacing(vertex) >= MIN_DOT_SPACING)
            .count();
        let are_dotted = 4 * roomy >= 3 * on_view.len() && on_view.len() <= MAX_DOTS;

        for vertex in on_view {
            let center = self.vertex_on_screen(vertex);
            if are_dotted {
                let rim = stroke(role(vertex.side), 1.6);
                self.builder
                    .figure
                    .disc(center, 4.0, Role::Paper, Some(rim));
                self.builder.labels.avoid(Rect::around(center, 3.0));
            }

            let ring = self.drawing.ring(vertex.side);
            let is_hovered = self.options.hover == Some(vertex.into());
            let tip = if are_dotted || is_hovered {
                Some(format!("{vertex} {}", full_point(ring[vertex.index()])))
            } else {
                None
            };
            let reach = if are_dotted { 9.0 } else { 3.0 };
            let area = HitArea::Rect(Rect::around(center, reach));
            self.builder.figure.target(vertex.into(), area, tip);

            if self.names_only_its_subject() && !is_hovered {
                continue;
            }
            if is_hovered || (are_dotted && self.spacing(vertex) >= MIN_NAMED_LENGTH) {
                let [before, after] = vertex.edges(ring.len()).map(|edge| self.outward(edge));
                self.builder.hint(
                    center,
                    before + after,
                    vertex.to_string(),
                    role(vertex.side),
                );
            } else {
                self.builder.figure.dropped_labels += 1;
            }
        }
    }

    /// Marks and names a vertex that the step is about, unless a question is about another.
    pub fn mark_current_vertex(&mut self, vertex: VertexId, name_toward: Vec2) {
        if !matches!(self.asked(), Some(PolygonSubject::Vertex(_))) {
            self.light_vertex(vertex, name_toward);
        }
    }

    pub(super) fn light_vertex(&mut self, vertex: VertexId, name_toward: Vec2) {
        let center = self.vertex_on_screen(vertex);
        let rim = stroke(Role::Text, 1.5);
        self.builder
            .figure
            .disc(center, 7.5, Role::Current, Some(rim));
        self.builder.label(
            center,
            name_toward,
            vertex.to_string(),
            Role::Text,
            Priority::Required,
        );
    }

    /// Makes a polygon and its edges things to point at, and returns its vertices that are on view.
    fn add_polygon_targets(&mut self, side: Side) -> Vec<VertexId> {
        let area = self.builder.figure.rect();
        let sketch = self.sketches[side].clone();
        let inside = HitArea::Inside(sketch.ring.clone());
        self.builder
            .figure
            .target(PolygonSubject::Polygon(side).into(), inside, None);

        let mut on_view = Vec::new();
        for &index in sketch.edges.iter().flatten() {
            let edge = side.edge(index);
            let [a, b] = self.edge_on_screen(edge);
            if a.distance_to(b) > 1.0
                && let Some(seen) = area.clip_segment(a, b)
            {
                self.builder
                    .figure
                    .target(edge.into(), HitArea::Segment(seen), None);
            }
            if area.covers(a) {
                on_view.push(side.vertex(index));
            }
        }
        on_view
    }

    /// How far a vertex is on screen from the nearer of its two neighbours.
    fn spacing(&self, vertex: VertexId) -> f64 {
        let count = self.drawing.ring(vertex.side).len();
        if count <= FEW_VERTICES {
            return f64::INFINITY;
        }
        let [before, after] = vertex.edges(count).map(|edge| {
            let [a, b] = self.edge_on_screen(edge);
            a.distance_to(b)
        });
        before.min(after)
    }
}
