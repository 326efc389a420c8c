//! The words that this lab explains.

use crate::lab::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        &["textbook"],
        "The swept-box test as books give it, with no allowance for rounding.",
    ),
    Term::new(
        &["routine", "routines"],
        "A way to move a box for one frame. The pseudocode is that of the one chosen on the toolbar.",
    ),
    Term::new(
        &["one-way"],
        "An obstacle with only one solid face, which is drawn heavy. It blocks only what comes at that face from outside.",
    ),
    Term::new(
        &["f32"],
        "The 32-bit numbers that most game engines use. They hold about 7 digits, so near 2,000 they are 0.0001 apart.",
    ),
    Term::new(
        &["robust"],
        "The same test, with rules for rounding, ties, seams and starting inside. Each routine’s path is checked against it.",
    ),
    Term::new(
        &["entry", "enters", "enter"],
        "The time at which A and the obstacle begin to overlap on one axis. The move runs from t = 0 to t = 1.",
    ),
    Term::new(
        &["exit", "leaves B"],
        "The time at which A and the obstacle stop overlapping on one axis.",
    ),
    Term::new(
        &["interval", "intervals"],
        "The times from an axis’s entry to its exit.",
    ),
    Term::new(
        &["shadows", "shadow"],
        "A box’s extent along one axis, drawn as a heavy line beside the two boxes.",
    ),
    Term::new(
        &["normal"],
        "A vector of length 1 that points straight out of the face that was hit. It tells a response which part of the move to change.",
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
