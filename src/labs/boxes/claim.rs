//! Another program's answer to a swept-box scene.

use serde_json::Value;

use crate::algorithms::geometry::{Point, Vec2, vec2};
use crate::lab::check::claimed_number;

/// What a scene's `claimed` key says, or a program under test prints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// One sweep hits: `{"hit": true, "time": 0.5, "normal": [-1,0]}`.
    Hit { time: f64, normal: Vec2 },
    /// One sweep misses: `{"hit": false}`.
    Miss,
    /// Where A's corner is after the whole move: `{"end": [8,4]}`.
    End(Point),
}

impl Claim {
    pub fn read(answer: &Value) -> Option<Self> {
        if let Some(end) = answer.get("end") {
            return Some(Self::End(vector(end)?.to_point()));
        }
        if !answer["hit"].as_bool()? {
            return Some(Self::Miss);
        }
        Some(Self::Hit {
            time: claimed_number(&answer["time"])?,
            normal: vector(&answer["normal"])?,
        })
    }
}

fn vector(value: &Value) -> Option<Vec2> {
    let [x, y] = value.as_array()?.as_slice() else {
        return None;
    };
    Some(vec2(claimed_number(x)?, claimed_number(y)?))
}
