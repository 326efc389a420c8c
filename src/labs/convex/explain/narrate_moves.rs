//! The rows, the legs and the result in words.

use super::moment::Moment;
use super::narrate_verdict::beside_claim;
use super::study::Study;
use super::{narrate_axes, narrate_turns, subjects};
use crate::algorithms::convex::{AxisSource, Leg, Obstruction, Pair, Turn};
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};
use crate::figure::{Mention, Narration, Role, Tone};
use crate::labs::convex::names::{self, cleaned, cleaned_time, move_text, unit_vector};
use crate::words::{counted, round_to_tidy, short, short_point, time_text, worked};

fn time(time: f64) -> String {
    time_text(cleaned_time(time))
}

pub fn row(study: &Study, pair: &Pair<'_>, index: usize) -> Narration {
    let row = study.rows[index];
    let axis = names::axis(pair, row.test.source);
    let Some(span) = row.span else {
        return Narration::new(
            format!("On {axis}, the shadows never overlap."),
            format!(
                "They {}, and A’s does not move along it.",
                narrate_axes::standing(row.test, pair.rounding)
            ),
        );
    };
    if row.speed == 0.0 {
        return Narration::new(
            format!(
                "On {axis}, the shadows always {}.",
                narrate_axes::standing(row.test, pair.rounding)
            ),
            "The move is at right angles to it, so it sets no entry and no exit.",
        );
    }
    let near = cleaned(row.near(), pair.rounding);
    let sum = worked([near, row.speed].map(round_to_tidy), |[near, speed]| {
        near / speed + 0.0
    });
    let is_tightest = study
        .tightest(index + 1)
        .map_or([false; 2], |rows| rows.map(|row| row == index));
    let record = match is_tightest {
        _ if index == 0 => "",
        [true, true] => " Its entry is the latest so far, and its exit the earliest.",
        [true, false] => " Its entry is the latest so far.",
        [false, true] => " Its exit is the earliest so far.",
        [false, false] => "",
    };
    let origin = match row.test.source {
        AxisSource::Meeting(..) | AxisSource::Parting(..) => {
            "It is the line through the two at that moment, when A is at the dashed outline. "
        }
        _ => "",
    };
    let mention = Mention::new(sum.number(0), subjects::TRAVEL)
        .after("= ")
        .coloured(Role::Hit);
    Narration::new(
        format!(
            "On {axis}, the shadows overlap from t = {} to {}.",
            time(span.entry),
            time(span.exit)
        ),
        format!(
            "{origin}The move’s dot product with this axis is the speed, {}.{record}",
            short(row.speed)
        ),
    )
    .with_formula(
        format!(
            "entry = near / speed = {} / {} {}",
            sum.number(0),
            sum.term(1),
            sum.result()
        ),
        Tone::Plain,
    )
    .mentioning([mention])
}

pub fn span(moment: &Moment, study: &Study, pair: &Pair<'_>) -> Narration {
    let name = moment.obstacle_name(study.obstacle);
    let axis = |index: usize| names::axis(pair, study.rows[index].test.source);
    let tightest = study.tightest(study.rows.len());
    let Some(cast) = study.cast else {
        let [last_in, first_out] = tightest.expect("a miss has a row that shows it");
        let reason = match (study.rows[last_in].span, study.rows[first_out].span) {
            (Some(entering), Some(leaving)) => format!(
                "The exit on {}, {}, comes before the entry on {}, {}.",
                axis(first_out),
                time(leaving.exit),
                axis(last_in),
                time(entering.entry)
            ),
            _ => format!("On {}, the shadows never overlap.", axis(last_in)),
        };
        return Narration::new(format!("A’s line of travel misses {name}."), reason);
    };
    let [entry, exit] = [cast.span.entry, cast.span.exit].map(time);
    if cast.is_graze {
        let when = if entry == exit {
            format!("at t = {entry}")
        } else {
            format!("from t = {entry} to {exit}")
        };
        return Narration::new(
            format!("A’s line of travel only grazes {name}."),
            format!(
                "Across the move the shadows just touch, so only the parts on that line ever meet, {when}. A never goes in, so that is no hit."
            ),
        );
    }
    let first = moment.run.legs[0];
    let is_made = first.obstruction.is_none()
        && first
            .hit
            .is_some_and(|(_, time)| Some(time) == moment.hit_time());
    let hits = if is_made || moment.run.scene.obstacles.len() == 1 {
        "A hits"
    } else {
        "With nothing else in its way, A would hit"
    };
    let shared = format!("All the shadows overlap from t = {entry} to {exit}.");
    if let (Some(_), Some([last_in, _])) = (moment.hit_time(), tightest) {
        Narration::new(
            format!(
                "{hits} {name} at t = {entry}, with the normal {}.",
                unit_vector(cast.normal)
            ),
            format!(
                "{shared} The latest entry is on {}, and the hit’s normal is that axis, turned against the move.",
                axis(last_in)
            ),
        )
    } else {
        let why = if cast.span.entry > 1.0 {
            "The move ends before that."
        } else if cast.span.entry >= 0.0 {
            "But it is one-way, and open from this side."
        } else if study.contact.gap < 0.0 {
            "A starts inside, so it does not enter during the move."
        } else {
            "That is behind A."
        };
        Narration::new(
            format!("This move has no hit on {name}."),
            format!("{shared} {why}"),
        )
    }
}

pub fn leg(moment: &Moment, leg: Leg) -> Narration {
    let to = short_point(moment.anchor_after(&leg));
    if moment.run.scene.pushes_out() {
        return pushing_out(moment, leg, &to);
    }
    let of = if leg.start > 0.0 { " of this leg" } else { "" };
    let headline = match leg.hit {
        Some((obstacle, share)) if leg.motion == Vec2::ZERO => format!(
            "{} reaches A at t = {}{of}.",
            moment.obstacle_name(obstacle),
            time(share)
        ),
        Some((obstacle, share)) => format!(
            "A moves to {to}, where it meets {} at t = {}{of}.",
            moment.obstacle_name(obstacle),
            time(share)
        ),
        None if leg.motion == Vec2::ZERO => format!("A stays at {to}."),
        None => format!("A moves by {}, to {to}.", move_text(leg.motion)),
    };
    let reason = match leg.obstruction {
        Some(obstruction) => response(moment, leg, obstruction),
        None if leg.start > 0.0 => format!(
            "What is left of the move, {}, goes into nothing that A touches.",
            move_text(leg.asked)
        ),
        None => format!("This frame’s move is {}.", move_text(leg.asked)),
    };
    Narration::new(headline, reason)
}

fn pushing_out(moment: &Moment, leg: Leg, to: &str) -> Narration {
    let Some(by) = leg.obstruction else {
        return Narration::new(
            format!(
                "A makes its whole move, {}, to {to}.",
                move_text(leg.motion)
            ),
            "Nothing on the way is tested.",
        );
    };
    Narration::new(
        format!(
            "A is pushed out of {} by {}, to {to}.",
            moment.obstacle_name(by.obstacle),
            short(leg.motion.norm())
        ),
        format!(
            "The shortest way out is along {}. Other obstacles have no say in it.",
            unit_vector(by.normal)
        ),
    )
}

fn response(moment: &Moment, leg: Leg, by: Obstruction) -> String {
    let what = if leg.start > 0.0 {
        "What is left of the move"
    } else {
        "The move"
    };
    let problem = format!(
        "{what}, {}, goes into {}, whose normal is {}.",
        move_text(leg.asked),
        moment.obstacle_name(by.obstacle),
        unit_vector(by.normal)
    );
    let second = by.second.map(|(obstacle, _)| {
        format!(
            " Along that face, it would go into {}.",
            moment.obstacle_name(obstacle)
        )
    });
    let outcome = match (by.turn, moment.run.scene.response) {
        (Turn::Slid, _) => format!(
            "The nearest move that goes into nothing is {}.",
            move_text(leg.motion)
        ),
        (Turn::Bounced, _) => format!(
            "Mirrored until it goes into nothing, it is {}.",
            move_text(leg.motion)
        ),
        (Turn::Stopped, Response::Stop) => "So A stops.".into(),
        (Turn::Stopped, Response::Slide) => {
            "No slide would take A on along the frame’s move, so it stops.".into()
        }
        (Turn::Stopped, Response::Bounce) => {
            "It cannot be mirrored clear of all that A touches, so A stops.".into()
        }
        (Turn::Pushed | Turn::PushedOut, _) => "A goes only as it is pushed.".into(),
        (Turn::Crushed, _) => {
            "The obstacles close on A, and no move keeps it out of them all.".into()
        }
    };
    format!("{problem}{} {outcome}", second.unwrap_or_default())
}

pub fn result(moment: &Moment) -> Narration {
    let run = &moment.run;
    let last = run.legs[run.legs.len() - 1];
    let narration = if run.scene.turns() {
        narrate_turns::result(moment, last)
    } else {
        let pushes = run
            .legs
            .iter()
            .filter(|leg| leg.obstruction.is_some())
            .count();
        let hits = match run.legs.iter().filter(|leg| leg.hit.is_some()).count() {
            _ if run.scene.pushes_out() => counted(pushes, "push out", "pushes out"),
            0 => "no hit".into(),
            hits => counted(hits, "hit", "hits"),
        };
        Narration::new(
            format!("A ends at {}.", short_point(moment.anchor_after(&last))),
            format!(
                "It has moved by {} in {}, with {hits}.",
                move_text(run.end()),
                counted(run.scene.frames, "frame", "frames"),
            ),
        )
    };
    match moment.claim() {
        Some(claim) => beside_claim(moment, narration, claim, moment.is_true_of_the_move(claim)),
        None => narration,
    }
}
