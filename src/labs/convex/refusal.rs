//! From a scene to shapes that are known to be convex, or the reason why not.

use super::names;
use super::trap::MAX_TRAP_VERTICES;
use super::world::ConvexScene;
use crate::Error;
use crate::algorithms::convex::{
    Convex, Course, MAX_LEGS, NotConvex, Obstacles, Solid, Spin, TooMuchWork,
};
use crate::algorithms::geometry::{Point, ROUNDING, RectExt};
use crate::task::Progress;
use crate::words::{full_point, grouped, short};

/// Squares of smaller lengths would be lost.
const LEAST_SIZE: f64 = 1e-100;

/// Why a scene has no answer.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub cause: String,
    /// The body that is not convex, and its vertex.
    pub fault: Option<(usize, Point)>,
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self { cause, fault: None }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.cause)
    }
}

impl From<TooMuchWork> for Refusal {
    fn from(TooMuchWork(frame): TooMuchWork) -> Self {
        format!(
            "by frame {frame} this run is past the limit of {} legs, or of 200,000,000 vertices tested; give it fewer frames",
            grouped(MAX_LEGS)
        )
        .into()
    }
}

pub fn convex(scene: &ConvexScene, body: usize) -> Result<Convex, Refusal> {
    let outline = scene.body(body).expect("the scene has this body");
    let points = outline.points();
    let shape = Convex::new(&points, outline.radius()).map_err(|fault| {
        let (index, problem) = match fault {
            NotConvex::Dent(index) => (index, "is not convex at"),
            NotConvex::Crossing(index) => (index, "crosses itself on the way to"),
        };
        let letter = if body == 0 { 'p' } else { 'q' };
        Refusal {
            cause: format!(
                "{} {problem} its vertex {letter}{index}, {}",
                names::body(scene, body),
                full_point(points[index])
            ),
            fault: Some((body, points[index])),
        }
    })?;
    let size = shape
        .bounds
        .width()
        .max(shape.bounds.height())
        .max(outline.radius());
    let least = LEAST_SIZE.max(4.0 * ROUNDING * shape.bounds.magnitude());
    if 0.0 < size && size < least {
        return Err(format!(
            "{} is only {} across, and where it lies a length under {} is lost in rounding; make it larger, or bring it nearer to the origin",
            names::body(scene, body),
            short(size),
            short(least)
        )
        .into());
    }
    Ok(shape)
}

pub async fn course(scene: &ConvexScene, progress: &Progress) -> Result<Course, Refusal> {
    if scene.trap.is_some() && scene.vertex_count() > MAX_TRAP_VERTICES {
        return Err(format!(
            "a scene with a trap may have at most {} vertices",
            grouped(MAX_TRAP_VERTICES)
        )
        .into());
    }
    let a = convex(scene, 0)?;
    progress
        .begin("Checking the shapes", scene.obstacles.len())
        .await;
    let mut solids = Vec::new();
    for (index, obstacle) in scene.obstacles.iter().enumerate() {
        solids.push(Solid {
            shape: convex(scene, index + 1)?.into(),
            motion: obstacle.motion,
            one_way: obstacle.one_way,
        });
        progress.tick(index).await;
    }
    let spin = || Spin::new(&a, scene.turn.to_radians(), scene.pivot());
    Ok(Course {
        spin: scene.turns().then(spin),
        a,
        motion: scene.motion,
        gravity: scene.gravity,
        response: scene.response,
        routine: scene.routine,
        frames: scene.frames,
        obstacles: Obstacles::new(solids),
    })
}
