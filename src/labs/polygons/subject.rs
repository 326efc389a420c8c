//! What can be pointed at in the polygon lab.

use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{EdgeId, Side, Sides, VertexId};
use crate::figure::Subject;
use crate::lab::question::index_in;

// The kinds of `Subject::Custom` in this lab.
const VERTEX: u8 = 0;
const EDGE: u8 = 1;
const INTERVAL: u8 = 2;

/// A `Subject` as this lab reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonSubject {
    Vertex(VertexId),
    Edge(EdgeId),
    /// One of a polygon's visible intervals, by its index.
    Interval(Side, usize),
    Polygon(Side),
}

impl PolygonSubject {
    /// `None` for a subject that this lab does not have.
    pub fn of(subject: Subject) -> Option<Self> {
        match subject {
            Subject::Body(index) => Side::BOTH.get(index).copied().map(Self::Polygon),
            Subject::Custom { kind, index } => {
                // P's take the even indices, and Q's the odd ones.
                let side = Side::BOTH[index % 2];
                match kind {
                    VERTEX => Some(Self::Vertex(side.vertex(index / 2))),
                    EDGE => Some(Self::Edge(side.edge(index / 2))),
                    INTERVAL => Some(Self::Interval(side, index / 2)),
                    _ => None,
                }
            }
            Subject::Tip(_) | Subject::Finding(_) => None,
        }
    }
}

/// The vertex or edge that has this name, in lower case.
pub fn named(name: &str, rings: Sides<&[Point]>) -> Option<Subject> {
    for side in Side::BOTH {
        let count = rings[side].len();
        if let Some(index) = index_in(name, side.vertex_letter(), count) {
            return Some(side.vertex(index).into());
        }
        if let Some(index) = index_in(name, side.edge_letter(), count) {
            return Some(side.edge(index).into());
        }
    }
    None
}

impl From<PolygonSubject> for Subject {
    fn from(subject: PolygonSubject) -> Self {
        let custom = |kind: u8, side: Side, index: usize| Self::Custom {
            kind,
            index: 2 * index + side as usize,
        };
        match subject {
            PolygonSubject::Vertex(vertex) => custom(VERTEX, vertex.side, vertex.index()),
            PolygonSubject::Edge(edge) => custom(EDGE, edge.side, edge.index()),
            PolygonSubject::Interval(side, index) => custom(INTERVAL, side, index),
            PolygonSubject::Polygon(side) => Self::Body(side as usize),
        }
    }
}

impl From<VertexId> for Subject {
    fn from(vertex: VertexId) -> Self {
        PolygonSubject::Vertex(vertex).into()
    }
}

impl From<EdgeId> for Subject {
    fn from(edge: EdgeId) -> Self {
        PolygonSubject::Edge(edge).into()
    }
}
