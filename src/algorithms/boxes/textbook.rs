//! The swept-box routine as textbooks give it, in plain f64. Its faults are kept on purpose.

use super::leg::{Leg, ObstacleHit};
use super::obstacles::ObstacleIndex;
use super::{BoxScene, Response};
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

/// Tests `a`, which moves by `motion` as t goes from 0 to 1, against the still box `b`.
pub fn sweep(a: Aabb, motion: Vec2, b: Aabb) -> Sweep {
    // EachAxis
    let spans = Axis::BOTH.map(|axis| span(a, motion[axis], b, axis));
    let verdict = match spans {
        [None, _] => SweepVerdict::Beside(Axis::X),
        [_, None] => SweepVerdict::Beside(Axis::Y),
        [Some(x), Some(y)] => compare_spans(x, y),
    };
    Sweep { spans, verdict }
}

/// When the boxes overlap on one axis, if they ever do.
fn span(a: Aabb, speed: f64, b: Aabb, axis: Axis) -> Option<Span> {
    // Still
    if speed == 0.0 {
        let overlaps = a.depth(b, axis) > 0.0;
        return overlaps.then_some(Span::ALWAYS);
    }
    // Entry, Exit. Adding zero turns -0 into 0, which changes no comparison.
    let near_gap = b.front(axis, -speed) - a.front(axis, speed);
    let far_gap = b.front(axis, speed) - a.front(axis, -speed);
    Some(Span {
        entry: near_gap / speed + 0.0,
        exit: far_gap / speed + 0.0,
    })
}

fn compare_spans(x: Span, y: Span) -> SweepVerdict {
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
    let axis = later_axis(x, y);
    SweepVerdict::Hit(FaceHit { time, axis })
}

/// The axis whose span begins later. A tie goes to y.
pub fn later_axis(x: Span, y: Span) -> Axis {
    if x.entry > y.entry { Axis::X } else { Axis::Y }
}

/// Box A under the textbook rules.
pub struct TextbookMover {
    pub a: Aabb,
    /// The move of each frame. A bounce reverses part of it.
    motion: Vec2,
    response: Response,
}

impl TextbookMover {
    pub fn new(scene: &BoxScene) -> Self {
        Self {
            a: scene.a,
            motion: scene.motion,
            response: scene.response,
        }
    }

    /// Advances A by one frame, and reports each leg of the way. The comments in the loop name
    /// these lines, which the listing on show sums up as its last:
    ///
    /// ```text
    /// Loop     at most MAX_HITS times
    /// Find       hit ← the earliest hit that `sweep` finds
    /// Respond    advance to it, or all the way; then stop, slide or bounce
    /// Done       if none of the move is left: stop
    /// ```
    pub fn advance(
        &mut self,
        frame: usize,
        obstacles: &ObstacleIndex,
        observer: &mut impl FnMut(Leg),
    ) {
        let mut rest = self.motion;
        let mut elapsed = 0.0;
        // Loop
        for number in 0..MAX_HITS {
            // Find
            let hit = first_hit(self.a, rest, obstacles);
            let leg = Leg {
                frame,
                number,
                start: elapsed,
                a: self.a,
                motion: rest,
                hit,
            };
            observer(leg);

            // Respond
            self.a = leg.end();
            elapsed = leg.frame_time(leg.end_time());
            rest = leg.rest(self.response);
            if let Some(hit) = hit
                && self.response == Response::Bounce
            {
                self.motion = Response::Bounce.apply(self.motion, hit.axis);
            }
            // Done
            if rest == Vec2::ZERO {
                break;
            }
        }
    }
}

/// The earliest hit. On a tie it is the obstacle that is listed first.
fn first_hit(a: Aabb, motion: Vec2, obstacles: &ObstacleIndex) -> Option<ObstacleHit> {
    obstacles
        .along(a, motion, Vec2::ZERO)
        .filter_map(|obstacle| {
            let FaceHit { time, axis } = sweep(a, motion, obstacle.shape).face_hit()?;
            Some(ObstacleHit {
                obstacle: obstacle.index,
                time,
                axis,
            })
        })
        .min_by(|a, b| a.time.total_cmp(&b.time).then(a.obstacle.cmp(&b.obstacle)))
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
