//! Whether a sweep or a move is right.
//!
//! A tie may have either normal. A graze may count as a hit, or as nothing until the interiors
//! would overlap.

use serde_json::{Value, json};

use super::slides::{blocking_hit, honest_ends};
use super::traps;
use crate::Error;
use crate::algorithms::boxes::{BoxScene, Flaw, Response, Rules, sweep};
use crate::algorithms::geometry::{Aabb, Axis, Point, Slab, Vec2, Vec2Ext, slab, vec2};
use crate::json::Number;
use crate::lab::check::{Judge, Trap, agree};
use crate::labs::boxes::answer::BoxAnswer;
use crate::labs::boxes::claim::Claim;

/// Judges the test of A's move against the scene's one obstacle.
pub struct SweepJudge {
    pub scene: BoxScene,
}

impl SweepJudge {
    fn obstacle(&self) -> Result<Aabb, Error> {
        match self.scene.obstacles[..] {
            [obstacle] if obstacle == obstacle.shape.into() && self.scene.gravity == Vec2::ZERO => {
                Ok(obstacle.shape)
            }
            [_] => Err(Error::new(
                "an answer with \"hit\" is for a scene with no gravity, and an obstacle that is solid and still",
            )),
            _ => Err(Error::new(
                "an answer with \"hit\" is for a scene with one obstacle",
            )),
        }
    }

    fn accepts_hit(&self, obstacle: Aabb, time: f64, normal: Vec2) -> bool {
        let BoxScene { a, motion, .. } = self.scene;
        let Some(hit) = blocking_hit(a, motion, obstacle) else {
            return first_touch(a, motion, obstacle).is_some_and(|touch| agree(time, touch));
        };
        let is_right_normal = match hit.face() {
            Some(axis) => points_agree(normal.to_point(), axis.against(motion).to_point()),
            // Corner on corner, any normal that opposes the move will do.
            None => {
                normal != Vec2::ZERO && normal.x * motion.x <= 0.0 && normal.y * motion.y <= 0.0
            }
        };
        agree(time, hit.time) && is_right_normal
    }
}

impl Judge for SweepJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let BoxScene { a, motion, .. } = self.scene;
        let obstacle = self.obstacle()?;
        // Programs differ on a start well inside, so any answer to that is right.
        let starts_inside = slab(a, Vec2::ZERO, obstacle, a.scale()) == Slab::Inside;
        Ok(match Claim::read(answer) {
            Some(Claim::Hit { time, normal }) => {
                starts_inside || self.accepts_hit(obstacle, time, normal)
            }
            Some(Claim::Miss) => starts_inside || blocking_hit(a, motion, obstacle).is_none(),
            Some(Claim::End(_) | Claim::NotANumber) | None => false,
        })
    }

    fn expected(&self) -> Value {
        let BoxScene { a, motion, .. } = self.scene;
        let Ok(obstacle) = self.obstacle() else {
            return Value::Null;
        };
        let Some(hit) = blocking_hit(a, motion, obstacle) else {
            return json!({"hit": false});
        };
        let normal = hit.face().unwrap_or(Axis::Y).against(motion);
        json!({"hit": true, "time": without_negative_zero(hit.time), "normal": [Number(normal.x), Number(normal.y)]})
    }

    fn traps(&self) -> Vec<Trap> {
        let BoxScene { a, motion, .. } = self.scene;
        let verdict = self
            .obstacle()
            .ok()
            .map(|obstacle| sweep(a, motion, obstacle).verdict);
        traps::shown_by(&self.scene, verdict)
    }
}

/// Judges where A ends up.
pub struct MoveJudge {
    pub scene: BoxScene,
}

impl Judge for MoveJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let Some(Claim::End(end)) = Claim::read(answer) else {
            return Ok(false);
        };
        let scene = &self.scene;
        let ours = BoxAnswer::new(&BoxScene {
            rules: Rules::default(),
            ..scene.clone()
        })?;
        if points_agree(end, Point::new(ours.end[0], ours.end[1])) {
            return Ok(true);
        }
        let shapes: Vec<Aabb> = scene
            .obstacles
            .iter()
            .map(|obstacle| obstacle.shape)
            .collect();
        let are_plain = scene
            .obstacles
            .iter()
            .all(|&obstacle| obstacle == obstacle.shape.into());
        if scene.response == Response::Slide && scene.frames == 1 && are_plain {
            let ends = honest_ends(scene.a, scene.first_move(), &shapes);
            return Ok(ends.into_iter().any(|honest| points_agree(end, honest)));
        }
        // Otherwise the textbook's end is right too, if only conventions set it apart from ours.
        let harmless = [Flaw::Graze, Flaw::CornerTie, Flaw::Tunnels].map(Flaw::name);
        let has_no_bug = ours
            .diagnoses
            .iter()
            .all(|diagnosis| harmless.contains(&diagnosis.kind));
        let [x, y] = ours.textbook_end;
        Ok(has_no_bug && points_agree(end, Point::new(x, y)))
    }

    fn expected(&self) -> Value {
        match BoxAnswer::new(&self.scene) {
            Ok(ours) => json!({"end": ours.end.map(without_negative_zero)}),
            Err(_) => Value::Null,
        }
    }

    fn traps(&self) -> Vec<Trap> {
        traps::shown_by(&self.scene, None)
    }
}

fn points_agree(a: Point, b: Point) -> bool {
    agree(a.x, b.x) && agree(a.y, b.y)
}

fn without_negative_zero(value: f64) -> Number {
    Number(value + 0.0)
}

/// When two boxes first touch, counting a touch that never becomes an overlap.
fn first_touch(a: Aabb, motion: Vec2, b: Aabb) -> Option<f64> {
    // Growing B by a little more than rounding turns a touch into an overlap.
    let margin = 1e-11 * a.magnitude().max(motion.norm());
    let margin = vec2(margin, margin);
    let grown = Aabb {
        low: b.low - margin,
        size: b.size + margin * 2.0,
    };
    let overlap = sweep(a, motion, grown).both()?;
    (overlap.entry <= 1.0 && overlap.exit >= 0.0).then_some(overlap.entry.max(0.0))
}
