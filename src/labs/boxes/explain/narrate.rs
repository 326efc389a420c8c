//! The sentences for each place in a swept-box run. They are made from what the movers reported:
//! the legs, the findings and the two paths. Those for the steps of one test are in
//! `narrate_sweep`.

use std::collections::BTreeSet;

use super::moment::{Moment, Topic};
use super::narrate_sweep::{self, during};
use crate::algorithms::boxes::{BoxRun, Finding, Flaw, Leg, MAX_HITS, Response, Waypoint};
use crate::algorithms::geometry::{Axis, Vec2};
use crate::figure::Narration;
use crate::labs::boxes::names::{flaw_title, obstacle_name, time_text};
use crate::labs::boxes::refusal::{check_budget, check_precision};
use crate::words::{counted, distinct, list, sentence, short_point, short_vec};

/// What happened at a moment, and why.
pub fn narrate(moment: &Moment) -> Narration {
    match (moment.topic, moment.tested) {
        (Topic::Start, _) => start(&moment.run),
        (Topic::Sweep(step), Some(tested)) => narrate_sweep::narrate(moment, tested, step),
        (Topic::Sweep(_), None) | (Topic::Respond, _) => respond(moment),
        (Topic::Scrub, _) => scrubbed(moment),
        (Topic::Result, _) => result(&moment.run),
    }
}

/// A sentence to append, which names each kind of flaw among some findings. Empty if there are
/// none.
fn diagnosed(findings: &[Finding]) -> String {
    let mut flaws: BTreeSet<Flaw> = findings.iter().map(|finding| finding.flaw).collect();
    // A swept routine does not tunnel: the finding is of what it saves us from.
    let warning = if flaws.remove(&Flaw::Tunnels) {
        " A test of the end position alone would miss an obstacle, which is tunnelling."
    } else {
        ""
    };
    if flaws.is_empty() {
        return warning.into();
    }
    let names = flaws.iter().map(|&flaw| flaw_title(flaw).to_lowercase());
    format!(" Diagnosed: {}.{warning}", list(names, flaws.len()))
}

fn start(run: &BoxRun) -> Narration {
    let scene = &run.scene;
    let motion = short_vec(scene.motion);
    let when = if scene.frames > 1 {
        format!("in each of {} frames", scene.frames)
    } else {
        "as t goes from 0 to 1".into()
    };
    if scene.obstacles.is_empty() {
        return Narration::new(
            format!("A moves by {motion} {when}."),
            "There is nothing in its way yet. Add an obstacle, or paint a row of tiles.",
        );
    }
    let first_hit = run.legs.iter().find_map(|leg| Some((leg.frame, leg.hit?)));
    let outcome = match first_hit {
        Some((frame, hit)) => {
            let in_frame = if scene.frames > 1 {
                format!(" of frame {frame}")
            } else {
                String::new()
            };
            format!(
                "finds a hit on {} at t = {}{in_frame}",
                obstacle_name(scene, hit.obstacle),
                time_text(hit.time)
            )
        }
        None => "finds no hit".into(),
    };
    Narration::new(
        format!("A moves by {motion} {when}, and the routine {outcome}."),
        format!(
            "Step forward to see that worked out, line by line. Two boxes overlap only while they overlap on x and on y at \
         once, so the routine finds when they do on each axis, and compares.{}",
            diagnosed(&run.findings)
        ),
    )
}

fn respond(moment: &Moment) -> Narration {
    let leg = moment.leg();
    let scene = moment.scene();
    let end = short_point(leg.end().low);
    let diagnosed = diagnosed(&moment.run.findings[moment.run.findings_in(moment.leg_index)]);
    let Some(hit) = leg.hit else {
        let reason = match scene.obstacles.len() {
            0 => "There is no obstacle.".to_owned(),
            1 => "The routine found no hit.".to_owned(),
            count => format!("The routine misses all {count} obstacles."),
        };
        return Narration::new(
            format!("A moves all of {}, to {end}.", short_vec(leg.motion)),
            reason + &diagnosed,
        );
    };

    let name = moment.obstacle_name(hit.obstacle);
    let earliest = if scene.obstacles.len() > 1 {
        format!("{name} is the earliest hit. ")
    } else {
        String::new()
    };
    let verb = match scene.response {
        Response::Stop => "stops",
        Response::Slide => "slides",
        Response::Bounce => "bounces",
    };
    let unmoved = short_vec(leg.motion * (1.0 - hit.time));
    let axis = hit.axis;
    let change = match scene.response {
        Response::Stop => format!("The rest of the move, {unmoved}, is dropped."),
        Response::Slide => {
            format!("Of the rest of the move, {unmoved}, the {axis} part is zeroed.")
        }
        Response::Bounce => {
            format!("Of the rest of the move, {unmoved}, the {axis} part is flipped.")
        }
    };
    let rest = leg.rest(scene.response);
    let next = if scene.response == Response::Stop {
        String::new()
    } else if rest == Vec2::ZERO {
        " Nothing is left.".into()
    } else if leg.is_last_allowed() {
        format!(" After {MAX_HITS} hits in one frame, the textbook drops what is left.")
    } else {
        format!(
            " That leaves {} to sweep again, as the next leg.",
            short_vec(rest)
        )
    };
    Narration::new(
        format!(
            "A reaches {name} at t = {}, at {end}, and {verb}.",
            time_text(hit.time)
        ),
        format!("{earliest}{change}{next}{diagnosed}"),
    )
}

fn scrubbed(moment: &Moment) -> Narration {
    let leg = moment.leg();
    let time = moment.time;
    let now = format!("At t = {}", time_text(time));
    let Some(tested) = moment.tested else {
        return Narration::new(
            format!("{now}, A is at {}.", short_point(leg.a_at(time).low)),
            "There is no obstacle.",
        );
    };

    let name = moment.obstacle_name(tested.index);
    let state = match Axis::BOTH.map(|axis| moment.overlaps_on(axis)) {
        [true, true] => match tested.sweep.both() {
            Some(both) if time == both.entry => {
                format!("first touches {name}: now they meet on both axes")
            }
            Some(both) if time == both.exit => format!("last touches {name}"),
            _ => format!("overlaps {name} on both axes"),
        },
        [true, false] => format!("overlaps {name} on x only"),
        [false, true] => format!("overlaps {name} on y only"),
        [false, false] => format!("is clear of {name} on both axes"),
    };
    let aside = if time < 0.0 {
        " This is before the move begins.".into()
    } else if let Some(hit) = leg.hit
        && time > hit.time
    {
        format!(
            " The outline shows A going on past its hit at t = {}.",
            time_text(hit.time)
        )
    } else if time > 1.0 {
        " This is after the move ends.".into()
    } else {
        String::new()
    };
    let [on_x, on_y] = tested
        .sweep
        .spans
        .map(|span| span.map_or("never".into(), during));
    Narration::new(
        format!("{now}, A {state}."),
        format!(
            "Their shadows meet on x {on_x}, and on y {on_y}. A collision needs both at once.{aside}"
        ),
    )
}

/// Why a run has no answer, if that is because of rounding.
fn too_small(run: &BoxRun) -> Option<Narration> {
    let error = check_precision(run).err()?;
    let headline = "Rounding would decide this scene, so it has no answer.";
    Some(Narration::new(headline, sentence(&error.to_string())).problem())
}

fn result(run: &BoxRun) -> Narration {
    if let Some(refusal) = too_small(run) {
        return refusal;
    }
    if let Err(error) = check_budget(run) {
        let headline = "This run would not end in any reasonable time.";
        return Narration::new(headline, sentence(&error.to_string())).problem();
    }
    match run.parting {
        Some(parting) => disagreement(run, parting),
        None => agreement(run),
    }
}

/// The result of a run in which the two paths never part.
fn agreement(run: &BoxRun) -> Narration {
    let hits = match run.legs.iter().filter(|leg| leg.hit.is_some()).count() {
        0 => "no hit".into(),
        count => counted(count, "hit", "hits"),
    };
    let faults = if run.findings.is_empty() {
        " Nothing is wrong.".into()
    } else {
        diagnosed(&run.findings)
    };
    Narration::new(
        format!("A ends at {}, after {hits}.", short_point(run.robust_end())),
        format!("The textbook rules and the robust ones agree.{faults}"),
    )
}

fn disagreement(run: &BoxRun, parting: Waypoint) -> Narration {
    let textbook = run.textbook_end();
    let robust = run.robust_end();
    let headline = if run.ends_agree {
        format!(
            "A ends at {} under both rules, but by different paths.",
            short_point(robust)
        )
    } else {
        let [textbook_x, robust_x] = distinct(textbook.x, robust.x);
        let [textbook_y, robust_y] = distinct(textbook.y, robust.y);
        format!(
            "The textbook leaves A at ({textbook_x}, {textbook_y}), where it should be at \
             ({robust_x}, {robust_y})."
        )
    };
    let cause = if run.findings.is_empty() && run.legs.iter().any(Leg::is_last_allowed) {
        format!(" The textbook gives up after {MAX_HITS} hits in a frame.")
    } else {
        diagnosed(&run.findings)
    };
    let reason = format!(
        "The paths part at {}, in frame {}.{cause}",
        short_point(parting.corner),
        parting.time.floor()
    );
    Narration::new(headline, reason).problem()
}
