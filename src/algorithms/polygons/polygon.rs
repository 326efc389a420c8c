//! A polygon, and names for its parts.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::algorithms::avl::Hand;
use crate::algorithms::geometry::{Edge, Point, PointExt, compare};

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
        VertexId {
            side: self,
            index: index as u32,
        }
    }

    #[inline]
    pub fn edge(self, index: usize) -> EdgeId {
        EdgeId {
            side: self,
            index: index as u32,
        }
    }
}

/// One value for P and one for Q.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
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
    #[inline]
    pub fn ends(self, ring: &[Point]) -> [Point; 2] {
        [
            ring[self.index()],
            *ring.get(self.index() + 1).unwrap_or(&ring[0]),
        ]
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

/// The two edges at a vertex, each with its other end. Those that end at the vertex come first.
pub struct Corner {
    edges: [(EdgeId, Point); 2],
    ending: usize,
}

impl Corner {
    pub fn ending(&self) -> &[(EdgeId, Point)] {
        &self.edges[..self.ending]
    }

    pub fn starting(&self) -> &[(EdgeId, Point)] {
        &self.edges[self.ending..]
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
        // Whole numbers sort much faster than floats, so a y becomes one with the same order.
        let rank = |y: f64| {
            let bits = (y + 0.0).to_bits();
            if y < 0.0 { !bits } else { bits | 1 << 63 }
        };
        let mut sorted: Vec<(u64, u32)> = ring.iter().map(|p| rank(p.y)).zip(0..).collect();
        sorted.sort_unstable_by_key(|&(y, _)| y);
        for level in sorted
            .chunk_by_mut(|a, b| a.0 == b.0)
            .filter(|level| level.len() > 1)
        {
            level.sort_unstable_by(|a, b| {
                compare(ring[a.1 as usize].x, ring[b.1 as usize].x).then(a.cmp(b))
            });
        }
        Self {
            ring: ring.to_vec(),
            order: sorted.into_iter().map(|(_, index)| index).collect(),
        }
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

    #[inline]
    pub fn edge(&self, edge: EdgeId) -> Edge {
        // Choosing by index takes no branch, and on a jagged ring none could be predicted.
        let ends = edge.ends(&self.ring);
        let high = usize::from(ends[0].is_before(ends[1]));
        Edge {
            low: ends[1 - high],
            high: ends[high],
        }
    }

    /// The edge that leads to a vertex, and the one that leaves it.
    #[inline]
    pub fn edges_at(&self, vertex: VertexId) -> [EdgeId; 2] {
        [
            vertex.index().checked_sub(1).unwrap_or(self.len() - 1),
            vertex.index(),
        ]
        .map(|i| vertex.side.edge(i))
    }

    #[inline]
    pub fn corner(&self, vertex: VertexId) -> Corner {
        let ([before, after], v) = (self.edges_at(vertex), self.point(vertex));
        let edges = [
            (before, self.ring[before.index()]),
            (after, after.ends(&self.ring)[1]),
        ];
        let [first, second] = [edges[0].1.is_before(v), edges[1].1.is_before(v)];
        let turn = usize::from(second & !first);
        Corner {
            edges: [edges[turn], edges[1 - turn]],
            ending: usize::from(first) + usize::from(second),
        }
    }

    /// The vertex that a sweep line meets after `event` others.
    pub fn event(&self, side: Side, event: usize) -> VertexId {
        VertexId {
            side,
            index: self.order[event],
        }
    }

    /// How many vertices a sweep line meets before this one.
    pub fn event_of(&self, vertex: VertexId) -> usize {
        self.events_before(self.point(vertex))
    }

    pub fn events_before(&self, p: Point) -> usize {
        self.order
            .partition_point(|&other| self.ring[other as usize].sweep_order(p).is_lt())
    }

    pub fn in_sweep_order(&self, side: Side) -> impl Iterator<Item = VertexId> {
        self.order
            .iter()
            .map(move |&index| VertexId { side, index })
    }

    /// Reads the next few vertices now and then. They lie scattered in memory, and reading many at once lets the
    /// processor wait for all of them together.
    #[inline]
    pub fn look_ahead(&self, event: usize) {
        const BATCH: usize = 32;
        if event.is_multiple_of(BATCH) {
            let next = self.order[event..]
                .iter()
                .take(BATCH)
                .map(|&index| index as usize);
            let around = |index: usize| {
                [index.saturating_sub(1), index + 1]
                    .map(|index| self.ring.get(index).map_or(0, |p| p.y.to_bits()))
            };
            std::hint::black_box(next.map(around).fold(0, |all, [a, b]| all ^ a ^ b));
        }
    }

    /// The lowest and the highest y.
    pub fn span(&self) -> [f64; 2] {
        [0, self.len() - 1].map(|event| self.ring[self.order[event] as usize].y)
    }
}
