//! The convex lab, through the commands.

use serde_json::json;

use crate::support::{assert_holds, run};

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
