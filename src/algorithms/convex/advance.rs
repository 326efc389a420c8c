//! Conservative advancement, after Mirtich (1996): when does a turning A first touch B?
//!
//! No point of A can close the gap faster than a bound, so it is safe to go on for as long as the gap
//! would last at that speed. Those steps shrink as the gap does and would never arrive, so a short
//! one is taken from each vertex's own speed instead.

use super::close_up::Corridor;
use super::{Contact, Cores, Swing};
use crate::algorithms::geometry::{Vec2, Vec2Ext};

pub const MAX_ADVANCES: usize = 1000;
/// A step that is less than this share of the frame is short.
const SHORT_STEP: f64 = 0.04;
/// On its way through a one-way obstacle, A goes at least this share of a frame or of a radian.
const LEAST_PASSING_STEP: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdvanceLine {
    Begin,
    Repeat,
    Gap,
    Hit,
    Bound,
    Step,
    CloseUp,
    Advance,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const ADVANCE_CODE: &[(AdvanceLine, &str)] = &[
    (AdvanceLine::Begin,   "t ← 0"),
    (AdvanceLine::Repeat,  "repeat, at most 1,000 times"),
    (AdvanceLine::Gap,     "  gap, n ← GJK, with A as it is at t"),
    (AdvanceLine::Hit,     "  if gap = 0 and closing: hit at t"),
    (AdvanceLine::Bound,   "  bound ← −move·n + |turn| × reach"),
    (AdvanceLine::Step,    "  step ← gap / bound"),
    (AdvanceLine::CloseUp, "  if short: use each vertex’s speed"),
    (AdvanceLine::Advance, "  t ← t + step; if past 1: no hit"),
];

/// What a step was taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The gap and the bound.
    Bound,
    /// Each vertex's own speed.
    CloseUp,
    /// The depth, on the way through a one-way obstacle from its open side.
    Passing,
    /// There is no step, as this is the hit or A starts inside.
    End,
}

/// One look at the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advance {
    pub time: f64,
    pub contact: Contact,
    /// No point of A closes the gap along this normal faster, in a frame.
    pub bound: f64,
    pub pace: Pace,
    /// It is infinite if the two can never meet.
    pub step: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Hit {
        time: f64,
        normal: Vec2,
    },
    Miss,
    StartsInside,
    /// The steps have run out.
    Unknown {
        clear_until: f64,
    },
}

impl Impact {
    pub fn hit_time(self) -> Option<f64> {
        match self {
            Self::Hit { time, .. } => Some(time),
            _ => None,
        }
    }
}

/// What comes of a touch.
enum Touch {
    GoesIn,
    /// For a step more, A is sure to go no deeper than rounding.
    Lasts {
        step: f64,
        is_closing: bool,
    },
}

impl Touch {
    /// A graze is closing too, as it comes within rounding. So a closing touch is followed a little
    /// further, to see whether A goes in.
    fn of(swing: &Swing<'_>, time: f64, normal: Vec2) -> Self {
        let pose = swing.at(time);
        let corridors = Corridor::all_at_a_touch(&pose, normal);
        let least_speed = swing.rounding() * (1.0 + swing.spin.angle.abs());
        let is_closing = corridors
            .iter()
            .all(|corridor| corridor.closing_speed() > least_speed);
        let step_of = if is_closing {
            Corridor::probing_step
        } else {
            Corridor::safe_step
        };
        let step = corridors.iter().map(step_of).fold(0.0, f64::max);
        if is_closing && step.is_finite() {
            let (later, pair) = (swing.at(time + step), pose.pair());
            // Points and segments have no inside, and cross instead.
            let gap = if pair.a.is_flat() && pair.b.is_flat() && pair.radius() == 0.0 {
                Corridor::new(&later, normal).gap()
            } else {
                later.contact(normal).gap
            };
            if gap < -pair.rounding {
                return Self::GoesIn;
            }
        }
        Self::Lasts { step, is_closing }
    }
}

/// `blocks` says whether B is solid where a contact has some normal.
pub fn advance(
    swing: &Swing<'_>,
    blocks: impl Fn(Vec2) -> bool,
    report: &mut impl FnMut(Advance),
) -> Impact {
    let turning_speed = swing.spin.angle.abs() * swing.spin.reach;
    let mut closing_since: Option<f64> = None;
    let (mut time, mut normal, mut is_passing) = (0.0, Vec2::ZERO, false);
    for count in 0..MAX_ADVANCES {
        // gap, n ← GJK, with A as it is at t
        let pose = swing.at(time);
        let mut contact = pose.contact(normal);
        // A wall of no thickness is touched on the side that A came from.
        if contact.gap <= 0.0 && !is_passing && contact.normal.dot(normal) < -0.999 {
            contact.normal = -contact.normal;
        }
        normal = contact.normal;
        is_passing &= contact.gap <= 0.0;

        // bound ← −move·n + |turn| × reach
        let bound = -swing.motion.dot(normal) + turning_speed;
        let mut report = |pace: Pace, step: f64| {
            report(Advance {
                time,
                contact,
                bound,
                pace,
                step,
            });
        };
        if count == 0 && contact.gap < 0.0 {
            report(Pace::End, 0.0);
            return Impact::StartsInside;
        }

        // if gap = 0 and closing: hit at t
        let mut step_in_touch = None;
        if contact.gap <= 0.0 && !is_passing {
            match Touch::of(swing, time, normal) {
                Touch::GoesIn if blocks(normal) => {
                    report(Pace::End, 0.0);
                    let time = closing_since.unwrap_or(time);
                    return Impact::Hit { time, normal };
                }
                Touch::GoesIn => is_passing = true,
                Touch::Lasts { step, is_closing } => {
                    step_in_touch = Some(step);
                    closing_since = closing_since.or(Some(time)).filter(|_| is_closing);
                }
            }
        } else {
            closing_since = None;
        }

        let (pace, step) = if is_passing {
            let by_depth = -contact.gap / (swing.motion.norm() + turning_speed);
            let least = LEAST_PASSING_STEP / swing.spin.angle.abs().max(1.0);
            (Pace::Passing, by_depth.max(least))
        } else if bound <= 0.0 {
            (Pace::Bound, f64::INFINITY)
        } else if contact.gap / bound >= SHORT_STEP {
            // step ← gap / bound
            (Pace::Bound, contact.gap / bound)
        } else {
            // if short: use each vertex's speed
            let step = step_in_touch.unwrap_or_else(|| Corridor::new(&pose, normal).safe_step());
            (Pace::CloseUp, step.max(contact.gap / bound))
        };
        report(pace, step);

        // t ← t + step; if past 1: no hit. A touch at the very end is looked at.
        if time >= 1.0 || time + step > 1.0 + 1e-9 {
            return Impact::Miss;
        }
        time = (time + step).min(1.0);
    }
    Impact::Unknown { clear_until: time }
}
