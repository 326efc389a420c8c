//! What outside scripts rely on.

use serde_json::{Value, json};

use crate::{output, refusal};

const SCENE: &str =
    r#"{"lab": "polygons", "p": [[0,0],[3,2],[0,4]], "q": [[7,-1],[9,-1],[9,5],[7,5]]}"#;

#[test]
fn solve_answers_in_json_and_in_words() {
    let wanted = r#"{"lab":"polygons","collides":true,"distance":4,"contacts":[{"p":[3,2],"q":[7,2]}],"graze":false}"#;
    assert_eq!(output(&["solve", "-", "--json"], SCENE).trim_end(), wanted);
    assert_eq!(
        output(&["solve", "-"], SCENE),
        "P hits Q after sliding 4.\n  p1 meets Q at (7, 2)\n"
    );
}

#[test]
fn a_trace_has_one_line_for_each_step_with_the_tree_after_each_event() {
    let trace = output(&["trace", "-", "--json"], SCENE);
    let lines: Vec<Value> = trace
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines
            .iter()
            .enumerate()
            .all(|(i, line)| line["step"] == i && line["text"].is_string())
    );
    let sweep = |phase: &str| {
        lines
            .iter()
            .filter(|line| line["phase"] == phase)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        sweep("sweep-q")
            .iter()
            .map(|line| line["vertex"].clone())
            .collect::<Value>(),
        json!([0, 1, 3, 2])
    );
    let [first, second, last] = sweep("sweep-p")[..] else {
        panic!("{trace}")
    };
    assert!(first.get("interval").is_none() && last["tree"].is_null());
    assert_eq!(second["interval"], json!({"from": 0, "to": 2, "edge": 0}));
    assert_eq!(
        second["tree"],
        json!({"edge": 2, "left": null, "right": {"edge": 1, "left": null, "right": null}})
    );
    assert_eq!(
        output(&["trace", "-"], SCENE)
            .lines()
            .filter(|line| line.starts_with('|'))
            .count(),
        lines.len() + 2
    );
}

#[test]
fn every_listed_example_solves_or_is_an_example_of_a_refusal() {
    let examples: Vec<Value> = serde_json::from_str(&output(&["examples", "--json"], "")).unwrap();
    let names = examples
        .iter()
        .map(|example| example["name"].as_str().unwrap());
    let refused: Vec<&str> = names
        .filter(|name| {
            !crate::run(&["solve", &format!("example:{name}")], "")
                .status
                .success()
        })
        .collect();
    assert_eq!(refused, ["bow-tie", "overlap"]);
    assert!(examples.len() >= 10 + refused.len());
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    let sideways = SCENE.replace("\"p\"", "\"direction\": [0,0], \"p\"");
    for (args, input, words) in [
        (
            &["solve", "no-such-file.json"][..],
            "",
            "no-such-file.json: there is no such file",
        ),
        (&["solve", "example:hok"], "", "did you mean \"hook\"?"),
        (
            &["solve", "-"],
            "{\n  \"lab\": oops",
            "standard input: line 2, column 10",
        ),
        (&["solve", "-"], &sideways, "points nowhere"),
        (&["trace", "example:bow-tie"], "", "P is not simple"),
        (&["slove"], "", "did you mean \"solve\"?"),
        (
            &["export", "-", "-o", "x.bmp"],
            SCENE,
            "must be .png, .svg, .pdf or .gif",
        ),
        (
            &["export", "-", "-o", "x.png", "--step", "99"],
            SCENE,
            "this run has steps 0 to 16",
        ),
        (
            &["export", "-", "-o", "x.png", "--step", "1", "--detail", "9"],
            SCENE,
            "step 1 has details 0 to 2",
        ),
        (
            &["export", "-", "-o", "x.pdf", "--steps", "3-99"],
            SCENE,
            "there are no steps 3 to 99",
        ),
        (&["solve", "-"], "0 0\n4 1\n2 3", "give two of them"),
        (
            &["solve", "example:gas", "--direction", "-1,-2"],
            "",
            "--direction is for scenes of the polygons lab",
        ),
        (
            &["export", "-", "-o", "x.png", "--size", "90000x500"],
            SCENE,
            "from 200 to 8192 pixels",
        ),
        (
            &["export", "-", "-o", "no/such/x.svg"],
            SCENE,
            "there is no folder no/such",
        ),
    ] {
        let message = refusal(args, input);
        assert!(message.contains(words), "{args:?}: {message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_points_to_the_other_commands() {
    let message = refusal(&[], "");
    assert!(
        message.contains("no display") && message.contains("`solve`"),
        "{message}"
    );
}

#[test]
fn a_trace_that_would_take_minutes_starts_at_once_and_ends_quietly_when_its_pipe_closes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    // Ten million bounces, and then an error: so only a trace that streams can print a line.
    let scene = r#"{"lab":"simulation","arena":{"x":0,"y":0,"w":2,"h":2},"duration":1e15,"bodies":[{"x":0,"y":0,"w":1,"h":1,"vx":1}]}"#;
    let mut command = Command::new(env!("CARGO_BIN_EXE_sweeplab"));
    command
        .args(["trace", "--json", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(scene.as_bytes())
        .unwrap();
    let line = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(100)
        .unwrap()
        .unwrap();
    assert!(line.starts_with(r#"{"step":100,"phase":"run""#), "{line}");
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), output.stderr.as_slice()),
        (Some(0), &b""[..])
    );
}
