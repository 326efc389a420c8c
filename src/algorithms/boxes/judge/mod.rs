//! Whether the end of a game's frame is right, and if not, what kind of fault it is.
//!
//! A game is not wrong for using another sound method. So a frame is right if any sound mover could
//! have ended there (`sound`), and only otherwise is its symptom named (`symptom`). A frame that
//! starts inside something (`inside`), or on a platform (`carried`), is first made a plain one.

mod allowance;
mod carried;
mod fault;
mod inside;
mod sound;
mod symptom;

pub use allowance::{Allowance, Hindsight};
pub use fault::Fault;

use inside::Resting;

use super::rules::scale_for;
use super::seam::hides_face;
use super::{
    BoxScene, HitOutcome, Mover, Numbers, Obstacle, ObstacleIndex, Response, Routine, Rules,
};
use crate::algorithms::geometry::{
    Aabb, Axis, FaultKind, Margin, Point, RESTING_SHARE, SKIN, Slab, Vec2, Vec2Ext, slab, vec2,
};

/// Ends agree within so many roundings, or within `RELATIVE_AGREEMENT` of their size if that is more.
const ROUNDINGS_OF_AGREEMENT: f64 = 2.0;
const RELATIVE_AGREEMENT: f64 = 1e-6;
/// A game with a margin may be off by this share of its move, up to a skin.
const DISTURBANCE: f64 = 0.05;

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

impl Frame<'_> {
    /// The frame's fault, or `None` if it is right.
    pub fn judge(&self, allowance: Allowance) -> Option<Fault> {
        if !self.is_finite() {
            return Some(Fault::new(FaultKind::NotANumber, Axis::X, None));
        }
        match allowance.hindsight {
            Hindsight::None | Hindsight::CutRemainder | Hindsight::Drifts => {
                self.judge_alone(allowance)
            }
            Hindsight::Intended | Hindsight::NearLeftOut => None,
            Hindsight::Stuck => {
                let fault = self.judge_alone(allowance);
                let seam = fault.filter(|fault| fault.kind == FaultKind::Seam);
                let stuck = self.axis_held_on(allowance);
                seam.or(stuck.map(|axis| Fault::new(FaultKind::Stuck, axis, None)))
                    .or(fault)
            }
            // Many games stop a ball at the face, and send it back from there in the next frame.
            Hindsight::TurnsRound => {
                let fault = self.judge_alone(allowance)?;
                let response = Response::Slide;
                Frame { response, ..*self }
                    .judge_alone(allowance)
                    .and(Some(fault))
            }
        }
    }

    fn judge_alone(&self, allowance: Allowance) -> Option<Fault> {
        let trial = Trial::new(*self, allowance);
        let lift = trial.lift(Resting::OnSolids);
        // The game may push A out of the face that it rests in, or leave it there.
        let passes_with = |lift: Vec2| {
            trial.lifted(lift, lift).passes()
                || (lift != Vec2::ZERO && trial.lifted(lift, Vec2::ZERO).passes())
        };
        if passes_with(lift) {
            return None;
        }
        // A box that is just past a one-way face may be resting on it, or on its way through.
        let with_ledges = trial.lift(Resting::OnLedgesToo);
        if with_ledges != lift && passes_with(with_ledges) {
            return None;
        }
        trial.lifted(lift, lift).fault()
    }

    /// If A stays where it is although the robust rules take it on, the axis on which they do most.
    pub fn axis_held_on(&self, allowance: Allowance) -> Option<Axis> {
        let trial = Trial::new(*self, allowance);
        let unseen = |axis: Axis| trial.skin.max(allowance.margin.inside) + trial.agreement[axis];
        let is_small = |shift: Vec2| {
            Axis::BOTH
                .into_iter()
                .all(|axis| shift[axis].abs() <= unseen(axis))
        };
        if !is_small(self.end - self.a.low) || is_small(self.motion) || !self.is_finite() {
            return None;
        }
        if trial.is_right_when_carried() {
            return None;
        }
        // From deep inside, only a move along the face or out of it is lost.
        let a = if self.starts_deep() {
            self.freed_start()
        } else {
            self.a.moved(trial.lift(Resting::OnLedgesToo))
        };
        let (robust_end, _) = Frame { a, ..*self }.robust_end(allowance.numbers, Axis::Y);
        let lost = robust_end - a.low - (self.end - self.a.low);
        let axis = if lost.x.abs() >= lost.y.abs() {
            Axis::X
        } else {
            Axis::Y
        };
        // A move of less than a pixel may rightly come to nothing.
        let is_lost = lost[axis].abs() > 2.0 * unseen(axis)
            && (!allowance.whole_pixels || lost[axis].abs() >= 1.0);
        is_lost.then_some(axis)
    }

    pub fn is_finite(&self) -> bool {
        Obstacle::from(self.a).is_finite()
            && self.obstacles.iter().all(Obstacle::is_finite)
            && self.motion.is_finite()
            && self.end.is_finite()
    }

    pub fn smaller_side(&self) -> f64 {
        self.a.size.x.min(self.a.size.y)
    }

    /// Whether A starts or ends within a distance of some face on an axis.
    pub fn is_near_a_face(&self, axis: Axis, distance: f64) -> bool {
        let distance = distance + self.rounding(Numbers::F32);
        let is_near = |a: Aabb, b: Aabb| {
            a.depth(b, axis).abs() <= distance && a.depth(b, axis.other()) >= -distance
        };
        self.obstacles.iter().any(|b| {
            is_near(self.a, b.shape) || is_near(self.a.at(self.end), b.shape.moved(b.motion))
        })
    }

    /// How far from flush the game may leave A.
    pub fn slack(&self, allowance: Allowance) -> f64 {
        self.skin(allowance).max(allowance.margin.inside)
    }

    /// How far short of a face the game may stop.
    fn skin(&self, allowance: Allowance) -> f64 {
        if self.response != Response::Slide {
            return allowance.margin.outside;
        }
        let usual = if allowance.whole_pixels && self.has_faces_between_pixels() {
            1.0
        } else {
            SKIN * self.smaller_side()
        };
        allowance
            .skin
            .unwrap_or(usual.max(allowance.margin.outside))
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

    /// The whole moves that are within 1 of that asked, on each axis, or up to `shortfall` less.
    fn whole_moves(&self, shortfall: f64) -> impl Iterator<Item = Vec2> {
        let near = move |asked: f64| {
            (-2..=2)
                .map(move |step| asked.round() + f64::from(step))
                .filter(move |whole| {
                    let extra = (whole - asked) * asked.signum();
                    (-shortfall..=1.0).contains(&extra) && (extra >= -1.0 || whole * asked >= 0.0)
                })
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
            numbers,
            ties,
            ..Rules::of(Routine::Robust)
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
#[derive(Clone, Copy)]
struct Trial<'a> {
    frame: Frame<'a>,
    numbers: Numbers,
    rounding: f64,
    agreement: Vec2,
    skin: f64,
    margin: Margin,
    whole_pixels: bool,
    /// How many pixels a whole move may be short by.
    shortfall: f64,
    /// How far A has been moved, to make it flush with the faces that it rested in.
    lift: Vec2,
}

impl<'a> Trial<'a> {
    fn new(frame: Frame<'a>, allowance: Allowance) -> Self {
        let slides = frame.response == Response::Slide;
        let margin = allowance.margin;
        let mut trial = Self {
            frame,
            numbers: allowance.numbers,
            rounding: frame.rounding(allowance.numbers),
            agreement: frame.agreement(allowance.numbers),
            skin: frame.skin(allowance),
            margin,
            whole_pixels: slides
                && allowance.whole_pixels
                && allowance.hindsight != Hindsight::Drifts,
            shortfall: if allowance.hindsight == Hindsight::CutRemainder {
                2.0
            } else {
                1.0
            },
            lift: Vec2::ZERO,
        };
        if margin.width() > 0.0 {
            // An engine's solver disturbs every move a little, and more so within its margin.
            let disturbance = (SKIN * frame.smaller_side()).min(DISTURBANCE * frame.motion.norm());
            for axis in Axis::BOTH {
                let is_at_a_face = trial.is_at_an_open_face(axis);
                trial.agreement[axis] += disturbance
                    + if is_at_a_face {
                        margin.outside + margin.inside
                    } else {
                        0.0
                    };
            }
        }
        trial
    }

    /// Whether A starts or ends within two margins of a face that no neighbour hides.
    fn is_at_an_open_face(&self, axis: Axis) -> bool {
        let reach = 2.0 * self.margin.width() + self.rounding;
        let is_at = |a: Aabb, b: Aabb| {
            let sign = (b.center()[axis] - a.center()[axis]).signum();
            a.depth(b, axis).abs() <= reach
                && a.depth(b, axis.other()) >= -reach
                && self.hider(a, b, axis, sign, reach).is_none()
        };
        self.solids().any(|(index, b)| {
            is_at(self.end(), b.shape) || is_at(self.frame.a, self.frame.obstacles[index].shape)
        })
    }

    /// Whether a sound mover could have ended there, with any whole move and any platform's help.
    fn passes(&self) -> bool {
        self.is_right_on_pixels() || self.is_right_when_carried()
    }

    fn is_right_on_pixels(&self) -> bool {
        let is_right_with = |motion: Vec2| {
            self.of(Frame {
                motion,
                ..self.frame
            })
            .is_right()
        };
        self.is_right()
            || (self.whole_pixels && self.frame.whole_moves(self.shortfall).any(is_right_with))
    }

    /// Another frame, with the same tolerances.
    fn of<'b>(&self, frame: Frame<'b>) -> Trial<'b> {
        Trial { frame, ..*self }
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

    /// Whether A ends deeper in a box than rounding and the game's margin allow.
    fn has_sunk_into(&self, b: Aabb) -> bool {
        self.is_well_inside(self.end(), b)
            && Axis::BOTH.into_iter().all(|axis| {
                let allowed = self.margin.inside - self.lift[axis].abs();
                self.end().depth(b, axis) > self.rounding + allowed || allowed <= 0.0
            })
    }

    fn starts_well_inside(&self, index: usize) -> bool {
        self.is_well_inside(self.frame.a, self.frame.obstacles[index].shape)
    }

    /// Agreement with a sound end never excuses going deeper into a solid than rounding.
    fn is_right(&self) -> bool {
        let has_sunk = self.solids().any(|(index, b)| {
            b.one_way.is_none() && self.has_sunk_into(b.shape) && !self.starts_well_inside(index)
        });
        (!has_sunk && self.ends_as_a_sound_mover()) || self.is_crushed()
    }

    /// Games differ on where a box goes that is caught between two solids, so any end will do.
    fn is_crushed(&self) -> bool {
        self.frame.obstacles.iter().any(Obstacle::moves)
            && self.frame.robust_end(self.numbers, Axis::Y).1.is_some()
    }

    /// The first neighbour that hides the face of `b` that `a` has met, moving toward `sign`.
    fn hider(&self, a: Aabb, b: Aabb, axis: Axis, sign: f64, slack: f64) -> Option<usize> {
        // From inside the neighbour, the face is there to be hit.
        let resting = RESTING_SHARE * self.frame.smaller_side();
        let is_deep_in =
            |other: Aabb| self.is_well_inside(a, other) && a.depth(other, axis.other()) > resting;
        let hides = |other: Obstacle| {
            other.one_way.is_none()
                && hides_face(other.shape, a, b, axis, sign, vec2(slack, slack))
                && !is_deep_in(other.shape)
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
