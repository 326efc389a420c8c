//! The separating axis test in time: when does A, moving in a straight line, touch B?
//!
//! On each axis the shadows overlap for one interval, and the shapes do while all the shadows do.

use super::difference::corners;
use super::{AxisSource, AxisTest, Convex, Pair};
use crate::algorithms::geometry::{Span, Vec2, Vec2Ext};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastLine {
    EachAxis,
    Speed,
    Still,
    Times,
    Corners,
    Latest,
    Apart,
    Range,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const CAST_CODE: &[(CastLine, &str)] = &[
    (CastLine::EachAxis, "for each edge’s axis, along the move"),
    (CastLine::Speed,    "  speed ← move · axis"),
    (CastLine::Still,    "  if 0: overlap always, or never"),
    (CastLine::Times,    "  entry, exit ← near, far / speed"),
    (CastLine::Corners,  "if round: add axes where corners meet"),
    (CastLine::Latest,   "take the latest entry, earliest exit"),
    (CastLine::Apart,    "if the exit comes first: miss"),
    (CastLine::Range,    "hit if the entry is from 0 to 1"),
];

/// One axis in time. It is turned to point along the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub test: AxisTest,
    /// How fast A's shadow moves along the axis.
    pub speed: f64,
    /// When the shadows touch or overlap, if ever.
    pub span: Option<Span>,
}

impl Row {
    #[inline]
    fn new(test: AxisTest, motion: Vec2, rounding: f64) -> Self {
        let speed = motion.dot(test.axis);
        // The product of a move and a normal at right angles is 0 only to within its last digits.
        if speed.abs() <= 8.0 * f64::EPSILON * (motion.x.abs() + motion.y.abs()) {
            let span = (test.gap() <= rounding).then_some(Span::ALWAYS);
            return Self {
                test,
                speed: 0.0,
                span,
            };
        }
        let test = if speed < 0.0 { test.reversed() } else { test };
        let speed = speed.abs();
        let (near, far) = (test.b.low - test.a.high, test.b.high - test.a.low);
        Self {
            test,
            speed,
            span: Some(Span {
                entry: near / speed,
                exit: far / speed,
            }),
        }
    }

    /// How far A's shadow must go along the axis to reach B's.
    pub fn near(&self) -> f64 {
        self.test.b.low - self.test.a.high
    }
}

/// A line of travel that touches B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cast {
    /// Over the whole line, and not only from 0 to 1.
    pub span: Span,
    /// At the entry, from B toward A.
    pub normal: Vec2,
    /// Whether A only passes along B or by it.
    pub is_graze: bool,
}

impl Cast {
    pub fn hit_time(&self) -> Option<f64> {
        (!self.is_graze && (0.0..=1.0).contains(&self.span.entry)).then_some(self.span.entry)
    }
}

/// `motion` is A's as B sees it, and is not zero. It is `None` if they never touch.
pub fn cast(pair: &Pair<'_>, motion: Vec2, report: &mut impl FnMut(Row)) -> Option<Cast> {
    let mut shared = Shared {
        span: Span::ALWAYS,
        last_in: None,
    };

    // The exit comes first exactly if the shadows are apart across the move. That gap is a length,
    // which can be compared with rounding, so it is what tells a miss from a graze.
    let across = pair.test(AxisSource::AcrossTheMove, motion.turn_90().unit());
    let misses = across.gap() > pair.rounding;

    // for each edge's axis: the entry and the exit
    pair.edge_tests().try_for_each(|test| {
        let row = Row::new(test, motion, pair.rounding);
        report(row);
        shared.narrow(row);
        // if the exit comes first: miss
        (!misses || shared.span.entry <= shared.span.exit).then_some(())
    })?;

    // if round: add the axes through the corners that meet first and part last
    if pair.radius() > 0.0 {
        for test in corner_tests(pair, motion).into_iter().flatten() {
            let row = Row::new(test, motion, pair.rounding);
            if shared.is_narrowed_by(row, pair.rounding) {
                report(row);
                shared.narrow(row);
            }
        }
    }

    // A line that passes a round corner by has no row but this one to show it.
    if misses {
        if shared.span.entry <= shared.span.exit {
            report(Row {
                test: across,
                speed: 0.0,
                span: None,
            });
        }
        return None;
    }
    match shared.last_in {
        Some(last_in) if across.gap() < -pair.rounding => {
            Some(shared.into_cast(last_in, pair.rounding))
        }
        _ => Some(graze(pair, motion, across.normal())),
    }
}

/// The times at which all the shadows so far overlap.
struct Shared {
    span: Span,
    /// The axis with the latest entry, and the speed along it.
    last_in: Option<(Vec2, f64)>,
}

impl Shared {
    #[inline]
    fn narrow(&mut self, row: Row) {
        let Some(span) = row.span else {
            self.span.exit = f64::NEG_INFINITY;
            return;
        };
        if span.entry > self.span.entry {
            self.span.entry = span.entry;
            self.last_in = Some((row.test.axis, row.speed));
        }
        if span.exit < self.span.exit {
            self.span.exit = span.exit;
        }
    }

    fn is_narrowed_by(&self, row: Row, rounding: f64) -> bool {
        let slack = rounding / 16.0 / row.speed;
        row.span.is_some_and(|span| {
            span.entry > self.span.entry + slack || span.exit < self.span.exit - slack
        })
    }

    /// A touch at the start or at the end of the move is at exactly 0 or 1.
    fn into_cast(self, (axis, speed): (Vec2, f64), rounding: f64) -> Cast {
        let is_at = |time: &f64| ((self.span.entry - time) * speed).abs() <= rounding;
        let entry = [0.0, 1.0]
            .into_iter()
            .find(is_at)
            .unwrap_or(self.span.entry);
        Cast {
            span: Span {
                entry,
                exit: self.span.exit.max(entry),
            },
            normal: Vec2::ZERO - axis,
            is_graze: false,
        }
    }
}

/// Two round corners touch while their vertices are within the two radii. Of all such pairs, takes
/// the first to meet and the last to part, and the axis through their vertices at that moment.
fn corner_tests(pair: &Pair<'_>, motion: Vec2) -> [Option<AxisTest>; 2] {
    let (ahead, radius) = (motion.unit(), pair.radius());
    let mut extremes: [Option<(f64, AxisSource, Vec2)>; 2] = [None; 2];
    for corner in corners(pair) {
        let aside = ahead.cross(corner.at);
        if aside.abs() > radius {
            continue;
        }
        let half_chord = ((radius - aside) * (radius + aside)).sqrt();
        for (extreme, sign) in extremes.iter_mut().zip([-1.0, 1.0]) {
            let reach = half_chord - sign * ahead.dot(corner.at);
            if extreme.is_none_or(|(furthest, ..)| reach > furthest) {
                let offset = ahead.turn_90() * aside + ahead * (sign * half_chord);
                let source = if sign < 0.0 {
                    AxisSource::Meeting
                } else {
                    AxisSource::Parting
                };
                *extreme = Some((reach, source(corner.of_a, corner.of_b), offset));
            }
        }
    }
    extremes.map(|extreme| extreme.map(|(_, source, offset)| pair.test(source, offset.unit())))
}

/// In a graze the two touch along one line, so its times are those of their parts on that line.
fn graze(pair: &Pair<'_>, motion: Vec2, normal: Vec2) -> Cast {
    let ahead = motion.unit();
    let part_on_line = |shape: &Convex, shift: Vec2, outward: Vec2| {
        let farthest = shape.vertices[shape.support(outward)];
        let on_line = shape
            .vertices
            .iter()
            .filter(|&&vertex| (farthest - vertex).dot(outward) <= 2.0 * pair.rounding);
        on_line
            .map(|&vertex| (vertex + shift).to_vec2().dot(ahead))
            .fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], place| {
                [low.min(place), high.max(place)]
            })
    };
    let [a_low, a_high] = part_on_line(pair.a, pair.shifts[0], -normal);
    let [b_low, b_high] = part_on_line(pair.b, pair.shifts[1], normal);
    let speed = motion.norm();
    Cast {
        span: Span {
            entry: (b_low - a_high) / speed,
            exit: (b_high - a_low) / speed,
        },
        normal,
        is_graze: true,
    }
}
