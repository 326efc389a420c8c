//! Whether the end of a game's frame among slopes and balls is right, and if not, how it is wrong.
//!
//! Sound games take a slope in many ways: they slide, or keep their speed on x, or snap down onto it.
//! So a frame is held only to what all of them promise. A does not go into a solid or through one
//! (`passage`). It goes no further than was asked and the ground explains, and is stopped only by
//! what it touches (`travel`), and never by a face that two solids hide (`seam`). It may
//! make its move in several `steps`.

mod bounce;
mod ground;
mod passage;
mod seam;
mod steps;
mod stuck;
mod touch;
mod travel;

pub use touch::Near;

use super::{Convex, Course, Obstacles, Routine, Solid};
use crate::algorithms::geometry::{
    Axis, FaultKind, Margin, RESTING_SHARE, RectExt, Response, SKIN, Vec2, Vec2Ext,
};

/// Four steps of an f32, as a share of a number.
const F32_ROUNDING: f64 = 4.0 * f32::EPSILON as f64;
/// A place on whole pixels can be this far from the nearest that is flush with a slope.
const PIXEL: f64 = 1.5;
/// A start that is inside is freed by at most so many pushes.
const MAX_PUSHES: usize = 8;

/// What a game is allowed in a frame, besides rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "the allowances are independent"
)]
pub struct Allowance {
    /// How far off a face it may stop, or in one. `None` is the usual share of A, or its margin.
    pub skin: Option<f64>,
    pub margin: Margin,
    pub whole_pixels: bool,
    /// Whether a contact may slow A along its face, as in a physics engine.
    pub has_friction: bool,
    /// The greatest rise over a run of 1 that it is often seen to walk up, with the sign that
    /// up has on y.
    pub climbs: Option<f64>,
    /// The game marks the frame as meant.
    pub is_intended: bool,
    /// The frame is one of a long run in which A stays where it is.
    pub is_stuck: bool,
    /// The next frame's move, which can show that A has bounced.
    pub next_move: Option<Vec2>,
}

/// A wrong end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The axis on which it shows, if it is about how far A has gone.
    pub axis: Axis,
    /// The solid that it is about, as an index into the frame's.
    pub obstacle: Option<usize>,
    /// For a seam, the one on its near side.
    pub neighbour: Option<usize>,
}

impl Fault {
    pub fn new(kind: FaultKind, axis: Axis, obstacle: Option<usize>) -> Self {
        Self {
            kind,
            axis,
            obstacle,
            neighbour: None,
        }
    }
}

/// One frame of a game: what it was asked, and how far it moved A. Its numbers are finite.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub a: &'a Convex,
    pub motion: Vec2,
    pub response: Response,
    /// Where they are as the frame begins.
    pub solids: &'a [Solid],
    pub shift: Vec2,
}

impl Frame<'_> {
    /// The frame's fault, or `None` if it is right.
    pub fn judge(&self, allowance: Allowance) -> Option<Fault> {
        if allowance.is_intended {
            return None;
        }
        let trial = Trial::new(*self, allowance);
        let fault = trial.sinking().or_else(|| trial.wrong_way());
        let held = allowance.is_stuck.then(|| trial.axis_held_on()).flatten();
        match (fault, held) {
            (Some(fault), _) if fault.kind <= FaultKind::Seam => Some(fault),
            (_, Some(axis)) => Some(Fault::new(FaultKind::Stuck, axis, None)),
            _ => fault,
        }
    }

    /// Whether A stays where it is, although any sound game would take it on.
    pub fn is_held(&self, allowance: Allowance) -> bool {
        Trial::new(*self, allowance).axis_held_on().is_some()
    }

    /// Whether A moves just as it is asked to, so that nothing has turned or stopped it.
    pub fn is_made_in_full(&self) -> bool {
        (self.shift - self.motion).norm() <= self.rounding()
    }

    /// The smaller side of A's bounds, unless that is 0.
    pub fn size(&self) -> f64 {
        let Vec2 { x, y } = self.a.bounds.extent();
        if x.min(y) > 0.0 { x.min(y) } else { x.max(y) }
    }

    /// What a game in f32 may be off by.
    pub fn rounding(&self) -> f64 {
        F32_ROUNDING * (self.a.bounds.magnitude() + self.motion.norm())
    }

    /// How far from where it should be a game may leave A, with nobody the wiser.
    pub fn leeway(&self, allowance: Allowance) -> f64 {
        Trial::new(*self, allowance).leeway
    }

    /// The shift that takes A's start out of the solids that it is in, as far as a few pushes do.
    pub fn lift(&self) -> Vec2 {
        let (mut lift, mut last_normal) = (Vec2::ZERO, Vec2::ZERO);
        for _ in 0..MAX_PUSHES {
            // A one-way solid holds only what rests on it.
            let is_in = |near: &Near| {
                let solid = &self.solids[near.index];
                let rests = solid.blocks(near.normal) && near.gap >= -RESTING_SHARE * self.size();
                near.gap < 0.0 && (solid.one_way.is_none() || rests)
            };
            let inside = self.within(lift, 0.0, 0.0).into_iter().filter(is_in);
            let Some(deepest) = inside.min_by(|a, b| a.gap.total_cmp(&b.gap)) else {
                break;
            };
            // In a wedge, a push along one face does not undo the last one out of it.
            let along = last_normal.turn_90();
            let is_a_wedge =
                last_normal.dot(deepest.normal) < 0.0 && along.dot(deepest.normal).abs() > 0.1;
            if is_a_wedge {
                lift -= along * (deepest.gap / along.dot(deepest.normal));
            } else {
                lift -= deepest.normal * deepest.gap;
                last_normal = deepest.normal;
            }
        }
        lift
    }

    /// How far one of our own routines would move A. A sweep begins by freeing it.
    pub fn replay(&self, routine: Routine) -> Vec2 {
        let lift = if routine == Routine::Sweep {
            self.lift()
        } else {
            Vec2::ZERO
        };
        let course = Course {
            a: self.a.moved(lift),
            motion: self.motion,
            gravity: Vec2::ZERO,
            response: self.response,
            routine,
            frames: 1,
            spin: None,
            obstacles: Obstacles::new(self.solids.to_vec()),
        };
        lift + course.first_frame(&mut Vec::new()).0
    }
}

/// A frame that is being judged, with its tolerances worked out.
struct Trial<'a> {
    frame: Frame<'a>,
    allowance: Allowance,
    size: f64,
    /// A is touching a solid from this far off it, and may end this far in it.
    outside: f64,
    inside: f64,
    /// How far its move may be off, on an axis.
    leeway: f64,
    /// A move that is less than this may come to nothing.
    least: f64,
    /// What A touches or is in, at each end of the frame.
    at_start: Vec<Near>,
    at_end: Vec<Near>,
}

impl<'a> Trial<'a> {
    fn new(frame: Frame<'a>, allowance: Allowance) -> Self {
        let (size, rounding, margin) = (frame.size(), frame.rounding(), allowance.margin);
        let pixel = if allowance.whole_pixels { PIXEL } else { 0.0 };
        let usual = (SKIN * size).max(pixel);
        let outside = allowance.skin.unwrap_or(usual.max(2.0 * margin.outside)) + rounding;
        Self {
            inside: (RESTING_SHARE * size)
                .max(pixel)
                .max(allowance.skin.unwrap_or(0.0))
                + rounding,
            leeway: usual.max(outside).max(margin.width()) + rounding,
            least: (0.1 * SKIN * size).max(pixel) + rounding,
            at_start: frame.within(Vec2::ZERO, 0.0, outside),
            at_end: frame.within(frame.shift, 1.0, outside),
            frame,
            allowance,
            size,
            outside,
        }
    }

    /// A fault in how A gets to its end, which no sweep explains, whole or in steps.
    fn wrong_way(&self) -> Option<Fault> {
        let has_a_way = |rest: &Trial<'_>| rest.tunnelling().is_none();
        let is_right = |rest: &Trial<'_>| {
            rest.ends_as_a_sweep() || (has_a_way(rest) && rest.wrong_travel().is_none())
        };
        self.tunnelling()
            .filter(|_| !self.holds_after_some_steps(has_a_way))
            .or_else(|| self.wrong_travel())
            .filter(|_| !self.ends_as_a_sweep() && !self.holds_after_some_steps(is_right))
    }

    fn ends_as_a_sweep(&self) -> bool {
        (self.frame.replay(Routine::Sweep) - self.frame.shift).norm() <= self.least
    }

    /// How deep A is in a solid as the frame begins.
    fn depth_at_start(&self, index: usize) -> f64 {
        let near = self.at_start.iter().find(|near| near.index == index);
        near.map_or(0.0, |near| (-near.gap).max(0.0))
    }

    /// A solid that A starts deep in does not block it.
    fn starts_deep_in(&self, index: usize) -> bool {
        self.depth_at_start(index) > self.inside
    }
}
