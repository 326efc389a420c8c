//! A finished run that can be read at any step.
//!
//! Intervals and casts only ever grow, so they are kept whole. The tree does not, and a copy for each step
//! would be quadratic, so it is rebuilt from the nearest checkpoint by the code that made it.

use super::line::Line;
use super::rewind::Rewind;
use super::{
    Action, Cast, Interval, Observer, Outcome, Pair, Probe, Side, Sides, Status, Verdict, VertexId,
    sweep,
};
use crate::algorithms::geometry::{Point, point};
use crate::task::Progress;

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
    /// The places in `casts` of the gaps that were the smallest so far, or tied with it.
    leaders: Vec<usize>,
    sweeps: Sides<Rewind>,
}

impl Observer for (Rewind, Vec<Cast>) {
    fn before_event(&mut self, event: usize, status: &Status) {
        self.0.offer(event, status);
    }

    fn cast(&mut self, cast: Cast) {
        self.1.push(cast);
    }
}

impl Run {
    pub async fn new(pair: Pair, progress: &Progress) -> Self {
        Self::with_budget(pair, super::rewind::BUDGET / 2, progress).await
    }

    /// `budget` is the most bytes that one polygon's checkpoints may take.
    pub(super) async fn with_budget(pair: Pair, budget: usize, progress: &Progress) -> Self {
        let mut observers =
            Sides::from_fn(|side| (Rewind::new(Line::new(&pair, &[side]), budget), Vec::new()));
        let (outcome, silhouettes) = super::first_contact(&pair, &mut observers, progress).await;
        let [(p, mut casts), (q, more)] = observers.0;
        casts.extend(more);
        let leaders = (0..casts.len())
            .filter(|&rank| matches!(casts[rank].verdict, Verdict::Smaller | Verdict::Tie));
        Self {
            leaders: leaders.collect(),
            pair,
            silhouettes,
            casts,
            outcome,
            sweeps: Sides([p, q]),
        }
    }

    #[cfg(any(test, feature = "probe"))]
    pub fn checkpoint_bytes(&self) -> usize {
        self.sweeps.0.iter().map(Rewind::bytes).sum()
    }

    /// The places in `casts` of those among the first `count` that have the smallest gap of them.
    pub fn leaders(&self, count: usize) -> &[usize] {
        let so_far = &self.leaders[..self.leaders.partition_point(|&rank| rank < count)];
        let best = so_far
            .last()
            .and_then(|&last| self.casts[last].best)
            .map_or(0, |best| self.rank(best));
        &so_far[so_far.partition_point(|&rank| rank < best)..]
    }

    pub fn steps(&self) -> usize {
        self.number(Step::Result) + 1
    }

    pub fn step(&self, number: usize) -> Step {
        let (n, events) = (self.pair[Side::P].len(), self.pair.len());
        match number {
            0 => Step::Sort,
            _ if number <= n => Step::Event(self.pair[Side::P].event(Side::P, number - 1)),
            _ if number <= events => Step::Event(self.pair[Side::Q].event(Side::Q, number - 1 - n)),
            _ if number <= events + self.casts.len() => {
                Step::Cast(self.casts[number - 1 - events].vertex)
            }
            _ if number < self.number(Step::Result) => Step::Smallest,
            _ => Step::Result,
        }
    }

    /// The number of a step, or of the last one if the run stopped before it.
    pub fn number(&self, step: Step) -> usize {
        let after_casts = 1 + self.pair.len() + self.casts.len();
        match step {
            Step::Sort => 0,
            Step::Event(vertex) => 1 + self.rank(vertex),
            Step::Cast(vertex) => (1 + self.pair.len() + self.rank(vertex)).min(after_casts),
            Step::Smallest => after_casts,
            Step::Result => after_casts + usize::from(matches!(self.outcome, Outcome::Contact(_))),
        }
    }

    /// A vertex's place among P's events followed by Q's, which is also its place in `casts`.
    pub fn rank(&self, vertex: VertexId) -> usize {
        let before = if vertex.side == Side::Q {
            self.pair[Side::P].len()
        } else {
            0
        };
        before + self.pair[vertex.side].event_of(vertex)
    }

    pub fn cast(&self, vertex: VertexId) -> Option<Cast> {
        self.casts.get(self.rank(vertex)).copied()
    }

    /// The interval that a vertex's event adds. Only the first vertex at a height adds one.
    pub fn added(&self, vertex: VertexId) -> Option<Interval> {
        let (intervals, y) = (&self.silhouettes[vertex.side], self.pair.point(vertex).y);
        let interval = intervals.get(intervals.partition_point(|interval| interval.to < y))?;
        (self.closer(interval) == vertex).then_some(*interval)
    }

    /// The vertex whose event adds an interval.
    pub fn closer(&self, interval: &Interval) -> VertexId {
        let polygon = &self.pair[interval.edge.side];
        polygon.event(
            interval.edge.side,
            polygon.events_before(point(f64::NEG_INFINITY, interval.to)),
        )
    }

    /// Does the event at `vertex` again, showing `observer` each action and the tree just after it.
    pub fn replay(&self, vertex: VertexId, observer: &mut impl FnMut(Action, &Status)) {
        let (polygon, side) = (&self.pair[vertex.side], vertex.side);
        let wanted = polygon.event_of(vertex);
        self.sweeps[side].replay(wanted, |event, line| {
            if event == wanted {
                sweep::advance(polygon, side, event, line, observer)
            } else {
                sweep::advance(polygon, side, event, line, &mut |_, _| {})
            };
        });
    }

    /// The tree once the event at `vertex` is over.
    pub fn status_after(&self, vertex: VertexId) -> Status {
        let (polygon, side) = (&self.pair[vertex.side], vertex.side);
        self.sweeps[side].before(polygon.event_of(vertex) + 1, |event, line| {
            sweep::advance(polygon, side, event, line, &mut |_, _| {});
        })
    }

    /// Does a vertex's binary search again.
    pub fn probes(&self, vertex: VertexId) -> Vec<Probe> {
        let mut probes = Vec::new();
        super::hits::shoot(
            &self.pair,
            vertex,
            &self.silhouettes[vertex.side.other()],
            &mut |p| {
                probes.push(p);
            },
        );
        probes
    }

    /// The gap between the silhouettes as (gap, y), with two points at a y where it jumps.
    pub fn gap_curve(&self) -> Vec<Point> {
        let [mut p, mut q] = Side::BOTH.map(|side| self.silhouettes[side].iter().peekable());
        let mut points = Vec::new();
        while let (Some(&left), Some(&right)) = (p.peek(), q.peek()) {
            let (from, to) = (left.from.max(right.from), left.to.min(right.to));
            if from < to {
                let gap =
                    |y: f64| self.pair.edge(right.edge).x_at(y) - self.pair.edge(left.edge).x_at(y);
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
}
