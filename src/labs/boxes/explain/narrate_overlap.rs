//! The sentences for a leg that no sweep was made for: a plain move, a push, or a run of pixels.

use super::measures::depth;
use super::moment::{Moment, Topic};
use super::numbers::pixel_sum;
use super::steps::SweepStep;
use crate::algorithms::boxes::{LegKind, ObstacleHit, Routine};
use crate::algorithms::geometry::{Axis, Vec2};
use crate::figure::{Narration, Tone};
use crate::words::{counted, distinct, list, short, short_point, short_vec};

/// Tells of one line of such a leg.
pub fn narrate(moment: &Moment) -> Narration {
    let leg = moment.leg();
    match (leg.kind, leg.hit) {
        (LegKind::Pushed { depths }, Some(hit)) if moment.topic == Topic::Respond => {
            push(moment, hit, depths)
        }
        (LegKind::Pushed { depths }, Some(hit)) => measure(moment, hit, depths),
        (
            LegKind::Pixels {
                axis,
                remainder,
                asked,
                left_over,
            },
            _,
        ) => pixels(moment, axis, &pixel_sum(remainder, asked), left_over),
        (LegKind::Moved(Some(axis)), _) if leg.motion[axis] == 0.0 => Narration::new(
            format!("A has no move on {axis}."),
            "With no motion there is no way back, so nothing is tested.",
        ),
        _ => plain_move(moment),
    }
}

fn plain_move(moment: &Moment) -> Narration {
    let leg = moment.leg();
    let what = match leg.kind {
        LegKind::Moved(Some(axis)) => format!("by {} on {axis}", short(leg.motion[axis])),
        LegKind::Unswept => format!("the remaining {}", short_vec(leg.motion)),
        _ => format!("all of {}", short_vec(leg.motion)),
    };
    let numbers = moment.scene().rules.numbers;
    let nearby = moment.run.obstacles.touching(leg.end().rect(), leg.when());
    let mut overlapped: Vec<usize> = nearby
        .filter(|(_, b)| numbers.overlaps(leg.end(), b.shape))
        .map(|(index, _)| index)
        .collect();
    overlapped.sort_unstable();
    let found = if overlapped.is_empty() {
        "nothing".into()
    } else {
        list(
            overlapped.iter().map(|&index| moment.obstacle_name(index)),
            overlapped.len(),
        )
    };
    let tested = if leg.kind == LegKind::Unswept {
        "The routine tests neither the way nor the end."
    } else {
        "Nothing is tested on the way."
    };
    Narration::new(
        format!("A moves {what}, to {}.", short_point(leg.to)),
        format!("{tested} There it overlaps {found}."),
    )
}

fn measure(moment: &Moment, hit: ObstacleHit, depths: Vec2) -> Narration {
    let name = moment.obstacle_name(hit.obstacle);
    if moment.scene().rules.routine != Routine::PushOut {
        return Narration::new(
            format!("A overlaps {name}."),
            format!(
                "It has just moved on {0}, so the routine takes it to have come in on {0}.",
                hit.axis
            ),
        );
    }
    let [x, y] = distinct(depths.x, depths.y);
    Narration::new(
        format!("A overlaps {name} by {x} on x, and by {y} on y."),
        "Each is how far A would have to go along that axis to get out.",
    )
    .mentioning([
        depth(Axis::X, depths).mention(format!("{x} on x")),
        depth(Axis::Y, depths).mention(format!("{y} on y")),
    ])
}

fn push(moment: &Moment, hit: ObstacleHit, depths: Vec2) -> Narration {
    let leg = moment.leg();
    let axis = hit.axis;
    let name = moment.obstacle_name(hit.obstacle);
    let why = if moment.scene().obstacles[hit.obstacle].one_way.is_some() {
        format!("{name} is one-way, and A began outside its solid face, so it goes back out there.")
    } else if moment.scene().rules.routine != Routine::PushOut {
        format!("That is against its motion, and leaves it flush with {name}.")
    } else if depths.x == depths.y {
        format!("The two ways out are equal, and a tie goes to {axis}.")
    } else {
        format!("That is the shorter way out of {name}, wherever A came from.")
    };
    Narration::new(
        format!(
            "A is pushed by {} on {axis}, to {}.",
            short(leg.motion[axis]),
            short_point(leg.to)
        ),
        why,
    )
}

fn pixels(moment: &Moment, axis: Axis, sum: &str, left_over: f64) -> Narration {
    let leg = moment.leg();
    let whole = leg.motion[axis];
    let steps = |count: f64| counted(count.abs().round() as usize, "pixel", "pixels");
    match (moment.topic, leg.hit) {
        (Topic::Sweep(SweepStep::Remainder), _) => Narration::new(
            format!("On {axis}, the move joins the remainder."),
            "The remainder is the part of a pixel that earlier frames have left over.",
        )
        .with_formula(format!("remainder + move = {sum}"), Tone::Plain),
        (Topic::Sweep(_), _) => Narration::new(
            format!("The nearest whole number is {}.", short(whole)),
            format!(
                "That leaves a remainder of {} for the next frame. A game that drops it drifts.",
                short(left_over)
            ),
        ),
        (_, Some(hit)) => Narration::new(
            format!(
                "A steps {} of {} on {axis}, and stops at {}.",
                short((hit.time * whole).abs().round()),
                steps(whole),
                short_point(leg.to)
            ),
            format!(
                "The next would overlap {}.",
                moment.obstacle_name(hit.obstacle)
            ),
        ),
        _ if whole == 0.0 => Narration::new(
            format!("A stays where it is on {axis}."),
            "There is no whole pixel to step.",
        ),
        _ => Narration::new(
            format!(
                "A steps {} on {axis}, to {}.",
                steps(whole),
                short_point(leg.to)
            ),
            "Each is tested first, and none is blocked.",
        ),
    }
}
