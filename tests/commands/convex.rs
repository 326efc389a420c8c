//! The convex lab, through the commands.

use serde_json::json;

use crate::support::{assert_contains, assert_holds, exported_words, run};

#[test]
fn a_stored_convex_scene_keeps_its_answer() {
    let answer = run("solve --json stored:convex-1.json").json();
    assert_holds(&answer, &json!({"end": [7.5, 0]}), 1e-9);
    assert_eq!(answer["pairs"][1]["gap"], 7.5);
}

#[test]
fn a_stored_turn_stops_where_the_sine_of_its_angle_is_a_half() {
    let answer = run("solve --json stored:convex-turning-1.json").json();
    let pairs = json!([{"gap": 2, "hit": true, "time": 0.75}]);
    assert_holds(&answer, &json!({"turned": 30, "pairs": pairs}), 1e-9);
    assert!(answer["pairs"][0].get("span").is_none());
}

#[test]
fn a_stored_frame_of_a_log_keeps_its_verdict_and_its_cause() {
    let report = run("check --json stored:convex-frame-1.json").json();
    let faults = json!([{"kind": "seam", "cause": "hidden-face"}]);
    assert_holds(&report, &json!({"passed": false, "faults": faults}), 0.0);
}

#[test]
fn a_stored_push_out_creeps_down_its_slope() {
    let answer = run("solve --json stored:convex-push-out-1.json").json();
    assert_holds(&answer, &json!({"end": [2.5, 2.5]}), 1e-9);
}

#[test]
fn the_bounding_box_that_has_stopped_a_ball_is_drawn() {
    let words = exported_words("stored:convex-frame-1-boxed.json --step 0 --panels none");
    assert_contains(&words, "bounding box");
}

#[test]
fn stored_marks_are_on_a_shape_a_vertex_and_the_difference() {
    for size in ["--size 1200x700", "--width 84mm"] {
        let words = exported_words(&format!(
            "stored:convex-marks-1.json --step 3 --panels none {size}"
        ));
        for text in ["the newest", "the mover", "farthest"] {
            assert_contains(&words, text);
        }
    }
}
