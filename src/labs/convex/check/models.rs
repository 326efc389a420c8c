//! Programs that make the usual mistakes, in each of the ways that those are written.

use super::cases::scene;
use super::judge::has_zero_axis;
use crate::lab::check::{Case, Cause, Model};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::faulty::{self, Plain, Raw, Sign, Slip};
use crate::labs::convex::trap::Trap;

const REVERSED: Cause = Cause::new(
    "reversed-normal",
    "returns the normal from A toward B",
    "Return the way in which A is to be pushed.",
);
const BY_CENTRES: Cause = Cause::new(
    "sign-by-centres",
    "takes the push’s sign from the line between the two shapes’ centres",
    "Take it from the shadows: toward the end at which they overlap less.",
);
const ZERO_AXIS: Cause = Cause::new(
    "zero-axis",
    "divides by the length of an axis that has none",
    "If a circle’s centre is on the nearest vertex or centre, use any axis in its place.",
);

/// A program may have code of its own for circles, which is spared the mistake.
fn answers(case: &Case, slip: Slip, sign: Sign, spares_circles: bool) -> Vec<Claim> {
    let scene = scene(case);
    let shapes: Vec<Plain> = scene.bodies().map(Plain::from).collect();
    let pair = [&shapes[0], &shapes[1]];
    if spares_circles && pair.iter().any(|shape| shape.radius > 0.0) {
        return faulty::answers(pair, Slip::None, Sign::ByShadows);
    }
    faulty::answers(pair, slip, sign)
}

fn model(cause: Cause, slip: Slip, sign: Sign, spares_circles: bool) -> Model {
    let all = move |case: &Case| {
        answers(case, slip, sign, spares_circles)
            .into_iter()
            .map(Claim::json)
    };
    Model {
        also: (sign == Sign::ByCentres && cause != BY_CENTRES).then_some(BY_CENTRES),
        other_answers: Box::new(move |case| all(case).collect()),
        ..Model::new(cause, move |case| all(case).next())
    }
}

pub fn all() -> Vec<Model> {
    let mut slips = vec![
        (Trap::OwnAxesOnly, Slip::OnlyEdgesOf(0)),
        (Trap::OwnAxesOnly, Slip::OnlyEdgesOf(1)),
        (Trap::ClosingEdge, Slip::NoClosingEdge),
        (Trap::ContainedSpan, Slip::SharedLength),
        (Trap::NoCornerAxis, Slip::NoCornerAxis),
    ];
    for raw in [Raw::Edges, Raw::All, Raw::AllWithRadii] {
        slips.extend(
            [false, true]
                .map(|is_rescaled| (Trap::UnnormalisedAxes, Slip::RawAxes { raw, is_rescaled })),
        );
    }
    let signs = [
        (Trap::NormalSign.cause(), Sign::AsFound { is_left: false }),
        (Trap::NormalSign.cause(), Sign::AsFound { is_left: true }),
        (REVERSED, Sign::Reversed),
        (BY_CENTRES, Sign::ByCentres),
    ];
    let mut models = Vec::new();
    for spares_circles in [false, true] {
        for (trap, slip) in slips
            .iter()
            .copied()
            .filter(|&(_, slip)| !spares_circles || slip != Slip::NoCornerAxis)
        {
            models.extend(
                [Sign::ByShadows, Sign::ByCentres]
                    .map(|sign| model(trap.cause(), slip, sign, spares_circles)),
            );
        }
        models.extend(signs.map(|(cause, sign)| model(cause, Slip::None, sign, spares_circles)));
    }
    models.push(Model::new(ZERO_AXIS, |case| {
        let right = answers(case, Slip::None, Sign::ByShadows, false)[0];
        (!has_zero_axis(&scene(case))).then(|| right.json())
    }));
    models
}
