//! Which rules would have ended a frame where a game did?

use super::{Allowance, Frame, Leg, MAX_PIXELS, Mover, Numbers, ObstacleIndex, Routine, Rules};
use crate::algorithms::geometry::{Axis, Point, Vec2};

/// A set of `Rules`, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RuleSet(u32);

impl RuleSet {
    /// All the rules that can differ in what they do, with the plainest first.
    fn candidates() -> impl Iterator<Item = Rules> {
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

    pub fn all() -> Self {
        Self::candidates().collect()
    }

    /// The place of some rules among all, which is below 32.
    fn place_of(rules: Rules) -> usize {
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
    /// Replays the frame under some rules, and returns those that end it where the game did.
    pub fn reproduced_by(&self, candidates: RuleSet) -> RuleSet {
        if !self.is_finite() {
            return RuleSet::default();
        }
        let indices =
            Numbers::ALL.map(|numbers| ObstacleIndex::without_tree(self.obstacles, numbers));
        let agreement = self.agreement(Numbers::F32);
        let reproduces = |rules: &Rules| {
            let Some(mut mover) = self.mover(*rules) else {
                return false;
            };
            mover.advance_now(&indices[rules.numbers as usize], &mut |_| {});
            Axis::BOTH
                .into_iter()
                .all(|axis| (mover.a.low[axis] - self.end[axis]).abs() <= agreement[axis])
        };
        candidates.iter().filter(reproduces).collect()
    }

    /// Those of some rules that end the frame where the game did, and with the same kind of fault.
    /// Two ends can agree, though only one of them is too deep.
    pub fn repeated_by(&self, candidates: RuleSet, allowance: Allowance) -> RuleSet {
        let kind_at = |end: Point| {
            Frame { end, ..*self }
                .judge(allowance)
                .map(|fault| fault.kind)
        };
        let kind = kind_at(self.end);
        let is_alike = |&rules: &Rules| {
            self.legs_under(rules)
                .last()
                .is_some_and(|leg| kind_at(leg.to) == kind)
        };
        self.reproduced_by(candidates)
            .iter()
            .filter(is_alike)
            .collect()
    }

    /// The frame as some rules would make it.
    pub fn legs_under(&self, rules: Rules) -> Vec<Leg> {
        let mut legs = Vec::new();
        if let Some(mut mover) = self.mover(rules) {
            let index = ObstacleIndex::without_tree(self.obstacles, rules.numbers);
            mover.advance_now(&index, &mut |leg| legs.push(leg));
        }
        legs
    }

    /// It is `None` for a move that is too long to make pixel by pixel.
    fn mover(&self, rules: Rules) -> Option<Mover> {
        let mut mover = Mover::at(self.a, self.motion, self.response, rules);
        if rules.routine == Routine::Pixels {
            if self.motion.x.abs().max(self.motion.y.abs()) > MAX_PIXELS {
                return None;
            }
            mover.remainder = self.likeliest_remainder();
        }
        Some(mover)
    }

    /// A log does not show a remainder. This is the one, from −½ to ½, that comes nearest to its end.
    pub fn likeliest_remainder(&self) -> Vec2 {
        let missing = self.end - self.a.low - self.motion;
        Vec2::new(missing.x.clamp(-0.5, 0.5), missing.y.clamp(-0.5, 0.5))
    }
}

/// A game behaves like a routine that reproduces at least so many in a hundred of its frames.
const MIN_PERCENT: usize = 95;

/// Counts, frame by frame, how many of a log's frames each of the rules fails to reproduce.
pub struct Recogniser {
    frames: usize,
    /// Those that can still reach `MIN_PERCENT`. No others are replayed.
    left: RuleSet,
    misses: [usize; 32],
}

impl Recogniser {
    /// For a log of so many frames.
    pub fn new(frames: usize) -> Self {
        Self {
            frames,
            left: RuleSet::all(),
            misses: [0; 32],
        }
    }

    pub fn add(&mut self, frame: &Frame<'_>) {
        if self.left.is_empty() {
            return;
        }
        let reproducing = frame.reproduced_by(self.left);
        if reproducing == self.left {
            return;
        }
        for rules in self
            .left
            .iter()
            .filter(|&rules| !reproducing.contains(rules))
        {
            self.misses[RuleSet::place_of(rules)] += 1;
        }
        let is_within_reach =
            |&rules: &Rules| 100 * self.misses_of(rules) <= (100 - MIN_PERCENT) * self.frames;
        self.left = self.left.iter().filter(is_within_reach).collect();
    }

    fn misses_of(&self, rules: Rules) -> usize {
        self.misses[RuleSet::place_of(rules)]
    }

    /// The rules that reproduce the most frames, if that is enough, and how many they do not.
    pub fn finish(self) -> (RuleSet, usize) {
        let fewest = self
            .left
            .iter()
            .map(|rules| self.misses_of(rules))
            .min()
            .unwrap_or(self.frames);
        (
            self.left
                .iter()
                .filter(|&rules| self.misses_of(rules) == fewest)
                .collect(),
            fewest,
        )
    }
}
