//! One frame of a game, made again under other rules. That shows whether they are the game's, and
//! which of their habits is to blame for a fault.

use super::{
    Allowance, Fault, Frame, Habit, Hindsight, HitOutcome, MAX_PIXELS, Mover, Numbers,
    ObstacleIndex, Routine, Rules,
};
use crate::algorithms::geometry::{Axis, Point, Vec2};

/// A remainder is kept this far from the next whole number.
const ALMOST: f64 = 1.0 - 1e-9;

/// What some rules make of a frame.
#[derive(Clone, Copy)]
struct Replay {
    end: Point,
    turns_round: bool,
}

impl Frame<'_> {
    /// It is `None` for a frame that is not finite, or too long to make pixel by pixel.
    fn replay(&self, rules: Rules) -> Option<Replay> {
        let is_too_long = rules.routine == Routine::Pixels
            && self.motion.x.abs().max(self.motion.y.abs()) > MAX_PIXELS;
        if is_too_long || !self.is_finite() {
            return None;
        }
        let mut mover = Mover::at(self.a, self.motion, self.response, rules);
        mover.remainder = self.likeliest_remainder(rules);
        let mut turns_round = false;
        let obstacles = ObstacleIndex::without_tree(self.obstacles, rules.numbers);
        mover.advance_now(&obstacles, &mut |leg| {
            turns_round |= leg
                .hit
                .is_some_and(|hit| hit.outcome == HitOutcome::TurnedRound);
        });
        Some(Replay {
            end: mover.a.low,
            turns_round,
        })
    }

    /// The same frame, ending where some rules end it.
    pub fn under(&self, rules: Rules) -> Option<Self> {
        let end = self.replay(rules)?.end;
        Some(Self { end, ..*self })
    }

    /// A log does not show a remainder. This is the one that comes nearest to the frame's end.
    pub fn likeliest_remainder(&self, rules: Rules) -> Vec2 {
        if !rules.keeps_remainder() {
            return Vec2::ZERO;
        }
        let [least, most] = rules.fraction.numbers_giving(0.0);
        let [x, y] = Axis::BOTH.map(|axis| {
            let (asked, made) = (self.motion[axis], self.end[axis] - self.a.low[axis]);
            let [low, high] = rules.fraction.numbers_giving(made);
            let possible = |remainder: f64| remainder.clamp(least.max(-ALMOST), most.min(ALMOST));
            let nearest = possible(low.midpoint(high) - asked);
            // If none gives that end, A was stopped, and the longest move is the surest to be.
            if rules.fraction.whole(asked + nearest) == made.round() {
                nearest
            } else {
                possible(asked.signum())
            }
        });
        Vec2::new(x, y)
    }

    /// Whether A touches something, or does not move as asked. Any routine makes any other frame.
    pub fn tells(&self) -> bool {
        let agreement = self.agreement(Numbers::F32);
        let surprise = self.end - self.a.low - self.motion;
        let way = self.a.swept(self.motion).inflate(agreement.x, agreement.y);
        Axis::BOTH
            .into_iter()
            .any(|axis| surprise[axis].abs() > agreement[axis])
            || self
                .obstacles
                .iter()
                .any(|b| b.shape.swept(b.motion).overlaps(way))
    }

    /// Whether some rules end the frame where the game did. At a face, the game may keep a margin.
    pub fn is_reproduced_by(&self, rules: Rules, allowance: Allowance) -> bool {
        let Some(replay) = self.replay(rules) else {
            return false;
        };
        // Staying inside is a bounce only if the next move shows it.
        if replay.turns_round && allowance.hindsight != Hindsight::TurnsRound {
            return false;
        }
        let agreement = self.agreement(Numbers::F32);
        Axis::BOTH.into_iter().all(|axis| {
            let difference = (replay.end[axis] - self.end[axis]).abs() - agreement[axis];
            difference <= 0.0 || {
                let slack = self.slack(allowance);
                difference <= slack && self.is_near_a_face(axis, slack)
            }
        })
    }

    /// Whether some rules reproduce the frame with the same kind of fault. Two ends can agree,
    /// though only one of them is too deep.
    pub fn is_repeated_by(&self, rules: Rules, allowance: Allowance) -> bool {
        let kind = |frame: Frame<'_>| frame.judge(allowance).map(|fault: Fault| fault.kind);
        self.is_reproduced_by(rules, allowance)
            && self
                .under(rules)
                .is_some_and(|replayed| replayed.end == self.end || kind(replayed) == kind(*self))
    }

    pub fn is_right_under(&self, rules: Rules, allowance: Allowance) -> bool {
        let allowance = Allowance {
            whole_pixels: allowance.whole_pixels || rules.is_on_pixels(),
            ..allowance
        };
        self.under(rules)
            .is_some_and(|replayed| replayed.judge(allowance).is_none())
    }

    /// For rules that make this frame's fault: the habit without which the frame is right.
    pub fn cause_under(&self, rules: Rules, allowance: Allowance) -> Option<Habit> {
        let mends = |&habit: &Habit| self.is_right_under(rules.mending(habit), allowance);
        rules
            .habits
            .iter()
            .filter(|&habit| habit != Habit::KeptRemainder)
            .find(mends)
    }
}
