//! A wrong end of a box.

use crate::algorithms::geometry::{Axis, FaultKind};

/// A wrong end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub kind: FaultKind,
    /// The axis on which it shows.
    pub axis: Axis,
    /// The solid that it is about, as an index into the frame's obstacles.
    pub obstacle: Option<usize>,
    /// For a seam, the one that hides the face.
    pub neighbour: Option<usize>,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, axis: Axis, obstacle: Option<usize>) -> Self {
        Self {
            kind,
            axis,
            obstacle,
            neighbour: None,
        }
    }
}
