//! Visible intervals: which edge of a polygon is outermost at each height.
//!
//! **Invariant.** The tree holds the edges that cross the sweep line, from left to right.
//! **Cost.** O(log n) for each vertex.
//! **Degenerate cases.** A horizontal edge spans no height, so it stays out of the tree. Of several vertices
//! at one y only the first adds an interval, so no interval is empty.

use super::{EdgeId, Polygon, Side};
use crate::avl::{Change, Node, Tree};

/// The edges on the sweep line.
pub type Status = Tree<EdgeId>;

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

#[derive(Clone, Debug)]
pub struct Sweep {
    pub side: Side,
    /// How many vertices are behind the line.
    pub done: usize,
    pub status: Status,
    previous_y: f64,
}

impl Sweep {
    pub fn new(side: Side) -> Self {
        Self { side, done: 0, status: Status::default(), previous_y: f64::NEG_INFINITY }
    }

    /// Moves the line to the next vertex, and returns the interval that ends there.
    pub fn advance(
        &mut self,
        polygon: &Polygon,
        observer: &mut impl FnMut(Action, &Status),
    ) -> Option<Interval> {
        let vertex = polygon.event(self.side, self.done);
        let v = polygon.point(vertex);

        let outermost = self.status.outermost(self.side.facing()).map(Node::key);
        observer(Action::Read(outermost), &self.status);
        let grown = v.y > self.previous_y;
        let interval =
            outermost.filter(|_| grown).map(|edge| Interval { from: self.previous_y, to: v.y, edge });
        if outermost.is_some() {
            observer(Action::Add(interval), &self.status);
        }

        let edges = polygon.edges_at(vertex).map(|id| (id, polygon.edge(id)));
        for (_, edge) in edges.into_iter().filter(|(_, edge)| edge.high == v && !edge.is_horizontal()) {
            let order = |other| edge.left_to_right(polygon.edge(other));
            self.status.remove(order, &mut |change, status| observer(Action::Tree(change), status));
        }
        for (id, edge) in edges.into_iter().filter(|(_, edge)| edge.low == v) {
            if edge.is_horizontal() {
                observer(Action::SkipHorizontal(id), &self.status);
                continue;
            }
            let order = |other| edge.left_to_right(polygon.edge(other));
            self.status.insert(id, order, &mut |change, status| observer(Action::Tree(change), status));
        }

        self.previous_y = v.y;
        self.done += 1;
        interval
    }
}
