//! The swept test as a much-copied tutorial has it. Its three faults are kept on purpose.
//!
//! An axis with no motion always overlaps. The normal's sign comes from the gap, and not from the
//! motion. The rest of the move is not swept again.
//! **Source.** The tutorial is "Swept AABB Collision Detection and Response".

use super::mover::Mover;
use super::textbook::{advance_to, compare_spans, earliest, sweep_axes_under};
use super::{Leg, LegKind, Obstacle, ObstacleIndex, Rules, Sweep, TextbookLine, When};
use crate::algorithms::geometry::{Aabb, Axis, Rect, RectExt, Span, Vec2};

/// The pseudocode on show. It has the textbook's lines, three of them changed.
#[rustfmt::skip]
pub const TUTORIAL_CODE: &[(TextbookLine, &str)] = &[
    (TextbookLine::EachAxis, "for each axis, x and then y"),
    (TextbookLine::Still,    "  if still: overlap always"),
    (TextbookLine::Entry,    "  entry ← near gap / move"),
    (TextbookLine::Exit,     "  exit  ← far gap / move"),
    (TextbookLine::Apart,    "if the intervals are apart: miss"),
    (TextbookLine::Later,    "t ← the later entry"),
    (TextbookLine::Range,    "if t < 0 or t > 1: miss"),
    (TextbookLine::Normal,   "normal ← +1 if its gap < 0, else −1"),
    (TextbookLine::Respond,  "advance, respond, add the rest untested"),
];

/// Tests A against one obstacle.
pub fn test(a: Aabb, motion: Vec2, b: Obstacle, rules: Rules) -> Sweep {
    let mut axes = sweep_axes_under(a, motion, b, rules);
    for axis in Axis::BOTH {
        let on_axis = &mut axes[axis];
        // if still: overlap always
        on_axis.is_assumed = on_axis.span.is_none();
        on_axis.span = on_axis.span.or(Some(Span::ALWAYS));
        // normal ← +1 if its gap < 0, else −1. Toward −x or −y, a gap of 0 gets the wrong one.
        let gap = on_axis.near - on_axis.leading;
        on_axis.normal = axis.vector(if gap < 0.0 { 1.0 } else { -1.0 });
    }
    compare_spans(axes, b, rules.ties)
}

/// Advances A by one frame.
pub(super) fn advance(mover: &mut Mover, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
    let mut rest = mover.whole_move();
    let nearby = obstacles
        .touching(reach(mover), When::during(mover.frame, 0.0))
        .inspect(|_| obstacles.count_tests(1));
    let hit = earliest(test, mover, &rest, nearby, obstacles);

    // advance, respond, add the rest untested
    let leg = mover.leg(LegKind::Swept, rest.motion, 0.0);
    report(advance_to(hit, leg, mover, obstacles));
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
    let numbers = mover.rules.numbers;
    let rounding = numbers.rounding(a).max(numbers.rounding(a.moved(motion)));
    let mut reach = a.swept(motion).grow(4.0 * rounding);
    if motion.x == 0.0 && motion.y != 0.0 {
        (reach.x0, reach.x1) = (f64::MIN, f64::MAX);
    }
    if motion.y == 0.0 && motion.x != 0.0 {
        (reach.y0, reach.y1) = (f64::MIN, f64::MAX);
    }
    reach
}
