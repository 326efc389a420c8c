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

/// The numbers that a file may give for one axis of a box.
#[derive(Clone, Copy)]
pub struct AxisKeys {
    pub low: Option<f64>,
    pub size: Option<f64>,
    pub center: Option<f64>,
    pub half_size: Option<f64>,
}

impl From<[Option<f64>; 4]> for AxisKeys {
    fn from([low, size, center, half_size]: [Option<f64>; 4]) -> Self {
        Self {
            low,
            size,
            center,
            half_size,
        }
    }
}

impl AxisKeys {
    /// Its low side and its size. The keys are those of the four fields, in order.
    fn resolve(self, keys: [&str; 4], name: &str) -> Result<(f64, f64), String> {
        let [low_key, size_key, center_key, half_key] = keys;
        let both = |first: &str, second: &str| {
            format!("{name} has both \"{first}\" and \"{second}\"; give one")
        };
        let missing = |key: &str| format!("the key \"{key}\" is missing from {name}");
        let checked = |key: &str, size: f64| {
            check_size(size).map_err(|cause| format!("\"{key}\" of {name} is {size}: {cause}"))
        };
        let size = match (self.size, self.half_size) {
            (Some(size), None) => checked(size_key, size)?,
            (None, Some(half)) => 2.0 * checked(half_key, half)?,
            (Some(_), Some(_)) => return Err(both(size_key, half_key)),
            (None, None) => return Err(missing(size_key)),
        };
        let low = match (self.low, self.center) {
            (Some(low), None) => low,
            (None, Some(center)) => center - size / 2.0,
            (Some(_), Some(_)) => return Err(both(low_key, center_key)),
            (None, None) => return Err(missing(low_key)),
        };
        for value in [low, size].into_iter().filter(|value| value.is_finite()) {
            Number::checked(value)?;
        }
        Ok((low, size))
    }
}

/// The box that two extents make. `name` is what an error calls it.
pub fn shape_of([x, y]: [AxisKeys; 2], name: &str) -> Result<Aabb, String> {
    let (left, width) = x.resolve(["x", "w", "cx", "hw"], name)?;
    let (bottom, height) = y.resolve(["y", "h", "cy", "hh"], name)?;
    Ok(Aabb::new(left, bottom, width, height))
}
