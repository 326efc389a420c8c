//! The swept-box lab's scene.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::MINKOWSKI;
use super::claim::Claim;
use super::explain::{self, BoxView};
use crate::algorithms::boxes::{BoxScene, Response, TEXTBOOK_CODE};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::figure::Code;
use crate::json::{Couple, Number, Object};
use crate::lab::box_file::{BoxFile, MAX_BOXES, check_size};
use crate::lab::scene::scene_file;
use crate::lab::{About, LabScene, Prepared, Preview, RunOptions, SceneSize};
use crate::task::{BoxFuture, Progress};
use crate::words::counted;
use crate::{Error, json};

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

/// Accepts a count of frames that a scene may have.
pub fn check_frames(frames: f64) -> Result<f64, String> {
    if frames.fract() == 0.0 && (1.0..=MAX_FRAMES as f64).contains(&frames) {
        Ok(frames)
    } else {
        Err(format!(
            "\"frames\" is {frames}, but must be a whole number from 1 to the limit of 100,000"
        ))
    }
}

/// The list of obstacles, checked box by box as it is read.
struct Obstacles(Vec<Aabb>);

impl<'de> Deserialize<'de> for Obstacles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut obstacles = Vec::new();
        json::each(deserializer, "a list of boxes", |obstacle: BoxFile| {
            if obstacles.len() == MAX_BOXES {
                return Err("\"obstacles\" is past the limit of 100,000 boxes".into());
            }
            let name = format!("obstacle {}", obstacles.len());
            obstacles.push(obstacle.checked(&name, check_size)?);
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

/// Reads the text of a scene file.
pub fn read(text: &str) -> Result<(About, BoxScene), Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let Couple([dx, dy]) = file.motion;
    let scene = BoxScene {
        a: file
            .a
            .checked("box \"a\"", check_size)
            .map_err(|cause| json::error_at(text, "a", cause))?,
        motion: vec2(dx, dy),
        obstacles: file.obstacles.0,
        response: file.response.map(|name| name.0).unwrap_or_default(),
        frames: file.frames.map_or(1, |frames| frames.0),
    };
    Ok((about, scene))
}

async fn write(scene: &BoxScene, object: &mut Object, progress: &Progress) {
    object.put("a", &BoxFile::from(scene.a));
    object.put("move", &[Number(scene.motion.x), Number(scene.motion.y)]);
    object
        .put_each(
            "obstacles",
            scene.obstacles.iter().copied().map(BoxFile::from),
            true,
            progress,
        )
        .await;
    object.put("response", &scene.response.name());
    object.put("frames", &scene.frames);
}

/// The scene that the user starts from: a box that moves, and nothing in its way.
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

impl LabScene for BoxScene {
    fn size(&self) -> SceneSize {
        let items = self.obstacles.len();
        SceneSize {
            items,
            numbers: 4 * items,
        }
    }

    fn describe(&self, _: Option<&Value>) -> String {
        format!(
            "a swept box and {}",
            counted(self.obstacles.len(), "obstacle", "obstacles")
        )
    }

    fn write<'a>(&'a self, object: &'a mut Object, progress: &'a Progress) -> BoxFuture<'a, ()> {
        Box::pin(write(self, object, progress))
    }

    fn prepare<'a>(
        &'a self,
        options: RunOptions<'a>,
        progress: &'a Progress,
    ) -> BoxFuture<'a, Prepared> {
        let claimed = options.claimed.and_then(Claim::read);
        let view = if options.lab_view == Some(MINKOWSKI) {
            BoxView::Minkowski
        } else {
            BoxView::Boxes
        };
        Box::pin(explain::prepare(self, view, claimed, progress))
    }

    fn preview(&self) -> Preview {
        let mut boxes = vec![self.a];
        boxes.extend(&self.obstacles);
        Preview::of_boxes(boxes, 1, Code::new(TEXTBOOK_CODE, &[]))
    }
}
