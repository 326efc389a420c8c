use super::*;

#[test]
fn boxes_and_the_move_can_be_dragged_resized_and_typed() {
    let mut window = Window::on("hook");
    window.switch_to("Swept boxes");
    let before = window.scene_key("obstacles");
    window.drag([2.0, 2.0], [3.0, 1.0]);
    assert_eq!(window.scene_key("a"), r#"{"x":2,"y":0,"w":2,"h":2}"#);
    window.drag([11.0, 5.0], [10.0, 4.0]);
    assert_eq!(window.scene_key("move"), "[7,3]");
    window.drag([13.0, 7.0], [14.0, 6.0]);
    assert_eq!(
        window.scene_key("obstacles"),
        r#"[{"x":9,"y":2,"w":5,"h":4}]"#
    );
    window.press("Undo");
    window.enter("w of B", "-1");
    assert!(window.says("cannot be negative") && window.scene_key("obstacles") == before);
    window.enter("dx of the move", "0.30000000000000004");
    assert_eq!(window.scene_key("move"), "[0.30000000000000004,3]");
}

#[test]
fn scrubbing_the_timeline_moves_a_and_goes_past_the_hit() {
    let mut window = Window::on("plain-hit");
    let timeline = window.0.get_by_label("Timeline").rect();
    window.drag_between(timeline.center(), timeline.right_center());
    assert!(window.says("The outline shows A going on past its hit at t = 0.75"));
    window.keys(&[Key::Home, Key::Space]);
    window.0.run_steps(60);
    assert!(window.says("A ends at (7, 4), after 1 hit"));
}

#[test]
fn a_tiled_wall_painted_by_hand_is_named_a_seam() {
    let mut window = Window::on("plain-hit");
    window.choose(&["File", "New"]);
    window.press("Paint tiles");
    let view = window.view();
    window.drag([3.0, 7.0], [3.0, 5.0]);
    window.drag([3.0, 3.0], [3.0, 1.0]);
    assert_eq!(window.view(), view);
    window.keys(&[Key::Escape]);
    window.enter("dx of the move", "1");
    window.enter("dy of the move", "1");
    window.enter("frames", "4");
    window.unfold("Diagnoses");
    window.0.get_by_label_contains("diagnosis: Seam").click();
    window.0.run_steps(3);
    assert!(window.says("A reaches B2 at t = 0") && window.says("Diagram: Diagnosis"));
}

#[test]
fn picking_an_obstacle_shows_its_test_and_it_can_then_be_deleted() {
    let mut window = Window::on("stop");
    window.keys(&[Key::ArrowRight]);
    window.unfold("Obstacles");
    window.0.get_by_label_contains("obstacle: B0").click();
    window.0.run_steps(3);
    assert!(window.says("On x, A overlaps B0"));
    window.keys(&[Key::Delete]);
    assert_eq!(window.scene_key("obstacles").matches('x').count(), 2);
}

fn two_walls() -> Window {
    let scene = r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[9,0],
        "obstacles":[{"x":3,"y":0,"w":1,"h":1},{"x":6,"y":-4,"w":1,"h":9}]}"#;
    Window::with(Scene::from_json(scene).unwrap())
}

/// Types in the field that has the keyboard, key by key, and tabs to the next.
fn type_and_tab(window: &mut Window, digit: Key) {
    window.0.key_press(digit);
    window.0.event(Event::Text(digit.name().into()));
    window.keys(&[Key::Tab]);
    window.0.run_steps(2);
}

#[test]
fn the_form_stays_with_the_obstacle_being_typed_when_another_is_hit_first() {
    let mut window = two_walls();
    window.0.get_by_label("x of B0").focus();
    window.0.run_steps(2);
    type_and_tab(&mut window, Key::Num8);
    type_and_tab(&mut window, Key::Num1);
    window.keys(&[Key::Enter]);
    assert!(
        window
            .scene_key("obstacles")
            .starts_with(r#"[{"x":8,"y":1,"#)
    );
    assert!(window.says("x of B0"));

    let mut window = two_walls();
    window.0.get_by_label("dy of the move").focus();
    window.0.run_steps(2);
    type_and_tab(&mut window, Key::Num7);
    type_and_tab(&mut window, Key::Num1);
    assert!(
        window
            .scene_key("obstacles")
            .starts_with(r#"[{"x":1,"y":0,"#)
    );
}

#[test]
fn the_view_follows_game_sized_numbers_as_they_are_typed() {
    let mut window = Window::on("plain-hit");
    for (field, value) in [
        ("x of A", "1312.5"),
        ("y of A", "704"),
        ("x of B", "1320"),
        ("y of B", "702"),
    ] {
        window.enter(field, value);
        window.0.run_steps(2);
    }
    let shown = window.view().world();
    assert!(shown.contains(point(1312.5, 704.0)) && shown.contains(point(1320.0, 702.0)));
    assert!(shown.width() < 100.0, "{shown:?}");
}

#[test]
fn two_views_are_shown_together_and_stored_as_a_list() {
    let stored = include_str!("../../../tests/stored/bookmark-1-views.json");
    let mut window = Window::showing(Bookmark::from_json(stored).unwrap());
    let count_of_b = |window: &Window| {
        let canvas = window.workspace().canvas.cache.last().unwrap();
        canvas
            .words()
            .iter()
            .filter(|(text, _)| *text == "B")
            .count()
    };
    let stored_views = |window: &Window| crate::json::compact(&window.workspace().run.views);
    assert_eq!(
        (count_of_b(&window), stored_views(&window)),
        (2, r#"["minkowski","world"]"#.into())
    );
    // In the simulation lab, this key is for the walls.
    window.keys(&[Key::W]);
    assert_eq!(
        (count_of_b(&window), stored_views(&window)),
        (1, r#""minkowski""#.into())
    );
    window.keys(&[Key::W, Key::Num7]);
    assert_eq!(stored_views(&window), r#""all-routines""#);
}

#[test]
fn a_long_run_is_cut_into_stretches_and_more_frames_keep_the_place() {
    let mut window = Window::on("tiled-wall");
    window.press("Frame 3");
    let place = window.place();
    window.unfold("The scene");
    window.enter("frames", "250");
    assert_eq!(window.place(), place);
    window.press("Frames 100–149");
    assert!(window.says("frame 100, leg 0"));
}
