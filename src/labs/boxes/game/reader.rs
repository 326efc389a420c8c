//! Takes in a log's lines, one at a time.

use std::collections::BTreeSet;

use serde_json::Value;

use super::frames::{FramesBuilder, LoggedFrame};
use super::level::obstacles_of_level;
use super::line::{EndClaim, KEYS, Line, vector};
use super::log::GameLog;
use super::mistakes::NO_OBSTACLES;
use super::record::{OwnNumbers, Record, SceneKeys};
use crate::algorithms::boxes::{Allowance, BoxScene, Obstacle, Response};
use crate::algorithms::geometry::{Vec2, point};
use crate::json::RawObject;
use crate::lab::About;
use crate::lab::box_file::MAX_BOXES;
use crate::lab::log::{LogOptions, LogPlace, Reading};
use crate::lab::motion_keys::check_frames;
use crate::labs::boxes::INFO;
use crate::labs::boxes::claim::allowance;
use crate::words::{closest_name, excerpt};
use crate::{Error, json};

/// The most keys of a game's own that are remembered for the notice, and plotted.
const MAX_OWN_KEYS: usize = 12;

pub struct GameLogReader<'a> {
    options: LogOptions<'a>,
    builder: FramesBuilder,
    y_down: bool,
    own_keys: BTreeSet<String>,
    own_numbers: Vec<OwnNumbers>,
    scene_keys: SceneKeys,
    /// What the first frame's claim says that it is allowed, as a saved frame's does.
    stated: Allowance,
}

impl<'a> GameLogReader<'a> {
    pub fn new(options: LogOptions<'a>) -> Self {
        Self {
            options,
            builder: FramesBuilder::default(),
            y_down: false,
            own_keys: BTreeSet::new(),
            own_numbers: Vec::new(),
            scene_keys: SceneKeys::default(),
            stated: Allowance::default(),
        }
    }

    /// Reads one JSON object.
    pub fn read(&mut self, text: &str, place: LogPlace) -> Result<Reading<BoxScene>, Error> {
        let line: Line<'_> = match json::parse(text) {
            Ok(line) => line,
            Err(error) if is_for_this_lab(text) => return Err(error),
            Err(_) => return Ok(Reading::Foreign),
        };
        if line.lab.is_some_and(|lab| lab != INFO.name)
            || line.version.is_some_and(|version| version != 1.0)
        {
            return Ok(Reading::Foreign);
        }
        self.take(&line, place).map_err(Error::new)
    }

    fn take(&mut self, line: &Line<'_>, place: LogPlace) -> Result<Reading<BoxScene>, String> {
        for key in line.own_keys() {
            if self.own_keys.len() < MAX_OWN_KEYS && !self.own_keys.contains(key) {
                self.own_keys.insert(key.clone());
            }
        }
        self.y_down |= line.y_down == Some(true);
        let a = line.a.obstacle("box \"a\"")?.shape;
        let motion = vector(Some(line.motion))?;
        let gravity = line.gravity()?;
        let response = line
            .response
            .map(|name| json::choice("response", name, &Response::ALL, Response::name))
            .transpose()?;
        let frames = check_frames(line.frames.unwrap_or(1.0))? as usize;
        let mut obstacles = obstacles_of(line)?;
        self.scene_keys.has_gravity |= gravity != Vec2::ZERO;
        self.scene_keys.has_frames |= frames > 1;

        let claim = line
            .claimed
            .and_then(|claimed| serde_json::from_str::<EndClaim>(claimed.get()).ok());
        if let Some(EndClaim { end: [x, y] }) = claim
            && frames == 1
        {
            let frame = LoggedFrame {
                place: LogPlace {
                    game_frame: line.game_frame(),
                    ..place
                },
                a,
                motion: motion + gravity,
                response,
                end: point(x.0, y.0),
                is_intended: line.intended == Some(true),
            };
            if self.builder.frames.all.is_empty() {
                self.stated = claimed_value(line)
                    .as_ref()
                    .map(allowance)
                    .unwrap_or_default();
            }
            self.scene_keys.lacks_obstacles |= line.obstacles.is_none();
            self.keep_own_numbers(line);
            self.builder.push(frame, &obstacles);
            return Ok(Reading::Kept);
        }

        let claimed = claimed_value(line);
        match self.options.level {
            Some(level) if claimed.is_some() => obstacles.extend(obstacles_of_level(level)),
            None if line.obstacles.is_none() => return Err(NO_OBSTACLES.into()),
            _ => {}
        }
        let scene = BoxScene {
            obstacles,
            frames,
            gravity,
            ..BoxScene::new(a, motion, [], response.unwrap_or_default())
        };
        if claimed.is_some() && !scene.frame_ending_at(a.low).is_finite() {
            return Err("a number in it is NaN or infinite".into());
        }
        Ok(Reading::Scene(Box::new((
            About {
                y_down: self.y_down || self.options.level.is_some(),
                claimed,
                ..About::default()
            },
            scene,
        ))))
    }

    /// Adds the line's own numbers to their lists, as those of the next frame.
    fn keep_own_numbers(&mut self, line: &Line<'_>) {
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

    /// Judges the frames that were kept, if there are any.
    pub fn finish(self) -> Option<GameLog> {
        let frames = self.builder.frames;
        let stated =
            (frames.all.len() == 1 && self.stated != Allowance::default()).then_some(self.stated);
        let record = Record {
            frames,
            y_down: self.y_down,
            own_numbers: self.own_numbers,
            scene_keys: self.scene_keys,
            stated,
        };
        (!record.frames.all.is_empty()).then(|| GameLog::of_a_game(record, self.options))
    }
}

fn claimed_value(line: &Line<'_>) -> Option<Value> {
    serde_json::from_str(line.claimed?.get()).ok()
}

fn obstacles_of(line: &Line<'_>) -> Result<Vec<Obstacle>, String> {
    let listed = line.obstacles.as_deref().unwrap_or_default();
    if listed.len() > MAX_BOXES {
        return Err("\"obstacles\" is past the limit of 100,000 boxes".into());
    }
    listed
        .iter()
        .map(|loose| loose.obstacle("an obstacle"))
        .collect()
}

/// Whether a line that could not be read names this lab, or names none and has a box A.
fn is_for_this_lab(text: &str) -> bool {
    RawObject::parse(text).is_ok_and(|object| match object.get("lab") {
        Some(lab) => lab.trim_matches('"') == INFO.name,
        None => object.get("a").is_some(),
    })
}
