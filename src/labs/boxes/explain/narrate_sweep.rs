//! The sentences for each step of a swept test against one obstacle.

use super::moment::{Moment, SpanEnd, TestedObstacle};
use super::numbers::formula;
use super::steps::SweepStep;
use crate::algorithms::boxes::{LegKind, SweepVerdict, later_axis};
use crate::algorithms::geometry::{Aabb, Axis, Span, Vec2};
use crate::figure::{Narration, Tone};
use crate::labs::boxes::names::time_text;
use crate::words::{distinct, short, short_vec};

/// What one step of the test found, and why.
pub fn narrate(moment: &Moment, tested: TestedObstacle, step: SweepStep) -> Narration {
    let test = NarratedTest {
        moment,
        tested,
        a: moment.leg().a,
        b: tested.shape,
        motion: tested.motion,
        name: moment.obstacle_name(tested.index),
        verdict: tested.sweep.verdict,
    };
    let spans = tested.sweep.spans;
    let compared = || {
        let [x, y] = spans.map(|span| span.expect("only a test with both spans compares them"));
        Comparison::new(x, y, moment.scene().rules.ties)
    };
    match step {
        SweepStep::Span(axis) => match spans[axis] {
            Some(span) if test.motion[axis] != 0.0 => {
                test.span_in_motion(axis, span, moment.span_end())
            }
            span => test.span_at_rest(axis, span),
        },
        SweepStep::Apart => test.apart(&compared()),
        SweepStep::Later => later(&compared()),
        SweepStep::Range => test.range(&compared()),
        SweepStep::Normal => test.normal(&compared()),
        SweepStep::Depths | SweepStep::Remainder | SweepStep::Whole => {
            unreachable!("a swept leg has none of these")
        }
    }
}

/// A span in words, such as "from t = 0.5 to 2".
pub fn during(span: Span) -> String {
    if span == Span::ALWAYS {
        return "at all times".into();
    }
    let [entry, exit] = distinct(span.entry, span.exit);
    if span.entry == span.exit {
        format!("only at t = {entry}")
    } else {
        format!("from t = {entry} to {exit}")
    }
}

/// The two spans of a test, in the order that they begin.
struct Comparison {
    earlier: Span,
    later: Span,
    later_axis: Axis,
}

impl Comparison {
    fn new(x: Span, y: Span, ties: Axis) -> Self {
        let spans = [x, y];
        let later_axis = later_axis(x, y, ties);
        Self {
            earlier: spans[later_axis.other()],
            later: spans[later_axis],
            later_axis,
        }
    }

    fn is_tie(&self) -> bool {
        self.earlier.entry == self.later.entry
    }
}

/// A leg, the obstacle `b` that it was tested against, and what came of it.
struct NarratedTest<'a> {
    moment: &'a Moment,
    tested: TestedObstacle,
    a: Aabb,
    b: Aabb,
    /// A's, relative to `b`.
    motion: Vec2,
    name: String,
    verdict: SweepVerdict,
}

impl NarratedTest<'_> {
    /// ", relative to B" if the obstacle moves, and otherwise nothing.
    fn relative_to(&self) -> String {
        if self.motion == self.moment.leg().motion {
            String::new()
        } else {
            format!(", relative to {}", self.name)
        }
    }

    fn assumes_overlap(&self) -> bool {
        self.tested.assumes_overlap.contains(&true)
    }

    /// On an axis with no motion, the boxes overlap always or never.
    fn span_at_rest(&self, axis: Axis, span: Option<Span>) -> Narration {
        let Self { a, b, name, .. } = self;
        let [a_low, b_high] = distinct(a.low[axis], b.high()[axis]);
        let [a_high, b_low] = distinct(a.high()[axis], b.low[axis]);
        let relative = self.relative_to();
        let extents = format!(
            "A does not move on {axis}{relative}. It spans {a_low} to {a_high} there, and {name} spans \
             {b_low} to {b_high}"
        );
        if self.tested.assumes_overlap[axis] {
            return Narration::new(
format!("On {axis}, the routine assumes that A overlaps {name}, and it does not."),
format!("{extents}. The routine never compares those, and takes the interval from −∞ to ∞."),
).problem();
        }
        if span.is_some() {
            return Narration::new(
                format!("On {axis}, A overlaps {name} at all times."),
                format!("{extents}, so the interval is from −∞ to ∞."),
            );
        }
        let why = if a.depth(*b, axis) == 0.0 {
            "They only touch, which is not overlap."
        } else if a.depth(*b, axis) > 0.0 {
            "They overlap by no more than rounding, which counts as a touch."
        } else {
            "That gap never closes."
        };
        Narration::new(
            format!("Miss: A never overlaps {name} on {axis}."),
            format!("{extents}. {why}"),
        )
    }

    /// `end` is the end of the span to tell of, or `None` for both.
    fn span_in_motion(&self, axis: Axis, span: Span, end: Option<SpanEnd>) -> Narration {
        let Self { a, b, name, .. } = self;
        let speed = self.motion[axis];
        let aside = if self.relative_to().is_empty() {
            String::new()
        } else {
            format!(
                " {name} moves too, so the speed is A’s less {name}’s, and both sides are where they start."
            )
        };
        let entering = format!(
            "A’s leading side, which starts at {axis} = {}, meets {name}’s near side, at {}",
            short(a.front(axis, speed)),
            short(b.front(axis, -speed))
        );
        let leaving = format!(
            "trailing side, which starts at {}, clears {name}’s far side, at {}",
            short(a.front(axis, -speed)),
            short(b.front(axis, speed))
        );
        let entry = format!("entry = {}", formula(*a, self.tested, axis, SpanEnd::Entry));
        let exit = format!("exit = {}", formula(*a, self.tested, axis, SpanEnd::Exit));
        match end {
            None => Narration::new(
                format!("On {axis}, A overlaps {name} {}.", during(span)),
                format!("It begins when {entering}, and ends when its {leaving}.{aside}"),
            )
            .with_formula(format!("{entry}, {exit}"), Tone::Plain),
            Some(SpanEnd::Entry) => Narration::new(
                format!(
                    "On {axis}, A enters {name} at t = {}.",
                    time_text(span.entry)
                ),
                format!("That is when {entering}: the distance over the speed.{aside}"),
            )
            .with_formula(entry, Tone::Plain),
            Some(SpanEnd::Exit) => Narration::new(
                format!(
                    "On {axis}, A leaves {name} at t = {}.",
                    time_text(span.exit)
                ),
                format!("That is when A’s {leaving}."),
            )
            .with_formula(exit, Tone::Plain),
        }
    }

    fn apart(&self, spans: &Comparison) -> Narration {
        let name = &self.name;
        if let SweepVerdict::Apart(_) = self.verdict {
            let [entry, exit] = distinct(spans.later.entry, spans.earlier.exit);
            return Narration::new(
                "Miss: the two intervals are apart.",
                format!(
                    "A leaves {name} on {} at t = {exit}, before it enters on {} at t = {entry}. \
                     It passes by a corner.",
                    spans.later_axis.other(),
                    spans.later_axis
                ),
            );
        }
        if self.verdict == SweepVerdict::Touch {
            return Narration::new(
                format!("Miss: A only touches {name}."),
                "The intervals meet, but from here on A is never deeper in it than rounding. A touch does not block.",
            );
        }
        let both = spans.earlier.intersect(spans.later);
        if self.assumes_overlap() {
            return Narration::new(
                format!("The two intervals meet, {}.", during(both)),
                "But one of them is only assumed.",
            );
        }
        Narration::new(
            format!("The two intervals meet, {}.", during(both)),
            format!(
                "Neither axis enters after the other has left, so the line that A moves along \
                 does reach {name}."
            ),
        )
    }

    fn range(&self, spans: &Comparison) -> Narration {
        let name = &self.name;
        let time = spans.later.entry;
        let axis = spans.later_axis;
        match self.verdict {
            SweepVerdict::Past => {
                let reason = if self.tested.numbers.overlaps(self.a, self.b) {
                    format!(
                        "Yet A overlaps {name} right now. The routine only looks for an entry, \
                         and this one is in the past."
                    )
                } else if self.assumes_overlap() {
                    "The routine only looks for an entry from now on.".into()
                } else {
                    format!(
                        "A is moving away from {name}, and would have had to run backward to \
                         meet it."
                    )
                };
                let headline = format!("Miss: t = {} is before the move begins.", short(time));
                Narration::new(headline, reason)
            }
            SweepVerdict::Inside => Narration::new(
                format!("Miss: A is well inside {name} already."),
                "It is deeper than rounding, so no face is there to stop it. It may move on, and so get out.",
            ),
            SweepVerdict::Short if time <= 1.0 => Narration::new(
                format!("Miss: A reaches {name} only as the move ends."),
                "It sinks in by no more than rounding, so nothing needs to stop it.",
            ),
            SweepVerdict::Hit(_) | SweepVerdict::Open(_) if time < 0.0 => Narration::new(
                format!(
                    "t = {} is below 0 only by rounding, so it counts as 0.",
                    short(time)
                ),
                format!(
                    "A is resting on {name}’s face. A test with no allowance would call this a miss."
                ),
            ),
            SweepVerdict::Open(_) => Narration::new(
                format!("t = {} is within the move.", time_text(time)),
                format!("But {name} is one-way, so it matters which face A meets."),
            ),
            SweepVerdict::Short => Narration::new(
                format!("Miss: t = {} is after the move ends.", time_text(time)),
                format!(
                    "A is heading toward {name}, but stops at t = 1, {} short on {axis}.",
                    short((time - 1.0) * self.motion[axis].abs())
                ),
            ),
            _ => Narration::new(
                format!(
                    "t = {} is within the move, so it is a hit.",
                    time_text(time)
                ),
                "It is neither below 0, in the past, nor above 1, beyond this move.",
            ),
        }
    }

    fn normal(&self, spans: &Comparison) -> Narration {
        let name = &self.name;
        let axis = match self.verdict {
            SweepVerdict::Hit(hit) => hit.axis,
            SweepVerdict::Open(axis) => axis,
            _ => spans.later_axis,
        };
        let face = short(self.b.front(axis, -self.motion[axis]));
        let face = if self.relative_to().is_empty() {
            format!("face at {axis} = {face}")
        } else {
            format!("face that starts at {axis} = {face}")
        };
        if let SweepVerdict::Open(_) = self.verdict {
            return Narration::new(
                format!("Miss: {name}’s {face} is open."),
                format!("{name} is one-way, and only its marked face is solid."),
            );
        }
        let normal = self.moment.normal(self.tested, axis);
        let headline = if self.assumes_overlap() {
            format!(
                "The routine reports a hit on {name}’s {face}, with normal {}.",
                short_vec(normal)
            )
        } else {
            format!("A hits {name}’s {face}, with normal {}.", short_vec(normal))
        };
        let reason = if normal != axis.against(self.motion) {
            format!(
                "The routine takes the sign from the gap, which is 0 and so not negative. This normal points into {name}."
            )
        } else if self.assumes_overlap() {
            format!("A is off to the side of {name}, and never touches it.")
        } else if spans.is_tie() || axis != spans.later_axis {
            let first = if matches!(self.moment.leg().kind, LegKind::Robust { .. }) {
                " Any face that is hit at this instant goes first."
            } else {
                ""
            };
            format!("Corner meets corner, so no face is right, and the tie goes to {axis}.{first}")
        } else {
            format!(
                "The gap on {axis} closed last, so that is the face that A runs into. The normal is the direction \
                 straight out of that face, back against the motion, written as a vector of length 1."
            )
        };
        Narration::new(headline, reason)
    }
}

fn later(spans: &Comparison) -> Narration {
    let [later, earlier] = distinct(spans.later.entry, spans.earlier.entry);
    if spans.is_tie() {
        return Narration::new(
            format!("Both axes enter at once, at t = {later}."),
            "Neither entry is later, so that is the time whichever we take.",
        );
    }
    let axis = spans.later_axis;
    Narration::new(
        format!(
            "The later entry wins: t = {}, on {axis}.",
            time_text(spans.later.entry)
        ),
        format!(
            "The interval on {} runs from t = {earlier}, but that on {axis} only from t = {later}. \
             A collision needs both.",
            axis.other()
        ),
    )
}
