//! The words that this lab explains.

use crate::lab::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        &["discrete"],
        "Moving every body by a whole frame, and then looking for overlaps. What happens between frames is not seen.",
    ),
    Term::new(
        &["continuous"],
        "Working out the exact time of the next impact, and moving every body to it.",
    ),
    Term::new(
        &["normal"],
        "The direction straight out of the face that was hit. For boxes it is along x or along y, and only that part of a velocity changes.",
    ),
    Term::new(
        &["restitution"],
        "The speed at which two bodies part, over the speed at which they met. It is written e: 1 keeps all the energy, and 0 leaves them together.",
    ),
    Term::new(
        &["momentum"],
        "Mass times velocity. An impact between bodies leaves the sum as it was. A wall changes it.",
    ),
    Term::new(
        &["energy"],
        "Half of mass times speed squared, summed over the bodies. An impact with e below 1 loses some.",
    ),
    Term::new(
        &["impulse", "impulses"],
        "The momentum that one impact passes from one body to the other.",
    ),
    Term::new(
        &["joint impact", "joint", "jointly"],
        "Several contacts at one instant, solved together, so that the order of the bodies does not matter.",
    ),
    Term::new(
        &["tunnelling", "tunnels"],
        "Passing right through another body between two frames, unseen.",
    ),
    Term::new(
        &["stuck"],
        "Two bodies that still overlap after they bounce, and so are bounced back into each other at each frame.",
    ),
    Term::new(
        &["guard"],
        "A test that skips a bounce, so that a pair that still overlaps is not bounced again.",
    ),
    Term::new(
        &["collapse"],
        "Ever more impacts in ever less time, as bodies that lose energy close up. Time would never get past it.",
    ),
];
