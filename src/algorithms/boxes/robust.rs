//! The rules that a game should use.
//!
//! **Invariant.** A is never deeper than rounding inside an obstacle that it began outside, unless it
//! is crushed.
//! **Degenerate cases.** Only motion that would overlap interiors blocks, though a line still
//! blocks what would cross it. At one instant faces come before corners, and a pure corner blocks
//! the axis that ties go to. An obstacle that A is well inside does not block. Nothing depends on
//! the order of the obstacles.
//! **In f32,** positions, times and moves are rounded to f32, and gaps are compared with its rounding.

use super::blocker::{self, Blocker};
use super::budget::Budget;
use super::mover::{Mover, Rest};
use super::squeeze::{Meeting, is_run_down};
use super::{
    HitOutcome, Leg, LegKind, Obstacle, ObstacleHit, ObstacleIndex, Response, TextbookLine,
};
use crate::algorithms::geometry::{Axis, ROUNDING, Vec2, is_thin};

/// A line of the pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RobustLine {
    MoveLoop,
    EachObstacle,
    /// A line of the test against one obstacle, by the name of its like in the textbook.
    Test(TextbookLine),
    First,
    Free,
    Advance,
    Respond,
}

/// The pseudocode on show. `Blocker::new` is the test against one obstacle.
#[rustfmt::skip]
pub const ROBUST_CODE: &[(RobustLine, &str)] = &[
    (RobustLine::MoveLoop,                     "repeat until none of the move is left"),
    (RobustLine::EachObstacle,                 "  for each obstacle near the way"),
    (RobustLine::Test(TextbookLine::EachAxis), "    for each axis, x and then y"),
    (RobustLine::Test(TextbookLine::Still),    "      if still: miss, unless past rounding"),
    (RobustLine::Test(TextbookLine::Entry),    "      entry ← near gap / move"),
    (RobustLine::Test(TextbookLine::Exit),     "      exit  ← far gap / move"),
    (RobustLine::Test(TextbookLine::Apart),    "    if never deeper than rounding: miss"),
    (RobustLine::Test(TextbookLine::Later),    "    t ← the later entry"),
    (RobustLine::Test(TextbookLine::Range),    "    if well inside, or out of reach: miss"),
    (RobustLine::Test(TextbookLine::Normal),   "    normal ← against the later axis"),
    (RobustLine::First,                        "  keep the first hits, faces over corners"),
    (RobustLine::Free,                         "  if none: go all the way, and stop"),
    (RobustLine::Advance,                      "  advance to them"),
    (RobustLine::Respond,                      "  on each axis hit: put A flush, respond"),
];

/// Advances A by one frame. If the budget runs out, A stays at its last impact.
pub(super) async fn advance(
    mover: &mut Mover,
    obstacles: &ObstacleIndex,
    budget: &mut Budget<'_>,
    report: &mut impl FnMut(Leg),
) {
    let mut rest = mover.whole_move();
    mover.memory.blocked_here = [false; 2];
    // repeat until none of the move is left
    loop {
        // for each obstacle near the way: test it
        let blockers = blockers(mover, &rest, obstacles);
        let scale = mover.memory.scale;
        let leg = mover.leg(LegKind::Robust { scale }, rest.motion, rest.elapsed);

        // keep the first hits, faces over corners
        let Some(Impact { time, meetings }) = first_impact(blockers, mover) else {
            // if none: go all the way, and stop
            travel(mover, rest.motion);
            return report(mover.end_leg(leg, None));
        };

        // advance to them
        travel(mover, rest.motion * time);
        mover.spend(&mut rest, time);

        // on each axis hit: put A flush, respond
        let hits = meetings.into_iter().flatten().map(|meeting| {
            let hit = ObstacleHit::new(meeting.obstacle, time, meeting.axis);
            let outcome = if rest.squeeze.crushes(meeting) {
                HitOutcome::Crushed
            } else {
                put_flush(mover, &rest, meeting, obstacles);
                respond(mover, &mut rest, hit, meeting, obstacles)
            };
            ObstacleHit { outcome, ..hit }
        });
        let hit = hits.reduce(together);
        report(mover.end_leg(leg, hit));

        budget.count_impact().await;
        if rest.is_over(obstacles) || budget.is_spent() {
            return;
        }
    }
}

/// Every obstacle that A would sink into during the rest of its move.
fn blockers(mover: &mut Mover, rest: &Rest, obstacles: &ObstacleIndex) -> Vec<Blocker> {
    let (a, motion, ties) = (mover.a, rest.motion, mover.rules.ties);
    let scale = mover.memory.scale;
    let nearby = obstacles.along(a, motion, scale, rest.when(mover.frame));
    let mut blockers = Vec::new();
    for (index, b) in nearby.filter(|&(index, _)| rest.squeeze.counts(index)) {
        mover.report_test(index, || blocker::test(a, motion, b, scale, ties));
        blockers.extend(Blocker::new(a, motion, (index, b), scale, ties));
    }
    blockers.retain(|blocker| !is_leaving_line(mover, blocker));
    blockers
}

/// All that blocks A first, if anything does.
fn first_impact(mut blockers: Vec<Blocker>, mover: &Mover) -> Option<Impact> {
    let time = Blocker::keep_first(&mut blockers, f64::INFINITY);
    if blockers.is_empty() {
        return None;
    }
    // Faces come before corners, so that A slides past the seam between two tiles.
    if blockers.iter().any(Blocker::is_face) {
        blockers.retain(Blocker::is_face);
    }
    Some(Impact {
        time: mover.rules.numbers.round(time),
        meetings: Axis::BOTH.map(|axis| nearest_face(&blockers, axis, time)),
    })
}

/// Whether A has no thickness, lies on an obstacle that has none either, and is moving off it.
///
/// Positions cannot tell which side of such a line A is on, so it is the side that A came from. The
/// line blocks A only if A presses on in the same direction.
fn is_leaving_line(mover: &Mover, blocker: &Blocker) -> bool {
    Axis::BOTH.into_iter().any(|axis| {
        is_thin(mover.a, blocker.obstacle.shape, axis, mover.memory.scale)
            && blocker.hit.has_arrived_on(axis, 0.0)
            && mover.memory.last_direction[axis] * blocker.motion[axis] <= 0.0
    })
}

/// Of the faces that block A on an axis at `time`, the one that lets it go least far.
fn nearest_face(blockers: &[Blocker], axis: Axis, time: f64) -> Option<Meeting> {
    let reach = |blocker: &Blocker| {
        let Obstacle { shape, motion, .. } = blocker.obstacle;
        let sign = blocker.motion[axis].signum();
        (shape.front(axis, -sign) + motion[axis] * time) * sign
    };
    let nearest = blockers
        .iter()
        .filter(|blocker| blocker.axis == axis)
        .min_by(|a, b| reach(a).total_cmp(&reach(b)).then(a.index.cmp(&b.index)))?;
    Some(Meeting {
        obstacle: nearest.index,
        axis,
        sign: nearest.motion[axis].signum(),
        moves: nearest.obstacle.moves(),
        is_at_once: nearest.hit.has_arrived_on(axis, 0.0),
    })
}

/// Moves A, and notes each axis on which that was more than rounding.
fn travel(mover: &mut Mover, by: Vec2) {
    let numbers = mover.rules.numbers;
    mover.a = numbers.moved(mover.a, by);
    let memory = &mut mover.memory;
    memory.scale = numbers.scale(memory.scale, mover.a);
    for axis in Axis::BOTH {
        if by[axis].abs() > ROUNDING * memory.scale[axis] {
            memory.last_direction[axis] = by[axis].signum();
            memory.blocked_here[axis] = false;
        }
    }
}

/// Sets A's coordinate from the face that it has met, so that no rounding is left between them.
fn put_flush(mover: &mut Mover, rest: &Rest, meeting: Meeting, obstacles: &ObstacleIndex) {
    let Meeting { axis, sign, .. } = meeting;
    let b = obstacles.at(meeting.obstacle, rest.when(mover.frame)).shape;
    mover.a.low[axis] = mover.rules.numbers.flush(mover.a, b, axis, sign);
    mover.memory.last_direction[axis] = sign;
}

/// Wedged between two faces, or run down by one, A would bounce for ever, so there it slides.
fn respond(
    mover: &mut Mover,
    rest: &mut Rest,
    hit: ObstacleHit,
    meeting: Meeting,
    obstacles: &ObstacleIndex,
) -> HitOutcome {
    let was_blocked_here = std::mem::replace(&mut mover.memory.blocked_here[hit.axis], true);
    let is_run_down_from = |behind: usize| {
        let pair = [behind, hit.obstacle].map(|index| obstacles.at(index, rest.when(mover.frame)));
        let rounding = ROUNDING * mover.memory.scale[hit.axis];
        is_run_down(mover.a, rest.motion, pair, meeting, rounding)
    };
    if mover.response == Response::Bounce
        && (was_blocked_here || rest.carriers[hit.axis].is_some_and(is_run_down_from))
    {
        mover.respond(rest, Response::Slide, hit, obstacles);
        HitOutcome::Wedged
    } else {
        mover.respond(rest, mover.response, hit, obstacles);
        HitOutcome::Blocked
    }
}

/// The one hit that stands for those on x and on y at one instant.
fn together(on_x: ObstacleHit, on_y: ObstacleHit) -> ObstacleHit {
    match (on_x.outcome, on_y.outcome) {
        (HitOutcome::Crushed, _) => on_x,
        (_, HitOutcome::Crushed) => on_y,
        _ => ObstacleHit {
            outcome: HitOutcome::BlockedOnBoth,
            ..on_x
        },
    }
}

/// All that blocks A at one instant.
struct Impact {
    /// As a share of the motion that was tested.
    time: f64,
    /// What blocks x, and what blocks y.
    meetings: [Option<Meeting>; 2],
}
