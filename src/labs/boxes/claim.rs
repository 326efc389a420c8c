//! Another program's answer to a swept-box scene.

use serde_json::{Value, json};

use crate::algorithms::boxes::{Allowance, Habit, Hindsight};
use crate::algorithms::geometry::{Margin, Point, Vec2, vec2};
use crate::json::Number;
use crate::lab::check::claimed_number;

/// What a scene's `claimed` key says, or a program under test prints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// One sweep hits: `{"hit": true, "time": 0.5, "normal": [-1,0]}`.
    Hit { time: f64, normal: Vec2 },
    /// One sweep misses: `{"hit": false}`.
    Miss,
    /// Where A's corner is after the whole move: `{"end": [8,4]}`.
    End(Point),
    /// An end that is NaN or infinite: `{"end": [null,4]}`.
    NotANumber,
}

impl Claim {
    pub fn read(answer: &Value) -> Option<Self> {
        if let Some(end) = answer.get("end") {
            if let Some([x, y]) = end.as_array().map(Vec::as_slice)
                && (x.is_null() || y.is_null())
            {
                return Some(Self::NotANumber);
            }
            return Some(Self::End(vector(end)?.to_point()));
        }
        if !answer["hit"].as_bool()? {
            return Some(Self::Miss);
        }
        Some(Self::Hit {
            time: claimed_number(&answer["time"])?,
            normal: vector(&answer["normal"])?,
        })
    }
}

fn vector(value: &Value) -> Option<Vec2> {
    let [x, y] = value.as_array()?.as_slice() else {
        return None;
    };
    Some(vec2(claimed_number(x)?, claimed_number(y)?))
}

const HINDSIGHTS: [(Hindsight, &str); 6] = [
    (Hindsight::NearLeftOut, "near_left_out"),
    (Hindsight::Drifts, "drifts"),
    (Hindsight::CutRemainder, "cut_remainder"),
    (Hindsight::Intended, "intended"),
    (Hindsight::Stuck, "stuck"),
    (Hindsight::TurnsRound, "turns_round"),
];

/// What a claim's other keys allow. A frame that is taken from a log has these, so that it is judged
/// alike on its own.
pub fn allowance(answer: &Value) -> Allowance {
    let distance = |value: &Value| value.as_f64().filter(|&distance| distance >= 0.0);
    let hindsight = HINDSIGHTS.into_iter().find(|(_, key)| answer[key] == true);
    Allowance {
        skin: distance(&answer["tolerance"]),
        margin: Margin {
            outside: distance(&answer["margin"][0]).unwrap_or(0.0),
            inside: distance(&answer["margin"][1]).unwrap_or(0.0),
        },
        whole_pixels: answer["whole_pixels"] == true,
        hindsight: hindsight
            .map(|(hindsight, _)| hindsight)
            .unwrap_or_default(),
        ..Allowance::default()
    }
}

/// The habit that the whole log showed to be behind a claim's fault.
pub fn cause(answer: &Value) -> Option<Habit> {
    Habit::ALL
        .into_iter()
        .find(|habit| answer["cause"] == habit.name())
}

/// The claim of an end, with what it is allowed and any cause.
pub fn end_claim(end: Point, allowance: Allowance, cause: Option<Habit>) -> Value {
    let number = |value: f64| value.is_finite().then_some(Number(value));
    let mut claim = json!({"end": [number(end.x), number(end.y)]});
    if let Some(skin) = allowance.skin {
        claim["tolerance"] = json!(Number(skin));
    }
    if allowance.margin != Margin::default() {
        claim["margin"] = json!([allowance.margin.outside, allowance.margin.inside].map(Number));
    }
    if allowance.whole_pixels {
        claim["whole_pixels"] = true.into();
    }
    if let Some((_, key)) = HINDSIGHTS
        .into_iter()
        .find(|&(hindsight, _)| hindsight == allowance.hindsight)
    {
        claim[key] = true.into();
    }
    if let Some(habit) = cause {
        claim["cause"] = habit.name().into();
    }
    claim
}
