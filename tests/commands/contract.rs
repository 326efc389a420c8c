//! What outside scripts rely on.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{Folder, assert_contains, pipe, run, wait_for};

const SCENE: &str =
    r#"{"lab": "polygons", "p": [[0,0],[3,2],[0,4]], "q": [[7,-1],[9,-1],[9,5],[7,5]]}"#;

#[test]
fn solve_answers_in_json_and_in_words() {
    let wanted = r#"{"lab":"polygons","collides":true,"distance":4,"contacts":[{"p":[3,2],"q":[7,2]}],"graze":false,"blocked_at":4}"#;
    assert_eq!(pipe("solve - --json", SCENE).success().trim_end(), wanted);
    assert_eq!(
        pipe("solve -", SCENE).success(),
        "P hits Q after sliding 4.\n  p1 meets Q at (7, 2)\n"
    );
}

fn trace_of_phase(phase: &str) -> Vec<Value> {
    let trace = pipe("trace - --json", SCENE).success();
    let lines = trace
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    lines
        .filter(|line: &Value| line["phase"] == phase)
        .collect()
}

#[test]
fn a_trace_has_the_vertices_in_sweep_order_and_the_tree_after_each_event() {
    let vertices: Value = trace_of_phase("sweep-q")
        .iter()
        .map(|line| line["vertex"].clone())
        .collect();
    assert_eq!(vertices, json!([0, 1, 3, 2]));

    let [first, second, last] = trace_of_phase("sweep-p").try_into().unwrap();
    assert_eq!(first.get("interval"), None);
    assert_eq!(second["interval"], json!({"from": 0, "to": 2, "edge": 0}));
    assert_eq!(
        second["tree"],
        json!({"edge": 2, "left": null, "right": {"edge": 1, "left": null, "right": null}})
    );
    assert_eq!(last.get("tree"), Some(&Value::Null));
}

#[test]
fn a_bad_scene_exits_with_2_and_says_why() {
    let no_direction = SCENE.replace("\"p\"", "\"direction\": [0,0], \"p\"");
    for (input, words) in [
        ("{\n  \"lab\": oops", "standard input: line 2, column 10"),
        (&no_direction, "points nowhere"),
        ("0 0\n4 1\n2 3", "give two of them"),
    ] {
        pipe("solve -", input).assert_refused(words);
    }
}

#[test]
fn a_bad_argument_exits_with_2_and_says_why() {
    for (command, words) in [
        (
            "solve no-such-file.json",
            "no-such-file.json: there is no such file",
        ),
        ("solve example:hok", "did you mean \"hook\"?"),
        ("trace example:bow-tie", "P is not simple"),
        ("slove", "did you mean \"solve\"?"),
        ("example:pie", "there is no example \"pie\""),
        (
            "solve example:gas --direction -1,-2",
            "--direction is for scenes of the polygons lab",
        ),
        (
            "link example:hook --minkowski",
            "--minkowski is for scenes of the boxes lab",
        ),
        (
            "link example:hook --side-by-side",
            "--side-by-side is for scenes of the simulation lab",
        ),
        (
            "export example:hook -o no/such/x.svg",
            "there is no folder no/such",
        ),
    ] {
        run(command).assert_refused(words);
    }
}

#[test]
fn a_bad_export_exits_with_2_says_why_and_writes_nothing() {
    let folder = Folder::new();
    for (name, flags, words) in [
        ("x.bmp", "", "must be .png, .svg, .pdf, .tex or .gif"),
        ("x.png", "--step 99", "this run has steps 0 to 16"),
        ("x.png", "--step 1 --detail 9", "step 1 has details 0 to 2"),
        ("x.pdf", "--steps 3-99", "there are no steps 3 to 99"),
        ("x.png", "--size 90000x500", "from 200 to 8192 pixels"),
    ] {
        let command = format!("export - -o {name} {flags}");
        folder.pipe(&command, SCENE).assert_refused(words);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn completions_have_the_flags_of_the_labs_views() {
    let script = run("completions fish").success();
    assert_contains(&script, "-l minkowski");
    assert_contains(&script, "-l side-by-side");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_points_to_the_other_commands() {
    run("").assert_refused("no display");
    run("").assert_refused("`solve`");
}

#[test]
fn a_trace_that_would_take_minutes_starts_at_once_and_ends_quietly_when_its_pipe_closes() {
    // Ten million bounces, and then an error: so only a trace that streams can print a line.
    let scene = r#"{"lab":"simulation","arena":{"x":0,"y":0,"w":2,"h":2},"duration":1e15,"bodies":[{"x":0,"y":0,"w":1,"h":1,"vx":1}]}"#;
    let folder = Folder::new();
    let mut child = folder.start("trace --json -", scene);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = lines.nth(100).unwrap().unwrap();
    assert!(line.starts_with(r#"{"step":100,"phase":"run""#), "{line}");

    drop(lines);
    let outcome = wait_for(child);
    assert_eq!(outcome.status, Some(0));
    assert_eq!(outcome.stderr, "");
}
