//! What is known at one place in a run. Every view reads this, so all of them show the same step.

use crate::figure::Role;
use std::rc::Rc;

use super::overview::Overview;
use crate::algorithms::avl::{Change, Hand, NodeRef, Rotation, TreeEvent};
use crate::algorithms::geometry::{Heading, Point, point, round};
use crate::algorithms::polygons::{
    Cast, EdgeId, GapVerdict, Interval, IntervalRun, IntervalStep, Probe, Side, StatusTree,
    SweepEvent, VertexId,
};
use crate::lab::Place;
use crate::labs::polygons::claimed_intervals::WrongInterval;
use crate::labs::polygons::explain::search::{Search, SideTest};

/// The outermost edge, and as many behind it as a sentence can name.
const MAX_NAMED_EDGES: usize = 5;

/// One part of a step, as "In detail" shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// Never a comparison in the tree, which is a part of the insertion that it leads to.
    Sweep(SweepEvent),
    Probe(Probe),
    /// The y is on a border, so a second interval is tried.
    Border,
    Measure,
    Compare,
}

impl Detail {
    /// What it does to the tree.
    pub fn change(self) -> Option<Change<EdgeId>> {
        match self {
            Self::Sweep(SweepEvent::Tree(TreeEvent::Changed(change))) => Some(change),
            _ => None,
        }
    }

    fn added_interval(self) -> Option<Interval> {
        match self {
            Self::Sweep(SweepEvent::AddedInterval(interval)) => Some(interval),
            _ => None,
        }
    }
}

/// A ray's hit, worked out exactly and rounded only at the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundedHit {
    pub edge: EdgeId,
    pub interval: usize,
    pub point: Point,
    pub gap: f64,
}

impl RoundedHit {
    pub fn of(run: &IntervalRun, vertex: VertexId) -> Option<Self> {
        let hit = run.hit(vertex)?;
        let gap = hit.gap(&run.pair, vertex);
        let y = gap.vertex.y;
        Some(Self {
            edge: hit.edge,
            interval: hit.interval(),
            point: point(round(&gap.edge.exact_x_at(y)), y),
            gap: round(&gap.exact()),
        })
    }
}

/// The edges that the tree held when its outermost one was read.
#[derive(Default)]
pub struct Crossing {
    pub count: usize,
    /// The first few, from the outermost inward.
    pub outer: Vec<EdgeId>,
}

impl Crossing {
    fn new(tree: &StatusTree, facing: Hand) -> Self {
        let inward = std::iter::successors(tree.outermost(facing), |node| {
            node.neighbour(facing.other())
        });
        Self {
            count: tree.len(),
            outer: inward.take(MAX_NAMED_EDGES).map(NodeRef::key).collect(),
        }
    }
}

/// One place in a run of the visible-interval method.
pub struct Moment {
    pub run: Rc<IntervalRun>,
    pub overview: Rc<Overview>,
    pub step: IntervalStep,
    pub details: Vec<Detail>,
    /// `None` for the whole step.
    pub detail_index: Option<usize>,
    pub crossing: Crossing,
    /// The comparisons that lead to the detail on show, if that is an insertion.
    pub search: Search,
    /// For each detail, the edges that it was compared with on the way in, from the root down.
    pub paths: Vec<Vec<EdgeId>>,
    /// The tree during a sweep. For a whole step it is only here after `fetch_tree`.
    pub tree: Option<StatusTree>,
}

impl Moment {
    pub fn new(run: Rc<IntervalRun>, overview: Rc<Overview>, place: Place) -> Self {
        let mut moment = Self {
            step: run.step(place.step),
            run,
            overview,
            details: Vec::new(),
            detail_index: None,
            crossing: Crossing::default(),
            search: Search::default(),
            paths: Vec::new(),
            tree: None,
        };
        match moment.step {
            IntervalStep::Sweep(vertex) => moment.replay_sweep(vertex, place),
            IntervalStep::Cast(vertex) => moment.replay_cast(vertex),
            IntervalStep::Sort | IntervalStep::Smallest | IntervalStep::Result => {}
        }
        moment.detail_index = place.detail.filter(|&index| index < moment.details.len());
        moment
    }

    fn replay_sweep(&mut self, vertex: VertexId, place: Place) {
        let mut path = Vec::new();
        self.run.replay(vertex, &mut |event, tree| {
            let is_wanted = place.detail == Some(self.details.len());
            if let SweepEvent::Tree(TreeEvent::Compared(comparison)) = event {
                path.push(comparison.with);
                if is_wanted && self.search.push(comparison, place.comparison) {
                    self.tree = Some(tree.clone());
                }
                return;
            }
            if let SweepEvent::ReadOutermost(_) = event {
                self.crossing = Crossing::new(tree, vertex.side.facing());
            }
            if is_wanted && self.search.current.is_none() {
                self.tree = Some(tree.clone());
            }
            self.paths.push(std::mem::take(&mut path));
            self.details.push(Detail::Sweep(event));
        });
    }

    fn replay_cast(&mut self, vertex: VertexId) {
        self.details
            .extend(self.run.probes(vertex).into_iter().map(Detail::Probe));
        if let Some(hit) = self.run.hit(vertex) {
            if hit.rival().is_some() {
                self.details.push(Detail::Border);
            }
            self.details.push(Detail::Measure);
        }
        self.details.push(Detail::Compare);
    }

    /// Copies the tree at the end of a whole step of a sweep, which only pictures need.
    pub fn fetch_tree(&mut self) {
        if let IntervalStep::Sweep(vertex) = self.step
            && self.tree.is_none()
        {
            self.tree = Some(self.run.tree_after(vertex));
        }
    }

    /// The detail on show, or `None` for a whole step.
    pub fn detail(&self) -> Option<Detail> {
        self.detail_index.map(|index| self.details[index])
    }

    /// The comparison on show, if any.
    pub fn test(&self) -> Option<SideTest> {
        self.search.test(&self.run.pair, Heading::RIGHT)
    }

    /// Each edge that this step inserts, with the edges that it is compared with.
    pub fn searches(&self) -> impl Iterator<Item = (EdgeId, &[EdgeId])> {
        let details = self.details.iter().zip(&self.paths);
        details.filter_map(|(detail, path)| Some((detail.change()?.inserted()?, path.as_slice())))
    }

    /// The details that are over, the one on show included.
    fn done(&self) -> &[Detail] {
        match self.detail_index {
            Some(index) if self.search.current.is_some() => &self.details[..index],
            Some(index) => &self.details[..=index],
            None => &self.details,
        }
    }

    /// The details that are still to come in this step.
    pub fn pending(&self) -> &[Detail] {
        &self.details[self.done().len()..]
    }

    /// The detail on show, or all of them for a whole step. During its comparisons there is none.
    pub fn shown(&self) -> &[Detail] {
        &self.done()[self.detail_index.unwrap_or(0)..]
    }

    /// The changes to the tree that are on show.
    pub fn changes(&self) -> impl Iterator<Item = Change<EdgeId>> {
        self.shown().iter().filter_map(|detail| detail.change())
    }

    pub fn inserted(&self) -> Vec<EdgeId> {
        self.changes().filter_map(Change::inserted).collect()
    }

    pub fn removed(&self) -> Vec<EdgeId> {
        self.changes().filter_map(Change::removed).collect()
    }

    pub fn rotations(&self) -> Vec<Rotation<EdgeId>> {
        self.changes().filter_map(Change::rotation).collect()
    }

    /// The horizontal edges that are shown to stay out of the tree.
    pub fn skipped(&self) -> impl Iterator<Item = EdgeId> {
        self.shown().iter().filter_map(|detail| match detail {
            Detail::Sweep(SweepEvent::SkippedHorizontal(edge)) => Some(*edge),
            _ => None,
        })
    }

    /// The interval that this step has added so far.
    pub fn added(&self) -> Option<Interval> {
        self.done()
            .iter()
            .find_map(|detail| detail.added_interval())
    }

    /// The edge that is being read as the outermost, or whose interval is being added.
    pub fn visible_edge(&self) -> Option<EdgeId> {
        match self.detail() {
            Some(Detail::Sweep(SweepEvent::ReadOutermost(edge))) => edge,
            _ => self.being_added().map(|interval| interval.edge),
        }
    }

    /// The interval whose adding is on show.
    pub fn being_added(&self) -> Option<Interval> {
        self.shown()
            .iter()
            .find_map(|detail| detail.added_interval())
    }

    /// Another program's version of the interval that this step has added, if it is wrong.
    pub fn wrong_interval(&self) -> Option<&WrongInterval> {
        self.overview
            .wrong_interval
            .as_ref()
            .filter(|wrong| Some(wrong.ours) == self.added())
    }

    /// The intervals of one polygon that have been found so far.
    pub fn intervals(&self, side: Side) -> &[Interval] {
        let all = self.run.silhouettes[side].as_slice();
        match self.step {
            IntervalStep::Sort => &[],
            IntervalStep::Sweep(vertex) if vertex.side < side => &[],
            IntervalStep::Sweep(vertex) if vertex.side == side => {
                let y = self.run.pair.point(vertex).y;
                let mut count = all.partition_point(|interval| interval.to <= y);
                if self
                    .pending()
                    .iter()
                    .any(|detail| detail.added_interval().is_some())
                {
                    count -= 1;
                }
                &all[..count]
            }
            _ => all,
        }
    }

    /// The index of one polygon's interval that is being added or looked at.
    pub fn current_interval(&self, side: Side) -> Option<usize> {
        match self.step {
            IntervalStep::Sweep(vertex) if vertex.side == side && self.added().is_some() => {
                Some(self.intervals(side).len() - 1)
            }
            IntervalStep::Cast(vertex) if vertex.side != side => match self.detail() {
                Some(Detail::Probe(probe)) => Some(probe.middle),
                _ => Some(self.run.hit(vertex)?.interval()),
            },
            _ => None,
        }
    }

    /// The vertex that is casting its ray.
    pub fn caster(&self) -> Option<VertexId> {
        match self.step {
            IntervalStep::Cast(vertex) => Some(vertex),
            _ => None,
        }
    }

    /// The colour of the latest ray, and of its gap in the text.
    pub fn ray_role(&self) -> Role {
        match self.casts().last() {
            Some(cast) if cast.verdict == GapVerdict::NotPositive => Role::Active,
            Some(cast) if self.leads(cast) => Role::Hit,
            _ => Role::Text,
        }
    }

    /// Whether the detail on show is part of the search for an interval.
    pub fn is_searching(&self) -> bool {
        matches!(self.detail(), Some(Detail::Probe(_) | Detail::Border))
    }

    /// The casts so far. The current one counts once its gap is measured.
    pub fn casts(&self) -> &[Cast] {
        let count = match self.step {
            IntervalStep::Sort | IntervalStep::Sweep(_) => 0,
            IntervalStep::Cast(vertex) if self.is_searching() => self.run.turn_of(vertex),
            IntervalStep::Cast(vertex) => self.run.turn_of(vertex) + 1,
            IntervalStep::Smallest | IntervalStep::Result => self.run.casts.len(),
        };
        &self.run.casts[..count]
    }

    /// The casts whose gap has been compared with the smallest.
    pub fn compared(&self) -> &[Cast] {
        let casts = self.casts();
        if self.detail() == Some(Detail::Measure) {
            &casts[..casts.len() - 1]
        } else {
            casts
        }
    }

    /// The first vertex with the smallest gap so far.
    pub fn best(&self) -> Option<VertexId> {
        self.compared().last()?.best
    }

    /// Whether a cast has been compared and has the smallest gap so far.
    pub fn leads(&self, cast: &Cast) -> bool {
        cast.took_the_lead()
            && cast.best == self.best()
            && self.run.turn_of(cast.vertex) < self.compared().len()
    }

    pub fn hit_of(&self, vertex: VertexId) -> Option<RoundedHit> {
        RoundedHit::of(&self.run, vertex)
    }
    /// How many of this step's comparisons are still to come.
    pub fn comparisons_to_come(&self) -> usize {
        let of_paths: usize = self
            .paths
            .iter()
            .skip(self.done().len())
            .map(Vec::len)
            .sum();
        let made = self.search.current.map_or(0, |index| index + 1);
        let of_ray: usize = self
            .pending()
            .iter()
            .map(|&detail| self.ray_cost(detail))
            .sum();
        of_paths - made + of_ray
    }

    /// How many comparisons a detail of a ray makes.
    fn ray_cost(&self, detail: Detail) -> usize {
        let hit = self.caster().and_then(|vertex| self.run.hit(vertex));
        match (detail, hit) {
            (Detail::Probe(_), _) | (Detail::Compare, Some(_)) => 1,
            (Detail::Border, Some(hit)) => {
                hit.gaps_compared(&self.run.silhouettes[hit.edge.side]) - 1
            }
            _ => 0,
        }
    }
}
