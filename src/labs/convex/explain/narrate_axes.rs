//! The separating axis test in words.

use std::sync::Arc;

use super::moment::{Moment, Stage};
use super::run::Step;
use super::study::Study;
use super::subjects::{self, ROLES};
use crate::algorithms::convex::{AxisSource, AxisTest, Pair, Shadow};
use crate::figure::{Mention, Narration, Role, Tone};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::names::{self, cleaned, unit_vector};
use crate::labs::convex::trap::Trap;
use crate::words::{counted, distinct, list, round_to_tidy, short, worked};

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
        Stage::Axis => its_source(pair, test),
        Stage::ShadowOfA => its_shadow(pair, test, 0, "A"),
        Stage::ShadowOfB => its_shadow(pair, test, 1, &name),
        Stage::Gap => {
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

pub fn verdict(moment: &Moment, study: &Study, pair: &Pair<'_>) -> Narration {
    let name = moment.obstacle_name(study.obstacle);
    let axis = names::axis(pair, study.deciding.source);
    let gap = study.contact.gap;
    let (headline, mut reason) = if gap > 0.0 {
        let mut reason =
            format!("They have a gap on {axis}, so the dashed line passes between them.");
        if gap > study.deciding.gap() + 16.0 * pair.rounding {
            let [on_axis, _] = distinct(study.deciding.gap(), gap);
            reason += &format!(
                " That gap is only {on_axis}, as the closest points do not lie along that axis."
            );
        }
        (format!("A and {name} are {} apart.", short(gap)), reason)
    } else if gap == 0.0 {
        (
            format!("A and {name} touch."),
            format!("No axis has a gap, and on {axis} the shadows just touch."),
        )
    } else {
        let ties = match study.pushes(pair.rounding).len() - 1 {
            _ if pair.a.vertices.len() + pair.b.vertices.len() == 2
                && names::coincide(pair, 0, 0) =>
            {
                " A push in any direction is as short."
            }
            0 => "",
            1 => " Another push is as short.",
            _ => " Other pushes are as short.",
        };
        let axes = match study.tests.len() {
            1 => format!("The only axis to test is {axis}."),
            2 => format!("Neither axis has a gap, and none has less overlap than {axis}."),
            count => format!(
                "None of the {} has a gap, and none has less overlap than {axis}.",
                counted(count, "axis", "axes")
            ),
        };
        (
            format!(
                "A push of {} along {} parts A from {name}.",
                short(-gap),
                unit_vector(study.contact.normal)
            ),
            format!("{axes} The push is to the side on which A’s shadow is sooner out.{ties}"),
        )
    };
    let is_another =
        |other: &&Arc<Study>| other.obstacle != study.obstacle && other.contact.gap < 0.0;
    let others: Vec<String> = moment
        .run
        .studies
        .iter()
        .filter(is_another)
        .map(|other| moment.obstacle_name(other.obstacle))
        .collect();
    if moment.step == Step::Result && !others.is_empty() {
        reason += &format!(
            " A also overlaps {}, and this takes no account of that.",
            list(&others, others.len())
        );
    }
    let size = short(gap.abs());
    let mentions = ["of ", "are "].map(|before| {
        Mention::new(&size, subjects::GAP)
            .after(before)
            .coloured(Role::Visible)
    });
    let narration = Narration::new(headline, reason).mentioning(mentions);
    match moment.claim() {
        Some(claim) => beside_claim(moment, narration, claim, claim.is_true_of(pair)),
        None => narration,
    }
}

/// Puts another answer in place of the reason.
pub fn beside_claim(
    moment: &Moment,
    mut narration: Narration,
    claim: Claim,
    is_right: bool,
) -> Narration {
    let cause = moment.run.scene.trap.map(Trap::cause);
    let who = cause.map_or("The program".into(), |cause| {
        format!("The faulty test {}. It", cause.mistake)
    });
    if is_right {
        narration.reason = format!("{who} {}, which is right here.", claim.words());
        return narration;
    }
    narration.reason = format!("{who} {}.", claim.words());
    if let Some(cause) = cause {
        narration.reason += &format!(" {}", cause.fix);
    }
    narration.problem()
}
