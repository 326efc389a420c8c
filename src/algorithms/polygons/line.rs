//! The edges on a sweep line.
//!
//! Each edge remembers its node, so removing it takes no search. An edge that starts where another ends, or
//! where another has just started, goes in beside that one. Even at a lowest point, an edge a little way along
//! the ring is usually the neighbour. So the tree is seldom searched from its root.

use std::cmp::Ordering;

use super::{EdgeId, Pair, Side, Sides};
use crate::algorithms::avl::{Change, Hand, Id, Node, Opening, Tree};

/// The edges on the sweep line, from left to right.
pub type Status = Tree<EdgeId>;

/// How many edges along the ring are tried, each way.
const NEARBY: usize = 8;

/// What the last change at a vertex says about the place of an edge that starts there.
#[derive(Clone, Copy)]
pub enum Hint {
    Between(Opening),
    Beside(Id),
}

pub struct Line {
    pub status: Status,
    /// The node that each edge has, or had.
    nodes: Sides<Vec<Option<Id>>>,
}

impl Line {
    /// An empty line, for the edges of one polygon or of both.
    pub fn new(pair: &Pair, sides: &[Side]) -> Self {
        let nodes = Sides::from_fn(|side| {
            vec![
                None;
                if sides.contains(&side) {
                    pair[side].len()
                } else {
                    0
                }
            ]
        });
        Self {
            status: Status::default(),
            nodes,
        }
    }

    /// How many edges may come onto it.
    pub fn edges(&self) -> usize {
        self.nodes.0.iter().map(Vec::len).sum()
    }

    /// Goes back to an earlier tree.
    pub fn restore(&mut self, status: &Status) {
        self.status.clone_from(status);
        status
            .entries()
            .for_each(|(id, edge)| self.nodes[edge.side][edge.index()] = Some(id));
    }

    fn id(&self, edge: EdgeId) -> Id {
        self.nodes[edge.side][edge.index()].expect("an edge starts before it is looked for")
    }

    pub fn node(&self, edge: EdgeId) -> Node<'_, EdgeId> {
        self.status.get(self.id(edge))
    }

    pub fn beside(&self, edge: EdgeId) -> Hint {
        Hint::Beside(self.id(edge))
    }

    pub fn neighbours(&self, edge: EdgeId) -> impl Iterator<Item = EdgeId> {
        [Hand::Left, Hand::Right]
            .into_iter()
            .filter_map(move |hand| self.node(edge).neighbour(hand).map(Node::key))
    }

    #[inline]
    pub fn remove(
        &mut self,
        edge: EdgeId,
        observer: &mut impl FnMut(Change<EdgeId>, &Status),
    ) -> Hint {
        Hint::Between(self.status.remove(self.id(edge), observer))
    }

    /// `order` says how the edge compares with another.
    #[inline]
    pub fn insert(
        &mut self,
        edge: EdgeId,
        hint: Option<Hint>,
        mut order: impl FnMut(EdgeId) -> Ordering,
        observer: &mut impl FnMut(Change<EdgeId>, &Status),
    ) -> Hint {
        let opening = match hint {
            Some(Hint::Between(opening)) => opening,
            Some(Hint::Beside(id)) => self
                .status
                .opening_beside(id, hand(order(self.status.key(id)))),
            None => self
                .opening_nearby(edge, &mut order)
                .unwrap_or_else(|| self.status.opening(order)),
        };
        let id = self.status.insert(edge, opening, observer);
        self.nodes[edge.side][edge.index()] = Some(id);
        Hint::Beside(id)
    }

    /// The edge's place, if that is beside the nearest edge along its ring that is on the line.
    fn opening_nearby(
        &self,
        edge: EdgeId,
        mut order: impl FnMut(EdgeId) -> Ordering,
    ) -> Option<Opening> {
        let mut nearby =
            (1..=NEARBY).flat_map(|step| [edge.index() + step, edge.index().wrapping_sub(step)]);
        let on_line = |index: usize| {
            self.nodes[edge.side]
                .get(index)?
                .filter(|&id| self.status.holds(id, edge.side.edge(index)))
        };
        let id = nearby.find_map(on_line)?;
        let side = hand(order(self.status.key(id)));
        let opening = self.status.opening_beside(id, side);
        opening[side as usize]
            .is_none_or(|far| hand(order(self.status.key(far))) != side)
            .then_some(opening)
    }
}

fn hand(order: Ordering) -> Hand {
    if order.is_lt() {
        Hand::Left
    } else {
        Hand::Right
    }
}
