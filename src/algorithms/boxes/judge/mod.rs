//! Whether the end of a game's frame is right, and if not, what kind of fault it is.
//!
//! A game is not wrong for using another sound method. So a frame is right if any sound mover could
//! have ended there (`sound`), and only otherwise is its symptom named (`symptom`).

mod seam;
mod sound;
mod symptom;

pub use seam::hides_face;

use super::rules::scale_for;
use super::{
    BoxScene, HitOutcome, Mover, Numbers, Obstacle, ObstacleIndex, Response, Routine, Rules,
};
use crate::algorithms::geometry::{Aabb, Axis, Point, Slab, Vec2, slab, vec2};

/// Ends agree within so many roundings, or within `RELATIVE_AGREEMENT` of their size if that is more.
const ROUNDINGS_OF_AGREEMENT: f64 = 2.0;
const RELATIVE_AGREEMENT: f64 = 1e-6;
/// A game may stop short by this share of A's smaller side, unless it is told another skin.
const SKIN: f64 = 0.01;

/// One frame of a game: what it was asked, and where it left A.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub a: Aabb,
    pub motion: Vec2,
    pub response: Response,
    /// Where they are as the frame begins.
    pub obstacles: &'a [Obstacle],
    pub end: Point,
}

/// What a game is allowed, besides rounding.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Allowance {
    /// How far short of a face it may stop. `None` is the usual share of A.
    pub skin: Option<f64>,
    /// Whether it may make any whole move that is within 1 of that asked.
    pub whole_pixels: bool,
    /// The numbers whose rounding it may have.
    pub numbers: Numbers,
}

impl Allowance {
    /// For one of our own routines, which has no skin.
    pub fn for_rules(rules: Rules) -> Self {
        // Whole pixels stop up to a pixel short of a face that is not on one.
        let whole_pixels = rules.routine == Routine::Pixels;
        Self {
            skin: Some(if whole_pixels { 1.0 } else { 0.0 }),
            whole_pixels,
            numbers: Numbers::F32,
        }
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            skin: None,
            whole_pixels: false,
            numbers: Numbers::F32,
        }
    }
}

/// What is wrong with an end. The first that fits is a fault's kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum FaultKind {
    NotANumber,
    /// It passes on into a solid that A started inside by no more than rounding.
    Rounding,
    /// It lies beyond a solid.
    Tunnels,
    /// It is inside a solid that A started outside.
    EndsInside,
    /// It was stopped or turned by a face that a neighbour hides.
    Seam,
    /// It was stopped by nothing.
    Phantom,
    /// It is further than was asked, or backward.
    Jump,
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::NotANumber => "not-a-number",
            Self::Rounding => "rounding",
            Self::Tunnels => "tunnels",
            Self::EndsInside => "ends-inside",
            Self::Seam => "seam",
            Self::Phantom => "phantom",
            Self::Jump => "jump",
        }
    }
}

/// A wrong end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub kind: FaultKind,
    /// The axis on which it shows.
    pub axis: Axis,
    /// The solid that it is about, as an index into the frame's obstacles.
    pub obstacle: Option<usize>,
    /// For a seam, the one that hides the face.
    pub neighbour: Option<usize>,
}

impl Frame<'_> {
    /// The frame's fault, or `None` if it is right.
    pub fn judge(&self, allowance: Allowance) -> Option<Fault> {
        if !self.is_finite() {
            return Some(Fault {
                kind: FaultKind::NotANumber,
                axis: Axis::X,
                obstacle: None,
                neighbour: None,
            });
        }
        if self.is_right(allowance) || self.is_right_after_a_push(allowance) {
            return None;
        }
        Trial::new(*self, allowance).fault()
    }

    fn is_right(&self, allowance: Allowance) -> bool {
        let is_right_with =
            |motion: Vec2| Trial::new(Frame { motion, ..*self }, allowance).is_right();
        let is_on_pixels = allowance.whole_pixels && self.response == Response::Slide;
        is_right_with(self.motion) || (is_on_pixels && self.whole_moves().any(is_right_with))
    }

    /// Many games move their platforms first, which push A along, and only then move A.
    fn is_right_after_a_push(&self, allowance: Allowance) -> bool {
        let trial = Trial::new(*self, allowance);
        let Some(a) = trial.pushed_start() else {
            return false;
        };
        let settled: Vec<Obstacle> = trial.solids().map(|(_, b)| b).collect();
        Frame {
            a,
            obstacles: &settled,
            ..*self
        }
        .is_right(allowance)
    }

    pub fn is_finite(&self) -> bool {
        Obstacle::from(self.a).is_finite()
            && self.obstacles.iter().all(Obstacle::is_finite)
            && self.motion.is_finite()
            && self.end.is_finite()
    }

    /// Whole steps cannot bring such faces together, so they stop up to a pixel short.
    fn has_faces_between_pixels(&self) -> bool {
        let is_between = |shape: Aabb| {
            [shape.low.x, shape.low.y, shape.size.x, shape.size.y]
                .iter()
                .any(|number| number.fract() != 0.0)
        };
        is_between(self.a) || self.obstacles.iter().any(|b| is_between(b.shape))
    }

    /// The whole moves that are within 1 of that asked, on each axis.
    fn whole_moves(&self) -> impl Iterator<Item = Vec2> {
        let near = |asked: f64| {
            (-1..=1)
                .map(move |step| asked.round() + f64::from(step))
                .filter(move |whole| (whole - asked).abs() <= 1.0)
        };
        let Vec2 { x, y } = self.motion;
        near(x).flat_map(move |x| near(y).map(move |y| vec2(x, y)))
    }

    /// How far apart two ends may be on each axis and still agree.
    pub fn agreement(&self, numbers: Numbers) -> Vec2 {
        let roundings = ROUNDINGS_OF_AGREEMENT * self.rounding(numbers);
        let on = |axis: Axis| roundings.max(RELATIVE_AGREEMENT * self.end[axis].abs().max(1.0));
        vec2(on(Axis::X), on(Axis::Y))
    }

    fn rounding(&self, numbers: Numbers) -> f64 {
        numbers
            .rounding(self.a)
            .max(numbers.rounding(self.a.moved(self.motion)))
    }

    /// Where the robust rules leave A, and the obstacle that crushes it, if one does. They allow for
    /// the rounding of `numbers`.
    pub fn robust_end(&self, numbers: Numbers, ties: Axis) -> (Point, Option<usize>) {
        let rules = Rules {
            routine: Routine::Robust,
            numbers,
            ties,
        };
        let mut mover = Mover::at(self.a, self.motion, self.response, rules);
        let mut crusher = None;
        mover.advance_now(
            &ObstacleIndex::without_tree(self.obstacles, numbers),
            &mut |leg| {
                let crush = leg.hit.filter(|hit| hit.outcome == HitOutcome::Crushed);
                crusher = crusher.or(crush.map(|hit| hit.obstacle));
            },
        );
        (mover.a.low, crusher)
    }
}

/// A frame that is being judged, with its tolerances worked out.
struct Trial<'a> {
    frame: Frame<'a>,
    numbers: Numbers,
    rounding: f64,
    agreement: Vec2,
    skin: f64,
    whole_pixels: bool,
}

impl<'a> Trial<'a> {
    fn new(frame: Frame<'a>, allowance: Allowance) -> Self {
        let usual_skin = if allowance.whole_pixels && frame.has_faces_between_pixels() {
            1.0
        } else {
            SKIN * frame.a.size.x.min(frame.a.size.y)
        };
        let slides = frame.response == Response::Slide;
        Self {
            frame,
            numbers: allowance.numbers,
            rounding: frame.rounding(allowance.numbers),
            agreement: frame.agreement(allowance.numbers),
            skin: if slides {
                allowance.skin.unwrap_or(usual_skin)
            } else {
                0.0
            },
            whole_pixels: slides && allowance.whole_pixels,
        }
    }

    /// A where the game left it.
    fn end(&self) -> Aabb {
        self.frame.a.at(self.frame.end)
    }

    /// Each obstacle where the frame leaves it, standing still.
    fn solids(&self) -> impl Iterator<Item = (usize, Obstacle)> + Clone {
        let settled = |obstacle: &Obstacle| Obstacle {
            shape: obstacle.shape.moved(obstacle.motion),
            motion: Vec2::ZERO,
            ..*obstacle
        };
        self.frame.obstacles.iter().map(settled).enumerate()
    }

    /// Whether two boxes overlap by more than rounding.
    fn is_well_inside(&self, a: Aabb, b: Aabb) -> bool {
        a.overlaps(b) && slab(a, Vec2::ZERO, b, scale_for(self.rounding)) == Slab::Inside
    }

    fn starts_well_inside(&self, index: usize) -> bool {
        self.is_well_inside(self.frame.a, self.frame.obstacles[index].shape)
    }

    /// Agreement with a sound end never excuses going deeper into a solid than rounding.
    fn is_right(&self) -> bool {
        let has_sunk = self.solids().any(|(index, b)| {
            b.one_way.is_none()
                && self.is_well_inside(self.end(), b.shape)
                && !self.starts_well_inside(index)
        });
        (!has_sunk && self.ends_as_a_sound_mover()) || self.is_crushed()
    }

    /// A as the moving obstacles leave it, if they push it and it is then inside nothing.
    fn pushed_start(&self) -> Option<Aabb> {
        let mut a = self.frame.a;
        for obstacle in self.frame.obstacles.iter().filter(|b| b.moves()) {
            let mut b = obstacle.shape;
            for axis in Axis::BOTH {
                let sign = obstacle.motion[axis].signum();
                let gap = (a.front(axis, -sign) - b.front(axis, sign)) * sign;
                let push = obstacle.motion[axis].abs() - gap;
                let is_in_the_way =
                    gap >= -self.rounding && a.depth(b, axis.other()) > self.rounding;
                if is_in_the_way && push > 0.0 && obstacle.faces(axis, -sign) {
                    a.low[axis] += push * sign;
                }
                b.low[axis] += obstacle.motion[axis];
            }
        }
        let is_free = self
            .solids()
            .all(|(_, b)| b.one_way.is_some() || !self.is_well_inside(a, b.shape));
        (a != self.frame.a && is_free && self.frame.response == Response::Slide).then_some(a)
    }

    /// Games differ on where a box goes that is caught between two solids, so any end will do.
    fn is_crushed(&self) -> bool {
        self.frame.obstacles.iter().any(Obstacle::moves)
            && self.frame.robust_end(self.numbers, Axis::Y).1.is_some()
    }

    /// The first neighbour that hides the face of `b` that `a` has met, moving toward `sign`.
    fn hider(&self, a: Aabb, b: Aabb, axis: Axis, sign: f64, slack: f64) -> Option<usize> {
        let hides = |other: Obstacle| {
            other.one_way.is_none()
                && hides_face(other.shape, a, b, axis, sign, vec2(slack, slack))
                && !self.is_well_inside(a, other.shape)
        };
        self.solids()
            .find(|&(_, other)| hides(other))
            .map(|(index, _)| index)
    }
}

impl BoxScene {
    /// The first frame, as a game that ends it at `end` would have it.
    pub fn frame_ending_at(&self, end: Point) -> Frame<'_> {
        Frame {
            a: self.a,
            motion: self.first_move(),
            response: self.response,
            obstacles: &self.obstacles,
            end,
        }
    }
}
