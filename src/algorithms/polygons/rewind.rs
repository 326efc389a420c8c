//! Going back in a sweep.
//!
//! A copy of the tree for each event would be quadratic, so only some are kept, and the rest are made again by
//! the code that made them. The spacing doubles whenever the copies pass their budget.

use std::cell::{RefCell, RefMut};

use super::Status;
use super::line::Line;

/// The most bytes that a run's checkpoints may take.
pub const BUDGET: usize = 190_000_000;
const MAX_CHECKPOINTS: usize = 64;

pub struct Rewind {
    /// The tree before event 0, before event `spacing`, and so on.
    checkpoints: Vec<Status>,
    spacing: usize,
    budget: usize,
    /// The next event after the last replay, and the line before it. So stepping forward costs one event.
    cursor: RefCell<(usize, Line)>,
}

impl Rewind {
    pub fn new(empty: Line, budget: usize) -> Self {
        let spacing = empty.edges().div_ceil(MAX_CHECKPOINTS).max(4);
        Self {
            checkpoints: Vec::new(),
            spacing,
            budget,
            cursor: RefCell::new((0, empty)),
        }
    }

    /// Is shown the tree before each event in turn.
    pub fn offer(&mut self, event: usize, status: &Status) {
        if event != self.checkpoints.len() * self.spacing {
            return;
        }
        self.checkpoints.push(status.clone());
        while self.bytes() > self.budget && self.checkpoints.len() > 1 {
            self.checkpoints = std::mem::take(&mut self.checkpoints)
                .into_iter()
                .step_by(2)
                .collect();
            self.spacing *= 2;
        }
    }

    pub fn bytes(&self) -> usize {
        self.checkpoints.iter().map(Status::bytes).sum()
    }

    /// Does an event again, after those that lead up to it. `advance` does any one.
    pub fn replay(&self, event: usize, mut advance: impl FnMut(usize, &mut Line)) {
        let mut cursor = self.seek(event, &mut advance);
        advance(event, &mut cursor.1);
        cursor.0 += 1;
    }

    /// The tree before an event.
    pub fn before(&self, event: usize, mut advance: impl FnMut(usize, &mut Line)) -> Status {
        self.seek(event, &mut advance).1.status.clone()
    }

    fn seek(
        &self,
        event: usize,
        advance: &mut impl FnMut(usize, &mut Line),
    ) -> RefMut<'_, (usize, Line)> {
        let (mut cursor, nearest) = (
            self.cursor.borrow_mut(),
            (event / self.spacing).min(self.checkpoints.len() - 1),
        );
        if !(nearest * self.spacing..=event).contains(&cursor.0) {
            cursor.0 = nearest * self.spacing;
            cursor.1.restore(&self.checkpoints[nearest]);
        }
        (cursor.0..event).for_each(|earlier| advance(earlier, &mut cursor.1));
        cursor.0 = event;
        cursor
    }
}
