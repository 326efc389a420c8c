//! Convex shapes with a radius: whether two overlap, when they meet, and what happens then.
//!
//! `sat` is the separating axis test, and `cast` is the same test in time. `mover` makes whole
//! frames with those two. `gjk` and `epa` give the answers of `sat` from support points alone.
//! `advance` builds on them to find when a turning shape hits, and `turning` makes frames with it.
//! `push_out` is how many games make a frame instead, and `judge` says whether a game's is right.

mod advance;
mod cast;
mod close_up;
mod contacts;
mod cores;
mod difference;
mod epa;
mod gjk;
mod hull;
mod judge;
mod lanes;
mod mover;
mod obstacles;
mod pair;
mod pieces;
mod push_out;
mod sat;
mod shape;
mod simplex;
mod swing;
#[cfg(test)]
mod tests;
mod turning;

pub use advance::{ADVANCE_CODE, Advance, AdvanceLine, Impact, MAX_ADVANCES, Pace, advance};
pub use cast::{CAST_CODE, Cast, CastLine, Row, cast};
pub use cores::Cores;
pub use difference::{Corner, corners, nearest};
pub use epa::{EPA_CODE, EpaLine, EpaStep};
pub use gjk::{GJK_CODE, GjkLine, GjkStep, contact_by_gjk, gjk, toward_b};
pub use hull::{NotConvex, hull};
pub use judge::{Allowance, Fault, Frame, Near};
pub use mover::{
    Course, Leg, MAX_LEGS, MOVE_CODE, MoveLine, Obstruction, Routine, TooMuchWork, Turn,
};
pub use obstacles::{Obstacles, Solid};
pub use pair::{AxisSource, AxisTest, Pair};
pub use pieces::{MAX_CUT_VERTICES, can_be_cut, pieces};
pub use push_out::{PUSH_CODE, PushLine};
pub use sat::{Contact, SAT_CODE, SatLine, contact, separate};
pub use shape::{Convex, Shadow};
pub use simplex::{Feature, Simplex};
pub use swing::{Pose, Spin, Swing};
