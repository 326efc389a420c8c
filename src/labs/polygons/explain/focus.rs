//! The part of the world that a step is about.

use crate::algorithms::geometry::{PointExt, Rect, RectExt};
use crate::algorithms::polygons::{Contact, Pair, Side, VertexId};

/// A square on a vertex, as wide as its longer edge.
pub fn around_vertex(pair: &Pair, vertex: VertexId) -> Rect {
    let [before, after] = pair.edges_at(vertex).map(|id| {
        let edge = pair.edge(id);
        edge.low.distance_to(edge.high)
    });
    Rect::around(pair.point(vertex), before.max(after) / 2.0)
}

/// The square of the first vertex that touches, moved to where it touches.
pub fn around_contact(pair: &Pair, contact: &Contact) -> Option<Rect> {
    let extent = around_vertex(pair, contact.vertices().next()?).extent();
    Some(Rect::centered(contact.touches[0].at[Side::Q], extent))
}
