//! A shape in a scene file.

use serde::{Deserialize, Serialize};

use super::outline::Outline;
use super::world::{MAX_VERTICES, Obstacle};
use crate::algorithms::geometry::{Vec2, point, vec2};
use crate::json::{self, Couple, Number, couple};
use crate::lab::box_file::{AxisKeys, BoxFile, shape_of};
use crate::words::grouped;

/// The keys of every kind of shape. Only an obstacle may have the last two.
#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a shape, as in {\"points\": [[0,0],[2,0],[1,2]]} or {\"cx\": 0, \"cy\": 0, \"r\": 1}"
)]
pub struct ShapeKeys {
    #[serde(default, deserialize_with = "json::present")]
    pub points: Option<Vec<Couple>>,
    #[serde(default, deserialize_with = "json::present")]
    pub r: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub cx: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub cy: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub x: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub y: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub w: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub h: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub hw: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub hh: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    pub angle: Option<Number>,
    pub one_way: Option<Couple>,
    #[serde(rename = "move")]
    pub motion: Option<Couple>,
}

pub fn vector(couple: Option<&Couple>) -> Vec2 {
    couple.map_or(Vec2::ZERO, |&Couple([x, y])| vec2(x, y))
}

pub fn check_radius(radius: f64) -> Result<f64, String> {
    if radius < 0.0 {
        Err("a radius cannot be negative".into())
    } else {
        Ok(radius)
    }
}

impl ShapeKeys {
    pub fn mover(&self) -> Result<Outline, String> {
        if self.one_way.is_some() || self.motion.is_some() {
            return Err("only an obstacle has \"one_way\" or \"move\" inside it; the move of \"a\" goes beside it".into());
        }
        self.outline("shape \"a\"")
    }

    pub fn obstacle(&self, name: &str) -> Result<Obstacle, String> {
        let one_way = self.one_way.as_ref().map(|way| vector(Some(way)));
        if one_way == Some(Vec2::ZERO) {
            return Err(format!(
                "\"one_way\" of {name} is [0, 0], but must be a direction"
            ));
        }
        Ok(Obstacle {
            outline: self.outline(name)?,
            motion: vector(self.motion.as_ref()),
            one_way,
        })
    }

    pub fn outline(&self, name: &str) -> Result<Outline, String> {
        let radius = self.r.map_or(0.0, |r| r.0);
        check_radius(radius).map_err(|cause| format!("\"r\" of {name} is {radius}: {cause}"))?;
        let of_a_center = [("cx", self.cx), ("cy", self.cy)];
        let of_a_box = [
            ("x", self.x),
            ("y", self.y),
            ("w", self.w),
            ("h", self.h),
            ("hw", self.hw),
            ("hh", self.hh),
            ("angle", self.angle),
        ];
        let refuse_any = |keys: &[(&str, Option<Number>)], own: &str| match keys
            .iter()
            .find(|(_, value)| value.is_some())
        {
            Some((key, _)) => Err(format!(
                "{name} has both \"{own}\" and \"{key}\"; a shape is \"points\" with perhaps \"r\", a circle with \"cx\", \"cy\" and \"r\", or a box"
            )),
            None => Ok(()),
        };

        if let Some(points) = &self.points {
            refuse_any(&[&of_a_center[..], &of_a_box].concat(), "points")?;
            if !(1..=MAX_VERTICES).contains(&points.len()) {
                let [count, limit] = [points.len(), MAX_VERTICES].map(grouped);
                return Err(format!(
                    "{name} has {count} points, but must have from 1 to the limit of {limit}"
                ));
            }
            let points = points.iter().map(|&Couple([x, y])| point(x, y)).collect();
            return Ok(Outline::Points { points, radius });
        }
        if self.r.is_some() {
            refuse_any(&of_a_box, "r")?;
            let [x, y] = of_a_center.map(|(key, value)| {
                value.ok_or_else(|| format!("the key \"{key}\" is missing from {name}"))
            });
            return Ok(Outline::Circle {
                center: point(x?.0, y?.0),
                radius,
            });
        }
        if of_a_box.iter().all(|(_, value)| value.is_none()) {
            return Err(format!(
                "{name} needs \"points\", or a circle’s \"r\", or a box’s \"w\" and \"h\""
            ));
        }
        let extents = [
            [self.x, self.w, self.cx, self.hw],
            [self.y, self.h, self.cy, self.hh],
        ];
        let extents =
            extents.map(|keys| AxisKeys::from(keys.map(|key| key.map(|number| number.0))));
        Ok(Outline::Box {
            upright: shape_of(extents, name)?,
            angle: self.angle.map_or(0.0, |angle| angle.0),
        })
    }
}

/// A shape as it is written.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ShapeFile {
    Points {
        points: Vec<[Number; 2]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        r: Option<Number>,
    },
    Circle {
        cx: Number,
        cy: Number,
        r: Number,
    },
    Box {
        #[serde(flatten)]
        upright: BoxFile,
        #[serde(skip_serializing_if = "Option::is_none")]
        angle: Option<Number>,
    },
}

impl From<&Outline> for ShapeFile {
    fn from(outline: &Outline) -> Self {
        let unless_zero = |value: f64| (value != 0.0).then_some(Number(value));
        match *outline {
            Outline::Points { ref points, radius } => Self::Points {
                points: points.iter().map(|p| couple(p.to_vec2())).collect(),
                r: unless_zero(radius),
            },
            Outline::Circle { center, radius } => Self::Circle {
                cx: Number(center.x),
                cy: Number(center.y),
                r: Number(radius),
            },
            Outline::Box { upright, angle } => Self::Box {
                upright: upright.into(),
                angle: unless_zero(angle),
            },
        }
    }
}

#[derive(Serialize)]
pub struct ObstacleFile {
    #[serde(flatten)]
    shape: ShapeFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<[Number; 2]>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    motion: Option<[Number; 2]>,
}

impl From<&Obstacle> for ObstacleFile {
    fn from(obstacle: &Obstacle) -> Self {
        Self {
            shape: (&obstacle.outline).into(),
            one_way: obstacle.one_way.map(couple),
            motion: (obstacle.motion != Vec2::ZERO).then(|| couple(obstacle.motion)),
        }
    }
}
