//! Notices pairs that are stuck. It only watches: nothing here changes how a body moves.

use std::collections::BTreeSet;

use super::pairs::BodyPair;
use crate::algorithms::simulation::event::EventKind;

/// How a bounce follows the same pair's earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounce {
    /// The first since they were last apart.
    First,
    /// The second since then.
    NewlyStuck,
    /// Any later one.
    StillStuck,
}

impl Bounce {
    pub fn kind(self) -> EventKind {
        match self {
            Self::First => EventKind::Impact,
            Self::NewlyStuck | Self::StillStuck => EventKind::Stuck,
        }
    }
}

/// Remembers which pairs have bounced without parting.
#[derive(Clone, Default)]
pub struct StuckPairs {
    /// The pairs that have bounced and not parted since.
    bounced: BTreeSet<BodyPair>,
    /// Those of them that have bounced more than once.
    stuck: BTreeSet<BodyPair>,
    ever_stuck: BTreeSet<BodyPair>,
}

impl StuckPairs {
    /// Forgets the pairs that have parted. `overlapping` is sorted.
    pub fn forget_all_but(&mut self, overlapping: &[BodyPair]) {
        let still_overlaps = |pair: &BodyPair| overlapping.binary_search(pair).is_ok();
        self.bounced.retain(still_overlaps);
        self.stuck.retain(still_overlaps);
    }

    pub fn record_bounce(&mut self, pair: BodyPair) -> Bounce {
        if self.bounced.insert(pair) {
            Bounce::First
        } else if self.stuck.insert(pair) {
            self.ever_stuck.insert(pair);
            Bounce::NewlyStuck
        } else {
            Bounce::StillStuck
        }
    }

    /// The pairs that are stuck now, in index order.
    pub fn current(&self) -> impl Iterator<Item = BodyPair> {
        self.stuck.iter().copied()
    }

    /// How many different pairs have been stuck at some time.
    pub fn total(&self) -> u64 {
        self.ever_stuck.len() as u64
    }
}
