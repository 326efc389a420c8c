//! The sentences for each step of the textbook test against one obstacle.

use super::moment::{Moment, SpanEnd, TestedObstacle};
use super::numbers::formula;
use super::steps::SweepStep;
use crate::algorithms::boxes::{Leg, SweepVerdict, later_axis};
use crate::algorithms::geometry::{Aabb, Axis, Span};
use crate::figure::{Narration, Tone};
use crate::labs::boxes::names::time_text;
use crate::words::{distinct, short, short_vec};

/// What one step of the test found, and why.
pub fn narrate(moment: &Moment, tested: TestedObstacle, step: SweepStep) -> Narration {
    let test = NarratedTest {
        leg: moment.leg(),
        b: tested.shape,
        name: moment.obstacle_name(tested.index),
        verdict: tested.sweep.verdict,
    };
    let spans = tested.sweep.spans;
    let compared = || {
        let [x, y] = spans.map(|span| span.expect("only a test with both spans compares them"));
        Comparison::new(x, y)
    };
    match step {
        SweepStep::Span(axis) => match spans[axis] {
            Some(span) if test.leg.motion[axis] != 0.0 => {
                test.span_in_motion(axis, span, moment.span_end())
            }
            span => test.span_at_rest(axis, span),
        },
        SweepStep::Apart => test.apart(&compared()),
        SweepStep::Later => later(&compared()),
        SweepStep::Range => test.range(&compared()),
        SweepStep::Normal => test.normal(&compared()),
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
    fn new(x: Span, y: Span) -> Self {
        let spans = [x, y];
        let later_axis = later_axis(x, y);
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
    leg: &'a Leg,
    b: Aabb,
    name: String,
    verdict: SweepVerdict,
}

impl NarratedTest<'_> {
    /// On an axis with no motion, the boxes overlap always or never.
    fn span_at_rest(&self, axis: Axis, span: Option<Span>) -> Narration {
        let Self { leg, b, name, .. } = self;
        let [a_low, b_high] = distinct(leg.a.low[axis], b.high()[axis]);
        let [a_high, b_low] = distinct(leg.a.high()[axis], b.low[axis]);
        let extents = format!(
            "A does not move on {axis}. It spans {a_low} to {a_high} there, and {name} spans \
             {b_low} to {b_high}"
        );
        if span.is_some() {
            return Narration::new(
                format!("On {axis}, A overlaps {name} at all times."),
                format!("{extents}, so the interval is from −∞ to ∞."),
            );
        }
        let why = if leg.a.depth(*b, axis) == 0.0 {
            "They only touch, which is not overlap."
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
        let Self { leg, b, name, .. } = self;
        let speed = leg.motion[axis];
        let entering = format!(
            "A’s leading side, which starts at {axis} = {}, meets {name}’s near side, at {}",
            short(leg.a.front(axis, speed)),
            short(b.front(axis, -speed))
        );
        let leaving = format!(
            "trailing side, which starts at {}, clears {name}’s far side, at {}",
            short(leg.a.front(axis, -speed)),
            short(b.front(axis, speed))
        );
        let entry = format!("entry = {}", formula(leg, *b, axis, SpanEnd::Entry));
        let exit = format!("exit = {}", formula(leg, *b, axis, SpanEnd::Exit));
        match end {
            None => Narration::new(
                format!("On {axis}, A overlaps {name} {}.", during(span)),
                format!("It begins when {entering}, and ends when its {leaving}."),
            )
            .with_formula(format!("{entry}, {exit}"), Tone::Plain),
            Some(SpanEnd::Entry) => Narration::new(
                format!(
                    "On {axis}, A enters {name} at t = {}.",
                    time_text(span.entry)
                ),
                format!("That is when {entering}: the distance over the speed."),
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
        let both = spans.earlier.intersect(spans.later);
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
                let reason = if self.leg.a.overlaps(self.b) {
                    format!(
                        "Yet A overlaps {name} right now. The textbook only looks for an entry, \
                         and this one is in the past."
                    )
                } else {
                    format!(
                        "A is moving away from {name}, and would have had to run backward to \
                         meet it."
                    )
                };
                let headline = format!("Miss: t = {} is before the move begins.", short(time));
                Narration::new(headline, reason)
            }
            SweepVerdict::Short => Narration::new(
                format!("Miss: t = {} is after the move ends.", time_text(time)),
                format!(
                    "A is heading for {name}, but stops at t = 1, {} short on {axis}.",
                    short((time - 1.0) * self.leg.motion[axis].abs())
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
        let axis = spans.later_axis;
        let headline = format!(
            "A hits {}’s face at {axis} = {}, with normal {}.",
            self.name,
            short(self.b.front(axis, -self.leg.motion[axis])),
            short_vec(self.leg.normal(axis))
        );
        let reason = if spans.is_tie() {
            "Corner meets corner, so no face is right. The textbook takes y unless x is strictly \
             later."
                .into()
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
            "They overlap on {} from t = {earlier}, but on {axis} only from t = {later}. \
             A collision needs both.",
            axis.other()
        ),
    )
}
