//! What is known at one place in a joint sweep. Every view reads this.

use std::ops::Range;
use std::rc::Rc;

use crate::algorithms::avl::{Change, TreeEvent};
use crate::algorithms::geometry::{Heading, Point};
use crate::algorithms::polygons::{
    EdgeId, JointCodeLine, JointEvent, JointRun, JointStep, Look, Measurement, Pair, StatusTree,
    Stretch, VertexId,
};
use crate::lab::Place;
use crate::labs::polygons::explain::search::{Search, SideTest};

/// The most changes to the tree that a picture marks.
const MAX_CHANGES: usize = 100;
/// The most details that are read to light the pseudocode, which is done at every frame.
const MAX_LIT_DETAILS: usize = 500;

/// One part of a step, as "In detail" shows it. The comparisons of a search are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointDetail {
    Changed(Change<EdgeId>),
    Looked(Look),
}

impl JointDetail {
    pub fn change(self) -> Option<Change<EdgeId>> {
        match self {
            Self::Changed(change) => Some(change),
            Self::Looked(_) => None,
        }
    }

    pub fn look(self) -> Option<Look> {
        match self {
            Self::Looked(look) => Some(look),
            Self::Changed(_) => None,
        }
    }

    fn measures(self) -> bool {
        self.look().and_then(Look::facing).is_some()
    }

    /// `is_after_looks` tells a removal's rotation from an insertion's.
    fn lines(self, is_after_looks: bool) -> &'static [JointCodeLine] {
        match self {
            Self::Changed(Change::Inserted { .. }) => &[JointCodeLine::Insert],
            Self::Changed(Change::Rotated(_)) if is_after_looks => {
                &[JointCodeLine::RotateAfterRemoving]
            }
            Self::Changed(Change::Rotated(_)) => &[JointCodeLine::RotateAfterInserting],
            Self::Changed(Change::Removed { .. }) => &[JointCodeLine::Remove],
            Self::Looked(_) if self.measures() => &[
                JointCodeLine::Look,
                JointCodeLine::Measure,
                JointCodeLine::KeepSmallest,
            ],
            Self::Looked(_) => &[JointCodeLine::Look],
        }
    }
}

/// One place in a joint sweep.
pub struct JointMoment {
    pub run: Rc<JointRun>,
    /// Where P faces Q. It is `None` for a large pair.
    pub stretches: Option<Rc<[Stretch]>>,
    /// How many steps of the playback come before the joint sweep's.
    first_step: usize,
    pub step: JointStep,
    pub details: Vec<JointDetail>,
    /// `None` for the whole step.
    detail_index: Option<usize>,
    /// The tree at the detail on show, or for a whole level while its gaps are measured.
    pub tree: Option<StatusTree>,
    /// The indices of the run's measurements that are on show. Those before them are over.
    pub current: Range<usize>,
    /// The comparisons that lead to the detail on show, if that is an insertion.
    pub search: Search,
    /// How many lead to each detail.
    pub comparison_counts: Vec<usize>,
}

impl JointMoment {
    pub fn new(
        run: Rc<JointRun>,
        stretches: Option<Rc<[Stretch]>>,
        first_step: usize,
        place: Place,
    ) -> Self {
        let mut moment = Self {
            step: run.step(place.step - first_step),
            run,
            stretches,
            first_step,
            details: Vec::new(),
            detail_index: None,
            tree: None,
            current: 0..0,
            search: Search::default(),
            comparison_counts: Vec::new(),
        };
        let measurements = &moment.run.measurements;
        let earlier = match moment.step {
            JointStep::Sort => 0,
            JointStep::Level(level) => measurements.partition_point(|other| other.level < level),
            JointStep::Result => measurements.len(),
        };
        if let JointStep::Level(level) = moment.step {
            moment.replay(level, place);
        }
        moment.detail_index = place.detail.filter(|&index| index < moment.details.len());

        let measured_in =
            |details: &[JointDetail]| details.iter().filter(|detail| detail.measures()).count();
        let start = earlier + measured_in(&moment.details[..moment.detail_index.unwrap_or(0)]);
        moment.current = start..start + measured_in(moment.shown());
        moment
    }

    fn replay(&mut self, level: usize, place: Place) {
        let mut compared = 0;
        self.run.replay(level, &mut |event, tree| {
            let detail = match event {
                JointEvent::Tree(TreeEvent::Compared(comparison)) => {
                    compared += 1;
                    if place.detail == Some(self.details.len())
                        && self.search.push(comparison, place.comparison)
                    {
                        self.tree = Some(tree.clone());
                    }
                    return;
                }
                JointEvent::Tree(TreeEvent::Changed(change)) => JointDetail::Changed(change),
                JointEvent::Looked(look) => JointDetail::Looked(look),
            };
            let is_wanted = match place.detail {
                Some(index) => index == self.details.len(),
                None => detail.look().is_some(),
            };
            self.comparison_counts.push(std::mem::take(&mut compared));
            if is_wanted && self.tree.is_none() {
                self.tree = Some(tree.clone());
            }
            self.details.push(detail);
        });
    }

    pub fn pair(&self) -> &Pair {
        &self.run.levels.pair
    }

    pub fn heading(&self) -> Heading {
        self.run.levels.heading
    }

    /// The playback's step for a level.
    pub fn place_of(&self, level: usize) -> Place {
        Place::step(self.first_step + self.run.number_of(JointStep::Level(level)))
    }

    /// The detail on show, or `None` for a whole step.
    pub fn detail(&self) -> Option<JointDetail> {
        self.detail_index.map(|index| self.details[index])
    }

    /// The detail on show. A whole step is shown while its gaps are measured, so its removals are
    /// still to come.
    pub fn shown(&self) -> &[JointDetail] {
        match self.detail_index {
            Some(index) => &self.details[index..=index],
            None => &self.details[..self.first_removal()],
        }
    }

    /// The index of the first detail after the looks.
    fn first_removal(&self) -> usize {
        let last_look = self
            .details
            .iter()
            .rposition(|detail| detail.look().is_some());
        last_look.map_or(0, |index| index + 1)
    }

    /// The comparison on show, if any.
    pub fn test(&self) -> Option<SideTest> {
        self.search.test(self.pair(), self.heading())
    }

    /// How many of this step's comparisons are still to come.
    pub fn comparisons_to_come(&self) -> usize {
        let Some(index) = self.detail_index else {
            return 0;
        };
        let in_search = self.search.comparisons.len() - self.search.made().len();
        let in_tree: usize = self.comparison_counts[index + 1..].iter().sum();
        let of_gaps = self.details[index + 1..]
            .iter()
            .filter(|detail| detail.measures());
        in_search + in_tree + of_gaps.count()
    }

    /// The vertices on the sweep line.
    pub fn vertices(&self) -> &[VertexId] {
        match self.step {
            JointStep::Level(level) => self.run.levels.vertices_at(level),
            JointStep::Sort | JointStep::Result => &[],
        }
    }

    /// The gaps measured so far.
    pub fn measurements(&self) -> &[Measurement] {
        &self.run.measurements[..self.current.end]
    }

    /// The index of the first measurement with the smallest gap so far.
    pub fn best(&self) -> Option<usize> {
        Some(self.measurements().last()?.best)
    }

    /// Whether a measurement has the smallest gap so far.
    pub fn leads(&self, measurement: &Measurement) -> bool {
        measurement.order.is_le() && self.best() == Some(measurement.best)
    }

    /// Where a vertex's line of motion meets an edge.
    pub fn hit_point(&self, vertex: VertexId, edge: EdgeId) -> Point {
        let pair = self.pair();
        self.heading().meeting(pair.point(vertex), pair.edge(edge))
    }

    /// A vertex's height across the motion.
    pub fn height(&self, vertex: VertexId) -> f64 {
        self.heading().coordinates(self.pair().point(vertex)).y
    }

    /// The last few changes to the tree that are on show.
    pub fn latest_changes(&self) -> Vec<Change<EdgeId>> {
        if self.search.current.is_some() {
            return Vec::new();
        }
        let changes = self.shown().iter().filter_map(|detail| detail.change());
        let mut latest: Vec<_> = changes.rev().take(MAX_CHANGES).collect();
        latest.reverse();
        latest
    }

    /// The lines of pseudocode that are at work.
    pub fn lit_lines(&self) -> Vec<JointCodeLine> {
        match self.step {
            JointStep::Sort => vec![JointCodeLine::Sort],
            JointStep::Level(_) => {
                let stride = self.shown().len() / MAX_LIT_DETAILS + 1;
                let sample = self.shown().iter().step_by(stride);
                let is_after_looks = self.detail_index >= Some(self.first_removal());
                sample
                    .flat_map(|detail| detail.lines(is_after_looks))
                    .copied()
                    .collect()
            }
            JointStep::Result if self.run.contact.is_none() => vec![JointCodeLine::Miss],
            JointStep::Result => vec![JointCodeLine::Slide],
        }
    }
}
