//! What a game has written, before any of it is judged.

use serde::{Deserialize, Serialize};

use super::frames::Frames;
use crate::algorithms::boxes::Allowance;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub frames: Frames,
    pub y_down: bool,
    pub own_numbers: Vec<OwnNumbers>,
    pub scene_keys: SceneKeys,
    /// What a lone frame that was saved from a log was allowed there.
    pub stated: Option<Allowance>,
}

/// The numbers under one of the game's own keys, by frame. A frame without one has NaN, or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnNumbers {
    pub key: String,
    pub values: Vec<f32>,
}

/// The keys of a scene that a game may have meant as its own, or left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneKeys {
    pub has_gravity: bool,
    pub has_frames: bool,
    pub lacks_obstacles: bool,
}
