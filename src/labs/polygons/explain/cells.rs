//! Table cells that both methods use.

use super::role;
use crate::algorithms::polygons::{EdgeId, VertexId};
use crate::lab::Cell;

/// A vertex's name, in its polygon's colour.
pub fn vertex_cell(vertex: VertexId) -> Cell {
    Cell::text(&vertex).colored(role(vertex.side))
}

/// The names of some edges, or a blank if there are none.
pub fn edges_cell(edges: impl Iterator<Item = EdgeId>) -> Cell {
    let names: Vec<String> = edges.map(|edge| edge.to_string()).collect();
    if names.is_empty() {
        Cell::blank()
    } else {
        Cell::text(&names.join(", "))
    }
}
