//! The convex lab's answer.

use serde_json::{Value, json};

use super::names;
use super::refusal::{self, Refusal};
use super::world::ConvexScene;
use crate::Error;
use crate::algorithms::convex::{Course, Leg, cast, contact};
use crate::algorithms::geometry::{PointExt, Vec2, point};
use crate::json::Number;
use crate::task::finish;
use crate::words::{counted, full, full_point};

/// The most vertices of A, times the obstacles that it is compared with.
const MAX_COMPARED: usize = 200_000_000;
/// So many pairs are told in words.
const MAX_TOLD: usize = 20;

/// Where shape A ends up, and how its first move stands to each obstacle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConvexAnswer {
    /// A's anchor after all frames: its first point, its centre, or a box's `x` and `y`.
    pub end: [f64; 2],
    /// One for each obstacle.
    pub pairs: Vec<ConvexPair>,
    words: String,
}

/// A and one obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConvexPair {
    /// At the start: the distance if apart, 0 at a touch, or minus the shortest push that parts them.
    pub gap: f64,
    /// The unit direction, from the obstacle toward A, in which the gap grows fastest.
    pub normal: [f64; 2],
    /// Whether A moves, as the obstacle sees it.
    pub moves: bool,
    /// The entry and the exit, over the whole line of travel. `None` if they never touch.
    pub span: Option<[f64; 2]>,
    /// Whether A passes along the obstacle or by it, and never into it.
    pub graze: bool,
    /// The time of the hit, from 0 to 1. `None` on a miss.
    pub time: Option<f64>,
}

impl ConvexAnswer {
    pub(crate) fn new(scene: &ConvexScene) -> Result<Self, Error> {
        if scene.a.vertex_count().saturating_mul(scene.obstacles.len()) > MAX_COMPARED {
            return Err(Error::new(
                "A’s vertices times the obstacles are past the limit of 200,000,000 for a list of every pair",
            ));
        }
        let (course, legs) = finish(async |progress| {
            let course = refusal::course(scene, progress).await?;
            let legs = course.run(progress).await?;
            Ok::<_, Refusal>((course, legs))
        })?;
        let end = scene.a.anchor() + legs.last().map_or(Vec2::ZERO, Leg::to);
        let pairs: Vec<ConvexPair> = (0..scene.obstacles.len())
            .map(|obstacle| ConvexPair::new(&course, obstacle))
            .collect();

        let told = pairs.iter().zip(1..).take(MAX_TOLD);
        let mut lines: Vec<String> = told
            .map(|(pair, body)| pair.words(&names::body(scene, body)))
            .collect();
        if pairs.len() > MAX_TOLD {
            lines.push(format!(
                "--json has the other {}.",
                counted(pairs.len() - MAX_TOLD, "pair", "pairs")
            ));
        }
        if scene.moves() || pairs.is_empty() {
            lines.push(format!("A ends at {}.", full_point(end)));
        }
        Ok(Self {
            end: end.to_array(),
            pairs,
            words: lines.join("\n"),
        })
    }

    pub(crate) fn json(&self) -> Value {
        let pairs: Vec<Value> = self.pairs.iter().map(ConvexPair::json).collect();
        json!({"lab": super::INFO.name, "end": self.end.map(Number), "pairs": pairs})
    }

    pub(crate) fn words(&self) -> String {
        self.words.clone()
    }
}

impl ConvexPair {
    fn new(course: &Course, obstacle: usize) -> Self {
        let solid = &course.obstacles.all[obstacle];
        let pair = course.pair(obstacle, Vec2::ZERO, 0.0, 0.0);
        let contact = contact(&pair);
        let motion = course.first_move() - solid.motion;
        let moves = motion != Vec2::ZERO;
        let cast = moves.then(|| cast(&pair, motion, &mut |_| {})).flatten();
        Self {
            gap: contact.gap,
            normal: [contact.normal.x + 0.0, contact.normal.y + 0.0],
            moves,
            span: cast.map(|cast| [cast.span.entry + 0.0, cast.span.exit + 0.0]),
            graze: cast.is_some_and(|cast| cast.is_graze),
            time: cast
                .filter(|cast| solid.blocks(cast.normal))
                .and_then(|cast| cast.hit_time()),
        }
    }

    fn json(&self) -> Value {
        let mut keys = json!({"gap": Number(self.gap), "normal": self.normal.map(Number)});
        if self.moves {
            keys["span"] = json!(self.span.map(|span| span.map(Number)));
        }
        if self.span.is_some() {
            keys["graze"] = self.graze.into();
        }
        keys["hit"] = self.time.is_some().into();
        if let Some(time) = self.time {
            keys["time"] = json!(Number(time));
        }
        keys
    }

    fn words(&self, name: &str) -> String {
        let standing = if self.gap > 0.0 {
            format!("A starts {} from {name}.", full(self.gap))
        } else if self.gap == 0.0 {
            format!("A starts in touch with {name}.")
        } else {
            let normal = full_point(point(self.normal[0], self.normal[1]));
            format!(
                "A overlaps {name}, and a push of {} along {normal} parts them.",
                full(-self.gap)
            )
        };
        match (self.time, self.span) {
            (Some(time), _) => format!(
                "{standing} Against that alone, its first move is a hit at t = {}.",
                full(time)
            ),
            (None, Some([entry, exit])) if self.graze && entry <= 1.0 && exit >= 0.0 => {
                format!("{standing} Its first move only grazes it.")
            }
            _ if self.moves => format!("{standing} Its first move has no hit on it."),
            _ => standing,
        }
    }
}
