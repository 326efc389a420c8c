//! The broad phase: which obstacles are worth testing?

use std::ops::Index;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::algorithms::geometry::{Aabb, BoxIndex, Point, Rect, Vec2};

/// An obstacle, and its position in the scene's list.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub index: usize,
    pub shape: Aabb,
}

/// A scene's obstacles, indexed by where they are. Queries answer in no set order.
pub struct ObstacleIndex {
    shapes: Vec<Aabb>,
    tree: BoxIndex,
    /// Atomic only so that a paused run can move to another thread. One thread counts at a time.
    tests: AtomicU64,
}

impl ObstacleIndex {
    pub fn new(shapes: &[Aabb]) -> Self {
        Self {
            shapes: shapes.to_vec(),
            tree: BoxIndex::new(shapes.iter().map(|shape| shape.rect())),
            tests: AtomicU64::new(0),
        }
    }

    /// The obstacles that `a` could touch during `motion`, and perhaps a few more.
    ///
    /// `scale` is the largest coordinate that has gone into `a`'s position, on each axis.
    pub fn along(&self, a: Aabb, motion: Vec2, scale: Vec2) -> impl Iterator<Item = Obstacle> {
        self.tree
            .along(a, motion, scale.x.max(scale.y))
            .map(|index| {
                self.tests.store(self.tests() + 1, Relaxed);
                Obstacle {
                    index,
                    shape: self.shapes[index],
                }
            })
    }

    /// The obstacles that `a` could be touching where it stands, and perhaps a few more.
    pub fn near(&self, a: Aabb, scale: Vec2) -> impl Iterator<Item = Obstacle> {
        self.along(a, Vec2::ZERO, scale)
    }

    /// How many obstacles `along` and `near` have handed out to be tested.
    pub fn tests(&self) -> u64 {
        self.tests.load(Relaxed)
    }

    /// The indices of the obstacles that have a point in common with `rect`.
    pub fn touching(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.tree.touching(rect)
    }

    /// The index of the obstacle nearest to a point, unless there are none.
    pub fn nearest(&self, p: Point) -> Option<usize> {
        self.tree.nearest(p)
    }
}

impl Index<usize> for ObstacleIndex {
    type Output = Aabb;

    fn index(&self, index: usize) -> &Aabb {
        &self.shapes[index]
    }
}
