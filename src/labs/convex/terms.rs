//! The words that this lab explains.

use crate::lab::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        &["convex"],
        "With no dent: the straight line between any two of its points stays inside it.",
    ),
    Term::new(
        &["axis", "axes"],
        "A direction of length 1. A point’s place on it is the dot product of the two, so it does not matter where the axis is drawn.",
    ),
    Term::new(
        &["shadow", "shadows"],
        "The stretch of an axis that a shape covers, from its least dot product to its greatest.",
    ),
    Term::new(
        &["normal"],
        "A direction of length 1, at right angles to an edge or to a contact.",
    ),
    Term::new(
        &["entry"],
        "The time at which two shadows begin to overlap. The move is from t = 0 to 1.",
    ),
    Term::new(&["exit"], "The time at which two shadows stop overlapping."),
    Term::new(
        &["core", "cores"],
        "A shape without its radius. A circle’s core is its centre, and a capsule’s is a segment.",
    ),
    Term::new(
        &["support"],
        "The farthest point of a shape in a direction: the one whose dot product with it is greatest.",
    ),
    Term::new(
        &["simplex"],
        "The one, two or three points of A − B that GJK keeps: a point, an edge or a triangle.",
    ),
    Term::new(
        &["region"],
        "All the places that have one part of the simplex as their nearest: a corner, an edge or the inside.",
    ),
    Term::new(
        &["reach"],
        "The distance from the pivot to the farthest vertex of A. That vertex goes fastest as A turns.",
    ),
];
