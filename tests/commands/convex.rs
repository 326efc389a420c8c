//! The convex lab, through the commands.

use serde_json::json;

use crate::support::{assert_holds, run};

#[test]
fn a_stored_convex_scene_keeps_its_answer() {
    let answer = run("solve --json stored:convex-1.json").json();
    assert_holds(&answer, &json!({"end": [7.5, 0]}), 1e-9);
    assert_eq!(answer["pairs"][1]["gap"], 7.5);
}
