//! Conservative advancement in words.

use super::moment::Moment;
use super::stage::Stage;
use super::study::Study;
use super::subjects;
use crate::algorithms::convex::{Advance, Impact, Leg, MAX_ADVANCES, Pace, Spin};
use crate::algorithms::geometry::Vec2;
use crate::figure::{Mention, Narration, Role, Tone};
use crate::labs::convex::names::{cleaned, cleaned_vec, move_text, unit_vector};
use crate::words::{counted, grouped, round_to_tidy, short, short_vec, time_text, worked};

fn standing(time: f64, gap: f64) -> String {
    let time = time_text(time);
    if gap > 0.0 {
        format!("At t = {time} the gap is {}", short(gap))
    } else if gap == 0.0 {
        format!("At t = {time} they touch")
    } else {
        format!("At t = {time} they overlap by {}", short(-gap))
    }
}

/// How far a step takes A, as the end of a sentence.
fn safe_until(advance: Advance) -> String {
    if advance.time + advance.step >= 1.0 {
        "to the end of the frame".into()
    } else {
        format!("for {} more", short(advance.step))
    }
}

pub fn advance(moment: &Moment, study: &Study, index: usize) -> Narration {
    let advance = study.advances[index];
    let spin = moment.run.course.spin.expect("only a turn has advances");
    let name = moment.obstacle_name(study.obstacle);
    let standing = standing(advance.time, advance.contact.gap);
    let safe = format!("{standing}, and A is safe {}.", safe_until(advance));
    let narration = match (advance.pace, moment.stage()) {
        (Pace::End, _) if study.impact == Some(Impact::StartsInside) => Narration::new(
            format!("{standing}."),
            "A starts inside, so there is no first touch to find.",
        ),
        (Pace::End, _) => Narration::new(
            format!("{standing}, and the gap is closing."),
            "A gap within rounding of 0 is a touch, and A goes in from here. So this is the hit.",
        ),
        (Pace::Passing, _) => Narration::new(
            format!("{standing}."),
            format!(
                "A has come into {name} from its open side. It goes on, and can be hit again once it is out."
            ),
        ),
        (Pace::CloseUp, _) if advance.contact.gap <= 0.0 => Narration::new(
            safe,
            "A does not go in here, so this is no hit. Gap / bound would be 0 for ever, so each vertex’s own speed gives the step.",
        ),
        (Pace::CloseUp, _) => Narration::new(
            safe,
            format!(
                "Gap / bound is only {}, and such steps shrink as the gap does. So each vertex’s own gap and speed give the step, which is still safe.",
                short(advance.contact.gap / advance.bound)
            ),
        ),
        (Pace::Bound, Stage::Gap) => Narration::new(
            format!("{standing}."),
            format!(
                "GJK finds that, and the normal n = {} from {name} toward A.",
                unit_vector(advance.contact.normal)
            ),
        ),
        (Pace::Bound, Stage::Bound) => bound(study, spin, advance),
        (Pace::Bound, _) if advance.step.is_infinite() => Narration::new(
            safe,
            "The bound on the closing speed is not above 0, so the gap cannot close.",
        ),
        (Pace::Bound, _) => {
            let operands = [advance.contact.gap, advance.bound].map(round_to_tidy);
            let sum = worked(operands, |[gap, bound]| gap / bound);
            Narration::new(
                safe,
                format!(
                    "No point of A closes it faster than {} in a frame, so it lasts at least as long as the sloping line on the plot.",
                    short(advance.bound)
                ),
            )
            .with_formula(
                format!("step = gap / bound = {} / {} {}", sum.number(0), sum.term(1), sum.result()),
                Tone::Plain,
            )
        }
    };
    let gap = Mention::new(short(advance.contact.gap), subjects::GAP);
    narration.mentioning([gap.after("gap is ").coloured(Role::Visible)])
}

fn bound(study: &Study, spin: Spin, advance: Advance) -> Narration {
    let travel = cleaned(
        -study.motion.dot(advance.contact.normal),
        1e-12 * spin.reach,
    );
    let operands = [travel, spin.angle.abs(), spin.reach].map(round_to_tidy);
    let sum = worked(operands, |[travel, turn, reach]| travel + turn * reach);
    let reach = Mention::new(sum.term(2), subjects::REACH)
        .after("× ")
        .coloured(Role::Active);
    let headline = if advance.bound > 0.0 {
        format!(
            "No point of A closes the gap faster than {}.",
            short(advance.bound)
        )
    } else {
        "No point of A can close the gap.".into()
    };
    Narration::new(
        headline,
        "The move closes it by its part against n. The turn, in radians, adds at most the speed of the vertex that is farthest from the pivot.",
    )
    .with_formula(
        format!(
            "bound = −move·n + |turn| × reach = {} + {} × {} {}",
            sum.number(0),
            sum.term(1),
            sum.term(2),
            sum.result()
        ),
        Tone::Plain,
    )
    .mentioning([reach])
}

fn degrees(moment: &Moment, time: f64) -> String {
    format!("{}°", short(moment.run.scene.turn * time + 0.0))
}

/// At a time that has been chosen by hand, the impact is told second.
pub fn impact(moment: &Moment, study: &Study) -> Narration {
    let outcome = outcome(moment, study);
    let Some(time) = moment
        .place
        .time
        .filter(|&time| Some(time) != moment.hit_time())
    else {
        return outcome;
    };
    let gap = moment.run.course.gap_at(study.obstacle, &study.leg, time);
    let unless = if moment.hit_time().is_some_and(|hit| hit < time) {
        ", if nothing has stopped A"
    } else {
        ""
    };
    Narration::new(
        format!("{}{unless}.", standing(time, gap)),
        outcome.headline,
    )
}

fn outcome(moment: &Moment, study: &Study) -> Narration {
    let name = moment.obstacle_name(study.obstacle);
    let looks = counted(study.advances.len(), "look", "looks");
    let has_passed = study.advances.iter().any(|step| step.pace == Pace::Passing);
    match study.impact.expect("a turn has an impact") {
        Impact::Hit { time, normal } => {
            let is_made = moment.run.legs[0]
                .hit
                .is_some_and(|(_, first)| first == time);
            let hits = if is_made {
                "A hits"
            } else {
                "With nothing else in its way, A would hit"
            };
            Narration::new(
                format!(
                    "{hits} {name} at t = {}, with the normal {}.",
                    time_text(time),
                    unit_vector(normal)
                ),
                format!(
                    "It has then turned by {}. That took {looks} at the gap.",
                    degrees(moment, time)
                ),
            )
        }
        Impact::Miss if has_passed => Narration::new(
            format!("This move has no hit on {name}."),
            "A goes into it only from its open side.",
        ),
        Impact::Miss => Narration::new(
            format!("This move has no hit on {name}."),
            format!("Safe steps have reached the end of the frame, after {looks} at the gap."),
        ),
        Impact::StartsInside => Narration::new(
            format!("This move has no hit on {name}."),
            "A starts inside it, so it does not block A in this frame.",
        ),
        Impact::Unknown { clear_until } => Narration::new(
            format!("It is not known whether A hits {name}."),
            given_up(clear_until),
        ),
    }
}

fn given_up(time: f64) -> String {
    format!(
        "After the limit of {} steps, the way is known to be clear only up to t = {}.",
        grouped(MAX_ADVANCES),
        time_text(time)
    )
}

pub fn leg(moment: &Moment, leg: Leg) -> Narration {
    let turned = degrees(moment, leg.share());
    let reason = match leg.hit {
        Some((_, time)) if leg.is_given_up => given_up(time),
        Some((obstacle, time)) => format!(
            "It meets {} at t = {}, and a turning shape stops at its first contact.",
            moment.obstacle_name(obstacle),
            time_text(time)
        ),
        None => "It hits nothing in this frame.".into(),
    };
    let headline = match leg.motion * leg.share() {
        Vec2::ZERO => format!("A turns by {turned}."),
        moved => format!(
            "A turns by {turned}, as its pivot moves by {}.",
            move_text(moved)
        ),
    };
    Narration::new(headline, reason)
}

pub fn result(moment: &Moment, last: Leg) -> Narration {
    let run = &moment.run;
    let pivot = cleaned_vec(run.scene.pivot().to_vec2() + last.to(), 1e-11 * last.scale);
    let place = format!(
        "turned by {}, with its pivot at {}",
        degrees(moment, run.duration()),
        short_vec(pivot)
    );
    let frame = if run.scene.frames > 1 {
        format!(" of frame {}", last.frame)
    } else {
        String::new()
    };
    match last.hit {
        Some((_, time)) if last.is_given_up => Narration::new(
            format!("A is followed only until it has {place}."),
            given_up(time),
        ),
        Some((obstacle, time)) => Narration::new(
            format!(
                "A stops against {} at t = {}{frame}.",
                moment.obstacle_name(obstacle),
                time_text(time)
            ),
            format!("It has {place}."),
        ),
        None => Narration::new(
            format!("A has {place}."),
            format!(
                "It has had no hit in {}.",
                counted(run.scene.frames, "frame", "frames")
            ),
        ),
    }
}
