//! A game's log, with every frame judged and its habits found.

use serde::{Deserialize, Serialize};

use super::fit::Fit;
use super::frames::{Frames, Record};
use super::verdicts::Verdicts;
use crate::algorithms::boxes::{Habit, Obstacle, Rules};
use crate::lab::box_file::MAX_BOXES;
use crate::lab::level::Level;

/// A change to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Mend(Habit),
    /// Every habit that has been named.
    MendAll,
    MergeTiles,
    UseTheMover,
}

/// A change that has been tried on the whole log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub change: Change,
    pub rules: Rules,
    /// As `LogTrial::words` has it.
    pub outcome: String,
    pub leaves_faults: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameLog {
    pub(super) record: Record,
    pub(super) level: Option<Level>,
    pub(super) tolerance: Option<f64>,
    /// The level's obstacles, if it was played in the window. Its rules are then known.
    pub(super) played_in: Option<Vec<Obstacle>>,
    /// A mistake in the logging. With one, all that follows is empty.
    pub(super) problem: Option<String>,
    pub(super) verdicts: Verdicts,
    pub(super) fit: Fit,
    /// For each wrong frame.
    pub(super) causes: Vec<Option<Habit>>,
    pub(super) fixes: Vec<Fix>,
}

impl GameLog {
    /// Whether it begins with all of an earlier log, and so is the same run of the game.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.frames().continues(earlier.frames())
    }

    pub fn is_played(&self) -> bool {
        self.played_in.is_some()
    }

    pub(super) fn frames(&self) -> &Frames {
        &self.record.frames
    }

    /// The place among its fixes of one that has been tried.
    pub(super) fn place_of(&self, change: Change) -> Option<usize> {
        self.fixes.iter().position(|fix| fix.change == change)
    }

    pub(super) fn cause_at(&self, index: usize) -> Option<Habit> {
        self.causes[self.verdicts.wrong.binary_search(&index).ok()?]
    }

    /// All the obstacles that stand still.
    pub(super) fn fixed_obstacles(&self) -> Vec<Obstacle> {
        let mut obstacles = match &self.played_in {
            Some(level) => level.clone(),
            None => self.frames().fixed_obstacles(),
        };
        obstacles.truncate(MAX_BOXES);
        obstacles
    }
}
