//! A box in a line of a log.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::algorithms::boxes::Obstacle;
use crate::lab::box_file::{AxisKeys, shape_of};
use crate::lab::log::line::{Loose, LooseShape, vector};
use crate::labs::boxes::box_keys::face_of;

#[derive(Deserialize)]
#[serde(expecting = "a box, as in {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}")]
pub struct LooseBox {
    #[serde(default, deserialize_with = "crate::json::present")]
    x: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    y: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    w: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    h: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    cx: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    cy: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    hw: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    hh: Option<Loose>,
    one_way: Option<[f64; 2]>,
    #[serde(rename = "move")]
    motion: Option<[Loose; 2]>,
    #[serde(flatten)]
    own: BTreeMap<String, Value>,
}

impl LooseBox {
    pub fn obstacle(&self, name: &str) -> Result<Obstacle, String> {
        let is_no_box = |key: &&str| match (*key, self.own.get(*key)) {
            ("points", Some(points)) => points.is_array(),
            (_, Some(number)) => number.as_f64().is_some_and(|number| number != 0.0),
            (_, None) => false,
        };
        if let Some(key) = ["points", "r", "angle"].into_iter().find(is_no_box) {
            return Err(format!(
                "{name} has \"{key}\", so it is not an upright box; give each line \"lab\": \"convex\", or rename that key if it is your own"
            ));
        }
        let extents = [
            [self.x, self.w, self.cx, self.hw],
            [self.y, self.h, self.cy, self.hh],
        ];
        Ok(Obstacle {
            shape: shape_of(
                extents.map(|keys| AxisKeys::from(keys.map(|key| key.map(|number| number.0)))),
                name,
            )?,
            motion: vector(self.motion)?,
            one_way: self
                .one_way
                .map(|normal| face_of(normal, name))
                .transpose()?,
        })
    }
}

impl LooseShape for LooseBox {
    fn own(&self) -> &BTreeMap<String, Value> {
        &self.own
    }
}
