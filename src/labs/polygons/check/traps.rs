//! What can trip up a program that looks for the first contact.

use crate::algorithms::geometry::Edge;
use crate::algorithms::polygons::{Contact, IntervalRun, Outcome, Pair, Side, VertexId};
use crate::lab::check::Trap;

const MISS: Trap = Trap::new("miss", "The polygons share no height.");
const GRAZE: Trap = Trap::new("graze", "P touches Q without being blocked there.");
const SILHOUETTE_JUMP: Trap = Trap::new(
    "silhouette jump",
    "The contact is on the border of two intervals, whose edges give different gaps.",
);
const VERTEX_OF_Q: Trap = Trap::new(
    "vertex of Q",
    "The first contact is at a vertex of Q, and at none of P.",
);
const SHARED_HEIGHT: Trap = Trap::new(
    "shared height",
    "A vertex of P and one of Q both have the smallest gap.",
);
const VERTICAL_EDGE: Trap =
    Trap::new("vertical edge", "One of its edges is vertical.").dividing_by_zero();
const HORIZONTAL_EDGE: Trap =
    Trap::new("horizontal edge", "One of its edges is horizontal.").dividing_by_zero();
const LEVEL_VERTICES: Trap = Trap::new(
    "level vertices",
    "Two vertices of one polygon are at the same height.",
);
const HIDDEN_EDGES: Trap = Trap::new(
    "hidden edges",
    "At some height, the sweep line crosses more than two edges of one polygon.",
);
const TWO_EDGES: Trap = Trap::new(
    "two edges",
    "The sweep line never crosses more than two edges of one polygon.",
);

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
    } else if winners.iter().any(|vertex| vertex.side == Side::Q) {
        traps.push(SHARED_HEIGHT);
    }
    traps.extend(of_edges(&run.pair));
    traps
}

/// The traps in a run for a program that only sweeps, the most telling first.
pub fn in_sweeps(run: &IntervalRun) -> Vec<Trap> {
    let pair = &run.pair;
    let vertices = |side: Side| (0..pair[side].len()).map(move |index| side.vertex(index));
    let mut traps = of_edges(pair);
    traps.reverse();
    if Side::BOTH
        .into_iter()
        .any(|side| run.silhouettes[side].len() + 1 < pair[side].len())
    {
        traps.push(LEVEL_VERTICES);
    }
    // Every polygon has one lowest tip, where two edges start.
    let is_tip = |vertex: &VertexId| {
        vertex
            .edges(pair[vertex.side].len())
            .iter()
            .all(|&edge| pair.edge(edge).low == pair.point(*vertex))
    };
    if Side::BOTH
        .into_iter()
        .any(|side| vertices(side).filter(is_tip).count() > 1)
    {
        traps.push(HIDDEN_EDGES);
    }
    if traps.is_empty() {
        traps.push(TWO_EDGES);
    }
    traps
}

fn of_edges(pair: &Pair) -> Vec<Trap> {
    let mut traps = Vec::new();
    if edges(pair).any(|edge| edge.low.x == edge.high.x) {
        traps.push(VERTICAL_EDGE);
    }
    if edges(pair).any(Edge::is_horizontal) {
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
