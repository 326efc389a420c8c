//! What the smallest gap means: the places that touch, the stretches that lie flush, and whether P is blocked.

use std::cmp::Ordering;

use super::{EdgeId, Pair, Side, Sides, VertexId};
use crate::algorithms::geometry::{Heading, Point, Rational, compare, rational};
use crate::task::Progress;

/// A place where a vertex of either polygon touches the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Touch {
    /// The place on P before it moves, and on Q.
    pub at: Sides<Point>,
    /// The vertex of each polygon that is there. At least one is.
    pub vertices: Sides<Option<VertexId>>,
    /// Whether moving on would make the interiors overlap here.
    pub blocks: bool,
}

/// An edge of P and one of Q that lie flush between two touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flush {
    pub edges: [EdgeId; 2],
    pub touches: [usize; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub distance: f64,
    /// In order of their place on Q, by y and then x.
    pub touches: Vec<Touch>,
    pub flush: Vec<Flush>,
}

/// How many times the direction P moves before `vertex` meets `edge` of the other polygon.
pub fn steps(pair: &Pair, heading: Heading, vertex: VertexId, edge: EdgeId) -> Rational {
    let ahead = heading.steps_to(pair.point(vertex), pair.edge(edge));
    if vertex.side == Side::P {
        ahead
    } else {
        -ahead
    }
}

/// A vertex that has the smallest gap, the edge that it meets, and where that is on Q.
#[derive(Clone, Copy)]
struct Place {
    vertex: VertexId,
    edge: EdgeId,
    on_q: Point,
    is_rounded: bool,
}

impl Place {
    fn new(pair: &Pair, heading: Heading, (vertex, edge): (VertexId, EdgeId)) -> Self {
        let v = pair.point(vertex);
        let plain = if vertex.side == Side::Q {
            Some(v)
        } else {
            heading.plain_meeting(v, pair.edge(edge))
        };
        let on_q = plain.unwrap_or_else(|| heading.meeting(v, pair.edge(edge)));
        Self {
            vertex,
            edge,
            on_q,
            is_rounded: plain.is_none(),
        }
    }
}

/// For each polygon: the edges that leave a place below the line of motion, and those that leave it above.
type Leaving = Sides<[[Option<EdgeId>; 2]; 2]>;

impl Touch {
    /// `hits` are the one or two vertices at one place. Also returns the edges that leave it.
    fn new(pair: &Pair, heading: Heading, hits: &[Place]) -> (Self, Leaving) {
        let (first, v) = (hits[0], pair.point(hits[0].vertex));
        let vertices = Sides::from_fn(|side| {
            hits.iter()
                .map(|hit| hit.vertex)
                .find(|vertex| vertex.side == side)
        });
        let mut leaving = Sides([[[None; 2]; 2]; 2]);
        for side in Side::BOTH {
            let own = vertices[side].map(|vertex| pair[side].edges_at(vertex));
            for (nth, id) in own.unwrap_or([first.edge; 2]).into_iter().enumerate() {
                let way = heading.across(id.ends(pair[side].ring())[nth], v);
                if way.is_ne() {
                    leaving[side][usize::from(way.is_gt())][nth] = Some(id);
                }
            }
        }
        let blocks = (0..2).any(|way| leaving.0.iter().all(|edges| edges[way] != [None; 2]));
        let at = Sides::from_fn(|side| match vertices[side] {
            Some(vertex) => pair.point(vertex),
            None if side == Side::Q => first.on_q,
            None => heading.meeting(v, pair.edge(first.edge)),
        });
        (
            Self {
                at,
                vertices,
                blocks,
            },
            leaving,
        )
    }
}

impl Contact {
    /// `closest` is each vertex that has the smallest gap, with the edge that it meets. None is a miss.
    pub async fn new(
        pair: &Pair,
        heading: Heading,
        closest: &[(VertexId, EdgeId)],
        progress: &Progress,
    ) -> Option<Self> {
        let steps = closest
            .first()
            .map(|&(vertex, edge)| steps(pair, heading, vertex, edge))?;
        progress
            .begin("Listing the contacts", 2 * closest.len())
            .await;
        let mut places = Vec::with_capacity(closest.len());
        for &hit in closest {
            places.push(Place::new(pair, heading, hit));
            progress.tick(places.len()).await;
        }
        let exact = |place: &Place| {
            let v = pair.point(place.vertex);
            let [x, y] = if place.vertex.side == Side::P {
                heading.moved(v, &steps)
            } else {
                [v.x, v.y].map(rational)
            };
            [y, x]
        };
        // Rounding keeps the order of two heights, but may make them equal.
        let order = |a: &Place, b: &Place| match compare(a.on_q.y, b.on_q.y) {
            Ordering::Equal if a.is_rounded || b.is_rounded => exact(a).cmp(&exact(b)),
            by_y => by_y.then(compare(a.on_q.x, b.on_q.x)),
        };
        places.sort_by(order);

        let (mut touches, mut pairings) = (Vec::with_capacity(places.len()), Vec::new());
        for hits in places.chunk_by(|a, b| order(a, b).is_eq()) {
            let (touch, Sides([ours, theirs])) = Touch::new(pair, heading, hits);
            for (ours, theirs) in ours.into_iter().zip(theirs) {
                for e in ours.into_iter().flatten() {
                    theirs
                        .into_iter()
                        .flatten()
                        .for_each(|f| pairings.push(([e, f], touches.len())));
                }
            }
            touches.push(touch);
            progress.tick(touches.len()).await;
        }
        // Two edges that meet at two places lie flush between them.
        pairings.sort_by_key(|&([e, f], _)| (e.index() as u64) << 32 | f.index() as u64);
        let twice = pairings.array_windows().filter(|[a, b]| a.0 == b.0);
        let mut flush: Vec<Flush> = twice
            .map(|[a, b]| Flush {
                edges: a.0,
                touches: [a.1, b.1],
            })
            .collect();
        flush.sort_by_key(|flush| flush.touches[1]);
        Some(Self {
            distance: heading.length(&steps),
            touches,
            flush,
        })
    }

    /// Whether P could move on without the interiors overlapping.
    pub fn is_graze(&self) -> bool {
        !self.touches.iter().any(|touch| touch.blocks)
    }
}
