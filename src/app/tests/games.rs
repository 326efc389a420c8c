use super::*;
use crate::open;

/// A box that walks along a floor, and is thrown forward in frames 3 and 7.
pub fn on_log() -> Window {
    let line = |frame: i32| {
        let step = if [3, 7].contains(&frame) { 9 } else { 2 };
        format!(
            r#"{{"lab":"boxes","a":{{"x":{x},"y":0,"w":4,"h":4}},"move":[2,-1],"response":"slide","obstacles":[{{"x":0,"y":-4,"w":99,"h":4}}],"claimed":{{"end":[{},0]}}}}"#,
            2 * frame + step,
            x = 2 * frame
        )
    };
    let text = (0..40).map(line).collect::<Vec<_>>().join("\n");
    let content = open::bytes("game.jsonl".as_ref(), text.as_bytes()).ok();
    Window::start(Start {
        content,
        ..Start::default()
    })
}

fn frame_of(window: &Window) -> usize {
    window.workspace().log().unwrap().frame
}

#[test]
fn a_log_opens_at_a_fault_and_every_frame_can_be_reached() {
    let mut window = on_log();
    assert!(
        window.says("2 frames are wrong")
            && window.says("The claimed end, (15, 0), is wrong: jump")
    );
    window.keys(&[Key::N]);
    assert_eq!(
        window.workspace().about().title,
        "Frame 7 of the log, on line 8: jump"
    );
    window.press("Previous fault");
    window.keys(&[Key::CloseBracket, Key::ArrowRight]);
    assert_eq!((frame_of(&window), window.place().0), (4, 1));
    window.enter("frame of the log", "30");
    assert!(window.says("The claimed end, (62, 0), is right"));
    let strip = window.0.get_by_label("The log’s frames").rect();
    window.drag_between(strip.center(), strip.left_center());
    assert_eq!(frame_of(&window), 0);
    window.press("Replay a log");
    window.0.run_steps(20);
    assert_eq!(frame_of(&window), 39);
    window.press("Report…");
    assert!(window.says("jump, in 2 frames: 3, 7"));
}

#[test]
fn moving_through_a_log_is_not_an_edit_and_loses_none() {
    let mut window = on_log();
    window.unfold("The scene");
    window.enter("dx of the move", "5");
    assert_eq!(
        window.workspace().about().title,
        "Frame 3 of the log, on line 4, edited"
    );
    window.keys(&[Key::CloseBracket, Key::CloseBracket, Key::CloseBracket]);
    window.press("Undo");
    assert_eq!(
        (frame_of(&window), window.scene_key("move").as_str()),
        (3, "[5,-1]")
    );
}

#[test]
fn one_can_play_get_caught_on_a_seam_and_look_at_it() {
    let mut window = Window::on("playground");
    let level = window.scene_key("obstacles");
    window.keys(&[Key::H]);
    window.0.key_down(Key::ArrowLeft);
    window.0.run_steps(30);
    window.0.key_up(Key::ArrowLeft);
    assert!(window.says("Playing under push-out.") && window.says("faults so far"));
    window.keys(&[Key::Escape]);
    assert!(
        window.says("is wrong: seam") && window.says("The routine on show makes the same mistake")
    );
    let held = window.workspace().log().unwrap().log.episodes()[0];
    assert!(
        held.last - held.first >= 30,
        "the seam lets go too soon to be felt"
    );
    window.press("Close the log");
    assert_eq!(window.scene_key("obstacles"), level);
}

#[test]
fn the_routine_gravity_and_an_obstacle_s_traits_can_be_edited() {
    let mut window = Window::on("plain-hit");
    window.press("Routine");
    window.0.get_by_label_contains("push-out").click();
    window.0.run_steps(3);
    window.press("f32");
    window.enter("y of gravity", "-0.25f");
    window.keys(&[Key::Escape]);
    assert_eq!(
        ["routine", "numbers", "gravity"].map(|key| window.scene_key(key)),
        ["\"push-out\"", "\"f32\"", "[0,-0.25]"]
    );
    window.click([11.0, 3.0]);
    window.press("−x");
    window.enter("dy of B", "1.5");
    assert_eq!(
        window.scene_key("obstacles"),
        r#"[{"x":9,"y":2,"w":4,"h":5,"one_way":[-1,0],"move":[0,1.5]}]"#
    );
}

#[test]
fn a_pasted_rectangle_or_vector_fills_its_fields() {
    let mut window = Window::on("plain-hit");
    for (field, text) in [
        (
            "w of A",
            "(x:1840.64917, y:256.30, width:12.00, height:31.70)",
        ),
        ("dy of the move", "$3 = {x = -2.18, y = 0.25}"),
    ] {
        window.0.get_by_label(field).focus();
        window.0.run_steps(2);
        window.0.event(Event::Paste(text.into()));
        window.0.run_steps(3);
    }
    assert_eq!(
        window.scene_key("a"),
        r#"{"x":1840.64917,"y":256.3,"w":12,"h":31.7}"#
    );
    assert_eq!(window.scene_key("move"), "[-2.18,0.25]");
    assert_eq!(
        window.0.get_by_label("x of A").value().unwrap(),
        "1840.64917"
    );
}

#[test]
fn a_level_with_several_layers_asks_which() {
    let text = r#"{"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1}],"layers":[
        {"name":"Sky","width":2,"height":1,"data":[1,1]},{"name":"Walls","width":2,"height":1,"data":[0,1]}]}"#;
    let content = open::bytes("map.tmj".as_ref(), text.as_bytes()).ok();
    let mut window = Window::start(Start {
        content,
        ..Start::default()
    });
    window.press("Walls is solid");
    window.press("Sky is one-way");
    window.press("Sky is one-way");
    window.press("Open the level");
    assert_eq!(
        window.scene_key("obstacles"),
        r#"[{"x":8,"y":0,"w":8,"h":8}]"#
    );
}

fn play_a_little(window: &mut Window) {
    window.keys(&[Key::H]);
    window.0.key_down(Key::ArrowLeft);
    window.0.run_steps(10);
    window.0.key_up(Key::ArrowLeft);
    window.keys(&[Key::Escape]);
}

#[test]
fn the_level_stays_the_document_after_a_play_and_takes_the_rules_chosen_then() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.json");
    let mut window = Window::with_storage(folder.path());
    window.paste(examples::find("playground").unwrap().json);
    let level = window.scene_key("obstacles");
    play_a_little(&mut window);
    assert_ne!(window.scene_key("obstacles"), level);

    window.press("Routine");
    window.press_containing("x-then-y");
    window.enter("y of gravity", "0.75");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::OpenBracket]);
    assert_eq!(window.scene_key("routine"), "\"x-then-y\"");
    window.keys(&[Key::H]);
    assert!(window.says("Playing under x-then-y"));
    window.keys(&[Key::Escape]);
    window.enter("dx of the move", "99");
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", path.to_str().unwrap());
    assert!(window.says("that is the level, without your edit of this frame"));

    let mut window = window.reloaded(folder.path());
    assert_eq!(
        window.workspace().scene().to_json(),
        std::fs::read_to_string(&path).unwrap()
    );
    assert_eq!(
        [window.scene_key("obstacles"), window.scene_key("gravity")],
        [level, "[0,0.75]".into()]
    );
    window.recover("of your play, edited");
    assert!(window.scene_key("move").starts_with("[99,"));
}
