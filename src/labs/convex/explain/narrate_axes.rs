//! The separating axis test in words.

use super::moment::Moment;
use super::stage::Stage;
use super::study::Study;
use super::subjects::{self, ROLES};
use crate::algorithms::convex::{AxisSource, AxisTest, Pair, Shadow};
use crate::figure::{Mention, Narration, Role, Tone};
use crate::labs::convex::names::{self, cleaned, unit_vector};
use crate::words::{counted, distinct, round_to_tidy, short, worked};

/// As in "overlap by 2".
pub fn standing(test: AxisTest, rounding: f64) -> String {
    match cleaned(test.gap(), rounding) {
        0.0 => "just touch".into(),
        gap if gap > 0.0 => format!("are {} apart", short(gap)),
        gap => format!("overlap by {}", short(-gap)),
    }
}

/// Whether one shadow reaches past both ends of the other.
pub fn is_nested(AxisTest { a, b, .. }: AxisTest, rounding: f64) -> bool {
    cleaned(a.low - b.low, rounding) * cleaned(a.high - b.high, rounding) < 0.0
}

fn stretch(shadow: Shadow, rounding: f64) -> String {
    let [low, high] = [shadow.low, shadow.high].map(|end| short(cleaned(end, rounding)));
    format!("from {low} to {high}")
}

/// The shadows' gap as a formula.
fn with_gap(narration: Narration, test: AxisTest, rounding: f64) -> Narration {
    let (names, ends) = if test.normal() == test.axis {
        ("a.lo − b.hi", [test.a.low, test.b.high])
    } else {
        ("b.lo − a.hi", [test.b.low, test.a.high])
    };
    let mut ends = ends.map(|end| round_to_tidy(cleaned(end, rounding)));
    if cleaned(test.gap(), rounding) == 0.0 {
        ends[1] = ends[0];
    }
    let sum = worked(ends, |[low, high]| low - high);
    let formula = format!(
        "gap = {names} = {} − {} {}",
        sum.number(0),
        sum.term(1),
        sum.result()
    );
    let size = short(test.gap().abs());
    let mentions = ["by ", "are "].map(|before| {
        Mention::new(&size, subjects::GAP)
            .after(before)
            .coloured(Role::Hit)
    });
    narration
        .with_formula(formula, Tone::Plain)
        .mentioning(mentions)
}

pub fn own_axis(study: &Study, pair: &Pair<'_>, test: AxisTest) -> Narration {
    let headline = format!(
        "On your axis, {}, the shadows {}.",
        unit_vector(test.axis),
        standing(test, pair.rounding)
    );
    let best = names::axis(pair, study.deciding.source);
    let reason = if study.contact.gap < 0.0 {
        format!(
            "Swing it by its handle. No axis has less overlap than the {} on {best}.",
            short(-study.contact.gap)
        )
    } else {
        format!(
            "Swing it by its handle. On {best}, they {}.",
            standing(study.deciding, pair.rounding)
        )
    };
    with_gap(Narration::new(headline, reason), test, pair.rounding)
}

pub fn axis(moment: &Moment, study: &Study, pair: &Pair<'_>, index: usize) -> Narration {
    let test = study.tests[index];
    let name = moment.obstacle_name(study.obstacle);
    match moment.stage() {
        Stage::Direction => its_source(pair, test),
        Stage::ShadowOfA => its_shadow(pair, test, 0, "A"),
        Stage::ShadowOfB => its_shadow(pair, test, 1, &name),
        _ => {
            let headline = format!(
                "On {}, the shadows {}.",
                names::axis(pair, test.source),
                standing(test, pair.rounding)
            );
            let least = study.tests[..index]
                .iter()
                .map(AxisTest::gap)
                .reduce(f64::max);
            let outcome = match least {
                _ if test.gap() > pair.rounding => {
                    "One gap is enough, so the test ends here.".into()
                }
                None => "It is the first axis, so it is kept.".into(),
                Some(least) if test.gap() > least + pair.rounding => {
                    "That is the least overlap so far, so it is kept.".into()
                }
                Some(least) if test.gap() >= least - pair.rounding => {
                    "That ties with the least overlap so far.".into()
                }
                Some(least) => format!(
                    "The least overlap is still {}.",
                    short(cleaned(-least, pair.rounding))
                ),
            };
            let nested = if is_nested(test, pair.rounding) {
                " One lies inside the other, so the overlap is the way out past the nearer end."
            } else {
                ""
            };
            let reason = format!(
                "A’s is {}, and {name}’s {}.{nested} {outcome}",
                stretch(test.a, pair.rounding),
                stretch(test.b, pair.rounding)
            );
            with_gap(Narration::new(headline, reason), test, pair.rounding)
        }
    }
}

fn its_source(pair: &Pair<'_>, test: AxisTest) -> Narration {
    let axis = unit_vector(test.axis);
    let AxisSource::Corners(p, q) = test.source else {
        return Narration::new(
            format!(
                "Edge {} gives the axis {axis}.",
                names::short_axis(pair, test.source)
            ),
            "That is its normal: the edge turned by a right angle, and divided by its length. The axis is drawn beside the shapes.",
        );
    };
    let [of_a, of_b] = pair.vertices(p, q);
    let reason = if of_a == of_b {
        "They are in one place, so any direction will do."
    } else if pair.radius() > 0.0 {
        "A round outline has a normal in every direction, but only this one can do better than the edges’. A circle’s one vertex is its centre."
    } else {
        "Points and segments can be apart along their own line, where no edge has a normal."
    };
    let [p, q] = [names::vertex(pair.a, 0, p), names::vertex(pair.b, 1, q)];
    Narration::new(
        format!("The nearest corners, {p} and {q}, give the axis {axis}."),
        reason,
    )
}

fn its_shadow(pair: &Pair<'_>, test: AxisTest, side: usize, name: &str) -> Narration {
    let (shape, shadow) = [(pair.a, test.a), (pair.b, test.b)][side];
    let [lowest, highest] =
        [-test.axis, test.axis].map(|way| names::vertex(shape, side, shape.support(way)));
    let mut reason = if lowest == highest {
        format!("{lowest} is dropped onto the axis by a dot product.")
    } else {
        format!(
            "Each vertex is dropped onto the axis by a dot product. {lowest} gives the least, and {highest} the greatest."
        )
    };
    if shape.radius > 0.0 {
        reason += &format!(
            " The radius, {}, is added at both ends.",
            short(shape.radius)
        );
    }
    let ends = stretch(shadow, pair.rounding);
    let body = Mention::new(&ends, subjects::shadow(side)).coloured(ROLES[side]);
    Narration::new(format!("{name}’s shadow is {ends}."), reason).mentioning([body])
}

/// What the axes have shown.
pub fn verdict(study: &Study, pair: &Pair<'_>) -> Narration {
    let axis = names::axis(pair, study.deciding.source);
    let gap = study.contact.gap;
    let reason = if gap > 0.0 {
        let mut reason =
            format!("They have a gap on {axis}, so the dashed line passes between them.");
        if gap > study.deciding.gap() + 16.0 * pair.rounding {
            let [on_axis, _] = distinct(study.deciding.gap(), gap);
            reason += &format!(
                " That gap is only {on_axis}, as the closest points do not lie along that axis."
            );
        }
        reason
    } else if gap == 0.0 {
        format!("No axis has a gap, and on {axis} the shadows just touch.")
    } else {
        let axes = match study.tests.len() {
            1 => format!("The only axis to test is {axis}."),
            2 => format!("Neither axis has a gap, and none has less overlap than {axis}."),
            count => format!(
                "None of the {} has a gap, and none has less overlap than {axis}.",
                counted(count, "axis", "axes")
            ),
        };
        format!("{axes} The push is to the side on which A’s shadow is sooner out.")
    };
    Narration::new("", reason)
}
