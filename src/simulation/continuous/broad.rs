//! The broad phase: where each body will be for a while.
//!
//! Two bodies can only meet where their paths overlap. A path runs out after a distance that grows in empty
//! space and shrinks in a crowd, so a bullet crosses a void in few steps.

use crate::geometry::{BoxIndex, Rect};

#[derive(Clone)]
pub struct Paths {
    index: BoxIndex,
    paths: Vec<Rect>,
}

impl Paths {
    pub fn new(paths: impl Iterator<Item = Rect>) -> Self {
        let paths: Vec<Rect> = paths.collect();
        Self { index: BoxIndex::new(paths.iter().copied()), paths }
    }

    pub fn set(&mut self, body: usize, path: Rect) {
        self.index.replace(body, std::mem::replace(&mut self.paths[body], path), path);
    }

    pub fn touching(&self, rect: Rect) -> Vec<usize> {
        self.index.touching(rect).collect()
    }
}
