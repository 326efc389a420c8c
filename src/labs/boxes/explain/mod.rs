//! Explains a swept-box run, step by step.
//!
//! `steps` numbers the steps, and `moment` works out what one place among them is about. The
//! sentences and every picture are made from that `Moment`, so they all describe the same thing.

mod canvas;
mod diagnosis;
mod moment;
mod narrate;
mod narrate_sweep;
mod numbers;
mod page;
mod playback;
mod quiz;
mod steps;
mod tables;
#[cfg(test)]
mod tests;
mod time_scale;
mod timeline;

pub use canvas::BoxView;
pub use playback::prepare;

use crate::algorithms::geometry::Axis;
use crate::figure::{Role, Subject};

/// Box A, among the subjects.
pub const A: Subject = Subject::Body(0);

/// An obstacle, among the subjects. They come after A.
pub fn obstacle_subject(index: usize) -> Subject {
    Subject::Body(index + 1)
}

/// The colour of all that belongs to one axis.
fn axis_role(axis: Axis) -> Role {
    match axis {
        Axis::X => Role::X,
        Axis::Y => Role::Y,
    }
}
