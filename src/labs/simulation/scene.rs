//! The simulation lab's scene.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::explain;
use crate::algorithms::geometry::{Aabb, vec2};
use crate::algorithms::simulation::{Body, Detection, Equation, Guard, World};
use crate::figure::Code;
use crate::json::{Number, Object};
use crate::lab::box_file::{BoxFile, MAX_BOXES, check_positive};
use crate::lab::scene::scene_file;
use crate::lab::trace::{LineWriter, TraceError};
use crate::lab::{About, LabScene, Prepared, Preview, RunOptions, SceneSize};
use crate::task::{BoxFuture, Progress};
use crate::words::counted;
use crate::{Error, json};

scene_file! {
    struct File {
        arena: Option<BoxFile>,
        duration: Number,
        bodies: Bodies,
        detection: Option<String>,
        #[serde(default, deserialize_with = "json::present")]
        restitution: Option<Number>,
        #[serde(default, deserialize_with = "json::present")]
        step: Option<Number>,
        equation: Option<String>,
        guard: Option<String>,
    }
}

#[derive(Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a body, as in {\"x\": 1, \"y\": 1, \"w\": 1, \"h\": 1, \"vx\": 3, \"vy\": 0}"
)]
struct BodyFile {
    x: Number,
    y: Number,
    w: Number,
    h: Number,
    #[serde(default, deserialize_with = "json::present")]
    vx: Option<Number>,
    #[serde(default, deserialize_with = "json::present")]
    vy: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "json::present")]
    mass: Option<Number>,
}

struct Bodies(Vec<Body>);

impl<'de> Deserialize<'de> for Bodies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut bodies = Vec::new();
        json::each(
            deserializer,
            "a list of bodies",
            |BodyFile {
                 x,
                 y,
                 w,
                 h,
                 vx,
                 vy,
                 mass,
             }| {
                if bodies.len() == MAX_BOXES {
                    return Err("\"bodies\" is past the limit of 100,000 boxes".into());
                }
                let [vx, vy] = [vx, vy].map(|speed| speed.map_or(0.0, |speed| speed.0));
                let body = Body::new(Aabb::new(x.0, y.0, w.0, h.0), vec2(vx, vy));
                let mass = mass.map_or(body.mass, |mass| mass.0);
                for (key, value) in [("w", w.0), ("h", h.0), ("mass", mass)] {
                    check_positive(value).map_err(|cause| {
                        format!("\"{key}\" of body {} is {value}: {cause}", bodies.len())
                    })?;
                }
                bodies.push(Body { mass, ..body });
                Ok(())
            },
        )?;
        Ok(Self(bodies))
    }
}

pub fn check_duration(duration: f64) -> Result<f64, String> {
    if duration >= 0.0 {
        Ok(duration)
    } else {
        Err("it cannot be negative".into())
    }
}

pub fn check_restitution(restitution: f64) -> Result<f64, String> {
    if (0.0..=1.0).contains(&restitution) {
        Ok(restitution)
    } else {
        Err("it must be from 0 to 1".into())
    }
}

fn setting<T: Copy>(
    text: &str,
    key: &str,
    word: Option<&str>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Error> {
    word.map_or(Ok(all[0]), |word| json::choice(key, word, all, name))
        .map_err(|cause| json::error_at(text, key, cause))
}

pub fn read(text: &str) -> Result<(About, World), Error> {
    let mut file: File = json::parse(text)?;
    let (about, usual) = (file.take_about(), World::default());
    let number = |key: &str, value: f64, check: fn(f64) -> Result<f64, String>| {
        check(value)
            .map_err(|cause| json::error_at(text, key, format!("\"{key}\" is {value}: {cause}")))
    };
    let arena = file
        .arena
        .map(|arena| arena.checked("the arena", check_positive))
        .transpose();
    let world = World {
        arena: arena.map_err(|cause| json::error_at(text, "arena", cause))?,
        bodies: file.bodies.0,
        duration: number("duration", file.duration.0, check_duration)?,
        restitution: number(
            "restitution",
            file.restitution.map_or(usual.restitution, |e| e.0),
            check_restitution,
        )?,
        step: number(
            "step",
            file.step.map_or(usual.step, |step| step.0),
            check_positive,
        )?,
        detection: setting(
            text,
            "detection",
            file.detection.as_deref(),
            Detection::ALL,
            Detection::name,
        )?,
        equation: setting(
            text,
            "equation",
            file.equation.as_deref(),
            Equation::ALL,
            Equation::name,
        )?,
        guard: setting(
            text,
            "guard",
            file.guard.as_deref(),
            Guard::ALL,
            Guard::name,
        )?,
    };
    Ok((about, world))
}

async fn write(world: &World, object: &mut Object, progress: &Progress) {
    if let Some(arena) = world.arena {
        object.put("arena", &BoxFile::from(arena));
    }
    object.put("duration", &Number(world.duration));
    object.put("restitution", &Number(world.restitution));
    object.put("detection", &world.detection.name());
    // A continuous scene keeps its discrete settings, for the side-by-side view.
    let settings = |world: &World| (world.step, world.equation, world.guard);
    if world.detection == Detection::Discrete || settings(world) != settings(&World::default()) {
        object.put("step", &Number(world.step));
        object.put("equation", &world.equation.name());
        object.put("guard", &world.guard.name());
    }
    let file = |Body {
                    shape: Aabb { low, size },
                    velocity,
                    mass,
                }: Body| {
        let [x, y, w, h, vx, vy] =
            [low.x, low.y, size.x, size.y, velocity.x, velocity.y].map(Number);
        // An area can be past the limit on numbers, and need not be written.
        BodyFile {
            x,
            y,
            w,
            h,
            vx: Some(vx),
            vy: Some(vy),
            mass: (mass != size.x * size.y).then_some(Number(mass)),
        }
    };
    object
        .put_each(
            "bodies",
            world.bodies.iter().copied().map(file),
            true,
            progress,
        )
        .await;
}

impl LabScene for World {
    fn size(&self) -> SceneSize {
        let items = self.bodies.len();
        SceneSize {
            items,
            numbers: 7 * items,
        }
    }

    fn describe(&self, _: Option<&Value>) -> String {
        format!(
            "a simulation of {}",
            counted(self.bodies.len(), "body", "bodies")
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
        let side_by_side = options.lab_view == Some(super::SIDE_BY_SIDE);
        Box::pin(explain::prepare(self, side_by_side, progress))
    }

    fn preview(&self) -> Preview {
        let boxes = self.bodies.iter().map(|body| body.shape).collect();
        Preview::of_boxes(
            boxes,
            self.bodies.len(),
            Code {
                lines: explain::CONTINUOUS.to_vec(),
                lit: Vec::new(),
            },
        )
    }

    /// A run can be out of all proportion to its scene, so it is never held whole.
    fn trace(&self, write: &mut LineWriter<'_>) -> Result<(), TraceError> {
        explain::each_line(self, write)
    }
}

pub fn blank() -> World {
    World::default()
}
