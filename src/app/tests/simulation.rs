use super::*;

#[test]
fn bodies_can_be_added_given_a_velocity_and_a_mass_and_run() {
    let mut window = Window::on("cradle");
    window.choose(&["File", "New"]);
    for [from, to] in [[[2.0, 2.0], [4.0, 4.0]], [[10.0, 2.0], [12.0, 4.0]]] {
        window.press("Add box");
        window.drag(from, to);
    }
    window.drag([11.0, 3.0], [8.0, 3.0]);
    window.enter("mass of b1", "12");
    let wanted = r#"[{"x":2,"y":2,"w":2,"h":2,"vx":0,"vy":0},{"x":10,"y":2,"w":2,"h":2,"vx":-3,"vy":0,"mass":12}]"#;
    assert_eq!(window.scene_key("bodies"), wanted);
    window.keys(&[Key::ArrowRight]);
    assert!(
        window.says("b0 and b1 meet on x at t = 2.")
            && window.says("b0 goes from (0, 0) to (−4.5, 0)")
    );
}

#[test]
fn stepping_goes_by_frame_and_one_key_finds_the_fault_and_opens_the_pair() {
    let mut window = Window::on("bullet");
    window.step_by("By frame");
    window.keys(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
    ]);
    assert!(window.says("after frame 2."));
    window.keys(&[Key::N]);
    assert!(window.says("b0 tunnels through b1"));
    window.press("Open in Swept boxes");
    assert!(window.says("which is tunnelling"));
}

#[test]
fn a_seeded_crowd_is_the_same_each_time_and_plays_side_by_side() {
    let mut window = Window::on("cradle");
    let fill = |window: &mut Window| {
        window.press("Crowd");
        window.press("Fill the arena");
        window.scene_key("bodies")
    };
    let first = fill(&mut window);
    assert_eq!(
        (first.matches("vx").count(), fill(&mut window)),
        (60, first.clone())
    );
    window.press("Side by side");
    window.keys(&[Key::Space]);
    window.0.run_steps(4);
    assert!(window.says("Under discrete detection") && window.says("Under continuous detection"));
}

#[test]
fn a_step_is_shown_and_typed_as_a_fraction() {
    let mut window = Window::on("bullet");
    window.enter("step", "1/30");
    assert_eq!(window.scene_key("step"), (1.0_f64 / 30.0).to_string());
    assert_eq!(
        window.0.get_by_label("step").value().as_deref(),
        Some("1/30")
    );
    window.enter("step", "1/0");
    assert!(
        window.says("“1/0” is not a finite number")
            && window.scene_key("step") == (1.0_f64 / 30.0).to_string()
    );
}

#[test]
fn a_number_typed_in_a_card_counts_when_the_canvas_is_clicked() {
    for in_one_frame in [false, true] {
        let mut window = Window::on("three-bodies");
        window.click([17.0, 7.5]);
        window.settle();
        window.type_in("mass of b2", "12");
        if in_one_frame {
            let pos = window.spot([10.0, 1.0]);
            window
                .0
                .input_mut()
                .events
                .extend([true, false].map(|pressed| Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    modifiers: Modifiers::NONE,
                }));
            window.0.run_steps(3);
        } else {
            window.click([10.0, 1.0]);
        }
        assert!(window.scene_key("bodies").contains(r#""mass":12"#) && !window.says("mass of b2"));
    }
}

#[test]
fn a_refused_number_can_be_mended_after_enter_and_is_forgotten_otherwise() {
    let mut window = Window::on("bullet");
    let shown = |window: &Window| window.0.get_by_label("step").value().unwrap();
    window.enter("step", "-2");
    assert!(window.says("step stays at 0.1: it must be greater than 0"));
    window.0.event(Event::Text("x".into()));
    window.0.run_steps(2);
    assert_eq!(shown(&window), "-2x");
    window.keys(&[Key::Escape]);
    assert_eq!(shown(&window), "0.1");
    window.type_in("step", "soon");
    window.keys(&[Key::Tab]);
    assert!(window.says("“soon” is not a number"));
    assert_eq!(shown(&window), "0.1");
}

#[test]
fn saving_from_inside_a_field_saves_what_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    let mut window = Window::on("bullet");
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", path.to_str().unwrap());
    window.type_in("duration", "7.25");
    window.chord(Modifiers::COMMAND, Key::S);
    window.settle();
    assert!(std::fs::read_to_string(path).unwrap().contains("7.25"));
}

#[test]
fn a_card_says_when_a_body_cannot_be_dragged_and_closes_without_a_keyboard() {
    let mut window = Window::on("three-bodies");
    window.click([17.0, 7.5]);
    window.settle();
    assert!(window.says("mass of b2") && !window.says("To drag it"));
    window.press("Step forward");
    assert!(window.says("To drag it, go to the start"));
    window.press("Close");
    assert!(!window.says("mass of b2"));
}

#[test]
fn a_pair_opens_with_y_the_same_way_up() {
    let mut scene = crate::document::examples::find("bullet").unwrap().scene();
    scene.about.y_down = true;
    let mut window = Window::with(scene);
    window.keys(&[Key::N, Key::O]);
    assert!(window.says("which is tunnelling"));
    assert_eq!(window.scene_key("y_down"), "true");
}

#[test]
fn stepping_stops_at_a_skipped_pair() {
    let mut window = Window::on("skipped-pair");
    window.keys(&[Key::ArrowRight; 4]);
    assert!(window.says("the last-pair guard skips them"));
}

#[test]
fn one_key_finds_a_skipped_pair_and_stepping_goes_on_from_there() {
    let mut window = Window::on("skipped-pair");
    window.keys(&[Key::N]);
    assert!(window.says("the last-pair guard skips them"));
    window.keys(&[Key::ArrowRight]);
    assert_eq!(window.place(), (4, None));
}
