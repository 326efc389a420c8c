//! A finished joint sweep that can be read at any step.
//!
//! Measurements are kept whole. The tree is rebuilt from the nearest checkpoint.

use std::cmp::Ordering;

use super::checkpoints::{Checkpoints, MAX_BYTES};
use super::joint::{self, JointObserver};
use super::sweep_line::SweepLine;
use super::{Contact, JointEvent, Levels, Pair, Side, StatusTree, VertexEdge};
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::Heading;
use crate::task::Progress;

/// What a step of the joint sweep is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointStep {
    Sort,
    Level(usize),
    Result,
}

/// A gap that the sweep measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measurement {
    pub level: usize,
    pub facing: VertexEdge,
    /// How it compares with the smallest gap before it.
    pub order: Ordering,
    /// The index of the first measurement with the smallest gap so far, this one included.
    pub best: usize,
}

/// The record of a joint sweep.
pub struct JointRun {
    pub levels: Levels,
    pub measurements: Vec<Measurement>,
    /// `None` for a miss.
    pub contact: Option<Contact>,
    pub balancing: Balancing,
    /// How many comparisons each step made, in the sort, in the tree and of gaps.
    pub costs: Vec<usize>,
    checkpoints: Checkpoints,
}

struct Recorder {
    checkpoints: Checkpoints,
    measurements: Vec<Measurement>,
    /// By level.
    tree_costs: Vec<usize>,
}

impl JointObserver for Recorder {
    fn before_level(&mut self, level: usize, tree: &StatusTree) {
        self.checkpoints.offer(level, tree);
    }

    fn after_level(&mut self, comparisons: usize) {
        self.tree_costs.push(comparisons);
    }

    fn after_measuring(&mut self, level: usize, facing: VertexEdge, order: Ordering) {
        let best = match self.measurements.last() {
            Some(last) if order.is_ge() => last.best,
            _ => self.measurements.len(),
        };
        self.measurements.push(Measurement {
            level,
            facing,
            order,
            best,
        });
    }
}

impl JointRun {
    pub async fn new(
        pair: Pair,
        heading: Heading,
        balancing: Balancing,
        progress: &Progress,
    ) -> Self {
        let mut recorder = Recorder {
            checkpoints: Checkpoints::new(SweepLine::new(&pair, &Side::BOTH, balancing), MAX_BYTES),
            measurements: Vec::new(),
            tree_costs: Vec::new(),
        };
        let levels = Levels::sort(pair, heading, progress).await;
        let contact = joint::first_contact(&levels, balancing, &mut recorder, progress).await;

        let mut costs = vec![levels.sort_cost];
        costs.extend(recorder.tree_costs);
        costs.push(0);
        for measurement in &recorder.measurements {
            costs[1 + measurement.level] += 1;
        }
        Self {
            levels,
            measurements: recorder.measurements,
            contact,
            balancing,
            costs,
            checkpoints: recorder.checkpoints,
        }
    }

    pub fn step(&self, number: usize) -> JointStep {
        if number == 0 {
            JointStep::Sort
        } else if number <= self.levels.len() {
            JointStep::Level(number - 1)
        } else {
            JointStep::Result
        }
    }

    pub fn number_of(&self, step: JointStep) -> usize {
        match step {
            JointStep::Sort => 0,
            JointStep::Level(level) => 1 + level,
            JointStep::Result => 1 + self.levels.len(),
        }
    }

    /// The length that P slides before a vertex and an edge meet.
    pub fn gap(&self, facing: VertexEdge) -> f64 {
        let Levels { pair, heading, .. } = &self.levels;
        heading.length(&facing.exact_gap(pair, *heading))
    }

    /// Does one level again, and reports each event with the tree just after it.
    pub fn replay(&self, level: usize, report: &mut impl FnMut(JointEvent, &StatusTree)) {
        self.checkpoints.replay(
            level,
            |earlier, line| joint::advance(&self.levels, earlier, line, |_| {}, &mut |_, _| {}),
            |line| joint::advance(&self.levels, level, line, |_| {}, report),
        );
    }
}
