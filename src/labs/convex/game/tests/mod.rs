mod hills;
mod play;

use serde_json::{Value, json};

use crate::Scene;
use crate::algorithms::geometry::{Aabb, point, vec2};
use crate::check::{JudgedLog, judge_log};
use crate::lab::Place;
use crate::lab::level::{Level, LevelShape};
use crate::lab::log::LogOptions;
use crate::labs::AnyScene;

fn try_to_judge(lines: &[Value], level: Option<&Level>) -> Result<JudgedLog, String> {
    let text: String = lines.iter().map(|line| line.to_string() + "\n").collect();
    let options = LogOptions {
        level,
        tolerance: None,
    };
    judge_log(text.as_bytes(), options, &mut |_, _| {}).map_err(|error| error.to_string())
}

fn judge(lines: &[Value]) -> JudgedLog {
    try_to_judge(lines, None).unwrap()
}

fn first_fault(judged: &JudgedLog) -> Option<(usize, &'static str)> {
    judged
        .faults
        .first()
        .map(|fault| (fault.place.frame, fault.kind))
}

fn report(judged: &JudgedLog) -> String {
    let parts = judged.timeline.as_ref().unwrap().report();
    parts.into_iter().map(|part| part.text + "\n").collect()
}

/// A ball of radius 10, with y up.
fn ball([x, y]: [f64; 2], motion: [f64; 2], obstacles: &Value, end: [f64; 2]) -> Value {
    json!({"lab": "convex", "response": "slide", "a": {"cx": x, "cy": y, "r": 10}, "move": motion, "obstacles": obstacles, "claimed": {"end": end}})
}

fn kind_of(line: Value) -> Option<&'static str> {
    first_fault(&judge(&[line])).map(|(_, kind)| kind)
}

#[test]
fn each_kind_of_fault_is_told_from_the_right_end() {
    // Its normal is (−0.6, 0.8), and a ball at (−6, 8) touches it at the origin.
    let ramp = json!([{"points": [[-80, -60], [80, 60], [80, -60]]}]);
    let up_the_ramp = |end: [f64; 2]| kind_of(ball([-6.0, 8.0], [4.0, -0.5], &ramp, end));
    for sound in [[-3.68, 9.74], [-2.0, 11.0], [-2.8, 10.4], [-6.0, 8.0]] {
        assert_eq!(up_the_ramp(sound), None, "{sound:?}");
    }
    assert_eq!(up_the_ramp([-2.0, 7.5]), Some("ends-inside"));
    assert_eq!(up_the_ramp([2.0, 14.0]), Some("jump"));

    let falling =
        |motion: f64, end: f64| kind_of(ball([-6.0, 28.0], [0.0, motion], &ramp, [-6.0, end]));
    assert_eq!(falling(-30.0, 8.0), None);
    assert_eq!(falling(-30.0, 12.0), Some("stops-short"));
    assert_eq!(falling(-10.0, 25.0), Some("phantom"));
    assert_eq!(falling(-130.0, -102.0), Some("tunnels"));
}

#[test]
fn a_bounce_is_right_if_the_game_says_so_or_its_next_move_shows_it() {
    let wall = json!([{"points": [[20, -50], [20, 50]]}]);
    let mut line = ball([0.0, 0.0], [16.0, 0.0], &wall, [7.0, 0.0]);
    assert_eq!(kind_of(line.clone()), Some("stops-short"));
    let judged = judge(&[
        line.clone(),
        ball([7.0, 0.0], [-8.0, 0.0], &wall, [-1.0, 0.0]),
    ]);
    assert_eq!(first_fault(&judged), None);
    line["response"] = "bounce".into();
    assert_eq!(kind_of(line), None);
}

#[test]
fn one_way_and_moving_obstacles_are_judged() {
    let ledge = json!([{"x": -50, "y": -4, "w": 100, "h": 4, "one_way": [0, 1]}]);
    assert_eq!(
        kind_of(ball([0.0, -16.0], [0.0, 9.0], &ledge, [0.0, -7.0])),
        None
    );
    assert_eq!(
        kind_of(ball([0.0, 5.0], [0.0, -3.0], &ledge, [0.0, 2.0])),
        None
    );
    assert_eq!(
        kind_of(ball([0.0, 12.0], [0.0, -9.0], &ledge, [0.0, 3.0])),
        Some("ends-inside")
    );
    let lift = json!([{"x": -50, "y": -4, "w": 100, "h": 4, "move": [2, 3]}]);
    assert_eq!(
        kind_of(ball([0.0, 10.0], [0.0, -0.5], &lift, [2.0, 13.0])),
        None
    );
    assert_eq!(
        kind_of(ball([0.0, 10.0], [0.0, -0.5], &lift, [0.0, 10.0])),
        Some("ends-inside")
    );
}

#[test]
fn a_saved_frame_is_judged_alike_on_its_own_and_says_what_is_wrong() {
    let floor = json!([{"x": -500, "y": -20, "w": 1000, "h": 20}]);
    let resting = |x: f64, end: f64| ball([x, 9.5], [3.0, -0.5], &floor, [end, 9.5]);
    let mut lines: Vec<Value> = (0..40)
        .map(|step| resting(3.0 * f64::from(step), 3.0 * f64::from(step + 1)))
        .collect();
    assert!(report(&judge(&lines)).contains("A rests up to 0.5 into a face"));
    lines.extend(vec![resting(120.0, 120.0); 30]);
    let judged = judge(&lines);
    assert_eq!(
        (first_fault(&judged), judged.faults.len()),
        (Some((40, "stuck")), 30)
    );

    let saved = Scene::from_json(&judged.failure.unwrap().scene.to_json()).unwrap();
    assert_eq!(
        kind_of(serde_json::from_str(&saved.to_json()).unwrap()),
        Some("stuck")
    );
    let text = saved.play(None).narration(Place::step(0)).text();
    assert!(
        text.contains("is wrong: stuck") && text.contains("stepped from 0.5 further out"),
        "{text}"
    );
}

#[test]
fn lines_that_cannot_be_judged_are_refused_with_their_cause() {
    let good = ball([0.0, 0.0], [1.0, 0.0], &json!([]), [1.0, 0.0]);
    let with = |key: &str, value: Value| {
        let mut line = good.clone();
        line[key] = value;
        line
    };
    let of_boxes =
        |a: Value| json!({"a": a, "move": [1, 0], "obstacles": [], "claimed": {"end": [1, 0]}});
    for (lines, cause) in [
        (
            vec![with(
                "obstacles",
                json!([{"points": [[0, 0], [4, 0], [1, 1], [0, 4]]}]),
            )],
            "obstacle 0 is not convex at its point 2",
        ),
        (vec![with("turn", 5.into())], "one frame with no turn"),
        (
            vec![with("a", json!({"cx": 0, "r": 1}))],
            "\"cy\" is missing",
        ),
        (
            vec![with("lab", "boxes".into())],
            "has \"r\", so it is not an upright box",
        ),
        (
            vec![of_boxes(
                json!({"x": 0, "y": 0, "w": 1, "h": 1, "angle": 30}),
            )],
            "has \"angle\", so it is not",
        ),
        (
            vec![
                good.clone(),
                of_boxes(json!({"x": 0, "y": 0, "w": 1, "h": 1})),
            ],
            "line 2: this log has frames of two labs",
        ),
    ] {
        let error = try_to_judge(&lines, None).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
    let lost = judge(&[
        with("move", json!([null, 0])),
        with("a", json!({"points": [[null, 0], [1, 0], [1, 1], [0, 1]]})),
    ]);
    assert!(lost.faults.len() == 2 && report(&lost).contains("not-a-number"));
    assert!(lost.timeline.unwrap().scene(1, None).1.solve().is_ok());
}

#[test]
fn a_box_log_is_not_judged_near_a_slope_until_it_is_a_convex_log() {
    let level = Level {
        tiles: vec![Aabb::new(-100.0, 0.0, 200.0, 16.0)],
        shapes: vec![LevelShape::Polygon(vec![
            point(0.0, 0.0),
            point(60.0, -30.0),
            point(60.0, 0.0),
        ])],
        cell: vec2(16.0, 16.0),
        ..Level::default()
    };
    let corner = |step: i32| {
        [
            3.0 * f64::from(step) - 8.0,
            (-1.5 * f64::from(step)).min(0.0) - 8.0,
        ]
    };
    let line = |step: i32| {
        let [x, y] = corner(step);
        json!({"response": "slide", "a": {"x": x, "y": y, "w": 8, "h": 8}, "move": [3, 0.5], "claimed": {"end": corner(step + 1)}})
    };
    let mut lines: Vec<Value> = (-20..15).map(line).collect();
    let judged = try_to_judge(&lines, Some(&level)).unwrap();
    assert_eq!((judged.faults.len(), judged.claims), (0, 19));
    assert!(report(&judged).contains(r#"the 16 frames near one cannot be judged among boxes. To include them, write "lab": "convex""#));

    for line in &mut lines {
        line["lab"] = "convex".into();
    }
    let judged = try_to_judge(&lines, Some(&level)).unwrap();
    assert_eq!((judged.faults.len(), judged.claims), (0, 35));
}

#[test]
fn a_level_with_shapes_opens_as_convex_pieces_with_a_free_ball() {
    let ring = |points: &[[f64; 2]]| {
        LevelShape::Polygon(points.iter().map(|&[x, y]| point(x, y)).collect())
    };
    let level = Level {
        shapes: vec![
            ring(&[[0., 0.], [40., 30.], [80., 0.], [80., 50.], [0., 50.]]),
            ring(&[[100., 0.], [120., 20.], [120., 0.], [100., 20.]]),
        ],
        one_way_shapes: vec![LevelShape::Line(vec![
            point(0.0, -40.0),
            point(20.0, -50.0),
            point(40.0, -50.0),
        ])],
        cell: vec2(16.0, 16.0),
        ..Level::default()
    };
    let scene = AnyScene::of_level(&level);
    let answer: Value = serde_json::from_str(&scene.solve().unwrap().to_json()).unwrap();
    let pairs = answer["pairs"].as_array().unwrap();
    // Three pieces, the four edges of the outline that crosses itself, and two of the line.
    assert_eq!(pairs.len(), 9);
    assert!(
        pairs
            .iter()
            .all(|pair| pair["gap"].as_f64().unwrap() >= 0.0)
    );
}

/// A ball goes up a ramp of two tiles that meet at x = 80, and halts for 5 frames at some x.
fn climb_that_halts_at(wall: f64) -> JudgedLog {
    let ramp = json!([{"points": [[-80, -60], [80, 60], [80, -90], [-80, -90]]}, {"points": [[80, 60], [240, 180], [240, -90], [80, -90]]}]);
    let on_it = |x: f64| [x, 0.75 * x + 12.5];
    let mut places: Vec<f64> = (0..=20)
        .map(|step| wall - 4.0 * f64::from(20 - step))
        .collect();
    places.extend([wall; 5]);
    let line = |&[from, to]: &[f64; 2]| ball(on_it(from), [4.0, -0.1], &ramp, on_it(to));
    judge(&places.array_windows().map(line).collect::<Vec<_>>())
}

#[test]
fn a_short_halt_on_a_slope_that_the_game_climbs_is_found_at_once() {
    let at_nothing = climb_that_halts_at(51.3);
    assert_eq!(first_fault(&at_nothing), Some((20, "phantom")));
    assert!(report(&at_nothing).contains("no steeper than those it climbs"));
    assert_eq!(at_nothing.faults[0].cause, None);
    for wall in [70.0, 80.0] {
        let at_the_seam = climb_that_halts_at(wall);
        assert_eq!(first_fault(&at_the_seam), Some((20, "seam")));
        assert_eq!(at_the_seam.faults[0].cause, Some("hidden-face"));
    }
}

#[test]
fn a_game_need_not_climb_a_slope_of_over_45_degrees() {
    for (degrees, kind) in [(40.0_f64, Some("stuck")), (47.0, None)] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let ramp =
            json!([{"points": [[-99.0 * cos, -99.0 * sin], [99.0 * cos, 99.0 * sin], [99, -99]]}]);
        let at = [-10.0 * sin, 10.0 * cos];
        let judged = judge(&vec![ball(at, [4.0, -0.1], &ramp, at); 40]);
        assert_eq!(first_fault(&judged).map(|(_, kind)| kind), kind);
    }
}

#[test]
fn a_bounce_off_what_a_has_had_no_time_to_reach_is_wrong() {
    let wall = json!([{"points": [[20, -50], [20, 50]]}]);
    let bounce = |end: f64| {
        let mut line = ball([0.0, 0.0], [16.0, 0.0], &wall, [end, 0.0]);
        line["response"] = "bounce".into();
        kind_of(line)
    };
    assert_eq!([bounce(4.0), bounce(1.0)], [None, Some("stops-short")]);
}

#[test]
fn a_tolerance_accepts_an_engines_sinking() {
    let floor = json!([{"x": -50, "y": -50, "w": 100, "h": 50}]);
    let text = ball([0.0, 12.0], [0.0, -6.0], &floor, [0.0, 6.0]).to_string();
    for (tolerance, faults) in [(None, 1), (Some(3.0), 1), (Some(5.0), 0)] {
        let options = LogOptions {
            level: None,
            tolerance,
        };
        let judged = judge_log(text.as_bytes(), options, &mut |_, _| {}).unwrap();
        assert_eq!(judged.faults.len(), faults);
    }
}

#[test]
fn gravity_is_found_though_the_time_step_varies() {
    let (mut rng, mut y, mut speed) = (fastrand::Rng::with_seed(1), 10.0, 0.0);
    let floor = json!([{"x": -50, "y": -50, "w": 100, "h": 50}]);
    let mut lines = Vec::new();
    for frame in 0..600 {
        let step = 0.92 + 0.16 * rng.f64();
        speed -= 0.4 * step;
        let end = f64::max(y + speed * step, 10.0);
        lines.push(ball([0.0, y], [0.0, speed * step], &floor, [0.0, end]));
        y = end;
        if y == 10.0 {
            speed = if frame % 90 == 0 { 8.0 } else { 0.0 };
        }
    }
    let log = judge(&lines).timeline.unwrap();
    let AnyScene::Convex(level) = log.level_scene(0, &log.scene(0, None).1).1 else {
        panic!()
    };
    assert!((level.gravity.y + 0.4).abs() < 0.04, "{}", level.gravity);
}

#[test]
fn a_game_that_climbs_a_gentle_slope_may_halt_at_a_steeper_one() {
    let gentle = json!([{"points": [[-80, -60], [80, 60], [80, -60]]}]);
    let steep = json!([{"points": [[-80, -80], [80, 80], [80, -80]]}]);
    let on_it = |step: i32| [4.0 * f64::from(step), 3.0 * f64::from(step) + 12.5];
    let at = [-(50.0_f64.sqrt()), 50.0_f64.sqrt()];
    let mut lines = vec![ball(at, [4.0, -0.1], &steep, at); 40];
    assert_eq!(first_fault(&judge(&lines)), Some((0, "stuck")));
    lines.extend((0..15).map(|step| ball(on_it(step), [4.0, -0.1], &gentle, on_it(step + 1))));
    assert_eq!(first_fault(&judge(&lines)), None);
}

#[test]
fn a_slow_slide_along_a_wall_is_not_stuck() {
    let wall = json!([{"x": -50, "y": -50, "w": 100, "h": 50}]);
    let at = |step: i32| [0.2 * f64::from(step), 10.0];
    let lines: Vec<Value> = (0..70)
        .map(|step| ball(at(step), [0.2, -4.0], &wall, at(step + 1)))
        .collect();
    let without_friction = lines.iter().cloned().map(|mut line| {
        let x = line["a"]["cx"].as_f64().unwrap();
        line["a"] = json!({"points": [[x, 10], [x - 5.0, 0], [x + 5.0, 0]]});
        line
    });
    assert_eq!(
        first_fault(&judge(&without_friction.collect::<Vec<_>>())),
        None
    );
}

#[test]
fn a_move_up_a_slope_may_be_snapped_down_over_its_crest() {
    let hill = json!([{"points": [[-80, -60], [0, 0], [80, -60]]}]);
    let over_it = |end: [f64; 2]| kind_of(ball([-6.0, 8.0], [6.0, 4.5], &hill, end));
    assert_eq!(
        [over_it([0.0, 10.0]), over_it([0.0, 11.5])],
        [None, Some("phantom")]
    );
}

#[test]
fn a_bumper_may_send_a_ball_off_faster_than_it_came() {
    let bumper = json!([{"cx": 21, "cy": 0, "r": 10}]);
    let hit = ball([0.0, 0.0], [2.0, 0.0], &bumper, [-5.0, 0.0]);
    let next = |speed: f64| ball([-5.0, 0.0], [speed, 0.0], &bumper, [speed - 5.0, 0.0]);
    assert_eq!(first_fault(&judge(&[hit.clone(), next(-9.0)])), None);
    assert_eq!(first_fault(&judge(&[hit, next(-2.0)])), Some((0, "jump")));
}

#[test]
fn a_game_that_really_sticks_is_not_said_to_log_another_point() {
    let floor = json!([{"x": -50, "y": -50, "w": 100, "h": 50}]);
    let judged = judge(&vec![
        ball([0.0, 10.0], [30.0, -0.5], &floor, [0.0, 10.0]);
        90
    ]);
    assert_eq!(first_fault(&judged), Some((0, "stuck")));
}

#[test]
fn a_long_move_may_slide_round_a_boulder_in_steps_but_not_pass_a_wall() {
    let dash =
        |solids: &Value, end: [f64; 2]| kind_of(ball([0.0, 0.0], [56.0, 181.0], solids, end));
    let boulder = json!([{"cx": 3, "cy": 45.5, "r": 35.4}]);
    assert_eq!(dash(&boulder, [41.7, 75.4]), None);
    let wall = json!([{"x": -300, "y": 30, "w": 600, "h": 5}]);
    assert_eq!(dash(&wall, [41.7, 75.4]), Some("tunnels"));
}

#[test]
fn round_ground_that_is_met_on_the_way_may_lift_a() {
    // The ball meets the hill after 1, where the normal is (−0.6, 0.8), and keeps its speed on x.
    let hill = json!([{"cx": 0, "cy": 0, "r": 20}]);
    let walk = |y: f64| kind_of(ball([-19.0, 24.0], [9.0, 0.0], &hill, [-10.0, y]));
    assert_eq!(walk(30.0), None);
    assert_eq!(walk(39.0), Some("jump"));
}

#[test]
fn a_seam_that_a_ball_has_crossed_does_not_excuse_a_stop_further_on() {
    let tiles: Value = [-15, 20, 55]
        .map(|x| json!({"x": x, "y": -30, "w": 35, "h": 30}))
        .into();
    let roll = |x: f64| kind_of(ball([0.0, 10.0], [60.0, -0.4], &tiles, [x, 10.0]));
    assert_eq!([roll(60.0), roll(34.0)], [None, Some("phantom")]);
}

#[test]
fn a_whole_move_through_a_hilltop_is_tunnelling() {
    // The ball starts against the near side of the hill.
    let hill = json!([{"points": [[-10, -20], [30, 10], [70, -20]]}]);
    let line = ball([0.0, 0.0], [62.0, -0.4], &hill, [62.0, -0.4]);
    assert_eq!(kind_of(line), Some("tunnels"));
}

#[test]
fn a_push_up_onto_a_corner_is_a_jump_and_passes_through_nothing() {
    let line = json!({
        "lab": "convex", "response": "slide", "a": {"x": 0, "y": 0, "w": 13, "h": 22}, "move": [2.7, 2.1],
        "obstacles": [{"x": 13, "y": -50, "w": 2.3, "h": 53.6}], "claimed": {"end": [2.7, 3.6]},
    });
    assert_eq!(kind_of(line), Some("jump"));
}
