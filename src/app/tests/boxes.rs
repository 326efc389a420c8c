use super::*;

#[test]
fn boxes_and_the_move_can_be_dragged_resized_and_typed() {
    let mut window = Window::on("hook");
    window.press("Swept boxes");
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
    window.press("New");
    window.press("Paint tiles");
    window.drag([3.0, 7.0], [3.0, 1.0]);
    window.enter("dx of the move", "1");
    window.enter("dy of the move", "1");
    window.enter("frames", "4");
    window.0.get_by_label_contains("diagnosis: Seam").click();
    window.0.run_steps(3);
    assert!(window.says("A reaches B2 at t = 0") && window.says("Diagram: Diagnosis"));
}

#[test]
fn picking_an_obstacle_shows_its_test_and_it_can_then_be_deleted() {
    let mut window = Window::on("stop");
    window.keys(&[Key::ArrowRight]);
    window.0.get_by_label_contains("obstacle: B0").click();
    window.0.run_steps(3);
    assert!(window.says("On x, A overlaps B0"));
    window.keys(&[Key::Delete]);
    assert_eq!(window.scene_key("obstacles").matches('x').count(), 2);
}
