//! A judged log, as the window and the commands read it.

use super::log::GameLog;
use super::report;
use crate::algorithms::boxes::Habit;
use crate::algorithms::geometry::Vec2;
use crate::lab::backdrop::{Ground, Recording};
use crate::lab::log::{Episode, FrameLog, LogFault, LogOptions, LogPlace, ReportPart};
use crate::words::round_to_digits;

impl FrameLog for GameLog {
    fn frame_count(&self) -> usize {
        self.frames().all.len()
    }

    fn place(&self, index: usize) -> LogPlace {
        self.frames().all[index].place
    }

    fn fault_indices(&self) -> &[usize] {
        &self.verdicts.wrong
    }

    fn fault_at(&self, index: usize) -> Option<LogFault> {
        Some(LogFault {
            place: self.place(index),
            kind: self.verdicts.kind_at(index)?.name(),
            cause: self.cause_at(index).map(Habit::cause_name),
        })
    }

    fn episodes(&self) -> &[Episode] {
        &self.verdicts.episodes
    }

    fn causes(&self) -> Vec<&'static str> {
        let mut names: Vec<&str> = self
            .named_habits()
            .into_iter()
            .map(Habit::cause_name)
            .collect();
        names.dedup();
        names
    }

    fn unjudged(&self) -> usize {
        let frames = self.frames().all.iter();
        frames.filter(|frame| frame.is_near_left_out).count()
    }

    fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    fn usual_tolerance(&self) -> f64 {
        let slack = self.frames().all[0]
            .among(&[])
            .slack(self.verdicts.allowance);
        if slack.is_finite() {
            round_to_digits(slack, 3)
        } else {
            0.0
        }
    }

    fn options(&self) -> LogOptions<'_> {
        LogOptions {
            level: self.level.as_ref(),
            tolerance: self.tolerance,
        }
    }

    fn jump_indices(&self) -> &[usize] {
        &self.verdicts.jumps
    }

    fn has_a_known_routine(&self) -> bool {
        !self.fit.best.is_empty()
    }

    fn routines(&self) -> Vec<&'static str> {
        self.fit
            .routines
            .iter()
            .map(|routine| routine.name())
            .collect()
    }

    fn verdict(&self) -> String {
        report::verdict(self)
    }

    fn report(&self) -> Vec<ReportPart> {
        report::parts(self)
    }

    fn recording(&self) -> Recording {
        let tiles = self
            .fixed_obstacles()
            .into_iter()
            .map(|obstacle| obstacle.shape);
        let ground = Ground {
            tiles: tiles.collect(),
            rings: Vec::new(),
        };
        self.record.recording(self, ground, |_| Vec2::ZERO)
    }
}
