//! The joint sweep: first contact of any two disjoint polygons, in any direction.
//!
//! **Invariant.** One tree holds both polygons' edges that meet the sweep line, from back to front. P can only
//! hit Q where an edge of P is just behind an edge of Q, and such a gap is least where one of the two ends.
//! **Cost.** O((n + m) log(n + m)).
//! **Degenerate cases.** At each height, insert first, then measure, then remove: removing first loses grazes.
//! Edges parallel to the motion stay out of the tree.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::Range;

use super::contact::steps;
use super::{Contact, EdgeId, Pair, Side, Status, VertexId};
use crate::avl::{Change, Node};
use crate::geometry::{Edge, Heading, Rational};

const MOST_CHECKPOINTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Tree(Change<EdgeId>),
    /// A vertex looked at its neighbour on the line: ahead for P, behind for Q.
    Look(VertexId, Option<EdgeId>),
}

/// A vertex whose neighbour is an edge of the other polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub level: usize,
    pub vertex: VertexId,
    pub edge: EdgeId,
    /// How its gap compares with the smallest before it.
    pub order: Ordering,
    /// The first measure with the smallest gap so far.
    pub best: usize,
}

pub struct JointRun {
    pub pair: Pair,
    pub heading: Heading,
    /// Both polygons' vertices in sweep order, and where each height begins among them.
    pub events: Vec<VertexId>,
    starts: Vec<usize>,
    pub measures: Vec<Measure>,
    pub contact: Option<Contact>,
    checkpoints: Vec<Status>,
    /// Where the last replay ended, so that stepping forward costs one height.
    cursor: RefCell<(usize, Status)>,
}

impl JointRun {
    pub fn new(pair: Pair, heading: Heading) -> Self {
        let mut events: Vec<VertexId> =
            Side::BOTH.into_iter().flat_map(|side| pair[side].in_sweep_order(side)).collect();
        events.sort_by(|&a, &b| heading.sweep_order(pair.point(a), pair.point(b)));
        let rises = |&i: &usize| {
            i == 0
                || i == events.len()
                || heading.across(pair.point(events[i - 1]), pair.point(events[i])).is_ne()
        };
        let starts = (0..=events.len()).filter(rises).collect();
        let (measures, checkpoints, cursor) = Default::default();
        let mut run = Self { pair, heading, events, starts, measures, contact: None, checkpoints, cursor };

        let (mut status, mut measures, mut best) =
            (Status::default(), Vec::<Measure>::new(), None::<(Rational, usize)>);
        for level in 0..run.levels() {
            if level.is_multiple_of(run.spacing()) {
                run.checkpoints.push(status.clone());
            }
            run.advance(level, &mut status, &mut |seen, _| {
                let Move::Look(vertex, Some(edge)) = seen else { return };
                if edge.side != vertex.side {
                    let gap = steps(&run.pair, heading, vertex, edge);
                    let order = best.as_ref().map_or(Ordering::Less, |(least, _)| gap.cmp(least));
                    best.take_if(|_| order.is_lt());
                    measures.push(Measure {
                        level,
                        vertex,
                        edge,
                        order,
                        best: best.get_or_insert((gap, measures.len())).1,
                    });
                }
            });
        }
        run.contact = best.map(|(_, first)| {
            let closest: Vec<_> =
                measures[first..].iter().filter(|m| m.order.is_le()).map(|m| (m.vertex, m.edge)).collect();
            Contact::new(&run.pair, heading, &closest)
        });
        Self { measures, ..run }
    }

    /// Does all that happens at one height.
    fn advance(&self, level: usize, status: &mut Status, observer: &mut impl FnMut(Move, &Status)) {
        let vertices = &self.events[self.level(level)];
        let edges = |ending: bool| vertices.iter().flat_map(move |&vertex| self.edges(vertex, ending));
        for id in edges(false) {
            status.insert(id, |other| self.order(id, other), &mut |change, status| {
                observer(Move::Tree(change), status);
            });
        }
        for &vertex in vertices {
            let own = self.pair[vertex.side].edges_at(vertex);
            let Some(id) = own.into_iter().find(|&id| !self.is_parallel(id)) else { continue };
            let mut beside = std::iter::successors(status.find(|other| self.order(id, other)), |node| {
                node.neighbour(vertex.side.facing())
            })
            .map(Node::key);
            observer(Move::Look(vertex, beside.find(|other| !own.contains(other))), status);
        }
        for id in edges(true) {
            status.remove(|other| self.order(id, other), &mut |change, status| {
                observer(Move::Tree(change), status);
            });
        }
    }

    /// Back to front. Two edges in one straight line tie at the vertex between them, so their names decide.
    pub fn order(&self, a: EdgeId, b: EdgeId) -> Ordering {
        self.heading.back_to_front(self.edge(a), self.edge(b)).then(a.cmp(&b))
    }

    fn edge(&self, id: EdgeId) -> Edge {
        self.heading.edge(id.ends(self.pair[id.side].ring()))
    }

    fn is_parallel(&self, id: EdgeId) -> bool {
        let [a, b] = id.ends(self.pair[id.side].ring());
        self.heading.across(a, b).is_eq()
    }

    /// The edges of the tree that end at a vertex, or those that start there.
    pub fn edges(&self, vertex: VertexId, ending: bool) -> impl Iterator<Item = EdgeId> {
        let own = self.pair[vertex.side].edges_at(vertex).into_iter();
        own.filter(move |&id| {
            !self.is_parallel(id) && (self.edge(id).high == self.pair.point(vertex)) == ending
        })
    }

    pub fn levels(&self) -> usize {
        self.starts.len() - 1
    }

    /// The places in `events` of the vertices at one height.
    pub fn level(&self, level: usize) -> Range<usize> {
        self.starts[level]..self.starts[level + 1]
    }

    pub fn level_of(&self, event: usize) -> usize {
        self.starts.partition_point(|&start| start <= event) - 1
    }

    pub fn gap(&self, vertex: VertexId, edge: EdgeId) -> f64 {
        self.heading.length(&steps(&self.pair, self.heading, vertex, edge))
    }

    fn spacing(&self) -> usize {
        self.levels().div_ceil(MOST_CHECKPOINTS).max(8)
    }

    /// Does one height again, showing `observer` each move and the tree just after it.
    pub fn replay(&self, level: usize, observer: &mut impl FnMut(Move, &Status)) {
        let (mut cursor, nearest) = (self.cursor.borrow_mut(), level / self.spacing());
        if !(nearest * self.spacing()..=level).contains(&cursor.0) {
            *cursor = (nearest * self.spacing(), self.checkpoints[nearest].clone());
        }
        (cursor.0..level).for_each(|earlier| self.advance(earlier, &mut cursor.1, &mut |_, _| {}));
        self.advance(level, &mut cursor.1, observer);
        cursor.0 = level + 1;
    }
}
