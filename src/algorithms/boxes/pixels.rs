//! Whole pixels: keep the fraction of each move in a remainder, and step one pixel at a time.
//!
//! A never overlaps anything, and whole numbers never round. It only drifts if the remainder is
//! dropped.
//! **Source.** Maddy Thorson, "Celeste and TowerFall Physics", 2020.

use super::mover::Mover;
use super::{Habit, Leg, LegKind, ObstacleHit, ObstacleIndex, OverlapLine, When};
use crate::algorithms::geometry::{Axis, Vec2};

/// The most pixels that A is stepped on one axis in a frame.
pub const MAX_PIXELS: f64 = 100_000.0;

/// The pseudocode on show.
#[rustfmt::skip]
pub const PIXELS_CODE: &[(OverlapLine, &str)] = &[
    (OverlapLine::EachAxis, "for each axis, x and then y"),
    (OverlapLine::Add,      "  add the move to the remainder"),
    (OverlapLine::Take,     "  take its nearest whole number out"),
    (OverlapLine::Move,     "  step that many pixels, one at a time"),
    (OverlapLine::Block,    "    if the next would overlap: stop"),
];

/// Advances A by one frame.
pub(super) fn advance(mover: &mut Mover, obstacles: &ObstacleIndex, report: &mut impl FnMut(Leg)) {
    let numbers = mover.rules.numbers;
    let motion = mover.motion;
    for axis in Axis::BOTH {
        // add the move to the remainder
        let remainder = mover.remainder[axis];
        let sum = numbers.round(remainder + motion[axis]);
        // take its nearest whole number out
        let whole = mover.rules.fraction.whole(sum);
        mover.remainder[axis] = if mover.rules.has(Habit::DroppedFraction) {
            0.0
        } else {
            sum - whole
        };

        let kind = LegKind::Pixels {
            axis,
            remainder,
            asked: motion[axis],
            left_over: mover.remainder[axis],
        };
        let leg = mover.leg(kind, axis.vector(whole), 0.0);
        let hit = step(mover, axis, whole, obstacles);
        report(mover.end_leg(leg, hit));
    }
}

/// Steps A by so many pixels, unless something stops it.
fn step(
    mover: &mut Mover,
    axis: Axis,
    pixels: f64,
    obstacles: &ObstacleIndex,
) -> Option<ObstacleHit> {
    let numbers = mover.rules.numbers;
    let from = mover.a;
    let sign = pixels.signum();
    let scale = numbers.scale(Vec2::ZERO, from);
    let mut nearby: Vec<_> = obstacles
        .along(from, axis.vector(pixels), scale, When::after(mover.frame))
        .collect();
    nearby.retain(|&(index, _)| mover.is_solid(obstacles, index, from, axis, sign));
    nearby.sort_unstable_by_key(|&(index, _)| index);

    for done in 0..pixels.abs().min(MAX_PIXELS) as usize {
        obstacles.count_tests(nearby.len() as u64 + 1);
        let next = numbers.moved(mover.a, axis.vector(sign));
        // if the next would overlap: stop
        if let Some(&(index, _)) = nearby
            .iter()
            .find(|(_, obstacle)| mover.rules.finds_overlap(next, obstacle.shape))
        {
            mover.land(axis);
            return Some(ObstacleHit::new(index, done as f64 / pixels.abs(), axis));
        }
        mover.a = next;
    }
    None
}
