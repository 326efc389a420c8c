//! Which rules would have ended a frame where a game did?

use super::{Frame, MAX_PIXELS, Mover, Numbers, ObstacleIndex, Routine, Rules};
use crate::algorithms::geometry::{Axis, Vec2};

/// A set of `Rules`, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RuleSet(u32);

impl RuleSet {
    /// All the rules that can differ in what they do, with the plainest first.
    pub fn candidates() -> impl Iterator<Item = Rules> {
        let all = Routine::ALL.into_iter().flat_map(|routine| {
            Numbers::ALL.into_iter().flat_map(move |numbers| {
                [Axis::Y, Axis::X].map(|ties| Rules {
                    routine,
                    numbers,
                    ties,
                })
            })
        });
        all.filter(|rules| rules.routine.has_ties() || rules.ties == Axis::Y)
    }

    /// The place of some rules among all, which is below 32.
    pub fn place_of(rules: Rules) -> usize {
        4 * rules.routine as usize + 2 * rules.numbers as usize + rules.ties as usize
    }

    pub fn contains(self, rules: Rules) -> bool {
        self.0 >> Self::place_of(rules) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Rules> {
        Self::candidates().filter(move |&rules| self.contains(rules))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Rules> for RuleSet {
    fn from_iter<T: IntoIterator<Item = Rules>>(all: T) -> Self {
        Self(
            all.into_iter()
                .fold(0, |bits, rules| bits | 1 << Self::place_of(rules)),
        )
    }
}

impl Frame<'_> {
    /// Replays the frame under every candidate, and returns those that end where the game did.
    pub fn reproduced_by(&self) -> RuleSet {
        if !self.is_finite() {
            return RuleSet::default();
        }
        let indices =
            Numbers::ALL.map(|numbers| ObstacleIndex::without_tree(self.obstacles, numbers));
        let agreement = self.agreement(Numbers::F32);
        let reproduces = |rules: &Rules| {
            let mut mover = Mover::at(self.a, self.motion, self.response, *rules);
            if rules.routine == Routine::Pixels {
                if self.motion.x.abs().max(self.motion.y.abs()) > MAX_PIXELS {
                    return false;
                }
                mover.remainder = self.likeliest_remainder();
            }
            mover.advance_now(&indices[rules.numbers as usize], &mut |_| {});
            Axis::BOTH
                .into_iter()
                .all(|axis| (mover.a.low[axis] - self.end[axis]).abs() <= agreement[axis])
        };
        RuleSet::candidates().filter(reproduces).collect()
    }

    /// A log does not show a remainder. This is the one, from −½ to ½, that comes nearest to its end.
    pub fn likeliest_remainder(&self) -> Vec2 {
        let missing = self.end - self.a.low - self.motion;
        Vec2::new(missing.x.clamp(-0.5, 0.5), missing.y.clamp(-0.5, 0.5))
    }
}
