//! One polygon's sweep: which of its edges is outermost at each height.
//!
//! **Invariant.** The tree holds the edges that cross the sweep line, from left to right.
//! **Cost.** O(log n) for each vertex.
//! **Degenerate cases.** A horizontal edge spans no height, so it stays out of the tree. Of several
//! vertices at one y only the first adds an interval, so no interval is empty.

use super::sweep_line::{SweepLine, compare_entering};
use super::{EdgeId, Polygon, StatusTree};
use crate::algorithms::avl::TreeEvent;

/// Moves the line to the vertex of this rank, and returns the interval that ends there.
///
/// This is the body of the first loop in `INTERVAL_CODE`.
pub fn advance(
    polygon: &Polygon,
    rank: usize,
    line: &mut SweepLine,
    report: &mut impl FnMut(SweepEvent, &StatusTree),
) -> Option<Interval> {
    let vertex = polygon.vertex_of_rank(rank);

    // e ← outermost edge in the tree
    let outermost = line.outermost(vertex.side.facing());
    report(SweepEvent::ReadOutermost(outermost), line.tree());

    // add interval (previous y, v.y, e)
    let mut added = None;
    if let Some(edge) = outermost {
        let from = polygon.y_of_rank(rank - 1);
        let to = polygon.y_of_rank(rank);
        if from < to {
            let interval = Interval { from, to, edge };
            report(SweepEvent::AddedInterval(interval), line.tree());
            added = Some(interval);
        } else {
            report(SweepEvent::SkippedEmptyInterval, line.tree());
        }
    }

    // remove the edges that end at v
    for id in polygon.edges_ending_at(vertex) {
        if !polygon.edge(id).is_horizontal() {
            line.remove(id, report);
        }
    }

    // insert the edges that start at v
    for id in polygon.edges_starting_at(vertex) {
        let edge = polygon.edge(id);
        if edge.is_horizontal() {
            report(SweepEvent::SkippedHorizontal(id), line.tree());
        } else {
            line.insert(
                id,
                |other| compare_entering(edge, polygon.edge(other)),
                report,
            );
        }
    }
    added
}

/// From height `from` to height `to`, the outermost edge is `edge`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub from: f64,
    pub to: f64,
    pub edge: EdgeId,
}

/// One thing done at a vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SweepEvent {
    /// Went from the root as far as possible toward the other polygon. `None` if the tree is empty.
    ReadOutermost(Option<EdgeId>),
    AddedInterval(Interval),
    /// The vertex before was at the same y.
    SkippedEmptyInterval,
    SkippedHorizontal(EdgeId),
    Tree(TreeEvent<EdgeId>),
}

impl From<TreeEvent<EdgeId>> for SweepEvent {
    fn from(event: TreeEvent<EdgeId>) -> Self {
        Self::Tree(event)
    }
}
