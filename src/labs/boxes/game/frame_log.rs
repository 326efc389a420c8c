//! A judged log, as the window and the commands read it.

use super::frames::LoggedFrame;
use super::log::GameLog;
use super::record::OwnNumbers;
use super::report;
use crate::algorithms::boxes::Habit;
use crate::algorithms::geometry::{Axis, Point};
use crate::json::Number;
use crate::lab::backdrop::{Recording, Stride};
use crate::lab::log::{Episode, FrameLog, LogFault, LogOptions, LogPlace, ReportPart};
use crate::lab::plot::{Curve, Plot};
use crate::words::{excerpt, round_to_digits};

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
        let can_be_drawn = |p: &Point| Number::checked(p.x).and(Number::checked(p.y)).is_ok();
        let mut last = Point::ZERO;
        let mut strides = Vec::with_capacity(self.frame_count());
        for frame in &self.frames().all {
            let from = Some(frame.a.center()).filter(can_be_drawn).unwrap_or(last);
            last = Some(frame.a.at(frame.end).center())
                .filter(can_be_drawn)
                .unwrap_or(from);
            strides.push(Stride {
                frame: frame.place.frame,
                from,
                to: last,
                is_after_jump: false,
                is_fault: false,
                is_intended: frame.is_intended,
            });
        }
        for &index in &self.verdicts.jumps {
            strides[index].is_after_jump = true;
        }
        for &index in &self.verdicts.wrong {
            strides[index].is_fault = true;
        }
        let tiles = self
            .fixed_obstacles()
            .into_iter()
            .map(|obstacle| obstacle.shape);
        Recording::new(tiles.collect(), strides, self.plots())
    }
}

impl GameLog {
    /// The moves on each axis, the position, and then each of the game's own numbers.
    fn plots(&self) -> Vec<Plot> {
        let curve = |name: &str, value: &dyn Fn(&LoggedFrame) -> f64| Curve {
            name: name.into(),
            values: self
                .frames()
                .all
                .iter()
                .map(|frame| value(frame) as f32)
                .collect(),
        };
        let moves = [Axis::Y, Axis::X].map(|axis| Plot {
            title: format!("Move on {axis}"),
            curves: vec![
                curve("asked", &|frame| frame.motion[axis]),
                curve("made", &|frame| frame.end[axis] - frame.a.low[axis]),
            ],
        });
        let positions = Axis::BOTH.map(|axis| Plot {
            title: format!("Position on {axis}"),
            curves: vec![curve(axis.name(), &|frame| frame.a.low[axis])],
        });
        let own = self
            .record
            .own_numbers
            .iter()
            .map(|OwnNumbers { key, values }| {
                let mut values = values.clone();
                values.resize(self.frame_count(), f32::NAN);
                let name = excerpt(key);
                Plot {
                    title: format!("Your \"{name}\""),
                    curves: vec![Curve { name, values }],
                }
            });
        moves.into_iter().chain(positions).chain(own).collect()
    }
}
