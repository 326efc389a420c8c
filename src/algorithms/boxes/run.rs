//! Both sets of rules run side by side, frame by frame.

use std::collections::HashMap;

use super::diagnose::diagnose;
use super::{BoxScene, Field, Finding, Leg, robust, textbook};
use crate::algorithms::geometry::{Point, PointExt, ROUNDING};
use crate::task;
use crate::task::{Progress, STRIDE};

/// The most robust impacts in a run. Tests of box against box stop at thirty times as many.
pub const BUDGET: u64 = 10_000_000;
/// Past this many, the robust path keeps only the end of each frame.
const MAX_WAYPOINTS: usize = 200_000;

/// Where A's corner is at a time, counted in frames.
pub type Waypoint = (f64, Point);

pub struct Run {
    pub field: Field,
    pub legs: Vec<Leg>,
    /// The path under the robust rules.
    pub robust: Vec<Waypoint>,
    /// In order of leg.
    pub findings: Vec<Finding>,
    /// The last place that the two paths share, if they part.
    pub parting: Option<Waypoint>,
    /// Whether the budget ran out, in the last frame that has legs.
    pub exhausted: bool,
}

impl Run {
    pub fn new(course: BoxScene) -> Self {
        task::finish(async |progress| Self::with_budget(course, BUDGET, progress).await)
    }

    pub async fn with_budget(course: BoxScene, budget: u64, progress: &Progress) -> Self {
        progress
            .begin("Indexing the obstacles", course.obstacles.len() / 8)
            .await;
        let (a, motion, frames) = (course.a, course.motion, course.frames);
        let field = Field::new(course);
        let (mut textbook, mut mover) =
            (textbook::Mover { a, motion }, robust::Mover::new(a, motion));
        let (mut legs, mut robust, mut findings) =
            (Vec::new(), vec![(0.0, a.low)], Vec::<Finding>::new());
        // For each flaw and obstacle, its finding and the last frame that showed it.
        let mut seen = HashMap::new();
        let (mut scale, mut impacts, mut parting, mut exhausted) = (a.magnitude(), 0, None, false);
        progress.begin("Running the frames", frames).await;
        // The frame and the effort at the last pause.
        let mut paused = (0, 0);
        let mut is_due = |frame: usize, impacts: u64| {
            let effort = field.tests() + 4 * impacts + 8 * frame as u64;
            (effort - paused.1 > 8 * STRIDE as u64)
                .then(|| frame - std::mem::replace(&mut paused, (frame, effort)).0)
        };
        for frame in 0..frames {
            if let Some(frames) = is_due(frame, impacts) {
                progress.advance(frames).await;
            }
            let (first_leg, first_waypoint) = (legs.len(), robust.len() - 1);
            textbook.advance(frame, &field, &mut |leg| {
                scale = scale.max(leg.a.magnitude());
                for (flaw, obstacle, neighbour) in diagnose(&leg, &field, scale) {
                    let (index, last) = seen.entry((flaw, obstacle)).or_insert_with(|| {
                        findings.push(Finding {
                            flaw,
                            obstacle,
                            neighbour,
                            leg: legs.len(),
                            frames: 1,
                        });
                        (findings.len() - 1, frame)
                    });
                    findings[*index].frames += usize::from(std::mem::replace(last, frame) != frame);
                }
                legs.push(leg);
            });
            let spent = |impacts: u64| impacts > budget || field.tests() > 30 * budget;
            for (elapsed, corner) in mover.impacts(&field) {
                if robust.len() < MAX_WAYPOINTS {
                    robust.push((frame as f64 + elapsed, corner));
                }
                impacts += 1;
                if spent(impacts) {
                    break;
                }
                if let Some(frames) = is_due(frame, impacts) {
                    progress.advance(frames).await;
                }
            }
            robust.push((frame as f64 + 1.0, mover.a.low));
            let slack = 1e3 * ROUNDING * scale.max(textbook.a.magnitude());
            if parting.is_none() && mover.a.low.distance_to(textbook.a.low) > slack {
                parting = Some(last_shared(
                    &legs[first_leg..],
                    &robust[first_waypoint..],
                    slack,
                ));
            }
            exhausted = spent(impacts);
            if exhausted {
                break;
            }
        }
        Self {
            field,
            legs,
            robust,
            findings,
            parting,
            exhausted,
        }
    }

    pub fn last_leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    pub fn textbook_end(&self) -> Point {
        self.last_leg().end().low
    }

    pub fn robust_end(&self) -> Point {
        self.robust[self.robust.len() - 1].1
    }

    pub fn robust_at(&self, time: f64) -> Point {
        along(&self.robust, time)
    }

    /// The leg under way at a time counted in frames, and that leg's own time.
    pub fn leg_at(&self, time: f64) -> (usize, f64) {
        let index = self
            .legs
            .partition_point(|leg| leg.frame as f64 + leg.start <= time)
            .saturating_sub(1);
        let leg = &self.legs[index];
        (
            index,
            if leg.start < 1.0 {
                (time - leg.frame as f64 - leg.start) / (1.0 - leg.start)
            } else {
                1.0
            },
        )
    }
}

fn along(path: &[Waypoint], time: f64) -> Point {
    let next = path.partition_point(|&(then, _)| then <= time);
    match (path[..next].last(), path.get(next)) {
        (Some(&(from, a)), Some(&(to, b))) => a.lerp(b, (time - from) / (to - from)),
        (before, _) => before.unwrap_or(&path[0]).1,
    }
}

/// Both paths are straight between their turns, so they part at one of those.
fn last_shared(legs: &[Leg], robust: &[Waypoint], slack: f64) -> Waypoint {
    let turns = legs.iter().map(|leg| {
        (
            leg.frame as f64 + leg.frame_time(leg.length()),
            leg.end().low,
        )
    });
    let textbook: Vec<Waypoint> = [(robust[0].0, legs[0].a.low)]
        .into_iter()
        .chain(turns)
        .collect();
    let mut times: Vec<f64> = textbook
        .iter()
        .chain(robust)
        .map(|&(time, _)| time)
        .collect();
    times.sort_by(f64::total_cmp);
    let shared = times
        .into_iter()
        .take_while(|&time| along(&textbook, time).distance_to(along(robust, time)) <= slack);
    shared
        .last()
        .map_or(textbook[0], |time| (time, along(&textbook, time)))
}
