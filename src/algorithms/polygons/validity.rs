//! Are both polygons simple, and are they disjoint?
//!
//! **Method.** Shamos and Hoey's sweep. Two edges are neighbours on the sweep line before they first meet,
//! so testing each new pair of neighbours finds a fault if there is one.
//! **Cost.** O(n log n).
//! **Degenerate cases.** Ordering points by y and then x tilts the line a little, so horizontal edges go in
//! this tree like any other. A repeated point and an edge that doubles back are caught at their vertex.

use std::cmp::Ordering;
use std::ops::Index;
use std::sync::Arc;

use super::line::{Hint, Line};
use super::{EdgeId, Gap, Polygon, Side, Sides, VertexId};
use crate::algorithms::geometry::{Edge, Point, PointExt, Rect, RectExt, encloses, orient};
use crate::task;
use crate::task::Progress;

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
pub struct Pair(Arc<Sides<Polygon>>);

impl Pair {
    pub fn new(rings: &Sides<Vec<Point>>) -> Result<Self, Fault> {
        task::finish(async |progress| {
            Self::checked(rings, progress)
                .await
                .map_err(|(fault, _)| fault)
        })
    }

    /// A fault comes with whether each polygon is simple.
    pub async fn checked(
        rings: &Sides<Vec<Point>>,
        progress: &Progress,
    ) -> Result<Self, (Fault, Sides<bool>)> {
        let pair = Self::unchecked(rings, progress).await;
        // A polygon that crosses itself has no inside to be disjoint from, so that is said first.
        progress
            .begin("Checking that the polygons are simple", pair.len())
            .await;
        let alone = progress
            .both(Side::BOTH.map(|side| pair.is_simple(side, progress)))
            .await;
        let simple = Sides(alone.map(|verdict| verdict.is_ok()));
        let mut faults: Vec<Fault> = alone.into_iter().filter_map(Result::err).collect();
        faults.sort_by_key(|fault| matches!(fault, Fault::Edges(..)));
        match faults.first() {
            Some(&fault) => Err((fault, simple)),
            None => pair
                .are_disjoint(progress)
                .await
                .map(|()| pair.clone())
                .map_err(|fault| (fault, simple)),
        }
    }

    /// The caller vouches that the polygons are simple and disjoint.
    pub async fn unchecked(rings: &Sides<Vec<Point>>, progress: &Progress) -> Self {
        progress
            .begin(
                "Sorting the vertices",
                rings[Side::P].len() + rings[Side::Q].len(),
            )
            .await;
        Self(Arc::new(Sides(
            progress
                .both(rings.0.each_ref().map(async |ring| Polygon::new(ring)))
                .await,
        )))
    }

    /// How many vertices the two have.
    pub fn len(&self) -> usize {
        self[Side::P].len() + self[Side::Q].len()
    }

    #[inline]
    pub fn point(&self, vertex: VertexId) -> Point {
        self[vertex.side].point(vertex)
    }

    #[inline]
    pub fn edge(&self, edge: EdgeId) -> Edge {
        self[edge.side].edge(edge)
    }

    #[inline]
    pub fn gap(&self, vertex: VertexId, edge: EdgeId) -> Gap {
        Gap::new(vertex.side, self.point(vertex), self.edge(edge))
    }

    /// The vertices of one polygon or of both, in the order of a sweep.
    pub(super) fn events(
        &self,
        sides: &[Side],
        order: impl Fn(Point, Point) -> Ordering,
    ) -> Vec<(Point, VertexId)> {
        let vertices = sides
            .iter()
            .flat_map(|&side| self[side].in_sweep_order(side));
        let mut events: Vec<(Point, VertexId)> = vertices.map(|v| (self.point(v), v)).collect();
        events.sort_by(|a, b| order(a.0, b.0));
        events
    }

    async fn is_simple(&self, side: Side, progress: &Progress) -> Result<(), Fault> {
        has_area(side, self[side].ring())?;
        self.sweep(&[side], progress).await
    }

    async fn are_disjoint(&self, progress: &Progress) -> Result<(), Fault> {
        let [p, q] = Side::BOTH
            .map(|side| Rect::enclosing(self[side].ring().iter().copied()).unwrap_or_default());
        if !p.overlaps(q) {
            return Ok(());
        }
        progress
            .begin("Checking that the polygons are apart", self.len())
            .await;
        self.sweep(&Side::BOTH, progress).await?;
        let is_inside = |side: &Side| encloses(self[side.other()].ring(), self[*side].ring()[0]);
        Side::BOTH
            .into_iter()
            .find(is_inside)
            .map_or(Ok(()), |side| Err(Fault::Inside(side)))
    }

    async fn sweep(&self, sides: &[Side], progress: &Progress) -> Result<(), Fault> {
        let events = self.events(sides, Point::sweep_order);
        if let Some([a, b]) = events.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(Fault::Edges(
                [a.1, b.1].map(|vertex| vertex.side.edge(vertex.index())),
                Meeting::Touch(a.0),
            ));
        }
        events
            .iter()
            .try_for_each(|&(_, vertex)| self.turns_at(vertex))?;

        let mut line = Line::new(self, sides);
        for (event, (v, vertex)) in events.into_iter().enumerate() {
            let (corner, mut hint) = (self[vertex.side].corner(vertex), None);
            for &(id, _) in corner.ending() {
                hint = Some(line.remove(id, &mut |_, _| {}));
            }
            if let (Some(Hint::Between([Some(left), Some(right)])), []) = (hint, corner.starting())
            {
                self.are_apart(line.status.key(left), line.status.key(right))?;
            }
            for &(id, to) in corner.starting() {
                let order = |other| {
                    self.edge(other)
                        .order_with_later(Edge { low: v, high: to })
                        .reverse()
                };
                hint = Some(line.insert(id, hint, order, &mut |_, _| {}));
                line.neighbours(id)
                    .try_for_each(|other| self.are_apart(id, other))?;
            }
            progress.tick(event).await;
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
        // Most neighbours have one wholly to a side of the other, which is the quickest to tell.
        let is_beside = |a: Edge, b: Edge| a.side(b.low) as i8 * a.side(b.high) as i8 == 1;
        if is_beside(a, b) || is_beside(b, a) {
            return Ok(());
        }
        // No point is repeated, so a shared end means that one edge follows the other.
        if [a.low, a.high]
            .iter()
            .any(|&end| end == b.low || end == b.high)
        {
            return Ok(());
        }
        match if a.crosses(b) {
            Some(Meeting::Cross)
        } else {
            a.touch(b).map(Meeting::Touch)
        } {
            Some(meeting) => Err(Fault::Edges(
                [first.min(second), first.max(second)],
                meeting,
            )),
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
    task::finish(async |progress| is_simple_paced(ring, progress).await)
}

pub async fn is_simple_paced(ring: &[Point], progress: &Progress) -> bool {
    progress
        .begin("Checking that the outline is simple", ring.len())
        .await;
    let alone = Pair(Arc::new(Sides([Polygon::new(ring), Polygon::new(&[])])));
    alone.is_simple(Side::P, progress).await.is_ok()
}

fn has_area(side: Side, ring: &[Point]) -> Result<(), Fault> {
    let [first, _, _, ..] = *ring else {
        return Err(Fault::TooFewVertices(side));
    };
    let second = ring.iter().copied().find(|&p| p != first).unwrap_or(first);
    if ring.iter().all(|&p| orient(first, second, p).is_eq()) {
        Err(Fault::NoArea(side))
    } else {
        Ok(())
    }
}
