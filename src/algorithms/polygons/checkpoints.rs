//! Going back in a sweep.
//!
//! A sweep is a series of stops: at each vertex, or at each height. A copy of the tree for every
//! stop would take quadratic memory, so only some are kept, and the rest are made again by the code
//! that made them. The spacing of the copies doubles whenever they pass their budget.

use std::cell::{RefCell, RefMut};

use super::StatusTree;
use super::sweep_line::SweepLine;

/// The most bytes that a run's checkpoints may take.
pub const MAX_BYTES: usize = 190_000_000;
const MAX_CHECKPOINTS: usize = 64;
const MIN_SPACING: usize = 4;

/// Copies of a sweep's tree, from which any stop can be done again.
pub struct Checkpoints {
    /// The tree before stop 0, before stop `spacing`, and so on.
    trees: Vec<StatusTree>,
    spacing: usize,
    max_bytes: usize,
    /// Where the last replay ended, so that stepping forward costs only one stop.
    cursor: RefCell<Cursor>,
}

/// The line as it is before `next_stop`.
struct Cursor {
    next_stop: usize,
    line: SweepLine,
}

impl Checkpoints {
    pub fn new(empty_line: SweepLine, max_bytes: usize) -> Self {
        Self {
            trees: Vec::new(),
            spacing: empty_line
                .edge_count()
                .div_ceil(MAX_CHECKPOINTS)
                .max(MIN_SPACING),
            max_bytes,
            cursor: RefCell::new(Cursor {
                next_stop: 0,
                line: empty_line,
            }),
        }
    }

    /// Takes the tree before each stop in turn, and copies it if a checkpoint is due.
    pub fn offer(&mut self, stop: usize, tree: &StatusTree) {
        if stop != self.trees.len() * self.spacing {
            return;
        }
        self.trees.push(tree.clone());
        while self.bytes() > self.max_bytes && self.trees.len() > 1 {
            let trees = std::mem::take(&mut self.trees);
            self.trees = trees.into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    pub fn bytes(&self) -> usize {
        self.trees.iter().map(StatusTree::bytes).sum()
    }

    /// Brings a line to `stop` by calling `advance` for earlier ones, and has `redo` do that stop.
    pub fn replay(
        &self,
        stop: usize,
        advance: impl FnMut(usize, &mut SweepLine),
        redo: impl FnOnce(&mut SweepLine),
    ) {
        let mut cursor = self.seek(stop, advance);
        redo(&mut cursor.line);
        cursor.next_stop += 1;
    }

    /// The tree before a stop. `advance` does any earlier one.
    pub fn tree_before(
        &self,
        stop: usize,
        advance: impl FnMut(usize, &mut SweepLine),
    ) -> StatusTree {
        self.seek(stop, advance).line.tree().clone()
    }

    /// Moves the cursor to `stop`, from where it is or from a checkpoint, whichever is nearer.
    fn seek(
        &self,
        stop: usize,
        mut advance: impl FnMut(usize, &mut SweepLine),
    ) -> RefMut<'_, Cursor> {
        let mut cursor = self.cursor.borrow_mut();
        let nearest = (stop / self.spacing).min(self.trees.len() - 1);
        let checkpoint_stop = nearest * self.spacing;
        if !(checkpoint_stop..=stop).contains(&cursor.next_stop) {
            cursor.next_stop = checkpoint_stop;
            cursor.line.restore(&self.trees[nearest]);
        }
        for earlier in cursor.next_stop..stop {
            advance(earlier, &mut cursor.line);
        }
        cursor.next_stop = stop;
        cursor
    }
}
