//! A finished run that can be read at any step.
//!
//! Intervals and casts only ever grow, so they are kept whole. The tree does not, and a copy for each step
//! would be quadratic, so it is rebuilt from the nearest checkpoint by the code that made it.

use std::cell::RefCell;

use super::sweep::Sweep;
use super::{Action, Cast, Interval, Observer, Outcome, Pair, Probe, Side, Sides, Status, VertexId};
use crate::geometry::{Point, point};

/// The most tree nodes that all checkpoints together may hold.
const NODE_BUDGET: usize = 2_000_000;
const FIRST_SPACING: usize = 32;

/// What a step number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Sort,
    /// The sweep line reaches a vertex.
    Event(VertexId),
    /// A vertex casts its ray.
    Cast(VertexId),
    Smallest,
    Result,
}

pub struct Run {
    pub pair: Pair,
    pub silhouettes: Sides<Vec<Interval>>,
    /// P's vertices in sweep order, then Q's. Cut short if the method does not hold.
    pub casts: Vec<Cast>,
    pub outcome: Outcome,
    checkpoints: Vec<Sweep>,
    /// Where the last replay ended, so that stepping forward costs one event.
    cursor: RefCell<Sweep>,
}

#[derive(Default)]
struct Recorder {
    silhouettes: Sides<Vec<Interval>>,
    casts: Vec<Cast>,
    checkpoints: Vec<Sweep>,
    spacing: usize,
    nodes: usize,
    budget: usize,
}

impl Observer for Recorder {
    fn before_event(&mut self, sweep: &Sweep) {
        if !sweep.done.is_multiple_of(self.spacing) {
            return;
        }
        self.checkpoints.push(sweep.clone());
        self.nodes += sweep.status.capacity();
        if self.nodes > self.budget {
            self.spacing *= 2;
            self.checkpoints.retain(|checkpoint| checkpoint.done.is_multiple_of(self.spacing));
            self.nodes = self.checkpoints.iter().map(|checkpoint| checkpoint.status.capacity()).sum();
        }
    }

    fn silhouette(&mut self, side: Side, intervals: &[Interval]) {
        self.silhouettes[side] = intervals.to_vec();
    }

    fn cast(&mut self, cast: Cast) {
        self.casts.push(cast);
    }
}

impl Run {
    pub fn new(pair: Pair) -> Self {
        Self::with_budget(pair, FIRST_SPACING, NODE_BUDGET)
    }

    pub(super) fn with_budget(pair: Pair, spacing: usize, budget: usize) -> Self {
        let mut recorder = Recorder { spacing, budget, ..Recorder::default() };
        let outcome = super::first_contact(&pair, &mut recorder);
        let Recorder { silhouettes, casts, checkpoints, .. } = recorder;
        Self { pair, silhouettes, casts, outcome, checkpoints, cursor: RefCell::new(Sweep::new(Side::P)) }
    }

    pub fn steps(&self) -> usize {
        self.number(Step::Result) + 1
    }

    pub fn step(&self, number: usize) -> Step {
        let (n, events) = (self.pair[Side::P].len(), self.events());
        match number {
            0 => Step::Sort,
            _ if number <= n => Step::Event(self.pair[Side::P].event(Side::P, number - 1)),
            _ if number <= events => Step::Event(self.pair[Side::Q].event(Side::Q, number - 1 - n)),
            _ if number <= events + self.casts.len() => Step::Cast(self.casts[number - 1 - events].vertex),
            _ if number < self.number(Step::Result) => Step::Smallest,
            _ => Step::Result,
        }
    }

    /// The number of a step, or of the last one if the run stopped before it.
    pub fn number(&self, step: Step) -> usize {
        let after_casts = 1 + self.events() + self.casts.len();
        match step {
            Step::Sort => 0,
            Step::Event(vertex) => 1 + self.rank(vertex),
            Step::Cast(vertex) => (1 + self.events() + self.rank(vertex)).min(after_casts),
            Step::Smallest => after_casts,
            Step::Result => after_casts + usize::from(matches!(self.outcome, Outcome::Contact(_))),
        }
    }

    /// A vertex's place among P's events followed by Q's, which is also its place in `casts`.
    pub fn rank(&self, vertex: VertexId) -> usize {
        let before = if vertex.side == Side::Q { self.pair[Side::P].len() } else { 0 };
        before + self.pair[vertex.side].event_of(vertex)
    }

    pub fn cast(&self, vertex: VertexId) -> Option<Cast> {
        self.casts.get(self.rank(vertex)).copied()
    }

    /// Does the event at `vertex` again, showing `observer` each action and the tree just after it.
    pub fn replay(&self, vertex: VertexId, observer: &mut impl FnMut(Action, &Status)) {
        let polygon = &self.pair[vertex.side];
        self.seek(vertex.side, polygon.event_of(vertex)).advance(polygon, observer);
    }

    /// The tree once the event at `vertex` is over.
    pub fn status_after(&self, vertex: VertexId) -> Status {
        self.seek(vertex.side, self.pair[vertex.side].event_of(vertex) + 1).status.clone()
    }

    /// Does a vertex's binary search again.
    pub fn probes(&self, vertex: VertexId) -> Vec<Probe> {
        let mut probes = Vec::new();
        super::hits::shoot(&self.pair, vertex, &self.silhouettes[vertex.side.other()], &mut |p| {
            probes.push(p);
        });
        probes
    }

    /// The gap between the silhouettes as (gap, y), with two points at a y where it jumps.
    pub fn gap_curve(&self) -> Vec<Point> {
        let [mut p, mut q] = Side::BOTH.map(|side| self.silhouettes[side].iter().peekable());
        let mut points = Vec::new();
        while let (Some(&left), Some(&right)) = (p.peek(), q.peek()) {
            let (from, to) = (left.from.max(right.from), left.to.min(right.to));
            if from < to {
                let gap = |y: f64| self.pair.edge(right.edge).x_at(y) - self.pair.edge(left.edge).x_at(y);
                points.extend([from, to].map(|y| point(gap(y), y)));
            }
            if left.to <= right.to {
                p.next()
            } else {
                q.next()
            };
        }
        points
    }

    fn events(&self) -> usize {
        self.pair[Side::P].len() + self.pair[Side::Q].len()
    }

    fn seek(&self, side: Side, done: usize) -> std::cell::RefMut<'_, Sweep> {
        let mut cursor = self.cursor.borrow_mut();
        let after = self.checkpoints.partition_point(|sweep| (sweep.side, sweep.done) <= (side, done));
        let checkpoint = &self.checkpoints[after - 1];
        if cursor.side != side || !(checkpoint.done..=done).contains(&cursor.done) {
            cursor.clone_from(checkpoint);
        }
        while cursor.done < done {
            cursor.advance(&self.pair[side], &mut |_, _| {});
        }
        cursor
    }
}
