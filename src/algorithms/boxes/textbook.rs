//! The swept-box routine as textbooks give it, with no allowance for rounding. Its faults are kept
//! on purpose, unless the rules have mended them.
//! **Source.** For a moving box against a box, see Ericson, "Real-Time Collision Detection".

use std::ops::{Add, Div, Sub};

use super::mover::{Mover, Rest};
use super::obstacles::Listed;
use super::rules::scale_for;
use super::seam::hides_face;
use super::squeeze::Meeting;
use super::{
    AxisSweep, FaceHit, Habit, HitOutcome, Leg, LegKind, Numbers, Obstacle, ObstacleHit,
    ObstacleIndex, Rules, Sweep, SweepVerdict,
};
use crate::algorithms::geometry::{Aabb, Axis, Span, Vec2};

/// A graze can repeat for ever, so after this many hits in a frame the rest of the move is dropped.
pub const MAX_HITS: usize = 16;

/// A line of the textbook routine's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextbookLine {
    EachAxis,
    Still,
    Entry,
    Exit,
    Apart,
    Later,
    Range,
    Normal,
    Respond,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const TEXTBOOK_CODE: &[(TextbookLine, &str)] = &[
    (TextbookLine::EachAxis, "for each axis, x and then y"),
    (TextbookLine::Still,    "  if still: overlap always, or miss"),
    (TextbookLine::Entry,    "  entry ← near gap / move"),
    (TextbookLine::Exit,     "  exit  ← far gap / move"),
    (TextbookLine::Apart,    "if the intervals are apart: miss"),
    (TextbookLine::Later,    "t ← the later entry"),
    (TextbookLine::Range,    "if t < 0 or t > 1: miss"),
    (TextbookLine::Normal,   "normal ← against the later axis"),
    (TextbookLine::Respond,  "advance to the first hit, and respond"),
];

/// Tests `a`, which moves by `motion` as t goes from 0 to 1, against the still box `b`, in f64.
pub fn sweep(a: Aabb, motion: Vec2, b: Aabb) -> Sweep {
    test(a, motion, b.into(), Rules::default())
}

/// The same for any obstacle. One that moves is swept on the relative motion.
pub fn test(a: Aabb, motion: Vec2, b: Obstacle, rules: Rules) -> Sweep {
    compare_spans(sweep_axes_under(a, motion, b, rules), b, rules.ties)
}

/// `sweep_axes`, as the rules' habits change it.
pub(super) fn sweep_axes_under(a: Aabb, motion: Vec2, b: Obstacle, rules: Rules) -> [AxisSweep; 2] {
    let mut axes = sweep_axes(a, motion, b, rules.numbers);
    if rules.has(Habit::NoSnap) && !rules.has(Habit::TouchIsOverlap) && !rules.has(Habit::NoSlack) {
        return axes;
    }
    for axis in Axis::BOTH {
        let on_axis = &mut axes[axis];
        let depth = rules.numbers.depth(a, b.shape, axis);
        let is_rounding = !rules.has(Habit::NoSnap) && depth.abs() <= rules.numbers.rounding(a);
        let is_at_near_side = (on_axis.near - on_axis.leading).abs() <= depth.abs();
        if on_axis.speed == 0.0 && (is_rounding || depth == 0.0) {
            // A sum can hide an overlap that the difference of the corners shows.
            let apart = b.shape.low[axis] - a.low[axis];
            let is_past = depth > 0.0 || (-b.shape.size[axis] < apart && apart < a.size[axis]);
            let counts = (rules.has(Habit::TouchIsOverlap) && depth == 0.0)
                || (rules.has(Habit::NoSlack) && is_past);
            on_axis.span = counts.then_some(Span::ALWAYS);
        } else if is_rounding
            && is_at_near_side
            && let Some(span) = &mut on_axis.span
        {
            span.entry = span.entry.max(0.0);
        }
    }
    axes
}

/// The first four lines of the pseudocode, in f64 or in f32.
pub(super) fn sweep_axes(a: Aabb, motion: Vec2, b: Obstacle, numbers: Numbers) -> [AxisSweep; 2] {
    let motion = motion - b.motion;
    Axis::BOTH.map(|axis| match numbers {
        Numbers::F64 => sweep_axis(a, motion, b.shape, axis, |number| number),
        Numbers::F32 => sweep_axis(a, motion, b.shape, axis, |number| number as f32),
    })
}

/// When the boxes overlap on one axis. `cast` turns each input into the type of all the arithmetic.
fn sweep_axis<T>(a: Aabb, motion: Vec2, b: Aabb, axis: Axis, cast: impl Fn(f64) -> T) -> AxisSweep
where
    T: Copy + PartialOrd + Add<Output = T> + Sub<Output = T> + Div<Output = T> + Into<f64>,
{
    let zero = cast(0.0);
    let speed = cast(motion[axis]);
    let a_low = cast(a.low[axis]);
    let b_low = cast(b.low[axis]);
    let a_high = a_low + cast(a.size[axis]);
    let b_high = b_low + cast(b.size[axis]);

    let overlaps_at_start = a_low < b_high && b_low < a_high;
    let [leading, trailing, near, far] = if speed > zero {
        [a_high, a_low, b_low, b_high]
    } else {
        [a_low, a_high, b_high, b_low]
    };
    let span = if speed == zero {
        // if still: overlap always, or miss
        overlaps_at_start.then_some(Span::ALWAYS)
    } else {
        let entry = (near - leading) / speed;
        let exit = (far - trailing) / speed;
        // Adding zero turns -0 into 0, which changes no comparison.
        Some(Span {
            entry: entry.into() + 0.0,
            exit: exit.into() + 0.0,
        })
    };
    AxisSweep {
        speed: speed.into(),
        leading: leading.into(),
        trailing: trailing.into(),
        near: near.into(),
        far: far.into(),
        overlaps_at_start,
        span,
        is_assumed: false,
        normal: axis.against(motion),
    }
}

/// The rest of the test, which only compares, and so is the same in either type.
pub(super) fn compare_spans(axes: [AxisSweep; 2], b: Obstacle, ties: Axis) -> Sweep {
    let entry = |axis: Axis| axes[axis].span.map(|span| span.entry);
    let later = if entry(ties.other()) > entry(ties) {
        ties.other()
    } else {
        ties
    };
    let verdict = match axes.map(|axis| axis.span) {
        [None, _] => SweepVerdict::Beside(Axis::X),
        [_, None] => SweepVerdict::Beside(Axis::Y),
        // if the intervals are apart: miss
        [Some(x), Some(y)] if x.entry > y.exit || y.entry > x.exit => SweepVerdict::Apart(later),
        [Some(x), Some(y)] => {
            // t ← the later entry
            let time = x.entry.max(y.entry);
            if time < 0.0 {
                SweepVerdict::Past
            } else if time > 1.0 {
                SweepVerdict::Short
            } else if b.faces(later, axes[later].speed) {
                // normal ← against the later axis
                SweepVerdict::Hit(FaceHit { time, axis: later })
            } else {
                SweepVerdict::Open(later)
            }
        }
    };
    Sweep {
        axes,
        later,
        verdict,
    }
}

/// Advances A by one frame. The pseudocode's last line stands for this loop.
pub(super) fn advance(mover: &mut Mover, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
    let mut rest = mover.whole_move();
    for _ in 0..MAX_HITS {
        let scale = mover.rules.numbers.scale(Vec2::ZERO, mover.a);
        let nearby = obstacles.along(mover.a, rest.motion, scale, rest.when(mover.frame));
        let counted = nearby.filter(|&(index, _)| rest.squeeze.counts(index));
        let hit = earliest(test, mover, &rest, counted, obstacles);
        let hit = hit.map(|hit| with_outcome(hit, mover, &mut rest, obstacles));

        // advance to the first hit, and respond
        let leg = mover.leg(LegKind::Swept, rest.motion, rest.elapsed);
        report(advance_to(hit, leg, mover, obstacles));
        let Some(hit) = hit else { break };
        mover.spend(&mut rest, hit.time);
        if hit.outcome != HitOutcome::Crushed {
            mover.respond(&mut rest, mover.response, hit, obstacles);
        }
        if rest.is_over(obstacles) {
            break;
        }
    }
}

/// Moves A along a leg. With `no-snap` mended, it is then put flush with the face that it has hit.
pub(super) fn advance_to(
    hit: Option<ObstacleHit>,
    leg: Leg,
    mover: &mut Mover,
    obstacles: &ObstacleIndex,
) -> Leg {
    let followed = mover.follow(leg, hit);
    let Some(ObstacleHit {
        obstacle,
        time,
        axis,
        ..
    }) = hit.filter(|_| !mover.rules.has(Habit::NoSnap))
    else {
        return followed;
    };
    let b = obstacles.at(obstacle, leg.when());
    let sign = (leg.motion - b.motion)[axis].signum();
    let face = b.shape.moved(b.motion * time);
    mover.a.low[axis] = mover.rules.numbers.flush(mover.a, face, axis, sign);
    mover.end_leg(leg, hit)
}

/// The earliest hit among `nearby`. On a tie it is the obstacle that is listed first.
pub(super) fn earliest(
    test: fn(Aabb, Vec2, Obstacle, Rules) -> Sweep,
    mover: &mut Mover,
    rest: &Rest,
    nearby: impl Iterator<Item = Listed>,
    obstacles: &ObstacleIndex,
) -> Option<ObstacleHit> {
    nearby
        .filter_map(|(index, obstacle)| {
            let mut sweep = test(mover.a, rest.motion, obstacle, mover.rules);
            let is_graze = sweep.both().is_some_and(|both| both.entry == both.exit);
            if is_graze && !mover.rules.has(Habit::GrazeIsHit) {
                sweep.verdict = SweepVerdict::Touch;
            }
            if !mover.rules.has(Habit::SeamTie)
                && let Some(hit) = sweep.face_hit()
                && is_hidden(hit, obstacle, mover, rest, obstacles)
            {
                sweep.verdict = SweepVerdict::Hidden(hit.axis);
            }
            mover.report_test(index, || sweep);
            let FaceHit { time, axis } = sweep.face_hit()?;
            Some(ObstacleHit::new(index, time, axis))
        })
        .min_by(|a, b| a.time.total_cmp(&b.time).then(a.obstacle.cmp(&b.obstacle)))
}

/// Whether a neighbour lies against the face of `b` that is hit.
fn is_hidden(
    hit: FaceHit,
    b: Obstacle,
    mover: &Mover,
    rest: &Rest,
    obstacles: &ObstacleIndex,
) -> bool {
    let a = mover.a.moved(rest.motion * hit.time);
    let sign = rest.motion[hit.axis].signum();
    let rounding = mover.rules.numbers.rounding(a);
    let mut nearby = obstacles.near(a, scale_for(rounding), rest.when(mover.frame));
    let slack = Vec2::new(rounding, rounding);
    !b.moves()
        && nearby.any(|(_, other)| {
            other.one_way.is_none()
                && !other.moves()
                && hides_face(other.shape, a, b.shape, hit.axis, sign, slack)
        })
}

/// Marks a hit that crushes A.
fn with_outcome(
    mut hit: ObstacleHit,
    mover: &Mover,
    rest: &mut Rest,
    obstacles: &ObstacleIndex,
) -> ObstacleHit {
    let obstacle = obstacles.at(hit.obstacle, rest.when(mover.frame));
    let speed = (rest.motion - obstacle.motion)[hit.axis];
    let meeting = Meeting {
        obstacle: hit.obstacle,
        axis: hit.axis,
        sign: speed.signum(),
        moves: obstacle.moves(),
        is_at_once: hit.time * speed.abs() <= mover.rules.numbers.rounding(mover.a),
    };
    if rest.squeeze.crushes(meeting) {
        hit.outcome = HitOutcome::Crushed;
    }
    hit
}
