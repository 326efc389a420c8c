//! From what a game has written to a judged log, stage by stage.

use super::fit::Fit;
use super::frames::{Frames, Record};
use super::level::{mark_frames_near_shapes, obstacles_of_level};
use super::log::GameLog;
use super::verdicts::Verdicts;
use super::{causes, fixes};
use crate::algorithms::boxes::{Allowance, Hindsight, Obstacle, Rules};
use crate::algorithms::geometry::Vec2;
use crate::lab::log::LogOptions;
use crate::lab::log::frames::{LoggedFrame, is_whole};
use crate::lab::log::mistakes::{self, Suspect};

impl GameLog {
    /// For a real game, whose routine is not known.
    pub(super) fn of_a_game(mut record: Record, options: LogOptions<'_>) -> Self {
        if let Some(level) = options.level {
            record
                .frames
                .pair_with(obstacles_of_level(level), |_| Vec2::ZERO);
            record.y_down = true;
        }
        mark_frames_near_shapes(&mut record.frames.all, options.level);
        let mut log = Self {
            level: options.level.cloned(),
            tolerance: options.tolerance,
            ..Self::default()
        };
        if record.scene_keys.lacks_obstacles && options.level.is_none() {
            log.problem = Some(mistakes::NO_OBSTACLES.into());
        } else {
            let verdicts = Verdicts::of_a_game(&record, options.tolerance);
            log.problem = logging_mistake(&record.frames, &verdicts);
            if log.problem.is_none() {
                log.fit = Fit::find(&record.frames, &verdicts);
                log.verdicts = verdicts;
            }
        }
        Self { record, ..log }.explained()
    }

    /// For a game that was played in the window, under these rules.
    pub(super) fn of_play(
        frames: Frames,
        level: Vec<Obstacle>,
        y_down: bool,
        rules: Rules,
    ) -> Self {
        let log = Self {
            played_in: Some(level),
            verdicts: Verdicts::new(&frames, Allowance::for_rules(rules), None),
            fit: Fit::known(rules),
            record: Record {
                frames,
                y_down,
                ..Record::default()
            },
            ..Self::default()
        };
        log.explained()
    }

    fn explained(mut self) -> Self {
        self.causes = causes::of_faults(self.frames(), &self.verdicts, &self.fit);
        self.fixes = fixes::try_each(&self);
        self
    }

    /// The same frames, judged with another level or tolerance.
    pub fn judged_with(&self, options: LogOptions<'_>) -> Self {
        Self::of_a_game(self.record.clone(), options)
    }
}

fn logging_mistake(frames: &Frames, verdicts: &Verdicts) -> Option<String> {
    let is_wrong_as = |index: usize, frame: &LoggedFrame| {
        let allowance = Allowance {
            whole_pixels: is_whole(frame.a.low.to_vec2())
                && is_whole(frame.end.to_vec2())
                && !is_whole(frame.motion),
            hindsight: Hindsight::None,
            ..verdicts.allowance
        };
        frame
            .among(&frames.obstacles_of(index))
            .judge(allowance)
            .is_some()
    };
    mistakes::find(&Suspect {
        frames: &frames.all,
        wrong: &verdicts.wrong,
        anchor: "the corner (x, y) that \"a\" has",
        corner: &|_| Vec2::ZERO,
        is_wrong_as: &is_wrong_as,
    })
}
