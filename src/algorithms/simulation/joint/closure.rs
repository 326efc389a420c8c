//! The closure problem: which set of nodes weighs most, if holding some nodes means holding others?
//!
//! It is a minimum cut, found by Dinic's method. Positive weight flows along the implications to
//! cancel negative weight. The nodes that what is left of it can still reach are the set.

use std::collections::VecDeque;

use crate::algorithms::simulation::tally::{MAX_TESTS, Tally};

/// A set that holds the node `from` must also hold the node `to`.
#[derive(Clone, Copy)]
pub struct Implication {
    pub from: usize,
    pub to: usize,
}

/// For each node, whether it is in the smallest set of greatest total weight that obeys every
/// implication. It stops early, with a wrong answer, if the run passes its budget of tests.
pub fn heaviest_closure(
    weights: Vec<f64>,
    implications: &[Implication],
    tally: &mut Tally,
) -> Vec<bool> {
    let mut network = Network::new(weights, implications);
    loop {
        let levels = network.levels();
        tally.tests += network.arcs.len() as u64;
        let is_reachable_sink = |node: usize| network.weights[node] < 0.0 && levels[node].is_some();
        if tally.tests > MAX_TESTS || !(0..levels.len()).any(is_reachable_sink) {
            return levels.iter().map(Option::is_some).collect();
        }

        let mut tried = vec![0; levels.len()];
        for source in 0..levels.len() {
            network.drain_source(source, &levels, &mut tried, tally);
        }
    }
}

/// One direction of an implication.
struct FlowArc {
    to: usize,
    /// How much more can flow along it.
    capacity: f64,
    /// The place of the arc that goes the other way.
    reverse: usize,
}

/// A flow network. A node of positive weight is a source, and one of negative weight is a sink.
struct Network {
    /// What is left of each node's weight.
    weights: Vec<f64>,
    arcs: Vec<FlowArc>,
    /// The places of the arcs that leave each node.
    arcs_from: Vec<Vec<usize>>,
}

impl Network {
    fn new(weights: Vec<f64>, implications: &[Implication]) -> Self {
        let mut arcs = Vec::with_capacity(2 * implications.len());
        let mut arcs_from = vec![Vec::new(); weights.len()];
        for &Implication { from, to } in implications {
            let forward = arcs.len();
            let backward = forward + 1;
            // Any amount can flow forward. Flowing backward can only undo that.
            arcs.push(FlowArc {
                to,
                capacity: f64::INFINITY,
                reverse: backward,
            });
            arcs.push(FlowArc {
                to: from,
                capacity: 0.0,
                reverse: forward,
            });
            arcs_from[from].push(forward);
            arcs_from[to].push(backward);
        }
        Self {
            weights,
            arcs,
            arcs_from,
        }
    }

    /// How many arcs with capacity lie between each node and the nearest source, by a breadth-first
    /// search. It is `None` for a node that no source can reach.
    fn levels(&self) -> Vec<Option<usize>> {
        let mut levels = vec![None; self.weights.len()];
        let mut queue = VecDeque::new();
        for (node, &weight) in self.weights.iter().enumerate() {
            if weight > 0.0 {
                levels[node] = Some(0);
                queue.push_back(node);
            }
        }
        while let Some(node) = queue.pop_front() {
            for arc in self.arcs_from[node].iter().map(|&arc| &self.arcs[arc]) {
                if arc.capacity > 0.0 && levels[arc.to].is_none() {
                    levels[arc.to] = levels[node].map(|level| level + 1);
                    queue.push_back(arc.to);
                }
            }
        }
        levels
    }

    /// Sends a node's positive weight to sinks, by a depth-first search that goes up one level with
    /// each arc. `tried` counts the arcs of each node that are known to lead nowhere.
    fn drain_source(
        &mut self,
        source: usize,
        levels: &[Option<usize>],
        tried: &mut [usize],
        tally: &mut Tally,
    ) {
        let mut path: Vec<usize> = Vec::new();
        while self.weights[source] > 0.0 && tally.tests <= MAX_TESTS {
            tally.tests += 1;
            let node = path.last().map_or(source, |&arc| self.arcs[arc].to);
            if self.weights[node] < 0.0 {
                self.augment(source, &path, node);
                path.clear();
            } else if let Some(&arc) = self.arcs_from[node].get(tried[node]) {
                let FlowArc { to, capacity, .. } = self.arcs[arc];
                if capacity > 0.0 && levels[to] == Some(path.len() + 1) {
                    path.push(arc);
                } else {
                    tried[node] += 1;
                }
            } else if let Some(dead_end) = path.pop() {
                let previous = self.arcs[self.arcs[dead_end].reverse].to;
                tried[previous] += 1;
            } else {
                return;
            }
        }
    }

    /// Sends as much as the source has, the sink lacks and the path can carry.
    fn augment(&mut self, source: usize, path: &[usize], sink: usize) {
        let mut flow = self.weights[source].min(-self.weights[sink]);
        for &arc in path {
            flow = flow.min(self.arcs[arc].capacity);
        }
        self.weights[source] -= flow;
        self.weights[sink] += flow;
        for &arc in path {
            let reverse = self.arcs[arc].reverse;
            self.arcs[arc].capacity -= flow;
            self.arcs[reverse].capacity += flow;
        }
    }
}
