//! The kinds of wrong end.

use crate::algorithms::geometry::Axis;

/// What is wrong with an end. The first that fits is a fault's kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum FaultKind {
    NotANumber,
    /// It passes on into a solid that A started inside by no more than rounding.
    Rounding,
    /// It lies beyond a solid.
    Tunnels,
    /// It is inside a solid that A started outside, or resting on.
    EndsInside,
    /// It was stopped or turned by a face that a neighbour hides.
    Seam,
    /// It has stayed where it is for many frames, although it could have gone on.
    Stuck,
    /// It was stopped by a real face, but too far from it.
    StopsShort,
    /// It was stopped by nothing.
    Phantom,
    /// It is further than was asked, or backward.
    Jump,
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::NotANumber => "not-a-number",
            Self::Rounding => "rounding",
            Self::Tunnels => "tunnels",
            Self::EndsInside => "ends-inside",
            Self::Seam => "seam",
            Self::Stuck => "stuck",
            Self::StopsShort => "stops-short",
            Self::Phantom => "phantom",
            Self::Jump => "jump",
        }
    }
}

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
