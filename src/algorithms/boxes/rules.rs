//! The choices that tell one game's collision code from another's.

use serde::{Deserialize, Serialize};

use super::{Fraction, Habit, Habits, Response};
use crate::algorithms::geometry::{Aabb, Axis, Point, ROUNDING, Vec2, Vec2Ext, vec2};

/// A routine with its habits, the numbers that it works in, and how it breaks ties and rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub routine: Routine,
    /// All of them, the routine's own included.
    pub habits: Habits,
    pub numbers: Numbers,
    pub ties: Axis,
    pub fraction: Fraction,
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Routine::Textbook)
    }
}

impl Rules {
    /// A routine as it comes, in f64.
    pub fn of(routine: Routine) -> Self {
        Self {
            routine,
            habits: routine.own_habits().iter().copied().collect(),
            numbers: Numbers::F64,
            ties: Axis::Y,
            fraction: Fraction::Nearest,
        }
    }

    /// Another routine as it comes, with the same numbers and ties.
    pub fn with(self, routine: Routine) -> Self {
        Self {
            numbers: self.numbers,
            ties: self.ties,
            ..Self::of(routine)
        }
    }

    #[inline]
    pub fn has(self, habit: Habit) -> bool {
        self.habits.contains(habit)
    }

    /// The habits that the routine does not come with.
    pub fn added(self) -> Habits {
        let own = self.routine.own_habits();
        self.habits
            .iter()
            .filter(|habit| !own.contains(habit))
            .collect()
    }

    /// The routine's own habits that it no longer has.
    pub fn mended(self) -> Habits {
        let own = self.routine.own_habits().iter().copied();
        own.filter(|&habit| !self.has(habit)).collect()
    }

    /// The same with one more habit, in place of any that it excludes.
    pub fn taking(self, habit: Habit) -> Self {
        let kept: Habits = self
            .habits
            .iter()
            .filter(|&own| !own.excludes(habit))
            .collect();
        Self {
            habits: kept.with(habit),
            ..self
        }
    }

    /// The same with a habit mended. Where the habit is the whole method, that is another routine.
    pub fn mending(self, habit: Habit) -> Self {
        let routine = match habit {
            Habit::ShortestWay => Routine::XThenY,
            Habit::Tutorial => Routine::Textbook,
            Habit::NoSeparation => Routine::Robust,
            _ => self.routine,
        };
        let is_kept = |&other: &Habit| other != habit && routine.may_have(other);
        Self {
            routine,
            habits: self.habits.iter().filter(is_kept).collect(),
            ..self
        }
    }

    /// Whether it is the textbook's routine as it comes, in any numbers.
    pub fn is_textbook(self) -> bool {
        self.routine == Routine::Textbook && self.habits == Self::default().habits
    }

    /// Whether A only ever moves by whole pixels.
    pub fn is_on_pixels(self) -> bool {
        self.keeps_remainder() || self.has(Habit::DroppedFraction)
    }

    pub fn keeps_remainder(self) -> bool {
        self.has(Habit::KeptRemainder)
            || (self.routine == Routine::Pixels && !self.has(Habit::DroppedFraction))
    }

    /// Whether a habit takes the place of the routine's loop over the axes.
    pub fn moves_whole(self) -> bool {
        self.has(Habit::BothAtOnce) || self.has(Habit::UndoMove) || self.has(Habit::NoSeparation)
    }

    /// What the routine makes of a scene's response.
    pub fn response(self, asked: Response) -> Response {
        if self.routine.sweeps() {
            asked
        } else if self.has(Habit::NoSeparation) {
            Response::Bounce
        } else {
            Response::Slide
        }
    }

    /// Whether the routine's test says that two boxes overlap.
    pub fn finds_overlap(self, mut a: Aabb, b: Aabb) -> bool {
        let slack = if self.has(Habit::NoSlack) || self.routine == Routine::Pixels {
            0.0
        } else {
            self.numbers.rounding(a)
        };
        if self.has(Habit::ShortEdge) {
            a.size -= vec2(1.0, 1.0);
        }
        Axis::BOTH.into_iter().all(|axis| {
            let depth = self.numbers.depth(a, b, axis);
            if self.has(Habit::TouchIsOverlap) {
                depth >= 0.0
            } else {
                depth > slack
            }
        })
    }
}

/// A way to move a box for one frame. Each has a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Routine {
    Textbook,
    Robust,
    Tutorial,
    XThenY,
    YThenX,
    PushOut,
    Pixels,
}

impl Routine {
    pub const ALL: [Self; 7] = [
        Self::Textbook,
        Self::Robust,
        Self::Tutorial,
        Self::XThenY,
        Self::YThenX,
        Self::PushOut,
        Self::Pixels,
    ];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Robust => "robust",
            Self::Tutorial => "tutorial",
            Self::XThenY => "x-then-y",
            Self::YThenX => "y-then-x",
            Self::PushOut => "push-out",
            Self::Pixels => "pixels",
        }
    }

    /// The habits that it comes with.
    pub fn own_habits(self) -> &'static [Habit] {
        match self {
            Self::Robust | Self::Pixels => &[],
            Self::Textbook => &[Habit::NoSnap, Habit::SeamTie, Habit::GrazeIsHit],
            Self::Tutorial => &[
                Habit::Tutorial,
                Habit::NoSnap,
                Habit::SeamTie,
                Habit::GrazeIsHit,
            ],
            Self::XThenY | Self::YThenX => &[Habit::NoSlack, Habit::NoSweep],
            Self::PushOut => &[Habit::ShortestWay, Habit::NoSlack, Habit::NoSweep],
        }
    }

    /// Whether it has the line that a habit changes.
    pub fn may_have(self, habit: Habit) -> bool {
        match habit {
            Habit::BothAxes
            | Habit::BothAtOnce
            | Habit::UndoAxis
            | Habit::UndoMove
            | Habit::NoSeparation => {
                matches!(self, Self::XThenY | Self::YThenX)
            }
            Habit::ShortEdge | Habit::DroppedFraction | Habit::OneWayBySign => !self.sweeps(),
            Habit::KeptRemainder => !self.sweeps() && self != Self::Pixels,
            Habit::TouchIsOverlap => !matches!(self, Self::Robust | Self::Tutorial),
            Habit::NoSlack => !matches!(self, Self::Robust | Self::Tutorial | Self::Pixels),
            _ => self.own_habits().contains(&habit),
        }
    }

    /// Whether it works out times of entry. The others only test for overlap.
    pub fn sweeps(self) -> bool {
        matches!(self, Self::Textbook | Self::Robust | Self::Tutorial)
    }

    /// Whether it ever has to choose between the axes.
    pub fn has_ties(self) -> bool {
        self.sweeps() || self == Self::PushOut
    }
}

/// The type of a game's numbers.
///
/// Values are always held as f64. Rounding the f64 result of one operation on f32 values gives just
/// what f32 arithmetic would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    F64,
    F32,
}

impl Numbers {
    pub const ALL: [Self; 2] = [Self::F64, Self::F32];

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::F64 => "f64",
            Self::F32 => "f32",
        }
    }

    #[inline]
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::F64 => value,
            Self::F32 => f64::from(value as f32),
        }
    }

    pub fn vector(self, v: Vec2) -> Vec2 {
        vec2(self.round(v.x), self.round(v.y))
    }

    pub fn point(self, p: Point) -> Point {
        self.vector(p.to_vec2()).to_point()
    }

    pub fn shape(self, shape: Aabb) -> Aabb {
        Aabb {
            low: self.point(shape.low),
            size: self.vector(shape.size),
        }
    }

    pub fn moved(self, shape: Aabb, by: Vec2) -> Aabb {
        shape.at(self.point(shape.low + self.vector(by)))
    }

    /// The side that leads when a box moves toward `sign` on an axis.
    pub fn front(self, shape: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(shape.front(axis, sign))
    }

    /// How far `a` has gone into `b`, coming from the side that a move toward `sign` meets.
    pub fn depth_toward(self, a: Aabb, b: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(self.front(a, axis, sign) - self.front(b, axis, -sign)) * sign
    }

    /// How far one box would have to move along an axis to part them.
    pub fn depth(self, a: Aabb, b: Aabb, axis: Axis) -> f64 {
        self.depth_toward(a, b, axis, 1.0)
            .min(self.depth_toward(a, b, axis, -1.0))
    }

    pub fn overlaps(self, a: Aabb, b: Aabb) -> bool {
        self.depth(a, b, Axis::X) > 0.0 && self.depth(a, b, Axis::Y) > 0.0
    }

    /// The coordinate at which `a` is flush with the face of `b` that a move toward `sign` meets.
    pub fn flush(self, a: Aabb, b: Aabb, axis: Axis, sign: f64) -> f64 {
        self.round(if sign > 0.0 {
            b.low[axis] - a.size[axis]
        } else {
            b.high()[axis]
        })
    }

    /// The step from a positive number to the next of this type.
    pub fn ulp(self, value: f64) -> f64 {
        match self {
            Self::F64 => value.next_up() - value,
            Self::F32 => f64::from((value as f32).next_up() - value as f32),
        }
    }

    /// How much of a length near `a` may be only rounding.
    ///
    /// In f32 that is 4 ulps of its largest coordinate, but at most 1% of its smaller side.
    pub fn rounding(self, a: Aabb) -> f64 {
        let of_f64 = ROUNDING * a.magnitude();
        match self {
            Self::F64 => of_f64,
            Self::F32 => (4.0 * self.ulp(a.magnitude()))
                .min(0.01 * a.size.x.min(a.size.y))
                .max(of_f64),
        }
    }

    /// The scale to give the slab test, once A has come to `a`. `before` is the scale so far.
    pub fn scale(self, before: Vec2, a: Aabb) -> Vec2 {
        match self {
            Self::F64 => before.max_each(a.scale()),
            Self::F32 => scale_for(self.rounding(a)),
        }
    }
}

/// The scale at which the slab test takes this much to be rounding.
pub fn scale_for(rounding: f64) -> Vec2 {
    vec2(rounding / ROUNDING, rounding / ROUNDING)
}
