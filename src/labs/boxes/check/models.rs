//! Sweeps and moves as students write them, each with one mistake.

use serde_json::{Value, json};

use super::BoxTask;
use crate::algorithms::boxes::{BoxScene, Routine, Rules};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};
use crate::lab::check::{Cause, Model, ModelAnswer};
use crate::labs::boxes::answer::BoxAnswer;

const STILL_AXIS: Cause = Cause::new(
    "still-axis",
    "takes the boxes to overlap on any axis that A does not move on",
    "With no motion on an axis, test whether they overlap there now, and report a miss if not.",
);
const ZERO_DIVISION: Cause = Cause::new(
    "divides-by-zero",
    "crashes when A does not move on an axis",
    "Do not divide on that axis: the boxes overlap there always or never.",
);
const TOUCHING: Cause = Cause::new(
    "touch-is-overlap",
    "counts a touch as an overlap on an axis that A does not move on",
    "Use < and > there, so that A can slide along a face.",
);
const NEVER_APART: Cause = Cause::new(
    "no-exit-test",
    "never asks whether one axis is left before the other is entered",
    "It is a miss if the later entry is after the earlier exit.",
);
const NO_REACH: Cause = Cause::new(
    "beyond-the-move",
    "accepts an entry after t = 1",
    "Such a hit is not in this move.",
);
const PAST: Cause = Cause::new(
    "before-the-move",
    "accepts an entry before t = 0",
    "Such a hit is behind A.",
);
const MISSES_AT_ZERO: Cause = Cause::new(
    "misses-at-zero",
    "refuses an entry at exactly t = 0",
    "A box that already touches a face and moves into it has hit it, so test t ≥ 0.",
);
const EARLIER_ENTRY: Cause = Cause::new(
    "earlier-entry",
    "takes the earlier of the two entries",
    "A hit needs both axes to overlap, so take the later one.",
);
const UNSWAPPED: Cause = Cause::new(
    "unswapped-sides",
    "does not swap the near and far sides when A moves toward −x or −y",
    "The entry is the smaller of the two times, and the exit the larger.",
);
const NORMAL_SIGN: Cause = Cause::new(
    "normal-sign",
    "can give the normal the wrong sign",
    "The normal points against the move, on the axis that enters last.",
);
const NORMAL_AXIS: Cause = Cause::new(
    "normal-axis",
    "puts the normal on the axis that enters first",
    "The face that is hit is on the axis that enters last.",
);
const SEAM: Cause = Cause::new(
    "seam",
    "lets a corner go before a face that is hit at the same instant",
    "Among hits at one time, take the face first.",
);
const FIRST_LISTED: Cause = Cause::new(
    "first-listed",
    "takes the first obstacle in the list that is hit",
    "Test them all, and take the earliest hit.",
);
const NO_SLIDE: Cause = Cause::new(
    "no-slide",
    "stops at the first hit",
    "Zero the blocked axis of what is left of the move, and sweep that.",
);
const ONE_SWEEP: Cause = Cause::new(
    "one-sweep",
    "slides after the first hit without sweeping again",
    "What is left of the move can hit something too.",
);
const WHOLE_REST: Cause = Cause::new(
    "whole-remainder",
    "slides by the whole move after a hit",
    "Only 1 − t of the move is left.",
);
const BY_AXES: Cause = Cause::new(
    "axis-by-axis",
    "moves on one axis and then on the other, and tests only for overlap",
    "That path has a corner in it, and can jump a thin obstacle. Sweep along the move itself.",
);
const PUSH_OUT: Cause = Cause::new(
    "push-out",
    "moves A all the way, and pushes it out of what it then overlaps",
    "That misses what A passes through. Sweep along the move.",
);
const PIXELS: Cause = Cause::new(
    "pixel-steps",
    "moves a unit at a time, on x and then on y",
    "That path has a corner in it. Sweep along the move itself.",
);
const TUTORIAL: Cause = Cause::new(
    "tutorial",
    "follows the well-known tutorial's swept test",
    "`sweeplab mover` prints one without its faults.",
);

const SWEEP_CAUSES: [Cause; 9] = [
    STILL_AXIS,
    ZERO_DIVISION,
    TOUCHING,
    NEVER_APART,
    NO_REACH,
    PAST,
    MISSES_AT_ZERO,
    EARLIER_ENTRY,
    UNSWAPPED,
];
/// More hits than a right slide ever has. A wrong one may go on for ever.
const MAX_HITS: usize = 4;

/// A program: its mistake, and its choices where either is right.
#[derive(Clone, Copy)]
struct ModelProgram {
    cause: Cause,
    ties: Axis,
    grazes_hit: bool,
    catches_on_seams: bool,
}

#[derive(Clone, Copy)]
struct Hit {
    time: f64,
    axis: Axis,
    is_corner: bool,
}

fn programs(cause: Cause, catches_on_seams: bool) -> Vec<ModelProgram> {
    let mut programs = Vec::new();
    for ties in Axis::BOTH {
        for grazes_hit in [false, true] {
            programs.push(ModelProgram {
                cause,
                ties,
                grazes_hit,
                catches_on_seams,
            });
        }
    }
    programs
}

pub fn of_sweeps() -> Vec<Model> {
    let mut models = Vec::new();
    let causes = SWEEP_CAUSES.into_iter().chain([NORMAL_SIGN, NORMAL_AXIS]);
    for program in causes.flat_map(|cause| programs(cause, false)) {
        let signs: &[fn(f64) -> f64] = match program.cause {
            NORMAL_SIGN => &[f64::signum, |_| -1.0, |_| 1.0],
            _ => &[|speed| -speed.signum()],
        };
        for &sign in signs {
            models.push(Model::new(program.cause, move |case| {
                program.sweep_answer(&BoxTask::Sweep.scene(case), sign)
            }));
        }
    }
    models
}

pub fn of_moves() -> Vec<Model> {
    let mut all = programs(SEAM, true);
    for cause in SWEEP_CAUSES
        .into_iter()
        .chain([FIRST_LISTED, NO_SLIDE, ONE_SWEEP, WHOLE_REST])
    {
        all.extend(programs(cause, false));
        all.extend(programs(cause, true));
    }
    let mut models = Vec::new();
    for program in all {
        let model = Model::new(program.cause, move |case| {
            program.move_answer(&BoxTask::Move.scene(case))
        });
        let also = (program.catches_on_seams && program.cause != SEAM).then_some(SEAM);
        models.push(Model { also, ..model });
    }
    for (cause, routine) in [
        (SEAM, Routine::Textbook),
        (TUTORIAL, Routine::Tutorial),
        (BY_AXES, Routine::XThenY),
        (BY_AXES, Routine::YThenX),
        (PUSH_OUT, Routine::PushOut),
        (PIXELS, Routine::Pixels),
    ] {
        for ties in Axis::BOTH {
            let rules = Rules {
                ties,
                ..Rules::of(routine)
            };
            models.push(Model::new(cause, move |case| {
                let answer = BoxAnswer::new(&BoxScene {
                    rules,
                    ..BoxTask::Move.scene(case)
                })
                .ok()?;
                Some(json!({"end": answer.routine_end}))
            }));
        }
    }
    models
}

impl ModelProgram {
    fn crashes(self, motion: Vec2) -> bool {
        self.cause == ZERO_DIVISION && (motion.x == 0.0 || motion.y == 0.0)
    }

    /// When the boxes overlap on an axis, as an entry and an exit.
    fn span(self, a: Aabb, motion: Vec2, b: Aabb, axis: Axis) -> Option<[f64; 2]> {
        let to_low_side = b.low[axis] - a.high()[axis];
        let to_high_side = b.high()[axis] - a.low[axis];
        let speed = motion[axis];
        if speed == 0.0 {
            let overlaps = match self.cause {
                STILL_AXIS => true,
                TOUCHING => to_low_side <= 0.0 && to_high_side >= 0.0,
                _ => to_low_side < 0.0 && to_high_side > 0.0,
            };
            return overlaps.then_some([f64::NEG_INFINITY, f64::INFINITY]);
        }
        let mut times = [to_low_side / speed, to_high_side / speed];
        if speed < 0.0 && self.cause != UNSWAPPED {
            times.reverse();
        }
        Some(times)
    }

    fn sweep(self, a: Aabb, motion: Vec2, b: Aabb) -> Option<Hit> {
        let [x_entry, x_exit] = self.span(a, motion, b, Axis::X)?;
        let [y_entry, y_exit] = self.span(a, motion, b, Axis::Y)?;
        let time = if self.cause == EARLIER_ENTRY {
            x_entry.min(y_entry)
        } else {
            x_entry.max(y_entry)
        };
        let exit = x_exit.min(y_exit);
        let meets = time < exit || (time == exit && self.grazes_hit) || self.cause == NEVER_APART;
        let is_in_time = match self.cause {
            NO_REACH => time >= 0.0,
            PAST => time <= 1.0 && time.is_finite(),
            MISSES_AT_ZERO => time > 0.0 && time <= 1.0,
            _ => (0.0..=1.0).contains(&time),
        };
        let is_corner = x_entry == y_entry;
        let later = if x_entry > y_entry { Axis::X } else { Axis::Y };
        let axis = if is_corner { self.ties } else { later };
        (meets && is_in_time).then_some(Hit {
            time: time + 0.0,
            axis,
            is_corner,
        })
    }

    /// `sign` gives the normal's sign from the speed on its axis.
    fn sweep_answer(self, scene: &BoxScene, sign: fn(f64) -> f64) -> ModelAnswer {
        if self.crashes(scene.motion) {
            return None;
        }
        let Some(hit) = self.sweep(scene.a, scene.motion, scene.obstacles[0].shape) else {
            return Some(json!({"hit": false}));
        };
        let axis = if self.cause == NORMAL_AXIS {
            hit.axis.other()
        } else {
            hit.axis
        };
        let normal = axis.vector(sign(scene.motion[axis]));
        Some(json!({"hit": true, "time": hit.time, "normal": [normal.x, normal.y]}))
    }

    fn first_hit(self, a: Aabb, motion: Vec2, scene: &BoxScene) -> Option<Hit> {
        let mut hits = scene
            .obstacles
            .iter()
            .filter_map(|b| self.sweep(a, motion, b.shape));
        if self.cause == FIRST_LISTED {
            return hits.next();
        }
        let waits = |hit: &Hit| hit.is_corner && !self.catches_on_seams;
        hits.min_by(|a, b| a.time.total_cmp(&b.time).then(waits(a).cmp(&waits(b))))
    }

    fn move_answer(self, scene: &BoxScene) -> Option<Value> {
        let mut a = scene.a;
        let mut motion = scene.motion;
        for hits in 0..MAX_HITS {
            if self.crashes(motion) {
                return None;
            }
            let is_swept = hits == 0 || self.cause != ONE_SWEEP;
            let Some(hit) = self.first_hit(a, motion, scene).filter(|_| is_swept) else {
                a = a.moved(motion);
                break;
            };
            a = a.moved(motion * hit.time);
            let free = hit.axis.other();
            let share_left = if self.cause == WHOLE_REST {
                1.0
            } else {
                1.0 - hit.time
            };
            motion = free.vector(motion[free] * share_left);
            if self.cause == NO_SLIDE {
                break;
            }
        }
        Some(json!({"end": [a.low.x, a.low.y]}))
    }
}
