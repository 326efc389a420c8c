//! A polygon, and names for its parts.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::avl::Hand;
use crate::geometry::{Edge, Point};

/// P moves and Q stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    P,
    Q,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::P, Self::Q];

    pub fn other(self) -> Self {
        match self {
            Self::P => Self::Q,
            Self::Q => Self::P,
        }
    }

    /// The side of this polygon that faces the other.
    pub fn facing(self) -> Hand {
        match self {
            Self::P => Hand::Right,
            Self::Q => Hand::Left,
        }
    }

    pub fn vertex(self, index: usize) -> VertexId {
        VertexId { side: self, index: index as u32 }
    }

    pub fn edge(self, index: usize) -> EdgeId {
        EdgeId { side: self, index: index as u32 }
    }
}

/// One value for P and one for Q.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sides<T>(pub [T; 2]);

impl<T> Sides<T> {
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(make))
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// Shown as p0, p1, … and q0, q1, …
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VertexId {
    pub side: Side,
    index: u32,
}

/// Edge i joins vertex i to vertex i + 1. Shown as e0, e1, … on P and f0, f1, … on Q.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EdgeId {
    pub side: Side,
    index: u32,
}

impl VertexId {
    pub fn index(self) -> usize {
        self.index as usize
    }
}

impl EdgeId {
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The edge's ends on its ring, in the ring's order.
    pub fn ends(self, ring: &[Point]) -> [Point; 2] {
        [ring[self.index()], ring[(self.index() + 1) % ring.len()]]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["P", "Q"][*self as usize])
    }
}

impl fmt::Display for VertexId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["p", "q"][self.side as usize], self.index)
    }
}

impl fmt::Display for EdgeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["e", "f"][self.side as usize], self.index)
    }
}

/// A ring of vertices, sorted once for every sweep that needs it.
#[derive(Clone, Debug)]
pub struct Polygon {
    ring: Vec<Point>,
    order: Vec<u32>,
}

impl Polygon {
    pub fn new(ring: &[Point]) -> Self {
        let mut sorted: Vec<(Point, u32)> = ring.iter().copied().zip(0..).collect();
        sorted.sort_unstable_by(|a, b| a.0.sweep_order(b.0).then(a.1.cmp(&b.1)));
        Self { ring: ring.to_vec(), order: sorted.into_iter().map(|(_, index)| index).collect() }
    }

    pub fn len(&self) -> usize {
        self.ring.len()
    }

    pub fn ring(&self) -> &[Point] {
        &self.ring
    }

    pub fn point(&self, vertex: VertexId) -> Point {
        self.ring[vertex.index()]
    }

    pub fn edge(&self, edge: EdgeId) -> Edge {
        let [a, b] = edge.ends(&self.ring);
        Edge::new(a, b)
    }

    /// The edge that leads to a vertex, and the one that leaves it.
    pub fn edges_at(&self, vertex: VertexId) -> [EdgeId; 2] {
        [vertex.index().checked_sub(1).unwrap_or(self.len() - 1), vertex.index()].map(|i| vertex.side.edge(i))
    }

    /// The vertex that a sweep line meets after `event` others.
    pub fn event(&self, side: Side, event: usize) -> VertexId {
        VertexId { side, index: self.order[event] }
    }

    /// How many vertices a sweep line meets before this one.
    pub fn event_of(&self, vertex: VertexId) -> usize {
        self.events_before(self.point(vertex))
    }

    pub fn events_before(&self, p: Point) -> usize {
        self.order.partition_point(|&other| self.ring[other as usize].sweep_order(p).is_lt())
    }

    pub fn in_sweep_order(&self, side: Side) -> impl Iterator<Item = VertexId> {
        self.order.iter().map(move |&index| VertexId { side, index })
    }

    /// The lowest and the highest y.
    pub fn span(&self) -> [f64; 2] {
        [0, self.len() - 1].map(|event| self.ring[self.order[event] as usize].y)
    }
}
