//! How the pictures know the boxes and the axes.

use crate::algorithms::geometry::Axis;
use crate::figure::{Role, Subject};

/// Box A, among the subjects.
pub const A: Subject = Subject::Body(0);

/// An obstacle, among the subjects. They come after A.
pub fn obstacle_subject(index: usize) -> Subject {
    Subject::Body(index + 1)
}

/// The colour of all that belongs to one axis.
pub fn axis_role(axis: Axis) -> Role {
    match axis {
        Axis::X => Role::X,
        Axis::Y => Role::Y,
    }
}
