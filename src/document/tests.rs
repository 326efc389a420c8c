use proptest::prelude::*;

use super::*;
use crate::algorithms::geometry::{Point, point};
use crate::testing::seeded;

fn refusal(text: &str) -> String {
    Scene::from_json(text).unwrap_err().to_string()
}

fn first_outline(scene: &Scene) -> &[Point] {
    scene.lab.outlines().unwrap().outline(0)
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = refusal(text);
    assert!(message.contains(cause), "{text}: {message}");
}

#[test]
fn a_fault_in_the_keys_or_the_json_is_named_with_its_place() {
    for (text, cause) in [
        ("", "the input is empty"),
        (
            "[1]",
            "line 1, column 1: expected a scene, which is one JSON object",
        ),
        (r#"{"p": []}"#, "no \"lab\" key"),
        (
            r#"{"Lab": "polygons"}"#,
            "unknown key \"Lab\"; did you mean \"lab\"?",
        ),
        (
            r#"{"lab": "polygon"}"#,
            "line 1, column 9: unknown lab \"polygon\"; did you mean \"polygons\"?",
        ),
        (
            "{\"lab\": \"polygons\",\n \"directon\": 1}",
            "line 2, column 11: unknown key \"directon\"; did you mean \"direction\"?",
        ),
        (
            r#"{"lab": "circles", "version": 2}"#,
            "version 2, from a newer sweeplab",
        ),
        (
            r#"{"lab": "polygons", "version": "1"}"#,
            "\"version\" must be 1",
        ),
        (
            r#"{"lab": "polygons", "p": []}"#,
            "the key \"q\" is missing",
        ),
        (
            r#"{"lab": "polygons", "p": [], "p": []}"#,
            "the key \"p\" appears twice",
        ),
        (
            r#"{"lab": "polygons", "p": [[1,2,3]]}"#,
            "exactly two numbers",
        ),
        (
            r#"{"lab": "polygons", "p": [[1,"2"]]}"#,
            "expected a number, but found string \"2\"",
        ),
        (
            r#"{"lab": "polygons", "p": [[1,2e15]]}"#,
            "2e15 is past the limit",
        ),
        (r#"{"lab": "polygons", "p": [[1,1e999]]}"#, "past the limit"),
        (
            r#"{"lab": "polygons", "p": [[1,NaN]]}"#,
            "line 1, column 30: this is not valid JSON",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_fault_in_the_values_of_a_scene_is_named() {
    for (text, cause) in [
        (
            r#"{"lab": "boxes", "a": {"x":0,"y":0,"w":-1,"h":1}, "move": [1,0], "obstacles": []}"#,
            "column 23: \"w\" of box \"a\" is -1",
        ),
        (
            r#"{"lab": "boxes", "obstacles": [{"x":0,"y":0,"w":1,"h":-2}]}"#,
            "\"h\" of obstacle 0 is -2: a width or height cannot be negative",
        ),
        (
            r#"{"lab": "boxes", "a": {"x":0,"y":0,"width":1}}"#,
            "unknown key \"width\"; did you mean \"w\"?",
        ),
        (
            r#"{"lab": "simulation", "bodies": [{"x":0,"y":0,"w":1,"h":1,"mass":0}]}"#,
            "\"mass\" of body 0 is 0: it must be greater than 0",
        ),
        (
            r#"{"lab": "simulation", "bodies": [], "duration": 1, "step": 0}"#,
            "column 60: \"step\" is 0",
        ),
        (
            r#"{"lab": "simulation", "bodies": [], "duration": 1, "restitution": 2}"#,
            "from 0 to 1",
        ),
        (
            r#"{"lab": "simulation", "bodies": [], "duration": 1, "guard": "last_pair"}"#,
            "did you mean \"last-pair\"?",
        ),
        (
            r#"{"lab": "simulation", "bodies": [{"vx": null}]}"#,
            "expected a number, but found null",
        ),
        (
            r#"{"lab": "boxes", "response": "slid"}"#,
            "did you mean \"slide\"?",
        ),
        (
            r#"{"lab": "boxes", "frames": 100001}"#,
            "the limit of 100,000",
        ),
        (
            r#"{"lab": "boxes", "frames": 1.5}"#,
            "must be a whole number",
        ),
        (
            r#"{"lab": "polygons", "direction": [0,0]}"#,
            "points nowhere",
        ),
        (
            r#"{"lab": "polygons", "p": [[1,"#,
            "ends before the scene does",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_polygon_past_the_vertex_limit_is_refused() {
    let text = format!(
        r#"{{"lab":"polygons","q":[],"p":[{}[2,2]]}}"#,
        "[0,0],[1,1],".repeat(500_000)
    );
    assert!(refusal(&text).contains("limit of 1,000,000 vertices"));
}

#[test]
fn repeats_are_dropped_and_collinear_vertices_kept() {
    let scene =
        Scene::from_json(r#"{"lab":"polygons","q":[],"p":[[0,0],[1,0],[1,0],[2,0],[0,2],[0,0]]}"#)
            .unwrap();
    assert_eq!(
        first_outline(&scene),
        [
            point(0.0, 0.0),
            point(1.0, 0.0),
            point(2.0, 0.0),
            point(0.0, 2.0)
        ]
    );
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let text = r#"{"lab":"polygons","title":"Größe","p":[],"q":[]}"#;
    let marked = Scene::from_json(&format!("\u{feff}{text}")).unwrap();
    assert_eq!(marked, Scene::from_json(text).unwrap());
}

#[test]
fn every_example_says_what_it_teaches_and_survives_saving() {
    for example in examples::all() {
        let scene = example.scene();
        assert!(!scene.about.title.is_empty(), "{}", example.name);
        assert!(scene.about.notes.ends_with('.'), "{}", example.name);
        assert_eq!(Scene::from_json(&scene.to_json()).unwrap(), scene);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn numbers_and_text_survive_saving_bit_for_bit(
        x in prop_oneof![Just(-0.0), Just(5e-324), Just(1e15), -1e15..1e15, -1.0..1.0],
        title in any::<String>(),
    ) {
        let mut scene = Scene::titled(title, LabKind::FOR_OUTLINES.blank());
        scene.lab.outlines_mut().unwrap().set_outline(0, vec![point(x, 1.0)]);
        scene.about.y_down = true;
        scene.about.claimed = Some(serde_json::json!({"distance": 4}));
        let again = Scene::from_json(&scene.to_json()).unwrap();
        prop_assert_eq!(first_outline(&again)[0].x.to_bits(), x.to_bits());
        prop_assert_eq!(again, scene);
    }
}
