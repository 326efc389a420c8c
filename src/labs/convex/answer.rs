//! The convex lab's answer.

use serde_json::{Value, json};

use super::names;
use super::refusal::{self, Refusal};
use super::world::{ConvexScene, Method};
use crate::Error;
use crate::algorithms::convex::{
    Course, Impact, MAX_ADVANCES, advance, cast, contact, contact_by_gjk, toward_b,
};
use crate::algorithms::geometry::{PointExt, Vec2, point};
use crate::json::Number;
use crate::task::finish;
use crate::words::{counted, full, full_point, grouped};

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
    /// How far A has turned by then, in degrees. `None` if the scene has no turn.
    pub turned: Option<f64>,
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
    /// Whether A travels in a straight line, as the obstacle sees it. It does not if it turns.
    pub moves: bool,
    /// The entry and the exit, over the whole line of travel. `None` if they never touch.
    pub span: Option<[f64; 2]>,
    /// Whether A passes along the obstacle or by it, and never into it.
    pub graze: bool,
    /// The time of the hit, from 0 to 1. `None` on a miss.
    pub time: Option<f64>,
    /// If a turn has used up its steps, the time up to which there is known to be no hit.
    pub clear_until: Option<f64>,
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
        let last = legs.last().copied().unwrap_or(course.first_leg());
        let time = last.run_time(last.share());
        let end = scene.anchor_after(last.to(), time);
        let turned = scene.turns().then_some(scene.turn * time + 0.0);
        let pairs: Vec<ConvexPair> = (0..scene.obstacles.len())
            .map(|obstacle| ConvexPair::new(&course, scene.method, obstacle))
            .collect();

        let told = pairs.iter().zip(1..).take(MAX_TOLD);
        let mut lines: Vec<String> = told
            .map(|(pair, body)| pair.words(&names::body(scene, body), scene.turns()))
            .collect();
        if pairs.len() > MAX_TOLD {
            lines.push(format!(
                "--json has the other {}.",
                counted(pairs.len() - MAX_TOLD, "pair", "pairs")
            ));
        }
        if let Some(degrees) = turned {
            let verb = if last.is_given_up {
                "is followed only as far as"
            } else {
                "ends at"
            };
            lines.push(format!(
                "A {verb} {}, turned by {}°.",
                full_point(end),
                full(degrees)
            ));
        } else if scene.moves() || pairs.is_empty() {
            lines.push(format!("A ends at {}.", full_point(end)));
        }
        Ok(Self {
            end: end.to_array(),
            turned,
            pairs,
            words: lines.join("\n"),
        })
    }

    pub(crate) fn json(&self) -> Value {
        let pairs: Vec<Value> = self.pairs.iter().map(ConvexPair::json).collect();
        let mut keys = json!({"lab": super::INFO.name, "end": self.end.map(Number)});
        if let Some(degrees) = self.turned {
            keys["turned"] = json!(Number(degrees));
        }
        keys["pairs"] = pairs.into();
        keys
    }

    pub(crate) fn words(&self) -> String {
        self.words.clone()
    }
}

impl ConvexPair {
    fn new(course: &Course, method: Method, obstacle: usize) -> Self {
        let solid = &course.obstacles.all[obstacle];
        let pair = course.pair(obstacle, Vec2::ZERO, 0.0, 0.0);
        let contact = match method {
            Method::Sat => contact(&pair),
            Method::Gjk => contact_by_gjk(&pair, toward_b(&pair), &mut |_| {}, &mut |_| {}),
        };
        let motion = course.first_move() - solid.motion;
        let moves = motion != Vec2::ZERO && course.spin.is_none();
        let cast = moves.then(|| cast(&pair, motion, &mut |_| {})).flatten();
        let impact = course.spin.map(|spin| {
            let swing = course.swing(spin, obstacle, &course.first_leg());
            advance(&swing, |normal| solid.blocks(normal), &mut |_| {})
        });
        Self {
            gap: contact.gap,
            normal: [contact.normal.x + 0.0, contact.normal.y + 0.0],
            moves,
            span: cast.map(|cast| [cast.span.entry + 0.0, cast.span.exit + 0.0]),
            graze: cast.is_some_and(|cast| cast.is_graze),
            time: cast
                .filter(|cast| solid.blocks(cast.normal))
                .and_then(|cast| cast.hit_time())
                .or(impact.and_then(Impact::hit_time)),
            clear_until: match impact {
                Some(Impact::Unknown { clear_until }) => Some(clear_until),
                _ => None,
            },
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
        keys["hit"] = self
            .clear_until
            .is_none()
            .then_some(self.time.is_some())
            .into();
        if let Some(time) = self.clear_until {
            keys["clear_until"] = json!(Number(time));
        }
        if let Some(time) = self.time {
            keys["time"] = json!(Number(time));
        }
        keys
    }

    fn words(&self, name: &str, turns: bool) -> String {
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
        if let Some(time) = self.clear_until {
            return format!(
                "{standing} After the limit of {} steps, its first move is known to be clear only up to t = {}.",
                grouped(MAX_ADVANCES),
                full(time)
            );
        }
        match (self.time, self.span) {
            (Some(time), _) => format!(
                "{standing} Against that alone, its first move is a hit at t = {}.",
                full(time)
            ),
            (None, Some([entry, exit])) if self.graze && entry <= 1.0 && exit >= 0.0 => {
                format!("{standing} Its first move only grazes it.")
            }
            _ if self.moves || turns => format!("{standing} Its first move has no hit on it."),
            _ => standing,
        }
    }
}
