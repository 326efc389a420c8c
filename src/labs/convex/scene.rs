//! The convex lab's scene as a file, and what the rest of the program asks of it.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::file::{ObstacleFile, ShapeFile, ShapeKeys, vector};
use super::outline::Outline;
use super::trap::Trap;
use super::world::{ConvexScene, MAX_OBSTACLES, Method, Obstacle, check_turn};
use super::{explain, names};
use crate::algorithms::convex::{MAX_CUT_VERTICES, Routine, can_be_cut};
use crate::algorithms::geometry::{Point, Response, Vec2, Vec2Ext, point, vec2};
use crate::figure::Role;
use crate::json::{Couple, Number, Object, couple};
use crate::lab::motion_keys::{FrameCount, ResponseName};
use crate::lab::scene::scene_file;
use crate::lab::{
    About, LabScene, OutlineSlot, Outlines, Prepared, Preview, RunOptions, SceneSize,
    SimplicityTest,
};
use crate::task::{BoxFuture, Progress};
use crate::words::counted;
use crate::{Error, json};

scene_file! {
    struct File {
        a: ShapeKeys,
        #[serde(rename = "move")]
        motion: Option<Couple>,
        #[serde(default)]
        obstacles: Obstacles,
        response: Option<ResponseName>,
        #[serde(default, deserialize_with = "json::present")]
        frames: Option<FrameCount>,
        gravity: Option<Couple>,
        routine: Option<String>,
        method: Option<String>,
        turn: Option<Number>,
        pivot: Option<Couple>,
        trap: Option<String>,
        axis: Option<Number>,
    }
}

/// The list of obstacles, checked one by one as it is read.
#[derive(Default)]
struct Obstacles(Vec<Obstacle>);

impl<'de> Deserialize<'de> for Obstacles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut obstacles = Vec::new();
        json::each(deserializer, "a list of shapes", |keys: ShapeKeys| {
            if obstacles.len() == MAX_OBSTACLES {
                return Err("\"obstacles\" is past the limit of 100,000 shapes".into());
            }
            obstacles.push(keys.obstacle(&format!("obstacle {}", obstacles.len()))?);
            Ok(())
        })?;
        Ok(Self(obstacles))
    }
}

/// Reads the text of a scene file.
pub fn read(text: &str) -> Result<(About, ConvexScene), Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let trap = file
        .trap
        .map(|name| json::choice("trap", &name, &Trap::ALL, Trap::name));
    let method = file
        .method
        .map(|name| json::choice("method", &name, &Method::ALL, Method::name));
    let routine = file
        .routine
        .map(|name| json::choice("routine", &name, &Routine::ALL, Routine::name));
    let scene = ConvexScene {
        a: file
            .a
            .mover()
            .map_err(|cause| json::error_at(text, "a", cause))?,
        motion: vector(file.motion.as_ref()),
        obstacles: file.obstacles.0,
        response: file.response.map(|name| name.0).unwrap_or_default(),
        frames: file.frames.map_or(1, |frames| frames.0),
        gravity: vector(file.gravity.as_ref()),
        routine: routine
            .unwrap_or(Ok(Routine::default()))
            .map_err(|cause| json::error_at(text, "routine", cause))?,
        method: method
            .unwrap_or(Ok(Method::default()))
            .map_err(|cause| json::error_at(text, "method", cause))?,
        turn: check_turn(file.turn.map_or(0.0, |turn| turn.0))
            .map_err(|cause| json::error_at(text, "turn", cause))?,
        pivot: file.pivot.map(|Couple([x, y])| point(x, y)),
        trap: trap
            .transpose()
            .map_err(|cause| json::error_at(text, "trap", cause))?,
        own_axis: file.axis.map(|angle| angle.0),
    };
    Ok((about, scene))
}

async fn write(scene: &ConvexScene, object: &mut Object, progress: &Progress) {
    object.put("a", &ShapeFile::from(&scene.a));
    for (key, vector) in [("move", scene.motion), ("gravity", scene.gravity)] {
        if vector != Vec2::ZERO {
            object.put(key, &couple(vector));
        }
    }
    if scene.turns() {
        object.put("turn", &Number(scene.turn));
    }
    if let Some(pivot) = scene.pivot {
        object.put("pivot", &couple(pivot.to_vec2()));
    }
    object
        .put_each(
            "obstacles",
            scene.obstacles.iter().map(ObstacleFile::from),
            true,
            progress,
        )
        .await;
    if scene.response != Response::default() {
        object.put("response", &scene.response.name());
    }
    if scene.routine != Routine::default() {
        object.put("routine", &scene.routine.name());
    }
    if scene.frames != 1 {
        object.put("frames", &scene.frames);
    }
    if scene.method != Method::default() {
        object.put("method", &scene.method.name());
    }
    if let Some(trap) = scene.trap {
        object.put("trap", &trap.name());
    }
    if let Some(angle) = scene.own_axis {
        object.put("axis", &Number(angle));
    }
}

/// The scene that the user starts from: a ball that moves, and nothing in its way.
pub fn blank() -> ConvexScene {
    let ball = Outline::Circle {
        center: point(1.0, 1.0),
        radius: 1.0,
    };
    ConvexScene {
        motion: vec2(12.0, 4.0),
        response: Response::Slide,
        ..ConvexScene::still(ball, [])
    }
}

impl LabScene for ConvexScene {
    fn size(&self) -> SceneSize {
        let items = self.vertex_count();
        SceneSize {
            items,
            numbers: 2 * items,
        }
    }

    fn describe(&self, _: Option<&Value>) -> String {
        format!(
            "a {} and {}",
            names::kind(&self.a),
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
        Box::pin(explain::prepare(self, options, progress))
    }

    fn preview(&self) -> Preview {
        explain::preview(self, None)
    }
}

/// An outline file gives A, or the first obstacle.
impl Outlines for ConvexScene {
    fn slots(&self) -> [OutlineSlot; 2] {
        let b = if self.obstacles.len() > 1 { "B0" } else { "B" };
        [
            OutlineSlot {
                name: "A",
                role: Role::P,
            },
            OutlineSlot {
                name: b,
                role: Role::Q,
            },
        ]
    }

    fn outline(&self, slot: usize) -> &[Point] {
        match self.body(slot) {
            Some(Outline::Points { points, .. }) => points,
            _ => &[],
        }
    }

    fn set_outline(&mut self, slot: usize, ring: Vec<Point>) {
        if !ring.is_empty() {
            self.set_body(slot, Outline::polygon(ring));
        }
    }

    /// The move keeps its length, if it has one.
    fn set_direction(&mut self, direction: Vec2) {
        self.motion = if self.motion == Vec2::ZERO {
            direction
        } else {
            direction.unit() * self.motion.norm()
        };
    }

    /// A simple outline that is concave can be cut into pieces, unless it is too large for that.
    fn simplicity_test(&self) -> SimplicityTest {
        |ring, _| Box::pin(async move { ring.len() > MAX_CUT_VERTICES || can_be_cut(ring) })
    }
}
