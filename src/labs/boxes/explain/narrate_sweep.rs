//! The sentences for each step of a swept test against one obstacle, from what the test reported.

use super::measures::SpanMeasures;
use super::moment::{Moment, SpanEnd, TestedObstacle};
use super::steps::SweepStep;
use crate::algorithms::boxes::{LegKind, Sweep, SweepVerdict};
use crate::algorithms::geometry::{Aabb, Axis, Span};
use crate::figure::{Narration, Tone};
use crate::words::{distinct, short, short_vec, time_text, worked};

/// What one step of the test found, and why.
pub fn narrate(moment: &Moment, tested: TestedObstacle, step: SweepStep) -> Narration {
    let TestedObstacle {
        index,
        shape,
        sweep,
    } = tested;
    let test = NarratedTest {
        moment,
        sweep,
        b: shape,
        name: moment.obstacle_name(index),
    };
    match step {
        SweepStep::Span(axis) => match sweep.axes[axis].span {
            Some(span) if sweep.axes[axis].speed != 0.0 => test.span_in_motion(axis, span),
            _ => test.span_at_rest(axis),
        },
        SweepStep::Apart => test.apart(),
        SweepStep::Later => test.later(),
        SweepStep::Range => test.range(),
        SweepStep::Normal => test.normal(),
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

/// The test of a moment's leg against the obstacle `b`.
struct NarratedTest<'a> {
    moment: &'a Moment,
    sweep: Sweep,
    b: Aabb,
    name: String,
}

impl NarratedTest<'_> {
    /// The two spans, in the order that they begin.
    fn spans(&self) -> [Span; 2] {
        let Sweep { axes, later, .. } = self.sweep;
        [later.other(), later].map(|axis| axes[axis].span.expect("only two spans are compared"))
    }

    /// ", relative to B" if the obstacle moves, and otherwise nothing.
    fn relative_to(&self) -> String {
        if self.sweep.motion() == self.moment.leg().motion {
            String::new()
        } else {
            format!(", relative to {}", self.name)
        }
    }

    /// On an axis with no motion, the boxes overlap always or never.
    fn span_at_rest(&self, axis: Axis) -> Narration {
        let Self { b, name, .. } = self;
        let a = self.moment.leg().a;
        let [a_low, b_high] = distinct(a.low[axis], b.high()[axis]);
        let [a_high, b_low] = distinct(a.high()[axis], b.low[axis]);
        let relative = self.relative_to();
        let extents = format!(
            "A does not move on {axis}{relative}. It spans {a_low} to {a_high} there, and {name} spans \
             {b_low} to {b_high}"
        );
        if self.sweep.axes[axis].is_assumed {
            let headline =
                format!("On {axis}, the routine assumes that A overlaps {name}, and it does not.");
            let reason = format!(
                "{extents}. The routine never compares those, and takes the interval from −∞ to ∞."
            );
            return Narration::new(headline, reason).problem();
        }
        if self.sweep.axes[axis].span.is_some() && !self.sweep.axes[axis].overlaps_at_start {
            let headline = format!(
                "On {axis}, A only touches {name}, and the routine counts that as overlap."
            );
            return Narration::new(
                headline,
                format!("{extents}, and the interval is taken from −∞ to ∞."),
            )
            .problem();
        }
        if self.sweep.axes[axis].span.is_some() {
            return Narration::new(
                format!("On {axis}, A overlaps {name} at all times."),
                format!("{extents}, so the interval is from −∞ to ∞."),
            );
        }
        let why = if a.depth(*b, axis) == 0.0 {
            "They only touch, which is not overlap."
        } else if self.sweep.axes[axis].overlaps_at_start {
            "They overlap by no more than rounding, which counts as a touch."
        } else {
            "That gap never closes."
        };
        Narration::new(
            format!("Miss: A never overlaps {name} on {axis}."),
            format!("{extents}. {why}"),
        )
    }

    fn span_in_motion(&self, axis: Axis, span: Span) -> Narration {
        let name = &self.name;
        let on_axis = self.sweep.axes[axis];
        let aside = if self.relative_to().is_empty() {
            String::new()
        } else {
            format!(
                " {name} moves too, so that is A’s less {name}’s, and both sides are where they start."
            )
        };
        let measures = SpanMeasures::new(axis, on_axis);
        let difference = |b_side: f64, a_side: f64| {
            let sum = worked([b_side, a_side], |[b_side, a_side]| b_side - a_side);
            format!("{} − {} {}", sum.number(0), sum.term(1), sum.result())
        };
        let near = format!("near gap is {}", difference(on_axis.near, on_axis.leading));
        let far = format!("far gap is {}", difference(on_axis.far, on_axis.trailing));
        let motion = format!("move is {}", short(on_axis.speed));
        let entering = format!("From A’s leading side to {name}’s near side, the {near}.");
        let leaving = format!("From A’s trailing side to {name}’s far side, the {far}.");
        let moving = format!("The {motion}.{aside}");
        let (entry, entry_mentions) = measures.division("entry", SpanEnd::Entry);
        let (exit, exit_mentions) = measures.division("exit", SpanEnd::Exit);
        let (headline, reason, formula) = match self.moment.span_end() {
            None => (
                format!("On {axis}, A overlaps {name} {}.", during(span)),
                format!("{entering} {leaving} {moving}"),
                format!("{entry}, {exit}"),
            ),
            Some(SpanEnd::Entry) => (
                format!(
                    "On {axis}, A enters {name} at t = {}.",
                    time_text(span.entry)
                ),
                format!("{entering} {moving}"),
                entry,
            ),
            Some(SpanEnd::Exit) => (
                format!(
                    "On {axis}, A leaves {name} at t = {}.",
                    time_text(span.exit)
                ),
                format!("{leaving} {moving}"),
                exit,
            ),
        };
        Narration::new(headline, reason)
            .with_formula(formula, Tone::Plain)
            .mentioning([
                measures.near_gap.mention(near),
                measures.far_gap.mention(far),
                measures.motion.mention(motion),
            ])
            .mentioning(entry_mentions)
            .mentioning(exit_mentions)
    }

    fn apart(&self) -> Narration {
        let name = &self.name;
        let [earlier, later] = self.spans();
        if let SweepVerdict::Apart(axis) = self.sweep.verdict {
            let [entry, exit] = distinct(later.entry, earlier.exit);
            return Narration::new(
                "Miss: the two intervals are apart.",
                format!(
                    "A leaves {name} on {} at t = {exit}, before it enters on {axis} at t = {entry}. \
                     It passes by a corner.",
                    axis.other()
                ),
            );
        }
        if self.sweep.verdict == SweepVerdict::Touch {
            return Narration::new(
                format!("Miss: A only touches {name}."),
                "The intervals meet, but from here on A is never deeper in it than rounding. A touch does not block.",
            );
        }
        let headline = format!(
            "The two intervals meet, {}.",
            during(earlier.intersect(later))
        );
        if self.sweep.assumes_overlap() {
            return Narration::new(headline, "But one of them is only assumed.");
        }
        Narration::new(
            headline,
            format!(
                "Neither axis enters after the other has left, so the line that A moves along \
                 does reach {name}."
            ),
        )
    }

    fn later(&self) -> Narration {
        let [first, second] = self.spans();
        let [later, earlier] = distinct(second.entry, first.entry);
        if first.entry == second.entry {
            return Narration::new(
                format!("Both axes enter at once, at t = {later}."),
                "Neither entry is later, so that is the time whichever we take.",
            );
        }
        let axis = self.sweep.later;
        Narration::new(
            format!(
                "The later entry wins: t = {}, on {axis}.",
                time_text(second.entry)
            ),
            format!(
                "The interval on {} runs from t = {earlier}, but that on {axis} only from t = {later}. \
             A collision needs both.",
                axis.other()
            ),
        )
    }

    fn range(&self) -> Narration {
        let name = &self.name;
        let [_, Span { entry: time, .. }] = self.spans();
        let axis = self.sweep.later;
        match self.sweep.verdict {
            SweepVerdict::Past => {
                let reason = if self.sweep.axes.iter().all(|axis| axis.overlaps_at_start) {
                    format!(
                        "Yet A overlaps {name} right now. The routine only looks for an entry, \
                         and this one is in the past."
                    )
                } else if self.sweep.assumes_overlap() {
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
            SweepVerdict::Hidden(_) => Narration::new(
                format!("t = {} is within the move.", time_text(time)),
                format!("But {name} has a neighbour, so it matters which face A meets."),
            ),
            SweepVerdict::Short => Narration::new(
                format!("Miss: t = {} is after the move ends.", time_text(time)),
                format!(
                    "A is heading toward {name}, but stops at t = 1, {} short on {axis}.",
                    short((time - 1.0) * self.sweep.axes[axis].speed.abs())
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

    fn normal(&self) -> Narration {
        let name = &self.name;
        let axis = match self.sweep.verdict {
            SweepVerdict::Hit(hit) => hit.axis,
            SweepVerdict::Open(axis) | SweepVerdict::Hidden(axis) => axis,
            _ => self.sweep.later,
        };
        let face = short(self.sweep.axes[axis].near);
        let face = if self.relative_to().is_empty() {
            format!("face at {axis} = {face}")
        } else {
            format!("face that starts at {axis} = {face}")
        };
        if let SweepVerdict::Open(_) = self.sweep.verdict {
            return Narration::new(
                format!("Miss: {name}’s {face} is open."),
                format!("{name} is one-way, and only its marked face is solid."),
            );
        }
        if let SweepVerdict::Hidden(_) = self.sweep.verdict {
            return Narration::new(
                format!("Miss: {name}’s {face} is hidden."),
                "A neighbour lies against it, so it is inside the wall, and the routine skips it.",
            );
        }
        let normal = self.sweep.axes[axis].normal;
        let [earlier, later] = self.spans();
        let headline = if self.sweep.assumes_overlap() {
            format!(
                "The routine reports a hit on {name}’s {face}, with normal {}.",
                short_vec(normal)
            )
        } else {
            format!("A hits {name}’s {face}, with normal {}.", short_vec(normal))
        };
        let reason = if normal != axis.against(self.sweep.motion()) {
            format!(
                "The routine takes the sign from the gap, which is 0 and so not negative. This normal points into {name}."
            )
        } else if self.sweep.assumes_overlap() {
            format!("A is off to the side of {name}, and never touches it.")
        } else if earlier.entry == later.entry || axis != self.sweep.later {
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
