//! An answer that is not ours: another program's, or a trap's.

use serde_json::{Value, json};

use super::names::{cleaned, unit_vector};
use crate::algorithms::convex::{AxisSource, Pair, contact};
use crate::algorithms::geometry::{Vec2, Vec2Ext, vec2};
use crate::lab::check::{agree, claimed_number};
use crate::words::{short, short_vec, time_text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// `{"depth": null}`.
    Apart,
    /// `{"depth": 1.5, "normal": [0,1]}`.
    Push { depth: f64, normal: Vec2 },
    /// They are this far apart, along a normal.
    Distance { distance: f64, normal: Vec2 },
    /// A has moved by this much after all frames.
    End(Vec2),
    /// The first move hits at this time, or not at all.
    Hit(Option<f64>),
}

impl Claim {
    pub fn read(answer: &Value) -> Option<Self> {
        let depth = answer.get("depth")?;
        if depth.is_null() {
            return Some(Self::Apart);
        }
        let [x, y] = answer["normal"].as_array()?.as_slice() else {
            return None;
        };
        Some(Self::Push {
            depth: claimed_number(depth)?,
            normal: vec2(claimed_number(x)?, claimed_number(y)?),
        })
    }

    /// As a program would print it.
    pub fn json(self) -> Value {
        match self {
            Self::Push { depth, normal } => {
                json!({"depth": depth + 0.0, "normal": [normal.x + 0.0, normal.y + 0.0]})
            }
            _ => json!({"depth": null}),
        }
    }

    /// Whether it is true of a pair. Of pushes that tie any will do, and at a touch so will none.
    pub fn is_true_of(self, pair: &Pair<'_>) -> bool {
        let gap = contact(pair).gap;
        match self {
            Self::Apart => gap >= 0.0,
            Self::Push { depth, .. } if gap == 0.0 => agree(depth, 0.0),
            Self::Push { depth, normal } => {
                let [along_it, _] = pair.test(AxisSource::Chosen, normal.unit()).gaps();
                gap < 0.0 && agree(depth, -gap) && agree(normal.norm(), 1.0) && agree(along_it, gap)
            }
            Self::Distance { distance, .. } => agree(distance, gap),
            Self::End(_) | Self::Hit(_) => false,
        }
    }

    /// Whether it is about the move, and not about how the pair stands at the start.
    pub fn is_of_the_move(self) -> bool {
        matches!(self, Self::End(_) | Self::Hit(_))
    }

    /// The rest of a sentence that names who makes it.
    pub fn words(self) -> String {
        match self {
            Self::Apart => "finds no overlap".into(),
            Self::Push { depth, normal } => {
                format!(
                    "pushes A by {} along {}",
                    short(cleaned(depth, 1e-12)),
                    unit_vector(normal)
                )
            }
            Self::Distance { distance, .. } => format!("gives the distance as {}", short(distance)),
            Self::End(shift) => format!("moves A by {} in all", short_vec(shift)),
            Self::Hit(Some(time)) => format!("finds a hit at t = {}", time_text(time)),
            Self::Hit(None) => "finds no hit".into(),
        }
    }
}
