//! Keeps what a log's lines have in common, whatever their lab: the frames, and the game's own keys.

use std::collections::BTreeSet;

use super::LogPlace;
use super::frames::{FramesBuilder, Listed, LoggedFrame};
use super::line::{KEYS, Line, LooseShape, vector};
use super::record::{OwnNumbers, Record, SceneKeys};
use crate::algorithms::geometry::{Aabb, Point, Response, Vec2};
use crate::json;
use crate::lab::box_file::MAX_BOXES;
use crate::lab::motion_keys::check_frames;
use crate::words::{closest_name, excerpt};

/// The most keys of a game's own that are remembered for the notice, and plotted.
const MAX_OWN_KEYS: usize = 12;

/// How a line says that A moves.
pub struct Movement {
    pub motion: Vec2,
    pub gravity: Vec2,
    pub response: Option<Response>,
    pub frames: usize,
}

pub struct Recorder<T> {
    builder: FramesBuilder<T>,
    pub y_down: bool,
    own_keys: BTreeSet<String>,
    own_numbers: Vec<OwnNumbers>,
    scene_keys: SceneKeys,
}

impl<T: Listed> Recorder<T> {
    pub fn new() -> Self {
        Self {
            builder: FramesBuilder::default(),
            y_down: false,
            own_keys: BTreeSet::new(),
            own_numbers: Vec::new(),
            scene_keys: SceneKeys::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.builder.frames.all.is_empty()
    }

    /// Reads all of a line but its shapes and its claim.
    pub fn read<S: LooseShape>(&mut self, line: &Line<'_, S>) -> Result<Movement, String> {
        for key in line.own_keys() {
            if self.own_keys.len() < MAX_OWN_KEYS && !self.own_keys.contains(key) {
                self.own_keys.insert(key.clone());
            }
        }
        self.y_down |= line.y_down == Some(true);
        if line
            .obstacles
            .as_ref()
            .is_some_and(|listed| listed.len() > MAX_BOXES)
        {
            return Err("\"obstacles\" is past the limit of 100,000".into());
        }
        let movement = Movement {
            motion: vector(Some(line.motion))?,
            gravity: line.gravity()?,
            response: line
                .response
                .map(|name| json::choice("response", name, &Response::ALL, Response::name))
                .transpose()?,
            frames: check_frames(line.frames.unwrap_or(1.0))? as usize,
        };
        self.scene_keys.has_gravity |= movement.gravity != Vec2::ZERO;
        self.scene_keys.has_frames |= movement.frames > 1;
        Ok(movement)
    }

    /// Keeps a line as the next frame.
    pub fn keep<S: LooseShape>(
        &mut self,
        line: &Line<'_, S>,
        frame: LoggedFrame,
        obstacles: Vec<T>,
    ) {
        self.scene_keys.lacks_obstacles |= line.obstacles.is_none();
        self.keep_own_numbers(line);
        self.builder.push(frame, obstacles);
    }

    /// Adds the line's own numbers to their lists, as those of the next frame.
    fn keep_own_numbers<S: LooseShape>(&mut self, line: &Line<'_, S>) {
        let frame = self.builder.frames.all.len();
        for (key, number) in line.own_numbers() {
            let is_new = self.own_numbers.iter().all(|own| own.key != *key);
            if is_new && self.own_numbers.len() < MAX_OWN_KEYS {
                self.own_numbers.push(OwnNumbers {
                    key: key.clone(),
                    values: Vec::new(),
                });
            }
            if let Some(own) = self.own_numbers.iter_mut().find(|own| own.key == *key) {
                own.values.resize(frame, f32::NAN);
                own.values.push(number as f32);
            }
        }
    }

    /// The keys that were passed over, each with the one that it may be a slip for. Numbers are plotted.
    pub fn own_keys(&self) -> Vec<String> {
        let quoted = |key: &String| match closest_name(key, KEYS.iter().copied()) {
            Some(known) => Some(format!("\"{}\" (did you mean \"{known}\"?)", excerpt(key))),
            None if self.own_numbers.iter().any(|own| own.key == *key) => None,
            None => Some(format!("\"{}\"", excerpt(key))),
        };
        self.own_keys.iter().filter_map(quoted).collect()
    }

    /// The frames that were kept, if there are any. `stated` is what the first one's claim says that
    /// it is allowed, which counts only if it is alone.
    pub fn finish<A: Default + PartialEq>(self, stated: A) -> Option<Record<T, A>> {
        let frames = self.builder.frames;
        (!frames.all.is_empty()).then(|| Record {
            stated: (frames.all.len() == 1 && stated != A::default()).then_some(stated),
            frames,
            y_down: self.y_down,
            own_numbers: self.own_numbers,
            scene_keys: self.scene_keys,
        })
    }
}

impl Movement {
    pub fn frame<S: LooseShape>(
        &self,
        line: &Line<'_, S>,
        place: LogPlace,
        a: Aabb,
        end: Point,
    ) -> LoggedFrame {
        LoggedFrame {
            place: LogPlace {
                game_frame: line.game_frame(),
                ..place
            },
            a,
            motion: self.motion + self.gravity,
            response: self.response,
            end,
            is_intended: line.intended == Some(true),
            is_near_left_out: false,
        }
    }
}
