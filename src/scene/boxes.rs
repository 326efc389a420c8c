//! The swept-box lab's scene.

use serde::{Deserialize, Deserializer, Serialize};

use super::json::{self, Couple, Number, Object, scene_file};
use super::{Lab, Scene};
use crate::Error;
use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::task::Progress;

pub const MAX_BOXES: usize = 100_000;
const MAX_FRAMES: usize = 100_000;

scene_file! {
    struct File {
        a: BoxFile,
        #[serde(rename = "move")]
        motion: Couple,
        obstacles: Obstacles,
        response: Option<ResponseName>,
        #[serde(default, deserialize_with = "json::present")]
        frames: Option<Frames>,
    }
}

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
    pub fn checked(
        &self,
        name: &str,
        check: fn(f64) -> Result<f64, String>,
    ) -> Result<Aabb, String> {
        for (key, size) in [("w", self.w), ("h", self.h)] {
            check(size.0).map_err(|cause| format!("\"{key}\" of {name} is {}: {cause}", size.0))?;
        }
        Ok(Aabb::new(self.x.0, self.y.0, self.w.0, self.h.0))
    }
}

pub fn check_size(size: f64) -> Result<f64, String> {
    if size < 0.0 {
        Err("a width or height cannot be negative".into())
    } else {
        Ok(size)
    }
}

pub fn check_positive(value: f64) -> Result<f64, String> {
    if value > 0.0 {
        Ok(value)
    } else {
        Err("it must be greater than 0".into())
    }
}

pub fn check_frames(frames: f64) -> Result<f64, String> {
    if frames.fract() == 0.0 && (1.0..=MAX_FRAMES as f64).contains(&frames) {
        Ok(frames)
    } else {
        Err(format!(
            "\"frames\" is {frames}, but must be a whole number from 1 to the limit of 100,000"
        ))
    }
}

struct Obstacles(Vec<Aabb>);

impl<'de> Deserialize<'de> for Obstacles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut obstacles = Vec::new();
        json::each(deserializer, "a list of boxes", |obstacle: BoxFile| {
            if obstacles.len() == MAX_BOXES {
                return Err("\"obstacles\" is past the limit of 100,000 boxes".into());
            }
            obstacles.push(obstacle.checked(&format!("obstacle {}", obstacles.len()), check_size)?);
            Ok(())
        })?;
        Ok(Self(obstacles))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ResponseName(Response);

impl TryFrom<String> for ResponseName {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        json::choice("response", &name, &Response::ALL, Response::name).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Frames(usize);

impl TryFrom<f64> for Frames {
    type Error = String;
    fn try_from(frames: f64) -> Result<Self, String> {
        check_frames(frames).map(|frames| Self(frames as usize))
    }
}

pub fn read(text: &str) -> Result<Scene, Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let course = BoxScene {
        a: file
            .a
            .checked("box \"a\"", check_size)
            .map_err(|cause| json::error_at(text, "a", cause))?,
        motion: vec2(file.motion.0[0], file.motion.0[1]),
        obstacles: file.obstacles.0,
        response: file.response.map(|name| name.0).unwrap_or_default(),
        frames: file.frames.map_or(1, |frames| frames.0),
    };
    Ok(Scene {
        about,
        lab: Lab::Boxes(course),
    })
}

pub async fn write(course: &BoxScene, object: &mut Object, progress: &Progress) {
    object.put("a", &BoxFile::from(course.a));
    object.put("move", &[Number(course.motion.x), Number(course.motion.y)]);
    object
        .put_each(
            "obstacles",
            course.obstacles.iter().copied().map(BoxFile::from),
            true,
            progress,
        )
        .await;
    object.put("response", &course.response.name());
    object.put("frames", &course.frames);
}

pub fn blank() -> BoxScene {
    let a = Aabb::new(0.0, 0.0, 2.0, 2.0);
    BoxScene {
        a,
        motion: vec2(12.0, 4.0),
        obstacles: Vec::new(),
        response: Response::Slide,
        frames: 1,
    }
}
