//! Where an edge of P is just behind an edge of Q: the gap at every height, and not only at vertices.
//!
//! The joint sweep does not need this. It is the curve that its measurements lie on.

use std::collections::HashMap;

use super::sweep_line::SweepLine;
use super::{EdgeId, JointEvent, Levels, Side, Sides};
use crate::algorithms::avl::{Balancing, Hand};

/// From one level to a higher one, two edges have nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub edges: Sides<EdgeId>,
    pub from: usize,
    pub to: usize,
}

/// All stretches, in the order that they end.
pub fn stretches(levels: &Levels) -> Vec<Stretch> {
    let mut line = SweepLine::new(&levels.pair, &Side::BOTH, Balancing::On);
    // For an edge of P, the edge that it faces and the level at which that began.
    let mut open: HashMap<EdgeId, (EdgeId, usize)> = HashMap::new();
    let mut stretches = Vec::new();
    for level in 0..levels.len() {
        let vertices = levels.vertices_at(level).iter();
        let ending: Vec<EdgeId> = vertices
            .clone()
            .flat_map(|&vertex| levels.edges_ending_at(vertex))
            .collect();

        // These edges may have another in front of them now.
        let mut changed = Vec::new();
        for &edge in &ending {
            changed.push(edge);
            changed.extend(line.neighbour(edge, Hand::Left));
            line.remove(edge, &mut |_: JointEvent, _| {});
        }
        for edge in vertices.flat_map(|&vertex| levels.edges_starting_at(vertex)) {
            let order = |other| levels.back_to_front(edge, other);
            line.insert(edge, order, &mut |_: JointEvent, _| {});
            changed.push(edge);
            changed.extend(line.neighbour(edge, Hand::Left));
        }

        for edge in changed {
            if let Some((front, from)) = open.remove(&edge)
                && from < level
            {
                stretches.push(Stretch {
                    edges: Sides([edge, front]),
                    from,
                    to: level,
                });
            }
            if edge.side == Side::P
                && !ending.contains(&edge)
                && let Some(front) = line.neighbour(edge, Hand::Right)
                && front.side == Side::Q
            {
                open.insert(edge, (front, level));
            }
        }
    }
    stretches
}
