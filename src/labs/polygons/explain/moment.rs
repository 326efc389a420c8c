//! What is known at one place in a run. Every view reads this, so all of them show the same step.

use std::rc::Rc;

use super::overview::Overview;
use crate::algorithms::avl::{Change, Node, Rotation};
use crate::algorithms::geometry::{Point, point, round};
use crate::algorithms::polygons::{
    Action, Cast, EdgeId, Interval, Probe, Run, Side, Status, Step, VertexId,
};
use crate::lab::Place;

/// One detail of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Sweep(Action),
    Probe(Probe),
    /// The y is on a border, so a second interval is tried.
    Border,
    Measure,
    Compare,
}

/// A ray's hit, rounded only at the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measured {
    pub edge: EdgeId,
    pub interval: usize,
    pub point: Point,
    pub gap: f64,
}

pub struct Moment {
    pub run: Rc<Run>,
    pub overview: Rc<Overview>,
    pub step: Step,
    pub parts: Vec<Part>,
    pub detail: Option<usize>,
    /// How many edges the tree held when the event began, and the first few from the outermost inward.
    pub crossing: (usize, Vec<EdgeId>),
    /// The tree at this place. For a whole event it is only there once `with_status` has fetched it.
    pub status: Option<Status>,
}

impl Moment {
    pub fn new(run: Rc<Run>, overview: Rc<Overview>, place: Place) -> Self {
        let step = run.step(place.step);
        let (mut parts, mut crossing, mut status) = (Vec::new(), (0, Vec::new()), None);
        match step {
            Step::Event(vertex) => run.replay(vertex, &mut |action, tree| {
                if parts.is_empty() {
                    let facing = vertex.side.facing();
                    let inward = std::iter::successors(tree.outermost(facing), |node| {
                        node.neighbour(facing.other())
                    });
                    crossing = (tree.len(), inward.take(5).map(Node::key).collect());
                }
                if place.detail == Some(parts.len()) {
                    status = Some(tree.clone());
                }
                parts.push(Part::Sweep(action));
            }),
            Step::Cast(vertex) => {
                parts.extend(run.probes(vertex).into_iter().map(Part::Probe));
                if let Some(hit) = run.cast(vertex).and_then(|cast| cast.hit) {
                    parts.extend(hit.rival().map(|_| Part::Border));
                    parts.push(Part::Measure);
                }
                parts.push(Part::Compare);
            }
            _ => {}
        }
        let detail = place.detail.filter(|&detail| detail < parts.len());
        Self {
            run,
            overview,
            step,
            parts,
            detail,
            crossing,
            status,
        }
    }

    pub fn with_status(mut self) -> Self {
        if let (Step::Event(vertex), None) = (self.step, &self.status) {
            self.status = Some(self.run.status_after(vertex));
        }
        self
    }

    pub fn part(&self) -> Option<Part> {
        self.detail.map(|detail| self.parts[detail])
    }

    /// The parts that are over, the current one included.
    pub fn done(&self) -> &[Part] {
        &self.parts[..self.detail.map_or(self.parts.len(), |detail| detail + 1)]
    }

    /// The current part, or all of them for a whole step.
    pub fn shown(&self) -> &[Part] {
        &self.done()[self.detail.unwrap_or(0)..]
    }

    pub fn changes(&self) -> impl Iterator<Item = Change<EdgeId>> {
        self.shown().iter().filter_map(|part| match part {
            Part::Sweep(Action::Tree(change)) => Some(*change),
            _ => None,
        })
    }

    pub fn inserted(&self) -> Vec<EdgeId> {
        self.changes()
            .filter_map(|c| {
                if let Change::Inserted { key, .. } = c {
                    Some(key)
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn removed(&self) -> Vec<EdgeId> {
        self.changes()
            .filter_map(|c| {
                if let Change::Removed { key, .. } = c {
                    Some(key)
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn rotations(&self) -> Vec<Rotation<EdgeId>> {
        self.changes()
            .filter_map(|c| {
                if let Change::Rotated(rotation) = c {
                    Some(rotation)
                } else {
                    None
                }
            })
            .collect()
    }

    /// The interval that this event has added so far.
    pub fn added(&self) -> Option<Interval> {
        self.done().iter().find_map(|part| {
            if let Part::Sweep(Action::Add(added)) = part {
                *added
            } else {
                None
            }
        })
    }

    /// The intervals of one polygon found so far.
    pub fn intervals(&self, side: Side) -> &[Interval] {
        let all = &self.run.silhouettes[side][..];
        match self.step {
            Step::Sort => &[],
            Step::Event(vertex) if vertex.side < side => &[],
            Step::Event(vertex) if vertex.side == side => {
                let y = self.run.pair.point(vertex).y;
                let pending = self.parts[self.done().len()..]
                    .iter()
                    .any(|p| matches!(p, Part::Sweep(Action::Add(Some(_)))));
                &all[..all.partition_point(|interval| interval.to <= y) - usize::from(pending)]
            }
            _ => all,
        }
    }

    /// The interval being added or looked at.
    pub fn current_interval(&self) -> Option<(Side, usize)> {
        match (self.step, self.part()) {
            (Step::Event(vertex), _) => self
                .added()
                .map(|_| (vertex.side, self.intervals(vertex.side).len() - 1)),
            (Step::Cast(vertex), Some(Part::Probe(probe))) => {
                Some((vertex.side.other(), probe.middle))
            }
            (Step::Cast(vertex), _) => {
                Some((vertex.side.other(), self.run.cast(vertex)?.hit?.interval()))
            }
            _ => None,
        }
    }

    /// The casts so far. The current one counts once its gap is measured.
    pub fn casts(&self) -> &[Cast] {
        let count = match self.step {
            Step::Sort | Step::Event(_) => 0,
            Step::Cast(vertex) => {
                self.run.rank(vertex)
                    + usize::from(!matches!(self.part(), Some(Part::Probe(_) | Part::Border)))
            }
            Step::Smallest | Step::Result => self.run.casts.len(),
        };
        &self.run.casts[..count]
    }

    /// The casts whose gap has been compared with the smallest.
    pub fn compared(&self) -> &[Cast] {
        &self.casts()[..self.casts().len() - usize::from(self.part() == Some(Part::Measure))]
    }

    /// The first vertex with the smallest gap so far.
    pub fn best(&self) -> Option<VertexId> {
        self.compared().last()?.best
    }

    /// Whether a cast has been compared and has the smallest gap so far.
    pub fn leads(&self, cast: &Cast) -> bool {
        use crate::algorithms::polygons::Verdict::{Smaller, Tie};
        matches!(cast.verdict, Smaller | Tie)
            && cast.best == self.best()
            && self.run.rank(cast.vertex) < self.compared().len()
    }

    pub fn hit_of(&self, vertex: VertexId) -> Option<Measured> {
        let hit = self.run.cast(vertex)?.hit?;
        let gap = hit.gap(&self.run.pair, vertex);
        let point = point(round(&gap.edge.exact_x_at(gap.vertex.y)), gap.vertex.y);
        Some(Measured {
            edge: hit.edge,
            interval: hit.interval(),
            point,
            gap: round(&gap.exact()),
        })
    }

    pub fn lit_lines(&self) -> Vec<usize> {
        let line = |part: &Part| match part {
            Part::Sweep(Action::Read(_)) => Some(2),
            Part::Sweep(Action::Add(added)) => {
                (added.is_some() || self.detail.is_some()).then_some(3)
            }
            Part::Sweep(Action::Tree(Change::Removed { .. })) => Some(4),
            Part::Sweep(Action::Tree(Change::Inserted { .. }) | Action::SkipHorizontal(_)) => {
                Some(5)
            }
            Part::Sweep(Action::Tree(Change::Rotated(_))) => Some(6),
            Part::Measure => Some(9),
            Part::Compare if self.parts.contains(&Part::Measure) => Some(10),
            Part::Probe(_) | Part::Border | Part::Compare => Some(8),
        };
        match self.step {
            Step::Sort => vec![0],
            Step::Smallest => vec![10],
            Step::Result
                if matches!(
                    self.run.outcome,
                    crate::algorithms::polygons::Outcome::Entangled(_)
                ) =>
            {
                vec![9]
            }
            Step::Result => vec![11],
            _ => self.shown().iter().filter_map(line).collect(),
        }
    }
}
