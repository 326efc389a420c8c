//! The index for any scene: a tree of boxes that move with what they hold.
//!
//! **Invariant.** At every time in the epoch, a node's moving box holds every body under the node.
//! **Cost.** O(n log n) to build, and about O(log n) for a bounce or a query.
//!
//! It compares places at one time, and not whole paths. So bodies that fly apart, or along
//! together, stay apart in it for however long, and sizes and speeds may be as mixed as they like.

use std::ops::{Range, RangeInclusive};

use crate::algorithms::geometry::{Axis, Rect, RectExt};

/// A box whose sides move at steady speeds, from where they are at the epoch's start to where they
/// are at its end.
#[derive(Clone, Copy)]
pub struct MovingBox {
    pub start: Rect,
    pub end: Rect,
}

impl MovingBox {
    fn union(&self, other: &Self) -> Self {
        Self {
            start: self.start.union(other.start),
            end: self.end.union(other.end),
        }
    }

    /// Whether two boxes touch at some time in `during`, given in fractions of the epoch.
    fn touches(&self, other: &Self, during: &RangeInclusive<f64>) -> bool {
        let mut from = *during.start();
        let mut to = *during.end();
        for axis in Axis::BOTH {
            // They touch while each one's high side is at or past the other's low side.
            for [a, b] in [[self, other], [other, self]] {
                let depth_at_start = b.start.far_corner()[axis] - a.start.origin()[axis];
                let depth_at_end = b.end.far_corner()[axis] - a.end.origin()[axis];
                let crossing = || depth_at_start / (depth_at_start - depth_at_end);
                if depth_at_start < 0.0 && depth_at_end < 0.0 {
                    return false;
                } else if depth_at_start < 0.0 {
                    from = from.max(crossing());
                } else if depth_at_end < 0.0 {
                    to = to.min(crossing());
                }
            }
        }
        from <= to
    }
}

/// A balanced binary tree with one body at each leaf.
#[derive(Clone)]
pub struct MovingBoxTree {
    /// Each node is followed by its left subtree and then by its right one, so it needs no links.
    nodes: Vec<MovingBox>,
    /// The body at each leaf, from left to right.
    pub order: Vec<u32>,
    /// Each body's place in `order`.
    leaf_of_body: Vec<u32>,
}

/// A node's place in `nodes`, and the leaves under it.
struct Subtree {
    node: usize,
    leaves: Range<usize>,
}

impl Subtree {
    fn is_leaf(&self) -> bool {
        self.leaves.len() == 1
    }

    /// The left child has half of the leaves, rounded down, and so 2 × half − 1 nodes.
    fn children(&self) -> [Self; 2] {
        let half = self.leaves.len() / 2;
        let middle = self.leaves.start + half;
        [
            Self {
                node: self.node + 1,
                leaves: self.leaves.start..middle,
            },
            Self {
                node: self.node + 2 * half,
                leaves: middle..self.leaves.end,
            },
        ]
    }
}

impl MovingBoxTree {
    /// `boxes` has one for each body, and is not empty.
    pub fn new(boxes: &[MovingBox]) -> Self {
        let mut leaves: Vec<Leaf> = (0..)
            .zip(boxes)
            .map(|(body, moving)| Leaf::new(body, moving))
            .collect();
        let mut nodes = Vec::with_capacity(2 * boxes.len());
        build(&mut leaves, boxes, &mut nodes);

        let order: Vec<u32> = leaves.iter().map(|leaf| leaf.body).collect();
        let mut leaf_of_body = vec![0; boxes.len()];
        for (leaf, &body) in order.iter().enumerate() {
            leaf_of_body[body as usize] = leaf as u32;
        }
        Self {
            nodes,
            order,
            leaf_of_body,
        }
    }

    fn root(&self) -> Subtree {
        Subtree {
            node: 0,
            leaves: 0..self.order.len(),
        }
    }

    /// Replaces a body's box, and fits the nodes above it again.
    pub fn set(&mut self, body: usize, moving: MovingBox) {
        self.refit(&self.root(), self.leaf_of_body[body] as usize, moving);
    }

    fn refit(&mut self, subtree: &Subtree, leaf: usize, moving: MovingBox) {
        if subtree.is_leaf() {
            self.nodes[subtree.node] = moving;
            return;
        }
        let [left, right] = subtree.children();
        let holder = if left.leaves.contains(&leaf) {
            &left
        } else {
            &right
        };
        self.refit(holder, leaf, moving);
        self.nodes[subtree.node] = self.nodes[left.node].union(&self.nodes[right.node]);
    }

    /// Adds to `found` the bodies that touch `query` at some time in `during`, given in fractions
    /// of the epoch. Returns how many nodes it tested.
    pub fn find_touching(
        &self,
        query: &MovingBox,
        during: &RangeInclusive<f64>,
        found: &mut Vec<u32>,
    ) -> u64 {
        self.search(&self.root(), query, during, found)
    }

    fn search(
        &self,
        subtree: &Subtree,
        query: &MovingBox,
        during: &RangeInclusive<f64>,
        found: &mut Vec<u32>,
    ) -> u64 {
        if subtree.is_leaf() {
            found.push(self.order[subtree.leaves.start]);
            return 0;
        }
        let mut tests = 0;
        for child in &subtree.children() {
            tests += 1;
            if self.nodes[child.node].touches(query, during) {
                tests += self.search(child, query, during, found);
            }
        }
        tests
    }
}

/// A body while the tree is being built.
struct Leaf {
    body: u32,
    /// The x and y of its centre at the epoch's start, and then at its end.
    coordinates: [f64; 4],
}

impl Leaf {
    fn new(body: u32, moving: &MovingBox) -> Self {
        let center = |rect: Rect| rect.origin().lerp(rect.far_corner(), 0.5);
        let start = center(moving.start);
        let end = center(moving.end);
        Self {
            body,
            coordinates: [start.x, start.y, end.x, end.y],
        }
    }
}

/// Appends the nodes of a tree over `leaves`, which it reorders. Returns the box of its root.
fn build(leaves: &mut [Leaf], boxes: &[MovingBox], nodes: &mut Vec<MovingBox>) -> MovingBox {
    let node = nodes.len();
    nodes.push(boxes[leaves[0].body as usize]);
    if leaves.len() > 1 {
        let key = most_varied_coordinate(leaves);
        let half = leaves.len() / 2;
        leaves.select_nth_unstable_by(half, |a, b| {
            a.coordinates[key].total_cmp(&b.coordinates[key])
        });
        let left = build(&mut leaves[..half], boxes, nodes);
        let right = build(&mut leaves[half..], boxes, nodes);
        nodes[node] = left.union(&right);
    }
    nodes[node]
}

/// Which of the four coordinates has the widest range, in a sample of at most 64 leaves.
fn most_varied_coordinate(leaves: &[Leaf]) -> usize {
    let mut best = 0;
    let mut widest = 0.0;
    for key in 0..4 {
        let mut low = f64::MAX;
        let mut high = f64::MIN;
        for leaf in leaves.iter().step_by(leaves.len() / 64 + 1) {
            low = low.min(leaf.coordinates[key]);
            high = high.max(leaf.coordinates[key]);
        }
        if high - low > widest {
            best = key;
            widest = high - low;
        }
    }
    best
}
