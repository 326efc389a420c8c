//! Numbers the steps of a run.
//!
//! Step 0 is the start. Then each leg has one step for each line of the routine that it gets to, and
//! one for how it ends. The last step is the result.

use crate::algorithms::boxes::{BoxRun, Leg, LegKind, SweepVerdict};
use crate::algorithms::geometry::Axis;
use crate::task::Progress;

/// A part of a routine that has a step of its own. They are in the order that they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SweepStep {
    /// Find when the boxes overlap on an axis.
    Span(Axis),
    /// Ask whether the two spans are apart.
    Apart,
    /// Take the later entry.
    Later,
    /// Ask whether that is within the move.
    Range,
    /// Find the normal.
    Normal,
    /// With no sweep: find how deep A is in an obstacle.
    Depths,
    /// With no sweep: add the move to the remainder.
    Remainder,
    /// With no sweep: take a whole number out of the remainder.
    Whole,
}

impl SweepStep {
    const ALL: [Self; 6] = [
        Self::Span(Axis::X),
        Self::Span(Axis::Y),
        Self::Apart,
        Self::Later,
        Self::Range,
        Self::Normal,
    ];

    /// A leg's steps before its last. `verdict` is that on the obstacle on show, if there is one.
    pub fn of(leg: &Leg, verdict: Option<SweepVerdict>) -> &'static [Self] {
        match leg.kind {
            LegKind::Swept | LegKind::Robust { .. } => verdict.map_or(&[], Self::leading_to),
            LegKind::Unswept | LegKind::Moved(_) => &[],
            LegKind::Pushed { .. } => &[Self::Depths],
            LegKind::Pixels { .. } => &[Self::Remainder, Self::Whole],
        }
    }

    /// The steps that lead to a verdict, up to the one that gives it.
    pub fn leading_to(verdict: SweepVerdict) -> &'static [Self] {
        let last = match verdict {
            SweepVerdict::Beside(axis) => Self::Span(axis),
            SweepVerdict::Apart(_) | SweepVerdict::Touch => Self::Apart,
            SweepVerdict::Past | SweepVerdict::Short | SweepVerdict::Inside => Self::Range,
            SweepVerdict::Hit(_) | SweepVerdict::Open(_) | SweepVerdict::Hidden(_) => Self::Normal,
        };
        &Self::ALL[..Self::ALL.partition_point(|&step| step <= last)]
    }
}

/// Which steps belong to which leg.
pub struct StepIndex {
    /// Each leg's first step, and then the result's.
    starts: Vec<usize>,
}

impl StepIndex {
    pub async fn new(run: &BoxRun, progress: &Progress) -> Self {
        progress.begin("Counting the steps", run.legs.len()).await;
        let mut starts = vec![1];
        for (index, leg) in run.legs.iter().enumerate() {
            let verdict =
                featured_obstacle(run, index).map(|obstacle| run.sweep_of(leg, obstacle).verdict);
            let sweep_steps = SweepStep::of(leg, verdict).len();
            starts.push(starts[index] + sweep_steps + 1);
            progress.tick(index).await;
        }
        Self { starts }
    }

    pub fn first_of(&self, leg: usize) -> usize {
        self.starts[leg]
    }

    /// A leg's last step.
    pub fn response_of(&self, leg: usize) -> usize {
        self.starts[leg + 1] - 1
    }

    /// The last step of all.
    pub fn result(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The leg of a step before the result. The start shows the first leg.
    pub fn leg_of(&self, step: usize) -> usize {
        let begun = self.starts.partition_point(|&start| start <= step);
        begun.saturating_sub(1)
    }
}

/// The obstacle that a leg's steps are about, unless the user picks another: the one that is hit,
/// or else one with a finding, or one that pushes A next, or else the nearest.
pub fn featured_obstacle(run: &BoxRun, leg_index: usize) -> Option<usize> {
    let leg = &run.legs[leg_index];
    if let Some(hit) = leg.hit {
        return Some(hit.obstacle);
    }
    if let Some(finding) = run.findings[run.findings_in(leg_index)].first() {
        return Some(finding.obstacle);
    }
    let next = run
        .legs
        .get(leg_index + 1)
        .filter(|next| matches!(next.kind, LegKind::Pushed { .. }));
    match next.and_then(|next| next.hit) {
        Some(push) => Some(push.obstacle),
        None => run.obstacles.nearest(leg.a_at(0.5).center(), leg.when()),
    }
}
