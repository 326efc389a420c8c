//! Both sets of rules run side by side, frame by frame.

use std::ops::Range;

use super::budget::{Budget, MAX_IMPACTS};
use super::diagnose::Diagnoser;
use super::obstacles::ObstacleIndex;
use super::path::{self, Waypoint};
use super::precision::{PrecisionCheck, SmallBox};
use super::robust::RobustMover;
use super::textbook::TextbookMover;
use super::{BoxScene, Finding, Leg};
use crate::algorithms::geometry::{Aabb, Axis, Point, ROUNDING, Vec2, Vec2Ext};
use crate::task::{self, Progress};

/// The two paths have parted once they differ by this share of an axis's largest coordinate.
const PARTING_TOLERANCE: f64 = 1e3 * ROUNDING;

/// All that the two movers reported in a scene, and what was diagnosed on the way.
pub struct BoxRun {
    pub scene: BoxScene,
    pub obstacles: ObstacleIndex,
    /// The path under the textbook rules. Each frame has at least one leg.
    pub legs: Vec<Leg>,
    /// The path under the robust rules.
    pub robust_path: Vec<Waypoint>,
    /// In order of leg.
    pub findings: Vec<Finding>,
    /// The last place that the two paths share, if they part.
    pub parting: Option<Waypoint>,
    /// Whether the two paths end in the same place, even if they part on the way.
    pub ends_agree: bool,
    /// The first box that is too small for its rounding. With one, the run is not to be trusted.
    pub small_box: Option<SmallBox>,
    /// Whether the budget ran out, in the last frame that has legs.
    pub exhausted: bool,
}

impl BoxRun {
    /// Runs a scene straight through.
    pub fn new(scene: BoxScene) -> Self {
        task::finish(async |progress| Self::with_budget(scene, MAX_IMPACTS, progress).await)
    }

    /// Runs a scene, with pauses, until it ends or has done the work of `max_impacts`.
    pub async fn with_budget(scene: BoxScene, max_impacts: u64, progress: &Progress) -> Self {
        progress
            .begin("Indexing the obstacles", scene.obstacles.len() / 8)
            .await;
        let obstacles = ObstacleIndex::new(&scene.obstacles);
        let mut budget = Budget::new(max_impacts, &obstacles, progress);
        let mut diagnoser = Diagnoser::new(&obstacles);
        let mut textbook = TextbookMover::new(&scene);
        let mut robust = RobustMover::new(&scene);
        let mut legs = Vec::new();
        let mut robust_path = vec![Waypoint {
            time: 0.0,
            corner: scene.a.low,
        }];
        let mut parting = None;
        let mut ends_agree = true;
        let mut precision = PrecisionCheck::new(&scene, &obstacles);
        let mut small_box = None;

        progress.begin("Running the frames", scene.frames).await;
        for frame in 0..scene.frames {
            budget.begin_frame(frame).await;
            let first_leg = legs.len();
            let first_waypoint = robust_path.len() - 1;

            textbook.advance(frame, &obstacles, &mut |leg| {
                diagnoser.examine(&leg, legs.len());
                legs.push(leg);
            });
            let mut record = |event| path::record(&mut robust_path, frame, event);
            robust.advance(&obstacles, &mut budget, &mut record).await;

            if small_box.is_none() {
                small_box = precision.examine(frame, &robust_path[first_waypoint..]);
            }
            let tolerance = parting_tolerance(textbook.a, diagnoser.scale());
            ends_agree = !path::are_apart(robust.a.low, textbook.a.low, tolerance);
            if parting.is_none() && !ends_agree {
                parting = Some(path::parting(
                    &legs[first_leg..],
                    &robust_path[first_waypoint..],
                    tolerance,
                ));
            }
            if budget.is_spent() {
                break;
            }
        }
        Self {
            findings: diagnoser.into_findings(),
            exhausted: budget.is_spent(),
            scene,
            obstacles,
            legs,
            robust_path,
            parting,
            ends_agree,
            small_box,
        }
    }

    pub fn last_leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// A's low corner after the last frame, under the textbook rules.
    pub fn textbook_end(&self) -> Point {
        self.last_leg().end().low
    }

    /// A's low corner after the last frame, under the robust rules.
    pub fn robust_end(&self) -> Point {
        self.robust_path[self.robust_path.len() - 1].corner
    }

    /// A's low corner under the robust rules, at a time counted in frames.
    pub fn robust_at(&self, time: f64) -> Point {
        path::corner_at(&self.robust_path, time)
    }

    /// The indices of the findings that first show in a leg.
    pub fn findings_in(&self, leg: usize) -> Range<usize> {
        let start = self.findings.partition_point(|finding| finding.leg < leg);
        let end = self.findings.partition_point(|finding| finding.leg <= leg);
        start..end
    }

    /// The index of the finding that explains most: the one nearest the cause, among those up to
    /// the frame in which the paths part if there are any.
    pub fn chief_finding(&self) -> Option<usize> {
        let parting_time = self.parting.map_or(f64::INFINITY, |parting| parting.time);
        (0..self.findings.len()).min_by_key(|&index| {
            let finding = self.findings[index];
            let is_after_parting = self.legs[finding.leg].frame as f64 > parting_time;
            (is_after_parting, finding.flaw)
        })
    }

    /// The index of the leg that is under way at a time counted in frames.
    pub fn leg_at(&self, time: f64) -> usize {
        let begun = self
            .legs
            .partition_point(|leg| leg.frame as f64 + leg.start <= time);
        begun.saturating_sub(1)
    }
}

/// How far apart the two paths may be on each axis. It is kept within a quarter of A, unless
/// rounding itself is more.
fn parting_tolerance(a: Aabb, scale: Vec2) -> Vec2 {
    let scale = scale.max_each(a.scale());
    let mut tolerance = PARTING_TOLERANCE * scale;
    for axis in Axis::BOTH {
        if a.size[axis] > 0.0 {
            let most = (a.size[axis] / 4.0).max(ROUNDING * scale[axis]);
            tolerance[axis] = tolerance[axis].min(most);
        }
    }
    tolerance
}
