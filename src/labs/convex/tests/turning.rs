//! Whole scenes in which A turns.

use serde_json::{Value, json};

use super::{answer, scene};
use crate::algorithms::geometry::vec2;
use crate::document::examples;
use crate::lab::{DrawOptions, Place};

const BLADE: &str = r#""a":{"points":[[0,0],[4,0]]},"pivot":[0,0]"#;

fn is_near(value: &Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 1e-9
}

#[test]
fn it_turns_about_its_centroid_and_a_box_keeps_its_anchor() {
    // The mean of these points is (1.5, 1), and the centre of their area is (2, 1).
    let kite = answer(r#""a":{"points":[[0,0],[0,1],[0,3],[6,0]]},"turn":180"#).unwrap();
    assert_eq!(
        (&kite["end"], &kite["turned"]),
        (&json!([4, 2]), &json!(180))
    );
    let thrown = answer(r#""a":{"x":1,"y":2,"w":4,"h":1},"turn":30,"move":[1,0],"frames":3"#);
    assert_eq!(thrown.unwrap()["end"], json!([4, 2]));
}

#[test]
fn it_stops_at_its_first_contact_in_a_later_frame_whatever_the_order() {
    let [ceiling, wall] = [
        r#"{"x":-9,"y":2,"w":18,"h":1}"#,
        r#"{"x":-3,"y":-9,"w":1,"h":18}"#,
    ];
    for obstacles in [[ceiling, wall], [wall, ceiling]] {
        let keys = format!(
            r#"{BLADE},"turn":0.007,"frames":100000,"response":"bounce","obstacles":[{}]"#,
            obstacles.join(",")
        );
        let answer = answer(&keys).unwrap();
        assert!(is_near(&answer["turned"], 30.0), "{answer}");
        assert_eq!(answer["pairs"][0]["hit"], false);
    }
}

#[test]
fn a_moving_obstacle_is_met_as_it_comes() {
    let keys =
        format!(r#"{BLADE},"turn":60,"obstacles":[{{"x":-9,"y":7,"w":18,"h":1,"move":[0,-10]}}]"#);
    assert!(is_near(&answer(&keys).unwrap()["pairs"][0]["time"], 0.5));
}

#[test]
fn at_the_limit_of_steps_nothing_claims_to_know() {
    let keys = r#""a":{"points":[[1,0],[2,0]]},"pivot":[0,0],"turn":720000,"obstacles":[{"cx":0.3,"cy":0,"r":0.69}]"#;
    let pair = &answer(keys).unwrap()["pairs"][0];
    assert!(pair["hit"].is_null() && pair["clear_until"].as_f64().unwrap() < 1.0);
    let playback = scene(keys).unwrap().play(None);
    for back in 1..=3 {
        let text = playback
            .narration(Place::step(playback.steps() - back))
            .text();
        assert!(text.contains("known to be clear only up to t = "), "{text}");
    }
    assert!(
        answer(&keys.replace("720000", "1e7"))
            .unwrap_err()
            .contains("limit of 3,600,000")
    );
}

#[test]
fn the_shortcuts_are_called_wrong_only_where_they_are() {
    let findings = |name: &str| {
        let playback = examples::find(name).unwrap().scene().play(None);
        let figure =
            playback
                .page(Place::step(0))
                .diagram(2, vec2(380.0, 300.0), DrawOptions::STILL);
        [1, 3].map(|index| figure.words()[index].0.to_owned())
    };
    assert_eq!(
        findings("turning-plank"),
        ["No overlap: it misses the hit", "No hit: it misses the hit"]
    );
    assert_eq!(findings("near-graze"), ["No overlap", "No hit"]);
    assert_eq!(findings("tipping-box")[0], "Overlap at t = 1: too late");
}
