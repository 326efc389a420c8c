//! A game's log among slopes and balls, with every frame judged and its habits found.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::causes::Causes;
use super::frames::{Record, Viewer};
use super::level::obstacles_of_level;
use super::verdicts::{Survey, Verdicts};
use crate::algorithms::convex::{Allowance, Frame, Routine};
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};
use crate::lab::level::Level;
use crate::lab::log::frames::LoggedFrame;
use crate::lab::log::mistakes::{self, Suspect};
use crate::lab::log::{LogOptions, LogTrial};
use crate::labs::convex::symptoms::Habit;
use crate::labs::convex::world::{ConvexScene, MAX_OBSTACLES, Obstacle};
use crate::task::{self, Progress};

/// A routine is tried on so many frames between pauses.
const FRAMES_AT_ONCE: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConvexLog {
    pub(super) record: Record,
    pub(super) level: Option<Level>,
    pub(super) tolerance: Option<f64>,
    /// The scene that it was played in, if that was in the window. Its routine is then known.
    pub(super) played_in: Option<Box<ConvexScene>>,
    /// A mistake in the logging. With one, all that follows is empty.
    pub(super) problem: Option<String>,
    pub(super) verdicts: Verdicts,
    pub(super) causes: Causes,
    /// What comes of the whole log under the sweep, if a fault has a cause. It is as `LogTrial::words` has it.
    pub(super) under_the_sweep: Option<String>,
}

impl ConvexLog {
    /// For a real game, whose routine is not known.
    pub(super) fn of_a_game(mut record: Record, options: LogOptions<'_>) -> Self {
        if let Some(level) = options.level {
            let corners: Vec<Vec2> = (0..record.shapes.len())
                .map(|index| record.corner(index))
                .collect();
            record
                .common
                .frames
                .pair_with(obstacles_of_level(level), |index| corners[index]);
            record.common.y_down = true;
        }
        let mut log = Self {
            level: options.level.cloned(),
            tolerance: options.tolerance,
            ..Self::default()
        };
        if record.common.scene_keys.lacks_obstacles && options.level.is_none() {
            return Self {
                record,
                problem: Some(mistakes::NO_OBSTACLES.into()),
                ..log
            };
        }
        let survey = Survey::of(&Viewer::new(&record));
        record.response = if survey.slides() {
            Response::Slide
        } else {
            Response::default()
        };
        let viewer = Viewer::new(&record);
        let verdicts = Verdicts::of_a_game(&viewer, &survey, options.tolerance);
        log.problem = logging_mistake(&viewer, &verdicts);
        if log.problem.is_none() {
            log.verdicts = verdicts;
        }
        Self { record, ..log }.explained()
    }

    /// For a game that was played in the window.
    pub(super) fn of_play(record: Record, scene: ConvexScene) -> Self {
        let verdicts = Verdicts::new(&Viewer::new(&record), Allowance::default());
        Self {
            record,
            verdicts,
            played_in: Some(Box::new(scene)),
            ..Self::default()
        }
        .explained()
    }

    fn explained(mut self) -> Self {
        if self.problem.is_none() {
            self.causes = Causes::find(&Viewer::new(&self.record), &self.verdicts);
        }
        if self.causes.of_faults.iter().any(Option::is_some) {
            let trial = task::finish(async |progress| self.trial(Routine::Sweep, progress).await);
            self.under_the_sweep = Some(trial.words());
        }
        self
    }

    /// The same frames, judged with another level or tolerance.
    pub fn judged_with(&self, options: LogOptions<'_>) -> Self {
        Self::of_a_game(self.record.clone(), options)
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.record
            .common
            .frames
            .continues(&earlier.record.common.frames)
    }

    /// Replays every frame under one of our routines, from where the log has it start, or outside any
    /// solid that it starts in.
    pub async fn trial(&self, routine: Routine, progress: &Progress) -> LogTrial {
        let (frames, mut trial) = (self.record.frames(), LogTrial::default());
        progress.begin("Trying", frames.len()).await;
        // A viewer is not kept while the work is paused.
        for start in (0..frames.len()).step_by(FRAMES_AT_ONCE) {
            self.try_on(
                start..frames.len().min(start + FRAMES_AT_ONCE),
                routine,
                &mut trial,
            );
            progress.tick(start).await;
        }
        trial
    }

    fn try_on(&self, indices: Range<usize>, routine: Routine, trial: &mut LogTrial) {
        let viewer = Viewer::new(&self.record);
        for index in indices {
            let allowance = Allowance {
                next_move: None,
                ..self.verdicts.allowance_at(&viewer, index)
            };
            let was_wrong = self.verdicts.kind_at(index).is_some();
            let is_wrong = |frame: Frame<'_>| {
                let lift = frame.lift();
                let freed = frame.a.moved(lift);
                let start = Frame { a: &freed, ..frame };
                let shift = start.replay(routine);
                // A right frame that ends where it did needs no second verdict.
                let is_as_right =
                    !was_wrong && (lift + shift - frame.shift).norm() <= frame.rounding();
                !is_as_right && Frame { shift, ..start }.judge(allowance).is_some()
            };
            match (was_wrong, viewer.with(index, is_wrong).unwrap_or(true)) {
                (true, false) => trial.mended.push(index),
                (true, true) => trial.left.push(index),
                (false, true) => trial.new.push(index),
                (false, false) => {}
            }
        }
    }

    pub(super) fn cause_at(&self, index: usize) -> Option<Habit> {
        self.causes.of_faults[self.verdicts.wrong.binary_search(&index).ok()?]
    }

    /// All the obstacles that stand still.
    pub(super) fn fixed_obstacles(&self) -> Vec<Obstacle> {
        let mut obstacles = match &self.played_in {
            Some(scene) => scene.obstacles.clone(),
            None => self.record.common.frames.fixed_obstacles(),
        };
        obstacles.retain(|obstacle| obstacle.motion == Vec2::ZERO);
        obstacles.truncate(MAX_OBSTACLES);
        obstacles
    }
}

fn logging_mistake(viewer: &Viewer<'_>, verdicts: &Verdicts) -> Option<String> {
    let is_wrong_as = |index: usize, logged: &LoggedFrame| {
        viewer.with_logged(index, logged, |frame| {
            frame.judge(verdicts.allowance).is_some()
        }) != Some(false)
    };
    mistakes::find(&Suspect {
        frames: viewer.record.frames(),
        wrong: &verdicts.wrong,
        anchor: "A’s anchor: its first point, a circle’s centre, or a box’s x and y",
        corner: &|index| viewer.record.corner(index),
        is_wrong_as: &is_wrong_as,
    })
}
