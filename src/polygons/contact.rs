//! What the smallest gap means: the places that touch, the stretches that lie flush, and whether P is blocked.
//!
//! At first contact all of P is left of Q's silhouette, so there is at most one touching place at each height.

use super::{EdgeId, Gap, Interval, Pair, Side, Sides, VertexId};
use crate::geometry::{Point, Rational, compare, point, rational, round};

/// A place where a vertex of either polygon touches the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Touch {
    /// The place on P before it moves, and on Q.
    pub at: Sides<Point>,
    /// The vertex of each polygon that is there. At least one is.
    pub vertices: Sides<Option<VertexId>>,
    /// The edges that lie flush from here to the next touch.
    pub flush: Option<[EdgeId; 2]>,
    /// Whether moving on would make the interiors overlap here.
    pub blocks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub distance: f64,
    /// In order of y.
    pub touches: Vec<Touch>,
}

impl Contact {
    pub fn new(pair: &Pair, silhouettes: &Sides<Vec<Interval>>, gap: Gap, closest: &[VertexId]) -> Self {
        let distance = gap.exact();
        let height = |vertex: &VertexId| pair.point(*vertex).y;
        let mut closest = closest.to_vec();
        closest.sort_by(|a, b| compare(height(a), height(b)));

        // The visible edges just below or above `y`, if the gap between them closes at `y`.
        let closing = |y: f64, above: bool| {
            let [e, f] = Side::BOTH.map(|side| edge_beside(&silhouettes[side], y, above));
            let edges = [e?, f?];
            let [left, right] = edges.map(|edge| pair.edge(edge).exact_x_at(y));
            (right - left == distance).then_some(edges)
        };

        let mut touches: Vec<Touch> = Vec::new();
        let mut rising = None;
        for level in closest.chunk_by(|a, b| height(a) == height(b)) {
            let y = height(&level[0]);
            let (below, above) = (closing(y, false), closing(y, true));
            if let Some(previous) = touches.last_mut() {
                previous.flush = below.filter(|_| below == rising);
            }
            rising = above;
            let vertices = Sides::from_fn(|side| level.iter().copied().find(|vertex| vertex.side == side));
            let at = Sides::from_fn(|side| match vertices[side] {
                Some(vertex) => pair.point(vertex),
                None => across(pair.point(level[0]), side, &distance),
            });
            touches.push(Touch { at, vertices, flush: None, blocks: below.is_some() || above.is_some() });
        }
        Self { distance: round(&distance), touches }
    }

    /// Whether P could move on without the interiors overlapping.
    pub fn is_graze(&self) -> bool {
        !self.touches.iter().any(|touch| touch.blocks)
    }
}

/// The point on `side` that a vertex of the other polygon meets.
fn across(vertex: Point, side: Side, distance: &Rational) -> Point {
    let x = rational(vertex.x);
    point(round(&if side == Side::Q { x + distance } else { x - distance }), vertex.y)
}

fn edge_beside(intervals: &[Interval], y: f64, above: bool) -> Option<EdgeId> {
    let before = |bound: f64| if above { bound <= y } else { bound < y };
    let interval = intervals.get(intervals.partition_point(|interval| before(interval.to)))?;
    before(interval.from).then_some(interval.edge)
}
