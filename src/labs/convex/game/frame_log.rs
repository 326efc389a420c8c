//! A judged log, as the window and the commands read it.

use super::frames::Viewer;
use super::log::ConvexLog;
use super::report;
use crate::algorithms::convex::Convex;
use crate::algorithms::geometry::{Point, Vec2};
use crate::lab::backdrop::{Ground, Recording};
use crate::lab::log::{Episode, FrameLog, LogFault, LogOptions, LogPlace, ReportPart};
use crate::labs::convex::outline::{Outline, direction};
use crate::labs::convex::symptoms::Habit;
use crate::words::round_to_digits;

/// An outline behind the frame on show. A round one needs only to look round.
fn ring(outline: &Outline) -> Vec<Point> {
    let (points, radius) = (outline.points(), outline.radius());
    match Convex::new(&points, radius) {
        Ok(shape) if radius > 0.0 => {
            let ways = (0..48).map(|step| direction(7.5 * f64::from(step) + 0.01));
            ways.map(|way: Vec2| shape.vertices[shape.support(way)] + way * radius)
                .collect()
        }
        _ => points,
    }
}

impl FrameLog for ConvexLog {
    fn frame_count(&self) -> usize {
        self.record.frames().len()
    }

    fn place(&self, index: usize) -> LogPlace {
        self.record.frames()[index].place
    }

    fn fault_indices(&self) -> &[usize] {
        &self.verdicts.wrong
    }

    fn fault_at(&self, index: usize) -> Option<LogFault> {
        Some(LogFault {
            place: self.place(index),
            kind: self.verdicts.kind_at(index)?.name(),
            cause: self.cause_at(index).map(Habit::name),
        })
    }

    fn episodes(&self) -> &[Episode] {
        &self.verdicts.episodes
    }

    fn causes(&self) -> Vec<&'static str> {
        self.causes.named().into_iter().map(Habit::name).collect()
    }

    fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    fn usual_tolerance(&self) -> f64 {
        let leeway =
            Viewer::new(&self.record).with(0, |frame| frame.leeway(self.verdicts.allowance));
        round_to_digits(leeway.unwrap_or_default(), 2)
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
        self.played_in.is_some()
    }

    /// Sound games differ on slopes, so none is said to be like a routine of ours.
    fn routines(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn verdict(&self) -> String {
        report::verdict(self)
    }

    fn report(&self) -> Vec<ReportPart> {
        report::parts(self)
    }

    fn recording(&self) -> Recording {
        let mut ground = Ground {
            tiles: Vec::new(),
            rings: Vec::new(),
        };
        for obstacle in self.fixed_obstacles() {
            match obstacle.outline {
                Outline::Box {
                    upright,
                    angle: 0.0,
                } => ground.tiles.push(upright),
                other => ground.rings.push(ring(&other)),
            }
        }
        self.record
            .common
            .recording(self, ground, |index| self.record.corner(index))
    }
}
