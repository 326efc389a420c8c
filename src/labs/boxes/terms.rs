//! The words that this lab explains.

use crate::lab::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        &["textbook", "routine"],
        "The swept-box test as tutorials give it, in plain f64. It is the pseudocode on show.",
    ),
    Term::new(
        &["robust"],
        "The same test, with rules for rounding, ties, seams and starting inside. The textbook’s path is checked against it.",
    ),
    Term::new(
        &["entry", "enters", "enter"],
        "The time at which A and the obstacle begin to overlap on one axis. The move runs from t = 0 to t = 1.",
    ),
    Term::new(
        &["exit", "leaves"],
        "The time at which A and the obstacle stop overlapping on one axis.",
    ),
    Term::new(
        &["interval", "intervals"],
        "The times from an axis’s entry to its exit.",
    ),
    Term::new(
        &["shadows", "shadow"],
        "A box’s extent along one axis, drawn at the bottom of the picture for x and at the left for y.",
    ),
    Term::new(
        &["normal"],
        "An arrow of length 1 that points straight out of the face that was hit. It tells a response which part of the move to change.",
    ),
    Term::new(
        &["leg", "legs"],
        "One straight stretch of a frame’s move. A slide or a bounce ends one leg and starts the next.",
    ),
    Term::new(
        &["tunnelling", "tunnels"],
        "Passing right through an obstacle between two frames, so that a test of overlap at each frame sees nothing.",
    ),
    Term::new(
        &["seam"],
        "The line where two tiles meet. A box that slides along them can catch on it.",
    ),
];
