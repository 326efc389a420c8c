//! The expanding polytope algorithm, after van den Bergen (2001).
//!
//! When A − B holds the origin, the shortest push is the way to its nearest edge. A polygon of
//! support points grows toward the outline, always where it is nearest to the origin.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::{Cores, Corner, Simplex};
use crate::algorithms::geometry::{Vec2, Vec2Ext};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EpaLine {
    Begin,
    Repeat,
    Nearest,
    Normal,
    Support,
    NoFurther,
    Insert,
    Push,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const EPA_CODE: &[(EpaLine, &str)] = &[
    (EpaLine::Begin,     "polygon ← GJK’s last simplex"),
    (EpaLine::Repeat,    "repeat"),
    (EpaLine::Nearest,   "  take the edge nearest the origin"),
    (EpaLine::Normal,    "  d ← its outward normal"),
    (EpaLine::Support,   "  w ← support(A, d) − support(B, −d)"),
    (EpaLine::NoFurther, "  if w is not beyond that edge: stop"),
    (EpaLine::Insert,    "  put w between that edge’s ends"),
    (EpaLine::Push,      "push A along −d, by w·d + both radii"),
];

/// An edge of the growing polygon.
#[derive(Clone, Copy, Debug)]
pub struct EpaEdge {
    pub ends: [Corner; 2],
    /// Outward, and of length 1.
    pub normal: Vec2,
    /// From the origin to its line.
    pub distance: f64,
}

/// The nearest edge, and the support point along its normal.
#[derive(Clone, Copy, Debug)]
pub struct EpaStep {
    pub edge: EpaEdge,
    pub support: Corner,
    pub is_beyond: bool,
}

impl EpaEdge {
    /// The polygon goes round from +x toward +y.
    fn new(from: Corner, to: Corner) -> Self {
        let normal = (from.at - to.at).turn_90().unit();
        Self {
            ends: [from, to],
            normal,
            distance: normal.dot(from.at),
        }
    }
}

/// The nearest edge is the greatest, so that a heap gives it first.
impl Ord for EpaEdge {
    fn cmp(&self, other: &Self) -> Ordering {
        other.distance.total_cmp(&self.distance)
    }
}

impl PartialOrd for EpaEdge {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for EpaEdge {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for EpaEdge {}

/// Returns the edge of A − B that is nearest to the origin, which the simplex must hold. A simplex
/// of two points is a polygon with two edges, back to back.
pub fn epa(cores: &impl Cores, simplex: Simplex, report: &mut impl FnMut(EpaStep)) -> EpaEdge {
    // polygon ← GJK's last simplex
    let mut ring = simplex.corners().to_vec();
    if let [a, b, c] = ring[..]
        && (b.at - a.at).cross(c.at - a.at) < 0.0
    {
        ring.reverse();
    }
    let mut edges: BinaryHeap<EpaEdge> = (0..ring.len())
        .map(|index| EpaEdge::new(ring[index], ring[(index + 1) % ring.len()]))
        .collect();

    let mut rounds_left = cores.most_supports();
    loop {
        // take the edge nearest the origin, and the support point along its normal
        let edge = edges.pop().expect("a polygon has edges");
        let support = cores.support(edge.normal);
        let is_beyond = support.at.dot(edge.normal) - edge.distance > cores.least_progress();
        report(EpaStep {
            edge,
            support,
            is_beyond,
        });

        // if w is not beyond that edge: stop
        rounds_left -= 1;
        if !is_beyond || rounds_left == 0 {
            return edge;
        }

        // put w between that edge's ends
        let [from, to] = edge.ends;
        edges.extend([EpaEdge::new(from, support), EpaEdge::new(support, to)]);
    }
}
