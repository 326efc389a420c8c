//! The polygon lab's answer.

use serde_json::json;

use super::explain::touch_in_words;
use super::refusal::Refusal;
use super::scene::PolygonScene;
use crate::algorithms::geometry::{Heading, PointExt};
use crate::algorithms::polygons;
use crate::algorithms::polygons::{Pair, Side, Sides};
use crate::json::Number;
use crate::words::{full, full_point};
use crate::{Error, task};

/// How far P slides before it touches Q, and where they touch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PolygonAnswer {
    /// The length travelled. `None` on a miss.
    pub distance: Option<f64>,
    /// Each place where a vertex of either polygon touches the other.
    pub contacts: Vec<Contact>,
    /// Whether they only touch: P could move on without the interiors overlapping.
    pub graze: bool,
    pub(crate) words: String,
}

/// One place where two polygons touch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The place on P, before it moves.
    pub p: [f64; 2],
    /// The place on Q.
    pub q: [f64; 2],
}

impl PolygonAnswer {
    pub(crate) fn new(scene: &PolygonScene) -> Result<Self, Error> {
        let pair = Pair::new(&scene.rings).map_err(|fault| {
            Refusal(fault).error(&Sides::from_fn(|side| &scene.rings[side][..]))
        })?;
        let Some(contact) = task::finish(async |progress| {
            polygons::solve(pair, Heading(scene.direction), progress).await
        }) else {
            let words = "P misses Q: nothing of Q lies in its way.".into();
            return Ok(Self {
                distance: None,
                contacts: Vec::new(),
                graze: false,
                words,
            });
        };
        let (graze, distance) = (contact.is_graze(), full(contact.distance));
        let mut lines = vec![if graze {
            format!(
                "P grazes Q after sliding {distance}: they touch, but P could move on without overlapping."
            )
        } else {
            format!("P hits Q after sliding {distance}.")
        }];
        lines.extend(
            contact
                .touches
                .iter()
                .map(|touch| format!("  {}", touch_in_words(touch, full_point))),
        );
        lines.extend(contact.flush.iter().map(|flush| {
            format!(
                "  edges {} and {} lie flush",
                flush.edges[0], flush.edges[1]
            )
        }));
        let contacts = contact.touches.iter().map(|touch| Contact {
            p: touch.at[Side::P].to_array(),
            q: touch.at[Side::Q].to_array(),
        });
        Ok(Self {
            distance: Some(contact.distance),
            contacts: contacts.collect(),
            graze,
            words: lines.join("\n"),
        })
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        let contacts: Vec<_> = self
            .contacts
            .iter()
            .map(|c| json!({"p": c.p.map(Number), "q": c.q.map(Number)}))
            .collect();
        json!({
            "lab": "polygons",
            "collides": self.distance.is_some(),
            "distance": self.distance.map(Number),
            "contacts": contacts,
            "graze": self.graze,
        })
    }
}
