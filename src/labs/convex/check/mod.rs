//! Testing another program's separating axis test.

mod cases;
mod judge;
mod models;

use fastrand::Rng;
use serde_json::Value;

use super::claim::Claim;
use super::outline::Outline;
use crate::algorithms::convex::Convex;
use crate::lab::check::{Case, CheckTask, Judge, Model};
pub use cases::scene;
use cases::{outline, random_shape};
pub use judge::OverlapJudge;

const CATALOGUE: &str = "
    0 0 2 | 3 0 2
    0 0 2 | 5 0 3
    0 0 2 | 0 0 1
    0 0, 4 0, 4 4, 0 4 | 3 6, 6 3, 7 7
    3 6, 6 3, 7 7 | 0 0, 4 0, 4 4, 0 4
    0 4, 0 0, 4 0 | 3 3, 6 3, 6 6, 3 6
    0 0, 4 0, 4 4, 0 4 | 4 1, 7 1, 7 3
    2 2, 3 2, 3 3 | 0 0, 9 0, 9 7, 0 7
    0 0, 4 0, 0 3 | 0 0, 4 0, 0 3
    7 7 4 | 0 0, 4 0, 4 4, 0 4
    0 0, 4 0, 4 4, 0 4 | 6 6 3
    3 2 1 | 0 0, 8 0, 8 6, 0 6
    4 4 1 | 0 0, 4 0, 4 4, 0 4";

/// A depth and a normal for two shapes that stand still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OverlapTask;

impl CheckTask for OverlapTask {
    fn name(&self) -> &'static str {
        "overlap"
    }

    fn help(&self) -> &'static str {
        r#"Convex polygons and circles: prints {"depth": 1.5, "normal": [0,1]} or {"depth": null}"#
    }

    fn answer_keys(&self) -> &'static str {
        r#""depth" with its "normal""#
    }

    fn is_answer(&self, answer: &Value) -> bool {
        Claim::read(answer).is_some()
    }

    fn catalogue(&self) -> &'static str {
        CATALOGUE
    }

    fn random_case(&self, rng: &mut Rng) -> Case {
        Case {
            groups: [random_shape(rng), random_shape(rng)],
        }
    }

    /// A circle has a radius, and each vertex of a polygon is a true corner.
    fn is_fair(&self, case: &Case) -> bool {
        case.groups.iter().all(|items| match outline(items) {
            Outline::Points { points, .. } => {
                points.len() >= 3
                    && Convex::new(&points, 0.0)
                        .is_ok_and(|shape| shape.vertices.len() == points.len())
            }
            circle => circle.radius() > 0.0,
        })
    }

    fn judge(&self, case: &Case) -> Box<dyn Judge> {
        Box::new(OverlapJudge(scene(case)))
    }

    fn essence(&self, answer: &Value) -> Value {
        Claim::read(answer).map(Claim::json).unwrap_or_default()
    }

    fn models(&self) -> Vec<Model> {
        models::all()
    }
}
