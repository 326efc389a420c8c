//! A box as this lab's files give it: by its corner and size, or by its centre and half size.

use serde::{Deserialize, Serialize};

use crate::algorithms::boxes::{Face, Obstacle};
use crate::algorithms::geometry::{Aabb, Vec2, vec2};
use crate::json::{self, Couple, Number, couple};
use crate::lab::box_file::{AxisKeys, BoxFile, shape_of};

/// The face that has this outward normal.
pub fn face_of([x, y]: [f64; 2], name: &str) -> Result<Face, String> {
    Face::ALL.into_iter().find(|face| face.normal() == vec2(x, y)).ok_or_else(|| {
        format!("\"one_way\" of {name} is [{x}, {y}], but must be the normal of its solid face: [0, 1], [0, -1], [1, 0] or [-1, 0]")
    })
}

/// A box in a scene file. Only an obstacle may have the last two keys.
#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a box, as in {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}"
)]
pub struct BoxKeys {
    #[serde(default, deserialize_with = "json::present")]
    x: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    y: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    w: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    h: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    cx: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    cy: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    hw: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    hh: Option<Number>,
    one_way: Option<Couple>,
    #[serde(rename = "move")]
    motion: Option<Couple>,
}

impl BoxKeys {
    pub fn mover(&self) -> Result<Aabb, String> {
        if self.one_way.is_some() || self.motion.is_some() {
            return Err("only an obstacle has \"one_way\" or \"move\" inside it; the move of \"a\" goes beside it".into());
        }
        Ok(self.obstacle("box \"a\"")?.shape)
    }

    pub fn obstacle(&self, name: &str) -> Result<Obstacle, String> {
        let extent =
            |keys: [Option<Number>; 4]| AxisKeys::from(keys.map(|key| key.map(|number| number.0)));
        let extents = [
            [self.x, self.w, self.cx, self.hw],
            [self.y, self.h, self.cy, self.hh],
        ]
        .map(extent);
        Ok(Obstacle {
            shape: shape_of(extents, name)?,
            motion: self
                .motion
                .as_ref()
                .map_or(Vec2::ZERO, |&Couple([x, y])| vec2(x, y)),
            one_way: self
                .one_way
                .as_ref()
                .map(|normal| face_of(normal.0, name))
                .transpose()?,
        })
    }
}

/// An obstacle as it is written.
#[derive(Serialize)]
pub struct ObstacleFile {
    #[serde(flatten)]
    shape: BoxFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<[Number; 2]>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    motion: Option<[Number; 2]>,
}

impl From<Obstacle> for ObstacleFile {
    fn from(obstacle: Obstacle) -> Self {
        Self {
            shape: obstacle.shape.into(),
            one_way: obstacle.one_way.map(|face| couple(face.normal())),
            motion: obstacle.moves().then(|| couple(obstacle.motion)),
        }
    }
}
