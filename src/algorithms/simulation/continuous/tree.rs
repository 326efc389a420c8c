//! The broad phase for any scene: a tree of boxes that move with what they hold.
//!
//! **Invariant.** A node is a box at the epoch's start and one at its end. At each time between, the box that far
//! between the two holds every body under the node.
//! **Cost.** O(n log n) to build, and about O(log n) for a bounce or a query.
//!
//! It compares places at one time, and not whole paths. So bodies that fly apart, or along together, stay apart in
//! it for however long, and sizes and speeds may be as mixed as they like.

use std::ops::Range;

use crate::algorithms::geometry::{Axis, Rect, RectExt};

/// A box at the start of the epoch and at its end.
pub type BoxScene = [Rect; 2];

/// A node is followed by its left subtree, which has the lower half of its leaves, and then by its right one.
#[derive(Clone)]
pub struct Tree {
    nodes: Vec<BoxScene>,
    /// The body at each leaf, and the leaf of each body.
    pub order: Vec<u32>,
    leaves: Vec<u32>,
}

fn children(node: usize, leaves: Range<usize>) -> [(usize, Range<usize>); 2] {
    let half = leaves.len() / 2;
    [
        (node + 1, leaves.start..leaves.start + half),
        (node + 2 * half, leaves.start + half..leaves.end),
    ]
}

fn union(a: BoxScene, b: BoxScene) -> BoxScene {
    [a[0].union(b[0]), a[1].union(b[1])]
}

/// Whether two boxes touch at some share of the epoch within `during`.
fn meet(a: &BoxScene, b: &BoxScene, [mut from, mut to]: [f64; 2]) -> bool {
    for axis in Axis::BOTH {
        for (low, high) in [(a, b), (b, a)] {
            let [start, end] =
                [0, 1].map(|when| high[when].far_corner()[axis] - low[when].origin()[axis]);
            match (start < 0.0, end < 0.0) {
                (true, true) => return false,
                (true, false) => from = from.max(start / (start - end)),
                (false, true) => to = to.min(start / (start - end)),
                (false, false) => {}
            }
        }
    }
    from <= to
}

impl Tree {
    pub fn new(courses: &[BoxScene]) -> Self {
        let centres = |[start, end]: BoxScene| {
            [
                start.center().x,
                start.center().y,
                end.center().x,
                end.center().y,
            ]
        };
        let mut bodies: Vec<([f64; 4], u32)> =
            courses.iter().copied().map(centres).zip(0..).collect();
        let mut nodes = Vec::with_capacity(2 * courses.len());
        build(&mut bodies, courses, &mut nodes);
        let (order, mut leaves): (Vec<u32>, _) = (
            bodies.iter().map(|body| body.1).collect(),
            vec![0; courses.len()],
        );
        order
            .iter()
            .zip(0..)
            .for_each(|(&body, leaf)| leaves[body as usize] = leaf);
        Self {
            nodes,
            order,
            leaves,
        }
    }

    pub fn set(&mut self, body: usize, course: BoxScene) {
        self.refit((0, 0..self.order.len()), self.leaves[body] as usize, course);
    }

    fn refit(&mut self, (node, leaves): (usize, Range<usize>), leaf: usize, course: BoxScene) {
        if leaves.len() == 1 {
            self.nodes[node] = course;
            return;
        }
        let [left, right] = children(node, leaves);
        let both = [left.0, right.0];
        self.refit(
            if left.1.contains(&leaf) { left } else { right },
            leaf,
            course,
        );
        self.nodes[node] = union(self.nodes[both[0]], self.nodes[both[1]]);
    }

    /// Adds the bodies that touch `course` at some share of the epoch within `during`. Returns the nodes tested.
    pub fn meeting(&self, course: &BoxScene, during: [f64; 2], found: &mut Vec<u32>) -> u64 {
        self.search((0, 0..self.order.len()), course, during, found)
    }

    fn search(
        &self,
        (node, leaves): (usize, Range<usize>),
        course: &BoxScene,
        during: [f64; 2],
        found: &mut Vec<u32>,
    ) -> u64 {
        if leaves.len() == 1 {
            found.push(self.order[leaves.start]);
            return 0;
        }
        let near = children(node, leaves)
            .into_iter()
            .filter(|child| meet(&self.nodes[child.0], course, during));
        2 + near
            .map(|child| self.search(child, course, during, found))
            .sum::<u64>()
    }
}

/// Splits the bodies in half on whichever coordinate of their centres varies most.
fn build(
    bodies: &mut [([f64; 4], u32)],
    courses: &[BoxScene],
    nodes: &mut Vec<BoxScene>,
) -> BoxScene {
    let node = nodes.len();
    nodes.push(courses[bodies[0].1 as usize]);
    if bodies.len() > 1 {
        let spread = |k: usize| {
            let values = bodies
                .iter()
                .step_by(bodies.len() / 64 + 1)
                .map(|body| body.0[k]);
            values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
        };
        let (_, widest) = (0..4)
            .map(|k| (spread(k), k))
            .fold((0.0, 0), |a, b| if b.0 > a.0 { b } else { a });
        bodies.select_nth_unstable_by(bodies.len() / 2, |a, b| a.0[widest].total_cmp(&b.0[widest]));
        let (left, right) = bodies.split_at_mut(bodies.len() / 2);
        nodes[node] = union(build(left, courses, nodes), build(right, courses, nodes));
    }
    nodes[node]
}
