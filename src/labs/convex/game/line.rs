//! A shape in a line of a log. Unlike one in a scene, it may have keys of the game's own, and NaN.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::json::{Couple, Number};
use crate::lab::log::line::{Loose, LooseShape, vector};
use crate::labs::convex::file::ShapeKeys;
use crate::labs::convex::world::Obstacle;

#[derive(Deserialize)]
#[serde(
    expecting = "a shape, as in {\"points\": [[0,0],[2,0],[1,2]]} or {\"cx\": 0, \"cy\": 0, \"r\": 1}"
)]
pub struct LooseOutline {
    points: Option<Vec<[Loose; 2]>>,
    #[serde(default, deserialize_with = "crate::json::present")]
    r: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    cx: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    cy: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    x: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    y: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    w: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    h: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    hw: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    hh: Option<Loose>,
    #[serde(default, deserialize_with = "crate::json::present")]
    angle: Option<Loose>,
    one_way: Option<[f64; 2]>,
    #[serde(rename = "move")]
    motion: Option<[Loose; 2]>,
    #[serde(flatten)]
    own: BTreeMap<String, Value>,
}

impl LooseShape for LooseOutline {
    fn own(&self) -> &BTreeMap<String, Value> {
        &self.own
    }
}

impl LooseOutline {
    pub fn obstacle(&self, name: &str) -> Result<Obstacle, String> {
        let number = |loose: Option<Loose>| loose.map(|Loose(value)| Number(value));
        let couple = |[Loose(x), Loose(y)]: [Loose; 2]| Couple([x, y]);
        let keys = ShapeKeys {
            points: self
                .points
                .as_ref()
                .map(|points| points.iter().copied().map(couple).collect()),
            r: number(self.r),
            cx: number(self.cx),
            cy: number(self.cy),
            x: number(self.x),
            y: number(self.y),
            w: number(self.w),
            h: number(self.h),
            hw: number(self.hw),
            hh: number(self.hh),
            angle: number(self.angle),
            one_way: self.one_way.map(Couple),
            motion: None,
        };
        let obstacle = Obstacle {
            motion: vector(self.motion)?,
            ..keys.obstacle(name)?
        };
        let mut checked = Ok(());
        obstacle.outline.each_number(&mut |number| {
            if number.is_finite() && checked.is_ok() {
                checked = Number::checked(number).map(drop);
            }
        });
        checked.map(|()| obstacle)
    }
}
