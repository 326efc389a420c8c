//! What can trip up a program that looks for the first contact.

use crate::algorithms::geometry::Edge;
use crate::algorithms::polygons::{Contact, IntervalRun, Outcome, Pair, Side, VertexId};
use crate::lab::check::Trap;

const MISS: Trap = Trap::new(
    "miss",
    "The polygons share no height, so the distance is null.",
);
const GRAZE: Trap = Trap::new(
    "graze",
    "P touches Q without being blocked. Report that touch, or else the first real overlap.",
);
const SILHOUETTE_JUMP: Trap = Trap::new(
    "silhouette jump",
    "The contact is on the border of two intervals, and only the outer edge is right.",
);
const VERTEX_OF_Q: Trap = Trap::new(
    "vertex of Q",
    "A vertex of Q meets an edge of P, so rays must be cast from both polygons.",
);
const SHARED_HEIGHT: Trap = Trap::new(
    "shared height",
    "Vertices of both polygons decide this, so an edge's range of y must include both its ends.",
);
const VERTICAL_EDGE: Trap = Trap::new(
    "vertical edge",
    "A vertical edge has no slope, so interpolate between its ends.",
)
.dividing_by_zero();
const HORIZONTAL_EDGE: Trap = Trap::new(
    "horizontal edge",
    "A horizontal edge has no one x at its height, and must be skipped.",
)
.dividing_by_zero();

/// The traps in a run, the most telling first.
pub fn shown_by(run: &IntervalRun) -> Vec<Trap> {
    let Outcome::Contact(contact) = &run.outcome else {
        return vec![MISS];
    };
    let winners = winning_vertices(run, contact);
    let mut traps = Vec::new();
    if contact.is_graze() {
        traps.push(GRAZE);
    }
    if winners.iter().any(|&vertex| hits_a_jump(run, vertex)) {
        traps.push(SILHOUETTE_JUMP);
    }
    if winners.iter().all(|vertex| vertex.side == Side::Q) {
        traps.push(VERTEX_OF_Q);
    }
    if winners.iter().any(|vertex| vertex.side == Side::Q) {
        traps.push(SHARED_HEIGHT);
    }
    if edges(&run.pair).any(|edge| edge.low.x == edge.high.x) {
        traps.push(VERTICAL_EDGE);
    }
    if edges(&run.pair).any(Edge::is_horizontal) {
        traps.push(HORIZONTAL_EDGE);
    }
    traps
}

/// The vertices whose rays have the smallest gap.
fn winning_vertices(run: &IntervalRun, contact: &Contact) -> Vec<VertexId> {
    contact
        .touches
        .iter()
        .flat_map(|touch| touch.vertices.0)
        .flatten()
        .filter(|&vertex| run.cast(vertex).is_some_and(|cast| cast.hit.is_some()))
        .collect()
}

/// Whether a vertex's ray lands on the border of two intervals whose edges give different gaps.
fn hits_a_jump(run: &IntervalRun, vertex: VertexId) -> bool {
    let Some(hit) = run.cast(vertex).and_then(|cast| cast.hit) else {
        return false;
    };
    let Some(rival) = hit.rival() else {
        return false;
    };
    let rival_edge = run.silhouettes[vertex.side.other()][rival].edge;
    let rival_gap = run.pair.gap(vertex, rival_edge);
    rival_gap.compare(&hit.gap(&run.pair, vertex)).is_ne()
}

fn edges(pair: &Pair) -> impl Iterator<Item = Edge> {
    Side::BOTH
        .into_iter()
        .flat_map(move |side| (0..pair[side].len()).map(move |index| pair.edge(side.edge(index))))
}
