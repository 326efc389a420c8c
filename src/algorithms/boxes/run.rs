//! The scene's routine and the robust rules run side by side, frame by frame.

use std::ops::Range;

use super::budget::{Budget, MAX_IMPACTS, MAX_LEGS};
use super::diagnose::Diagnoser;
use super::leg::space_evenly;
use super::path::{self, Waypoint};
use super::precision::{PrecisionCheck, SmallBox};
use super::run_frame::{RunFrame, allowance_of};
use super::sweep::{MAX_KEPT_TESTS, Test};
use super::{
    BoxScene, Finding, Habit, Leg, LegKind, MAX_HITS, MAX_PIXELS, Mover, Numbers, Obstacle,
    ObstacleHit, ObstacleIndex, Routine, Rules, Sweep, blocker, textbook, tutorial,
};
use crate::algorithms::geometry::{Aabb, Axis, Point, ROUNDING, Vec2, Vec2Ext};
use crate::task::{self, Progress};

/// The two paths have parted once they differ by this share of an axis's largest coordinate.
const PARTING_TOLERANCE: f64 = 1e3 * ROUNDING;

/// All that the two movers reported in a scene, and what was diagnosed on the way.
pub struct BoxRun {
    pub scene: BoxScene,
    pub obstacles: ObstacleIndex,
    /// The path under the scene's rules. Each frame has at least one leg.
    pub legs: Vec<Leg>,
    /// The swept tests of the first legs, in the order of their keys.
    pub(super) tests: Vec<Test>,
    /// The path under the robust rules, in the scene's numbers and with its ties.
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
        let obstacles = ObstacleIndex::new(&scene.obstacles, scene.rules.numbers);
        let mut budget = Budget::new(max_impacts, &obstacles, progress);
        let mut diagnoser = Diagnoser::new(&obstacles, scene.rules);
        let mut mover = Mover::new(&scene, scene.rules);
        let mut robust = Mover::new(&scene, scene.rules.with(Routine::Robust));
        let mut is_too_long = false;
        let mut legs = Vec::new();
        let mut tests = Vec::new();
        let mut robust_path = vec![Waypoint {
            time: 0.0,
            corner: robust.a.low,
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

            let before = mover.clone();
            let mut keep = |leg: Leg| {
                is_too_long |= legs.len() >= MAX_LEGS || has_too_many_pixels(&leg);
                if !is_too_long || legs.len() == first_leg {
                    legs.push(leg);
                }
            };
            mover.tests = (tests.len() < MAX_KEPT_TESTS).then(Vec::new);
            mover.advance(&obstacles, &mut budget, &mut keep).await;
            tests.extend(mover.tests.take().into_iter().flatten());
            if !scene.rules.routine.sweeps() {
                space_evenly(&mut legs[first_leg..]);
            }
            diagnoser.examine(&before, &legs, first_leg);

            robust
                .advance(&obstacles, &mut budget, &mut |leg| {
                    path::record(&mut robust_path, &leg);
                })
                .await;
            robust_path.push(Waypoint {
                time: frame as f64 + 1.0,
                corner: robust.a.low,
            });

            if small_box.is_none() {
                small_box = precision.examine(frame, &robust_path[first_waypoint..]);
            }
            let tolerance = parting_tolerance(mover.a, diagnoser.scale(), scene.rules);
            ends_agree = !path::are_apart(robust.a.low, mover.a.low, tolerance);
            if parting.is_none() && !ends_agree {
                parting = Some(path::parting(
                    &legs[first_leg..],
                    &robust_path[first_waypoint..],
                    tolerance,
                    scene.rules.routine.sweeps(),
                ));
            }
            if budget.is_spent() || is_too_long {
                break;
            }
        }
        tests.sort_by_key(|test: &Test| test.key);
        Self {
            tests,
            findings: diagnoser.into_findings(),
            exhausted: budget.is_spent() || is_too_long,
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

    /// The legs of a frame, as indices.
    pub fn legs_of(&self, frame: usize) -> Range<usize> {
        self.legs.partition_point(|leg| leg.frame < frame)
            ..self.legs.partition_point(|leg| leg.frame <= frame)
    }

    /// The move that a frame set out to make, gravity included.
    pub fn move_of(&self, frame: usize) -> Vec2 {
        let part = |leg: &Leg| match leg.kind {
            LegKind::Moved(_) => leg.motion,
            LegKind::Pixels { axis, asked, .. } => axis.vector(asked),
            LegKind::Swept | LegKind::Robust { .. } if leg.number == 0 => leg.motion,
            _ => Vec2::ZERO,
        };
        self.legs[self.legs_of(frame)].iter().map(part).sum()
    }

    /// Whether a leg has the last hit that the textbook allows a frame, and some of the move is left.
    pub fn gives_up_at(&self, index: usize) -> bool {
        let leg = &self.legs[index];
        let has_rest = |hit: ObstacleHit| {
            self.scene
                .response
                .apply(leg.motion * (1.0 - hit.time), hit.axis)
                != Vec2::ZERO
        };
        leg.kind == LegKind::Swept && leg.number + 1 == MAX_HITS && leg.hit.is_some_and(has_rest)
    }

    /// An obstacle as the routine saw it in a leg.
    pub fn obstacle_in(&self, leg: &Leg, index: usize) -> Obstacle {
        self.obstacles.at(index, leg.when())
    }

    /// The test of an obstacle in a leg, as the routine reported it. Any obstacle can be picked, so
    /// there may be none, and none is kept past `MAX_KEPT_TESTS`.
    pub fn sweep_of(&self, leg: &Leg, index: usize) -> Sweep {
        let key = (leg.frame, leg.number, index);
        match self.tests.binary_search_by_key(&key, |test| test.key) {
            Ok(found) => self.tests[found].sweep,
            Err(_) => self.would_find(leg, index),
        }
    }

    /// What the routine's test would find. For a leg that was not swept, it is the textbook's.
    pub fn would_find(&self, leg: &Leg, index: usize) -> Sweep {
        let b = self.obstacle_in(leg, index);
        let rules = self.scene.rules;
        let mut sweep = match (leg.kind, rules.routine) {
            (LegKind::Robust { scale }, _) => {
                blocker::test(leg.a, leg.motion, b, scale, rules.ties)
            }
            (LegKind::Swept, Routine::Tutorial) => tutorial::test(leg.a, leg.motion, b, rules),
            _ => textbook::test(leg.a, leg.motion, b, rules),
        };
        // A push goes along the normal, and not against it.
        if let LegKind::Pushed { .. } = leg.kind {
            for axis in &mut sweep.axes {
                axis.normal = -axis.normal;
            }
        }
        sweep
    }

    /// A's low corner after the last frame, under the scene's rules.
    pub fn routine_end(&self) -> Point {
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

    /// The frame in which a finding first shows.
    pub fn frame_of(&self, finding: &Finding) -> RunFrame {
        let number = self.legs[finding.leg].frame;
        let legs = &self.legs[self.legs_of(number)];
        let response = self.scene.rules.response(self.scene.response);
        RunFrame::new(
            number,
            legs[0].a,
            self.move_of(number),
            response,
            legs,
            &self.obstacles,
        )
    }

    /// The habit without which that frame is right, if it is wrong.
    pub fn cause_of(&self, finding: &Finding) -> Option<Habit> {
        let cut_out = self.frame_of(finding);
        let (frame, rules) = (cut_out.frame(), self.scene.rules);
        frame.judge(allowance_of(rules))?;
        frame.cause_under(rules, allowance_of(rules))
    }

    /// The index of the leg that is under way at a time counted in frames.
    pub fn leg_at(&self, time: f64) -> usize {
        let begun = self
            .legs
            .partition_point(|leg| leg.frame as f64 + leg.start <= time);
        begun.saturating_sub(1)
    }
}

fn has_too_many_pixels(leg: &Leg) -> bool {
    matches!(leg.kind, LegKind::Pixels { axis, .. } if leg.motion[axis].abs() > MAX_PIXELS)
}

/// How far apart the two paths may be on each axis. In f64 it is kept within a quarter of A, unless
/// rounding itself is more.
fn parting_tolerance(a: Aabb, scale: Vec2, rules: Rules) -> Vec2 {
    if rules.is_on_pixels() {
        return Vec2::new(1.0, 1.0);
    }
    if rules.numbers == Numbers::F32 {
        let rounding = 16.0 * rules.numbers.rounding(a);
        return Vec2::new(rounding, rounding);
    }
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
