//! What a scene's `claimed` key says.

use serde_json::Value;

use crate::algorithms::geometry::{Point, Vec2, point, vec2};

/// Another program's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Distance(Option<f64>),
    /// The time and the normal, or `None` for a miss.
    Sweep(Option<(f64, Vec2)>),
    End(Point),
}

impl Claim {
    pub fn read(value: &Value) -> Option<Self> {
        let number = |value: &Value| value.as_f64().filter(|number| number.abs() <= 1e18);
        let pair = |key: &str| {
            value[key]
                .as_array()
                .filter(|both| both.len() == 2)
                .and_then(|both| number(&both[0]).zip(number(&both[1])))
        };
        match (value.get("distance"), value["hit"].as_bool()) {
            (Some(Value::Null), _) => Some(Self::Distance(None)),
            (Some(distance), _) => Some(Self::Distance(Some(number(distance)?))),
            _ if value.get("end").is_some() => pair("end").map(|(x, y)| Self::End(point(x, y))),
            (_, Some(true)) => Some(Self::Sweep(Some((
                number(&value["time"])?,
                pair("normal").map(|(x, y)| vec2(x, y))?,
            )))),
            (_, hit) => hit.map(|_| Self::Sweep(None)),
        }
    }
}
