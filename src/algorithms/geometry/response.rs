//! What happens after a hit.

use serde::{Deserialize, Serialize};

use super::{Axis, Vec2};

/// What happens to the rest of a move after a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// All of it is dropped.
    #[default]
    Stop,
    /// The part into the face is dropped.
    Slide,
    /// The part into the face is reversed, in later frames too.
    Bounce,
}

impl Response {
    pub const ALL: [Self; 3] = [Self::Stop, Self::Slide, Self::Bounce];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stop => "stop",
            Self::Slide => "slide",
            Self::Bounce => "bounce",
        }
    }

    /// What becomes of a motion that is blocked on an axis.
    pub fn apply(self, mut motion: Vec2, blocked: Axis) -> Vec2 {
        match self {
            Self::Stop => motion = Vec2::ZERO,
            Self::Slide => motion[blocked] = 0.0,
            Self::Bounce => motion[blocked] = -motion[blocked],
        }
        motion
    }
}
