//! What a log has shown of a game, which its frames are then allowed.

use crate::algorithms::boxes::{Numbers, Routine, Rules};
use crate::algorithms::geometry::Margin;

/// What a game is allowed, besides rounding.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Allowance {
    /// How far short of a face it may stop. `None` is the usual share of A.
    pub skin: Option<f64>,
    /// How it has been seen to rest off faces, or in them.
    pub margin: Margin,
    /// Whether it may make any whole move that is within 1 of that asked.
    pub whole_pixels: bool,
    /// The numbers whose rounding it may have.
    pub numbers: Numbers,
    pub hindsight: Hindsight,
}

/// What the rest of a log says of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Hindsight {
    #[default]
    None,
    /// The game marks it as meant.
    Intended,
    /// It comes near a shape of the level that is not a box.
    NearLeftOut,
    /// It is one of a long run in which A stays where it is.
    Stuck,
    /// The next frame's move is reversed on an axis.
    TurnsRound,
    /// The game cuts its remainder, and what it had left can hold this move back by a second pixel.
    CutRemainder,
    /// It is one of a run whose whole moves stray further than a remainder or a dropped fraction explains.
    Drifts,
}

impl Allowance {
    /// For one of our own routines, which has no skin.
    pub fn for_rules(rules: Rules) -> Self {
        // Whole pixels stop up to a pixel short of a face that is not on one.
        let skin = if rules.routine == Routine::Pixels {
            1.0
        } else {
            0.0
        };
        Self {
            skin: Some(skin),
            whole_pixels: rules.is_on_pixels(),
            ..Self::default()
        }
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            skin: None,
            margin: Margin::default(),
            whole_pixels: false,
            numbers: Numbers::F32,
            hindsight: Hindsight::None,
        }
    }
}
