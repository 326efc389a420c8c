//! The edges' names. Each sits on its own edge, where no other line passes through it.

use super::{Canvas, FEW_VERTICES, MIN_NAMED_LENGTH};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, vec2};
use crate::algorithms::polygons::{EdgeId, Side};
use crate::figure::canvas::Priority;
use crate::figure::{Font, Layer, PlacedLabel, Role, stroke};
use crate::labs::polygons::explain::colors::role;

const FONT: Font = Font::bold(12.5);
const HEIGHT: f64 = 16.0;
/// The places along an edge that are tried, best first.
const SHARES: [f64; 13] = [
    0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85, 0.09, 0.91,
];
/// A name keeps this far from its edge's ends, which have dots.
const END_MARGIN: f64 = 7.0;

/// A name that has its place, and waits to be drawn over the lines.
pub struct EdgeName {
    edge: EdgeId,
    rect: Rect,
    role: Role,
}

impl Canvas<'_> {
    /// Names an edge, unless it has a name already or is out of view.
    pub fn name_edge(&mut self, edge: EdgeId, role: Role, priority: Priority) {
        if !self.builder.view.shows(Layer::Names) {
            return;
        }
        let [a, b] = self.edge_on_screen(edge);
        let Some([a, b]) = self.builder.figure.rect().clip_segment(a, b) else {
            return;
        };
        let text = edge.to_string();
        let is_named =
            self.edge_names.iter().any(|name| name.edge == edge) || self.builder.has_label(&text);
        let is_required = priority == Priority::Required;
        if is_named || (!is_required && self.names_only_its_subject()) {
            return;
        }
        if !is_required && a.distance_to(b) <= MIN_NAMED_LENGTH {
            self.builder.figure.dropped_labels += 1;
            return;
        }
        if let Some(rect) = self.clear_place([a, b], &text) {
            self.builder.labels.avoid(rect);
            self.edge_names.push(EdgeName { edge, rect, role });
        } else if is_required {
            // On a short or crowded edge it goes beside it, with a line to show which is meant.
            let outward = self.outward(edge);
            self.builder
                .joined_label(a.midpoint(b), outward, text, role);
        } else {
            self.builder.figure.dropped_labels += 1;
        }
    }

    /// Names the edges of each polygon that has few.
    pub(super) fn name_every_edge(&mut self) {
        for side in Side::BOTH {
            let count = self.drawing.ring(side).len();
            if count <= FEW_VERTICES {
                for index in 0..count {
                    self.name_edge(side.edge(index), role(side), Priority::Required);
                }
            }
        }
    }

    /// A place on a segment where a name covers nothing but that segment.
    fn clear_place(&self, [a, b]: [Point; 2], text: &str) -> Option<Rect> {
        let size = vec2(FONT.width(text) + 6.0, HEIGHT);
        let mut places = SHARES
            .into_iter()
            .map(|share| Rect::centered(a.lerp(b, share), size));
        places.find(|&rect| {
            let ends = rect.grow(END_MARGIN);
            !ends.covers(a) && !ends.covers(b) && self.builder.labels.is_free_but_for(rect, [a, b])
        })
    }

    pub(super) fn draw_edge_names(&mut self) {
        for EdgeName { edge, rect, role } in std::mem::take(&mut self.edge_names) {
            let [a, b] = self.edge_on_screen(edge);
            let figure = &mut self.builder.figure;
            figure.block(rect, 5.0, Role::Paper, Some(stroke(role, 1.0)));
            figure.label(PlacedLabel {
                text: edge.to_string(),
                font: FONT,
                ink: role.into(),
                anchor: a.midpoint(b),
                rect,
                leader: None,
            });
        }
    }
}
