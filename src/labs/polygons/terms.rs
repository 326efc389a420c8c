//! The words that this lab explains.

use crate::lab::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        &["brute force"],
        "Testing every vertex against every edge of the other polygon. For n and m vertices that is 2 × n × m tests.",
    ),
    Term::new(
        &["sweep line"],
        "A line that passes over the drawing and stops at each vertex. Between two stops it crosses the same edges, in the same order.",
    ),
    Term::new(
        &["status tree", "tree"],
        "A binary search tree of the edges that cross the sweep line, in their order along it. It finds an edge’s place without looking at them all.",
    ),
    Term::new(
        &["outermost", "rightmost", "leftmost"],
        "On the sweep line, the rightmost edge of P or the leftmost of Q. It is at one end of the tree.",
    ),
    Term::new(
        &["balance", "balanced", "balancing"],
        "A node’s balance is the height of its right subtree minus that of its left. While every balance is −1, 0 or +1, a tree of n edges is about log n levels tall.",
    ),
    Term::new(
        &["AVL"],
        "A binary search tree that rotates whenever a balance reaches ±2. It is named after Adelson-Velsky and Landis.",
    ),
    Term::new(
        &["rotation", "rotations", "rotate", "rotates"],
        "A child takes its parent’s place, and the parent becomes its child. That changes the heights, and keeps the order from left to right.",
    ),
    Term::new(
        &["cross product"],
        "For two vectors, ax × by − ay × bx. Its sign says which side of the first the second points to, with no division.",
    ),
    Term::new(
        &["visible interval", "interval", "intervals"],
        "A range of y over which one edge is the outermost, so that nothing of its own polygon hides it.",
    ),
    Term::new(
        &["silhouette", "silhouettes"],
        "The outline of P from the right, or of Q from the left: all of its visible intervals, in order of y.",
    ),
    Term::new(
        &["ray", "rays"],
        "A line from a vertex toward the other polygon, parallel to the motion.",
    ),
    Term::new(
        &["gap", "gaps"],
        "How far P must slide for a point of P to meet the point of Q that is in line with it. The smallest gap is the answer.",
    ),
    Term::new(
        &["graze", "grazes"],
        "A touch after which P could slide on without the two overlapping.",
    ),
    Term::new(
        &["flush"],
        "Two edges are flush when they touch along a whole stretch, and not only at a point.",
    ),
    Term::new(
        &["joint sweep"],
        "One sweep with the edges of both polygons in one tree. It works in any direction, and when one polygon is in a pocket of the other.",
    ),
    Term::new(
        &["f64"],
        "The 64-bit floating-point numbers that most programs use. They hold about 16 digits, and cannot hold 0.1 exactly.",
    ),
];
