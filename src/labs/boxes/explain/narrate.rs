//! The sentences for each place in a swept-box run. They are made from what the movers reported:
//! the legs, the findings and the two paths. Those for a leg's own steps are in the other
//! `narrate` files.

use std::collections::BTreeSet;

use super::moment::{Moment, Topic};
use super::narrate_sweep::{self, during};
use super::{narrate_overlap, narrate_response};
use crate::algorithms::boxes::{
    BoxRun, Finding, Flaw, Habit, HitOutcome, MAX_HITS, Response, Routine, Rules, Waypoint,
};
use crate::algorithms::geometry::{Axis, Vec2};
use crate::figure::Narration;
use crate::labs::boxes::names::{flaw_title, in_frame, obstacle_name, routine_summary, rules_name};
use crate::labs::boxes::refusal::{check_budget, check_precision};
use crate::words::{counted, distinct, list, sentence, short_point, short_vec, time_text};

/// What happened at a moment, and why.
pub fn narrate(moment: &Moment) -> Narration {
    let narration = match (moment.topic, moment.tested) {
        (Topic::Start, _) => start(&moment.run),
        (Topic::Scrub, _) => scrubbed(moment),
        (Topic::Result, _) => result(&moment.run),
        (Topic::Sweep(_) | Topic::Respond, _) if !moment.leg().is_swept() => {
            narrate_overlap::narrate(moment)
        }
        (Topic::Sweep(step), Some(tested)) => narrate_sweep::narrate(moment, tested, step),
        (Topic::Sweep(_), None) | (Topic::Respond, _) => narrate_response::narrate(moment),
    };
    if moment.topic != Topic::Respond {
        return narration;
    }
    let findings = &moment.run.findings[moment.run.findings_in(moment.leg_index)];
    Narration {
        reason: format!(
            "{}{}{}",
            narration.reason,
            landing(moment),
            diagnosed(findings)
        ),
        ..narration
    }
}

/// A sentence to append, if a hit ends a fall or a jump.
fn landing(moment: &Moment) -> String {
    let scene = moment.scene();
    let bounces = scene.rules.response(scene.response) == Response::Bounce;
    match moment.leg().hit {
        Some(hit)
            if scene.gravity[hit.axis] != 0.0 && !bounces && hit.outcome != HitOutcome::Crushed =>
        {
            format!(
                " Gravity acts on {0}, so the move on {0} starts again from 0.",
                hit.axis
            )
        }
        _ => String::new(),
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
    let mut when = if scene.frames > 1 {
        format!("in each of {} frames", scene.frames)
    } else {
        "as t goes from 0 to 1".into()
    };
    if scene.gravity != Vec2::ZERO {
        when = format!(
            "for {}, with gravity of {} added before each",
            counted(scene.frames, "frame", "frames"),
            short_vec(scene.gravity)
        );
    }
    if scene.obstacles.is_empty() {
        return Narration::new(
            format!("A moves by {motion} {when}."),
            "There is nothing in its way yet. Add an obstacle, or paint a row of tiles.",
        );
    }
    let routine = scene.rules.routine;
    if !routine.sweeps() {
        return Narration::new(
            format!(
                "A moves by {motion} {when}, under {}.",
                rules_name(scene.rules)
            ),
            format!(
                "That routine works out no times{}. Step forward to see that, line by line.{}",
                if scene.rules.added().is_empty() {
                    format!(
                        ". Its way is to {}, so it always slides",
                        routine_summary(routine)
                    )
                } else {
                    ", and only tests for overlap".into()
                },
                diagnosed(&run.findings)
            ),
        );
    }
    let first_hit = run.legs.iter().find_map(|leg| Some((leg.frame, leg.hit?)));
    let outcome = match first_hit {
        Some((frame, hit)) => {
            let of_frame = if scene.frames > 1 {
                format!(" of frame {frame}")
            } else {
                String::new()
            };
            format!(
                "finds a hit on {} at t = {}{of_frame}",
                obstacle_name(scene, hit.obstacle),
                time_text(hit.time)
            )
        }
        None => "finds no hit".into(),
    };
    Narration::new(
        format!(
            "A moves by {motion} {when}, and {} {outcome}.",
            if scene.rules == Rules::default() {
                "the routine".into()
            } else {
                rules_name(scene.rules)
            }
        ),
        format!(
            "Step forward to see that worked out, line by line. Two boxes overlap only while they overlap on x and on y at \
         once, so the routine finds when they do on each axis, and compares.{}",
            diagnosed(&run.findings)
        ),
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
        .spans()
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
    let rules = run.scene.rules;
    let comparison = match rules.routine {
        _ if rules.is_textbook() => "The textbook rules and the robust ones agree.".into(),
        Routine::Robust => "These are the robust rules.".into(),
        _ if rules.is_on_pixels() => {
            "That is within a pixel of the robust rules, in every frame.".into()
        }
        _ => format!(
            "The robust rules end each frame where {} does.",
            rules_name(rules)
        ),
    };
    let faults = diagnosed(&run.findings);
    let end = if rules == Rules::default() {
        run.robust_end()
    } else {
        run.routine_end()
    };
    Narration::new(
        format!("A ends at {}, after {hits}.", short_point(end)),
        format!("{comparison}{faults}"),
    )
}

fn disagreement(run: &BoxRun, parting: Waypoint) -> Narration {
    let is_textbook = run.scene.rules.is_textbook();
    let own = run.routine_end();
    let robust = run.robust_end();
    let [own_x, robust_x] = distinct(own.x, robust.x);
    let [own_y, robust_y] = distinct(own.y, robust.y);
    let headline = if run.ends_agree {
        format!(
            "A ends at {} under both rules, but by different paths.",
            short_point(robust)
        )
    } else if is_textbook {
        format!(
            "The textbook leaves A at ({own_x}, {own_y}), where it should be at ({robust_x}, {robust_y})."
        )
    } else {
        format!(
            "Under {}, A ends at ({own_x}, {own_y}), and under the robust rules at ({robust_x}, {robust_y}).",
            rules_name(run.scene.rules)
        )
    };
    // Every frame of any other routine has been judged.
    let is_sound = run.findings.is_empty() && !is_textbook;
    let cause = if is_sound && run.scene.rules.has(Habit::DroppedFraction) {
        " No frame is wrong by a whole pixel, but the fractions that are dropped add up.".into()
    } else if is_sound {
        " Yet no frame is wrong: sound movers differ too.".into()
    } else if run.findings.is_empty() && (0..run.legs.len()).any(|leg| run.gives_up_at(leg)) {
        format!(" The textbook gives up after {MAX_HITS} hits in a frame.")
    } else {
        diagnosed(&run.findings)
    };
    let reason = format!(
        "The paths of its centre part at {}{}.{cause}",
        short_point(run.scene.a.at(parting.corner).center()),
        in_frame(&run.scene, parting.time as usize)
    );
    let narration = Narration::new(headline, reason);
    if is_sound {
        narration
    } else {
        narration.problem()
    }
}
