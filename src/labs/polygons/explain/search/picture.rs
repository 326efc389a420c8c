//! A comparison on the canvas: an edge, the side of it that a vertex is on, and that vertex.

use super::SideTest;
use crate::algorithms::avl::Comparison;
use crate::algorithms::geometry::{Point, PointExt, Vec2, Vec2Ext};
use crate::algorithms::polygons::Pair;
use crate::figure::canvas::Priority;
use crate::figure::{Measure, Role, Subject, stroke};
use crate::labs::polygons::explain::canvas::Canvas;
use crate::words::short_vec;

/// The width of the band that tints the side of the tested edge.
const BAND_WIDTH: f64 = 22.0;

impl SideTest {
    /// The two vectors of its cross product, which both start at the lower end of the edge.
    pub fn vectors(&self, pair: &Pair) -> Option<[(Measure, Vec2); 2]> {
        let vertex = self.deciding_vertex()?;
        let vector = |name: &'static str, to: Point, role: Role, subject: Subject| {
            let vector = to - self.line.low;
            (
                Measure {
                    name,
                    value: vector.norm(),
                    role,
                    subject,
                },
                vector,
            )
        };
        Some([
            vector("a", self.line.high, Role::P, self.comparison.with.into()),
            vector("b", pair.point(vertex), Role::Hit, vertex.into()),
        ])
    }

    /// Draws it over the edges in the tree.
    pub fn draw(&self, canvas: &mut Canvas<'_>, pair: &Pair) {
        let Comparison { key, with, .. } = self.comparison;
        let [low, high] = [self.line.low, self.line.high].map(|p| canvas.builder.screen(p));
        let entering = [self.start, self.end].map(|vertex| canvas.vertex_on_screen(vertex));
        canvas.highlight_edge(key);
        canvas
            .builder
            .figure
            .line(entering, stroke(Role::Text, 1.6).dashed());
        canvas
            .builder
            .figure
            .line([low, high], stroke(Role::Text, 4.5));
        if let Some(vertex) = self.deciding_vertex() {
            let point = canvas.vertex_on_screen(vertex);
            self.draw_side(canvas, [low, high], point);
            let text = format!("{vertex} is {} {with}", self.side());
            let away = point - low.midpoint(high);
            canvas
                .builder
                .label(point, away, text, Role::Text, Priority::Required);
        }
        for (measure, vector) in self.vectors(pair).into_iter().flatten() {
            let text = format!("{} = {}", measure.name, short_vec(vector));
            let to = canvas.builder.screen(self.line.low + vector);
            let side = (to - low).turn_90();
            canvas
                .builder
                .labelled_measure(measure, text, [low, to], side, None);
        }
        canvas.name_edge(with, Role::Text, Priority::Required);
        canvas.name_edge(key, Role::Text, Priority::Required);
    }

    /// Tints the side of the edge that `point` is on, and points from the edge's line to it.
    fn draw_side(&self, canvas: &mut Canvas<'_>, [low, high]: [Point; 2], point: Point) {
        let start = canvas.drawing.ring(self.start.side)[self.start.index()];
        let builder = &mut canvas.builder;
        let along = (high - low).unit();
        let nearest = low + along * (point - low).dot(along);
        let band = (point - nearest).unit() * BAND_WIDTH;
        builder.figure.fill(
            vec![low, high, high + band, low + band],
            Role::Text.faded(0.1),
        );

        let from = if self.tie.is_some() {
            // The far end is tested against the whole line, which may run on past the edge.
            builder.segment([low, nearest], stroke(Role::Text, 1.2).dotted());
            builder.figure.disc(
                point,
                9.0,
                Role::Paper.faded(0.0),
                Some(stroke(Role::Text, 2.0)),
            );
            nearest
        } else {
            builder.screen(self.heading.meeting(start, self.line))
        };
        let tip = point - (point - from).unit() * from.distance_to(point).min(10.0);
        builder.arrow([from, tip], stroke(Role::Text, 2.4));
    }
}
