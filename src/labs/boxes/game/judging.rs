//! From what a game has written to a judged log, stage by stage.

use super::fit::Fit;
use super::frames::Frames;
use super::level::obstacles_of_level;
use super::log::GameLog;
use super::record::Record;
use super::verdicts::Verdicts;
use super::{causes, fixes, mistakes};
use crate::algorithms::boxes::{Allowance, Obstacle, Rules};
use crate::lab::log::LogOptions;

impl GameLog {
    /// For a real game, whose routine is not known.
    pub(super) fn of_a_game(mut record: Record, options: LogOptions<'_>) -> Self {
        if let Some(level) = options.level {
            record.frames.pair_with(obstacles_of_level(level));
            record.y_down = true;
        }
        let mut log = Self {
            level: options.level.cloned(),
            tolerance: options.tolerance,
            ..Self::default()
        };
        if record.scene_keys.lacks_obstacles && options.level.is_none() {
            log.problem = Some(mistakes::NO_OBSTACLES.into());
        } else {
            let verdicts = Verdicts::of_a_game(&record, options.tolerance);
            log.problem = mistakes::find(&record.frames, &verdicts);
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
