//! The swept-box routine as textbooks give it, with no allowance for rounding. Its faults are kept on purpose.

use super::mover::{Mover, Rest};
use super::obstacles::Listed;
use super::squeeze::Meeting;
use super::{HitOutcome, Leg, LegKind, Numbers, Obstacle, ObstacleHit, ObstacleIndex, Rules};
use crate::algorithms::geometry::{Aabb, Axis, Span, Vec2};

/// A graze can repeat for ever, so after this many hits in a frame the rest of the move is dropped.
pub const MAX_HITS: usize = 16;

/// A line of the textbook routine's pseudocode. Comments in the code below say which line is where.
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
pub const TEXTBOOK_CODE: &[(TextbookLine, &str)] = &[
    (TextbookLine::EachAxis, "for each axis, x and then y"),
    (TextbookLine::Still, "  if still: overlap always, or miss"),
    (TextbookLine::Entry, "  entry ← near gap / speed"),
    (TextbookLine::Exit, "  exit  ← far gap / speed"),
    (TextbookLine::Apart, "if the intervals are apart: miss"),
    (TextbookLine::Later, "t ← the later entry"),
    (TextbookLine::Range, "if t < 0 or t > 1: miss"),
    (TextbookLine::Normal, "normal ← against the later axis"),
    (
        TextbookLine::Respond,
        "advance to the first hit, and respond",
    ),
];

/// Tests `a`, which moves by `motion` as t goes from 0 to 1, against the still box `b`, in f64.
pub fn sweep(a: Aabb, motion: Vec2, b: Aabb) -> Sweep {
    test(a, motion, b.into(), Rules::default())
}

/// The same for any obstacle. One that moves is swept on the relative motion.
pub fn test(a: Aabb, motion: Vec2, b: Obstacle, rules: Rules) -> Sweep {
    let motion = rules.numbers.vector(motion - b.motion);
    // EachAxis
    let spans = Axis::BOTH.map(|axis| span(a, motion[axis], b.shape, axis, rules.numbers));
    let verdict = match spans {
        [None, _] => SweepVerdict::Beside(Axis::X),
        [_, None] => SweepVerdict::Beside(Axis::Y),
        [Some(x), Some(y)] => compare_spans([x, y], motion, b, rules.ties),
    };
    Sweep { spans, verdict }
}

/// When the boxes overlap on one axis, if they ever do.
pub(super) fn span(a: Aabb, speed: f64, b: Aabb, axis: Axis, numbers: Numbers) -> Option<Span> {
    // Still
    if speed == 0.0 {
        let overlaps = numbers.depth(a, b, axis) > 0.0;
        return overlaps.then_some(Span::ALWAYS);
    }
    // Entry, Exit. Adding zero turns -0 into 0, which changes no comparison.
    let near_gap = numbers.round(numbers.front(b, axis, -speed) - numbers.front(a, axis, speed));
    let far_gap = numbers.round(numbers.front(b, axis, speed) - numbers.front(a, axis, -speed));
    Some(Span {
        entry: numbers.round(near_gap / speed) + 0.0,
        exit: numbers.round(far_gap / speed) + 0.0,
    })
}

pub(super) fn compare_spans(
    [x, y]: [Span; 2],
    motion: Vec2,
    b: Obstacle,
    ties: Axis,
) -> SweepVerdict {
    // Apart
    if x.entry > y.exit {
        return SweepVerdict::Apart(Axis::X);
    }
    if y.entry > x.exit {
        return SweepVerdict::Apart(Axis::Y);
    }
    // Later
    let time = x.entry.max(y.entry);
    // Range
    if time < 0.0 {
        return SweepVerdict::Past;
    }
    if time > 1.0 {
        return SweepVerdict::Short;
    }
    // Normal
    let axis = later_axis(x, y, ties);
    if !b.faces(axis, motion[axis]) {
        return SweepVerdict::Open(axis);
    }
    SweepVerdict::Hit(FaceHit { time, axis })
}

/// The axis whose span begins later.
pub fn later_axis(x: Span, y: Span, ties: Axis) -> Axis {
    if x.entry == y.entry {
        ties
    } else if x.entry > y.entry {
        Axis::X
    } else {
        Axis::Y
    }
}

/// Advances A by one frame. The comments in the loop name these lines, which the listing on show sums
/// up as its last:
///
/// ```text
/// Loop     at most MAX_HITS times
/// Find       hit ← the earliest hit that `test` finds
/// Respond    advance to it, or all the way; then stop, slide or bounce
/// Done       if none of the move is left: stop
/// ```
pub(super) fn advance(mover: &mut Mover, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
    let mut rest = mover.whole_move();
    // Loop
    for _ in 0..MAX_HITS {
        // Find
        let scale = mover.rules.numbers.scale(Vec2::ZERO, mover.a);
        let nearby = obstacles.along(mover.a, rest.motion, scale, rest.when(mover.frame));
        let counted = nearby.filter(|&(index, _)| rest.squeeze.counts(index));
        let hit = earliest(counted, |b| test(mover.a, rest.motion, b, mover.rules));
        let hit = hit.map(|hit| with_outcome(hit, mover, &mut rest, obstacles));

        // Respond
        let leg = mover.leg(LegKind::Swept, rest.motion, rest.elapsed);
        report(mover.follow(leg, hit));
        let Some(hit) = hit else { break };
        mover.spend(&mut rest, hit.time);
        if hit.outcome != HitOutcome::Crushed {
            mover.respond(&mut rest, mover.response, hit, obstacles);
        }
        // Done
        if rest.is_over(obstacles) {
            break;
        }
    }
}

/// The earliest hit. On a tie it is the obstacle that is listed first.
pub(super) fn earliest(
    obstacles: impl Iterator<Item = Listed>,
    test: impl Fn(Obstacle) -> Sweep,
) -> Option<ObstacleHit> {
    obstacles
        .filter_map(|(index, obstacle)| {
            let FaceHit { time, axis } = test(obstacle).face_hit()?;
            Some(ObstacleHit::new(index, time, axis))
        })
        .min_by(|a, b| a.time.total_cmp(&b.time).then(a.obstacle.cmp(&b.obstacle)))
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

/// All that the textbook test works out for one obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// When the boxes overlap on x, and on y. `None` means never.
    pub spans: [Option<Span>; 2],
    pub verdict: SweepVerdict,
}

/// A hit, or which of the routine's tests makes it a miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SweepVerdict {
    /// No motion on this axis, and no overlap on it.
    Beside(Axis),
    /// This axis enters after the other has left.
    Apart(Axis),
    /// The later entry is before 0.
    Past,
    /// The later entry is after 1.
    Short,
    /// The face on this axis is not the solid one of a one-way obstacle.
    Open(Axis),
    /// Only the robust test says this: the boxes never overlap by more than rounding.
    Touch,
    /// Only the robust test says this: they overlap already, by more than rounding.
    Inside,
    Hit(FaceHit),
}

/// When a moving box hits a still one, and on which face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceHit {
    /// From 0 to 1.
    pub time: f64,
    /// The axis of the face's normal.
    pub axis: Axis,
}

impl Sweep {
    /// When the boxes overlap on both axes at once, if they ever do.
    pub fn both(&self) -> Option<Span> {
        let [x, y] = self.spans;
        let both = x?.intersect(y?);
        (both.entry <= both.exit).then_some(both)
    }

    pub fn face_hit(&self) -> Option<FaceHit> {
        if let SweepVerdict::Hit(hit) = self.verdict {
            Some(hit)
        } else {
            None
        }
    }
}
