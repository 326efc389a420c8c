//! The swept test as a much-copied tutorial has it. Its three faults are kept on purpose.
//!
//! An axis with no motion always overlaps. The normal's sign comes from the gap, and not from the
//! motion. The rest of the move is not swept again.

use super::mover::Mover;
use super::textbook::{compare_spans, earliest, span};
use super::{Leg, LegKind, Numbers, Obstacle, ObstacleIndex, Rules, Sweep, TextbookLine, When};
use crate::algorithms::geometry::{Aabb, Axis, Rect, RectExt, Span, Vec2};

/// The pseudocode on show. It has the textbook's lines, three of them changed.
pub const TUTORIAL_CODE: &[(TextbookLine, &str)] = &[
    (TextbookLine::EachAxis, "for each axis, x and then y"),
    (TextbookLine::Still, "  if still: overlap always"),
    (TextbookLine::Entry, "  entry ← near gap / speed"),
    (TextbookLine::Exit, "  exit  ← far gap / speed"),
    (TextbookLine::Apart, "if the intervals are apart: miss"),
    (TextbookLine::Later, "t ← the later entry"),
    (TextbookLine::Range, "if t < 0 or t > 1: miss"),
    (TextbookLine::Normal, "normal ← +1 if its gap < 0, else −1"),
    (
        TextbookLine::Respond,
        "advance, respond, add the rest untested",
    ),
];

/// Tests A against one obstacle.
pub fn test(a: Aabb, motion: Vec2, b: Obstacle, rules: Rules) -> Sweep {
    let motion = rules.numbers.vector(motion - b.motion);
    // EachAxis, Still
    let spans = Axis::BOTH
        .map(|axis| span(a, motion[axis], b.shape, axis, rules.numbers).unwrap_or(Span::ALWAYS));
    Sweep {
        spans: spans.map(Some),
        verdict: compare_spans(spans, motion, b, rules.ties),
    }
}

/// The normal of a hit on an axis, for a relative `motion`. Toward −x or −y, a gap of 0 flips it.
pub fn normal(a: Aabb, motion: Vec2, b: Aabb, axis: Axis, numbers: Numbers) -> Vec2 {
    let gap = numbers.front(b, axis, -motion[axis]) - numbers.front(a, axis, motion[axis]);
    // Normal
    axis.vector(if gap < 0.0 { 1.0 } else { -1.0 })
}

/// Advances A by one frame.
pub(super) fn advance(mover: &mut Mover, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
    let mut rest = mover.whole_move();
    let nearby = obstacles
        .touching(reach(mover), When::during(mover.frame, 0.0))
        .inspect(|_| obstacles.count_tests(1));
    let hit = earliest(nearby, |b| test(mover.a, rest.motion, b, mover.rules));

    // Respond
    let leg = mover.leg(LegKind::Swept, rest.motion, 0.0);
    report(mover.follow(leg, hit));
    let Some(hit) = hit else { return };
    mover.spend(&mut rest, hit.time);
    mover.respond(&mut rest, mover.response, hit, obstacles);
    if rest.motion != Vec2::ZERO {
        let leg = mover.leg(LegKind::Unswept, rest.motion, rest.elapsed);
        report(mover.follow(leg, None));
    }
}

/// Where an obstacle must be for the test to hit it. On an axis with no motion, that is anywhere.
fn reach(mover: &Mover) -> Rect {
    let Mover { a, motion, .. } = *mover;
    let mut reach = a.rect().union(a.moved(motion).rect());
    reach = reach.grow(
        4.0 * mover
            .rules
            .numbers
            .rounding(a.moved(motion))
            .max(mover.rules.numbers.rounding(a)),
    );
    if motion.x == 0.0 && motion.y != 0.0 {
        (reach.x0, reach.x1) = (f64::MIN, f64::MAX);
    }
    if motion.y == 0.0 && motion.x != 0.0 {
        (reach.y0, reach.y1) = (f64::MIN, f64::MAX);
    }
    reach
}
