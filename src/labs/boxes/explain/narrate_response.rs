//! The sentences for how a swept leg ends.

use super::moment::Moment;
use crate::algorithms::boxes::{Habit, HitOutcome, LegKind, MAX_HITS, ObstacleHit, Response};
use crate::figure::Narration;
use crate::words::{short_point, short_vec, time_text};

pub fn narrate(moment: &Moment) -> Narration {
    let leg = moment.leg();
    let scene = moment.scene();
    let end = short_point(leg.to);
    let Some(hit) = leg.hit else {
        let reason = match scene.obstacles.len() {
            0 => "There is no obstacle.".to_owned(),
            1 => "The routine found no hit.".to_owned(),
            count => format!("The routine misses all {count} obstacles."),
        };
        return Narration::new(
            format!("A moves all of {}, to {end}.", short_vec(leg.motion)),
            reason,
        );
    };

    let name = moment.obstacle_name(hit.obstacle);
    let time = time_text(hit.time);
    if hit.outcome == HitOutcome::Crushed {
        return Narration::new(
            format!("A is pressed straight back into {name}, at {end}."),
            format!(
                "It cannot be flush with both sides, so {name} no longer counts in this frame."
            ),
        );
    }
    let earliest = match scene.obstacles.len() {
        _ if !scene.rules.has(Habit::NoSnap) => format!("It is put exactly flush with {name}. "),
        1 => String::new(),
        _ => format!("{name} is the earliest hit. "),
    };
    let response = if hit.outcome == HitOutcome::Wedged {
        Response::Slide
    } else {
        scene.response
    };
    let verb = match response {
        Response::Stop => "stops",
        Response::Slide => "slides",
        Response::Bounce => "bounces",
    };
    let arrives = if moment.run.sweep_of(leg, hit.obstacle).assumes_overlap() {
        "comes level with"
    } else {
        "reaches"
    };
    Narration::new(
        format!("A {arrives} {name} at t = {time}, at {end}, and {verb}."),
        format!(
            "{earliest}{}{}",
            change(moment, hit, response),
            what_is_left(moment, response)
        ),
    )
}

/// What the response does to the rest of the move.
fn change(moment: &Moment, hit: ObstacleHit, response: Response) -> String {
    let leg = moment.leg();
    let unmoved = short_vec(leg.motion * (1.0 - hit.time));
    let axis = hit.axis;
    if moment.run.obstacle_in(leg, hit.obstacle).motion[axis] != 0.0 {
        let how = if response == Response::Bounce {
            "rebounds from"
        } else {
            "goes with"
        };
        return format!("That face moves, so on {axis} A {how} it for the rest of the frame.");
    }
    if hit.outcome == HitOutcome::BlockedOnBoth {
        return format!(
            "Another face blocks y at the same instant, so that acts on both parts of the rest, {unmoved}."
        );
    }
    match response {
        Response::Stop => format!("The rest of the move, {unmoved}, is dropped."),
        Response::Slide => {
            format!("Of the rest of the move, {unmoved}, the {axis} part is zeroed.")
        }
        Response::Bounce => {
            format!("Of the rest of the move, {unmoved}, the {axis} part is flipped.")
        }
    }
}

/// A sentence to append, on the frame's next leg.
fn what_is_left(moment: &Moment, response: Response) -> String {
    let leg = moment.leg();
    let next = moment
        .run
        .legs
        .get(moment.leg_index + 1)
        .filter(|next| next.frame == leg.frame);
    match next {
        Some(next) if next.kind == LegKind::Unswept => format!(
            " That leaves {}, which the routine does not sweep.",
            short_vec(next.motion)
        ),
        Some(next) => format!(
            " That leaves {} to sweep again, as the next leg.",
            short_vec(next.motion)
        ),
        None if moment.run.gives_up_at(moment.leg_index) => {
            format!(" After {MAX_HITS} hits in one frame, the textbook drops what is left.")
        }
        None if response == Response::Stop || moment.run.exhausted => String::new(),
        None => " Nothing is left.".into(),
    }
}
