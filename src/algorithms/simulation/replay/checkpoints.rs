//! Copies of the engine, spread evenly over the work of a run, in bounded memory.

use std::sync::Arc;

use crate::algorithms::simulation::engine::Engine;

/// The most bodies that all checkpoints together may hold, at 64 bytes each.
const MAX_STORED_BODIES: usize = 2_500_000;

/// An engine, and its place in the log.
#[derive(Clone)]
pub struct Cursor {
    pub engine: Engine,
    /// How many events are behind it.
    pub events: usize,
}

impl Cursor {
    /// How much work is behind it.
    pub fn tests(&self) -> u64 {
        self.engine.tally().tests
    }
}

/// Cursors from a run, in order. The first is always its start, and clones share them.
#[derive(Clone)]
pub struct Checkpoints {
    cursors: Vec<Arc<Cursor>>,
    /// How many tests lie between two of them, at least.
    spacing: u64,
    capacity: usize,
}

impl Checkpoints {
    pub fn new(start: Cursor, bodies: usize) -> Self {
        Self {
            cursors: vec![Arc::new(start)],
            spacing: 2000,
            capacity: (MAX_STORED_BODIES / bodies.max(1)).clamp(4, 1000),
        }
    }

    pub fn first(&self) -> &Cursor {
        &self.cursors[0]
    }

    pub fn last(&self) -> &Cursor {
        &self.cursors[self.cursors.len() - 1]
    }

    /// The last one that is not too late, or else the first of all.
    pub fn last_before(&self, is_too_late: impl Fn(&Cursor) -> bool) -> &Cursor {
        let in_time = self.cursors.partition_point(|cursor| !is_too_late(cursor));
        &self.cursors[in_time.saturating_sub(1)]
    }

    /// Whether this is a good moment for another.
    pub fn is_due(&self, cursor: &Cursor) -> bool {
        cursor.engine.is_cheap_to_clone() && cursor.tests() - self.last().tests() >= self.spacing
    }

    /// Keeps a copy. If there is no room, it first drops every other one and doubles the spacing.
    pub fn push(&mut self, cursor: &Cursor) {
        if self.cursors.len() >= self.capacity {
            self.cursors = self.cursors.iter().step_by(2).cloned().collect();
            self.spacing = cursor.tests() / self.cursors.len() as u64;
        }
        self.cursors.push(Arc::new(cursor.clone()));
    }
}
