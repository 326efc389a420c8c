//! The habits that tell one game's collision code from a sound mover.
//!
//! A habit is a variant here, a test of `Rules::has` at the line that it changes, its words in
//! `labs/boxes/habits.rs` and its pseudocode in `labs/boxes/explain/listing.rs`. The search through a
//! log, the menu and the scene file then know it.

use serde::{Deserialize, Serialize};

/// They are in the order in which they are tried as a fault's cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Habit {
    BothAxes,
    BothAtOnce,
    ShortestWay,
    UndoAxis,
    UndoMove,
    TouchIsOverlap,
    ShortEdge,
    OneWayBySign,
    NoSeparation,
    Tutorial,
    NoSnap,
    NoSlack,
    SeamTie,
    GrazeIsHit,
    DroppedFraction,
    NoSweep,
    /// This one is sound, and is never to blame.
    KeptRemainder,
}

impl Habit {
    pub const ALL: [Self; 17] = [
        Self::BothAxes,
        Self::BothAtOnce,
        Self::ShortestWay,
        Self::UndoAxis,
        Self::UndoMove,
        Self::TouchIsOverlap,
        Self::ShortEdge,
        Self::OneWayBySign,
        Self::NoSeparation,
        Self::Tutorial,
        Self::NoSnap,
        Self::NoSlack,
        Self::SeamTie,
        Self::GrazeIsHit,
        Self::DroppedFraction,
        Self::NoSweep,
        Self::KeptRemainder,
    ];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::BothAxes => "both-axes",
            Self::BothAtOnce => "both-at-once",
            Self::ShortestWay => "shortest-way",
            Self::UndoAxis => "undo",
            Self::UndoMove => "undo-move",
            Self::TouchIsOverlap => "touch-is-overlap",
            Self::ShortEdge => "short-edge",
            Self::DroppedFraction => "dropped-fraction",
            Self::OneWayBySign => "one-way-by-sign",
            Self::NoSeparation => "no-separation",
            Self::Tutorial => "tutorial",
            Self::NoSnap => "no-snap",
            Self::SeamTie => "seam-tie",
            Self::NoSlack => "no-slack",
            Self::NoSweep => "no-sweep",
            Self::GrazeIsHit => "graze-is-hit",
            Self::KeptRemainder => "kept-remainder",
        }
    }

    /// Its name as a fault's cause. Two forms of one habit are one cause.
    pub fn cause_name(self) -> &'static str {
        match self {
            Self::BothAtOnce => Self::BothAxes.name(),
            Self::UndoMove => Self::UndoAxis.name(),
            Self::GrazeIsHit => Self::TouchIsOverlap.name(),
            other => other.name(),
        }
    }

    /// Whether the two would change the same line, so that no routine has both.
    pub fn excludes(self, other: Self) -> bool {
        let answers_to_overlap = [
            Self::BothAxes,
            Self::BothAtOnce,
            Self::UndoAxis,
            Self::UndoMove,
            Self::NoSeparation,
        ];
        let tests_of_overlap = [Self::TouchIsOverlap, Self::ShortEdge];
        let uses_of_fraction = [Self::DroppedFraction, Self::KeptRemainder];
        self != other
            && [
                &answers_to_overlap[..],
                &tests_of_overlap,
                &uses_of_fraction,
            ]
            .iter()
            .any(|rivals| rivals.contains(&self) && rivals.contains(&other))
    }
}

/// A set of habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits(u32);

impl Habits {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, habit: Habit) -> bool {
        self.0 >> habit as u32 & 1 == 1
    }

    pub fn with(self, habit: Habit) -> Self {
        Self(self.0 | 1 << habit as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Habit> {
        Habit::ALL
            .into_iter()
            .filter(move |&habit| self.contains(habit))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl FromIterator<Habit> for Habits {
    fn from_iter<T: IntoIterator<Item = Habit>>(habits: T) -> Self {
        habits.into_iter().fold(Self::NONE, Self::with)
    }
}

/// How a game makes a whole number of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fraction {
    /// Halves go to the even number, as in Python and C#.
    Nearest,
    /// Halves go up, as in JavaScript.
    HalfUp,
    /// Toward zero, as a cast to an integer does.
    Cut,
    Floor,
    /// The move is cut before it is added to the position.
    CutMove,
}

impl Fraction {
    pub const ALL: [Self; 5] = [
        Self::Nearest,
        Self::HalfUp,
        Self::Cut,
        Self::Floor,
        Self::CutMove,
    ];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nearest => "nearest",
            Self::HalfUp => "half-up",
            Self::Cut => "cut",
            Self::Floor => "floor",
            Self::CutMove => "cut-move",
        }
    }

    pub fn whole(self, value: f64) -> f64 {
        let whole = match self {
            Self::Nearest => value.round_ties_even(),
            Self::HalfUp => (value + 0.5).floor(),
            Self::Cut | Self::CutMove => value.trunc(),
            Self::Floor => value.floor(),
        };
        // Adding zero turns -0 into 0.
        whole + 0.0
    }

    /// The least and the greatest number that give this whole one. Either may be a tie.
    pub fn numbers_giving(self, whole: f64) -> [f64; 2] {
        match self {
            Self::Nearest | Self::HalfUp => [whole - 0.5, whole + 0.5],
            Self::Cut | Self::CutMove if whole < 0.0 => [whole - 1.0, whole],
            Self::Cut | Self::CutMove if whole == 0.0 => [-1.0, 1.0],
            Self::Cut | Self::CutMove | Self::Floor => [whole, whole + 1.0],
        }
    }

    /// Where a move ends for a game that keeps no remainder.
    pub fn moved(self, position: f64, by: f64) -> f64 {
        match self {
            Self::CutMove => position + self.whole(by),
            _ => self.whole(position + by),
        }
    }
}
