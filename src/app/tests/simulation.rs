use super::*;

#[test]
fn bodies_can_be_added_given_a_velocity_and_a_mass_and_run() {
    let mut window = Window::on("cradle");
    window.press("New");
    for [from, to] in [[[2.0, 2.0], [4.0, 4.0]], [[10.0, 2.0], [12.0, 4.0]]] {
        window.press("Add box");
        window.drag(from, to);
    }
    window.drag([11.0, 3.0], [8.0, 3.0]);
    window.enter("mass of b1", "12");
    let wanted =
        r#"[{"x":2,"y":2,"w":2,"h":2,"vx":0,"vy":0},{"x":10,"y":2,"w":2,"h":2,"vx":-3,"vy":0,"mass":12}]"#;
    assert_eq!(window.stored("bodies"), wanted);
    window.keys(&[Key::ArrowRight]);
    assert!(window.says("b0 and b1 meet on x at t = 2.") && window.says("b0 goes from (0, 0) to (−4.5, 0)"));
}

#[test]
fn stepping_goes_by_frame_and_one_key_finds_the_fault_and_opens_the_pair() {
    let mut window = Window::on("bullet");
    window.press("By frame");
    window.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft]);
    assert!(window.says("after frame 2."));
    window.keys(&[Key::N]);
    assert!(window.says("b0 tunnels through b1"));
    window.press("Open in Swept boxes");
    assert!(window.says("Diagnosed: tunnelling"));
}

#[test]
fn a_seeded_crowd_is_the_same_each_time_and_plays_side_by_side() {
    let mut window = Window::on("cradle");
    let fill = |window: &mut Window| {
        window.press("Crowd");
        window.press("Fill the arena");
        window.stored("bodies")
    };
    let first = fill(&mut window);
    assert_eq!((first.matches("vx").count(), fill(&mut window)), (60, first.clone()));
    window.press("Side by side");
    window.keys(&[Key::Space]);
    window.0.run_steps(4);
    assert!(window.says("Under discrete detection") && window.says("Under continuous detection"));
}

#[test]
fn a_step_is_shown_and_typed_as_a_fraction() {
    let mut window = Window::on("bullet");
    window.enter("step", "1/30");
    assert_eq!(window.stored("step"), (1.0_f64 / 30.0).to_string());
    assert_eq!(window.0.get_by_label("step").value().as_deref(), Some("1/30"));
    window.enter("step", "1/0");
    assert!(window.says("must be finite") && window.stored("step") == (1.0_f64 / 30.0).to_string());
}
