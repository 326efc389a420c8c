mod games;
mod habits;
mod over_time;
mod platformer;

use platformer::{Platformer, Step, Style, depth, room};

use super::BoxGame;
use crate::Scene;
use crate::algorithms::boxes::{Routine, Rules};
use crate::check::{JudgedLog, judge_log};
use crate::document::examples;
use crate::lab::Place;
use crate::lab::log::{FrameLog, Game, LogOptions, Steering};
use crate::labs::AnyScene;

const FRAMES: usize = 900;
const SIZES: [[f64; 2]; 3] = [[11.2, 14.4], [12.0, 31.7], [7.3, 9.9]];

fn judge_text(text: &str) -> JudgedLog {
    judge_log(text.as_bytes(), LogOptions::default(), &mut |_, _| {}).unwrap()
}

fn judge(steps: &[Step], is_f32: bool) -> JudgedLog {
    judge_text(
        &steps
            .iter()
            .map(|step| step.line(is_f32) + "\n")
            .collect::<String>(),
    )
}

fn report(judged: &JudgedLog) -> String {
    let parts = judged.timeline.as_ref().unwrap().report();
    parts.into_iter().map(|part| part.text + "\n").collect()
}

fn judge_lines(lines: &[serde_json::Value]) -> JudgedLog {
    judge_text(
        &lines
            .iter()
            .map(|line| line.to_string() + "\n")
            .collect::<String>(),
    )
}

fn first_fault(judged: &JudgedLog) -> Option<(usize, &'static str)> {
    judged
        .faults
        .first()
        .map(|fault| (fault.place.frame, fault.kind))
}

#[test]
fn no_sound_game_is_accused_and_each_is_recognised() {
    let pixels = |keeps_remainder| Style::Pixels { keeps_remainder };
    for (style, routine) in [
        (Style::Axes(0), Some("x-then-y")),
        (Style::Axes(1), Some("y-then-x")),
        (Style::SweptAxes { skin: 0.0 }, Some("x-then-y")),
        (Style::SweptAxes { skin: 0.05 }, None),
        (pixels(true), Some("pixels")),
        (pixels(false), None),
    ] {
        for (seed, size) in SIZES.into_iter().enumerate() {
            let is_f32 = seed != 2;
            let size = if matches!(style, Style::Pixels { .. }) {
                size.map(f64::round)
            } else {
                size
            };
            let judged = judge(
                &Platformer::new(style, is_f32, room(true), size).play(FRAMES, seed as u64),
                is_f32,
            );
            let report = report(&judged);
            assert_eq!(first_fault(&judged), None, "{style:?} {size:?}\n{report}");
            let routines = judged.timeline.unwrap().routines();
            assert!(
                routine.is_none_or(|routine| routines.contains(&routine)),
                "{style:?}: {routines:?}"
            );
            assert_eq!(
                report.contains("drifts"),
                style == pixels(false),
                "{style:?}\n{report}"
            );
        }
    }
}

/// Plays a faulty game until `is_bad` holds for a frame, and checks that the report begins there.
fn assert_found(game: &Platformer, is_bad: impl Fn(&Step) -> bool, kind: &str, cause: &str) {
    let mut found = 0;
    for seed in 0..4 {
        let steps = game.clone().play(FRAMES, seed);
        let judged = judge(&steps, game.is_f32);
        let report = report(&judged);
        let first = steps.iter().position(&is_bad);
        assert_eq!(
            first_fault(&judged),
            first.map(|frame| (frame, kind)),
            "seed {seed}\n{report}"
        );
        if first.is_some() {
            assert!(report.contains(cause), "seed {seed}\n{report}");
            found += 1;
        }
    }
    assert!(found > 0);
}

fn end_of(step: &Step) -> [f64; 4] {
    [step.end[0], step.end[1], step.a[2], step.a[3]]
}

/// In a plain room, only a wall should change x, and only the floor y.
fn is_held_back(step: &Step) -> bool {
    let [x, y] = [0, 1].map(|axis| step.a[axis] + step.motion[axis]);
    let on_x = (step.end[0] - x).abs() > 2e-3 && x > 1616.0 && x + step.a[2] < 2064.0;
    on_x || ((step.end[1] - y).abs() > 2e-3 && y + step.a[3] < 288.0)
}

#[test]
fn a_push_out_game_is_caught_at_its_first_seam() {
    let game = Platformer::new(Style::PushOut, true, room(false), [12.0, 14.5]);
    assert_found(&game, is_held_back, "seam", "Cause: shortest-way");
}

#[test]
fn a_swept_game_is_caught_where_rounding_lets_it_through_the_floor() {
    let floor = [1000.0, 288.1_f32.into(), 2000.0, 16.0];
    let game = Platformer::new(Style::Swept, true, vec![floor], [12.0, 31.7]);
    assert_found(
        &game,
        |step| depth(end_of(step), floor, 1) > 0.01,
        "rounding",
        "Cause: no-snap",
    );
}

#[test]
fn a_fast_game_is_caught_where_it_tunnels() {
    let floor = [1000.0, 390.0, 2000.0, 1.5];
    let mut game = Platformer::new(Style::Axes(0), false, vec![floor], [3.3, 2.1]);
    game.max_fall = 30.0;
    assert_found(
        &game,
        |step| step.a[1] < 390.0 && step.end[1] >= 391.5,
        "tunnels",
        "Cause: no-sweep",
    );
}

#[test]
fn a_tutorial_game_is_caught_where_it_slides_into_a_wall() {
    let level = vec![
        [1700.0, 288.0, 200.0, 16.0],
        [1754.0, 100.0, 16.0, 188.0],
        [1840.0, 100.0, 16.0, 188.0],
    ];
    let game = Platformer::new(Style::Tutorial, false, level.clone(), [12.0, 14.0]);
    let steps = game.play(FRAMES, 1);
    let is_inside = |step: &Step| {
        level
            .iter()
            .any(|&b| (0..2).all(|axis| depth(end_of(step), b, axis) > 0.01))
    };
    let judged = judge(&steps, false);
    assert_eq!(
        first_fault(&judged),
        Some((steps.iter().position(is_inside).unwrap(), "ends-inside"))
    );
    assert!(
        report(&judged).contains("Cause: tutorial"),
        "{}",
        report(&judged)
    );
}

#[test]
fn a_fault_that_the_game_s_routine_does_not_make_gets_no_cause() {
    let sound = Platformer::new(Style::Axes(0), true, room(false), SIZES[0]).play(300, 5);
    let frame = (100..300)
        .find(|&frame| sound[frame].motion[0] != 0.0)
        .unwrap();
    let Step { a, motion, .. } = sound[frame];
    for (x, kind) in [
        (a[0], "phantom"),
        (a[0] + 3.0 * motion[0], "jump"),
        (f64::NAN, "not-a-number"),
    ] {
        let mut steps = sound.clone();
        steps[frame].end[0] = x;
        let judged = judge(&steps, true);
        let report = report(&judged);
        assert_eq!(
            (first_fault(&judged), judged.faults.len()),
            (Some((frame, kind)), 1)
        );
        assert!(
            report.contains("No cause is shown") && !report.contains("Cause:"),
            "{report}"
        );

        // Saved and opened again, the frame still says that its claim is wrong.
        let playback = Scene::from_json(&judged.failure.unwrap().scene.to_json())
            .unwrap()
            .play(None);
        for step in [0, playback.steps() - 1] {
            let said = playback.narration(Place::step(step)).text();
            assert!(
                said.starts_with("The claimed end") && !said.contains("is right"),
                "{said}"
            );
        }
    }
}

#[test]
fn an_untidy_log_reads_like_a_clean_one_with_one_notice() {
    let steps = Platformer::new(Style::PushOut, true, room(false), [12.0, 14.5]).play(400, 0);
    let clean = judge(&steps, true);
    let mut text = String::from("Godot Engine v4.3 {debug}\r\n");
    for (index, step) in steps.iter().enumerate() {
        let line =
            step.line(true)
                .replacen('{', &format!(r#"{{"frame":{},"hp":3,"#, index + 1000), 1);
        text += &format!("[INFO] {line} (player.gd:40)\r\n");
    }
    text += &steps[0].line(true)[..60];
    let untidy = judge_text(&text);
    assert!(!clean.faults.is_empty() && clean.notice.is_none());
    assert_eq!(report(&untidy), report(&clean));
    let first = untidy.faults[0].place;
    assert_eq!(
        (first.line, first.game_frame),
        (Some(first.frame + 2), Some(first.frame as f64 + 1000.0))
    );
    assert_eq!(
        untidy.notice.unwrap(),
        "passed over: other output on 401 lines; a last line that is cut off"
    );
}

#[test]
fn a_respawn_is_a_jump_on_the_timeline_and_no_fault() {
    let judged = judge(
        &Platformer::new(Style::Axes(0), false, Vec::new(), SIZES[0]).play(60, 0),
        false,
    );
    assert_eq!(
        (
            judged.faults.len(),
            judged.timeline.unwrap().jump_indices().len()
        ),
        (0, 1)
    );
}

#[test]
fn a_missing_response_is_pointed_out() {
    let steps = Platformer::new(Style::Axes(0), false, room(false), SIZES[0]).play(45, 0);
    let text: Vec<String> = steps
        .iter()
        .map(|step| step.line(false).replace(r#""response":"slide","#, ""))
        .collect();
    assert!(report(&judge_text(&text.join("\n"))).contains("With \"response\": \"slide\""));
}

#[test]
fn each_frame_that_is_played_steps_to_where_it_was_played() {
    let AnyScene::Boxes(mut scene) = examples::find("playground").unwrap().scene().lab else {
        panic!()
    };
    for routine in Routine::ALL {
        scene.rules = Rules::of(routine);
        let mut game = BoxGame::new(&scene, true);
        for frame in 0..400 {
            game.advance(Steering {
                across: if frame < 150 { -1 } else { 1 },
                up: i8::from(frame % 90 == 80),
            });
        }
        let log = game.finish().unwrap();
        for (index, frame) in log.frames().all.iter().enumerate() {
            let crate::Answer::Boxes(answer) =
                AnyScene::Boxes(log.scene(index, None).1).solve().unwrap()
            else {
                panic!()
            };
            let [x, y] = answer.routine_end;
            assert!(
                (x - frame.end.x).abs().max((y - frame.end.y).abs()) < 1e-9,
                "{routine:?}, frame {index}"
            );
        }
        assert!(
            log.frames().all.iter().any(|frame| frame.end.y < 50.0),
            "{routine:?} never jumped"
        );
        match routine {
            Routine::Robust | Routine::XThenY | Routine::Pixels => {
                assert_eq!(log.faults(), [], "{routine:?}");
            }
            Routine::PushOut => assert_eq!(log.faults()[0].kind, "seam"),
            _ => {}
        }
    }
}

/// A log of one sliding frame. Each box is x, y, w and h, and `extra` goes into the last obstacle.
fn frame_line(
    a: [f64; 4],
    motion: [f64; 2],
    obstacles: &[[f64; 4]],
    extra: &str,
    end: [f64; 2],
) -> String {
    let keys = |[x, y, w, h]: [f64; 4]| format!(r#""x":{x},"y":{y},"w":{w},"h":{h}"#);
    let obstacles: Vec<String> = obstacles.iter().map(|&b| keys(b)).collect();
    format!(
        r#"{{"lab":"boxes","response":"slide","a":{{{}}},"move":{motion:?},"obstacles":[{{{}{extra}}}],"claimed":{{"end":{end:?}}}}}"#,
        keys(a),
        obstacles.join("},{")
    ) + "\n"
}

#[test]
fn a_platform_may_push_a_before_a_moves() {
    let lift = |y| {
        frame_line(
            [69.3, 123.3, 11.3, 14.7],
            [-2.3, 0.35],
            &[[80.0, 138.0, 40.0, 8.0]],
            r#","move":[0,-0.4]"#,
            [67.0, y],
        )
    };
    assert_eq!(first_fault(&judge_text(&lift(123.25))), None);
    assert_eq!(first_fault(&judge_text(&lift(122.5))), Some((0, "jump")));
}

#[test]
fn whole_pixels_may_stop_short_only_of_a_face_between_pixels() {
    let landing = |h| {
        frame_line(
            [3.0, 1.0, 11.0, h],
            [0.0, 2.6],
            &[[0.0, 16.0, 16.0, 16.0]],
            "",
            [3.0, 1.0],
        )
    };
    assert_eq!(first_fault(&judge_text(&landing(14.7))), None);
    assert_eq!(
        first_fault(&judge_text(&landing(14.0))),
        Some((0, "stops-short"))
    );
}

#[test]
fn a_stop_short_of_a_face_is_measured_and_a_tolerance_is_offered() {
    let line = frame_line(
        [3.0, 0.2, 11.0, 14.0],
        [0.0, 2.6],
        &[[0.0, 16.0, 16.0, 16.0]],
        "",
        [3.0, 1.5],
    );
    let report = report(&judge_text(&line));
    assert!(
        report.contains("stops 0.5 short of B") && report.contains("--tolerance 0.55, 1 of"),
        "{report}"
    );
}

#[test]
fn a_routine_that_ends_beside_a_fault_but_rightly_is_not_its_cause() {
    let line = frame_line(
        [-81.700_042_7, 77.15, 12.46, 14.85],
        [-2.3, 0.0],
        &[[-100.0, 76.0, 16.0, 16.0]],
        "",
        [-84.000_045_8, 77.15],
    );
    let judged = judge_text(&line);
    assert_eq!(first_fault(&judged), Some((0, "ends-inside")));
    assert!(
        report(&judged).contains("No cause is shown"),
        "{}",
        report(&judged)
    );
}

#[test]
fn rounding_is_named_where_the_second_axis_trips_on_it() {
    let tiles = [[-20.0, 92.0, 16.0, 16.0], [-4.0, 76.0, 16.0, 16.0]];
    let line = frame_line(
        [-17.3, 81.17, 13.01, 10.83],
        [2.3, 0.35],
        &tiles,
        "",
        [-17.009_999_999_999_998, 65.17],
    );
    let report = report(&judge_text(&line));
    assert!(report.contains("could be no-slack"), "{report}");
}

#[test]
fn a_fall_through_a_one_way_face_says_that_it_is_one() {
    let line = frame_line(
        [172.5, -17.189_998_6, 12.9, 12.189_999_6],
        [0.0, 0.35],
        &[[125.0, -5.0, 60.0, 6.0]],
        r#","one_way":[0,-1]"#,
        [172.5, -16.839_998_2],
    );
    let report = report(&judge_text(&line));
    assert!(
        report.contains("B’s one-way face") && report.contains("no more than rounding"),
        "{report}"
    );
}
