//! The terms in which a game's frame is judged, whatever its shapes are.

/// A shape that is no further from flush than this share of its smaller side is resting on the face.
pub const RESTING_SHARE: f64 = 0.05;
/// A game may stop short by this share of A's smaller side, unless it is told another skin.
pub const SKIN: f64 = 0.01;
/// A shape with a shorter side than this is measured in tiles or metres, and not in pixels.
pub const MIN_PIXELS: f64 = 8.0;
/// `Box2D` keeps up to this gap between two polygons whatever their size, and is made for bodies that
/// are at least this wide.
const BOX2D_GAP: f64 = 0.02;
const MIN_BOX2D_SIDE: f64 = 0.1;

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

    /// For a heading or a label.
    pub fn title(self) -> &'static str {
        match self {
            Self::NotANumber => "Not a number",
            Self::Rounding => "Rounding",
            Self::Tunnels => "Tunnelling",
            Self::EndsInside => "Ends inside",
            Self::Seam => "Seam",
            Self::Stuck => "Stuck",
            Self::StopsShort => "Stops short",
            Self::Phantom => "Phantom hit",
            Self::Jump => "Jump",
        }
    }
}

/// How far from flush an engine lets A rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Margin {
    pub outside: f64,
    pub inside: f64,
}

impl Margin {
    pub fn width(self) -> f64 {
        self.outside.max(self.inside)
    }
}

/// The widest gap that can be a margin, for a shape with this smaller side.
pub fn widest_gap(side: f64) -> f64 {
    if side >= MIN_BOX2D_SIDE {
        BOX2D_GAP.max(RESTING_SHARE * side)
    } else {
        RESTING_SHARE * side
    }
}
