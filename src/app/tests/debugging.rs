//! The loop from a bug to its fix, with a game's log open.

use std::io::Write;

use super::*;
use crate::open;

/// A box that walks into a wall at x = 30 again and again, and undoes its move there.
fn lines(frames: std::ops::Range<usize>, has_obstacles: bool) -> String {
    let line = |frame: usize| {
        let x = 3 * (frame % 10).min(7);
        let end = if x == 21 { x } else { x + 3 };
        let obstacles =
            r#""obstacles":[{"x":30,"y":0,"w":10,"h":10},{"x":0,"y":10,"w":40,"h":10}],"#;
        format!(
            r#"{{"y_down":true,"response":"slide","a":{{"x":{x},"y":2.5,"w":7.5,"h":7.5}},"move":[3,0],{}"speed":{frame},"claimed":{{"end":[{end},2.5]}}}}"#,
            if has_obstacles { obstacles } else { "" }
        ) + "\n"
    };
    frames.map(line).collect()
}

fn on_text(text: &str) -> Window {
    Window::start(Start {
        content: open::bytes("game.jsonl".as_ref(), text.as_bytes()).ok(),
        ..Start::default()
    })
}

fn wrong_frames(window: &Window) -> usize {
    window.workspace().log().unwrap().log.fault_indices().len()
}

#[test]
fn a_fix_or_a_routine_is_tried_on_the_whole_log() {
    let mut window = on_text(&lines(0..40, true));
    let code = window.workspace().code();
    assert!(code.lines[code.guilty.unwrap()].contains("go back to where it was"));
    window.press("Report…");
    window.press("Try the fix");
    window.settle();
    assert!(
        window.says("mends all 12 wrong frames")
            && window.says("ends at (22.5, 2.5), which is right")
    );
    window.keys(&[Key::N]);
    assert_eq!(window.scene_key("routine"), "\"x-then-y\"");
    assert!(window.says("is wrong: stops short") && window.says("which is right"));

    window.press("Routine");
    window.press_containing("tutorial");
    window.keys(&[Key::Escape, Key::CloseBracket]);
    window.settle();
    assert!(
        window.says("Tried on the whole log, tutorial")
            && !window.workspace().document().is_unsaved
    );
    window.press("Stop trying the routine");
    assert!(window.says("makes the same mistake") && !window.says("Tried on"));
}

#[test]
fn the_report_sets_the_tolerance_and_copies_the_mover() {
    let mut window = on_text(&lines(0..40, true));
    window.press("Report…");
    window.press("Set a tolerance");
    window.settle();
    window.enter("tolerance", "1.6");
    window.settle();
    assert_eq!(wrong_frames(&window), 0);
    assert!(!window.says("stops-short, in"));
    window.press("Use the log’s own");
    window.settle();
    assert!(window.says("stops-short, in 12 frames"));
    window.0.run_steps(10);
    window.press("Lua");
    assert!(window.says("Copied the mover in Lua"));
}

#[test]
fn a_log_with_no_obstacles_is_paired_with_its_level_and_played_in_all_of_it() {
    let mut window = on_text(&lines(0..40, false));
    assert!(window.says("No frame has been judged"));
    window.paste(
        r#"{"tilewidth":10,"tileheight":10,"tilesets":[{"firstgid":1}],"layers":[
        {"name":"Walls","width":9,"height":2,"data":[0,0,0,1,0,0,0,0,0,1,1,1,1,1,1,1,1,1]}]}"#,
    );
    window.press("Judge the log in it");
    window.settle();
    assert_eq!(wrong_frames(&window), 12);
    window.keys(&[Key::H]);
    window.0.run_steps(3);
    window.keys(&[Key::Escape]);
    window.press("Close the log");
    assert_eq!(window.scene_key("obstacles").matches('{').count(), 10);
    window.chord(Modifiers::COMMAND, Key::Z);
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(wrong_frames(&window), 12);
}

#[test]
fn the_game_s_own_numbers_are_plotted() {
    let mut window = on_text(&lines(0..40, true));
    window.press("Plot a number");
    window.press("Your \"speed\"");
    assert!(window.0.query_by_label("Diagram: Plot").is_some());
    window.keys(&[Key::N]);
    assert!(window.0.query_by_label("Diagram: Plot").is_some());
    let open = window.workspace().log().unwrap();
    assert_eq!(
        open.recording.plots[open.plot.unwrap()].curves[0].values[39],
        39.0
    );
}

#[test]
fn a_log_is_followed_as_it_grows_and_when_it_starts_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    std::fs::write(&path, lines(0..5, true)).unwrap();
    let mut window = Window::start(Start {
        content: open::file(&path).ok(),
        ..Start::default()
    });
    let wait = |window: &mut Window| {
        for _ in 0..3 {
            window.0.run_steps(40);
            window.settle();
        }
        let open = window.workspace().log().unwrap();
        (open.log.frame_count(), open.frame)
    };
    let mut file = std::fs::File::options().append(true).open(&path).unwrap();
    let more = lines(5..20, true);
    file.write_all(&more.as_bytes()[..more.len() - 30]).unwrap();
    assert_eq!(wait(&mut window), (19, 7));
    window.enter("frame of the log", "12");
    file.write_all(&more.as_bytes()[more.len() - 30..]).unwrap();
    assert_eq!(wait(&mut window), (20, 12));

    // An edit is the user's own work, and a log that grows leaves it alone.
    window.enter("dx of the move", "5");
    file.write_all(lines(20..30, true).as_bytes()).unwrap();
    assert_eq!(
        (wait(&mut window), window.scene_key("move").as_str()),
        ((30, 12), "[5,0]")
    );
    window.keys(&[Key::N]);

    std::fs::write(&path, "").unwrap();
    assert_eq!(wait(&mut window).0, 30);
    std::fs::write(&path, lines(4..10, true)).unwrap();
    assert_eq!(wait(&mut window), (6, 3));
}
