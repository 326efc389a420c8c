//! The verdicts that take more than one frame: margins, being stuck, episodes and logging mistakes.

use serde_json::{Value, json};

use super::games::{Game, by_axes, line, move_on, overlaps};
use super::{first_fault, judge_lines, report};
use crate::Scene;
use crate::check::judge_log;
use crate::lab::log::{Episode, LogOptions};

type Mistake<'a> = &'a dyn Fn(&mut Value);

const FLOOR: [f64; 4] = [0.0, 100.0, 4000.0, 32.0];

/// A box of 20 by 20 that walks along a floor, this far above it.
fn walk(frames: usize, gap: f64) -> Vec<Value> {
    let step = |frame: usize| {
        let (x, y) = (3.0 * frame as f64, 80.0 - gap);
        line([x, y, 20.0, 20.0], [3.0, 2.5], &[FLOOR], [x + 3.0, y])
    };
    (0..frames).map(step).collect()
}

#[test]
fn a_steady_margin_is_a_note_if_it_lasts_and_is_small() {
    for gap in [0.9, -0.9] {
        let judged = judge_lines(&walk(30, gap));
        assert_eq!(first_fault(&judged), None);
        assert!(
            report(&judged).contains("rests up to 0.9"),
            "{}",
            report(&judged)
        );
    }
    assert_eq!(
        first_fault(&judge_lines(&walk(29, 0.9))),
        Some((0, "stops-short"))
    );
    assert_eq!(
        first_fault(&judge_lines(&walk(60, 1.1))),
        Some((0, "stops-short"))
    );

    let text: String = walk(60, 0.9)
        .iter()
        .map(|line| line.to_string() + "\n")
        .collect();
    let options = LogOptions {
        tolerance: Some(0.5),
        level: None,
    };
    let strict = judge_log(text.as_bytes(), options, &mut |_, _| {}).unwrap();
    assert_eq!(strict.faults.len(), 60);
}

#[test]
fn the_gap_that_box2d_keeps_is_a_margin_for_its_smallest_bodies() {
    let walk = |side: f64, gap: f64| -> Vec<Value> {
        let step = |frame: usize| {
            let (x, y) = (0.125 * frame as f64, 100.0 - side - gap);
            line(
                [x, y, side, side],
                [0.125, 0.0625],
                &[FLOOR],
                [x + 0.125, y],
            )
        };
        (0..40).map(step).collect()
    };
    assert_eq!(first_fault(&judge_lines(&walk(0.125, 0.015))), None);
    for (side, gap) in [(0.125, 0.025), (0.0625, 0.015)] {
        let judged = judge_lines(&walk(side, gap));
        assert_eq!(first_fault(&judged), Some((0, "stops-short")));
    }
}

#[test]
fn whole_steps_may_stop_under_a_pixel_short() {
    let with_stops = |travelled: f64, gap: f64| {
        let mut lines = walk(30, 0.0);
        let (wall, x) = ([200.0, 0.0, 16.0, 100.0], 188.0 - gap);
        let start = [x - travelled, 40.0, 12.0, 14.0];
        lines.extend(vec![line(start, [3.5, 0.0], &[wall], [x, 40.0]); 3]);
        first_fault(&judge_lines(&lines))
    };
    assert_eq!(with_stops(2.0, 0.75), None);
    assert_eq!(with_stops(1.5, 0.75), None);
    // Going back to the start is no step, and nor is a move with a fraction of its own.
    for (travelled, gap) in [(0.0, 0.75), (1.25, 0.75), (2.0, 1.25)] {
        assert_eq!(with_stops(travelled, gap), Some((30, "stops-short")));
    }
}

#[test]
fn a_margin_hides_neither_a_habit_nor_a_leap() {
    let mut lines = walk(60, -0.3);
    lines[40]["claimed"]["end"][0] = 500.into();
    let judged = judge_lines(&lines);
    assert_eq!(
        (first_fault(&judged), judged.faults.len()),
        (Some((40, "jump")), 1)
    );

    let grown = |a: [f64; 4]| [a[0] - 0.25, a[1] - 0.25, a[2] + 0.5, a[3] + 0.5];
    let game = Game::new(move |a, by, tiles| {
        let mut outer = grown(*a);
        for axis in [0, 1] {
            move_on(&mut outer, axis, by[axis], tiles, overlaps);
        }
        (a[0], a[1]) = (outer[0] + 0.25, outer[1] + 0.25);
    });
    let log = judge_lines(&game.play(450, 0)).timeline.unwrap();
    assert!(
        log.faults().is_empty() && log.routines().contains(&"x-then-y"),
        "{}",
        log.verdict()
    );
}

#[test]
fn a_door_of_its_own_width_is_a_graze_until_it_has_lasted() {
    let posts = [[0.0, 48.0, 32.0, 16.0], [48.0, 48.0, 32.0, 16.0]];
    let held = line([32.0, 32.0, 16.0, 16.0], [0.0, 2.0], &posts, [32.0, 32.0]);
    assert_eq!(first_fault(&judge_lines(&vec![held.clone(); 29])), None);
    for lead in [0, 1, 17] {
        let mut lines = walk(lead, 0.0);
        lines.extend(vec![held.clone(); 30]);
        let judged = judge_lines(&lines);
        assert_eq!(
            (first_fault(&judged), judged.faults.len()),
            (Some((lead, "stuck")), 30)
        );

        // The saved frame is still wrong on its own.
        let saved = judged.failure.unwrap().scene.to_json();
        let line: Value =
            serde_json::from_str(&Scene::from_json(&saved).unwrap().to_json()).unwrap();
        assert_eq!(first_fault(&judge_lines(&[line])), Some((0, "stuck")));
    }
}

#[test]
fn the_most_visible_episode_comes_first() {
    let mut lines = walk(60, 0.0);
    for (frame, extra) in [(5, 2.0), (20, 4.0), (21, 4.0), (22, 4.0), (40, 9.0)] {
        lines[frame]["claimed"]["end"][0] = (3.0 * (frame + 1) as f64 + extra).into();
    }
    let log = judge_lines(&lines).timeline.unwrap();
    let episodes = [(20, 22), (40, 40), (5, 5)].map(|(first, last)| Episode { first, last });
    assert_eq!((log.episodes(), log.faults().len()), (&episodes[..], 5));
}

#[test]
fn a_solver_s_game_is_told_to_merge_its_tiles() {
    let tiles = [[0.0, 100.0, 96.0, 32.0], [96.0, 100.0, 96.0, 32.0]];
    let mut depth = 0.8;
    let mut x = 0.0_f64;
    let mut step = || {
        let start = [x, 80.0 + depth, 20.0, 20.0];
        (x, depth) = ((x + 2.0).min(76.1), 0.1 + 0.9 * (depth - 0.1));
        line(start, [2.0, 0.5], &tiles, [x, 80.0 + depth])
    };
    let judged = judge_lines(&(0..80).map(|_| step()).collect::<Vec<_>>());
    let report = report(&judged);
    assert_eq!(
        (first_fault(&judged), judged.faults.len()),
        (Some((38, "seam")), 42)
    );
    assert!(
        report.contains("chain shape") && !report.contains("mover") && !report.contains("one axis"),
        "{report}"
    );
}

#[test]
fn each_logging_mistake_is_named_and_nothing_is_judged() {
    let shift = |value: &mut Value, by: f64| *value = (value.as_f64().unwrap() + by).into();
    let scale = |value: &mut Value, by: f64| *value = (value.as_f64().unwrap() * by).into();
    let mistakes: [(&str, Mistake<'_>); 6] = [
        ("the centre", &|line| {
            shift(&mut line["claimed"]["end"][0], 6.0);
            shift(&mut line["claimed"]["end"][1], 7.0);
        }),
        ("(x, y + h)", &|line| {
            shift(&mut line["claimed"]["end"][1], 14.0);
        }),
        ("about 1/60", &|line| {
            (0..2).for_each(|axis| scale(&mut line["move"][axis], 60.0));
        }),
        ("after the move", &|line| {
            let end = line["claimed"]["end"].clone();
            line["a"] = json!({"x": end[0], "y": end[1], "w": 12, "h": 14});
        }),
        ("\"response\" is missing", &|line| {
            drop(line.as_object_mut().unwrap().remove("response"));
        }),
        ("flipped", &|line| scale(&mut line["move"][1], -1.0)),
    ];
    let sound = Game::new(by_axes).play(300, 3);
    assert_eq!(judge_lines(&sound).problem(), None);
    for (words, mistake) in mistakes {
        let mut lines = sound.clone();
        lines.iter_mut().for_each(mistake);
        let judged = judge_lines(&lines);
        let problem = judged.problem().unwrap_or_default();
        assert!(
            problem.contains(words) && judged.faults.is_empty(),
            "{words}: {problem}"
        );
        assert_eq!(judge_lines(&lines[..20]).problem(), None);
    }
}

#[test]
fn a_box_that_is_frozen_deep_in_a_floor_is_stuck_unless_it_only_presses_down() {
    let frozen = |asked| vec![line([50.0, 83.0, 20.0, 20.0], asked, &[FLOOR], [50.0, 83.0]); 40];
    assert_eq!(
        first_fault(&judge_lines(&frozen([2.0, 0.0]))),
        Some((0, "stuck"))
    );
    assert_eq!(
        first_fault(&judge_lines(&frozen([0.0, -6.0]))),
        Some((0, "stuck"))
    );
    assert_eq!(first_fault(&judge_lines(&frozen([0.0, 2.0]))), None);
}

#[test]
fn whole_moves_that_no_remainder_explains_are_faults() {
    let run = |asked: f64, made: f64| {
        let step = |frame: i32| {
            let x = 500.0 + made * f64::from(frame);
            line(
                [x, 80.0, 20.0, 20.0],
                [asked, 0.5],
                &[FLOOR],
                [x + made, 80.0],
            )
        };
        judge_lines(&(0..40).map(step).collect::<Vec<_>>())
    };
    assert_eq!(first_fault(&run(2.1, 3.0)), Some((0, "jump")));
    assert_eq!(first_fault(&run(0.0, -1.0)), Some((0, "jump")));
    assert_eq!(first_fault(&run(2.9, 2.0)), None);
}

#[test]
fn a_gap_that_the_game_makes_itself_is_not_put_down_to_undo() {
    let wall = [100.0, 0.0, 20.0, 4000.0];
    let mut lines = Vec::new();
    for start in [77.5, 78.0, 79.0] {
        for frame in 0..25 {
            let (x, y) = (if frame == 0 { start } else { 78.5 }, f64::from(frame));
            lines.push(line(
                [x, y, 20.0, 20.0],
                [2.6, 1.0],
                &[wall],
                [78.5, y + 1.0],
            ));
        }
    }
    let judged = judge_lines(&lines);
    assert_eq!(first_fault(&judged), Some((0, "stops-short")));
    assert!(!report(&judged).contains("Cause"), "{}", report(&judged));
}

#[test]
fn a_slow_step_past_a_seam_is_no_seam() {
    let tiles = [[0.0, 100.0, 100.0, 20.0], [100.0, 100.0, 100.0, 20.0]];
    let ending_at = |x| {
        [line(
            [79.0, 80.0, 20.0, 20.0],
            [2.6, 0.5],
            &tiles,
            [x, 80.0],
        )]
    };
    assert_eq!(
        first_fault(&judge_lines(&ending_at(80.3))),
        Some((0, "phantom"))
    );
    assert_eq!(
        first_fault(&judge_lines(&ending_at(80.0))),
        Some((0, "seam"))
    );
}
