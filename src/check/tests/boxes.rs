//! A student's swept box, and a slide that is built on it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{CheckReport, assert_passes, cause, quick_report, report, shrunk_failure, task_named};
use crate::algorithms::boxes::Routine;
use crate::{Answer, Scene};

/// How a program departs from the plainest right one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Quirk {
    None,
    /// An honest convention: a graze is a hit.
    GrazesHit,
    /// An honest convention: corner on corner is a hit on x.
    TiesOnX,
    /// Takes an axis with no motion to overlap always.
    IgnoresStillAxis,
    /// Does not test that the two axes overlap at one time.
    NeverApart,
    /// Gives a negative normal whichever way it moves.
    OneNormal,
    /// Does not put a face before a corner that is hit at the same time.
    CatchesOnSeams,
    /// Does not sweep what is left of the move after a hit.
    OneSweep,
    /// Takes the first obstacle in the list that is hit, and not the nearest.
    FirstListed,
}

const CONVENTIONS: [Quirk; 3] = [Quirk::None, Quirk::GrazesHit, Quirk::TiesOnX];

#[derive(Clone, Copy)]
struct Block {
    low: [f64; 2],
    size: [f64; 2],
}

impl Block {
    fn read(value: &Value) -> Self {
        let number = |key: &str| value[key].as_f64().unwrap();
        Self {
            low: ["x", "y"].map(number),
            size: ["w", "h"].map(number),
        }
    }
}

#[derive(Clone, Copy)]
struct Hit {
    time: f64,
    axis: usize,
    is_corner: bool,
}

fn sweep(a: Block, motion: [f64; 2], b: Block, quirk: Quirk) -> Option<Hit> {
    let mut entries = [f64::NEG_INFINITY; 2];
    let mut exit = f64::INFINITY;
    for axis in 0..2 {
        let to_low_side = b.low[axis] - a.low[axis] - a.size[axis];
        let to_high_side = b.low[axis] + b.size[axis] - a.low[axis];
        let overlaps_now = to_low_side < 0.0 && to_high_side > 0.0;
        if motion[axis] != 0.0 {
            let at_low_side = to_low_side / motion[axis];
            let at_high_side = to_high_side / motion[axis];
            entries[axis] = at_low_side.min(at_high_side);
            exit = exit.min(at_low_side.max(at_high_side));
        } else if !overlaps_now && quirk != Quirk::IgnoresStillAxis {
            return None;
        }
    }
    let [x_entry, y_entry] = entries;
    let time = x_entry.max(y_entry) + 0.0;
    let meets =
        time < exit || (time == exit && quirk == Quirk::GrazesHit) || quirk == Quirk::NeverApart;
    if !meets || !(0.0..=1.0).contains(&time) {
        return None;
    }
    let is_corner = x_entry == y_entry;
    let is_on_x = x_entry > y_entry || (is_corner && quirk == Quirk::TiesOnX);
    Some(Hit {
        time,
        axis: usize::from(!is_on_x),
        is_corner,
    })
}

fn motion_of(scene: &Value) -> [f64; 2] {
    Deserialize::deserialize(&scene["move"]).unwrap()
}

fn answer_sweep(scene: &Value, quirk: Quirk) -> Value {
    let motion = motion_of(scene);
    let obstacle = Block::read(&scene["obstacles"][0]);
    let Some(hit) = sweep(Block::read(&scene["a"]), motion, obstacle, quirk) else {
        return json!({"hit": false});
    };
    let mut normal = [0.0; 2];
    normal[hit.axis] = if quirk == Quirk::OneNormal {
        -1.0
    } else {
        -motion[hit.axis].signum()
    };
    json!({"hit": true, "time": hit.time, "normal": normal})
}

fn first_hit(a: Block, motion: [f64; 2], obstacles: &[Value], quirk: Quirk) -> Option<Hit> {
    let mut hits = obstacles
        .iter()
        .filter_map(|b| sweep(a, motion, Block::read(b), quirk));
    if quirk == Quirk::FirstListed {
        hits.next()
    } else if quirk == Quirk::CatchesOnSeams {
        hits.min_by(|a, b| a.time.total_cmp(&b.time))
    } else {
        hits.min_by(|a, b| {
            a.time
                .total_cmp(&b.time)
                .then(a.is_corner.cmp(&b.is_corner))
        })
    }
}

fn answer_move(scene: &Value, quirk: Quirk) -> Value {
    let mut a = Block::read(&scene["a"]);
    let mut motion = motion_of(scene);
    let mut obstacles = &scene["obstacles"].as_array().unwrap()[..];
    loop {
        let hit = first_hit(a, motion, obstacles, quirk);
        let time = hit.map_or(1.0, |hit| hit.time);
        for (position, speed) in a.low.iter_mut().zip(&mut motion) {
            *position += *speed * time;
            *speed *= 1.0 - time;
        }
        let Some(hit) = hit else {
            return json!({"end": a.low});
        };
        motion[hit.axis] = 0.0;
        if quirk == Quirk::OneSweep {
            obstacles = &[];
        }
    }
}

fn sweep_report(quirk: Quirk) -> CheckReport {
    report("sweep", |scene| Some(answer_sweep(scene, quirk)))
}

fn move_report(quirk: Quirk) -> CheckReport {
    report("move", |scene| Some(answer_move(scene, quirk)))
}

#[test]
fn a_right_program_passes_whatever_its_conventions() {
    for convention in CONVENTIONS {
        assert_passes(&sweep_report(convention));
        assert_passes(&move_report(convention));
    }
}

#[test]
fn classic_faults_of_a_sweep_are_caught_named_and_shrunk() {
    for (quirk, trap, name) in [
        (Quirk::IgnoresStillAxis, "still axis", "still-axis"),
        (Quirk::NeverApart, "intervals apart", "no-exit-test"),
        (Quirk::OneNormal, "negative motion", "normal-sign"),
    ] {
        let report = sweep_report(quirk);
        assert_eq!(cause(&report), Some(name));
        assert_eq!(shrunk_failure(report, 1).trap.name, trap, "{quirk:?}");
    }
}

#[test]
fn classic_faults_of_a_move_are_caught_named_and_shrunk() {
    for (quirk, trap, name) in [
        (Quirk::CatchesOnSeams, "seam", "seam"),
        (Quirk::OneSweep, "second hit", "one-sweep"),
    ] {
        let report = move_report(quirk);
        assert_eq!(cause(&report), Some(name));
        assert_eq!(shrunk_failure(report, 2).trap.name, trap, "{quirk:?}");
    }
}

#[test]
fn a_fault_that_has_no_trap_of_its_own_is_still_named_and_shrunk() {
    let report = move_report(Quirk::FirstListed);
    assert_eq!(cause(&report), Some("first-listed"));
    shrunk_failure(report, 2);
}

#[test]
fn a_fault_of_the_sweep_is_named_in_a_move_too() {
    let report = quick_report("move", |scene| Some(answer_move(scene, Quirk::NeverApart)));
    assert_eq!(cause(&report), Some("no-exit-test"));
}

#[test]
fn the_game_task_passes_the_robust_mover_and_fails_each_faulty_routine() {
    for routine in Routine::ALL {
        let report = quick_report("game", |scene| {
            let mut scene = scene.clone();
            scene["routine"] = routine.name().into();
            scene["numbers"] = "f32".into();
            match Scene::from_json(&scene.to_string()).unwrap().solve() {
                Ok(Answer::Boxes(answer)) => Some(json!({"end": answer.routine_end})),
                _ => panic!("{scene} has no answer"),
            }
        });
        // No routine pushes A out of a shallow overlap and then sweeps, as the movers to copy do.
        let mut kinds = report
            .failures_by_kind
            .iter()
            .map(|failure| failure.trap.name);
        assert_eq!(
            kinds.all(|kind| kind == "shallow overlap"),
            routine == Routine::Robust,
            "{routine:?}"
        );
    }
    let report = quick_report("game", |scene| {
        let lab = Scene::from_json(&scene.to_string()).unwrap().lab;
        Some(task_named("game").judge_of(lab).unwrap().expected())
    });
    assert!(report.passed());
    for kind in ["platform", "one-way", "shallow overlap"] {
        assert!(report.counts.contains_key(kind), "{kind}");
    }
}

#[test]
fn the_game_task_catches_a_mover_that_sticks_only_on_one_diagonal_at_a_seam() {
    let task = task_named("game");
    let number = |value: &Value| value.as_f64().unwrap();
    for way in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
        let sticks = |scene: &Value| {
            let [dx, dy] = [0, 1].map(|axis| number(&scene["move"][axis]) * way[axis]);
            let (a, first) = (&scene["a"], &scene["obstacles"][0]);
            let touches = |low: &str, size: &str| {
                number(&a[low]) + number(&a[size]) == number(&first[low])
                    || number(&first[low]) + number(&first[size]) == number(&a[low])
            };
            dx > 0.0 && dx == dy && touches("x", "w") && touches("y", "h")
        };
        let report = quick_report("game", |scene| {
            Some(if sticks(scene) {
                json!({"end": [scene["a"]["x"], scene["a"]["y"]]})
            } else {
                let lab = Scene::from_json(&scene.to_string()).unwrap().lab;
                task.judge_of(lab).unwrap().expected()
            })
        });
        assert!(report.failure.is_some(), "{way:?}");
    }
}
