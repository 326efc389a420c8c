//! The keys of a scene in which one shape moves among obstacles.

use serde::Deserialize;

use crate::algorithms::geometry::Response;
use crate::json;

const MAX_FRAMES: usize = 100_000;

/// Accepts a count of frames that a scene may have.
pub fn check_frames(frames: f64) -> Result<f64, String> {
    if frames.fract() == 0.0 && (1.0..=MAX_FRAMES as f64).contains(&frames) {
        Ok(frames)
    } else {
        Err(format!(
            "\"frames\" is {frames}, but must be a whole number from 1 to the limit of 100,000"
        ))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct ResponseName(pub Response);

impl TryFrom<String> for ResponseName {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        json::choice("response", &name, &Response::ALL, Response::name).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
pub struct FrameCount(pub usize);

impl TryFrom<f64> for FrameCount {
    type Error = String;
    fn try_from(frames: f64) -> Result<Self, String> {
        check_frames(frames).map(|frames| Self(frames as usize))
    }
}
