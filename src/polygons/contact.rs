//! What the smallest gap means: the places that touch, the stretches that lie flush, and whether P is blocked.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{EdgeId, Pair, Side, Sides, VertexId};
use crate::geometry::{Heading, Point, Rational, point, rational, round};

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
    if vertex.side == Side::P { ahead } else { -ahead }
}

impl Contact {
    /// `closest` is each vertex that has the smallest gap, with the edge that it meets.
    pub fn new(pair: &Pair, heading: Heading, closest: &[(VertexId, EdgeId)]) -> Self {
        let steps = steps(pair, heading, closest[0].0, closest[0].1);
        let mut places: BTreeMap<[Rational; 2], Vec<(VertexId, EdgeId)>> = BTreeMap::new();
        for &(vertex, edge) in closest {
            let v = pair.point(vertex);
            let [x, y] =
                if vertex.side == Side::P { heading.moved(v, &steps) } else { [v.x, v.y].map(rational) };
            places.entry([y, x]).or_default().push((vertex, edge));
        }

        let (mut touches, mut flush, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
        for hits in places.into_values() {
            let (v, vertices) = (
                pair.point(hits[0].0),
                Sides::from_fn(|side| hits.iter().map(|hit| hit.0).find(|vertex| vertex.side == side)),
            );
            let edges = Sides::from_fn(|side| {
                vertices[side].map_or(vec![hits[0].1], |vertex| pair[side].edges_at(vertex).into())
            });
            // The edges of one polygon that leave this place on one side of the line of motion.
            let leaving = |side: Side, way: Ordering| {
                let leaves = move |id: &EdgeId| {
                    id.ends(pair[side].ring()).into_iter().any(|end| heading.across(end, v) == way)
                };
                edges[side].iter().copied().filter(leaves)
            };
            let blocks = [Ordering::Less, Ordering::Greater]
                .into_iter()
                .any(|way| Side::BOTH.into_iter().all(|side| leaving(side, way).count() > 0));
            for pairing in edges[Side::P].iter().flat_map(|&e| edges[Side::Q].iter().map(move |&f| [e, f])) {
                flush.extend(
                    seen.insert(pairing, touches.len())
                        .map(|first| Flush { edges: pairing, touches: [first, touches.len()] }),
                );
            }
            let at = Sides::from_fn(|side| {
                let across = || {
                    heading
                        .moved(v, &if side == Side::Q { steps.clone() } else { -steps.clone() })
                        .map(|value| round(&value))
                };
                vertices[side].map_or_else(|| point(across()[0], across()[1]), |vertex| pair.point(vertex))
            });
            touches.push(Touch { at, vertices, blocks });
        }
        Self { distance: heading.length(&steps), touches, flush }
    }

    /// Whether P could move on without the interiors overlapping.
    pub fn is_graze(&self) -> bool {
        !self.touches.iter().any(|touch| touch.blocks)
    }
}
