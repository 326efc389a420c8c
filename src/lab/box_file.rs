//! A box in a scene file, for every lab that has boxes.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::Aabb;
use crate::json::Number;

/// The most obstacles or bodies in one scene.
pub const MAX_BOXES: usize = 100_000;

/// A box as a scene file has it: its lowest corner and its size.
#[derive(Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a box, as in {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}"
)]
pub struct BoxFile {
    x: Number,
    y: Number,
    w: Number,
    h: Number,
}

impl From<Aabb> for BoxFile {
    fn from(Aabb { low, size }: Aabb) -> Self {
        Self {
            x: Number(low.x),
            y: Number(low.y),
            w: Number(size.x),
            h: Number(size.y),
        }
    }
}

impl BoxFile {
    /// The box, if `check` passes its width and its height. `name` is what an error calls it.
    pub fn checked(
        &self,
        name: &str,
        check: fn(f64) -> Result<f64, String>,
    ) -> Result<Aabb, String> {
        for (key, Number(size)) in [("w", self.w), ("h", self.h)] {
            check(size).map_err(|cause| format!("\"{key}\" of {name} is {size}: {cause}"))?;
        }
        Ok(Aabb::new(self.x.0, self.y.0, self.w.0, self.h.0))
    }
}

/// Passes 0 or more.
pub fn check_size(size: f64) -> Result<f64, String> {
    if size < 0.0 {
        Err("a width or height cannot be negative".into())
    } else {
        Ok(size)
    }
}

/// Passes only more than 0.
pub fn check_positive(value: f64) -> Result<f64, String> {
    if value > 0.0 {
        Ok(value)
    } else {
        Err("it must be greater than 0".into())
    }
}
