//! Takes in a log's lines, one at a time.

use super::level::obstacles_of_level;
use super::line::LooseBox;
use super::log::GameLog;
use crate::algorithms::boxes::{Allowance, BoxScene, Obstacle};
use crate::json::RawObject;
use crate::lab::About;
use crate::lab::log::line::Line;
use crate::lab::log::mistakes::NO_OBSTACLES;
use crate::lab::log::recorder::Recorder;
use crate::lab::log::{LogOptions, LogPlace, Reading};
use crate::labs::boxes::INFO;
use crate::labs::boxes::claim::allowance;
use crate::{Error, json};

pub struct GameLogReader<'a> {
    options: LogOptions<'a>,
    pub recorder: Recorder<Obstacle>,
    /// What the first frame's claim says that it is allowed, as a saved frame's does.
    stated: Allowance,
}

impl<'a> GameLogReader<'a> {
    pub fn new(options: LogOptions<'a>) -> Self {
        Self {
            options,
            recorder: Recorder::new(),
            stated: Allowance::default(),
        }
    }

    /// Reads one JSON object.
    pub fn read(&mut self, text: &str, place: LogPlace) -> Result<Reading<BoxScene>, Error> {
        let line: Line<'_, LooseBox> = match json::parse(text) {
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

    fn take(
        &mut self,
        line: &Line<'_, LooseBox>,
        place: LogPlace,
    ) -> Result<Reading<BoxScene>, String> {
        let a = line.a.obstacle("box \"a\"")?.shape;
        let movement = self.recorder.read(line)?;
        let listed = line.obstacles.iter().flatten();
        let mut obstacles: Vec<Obstacle> = listed
            .map(|loose| loose.obstacle("an obstacle"))
            .collect::<Result<_, _>>()?;
        if let Some(end) = line.claimed_end().filter(|_| movement.frames == 1) {
            if self.recorder.is_empty() {
                self.stated = line.claim().as_ref().map(allowance).unwrap_or_default();
            }
            self.recorder
                .keep(line, movement.frame(line, place, a, end), obstacles);
            return Ok(Reading::Kept);
        }

        let claimed = line.claim();
        match self.options.level {
            Some(level) if claimed.is_some() => obstacles.extend(obstacles_of_level(level)),
            None if line.obstacles.is_none() => return Err(NO_OBSTACLES.into()),
            _ => {}
        }
        let scene = BoxScene {
            obstacles,
            frames: movement.frames,
            gravity: movement.gravity,
            ..BoxScene::new(
                a,
                movement.motion,
                [],
                movement.response.unwrap_or_default(),
            )
        };
        if claimed.is_some() && !scene.frame_ending_at(a.low).is_finite() {
            return Err("a number in it is NaN or infinite".into());
        }
        let about = About {
            y_down: self.recorder.y_down || self.options.level.is_some(),
            claimed,
            ..About::default()
        };
        Ok(Reading::Scene(Box::new((about, scene))))
    }

    /// Judges the frames that were kept, if there are any.
    pub fn finish(self) -> Option<GameLog> {
        let record = self.recorder.finish(self.stated)?;
        Some(GameLog::of_a_game(record, self.options))
    }
}

/// Whether a line that could not be read names this lab, or names none and has a box A.
fn is_for_this_lab(text: &str) -> bool {
    RawObject::parse(text).is_ok_and(|object| match object.get("lab") {
        Some(lab) => lab.trim_matches('"') == INFO.name,
        None => object.get("a").is_some(),
    })
}
