//! The numbers of a scene.

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

/// No number in a scene is larger in size than this.
pub const LARGEST: f64 = 1e15;

/// Below this, an f64 holds every whole number.
const EXACT_INTEGERS: u64 = 1 << f64::MANTISSA_DIGITS;

/// A number that is refused if it is read out of range. Whole numbers are written without a
/// fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number(pub f64);

impl Number {
    pub fn checked(value: f64) -> Result<Self, String> {
        if value.abs() <= LARGEST {
            Ok(Self(value))
        } else {
            Err(format!(
                "{value:e} is past the limit: numbers must be finite and at most 1e15 in size"
            ))
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        // The bits are compared so that −0 keeps its sign.
        let is_whole = (whole as f64).to_bits() == self.0.to_bits();
        if is_whole && whole.unsigned_abs() < EXACT_INTEGERS {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A point or a direction, written `[x, y]`.
pub struct Couple(pub [f64; 2]);

impl<'de> Deserialize<'de> for Couple {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CoupleVisitor)
    }
}

struct CoupleVisitor;

impl<'de> Visitor<'de> for CoupleVisitor {
    type Value = Couple;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("two numbers, as in [3, 2]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Couple, A::Error> {
        if let Some(Number(x)) = items.next_element()?
            && let Some(Number(y)) = items.next_element()?
            && items.next_element::<Number>()?.is_none()
        {
            return Ok(Couple([x, y]));
        }
        Err(de::Error::custom(
            "expected exactly two numbers, as in [3, 2]",
        ))
    }
}

/// A vector as a file has it.
pub fn couple(v: kurbo::Vec2) -> [Number; 2] {
    [Number(v.x), Number(v.y)]
}
