//! The smallest of some gaps in any direction.

use std::cmp::Ordering;

use super::VertexEdge;
use crate::algorithms::geometry::Rational;

/// The smallest gap so far, as a rational, and every vertex that has it.
#[derive(Default)]
pub struct SmallestExactGap {
    gap: Option<Rational>,
    /// In the order offered.
    pub ties: Vec<VertexEdge>,
}

impl SmallestExactGap {
    /// Compares a gap with the smallest, and keeps it if it is no larger.
    pub fn offer(&mut self, facing: VertexEdge, gap: Rational) -> Ordering {
        let order = match &self.gap {
            Some(smallest) => gap.cmp(smallest),
            None => Ordering::Less,
        };
        match order {
            Ordering::Less => {
                self.gap = Some(gap);
                self.ties = vec![facing];
            }
            Ordering::Equal => self.ties.push(facing),
            Ordering::Greater => {}
        }
        order
    }
}
