//! Visible intervals: which edge of a polygon is outermost at each height.
//!
//! **Invariant.** The tree holds the edges that cross the sweep line, from left to right.
//! **Cost.** O(log n) for each vertex.
//! **Degenerate cases.** A horizontal edge spans no height, so it stays out of the tree. Of several vertices
//! at one y only the first adds an interval, so no interval is empty.

use super::line::Line;
use super::{EdgeId, Polygon, Side, Status};
use crate::algorithms::avl::{Change, Node};
use crate::algorithms::geometry::Edge;

/// From height `from` to height `to`, the outermost edge is `edge`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub from: f64,
    pub to: f64,
    pub edge: EdgeId,
}

/// One thing done at a vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Read(Option<EdgeId>),
    /// `None` when y has not grown.
    Add(Option<Interval>),
    SkipHorizontal(EdgeId),
    Tree(Change<EdgeId>),
}

/// Moves the line to the vertex that comes after `event` others, and returns the interval that ends there.
pub fn advance(
    polygon: &Polygon,
    side: Side,
    event: usize,
    line: &mut Line,
    observer: &mut impl FnMut(Action, &Status),
) -> Option<Interval> {
    let vertex = polygon.event(side, event);
    let (v, previous_y) = (
        polygon.point(vertex),
        polygon
            .point(polygon.event(side, event.saturating_sub(1)))
            .y,
    );

    let outermost = line.status.outermost(side.facing()).map(Node::key);
    observer(Action::Read(outermost), &line.status);
    let interval = outermost.filter(|_| v.y > previous_y).map(|edge| Interval {
        from: previous_y,
        to: v.y,
        edge,
    });
    if outermost.is_some() {
        observer(Action::Add(interval), &line.status);
    }

    let (corner, mut hint) = (polygon.corner(vertex), None);
    for &(id, _) in corner.ending().iter().filter(|(_, from)| from.y != v.y) {
        hint = Some(line.remove(id, &mut |change, status| {
            observer(Action::Tree(change), status)
        }));
    }
    for &(id, to) in corner.starting() {
        if to.y == v.y {
            observer(Action::SkipHorizontal(id), &line.status);
            continue;
        }
        let order = |other| {
            polygon
                .edge(other)
                .order_with_later(Edge { low: v, high: to })
                .reverse()
        };
        hint = Some(line.insert(id, hint, order, &mut |change, status| {
            observer(Action::Tree(change), status)
        }));
    }
    interval
}
