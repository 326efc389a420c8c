//! Advice is tried before it is given: each frame is made again from where the log has it start.

use super::log::{Change, Fix, GameLog};
use crate::algorithms::boxes::{Frame, Habit, Obstacle, Routine, Rules};
use crate::algorithms::geometry::{Aabb, Axis, FaultKind};
use crate::lab::log::LogTrial;
use crate::task::{self, Progress};

/// Tries each change that the report may advise.
pub fn try_each(log: &GameLog) -> Vec<Fix> {
    let Some(&rules) = log.fit.best.first() else {
        return Vec::new();
    };
    let tried = |change: Change, rules: Rules| {
        let merges = change == Change::MergeTiles;
        let trial = task::finish(async |progress| log.trial(rules, merges, progress).await);
        Fix {
            change,
            rules,
            outcome: trial.words(),
            leaves_faults: !(trial.left.is_empty() && trial.new.is_empty()),
        }
    };
    let mut named = log.named_habits();
    let mut fixes = Vec::new();
    if log.looks_like_an_engine() {
        // Its user cannot change how it meets a seam, but can take the seams away.
        let of_seams = |habit: Habit| {
            log.verdicts
                .kinds
                .iter()
                .zip(&log.causes)
                .any(|fault| fault == (&FaultKind::Seam, &Some(habit)))
        };
        if named.iter().copied().any(of_seams) {
            fixes.push(tried(Change::MergeTiles, rules));
        }
        named.retain(|&habit| !of_seams(habit));
    }
    let with_habit = |habit: Habit| {
        log.fit
            .best
            .iter()
            .copied()
            .find(|rules| rules.has(habit))
            .unwrap_or(rules)
    };
    let mend = |&habit: &Habit| tried(Change::Mend(habit), with_habit(habit).mending(habit));
    fixes.extend(named.iter().map(mend));
    if named.len() > 1 && fixes.iter().all(|fix| fix.leaves_faults) {
        let mended = named.iter().copied().fold(rules, Rules::mending);
        fixes.push(tried(Change::MendAll, mended));
    }
    if !fixes.is_empty()
        && fixes.iter().all(|fix| fix.leaves_faults)
        && log.verdicts.margin.is_none()
    {
        fixes.push(tried(Change::UseTheMover, rules.with(Routine::Robust)));
    }
    fixes
}

impl GameLog {
    /// It has a steady margin, and pushes A out over several frames.
    pub(super) fn looks_like_an_engine(&self) -> bool {
        self.verdicts
            .margin
            .is_some_and(|margin| margin.has_slow_pushes)
    }

    /// The causes of its faults, and a dropped fraction, which needs no fault to show.
    pub(super) fn named_habits(&self) -> Vec<Habit> {
        let is_named = |&habit: &Habit| {
            self.causes.contains(&Some(habit))
                || (habit == Habit::DroppedFraction && self.fit.shows(habit))
        };
        Habit::ALL.into_iter().filter(is_named).collect()
    }

    /// Replays every frame under some rules, and judges it again.
    pub async fn trial(&self, rules: Rules, merges_tiles: bool, progress: &Progress) -> LogTrial {
        let mut trial = LogTrial::default();
        progress
            .begin("Replaying the log", self.frames().all.len())
            .await;
        for index in self.frames().indices() {
            let was_right = self.verdicts.kind_at(index).is_none();
            let list = match (was_right, self.is_right_under(index, rules, merges_tiles)) {
                (true, true) => None,
                (true, false) => Some(&mut trial.new),
                (false, true) => Some(&mut trial.mended),
                (false, false) => Some(&mut trial.left),
            };
            if let Some(list) = list {
                list.push(index);
            }
            progress.tick(index).await;
        }
        trial
    }

    fn is_right_under(&self, index: usize, rules: Rules, merges_tiles: bool) -> bool {
        let mut obstacles = self.frames().obstacles_of(index);
        if merges_tiles {
            merge(&mut obstacles);
        }
        let logged = self.frames().all[index].among(&obstacles);
        if !logged.is_finite() {
            return false;
        }
        let was_right = self.verdicts.kind_at(index).is_none();
        if was_right
            && logged
                .under(rules)
                .is_some_and(|replayed| replayed.end == logged.end)
        {
            return true;
        }
        // Where the game's own fault has left A inside a solid, other rules would not start.
        let is_own = self.fit.best.contains(&rules) && !merges_tiles;
        let a = if is_own {
            logged.a
        } else {
            logged.freed_start()
        };
        Frame { a, ..logged }.is_right_under(rules, self.verdicts.allowance_at(index))
    }
}

/// Joins solids that share a whole side, into rows, or else into columns.
fn merge(obstacles: &mut [Obstacle]) {
    let is_tile = |b: &Obstacle| b.one_way.is_none() && !b.moves();
    let tiles: Vec<Aabb> = obstacles
        .iter()
        .filter(|b| is_tile(b))
        .map(|b| b.shape)
        .collect();
    for obstacle in obstacles.iter_mut().filter(|b| is_tile(b)) {
        let [row, column] = Axis::BOTH.map(|axis| run_of(obstacle.shape, &tiles, axis));
        obstacle.shape = if row == obstacle.shape { column } else { row };
    }
}

/// A tile, with all those that continue it along an axis.
fn run_of(mut run: Aabb, tiles: &[Aabb], axis: Axis) -> Aabb {
    let across = axis.other();
    let continues = |run: Aabb, tile: Aabb| {
        let is_level = (tile.low[across], tile.size[across]) == (run.low[across], run.size[across]);
        is_level && run.depth(tile, axis) == 0.0 && tile.size[axis] > 0.0
    };
    for _ in tiles {
        let Some(tile) = tiles.iter().find(|&&tile| continues(run, tile)) else {
            break;
        };
        run.low[axis] = run.low[axis].min(tile.low[axis]);
        run.size[axis] += tile.size[axis];
    }
    run
}
