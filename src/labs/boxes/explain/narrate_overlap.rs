//! The sentences for a leg that no sweep was made for: a plain move, a push, or a run of pixels.

use super::measures::depth;
use super::moment::{Moment, Topic};
use super::numbers::pixel_sum;
use super::steps::SweepStep;
use crate::algorithms::boxes::{Fraction, Habit, HitOutcome, LegKind, ObstacleHit};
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
        _ if leg.motion != moment.run.move_of(leg.frame) => format!("by {}", short_vec(leg.motion)),
        _ => format!("all of {}", short_vec(leg.motion)),
    };
    let numbers = moment.scene().rules.numbers;
    let nearby = moment.run.obstacles.touching(leg.end().rect(), leg.when());
    let mut overlapped: Vec<usize> = nearby
        .filter(|(_, b)| numbers.overlaps(leg.end(), b.shape))
        .map(|(index, _)| index)
        .collect();
    overlapped.sort_unstable();
    let names = |indices: &[usize]| {
        list(
            indices.iter().map(|&index| moment.obstacle_name(index)),
            indices.len(),
        )
    };
    let mut found = if overlapped.is_empty() {
        "nothing".into()
    } else {
        names(&overlapped)
    };
    let is_by_rounding = |&index: &usize| {
        let (a, b) = (leg.end(), moment.run.obstacle_in(leg, index).shape);
        a.depth(b, a.shallowest(b)) <= numbers.rounding(a)
    };
    if !overlapped.is_empty() && overlapped.iter().all(is_by_rounding) {
        found += ", by no more than a rounding error";
    }
    let rules = moment.scene().rules;
    overlapped
        .retain(|&index| !rules.finds_overlap(leg.end(), moment.run.obstacle_in(leg, index).shape));
    if !overlapped.is_empty() && leg.kind != LegKind::Unswept {
        found += &format!(", but the routine’s test misses {}", names(&overlapped));
    }
    let tested = if leg.kind == LegKind::Unswept {
        "The routine tests neither the way nor the end."
    } else {
        "Nothing is tested on the way."
    };
    let reached = leg.a.low + leg.motion;
    let headline = if rules.is_on_pixels() && reached != leg.to {
        let how = if rules.keeps_remainder() {
            "in whole pixels"
        } else {
            "with the fraction dropped"
        };
        format!(
            "A is to move {what}, to {}, and {how} ends at {}.",
            short_point(reached),
            short_point(leg.to)
        )
    } else {
        format!("A moves {what}, to {}.", short_point(leg.to))
    };
    Narration::new(headline, format!("{tested} There it overlaps {found}."))
}

fn measure(moment: &Moment, hit: ObstacleHit, depths: Vec2) -> Narration {
    let name = moment.obstacle_name(hit.obstacle);
    let rules = moment.scene().rules;
    let axis = hit.axis;
    if rules.has(Habit::BothAtOnce) && depths.x.min(depths.y) <= 0.0 && axis == Axis::Y {
        let headline = format!("A has left {name} on x, but the routine does not test again.");
        return Narration::new(headline, "It moved on y too, so it goes back on y as well.");
    }
    let is_touch = depths.x.min(depths.y) == 0.0;
    if is_touch || !(rules.has(Habit::ShortestWay) || rules.has(Habit::NoSeparation)) {
        let headline = if is_touch {
            format!("A only touches {name}, and the routine counts that as an overlap.")
        } else {
            format!("A overlaps {name}.")
        };
        let reason = if rules.has(Habit::ShortestWay) || rules.moves_whole() {
            "The routine does not know on which axis it came in.".into()
        } else if rules.has(Habit::BothAxes) {
            format!(
                "It has moved on both axes, but it is the turn of {axis}, so the routine takes it to have come in on {axis}."
            )
        } else {
            format!(
                "It has just moved on {axis}, so the routine takes it to have come in on {axis}."
            )
        };
        return Narration::new(headline, reason);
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
    let end = short_point(leg.to);
    match hit.outcome {
        HitOutcome::Undone => {
            let reason =
                format!("The routine undoes the move, and never asks where {name}’s face is.");
            return Narration::new(format!("A goes back to where it was, at {end}."), reason);
        }
        HitOutcome::TurnedRound => {
            let reason = format!(
                "Its later moves are reversed on {axis}, but nothing takes it out of {name}."
            );
            return Narration::new(
                format!("A turns round on {axis}, and stays at {end}."),
                reason,
            );
        }
        _ => {}
    }
    let rules = moment.scene().rules;
    let is_one_way = moment.scene().obstacles[hit.obstacle].one_way.is_some();
    let why = if is_one_way && rules.has(Habit::OneWayBySign) {
        format!(
            "{name} is one-way, and A is moving toward its solid face. The routine does not ask on which side A began."
        )
    } else if is_one_way {
        format!("{name} is one-way, and A began outside its solid face, so it goes back out there.")
    } else if leg.motion[axis] == 0.0 {
        format!("It is flush with {name} already.")
    } else if !rules.has(Habit::ShortestWay) {
        format!("That is against its motion, and leaves it flush with {name}.")
    } else if depths.x == depths.y {
        format!("The two ways out are equal, and a tie goes to {axis}.")
    } else {
        format!("That is the shorter way out of {name}, wherever A came from.")
    };
    let headline = format!(
        "A is pushed by {} on {axis}, to {end}.",
        short(leg.motion[axis])
    );
    Narration::new(headline, why)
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
        (Topic::Sweep(_), _) => {
            let rules = moment.scene().rules;
            let taken = match rules.fraction {
                Fraction::Nearest | Fraction::HalfUp => "The nearest whole number",
                Fraction::Cut | Fraction::CutMove => "Its whole part",
                Fraction::Floor => "Its floor",
            };
            let reason = if rules.has(Habit::DroppedFraction) {
                "The routine drops what is left, and so it drifts.".into()
            } else {
                format!(
                    "That leaves a remainder of {} for the next frame. A game that drops it drifts.",
                    short(left_over)
                )
            };
            Narration::new(format!("{taken} is {}.", short(whole)), reason)
        }
        (_, Some(hit)) => Narration::new(
            format!(
                "A steps {} of {} on {axis}, and stops at {}.",
                short((hit.time * whole).abs().round()),
                steps(whole),
                short_point(leg.to)
            ),
            format!(
                "The routine finds that the next would overlap {}.",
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
