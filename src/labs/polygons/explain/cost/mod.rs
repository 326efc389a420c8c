//! What a run costs, beside what brute force would.
//!
//! A sweep's cost is its comparisons: of two vertices in the sort, of two edges in the tree, of a y
//! with an interval, and of two gaps. Brute force's is its tests of a vertex against an edge. The
//! check that the polygons are valid is counted in neither.

mod growth;
mod tally;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::phases::phases;
use crate::algorithms::geometry::Vec2;
use crate::algorithms::polygons::{IntervalRun, JointRun, Pair, Side, Sides};
use crate::figure::Figure;
use crate::lab::Phase;
use crate::words::{grouped, grouped_u64};

pub const GROWTH_TITLE: &str = "Cost against n";

/// How many tests brute force makes: each vertex against each edge of the other polygon.
pub fn brute_force_tests(pair: &Pair) -> u64 {
    2 * pair[Side::P].len() as u64 * pair[Side::Q].len() as u64
}

/// The cost of a whole run of the sweeps.
pub struct Costs {
    vertex_counts: Sides<usize>,
    brute_force: u64,
    /// The comparisons before each step, and then all of them.
    before: Vec<u64>,
    /// Those that compare anything.
    phases: Vec<Phase>,
    /// If balancing is off, what the same run costs with it on.
    pub with_balancing: Option<u64>,
}

impl Costs {
    pub fn new(
        pair: &Pair,
        interval_run: Option<&IntervalRun>,
        joint_run: Option<&JointRun>,
    ) -> Self {
        let of_intervals = interval_run.into_iter().flat_map(|run| &run.costs);
        let of_joint = joint_run.into_iter().flat_map(|run| &run.costs);
        let mut before = vec![0];
        let mut total = 0;
        for &cost in of_intervals.chain(of_joint) {
            total += cost as u64;
            before.push(total);
        }
        let mut phases = phases(interval_run, joint_run);
        phases.retain(|phase| before[phase.steps.start] < before[phase.steps.end]);
        Self {
            vertex_counts: Sides::from_fn(|side| pair[side].len()),
            brute_force: brute_force_tests(pair),
            before,
            phases,
            with_balancing: None,
        }
    }

    pub fn total(&self) -> u64 {
        self.before[self.before.len() - 1]
    }

    /// The comparisons once a step is over, less those of it that are still `to_come`.
    pub fn so_far(&self, step: usize, to_come: usize) -> u64 {
        self.before[step + 1] - to_come as u64
    }

    /// "2 × 12 × 7".
    fn brute_force_product(&self) -> String {
        let [n, m] = self.vertex_counts.0.map(grouped);
        format!("2 × {n} × {m}")
    }

    /// Which method does less work on this drawing.
    fn verdict(&self) -> String {
        let sweep = grouped_u64(self.total());
        let brute_force = grouped_u64(self.brute_force);
        if let Some(balanced) = self.with_balancing {
            format!(
                "Without balancing the sweep makes {sweep} comparisons, and with it {}. Brute force makes {brute_force} tests.",
                grouped_u64(balanced)
            )
        } else if self.total() <= self.brute_force {
            format!(
                "The sweep makes {sweep} comparisons in all, and brute force {brute_force} tests. For n vertices, those grow like n log n and n²."
            )
        } else {
            format!(
                "Brute force wins here, with {brute_force} tests to the sweep’s {sweep} comparisons. A sweep pays once both polygons have many vertices."
            )
        }
    }
}

/// How much of its work the method on show has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spent {
    Comparisons(u64),
    BruteForceTests(u64),
}

/// The costs at one place in a run.
#[derive(Clone)]
pub struct CostView {
    pub costs: Rc<Costs>,
    pub spent: Spent,
}

impl CostView {
    /// The count so far, phase by phase.
    pub fn tally(&self, size: Vec2) -> Figure {
        tally::draw(&self.costs, self.spent, size)
    }

    /// The cost against the number of vertices, with this drawing marked.
    pub fn growth(&self, size: Vec2) -> Figure {
        growth::chart(&self.costs).figure(size)
    }
}
