//! Convex shapes with a radius: whether two overlap, when they meet, and what happens then.
//!
//! `sat` is the separating axis test, and `cast` is the same test in time. `mover` makes whole
//! frames with those two.

mod cast;
mod contacts;
mod difference;
mod hull;
mod lanes;
mod mover;
mod obstacles;
mod pair;
mod pieces;
mod sat;
mod shape;
#[cfg(test)]
mod tests;

pub use cast::{CAST_CODE, Cast, CastLine, Row, cast};
pub use difference::{Corner, corners, nearest};
pub use hull::{NotConvex, hull};
pub use mover::{Course, Leg, MAX_LEGS, MOVE_CODE, MoveLine, Obstruction, TooMuchWork, Turn};
pub use obstacles::{Obstacles, Solid};
pub use pair::{AxisSource, AxisTest, Pair};
pub use pieces::{MAX_CUT_VERTICES, can_be_cut, pieces};
pub use sat::{Contact, SAT_CODE, SatLine, contact, separate};
pub use shape::{Convex, Shadow};
