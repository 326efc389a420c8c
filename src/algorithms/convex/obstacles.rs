//! The obstacles, behind a broad phase.

use std::sync::Arc;

use super::Convex;
use crate::algorithms::geometry::{Aabb, BoxIndex, Rect, RectExt, Vec2, Vec2Ext};

/// A normal points some way only if it leans toward it by more than rounding could.
const LEAST_LEAN: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Solid {
    pub shape: Arc<Convex>,
    /// In each frame.
    pub motion: Vec2,
    /// If given, it blocks only where the normal points this way.
    pub one_way: Option<Vec2>,
}

impl Solid {
    pub fn blocks(&self, normal: Vec2) -> bool {
        self.one_way.is_none_or(|way| points_toward(normal, way))
    }
}

pub(super) fn points_toward(normal: Vec2, way: Vec2) -> bool {
    normal.dot(way.unit()) > LEAST_LEAN
}

pub struct Obstacles {
    pub all: Vec<Solid>,
    /// Of all of them, where they start.
    index: BoxIndex,
    moving: Vec<usize>,
}

impl Obstacles {
    pub fn new(all: Vec<Solid>) -> Self {
        Self {
            index: BoxIndex::new(all.iter().map(|solid| solid.shape.bounds)),
            moving: (0..all.len())
                .filter(|&index| all[index].motion != Vec2::ZERO)
                .collect(),
            all,
        }
    }

    /// In order, every one that moves, and every other that a box could touch on its way.
    pub fn near(&self, bounds: Rect, motion: Vec2, scale: f64) -> Vec<usize> {
        let a = Aabb {
            low: bounds.origin(),
            size: bounds.extent(),
        };
        let mut near: Vec<usize> = self
            .index
            .along(a, motion, scale)
            .chain(self.moving.iter().copied())
            .collect();
        near.sort_unstable();
        near.dedup();
        near
    }
}
