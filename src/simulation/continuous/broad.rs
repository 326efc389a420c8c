//! The broad phase: where each body will be for a while.
//!
//! Two bodies can only meet where their paths overlap. A path runs out after a distance that grows in empty
//! space and shrinks in a crowd, so neither a bullet nor a scene with no walls costs much.

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use crate::geometry::Rect;

type Leaf = GeomWithData<Rectangle<[f64; 2]>, usize>;

#[derive(Clone)]
pub struct Paths {
    tree: RTree<Leaf>,
    leaves: Vec<Leaf>,
}

fn leaf(body: usize, path: Rect) -> Leaf {
    Leaf::new(Rectangle::from_corners(path.min.into(), path.max.into()), body)
}

impl Paths {
    pub fn new(paths: impl Iterator<Item = Rect>) -> Self {
        let leaves: Vec<Leaf> = paths.enumerate().map(|(body, path)| leaf(body, path)).collect();
        Self { tree: RTree::bulk_load(leaves.clone()), leaves }
    }

    pub fn set(&mut self, body: usize, path: Rect) {
        self.tree.remove(&self.leaves[body]);
        self.leaves[body] = leaf(body, path);
        self.tree.insert(self.leaves[body]);
    }

    pub fn touching(&self, rect: Rect) -> Vec<usize> {
        self.tree
            .locate_in_envelope_intersecting(AABB::from_corners(rect.min.into(), rect.max.into()))
            .map(|leaf| leaf.data)
            .collect()
    }
}
