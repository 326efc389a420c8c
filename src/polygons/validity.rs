//! Are both polygons simple, and are they disjoint?
//!
//! **Method.** Shamos and Hoey's sweep. Two edges are neighbours on the sweep line before they first meet,
//! so testing each new pair of neighbours finds a fault if there is one.
//! **Cost.** O(n log n).
//! **Degenerate cases.** Ordering points by y and then x tilts the line a little, so horizontal edges go in
//! this tree like any other. A repeated point and an edge that doubles back are caught at their vertex.

use std::ops::Index;

use super::{EdgeId, Gap, Polygon, Side, Sides, VertexId};
use crate::avl::Tree;
use crate::geometry::{Edge, Point, encloses, orient};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    TooFewVertices(Side),
    NoArea(Side),
    Edges([EdgeId; 2], Meeting),
    /// This polygon lies inside the other.
    Inside(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meeting {
    Cross,
    Touch(Point),
    /// The second edge runs back along the first, from this shared vertex.
    DoubleBack(Point),
}

/// Two simple, disjoint polygons.
#[derive(Clone, Debug)]
pub struct Pair(Sides<Polygon>);

impl Pair {
    pub fn new(rings: &Sides<Vec<Point>>) -> Result<Self, Fault> {
        Side::BOTH.into_iter().try_for_each(|side| has_area(side, &rings[side]))?;
        let pair = Self(Sides::from_fn(|side| Polygon::new(&rings[side])));
        if let Err(fault) = pair.sweep(&Side::BOTH) {
            // A polygon that crosses itself has no inside to be disjoint from, so that is said first.
            Side::BOTH.into_iter().try_for_each(|side| pair.sweep(&[side]))?;
            return Err(fault);
        }
        match Side::BOTH.into_iter().find(|&side| encloses(&rings[side.other()], rings[side][0])) {
            Some(side) => Err(Fault::Inside(side)),
            None => Ok(pair),
        }
    }

    pub fn point(&self, vertex: VertexId) -> Point {
        self[vertex.side].point(vertex)
    }

    pub fn edge(&self, edge: EdgeId) -> Edge {
        self[edge.side].edge(edge)
    }

    pub fn gap(&self, vertex: VertexId, edge: EdgeId) -> Gap {
        Gap::new(vertex.side, self.point(vertex), self.edge(edge))
    }

    fn sweep(&self, sides: &[Side]) -> Result<(), Fault> {
        let mut events: Vec<VertexId> =
            sides.iter().flat_map(|&side| self[side].in_sweep_order(side)).collect();
        events.sort_by(|&a, &b| self.point(a).sweep_order(self.point(b)));
        if let Some(twins) = events.windows(2).find(|twins| self.point(twins[0]) == self.point(twins[1])) {
            let edges = [twins[0], twins[1]].map(|vertex| vertex.side.edge(vertex.index()));
            return Err(Fault::Edges(edges, Meeting::Touch(self.point(twins[0]))));
        }
        events.iter().try_for_each(|&vertex| self.turns_at(vertex))?;

        let mut status: Tree<EdgeId> = Tree::default();
        for vertex in events {
            let edges = self[vertex.side].edges_at(vertex).map(|id| (id, self.edge(id)));
            for (_, edge) in edges.into_iter().filter(|(_, edge)| edge.high == self.point(vertex)) {
                let neighbours = status.remove(|other| edge.left_to_right(self.edge(other)), &mut |_, _| {});
                if let Some([Some(left), Some(right)]) = neighbours {
                    self.are_apart(left, right)?;
                }
            }
            for (id, edge) in edges.into_iter().filter(|(_, edge)| edge.low == self.point(vertex)) {
                let neighbours =
                    status.insert(id, |other| edge.left_to_right(self.edge(other)), &mut |_, _| {});
                neighbours.into_iter().flatten().try_for_each(|other| self.are_apart(id, other))?;
            }
        }
        Ok(())
    }

    fn turns_at(&self, vertex: VertexId) -> Result<(), Fault> {
        let ids = self[vertex.side].edges_at(vertex);
        let [a, b] = ids.map(|id| self.edge(id));
        if (a.low == b.low || a.high == b.high) && a.left_to_right(b).is_eq() {
            return Err(Fault::Edges(ids, Meeting::DoubleBack(self.point(vertex))));
        }
        Ok(())
    }

    fn are_apart(&self, first: EdgeId, second: EdgeId) -> Result<(), Fault> {
        let (a, b) = (self.edge(first), self.edge(second));
        // No point is repeated, so a shared end means that one edge follows the other.
        if [a.low, a.high].iter().any(|&end| end == b.low || end == b.high) {
            return Ok(());
        }
        match if a.crosses(b) { Some(Meeting::Cross) } else { a.touch(b).map(Meeting::Touch) } {
            Some(meeting) => Err(Fault::Edges([first.min(second), first.max(second)], meeting)),
            None => Ok(()),
        }
    }
}

impl Index<Side> for Pair {
    type Output = Polygon;
    fn index(&self, side: Side) -> &Polygon {
        &self.0[side]
    }
}

pub fn is_simple(ring: &[Point]) -> bool {
    let alone = Pair(Sides([Polygon::new(ring), Polygon::new(&[])]));
    has_area(Side::P, ring).and_then(|()| alone.sweep(&[Side::P])).is_ok()
}

fn has_area(side: Side, ring: &[Point]) -> Result<(), Fault> {
    let [first, _, _, ..] = *ring else { return Err(Fault::TooFewVertices(side)) };
    let second = ring.iter().copied().find(|&p| p != first).unwrap_or(first);
    if ring.iter().all(|&p| orient(first, second, p).is_eq()) { Err(Fault::NoArea(side)) } else { Ok(()) }
}
