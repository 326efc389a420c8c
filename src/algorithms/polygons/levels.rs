//! Two polygons as the joint sweep sees them: by height across the motion.

use std::cmp::Ordering;
use std::ops::Range;

use super::{EdgeId, Pair, Side, VertexId};
use crate::algorithms::geometry::{Edge, Heading};
use crate::task::Progress;

/// Both polygons' vertices, sorted across the motion. A *level* is all of those at one height.
pub struct Levels {
    pub pair: Pair,
    pub heading: Heading,
    /// By height, and then from back to front.
    pub vertices: Vec<VertexId>,
    /// Where each level begins in `vertices`, and then where the last one ends.
    starts: Vec<usize>,
    /// How many comparisons the sort made.
    pub sort_cost: usize,
}

impl Levels {
    pub async fn sort(pair: Pair, heading: Heading, progress: &Progress) -> Self {
        progress
            .begin("Sorting across the motion", pair.len())
            .await;
        let mut sort_cost = 0;
        let sorted = pair.sorted_vertices(&Side::BOTH, |a, b| {
            sort_cost += 1;
            heading.sweep_order(a, b)
        });
        let mut starts = vec![0];
        let mut end = 0;
        for level in sorted.chunk_by(|a, b| heading.across(a.point, b.point).is_eq()) {
            end += level.len();
            starts.push(end);
        }
        let vertices = sorted.iter().map(|vertex| vertex.id).collect();
        Self {
            pair,
            heading,
            vertices,
            starts,
            sort_cost,
        }
    }

    /// How many levels there are.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The indices in `vertices` of one level.
    pub fn range(&self, level: usize) -> Range<usize> {
        self.starts[level]..self.starts[level + 1]
    }

    pub fn vertices_at(&self, level: usize) -> &[VertexId] {
        &self.vertices[self.range(level)]
    }

    /// The level of the vertex with this index in `vertices`.
    pub fn level_of(&self, index: usize) -> usize {
        self.starts.partition_point(|&start| start <= index) - 1
    }

    /// A vertex's edges, but for any that is parallel to the motion and so stays out of the tree.
    pub fn edges_at(&self, vertex: VertexId) -> impl Iterator<Item = EdgeId> {
        self.pair.edges_at(vertex).into_iter().filter(|&id| {
            let [a, b] = self.pair.ends(id);
            self.heading.across(a, b).is_ne()
        })
    }

    /// The edges that enter the tree at a vertex.
    pub fn edges_starting_at(&self, vertex: VertexId) -> impl Iterator<Item = EdgeId> {
        self.edges_at(vertex)
            .filter(move |&id| self.edge(id).low == self.pair.point(vertex))
    }

    /// The edges that leave the tree at a vertex.
    pub fn edges_ending_at(&self, vertex: VertexId) -> impl Iterator<Item = EdgeId> {
        self.edges_at(vertex)
            .filter(move |&id| self.edge(id).high == self.pair.point(vertex))
    }

    /// The order of two edges on the sweep line. Two in one straight line tie at the vertex between
    /// them, so their names decide.
    pub fn back_to_front(&self, a: EdgeId, b: EdgeId) -> Ordering {
        self.heading
            .back_to_front(self.edge(a), self.edge(b))
            .then(a.cmp(&b))
    }

    /// An edge, with the end that this sweep meets first as `low`.
    fn edge(&self, id: EdgeId) -> Edge {
        self.heading.edge(self.pair.ends(id))
    }
}
