//! Notices the collisions that a guard loses. It only watches: nothing here changes how a body
//! moves.
//!
//! A guard is right to skip a pair that is on its way out. It is wrong if the two have just run
//! into each other, or if a wall has turned them toward each other since their own bounce.

use std::collections::BTreeSet;

use super::pairs::{BodyPair, entry_axis};
use crate::algorithms::geometry::Vec2;
use crate::algorithms::simulation::equations::closing;
use crate::algorithms::simulation::world::{Body, World};

/// Remembers which pairs a guard is letting through.
#[derive(Clone, Default)]
pub struct SkippedPairs {
    /// The pairs that were wrongly skipped, and have neither parted nor bounced since.
    passing: BTreeSet<BodyPair>,
    /// The last pair to bounce, and the velocities that it was given.
    last_bounce: Option<(BodyPair, [Vec2; 2])>,
}

impl SkippedPairs {
    /// Forgets the pairs that have parted. `overlapping` is sorted.
    pub fn forget_all_but(&mut self, overlapping: &[BodyPair]) {
        self.passing
            .retain(|pair| overlapping.binary_search(pair).is_ok());
    }

    pub fn record_bounce(&mut self, pair: BodyPair, velocities: [Vec2; 2]) {
        self.passing.remove(&pair);
        self.last_bounce = Some((pair, velocities));
    }

    /// Notes that the guard has skipped a pair, given as its step began and as it is now. Returns
    /// whether a fault begins here.
    pub fn record_skip(
        &mut self,
        world: &World,
        pair: BodyPair,
        start: [Body; 2],
        now: [Body; 2],
    ) -> bool {
        let is_wrong = is_entering(start, now, world.step) || self.is_turned_back(world, pair, now);
        is_wrong && self.passing.insert(pair)
    }

    /// Whether a pair is closing, although its own bounce left it parting.
    fn is_turned_back(&self, world: &World, pair: BodyPair, now: [Body; 2]) -> bool {
        let Some((last_pair, velocities)) = self.last_bounce else {
            return false;
        };
        let as_bounced = [0, 1].map(|place| Body {
            velocity: velocities[place],
            ..now[place]
        });
        last_pair == pair
            && closing(world.equation, now) > 0.0
            && closing(world.equation, as_bounced) <= 0.0
    }

    /// The pairs that are passing through now, in index order.
    pub fn current(&self) -> impl Iterator<Item = BodyPair> {
        self.passing.iter().copied()
    }
}

/// Whether two bodies met within this step, and no other bounce has turned them away since.
fn is_entering([a, b]: [Body; 2], now: [Body; 2], step: f64) -> bool {
    let velocity_then = a.velocity - b.velocity;
    let velocity_now = now[0].velocity - now[1].velocity;
    entry_axis(a, b, step).is_some_and(|axis| velocity_then[axis] * velocity_now[axis] > 0.0)
}
