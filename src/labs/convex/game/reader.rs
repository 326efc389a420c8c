//! Takes in a log's lines, one at a time.

use super::frames::Record;
use super::line::LooseOutline;
use super::log::ConvexLog;
use crate::algorithms::convex::{Allowance, Convex, NotConvex};
use crate::algorithms::geometry::{Aabb, RectExt, Response};
use crate::json::RawObject;
use crate::lab::About;
use crate::lab::log::line::Line;
use crate::lab::log::recorder::Recorder;
use crate::lab::log::{LogOptions, LogPlace, Reading};
use crate::labs::convex::INFO;
use crate::labs::convex::end_claim::EndClaim;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::{ConvexScene, Obstacle};
use crate::words::full_point;
use crate::{Error, json};

pub struct ConvexLogReader<'a> {
    options: LogOptions<'a>,
    pub recorder: Recorder<Obstacle>,
    shapes: Vec<Outline>,
    /// What the first frame's claim says that it is allowed, as a saved frame's does.
    stated: Allowance,
    /// The last line's. Those that it had are known to be convex.
    checked: Vec<Obstacle>,
}

fn check_convex(outline: &Outline, name: &str) -> Result<(), String> {
    let Outline::Points { points, .. } = outline else {
        return Ok(());
    };
    if points.len() <= 3 || !outline.is_finite() {
        return Ok(());
    }
    Convex::new(points, 0.0).map(drop).map_err(
        |(NotConvex::Dent(index) | NotConvex::Crossing(index))| {
            format!(
                "{name} is not convex at its point {index}, {}; log it as convex pieces",
                full_point(points[index])
            )
        },
    )
}

impl<'a> ConvexLogReader<'a> {
    pub fn new(options: LogOptions<'a>) -> Self {
        Self {
            options,
            recorder: Recorder::new(),
            shapes: Vec::new(),
            stated: Allowance::default(),
            checked: Vec::new(),
        }
    }

    /// Reads one JSON object. One that claims anything but an end is left to be read as a scene.
    pub fn read(&mut self, text: &str, place: LogPlace) -> Result<Reading<ConvexScene>, Error> {
        let line: Line<'_, LooseOutline> = match json::parse(text) {
            Ok(line) => line,
            Err(error) if claims_an_end_in_this_lab(text) => return Err(error),
            Err(_) => return Ok(Reading::Foreign),
        };
        let is_ours =
            line.lab == Some(INFO.name) && line.version.is_none_or(|version| version == 1.0);
        if !is_ours || (line.claimed.is_some() && line.claimed_end().is_none()) {
            return Ok(Reading::Foreign);
        }
        self.take(&line, place).map_err(Error::new)
    }

    fn take(
        &mut self,
        line: &Line<'_, LooseOutline>,
        place: LogPlace,
    ) -> Result<Reading<ConvexScene>, String> {
        let mut a = line.a.obstacle("shape \"a\"")?.outline;
        let movement = self.recorder.read(line)?;
        let listed = line.obstacles.iter().flatten();
        let obstacles: Vec<Obstacle> = listed
            .map(|loose| loose.obstacle("an obstacle"))
            .collect::<Result<_, _>>()?;
        let Some(end) = line.claimed_end() else {
            let scene = ConvexScene {
                obstacles,
                motion: movement.motion,
                ..ConvexScene::still(a, [])
            };
            return Ok(Reading::Scene(Box::new((About::default(), scene))));
        };
        if movement.frames > 1 || line.other("turn").is_some_and(|turn| *turn != 0) {
            return Err("an \"end\" is for one frame with no turn, so \"frames\" and \"turn\" cannot go with it; if one is your own key, rename it".into());
        }
        check_convex(&a, "shape \"a\"")?;
        for (index, obstacle) in obstacles.iter().enumerate() {
            if self.checked.get(index) != Some(obstacle) {
                check_convex(&obstacle.outline, &format!("obstacle {index}"))?;
            }
        }
        self.checked.clone_from(&obstacles);
        if self.recorder.is_empty()
            && let Some(claim) = line.claim().as_ref().and_then(EndClaim::read)
        {
            self.stated = claim.allowance;
            a = claim.start.map_or(a.clone(), |start| a.at(start));
        }
        let bounds = Aabb {
            low: a.anchor(),
            size: a.bounds().extent(),
        };
        self.recorder
            .keep(line, movement.frame(line, place, bounds, end), obstacles);
        self.shapes.push(a);
        Ok(Reading::Kept)
    }

    /// Judges the frames that were kept, if there are any.
    pub fn finish(self) -> Option<ConvexLog> {
        let record = Record {
            common: self.recorder.finish(self.stated)?,
            shapes: self.shapes,
            response: Response::default(),
        };
        Some(ConvexLog::of_a_game(record, self.options))
    }
}

/// For a line that could not be read.
fn claims_an_end_in_this_lab(text: &str) -> bool {
    RawObject::parse(text).is_ok_and(|object| {
        object
            .get("lab")
            .is_some_and(|lab| lab.trim_matches('"') == INFO.name)
            && object
                .get("claimed")
                .is_some_and(|claimed| claimed.contains("\"end\""))
    })
}
