//! Where a game says that a frame ends, with what the rest of its log has shown.

use serde_json::{Value, json};

use super::refusal::convex;
use super::symptoms::{Boxed, Habit, NOT_A_NUMBER, describe};
use super::world::ConvexScene;
use crate::Error;
use crate::algorithms::convex::{Allowance, Fault, Frame, Routine, Solid};
use crate::algorithms::geometry::{Axis, FaultKind, Margin, Point, PointExt, Vec2, vec2};
use crate::json::{Number, couple};
use crate::lab::check::{Judge, Trap, claimed_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EndClaim {
    /// A's anchor. It is `None` if a number of the frame is NaN or infinite.
    pub end: Option<Point>,
    /// Where that anchor really began, if the scene has A freed from an overlap.
    pub start: Option<Point>,
    pub allowance: Allowance,
    pub cause: Option<Habit>,
    /// Present if that cause is the bounding box.
    pub boxed: Option<Boxed>,
}

/// What is made of a claim in its scene.
pub struct Finding {
    pub fault: Option<Fault>,
    /// What can be seen to be wrong.
    pub symptom: Option<String>,
    /// Where the sweep leaves A's anchor.
    pub swept: Point,
}

fn vector(value: &Value) -> Option<Vec2> {
    let [x, y] = value.as_array()?.as_slice() else {
        return None;
    };
    Some(vec2(claimed_number(x)?, claimed_number(y)?))
}

impl EndClaim {
    pub fn read(answer: &Value) -> Option<Self> {
        let distance = |value: &Value| claimed_number(value).filter(|&distance| distance >= 0.0);
        Some(Self {
            end: vector(answer.get("end")?).map(Vec2::to_point),
            start: vector(&answer["start"]).map(Vec2::to_point),
            allowance: Allowance {
                skin: distance(&answer["tolerance"]),
                margin: Margin {
                    outside: distance(&answer["margin"][0]).unwrap_or(0.0),
                    inside: distance(&answer["margin"][1]).unwrap_or(0.0),
                },
                whole_pixels: answer["whole_pixels"] == true,
                has_friction: answer["friction"] == true,
                climbs: claimed_number(&answer["climbs"]),
                is_intended: answer["intended"] == true,
                is_stuck: answer["stuck"] == true,
                next_move: vector(&answer["next_move"]),
            },
            cause: Habit::ALL
                .into_iter()
                .find(|habit| answer["cause"] == habit.name()),
            boxed: serde_json::from_value(answer["boxed"].clone()).ok(),
        })
    }

    pub fn json(&self) -> Value {
        let (allowance, margin) = (self.allowance, self.allowance.margin);
        let end = self
            .end
            .map_or(json!([null, null]), |end| json!(couple(end.to_vec2())));
        let mut claim = json!({
            "end": end,
            "start": self.start.map(|start| couple(start.to_vec2())),
            "tolerance": allowance.skin.map(Number),
            "margin": (margin != Margin::default()).then(|| [margin.outside, margin.inside].map(Number)),
            "whole_pixels": allowance.whole_pixels,
            "friction": allowance.has_friction,
            "climbs": allowance.climbs.map(Number),
            "intended": allowance.is_intended,
            "stuck": allowance.is_stuck,
            "next_move": allowance.next_move.map(couple),
            "cause": self.cause.map(Habit::name),
            "boxed": self.boxed,
        });
        if let Some(keys) = claim.as_object_mut() {
            keys.retain(|_, value| !value.is_null() && *value != false);
        }
        claim
    }

    /// Judges it as the end of a scene's first frame.
    pub fn judge(&self, scene: &ConvexScene) -> Result<Finding, Error> {
        let start = self.start.unwrap_or(scene.a.anchor());
        let a = convex(scene, 0)?.moved(start - scene.a.anchor());
        let mut solids = Vec::new();
        for (obstacle, body) in scene.obstacles.iter().zip(1..) {
            solids.push(Solid {
                shape: convex(scene, body)?.into(),
                motion: obstacle.motion,
                one_way: obstacle.one_way,
            });
        }
        let frame = Frame {
            a: &a,
            motion: scene.motion + scene.gravity,
            response: scene.response,
            solids: &solids,
            shift: self.end.unwrap_or(start) - start,
        };
        let (fault, symptom) = if self.end.is_some() {
            let fault = frame.judge(self.allowance);
            (fault, fault.map(|fault| describe(&frame, fault)))
        } else {
            (
                Some(Fault::new(FaultKind::NotANumber, Axis::X, None)),
                Some(NOT_A_NUMBER.into()),
            )
        };
        Ok(Finding {
            fault,
            symptom,
            swept: start + frame.replay(Routine::Sweep),
        })
    }
}

const FRAME: Trap = Trap::new("frame", "It is one frame of a game.");

/// It judges the end of a scene's first frame.
pub struct EndJudge(pub ConvexScene);

impl Judge for EndJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let Some(claim) = EndClaim::read(answer) else {
            return Ok(false);
        };
        Ok(claim.judge(&self.0)?.fault.is_none())
    }

    fn expected(&self) -> Value {
        let unmoved = EndClaim {
            end: None,
            start: None,
            allowance: Allowance::default(),
            cause: None,
            boxed: None,
        };
        let finding = unmoved.judge(&self.0);
        finding.map_or(
            Value::Null,
            |finding| json!({"end": finding.swept.to_array().map(Number)}),
        )
    }

    fn traps(&self) -> Vec<Trap> {
        vec![FRAME]
    }

    fn symptom(&self, answer: &Value) -> Option<String> {
        EndClaim::read(answer)?.judge(&self.0).ok()?.symptom
    }
}
