//! A game's scenes, logs and levels, through the commands.

use serde_json::json;

use crate::support::{Folder, assert_contains, assert_holds, exported_words, pipe, run};

const MAP: &str = r#"<map orientation="orthogonal" tilewidth="16" tileheight="16"><tileset firstgid="1" source="sets/a.tsx"/>
<layer name="Walls" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer>
<layer name="Sky" width="2" height="2"><data encoding="csv">1,0,0,0</data></layer></map>"#;
/// Each tile is solid in its lower half.
const TILESET: &str = r#"<tileset tilewidth="16" tileheight="16"><tile id="0"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile></tileset>"#;
/// Makes every move in full.
const GHOST: &str = r#"sed -E 's/.*"a":\{"x":([^,]*),"y":[^,]*,.*/{"end":[\1,30]}/'"#;

/// A frame that falls by 20 from y = 10, with no obstacles of its own.
fn falling(end_y: f64) -> String {
    json!({"frame": 70, "a": {"x": 3, "y": 10, "w": 8, "h": 8}, "move": [0, 20], "response": "slide", "claimed": {"end": [3, end_y]}}).to_string() + "\n"
}

fn folder_with_level() -> Folder {
    let folder = Folder::new();
    folder.write("sets/a.tsx", TILESET);
    folder.write("map.tmx", MAP);
    folder
}

#[test]
fn a_stored_scene_with_every_key_of_a_game_keeps_its_answer() {
    let answer = run("solve --json stored:boxes-1-game.json").json();
    let wanted = json!({"end": [1.25, 2], "routine_end": [2, 2]});
    assert_holds(&answer, &wanted, 0.0);
    let words = exported_words("stored:boxes-1-game.json");
    assert_contains(&words, "a game may end there");
}

#[test]
fn a_log_is_judged_against_a_level_s_own_boxes() {
    let folder = folder_with_level();
    folder.write("log.jsonl", [16.0, 15.5, 30.0].map(falling).concat());
    let check = |flags: &str| folder.run(&format!("check --json log.jsonl {flags}"));
    let short =
        json!({"frame": 1, "line": 2, "kind": "stops-short", "cause": null, "game_frame": 70});
    let inside =
        json!({"frame": 2, "line": 3, "kind": "ends-inside", "cause": null, "game_frame": 70});
    let report = check("--level map.tmx#Walls").json();
    assert_eq!(report["faults"], json!([short, inside]));
    let report = check("--level map.tmx#Walls --tolerance 0.6").json();
    assert_eq!(report["faults"], json!([inside]));
    folder
        .run("check log.jsonl")
        .assert_refused("only with --level");
    check("--level map.tmx").assert_refused("1  Sky (1 box)");

    let answer = folder.run("solve log.jsonl --level map.tmx#Walls");
    assert_contains(&answer.success(), "A ends at (3, 16)");
}

#[test]
fn a_log_of_another_name_gives_its_first_wrong_frame() {
    let folder = folder_with_level();
    let text = format!("Loading…\n{}{}", falling(16.0), falling(30.0));
    folder.write("game.log", &text);
    let answer = folder.run("solve game.log --level map.tmx#Walls");
    assert_contains(&answer.success(), "A ends at (3, 16)");
    pipe("solve -", &text).assert_refused("this is a log");
}

#[test]
fn a_level_joins_a_scene_and_only_its_tilesets_are_read() {
    let folder = folder_with_level();
    let scene = r#"{"lab": "boxes", "a": {"cx": 7, "cy": 4, "hw": 4, "hh": 4}, "move": [0, 40]}"#;
    let answer = folder.pipe("solve --json - --level map.tmx#Walls", scene);
    assert_eq!(answer.json()["end"], json!([3, 16]));

    folder.write("a.png", TILESET);
    folder.write("other.tmx", MAP.replace("sets/a.tsx", "a.png"));
    let notices = folder.run("solve other.tmx#0").stderr;
    assert_contains(&notices, "a.png was not read");
    let outcome = folder.run("solve example:hook --level map.tmx#Walls");
    outcome.assert_refused("swept boxes");
}

#[test]
fn a_log_or_a_saved_failure_is_replayed_against_a_program() {
    let folder = folder_with_level();
    folder.write("log.jsonl", falling(30.0).repeat(2));
    folder.write("mine.sh", GHOST);
    let replay = |files: &str| folder.run(&format!("check --task game {files} -- sh mine.sh"));
    let failed = replay("log.jsonl --level map.tmx#Walls --save fault.json");
    assert_contains(&failed.stdout, "0 of 2 cases are right");
    assert_eq!(failed.status, Some(1));
    assert_eq!(replay("fault.json").status, Some(1));
    folder.write("mine.sh", GHOST.replace("30", "16"));
    assert_eq!(replay("fault.json").status, Some(0));
}

#[test]
fn a_hint_never_suggests_a_key_with_another_meaning() {
    for (key, hint) in [
        ("px", "the choices are"),
        ("x_speed", "the choices are"),
        ("dx", "the choices are"),
        ("width", "did you mean \"w\""),
    ] {
        let scene = format!(r#"{{"lab": "boxes", "a": {{"{key}": 1}}, "move": [0, 1]}}"#);
        pipe("solve -", &scene).assert_refused(hint);
    }
}

#[test]
fn each_mover_is_printed() {
    for language in ["python", "js", "lua", "c"] {
        let source = run(&format!("mover {language}")).success();
        assert_contains(&source, "The robust mover");
        let source = run(&format!("mover {language} --lab convex")).success();
        assert_contains(&source, "The mover for slopes and balls");
    }
}

#[test]
fn frames_that_claim_nothing_are_not_called_right() {
    let mut frame = json!({"lab": "boxes", "a": {"x": 0, "y": 0, "w": 1, "h": 1}, "move": [3, 2], "obstacles": []});
    let unclaimed = format!("{frame}\n").repeat(9);
    frame["claimed"] = json!({"end": [3, 2]});
    let log = format!("{frame}\n{unclaimed}");
    let outcome = pipe("check -", &log);
    assert_contains(
        &outcome.stdout,
        "Only 1 of 10 frames has a \"claimed\" answer, and it is right.",
    );
    assert_contains(&outcome.stderr, "9 frames with no \"claimed\" answer");
    let counts = json!({"frames": 10, "judged": 1});
    assert_holds(&pipe("check - --json", &log).json(), &counts, 0.0);
}

#[test]
fn a_one_way_layer_is_solid_from_above_alone() {
    let folder = folder_with_level();
    let end = |y: i32, dy: i32| {
        let scene = json!({"lab": "boxes", "a": {"x": 3, "y": y, "w": 4, "h": 4}, "move": [0, dy]});
        let answer = folder.pipe(
            "solve --json - --level map.tmx#Walls --one-way Sky",
            &scene.to_string(),
        );
        answer.json()["end"][1].clone()
    };
    assert_eq!([end(0, 40), end(18, -18), end(18, 9)], [4, 0, 20]);
    folder
        .run("check log.jsonl --one-way Sky")
        .assert_refused("--level");
}

#[test]
fn a_logging_mistake_is_named_with_status_2() {
    let line = |frame: i32| {
        let frame = json!({"a": {"x": 2 * frame, "y": 0, "w": 8, "h": 8}, "move": [120, 0], "obstacles": [], "claimed": {"end": [2 * frame + 2, 0]}});
        format!("{frame}\n")
    };
    let outcome = pipe("check - --json", &(0..30).map(line).collect::<String>());
    assert_eq!(outcome.status, Some(2));
    assert_contains(
        outcome.json()["log_problem"].as_str().unwrap(),
        "a velocity",
    );
    assert_holds(
        &outcome.json(),
        &json!({"passed": false, "faults": [], "judged": 0}),
        0.0,
    );
    assert_eq!(
        pipe("check - --json", &line(0)).json()["log_problem"],
        json!(null)
    );
}

#[test]
fn a_stored_frame_keeps_its_habits_and_what_its_log_showed() {
    let answer = run("solve --json stored:boxes-1-habits.json").json();
    assert_holds(&answer, &json!({"routine_end": [21, 2]}), 0.0);
    let words = exported_words("stored:boxes-1-habits.json");
    assert_contains(&words, "is wrong: stuck");
    assert_contains(&words, "undo");
}

#[test]
fn a_habit_that_a_routine_cannot_have_is_refused() {
    for (keys, cause) in [
        (r#""habits": ["undo"]"#, "not of textbook"),
        (
            r#""routine": "x-then-y", "habits": ["undo", "both-axes"]"#,
            "no routine has both",
        ),
        (r#""mended": ["no-sweep"]"#, "does not come with"),
        (r#""habits": ["undoo"]"#, "undo"),
    ] {
        let scene = format!(
            r#"{{"lab": "boxes", "a": {{"x": 0, "y": 0, "w": 1, "h": 1}}, "move": [0, 1], {keys}}}"#
        );
        pipe("solve -", &scene).assert_refused(cause);
    }
}
