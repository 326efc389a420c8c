//! One line of a log. Unlike a scene file, it may have keys of the game's own, and NaN.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::algorithms::geometry::{Point, Vec2, point, vec2};
use crate::json::Number;

/// The keys of a line, and of a shape in it.
pub const KEYS: &[&str] = &[
    "move",
    "obstacles",
    "response",
    "claimed",
    "gravity",
    "y_down",
    "one_way",
    "intended",
];
/// A scene's keys that mean nothing to a judge.
const UNUSED_KEYS: &[&str] = &[
    "title",
    "notes",
    "routine",
    "numbers",
    "ties",
    "remainder",
    "habits",
    "mended",
    "fraction",
    "method",
    "trap",
    "axis",
];
/// What games call their own count of frames.
const COUNTER_KEYS: &[&str] = &["frame", "game_frame", "tick"];

/// A number, or NaN where the line has null or a string such as "NaN".
#[derive(Clone, Copy)]
pub struct Loose(pub f64);

impl<'de> Deserialize<'de> for Loose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LooseVisitor).map(Self)
    }
}

struct LooseVisitor;

impl Visitor<'_> for LooseVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_u64<E>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_unit<E>(self) -> Result<f64, E> {
        Ok(f64::NAN)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<f64, E> {
        if crate::json::is_not_a_number(text) {
            Ok(f64::NAN)
        } else {
            Err(E::invalid_type(de::Unexpected::Str(text), &self))
        }
    }
}

/// The vector, unless a part of it is finite and past the limit.
pub fn vector(pair: Option<[Loose; 2]>) -> Result<Vec2, String> {
    let [x, y] = pair.map_or([0.0; 2], |pair| pair.map(|part| part.0));
    for part in [x, y].into_iter().filter(|part| part.is_finite()) {
        Number::checked(part)?;
    }
    Ok(vec2(x, y))
}

/// A shape in a line.
pub trait LooseShape {
    /// Its keys that are the game's own.
    fn own(&self) -> &BTreeMap<String, Value>;
}

#[derive(Deserialize)]
pub struct Line<'a, S> {
    pub lab: Option<&'a str>,
    pub version: Option<f64>,
    pub y_down: Option<bool>,
    pub a: S,
    #[serde(rename = "move")]
    pub motion: [Loose; 2],
    pub obstacles: Option<Vec<S>>,
    pub response: Option<&'a str>,
    pub frames: Option<f64>,
    pub intended: Option<bool>,
    #[serde(borrow)]
    gravity: Option<&'a RawValue>,
    #[serde(borrow)]
    pub claimed: Option<&'a RawValue>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

/// The claim of an end.
#[derive(Deserialize)]
struct EndClaim {
    end: [Loose; 2],
}

impl<S: LooseShape> Line<'_, S> {
    pub fn claim(&self) -> Option<Value> {
        serde_json::from_str(self.claimed?.get()).ok()
    }

    /// It is `None` for any other claim.
    pub fn claimed_end(&self) -> Option<Point> {
        let EndClaim { end: [x, y] } = serde_json::from_str(self.claimed?.get()).ok()?;
        Some(point(x.0, y.0))
    }

    /// A key that is neither a scene's nor a counter.
    pub fn other(&self, key: &str) -> Option<&Value> {
        self.others.get(key)
    }

    pub fn gravity(&self) -> Result<Vec2, String> {
        let pair = self
            .gravity
            .map(|raw| serde_json::from_str(raw.get()))
            .transpose();
        vector(pair.map_err(|_| "\"gravity\" is added to \"move\", so it should be [x, y]; if it is your own key, rename it")?)
    }

    /// The game's own number for the frame.
    pub fn game_frame(&self) -> Option<f64> {
        COUNTER_KEYS
            .iter()
            .find_map(|&key| self.others.get(key)?.as_f64())
    }

    /// The keys that are the game's own, in the line and in its shapes.
    pub fn own_keys(&self) -> impl Iterator<Item = &String> {
        let shapes = self.obstacles.iter().flatten().chain([&self.a]);
        self.others
            .keys()
            .filter(|key| is_own(key))
            .chain(shapes.flat_map(|loose| loose.own().keys()))
    }

    /// The numbers under the game's own keys, in the line and in its A.
    pub fn own_numbers(&self) -> impl Iterator<Item = (&String, f64)> {
        let in_line = self.others.iter().filter(|(key, _)| is_own(key));
        let all = in_line.chain(self.a.own());
        all.filter_map(|(key, value)| Some((key, value.as_f64()?)))
    }
}

fn is_own(key: &str) -> bool {
    !UNUSED_KEYS.contains(&key) && !COUNTER_KEYS.contains(&key)
}
