//! The joint sweep: first contact of any two disjoint polygons, in any direction.
//!
//! **Invariant.** One tree holds both polygons' edges that meet the sweep line, from back to front. P can only
//! hit Q where an edge of P is just behind an edge of Q, and such a gap is least where one of the two ends.
//! **Cost.** O((n + m) log(n + m)).
//! **Degenerate cases.** At each height, insert first, then measure, then remove: removing first loses grazes.
//! Edges parallel to the motion stay out of the tree.

use std::cmp::Ordering;
use std::ops::Range;

use super::contact::steps;
use super::line::Line;
use super::rewind::{BUDGET, Rewind};
use super::{Contact, EdgeId, Pair, Side, Status, VertexId};
use crate::algorithms::avl::{Change, Node};
use crate::algorithms::geometry::{Edge, Heading, Rational};
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Tree(Change<EdgeId>),
    /// A vertex looked at its neighbour on the line: ahead for P, behind for Q.
    DrawOptions(VertexId, Option<EdgeId>),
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
    rewind: Rewind,
}

impl JointRun {
    pub async fn new(pair: Pair, heading: Heading, progress: &Progress) -> Self {
        progress
            .begin("Sorting across the motion", pair.len())
            .await;
        let events = pair.events(&Side::BOTH, |a, b| heading.sweep_order(a, b));
        let rises = |&i: &usize| {
            i == 0 || i == events.len() || heading.across(events[i - 1].0, events[i].0).is_ne()
        };
        let starts = (0..=events.len()).filter(rises).collect();
        let (events, mut line) = (
            events.into_iter().map(|(_, vertex)| vertex).collect(),
            Line::new(&pair, &Side::BOTH),
        );
        let rewind = Rewind::new(Line::new(&pair, &Side::BOTH), BUDGET);
        let mut run = Self {
            pair,
            heading,
            events,
            starts,
            measures: Vec::new(),
            contact: None,
            rewind,
        };

        progress.begin("Sweeping both polygons", run.levels()).await;
        let (mut measures, mut best) = (Vec::<Measure>::new(), None::<(Rational, usize)>);
        for level in 0..run.levels() {
            run.rewind.offer(level, &line.status);
            run.advance(level, &mut line, &mut |seen, _| {
                let Move::DrawOptions(vertex, Some(edge)) = seen else {
                    return;
                };
                if edge.side != vertex.side {
                    let gap = steps(&run.pair, heading, vertex, edge);
                    let order = best
                        .as_ref()
                        .map_or(Ordering::Less, |(least, _)| gap.cmp(least));
                    best.take_if(|_| order.is_lt());
                    let best = best.get_or_insert((gap, measures.len())).1;
                    measures.push(Measure {
                        level,
                        vertex,
                        edge,
                        order,
                        best,
                    });
                }
            });
            progress.tick(level).await;
        }
        let since_best = &measures[best.map_or(0, |(_, first)| first)..];
        let closest: Vec<_> = since_best
            .iter()
            .filter(|m| m.order.is_le())
            .map(|m| (m.vertex, m.edge))
            .collect();
        run.contact = Contact::new(&run.pair, heading, &closest, progress).await;
        Self { measures, ..run }
    }

    /// Does all that happens at one height.
    fn advance(&self, level: usize, line: &mut Line, observer: &mut impl FnMut(Move, &Status)) {
        let vertices = &self.events[self.level(level)];
        for &vertex in vertices {
            let mut hint = self
                .edges(vertex, true)
                .next()
                .map(|ending| line.beside(ending));
            for id in self.edges(vertex, false) {
                let order = |other| self.order(id, other);
                hint = Some(line.insert(id, hint, order, &mut |change, status| {
                    observer(Move::Tree(change), status)
                }));
            }
        }
        for &vertex in vertices {
            let own = self.pair[vertex.side].edges_at(vertex);
            let Some(id) = own.into_iter().find(|&id| !self.is_parallel(id)) else {
                continue;
            };
            let onward = std::iter::successors(Some(line.node(id)), |node| {
                node.neighbour(vertex.side.facing())
            });
            observer(
                Move::DrawOptions(
                    vertex,
                    onward.map(Node::key).find(|other| !own.contains(other)),
                ),
                &line.status,
            );
        }
        for id in vertices.iter().flat_map(|&vertex| self.edges(vertex, true)) {
            line.remove(id, &mut |change, status| {
                observer(Move::Tree(change), status)
            });
        }
    }

    /// Back to front. Two edges in one straight line tie at the vertex between them, so their names decide.
    pub fn order(&self, a: EdgeId, b: EdgeId) -> Ordering {
        self.heading
            .back_to_front(self.edge(a), self.edge(b))
            .then(a.cmp(&b))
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
        self.heading
            .length(&steps(&self.pair, self.heading, vertex, edge))
    }

    /// Does one height again, showing `observer` each move and the tree just after it.
    pub fn replay(&self, wanted: usize, observer: &mut impl FnMut(Move, &Status)) {
        self.rewind.replay(wanted, |level, line| {
            if level == wanted {
                self.advance(level, line, observer);
            } else {
                self.advance(level, line, &mut |_, _| {});
            }
        });
    }
}
