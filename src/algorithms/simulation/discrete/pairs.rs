//! Finds the pairs that overlap after a step, and those that overlapped only during it.

use crate::algorithms::geometry::{Axis, BoxIndex, Rect, Slab, Vec2, slab};
use crate::algorithms::simulation::tally::{MAX_IMPACTS, MAX_TESTS, Tally};
use crate::algorithms::simulation::tolerance::pair_scale;
use crate::algorithms::simulation::world::Body;

/// The indices of two bodies, the lower first.
pub type BodyPair = [usize; 2];

/// A pair that passed through each other within a step.
#[derive(Clone, Copy)]
pub struct Tunnel {
    pub pair: BodyPair,
    /// The axis on which they would have met.
    pub axis: Axis,
}

/// The pairs that met in one step, in index order.
#[derive(Default)]
pub struct StepPairs {
    pub overlapping: Vec<BodyPair>,
    pub tunnelled: Vec<Tunnel>,
}

/// Compares the bodies before and after a step of length `step`.
pub fn find_pairs(before: &[Body], after: &[Body], step: f64, tally: &mut Tally) -> StepPairs {
    let mut found = StepPairs::default();
    for pair @ [i, j] in near_pairs(before, after, tally) {
        if after[i].shape.overlaps(after[j].shape) {
            found.overlapping.push(pair);
        } else if !before[i].shape.overlaps(before[j].shape)
            && let Some(axis) = entry_axis(before[i], before[j], step)
        {
            found.tunnelled.push(Tunnel { pair, axis });
        }
    }
    found
}

/// The axis on which two bodies begin to overlap by more than rounding within a step, if they do.
pub fn entry_axis(a: Body, b: Body, step: f64) -> Option<Axis> {
    let motion = (a.velocity - b.velocity) * step;
    let scale = pair_scale(a.shape.magnitude(), a.shape, b.shape, Vec2::ZERO);
    match slab(a.shape, motion, b.shape, scale) {
        Slab::Hit(hit) if hit.is_within(1.0) => Some(hit.face().unwrap_or(Axis::Y)),
        Slab::Hit(_) | Slab::Miss | Slab::Inside => None,
    }
}

/// The broad phase: in index order, the pairs whose paths over the step come near each other.
fn near_pairs(before: &[Body], after: &[Body], tally: &mut Tally) -> Vec<BodyPair> {
    let paths: Vec<Rect> = before
        .iter()
        .zip(after)
        .map(|(from, to)| from.shape.rect().union(to.shape.rect()))
        .collect();
    tally.tests += tests_per_step(paths.len());

    let index = BoxIndex::new(paths.iter().copied());
    let mut pairs = Vec::new();
    for (i, &path) in paths.iter().enumerate() {
        pairs.extend(index.touching(path).filter(|&j| j > i).map(|j| [i, j]));
        // A pile of boxes all in one place would fill the memory with pairs.
        if pairs.len() as u64 > MAX_IMPACTS {
            tally.exhaust_budget();
            return Vec::new();
        }
    }
    tally.tests += 10 * pairs.len() as u64;
    pairs.sort_unstable();
    pairs
}

/// The least that a step counts against the budget. Moving and indexing a body is worth ten tests.
fn tests_per_step(bodies: usize) -> u64 {
    10 * bodies.max(10) as u64
}

/// The most steps that so many bodies can take within the budget.
pub fn max_steps(bodies: usize) -> u64 {
    MAX_TESTS / tests_per_step(bodies)
}
