mod answer_key;
mod gjk;
mod turning;

use fastrand::Rng;
use serde_json::Value;

use super::check::OverlapTask;
use super::trap::Trap;
use crate::Scene;
use crate::algorithms::geometry::vec2;
use crate::document::examples;
use crate::figure::Tone;
use crate::lab::check::CheckTask;
use crate::lab::{DrawOptions, Place};

fn scene(keys: &str) -> Result<Scene, String> {
    Scene::from_json(&format!(r#"{{"lab":"convex",{keys}}}"#)).map_err(|error| error.to_string())
}

fn answer(keys: &str) -> Result<Value, String> {
    let answer = scene(keys)?
        .lab
        .solve()
        .map_err(|error| error.to_string())?;
    Ok(serde_json::from_str(&answer.to_json()).unwrap())
}

fn oval(count: u32, x: f64, phase: f64) -> String {
    let vertex = |index: u32| {
        let (sin, cos) =
            (std::f64::consts::TAU * (phase + f64::from(index)) / f64::from(count)).sin_cos();
        [x + 3.0 * cos, 2.0 * sin]
    };
    serde_json::json!({"points": (0..count).map(vertex).collect::<Vec<_>>()}).to_string()
}

#[test]
fn bad_input_is_refused_with_its_shape_and_its_vertex() {
    let ball = r#""a":{"cx":0,"cy":0,"r":1}"#;
    for (obstacle, cause) in [
        (
            r#"{"points":[[0,0],[4,0],[1,1],[0,4]]}"#,
            "B1 is not convex at its vertex q2, (1, 1)",
        ),
        (
            r#"{"points":[[0,0],[2,2],[2,0],[0,2]]}"#,
            "B1 crosses itself on the way to its vertex q",
        ),
        (r#"{"points":[]}"#, "obstacle 1 has 0 points"),
        (r#"{"cx":1,"r":2}"#, r#""cy" is missing from obstacle 1"#),
        (r#"{"cx":1,"cy":1}"#, "obstacle 1 needs"),
        (
            r#"{"x":0,"y":0,"w":1,"h":1,"r":2}"#,
            r#"obstacle 1 has both "r" and "x""#,
        ),
        (r#"{"cx":1,"cy":1,"r":-2}"#, "a radius cannot be negative"),
        (
            r#"{"cx":1,"cy":1,"r":2,"one_way":[0,0]}"#,
            "must be a direction",
        ),
        (r#"{"cx":1e15,"cy":1,"r":2}"#, "lost in rounding"),
    ] {
        let error = answer(&format!(
            r#"{ball},"obstacles":[{{"cx":9,"cy":9,"r":1}},{obstacle}]"#
        ))
        .unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_kind_of_shape_is_written_as_it_is_read() {
    let read = scene(
        r#""a":{"points":[[0.1,0],[2,0.3]],"r":0.5},"move":[1,2],"gravity":[0,-0.1],"frames":3,"response":"bounce","axis":12.5,"trap":"creeping","method":"gjk","turn":-400.5,"pivot":[0.1,7],
        "obstacles":[{"cx":9,"cy":9,"r":1,"move":[1,0]},{"cx":4,"cy":4,"hw":1,"hh":2,"angle":30,"one_way":[1,1]},{"points":[[7,7]]}]"#,
    )
    .unwrap();
    assert_eq!(Scene::from_json(&read.to_json()).unwrap().lab, read.lab);
}

#[test]
fn two_upright_boxes_have_exactly_the_swept_box_s_rows() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        let [x, y, bx, by, dx, dy] = [0; 6].map(|_| f64::from(rng.i32(-90..90)) / 10.0 + 0.01);
        let [w, h, bw, bh] = [0; 4].map(|_| f64::from(rng.i32(1..60)) / 10.0);
        let keys = format!(
            r#""a":{{"x":{x},"y":{y},"w":{w},"h":{h}}},"move":[{dx},{dy}],"obstacles":[{{"x":{bx},"y":{by},"w":{bw},"h":{bh}}}]"#
        );
        let boxes = Scene::from_json(&format!(r#"{{"lab":"boxes",{keys}}}"#))
            .unwrap()
            .lab
            .solve()
            .unwrap();
        let boxes: Value = serde_json::from_str(&boxes.to_json()).unwrap();
        let playback = scene(&keys).unwrap().play(None);
        let fields = (0..playback.steps()).flat_map(|step| playback.trace(step));
        let rows: Vec<Value> = fields
            .filter(|(key, _)| *key == "span")
            .map(|(_, span)| serde_json::from_str(span.get()).unwrap())
            .collect();
        assert_eq!(
            rows,
            ["x", "y"].map(|axis| boxes["sweeps"][0][axis].clone()),
            "{keys}"
        );
    }
}

#[test]
fn each_trap_has_an_example_that_shows_it_to_be_wrong() {
    for trap in Trap::ALL {
        let playback = examples::find(trap.name()).unwrap().scene().play(None);
        let result = playback.narration(Place::step(playback.steps() - 1));
        assert_eq!(result.tone, Tone::Problem, "{}", result.text());
        assert!(result.reason.contains(trap.cause().mistake));
    }
}

#[test]
fn a_trap_that_does_no_harm_is_not_called_wrong() {
    let keys = r#""a":{"x":0,"y":0,"w":2,"h":2},"obstacles":[{"x":1,"y":0.5,"w":2,"h":2}],"trap":"own-axes-only""#;
    let playback = scene(keys).unwrap().play(None);
    let result = playback.narration(Place::step(playback.steps() - 1));
    assert!(result.tone == Tone::Plain && result.reason.contains("right here"));
}

#[test]
fn every_model_of_a_mistake_is_wrong_on_some_case() {
    let mut rng = Rng::with_seed(1);
    let cases: Vec<_> = (0..1500)
        .map(|_| OverlapTask.random_case(&mut rng))
        .filter(|case| OverlapTask.is_fair(case))
        .collect();
    for model in OverlapTask.models() {
        let is_wrong = |case| {
            (model.answer)(case)
                .is_none_or(|answer| OverlapTask.judge(case).accepts(&answer) == Ok(false))
        };
        assert!(cases.iter().any(is_wrong), "{}", model.cause.name);
    }
}

#[test]
fn a_pair_of_10_000_vertices_each_has_an_answer_and_a_timeline_of_a_few_rows() {
    let keys = format!(
        r#""a":{},"move":[8,0],"obstacles":[{}]"#,
        oval(10_000, 0.0, 0.0),
        oval(10_000, 10.0, 0.3)
    );
    let pair = &answer(&keys).unwrap()["pairs"][0];
    assert!((pair["gap"].as_f64().unwrap() - 4.0).abs() < 1e-6);
    assert!((pair["time"].as_f64().unwrap() - 0.5).abs() < 1e-6);

    let playback = scene(&keys).unwrap().play(None);
    let span = playback
        .phases()
        .into_iter()
        .find(|phase| phase.name == "span")
        .unwrap();
    let page = playback.page(Place::step(span.steps.start));
    let timeline = page.timeline().unwrap();
    let figure = timeline.figure(vec2(800.0, timeline.height()), DrawOptions::STILL);
    let words = figure.words();
    assert!(words.len() < 60 && words.iter().any(|(text, _)| *text == "entry 0.5"));
}

#[test]
fn a_ball_finds_its_way_among_100_000_obstacles() {
    let tile = |index: u32| {
        format!(
            r#"{{"x":{},"y":{},"w":1,"h":1}}"#,
            index % 1000,
            -1 - i64::from(index / 1000)
        )
    };
    let tiles: Vec<String> = (0..100_000).map(tile).collect();
    let keys = format!(
        r#""a":{{"cx":1,"cy":2,"r":1}},"move":[0.75,-1],"response":"slide","frames":1000,"obstacles":[{}]"#,
        tiles.join(",")
    );
    assert_eq!(answer(&keys).unwrap()["end"], serde_json::json!([751, 1]));
}
