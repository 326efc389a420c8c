//! Another program's answer to a polygon scene.

use serde_json::Value;

use crate::lab::check::claimed_number;

/// What a scene's `claimed` key says, or a program under test prints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    /// How far P slides, or `None` for a miss.
    pub distance: Option<f64>,
}

impl Claim {
    /// Reads `{"distance": 4}` or `{"distance": null}`.
    pub fn read(answer: &Value) -> Option<Self> {
        let distance = match answer.get("distance")? {
            Value::Null => None,
            number => Some(claimed_number(number)?),
        };
        Some(Self { distance })
    }
}
