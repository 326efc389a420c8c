//! `check` on real processes and logs, and `worksheet`.

use serde_json::Value;

use crate::{output, refusal, run};

fn check(script: &str, flags: &[&str]) -> (Option<i32>, String) {
    let done = run(
        &[
            &["check", "--task", "polygons"],
            flags,
            &["--", "sh", "-c", script],
        ]
        .concat(),
        "",
    );
    (
        done.status.code(),
        String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned(),
    )
}

#[test]
fn a_program_that_misbehaves_gets_a_clear_report() {
    for (script, words) in [
        (
            "echo oops >&2; exit 3",
            "crashed (exit status: 3), saying \"oops\"",
        ),
        ("sleep 60", "timed out"),
        (
            "while read scene; do echo hello; done",
            "printed \"hello\", which is not an answer",
        ),
        (
            "yes '{\"distance\": 1}'",
            "printed more lines than there were scenes",
        ),
    ] {
        let (status, report) = check(
            script,
            &[
                "--timeout",
                if script.starts_with("sleep") {
                    "1"
                } else {
                    "60"
                },
            ],
        );
        assert!(
            status == Some(1) && report.contains(words),
            "{script}: {report}"
        );
    }
    assert!(
        refusal(&["check", "--task", "move", "--", "no such; program"], "")
            .contains("cannot start no such; program")
    );
}

#[test]
fn a_failure_is_saved_with_its_claim_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, picture] = ["fault.json", "fault.svg"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let (status, report) = check(
        "sed 's/.*/{\"distance\": 2.5}/'",
        &["--json", "--save", &saved],
    );
    let report: Value = serde_json::from_str(&report).unwrap();
    assert!(
        status == Some(1) && report["passed"] == false && report["kinds"]["miss"]["passed"] == 0
    );
    output(&["export", &saved, "-o", &picture], "");
    assert!(
        std::fs::read_to_string(picture)
            .unwrap()
            .contains("claimed 2.5")
    );
}

#[test]
fn the_first_wrong_frame_of_a_log_is_found_and_opens() {
    let frame = |y: i32| {
        format!(
            r#"{{"lab":"boxes","a":{{"x":0,"y":0,"w":1,"h":1}},"move":[0,4],"response":"slide","obstacles":[{{"x":0,"y":3,"w":1,"h":1}}],"claimed":{{"end":[0,{y}]}}}}"#
        ) + "\n"
    };
    assert_eq!(
        output(&["check", "-"], &frame(2).repeat(3)),
        "All 3 frames are right.\n"
    );
    let log = tempfile::Builder::new()
        .suffix(".jsonl")
        .tempfile()
        .unwrap();
    std::fs::write(&log, frame(2).repeat(2) + "\n" + &frame(4) + &frame(5)).unwrap();
    let done = run(&["check", log.path().to_str().unwrap()], "");
    assert!(
        done.status.code() == Some(1) && done.stdout.starts_with(b"Frame 2 is wrong, on line 4.")
    );
    assert!(output(&["solve", log.path().to_str().unwrap()], "").contains("A ends at (0, 2)"));
    assert!(refusal(&["check", "-"], &(frame(2) + "{oops")).contains("line 2: column 2"));
}

#[test]
fn a_worksheet_and_its_key_depend_on_the_seed_alone() {
    let sheets = |seed: &str| {
        let folder = tempfile::tempdir().unwrap();
        output(
            &[
                "worksheet",
                "--seed",
                seed,
                "-o",
                folder.path().join("w.pdf").to_str().unwrap(),
            ],
            "",
        );
        ["w.pdf", "w-key.pdf"].map(|name| std::fs::read(folder.path().join(name)).unwrap())
    };
    let first = sheets("7");
    assert!(first == sheets("7") && first[0] != sheets("8")[0] && first[0] != first[1]);
}
