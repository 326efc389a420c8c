use super::*;
use crate::algorithms::polygons::Side;
use crate::lab::Grain;

#[test]
fn two_clicked_polygons_are_ready_to_run() {
    let mut window = Window::on("hook");
    window.choose(&["File", "New"]);
    for at in [[0.1, 0.0], [6.0, 1.2], [3.0, 4.0], [9.0, 9.0]] {
        window.click(at);
    }
    window.keys(&[Key::Backspace]);
    for at in [[5.0, 8.0], [0.0, 7.0], [0.0, 0.0], [19.0, 1.0], [19.0, 2.0]] {
        window.click(at);
    }
    window.keys(&[Key::Escape]);
    for at in [[11.0, 0.0], [16.0, 0.0], [16.0, 9.0]] {
        window.click(at);
    }
    window.enter("Next vertex", "(13.25, 4)");
    window.keys(&[Key::Enter]);
    assert_eq!(window.scene_key("p"), "[[0,0],[6,1],[3,4],[5,8],[0,7]]");
    assert_eq!(window.scene_key("q"), "[[11,0],[16,0],[16,9],[13.25,4]]");
    window.keys(&[Key::End]);
    assert!(window.says("P hits Q after sliding 5.56"));
}

#[test]
fn a_drag_keeps_the_place_in_the_run_and_is_one_undo() {
    let mut window = Window::on("hook");
    let before = window.scene_key("p");
    window.keys(&[Key::ArrowRight; 4]);
    assert!(window.says("At p3 (6, 5)"));
    window.drag([9.0, 3.0], [11.0, 6.0]);
    assert!(window.scene_key("p").contains("[11,6]") && window.says("At p3 (6, 5)"));
    assert_eq!(window.place(), (3, None));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.scene_key("p"), window.place()), (before, (4, None)));
    window.press("Redo");
    assert!(window.scene_key("p").contains("[11,6]"));
}

#[test]
fn dragging_a_whole_polygon_keeps_its_decimals_short() {
    let mut window = Window::on("two-triangles");
    window.click([0.0, 0.0]);
    window.enter("x of p0", "0.686");
    window.drag([1.5, 3.0], [0.5, 3.0]);
    assert_eq!(window.scene_key("p"), "[[-0.314,0],[3,3],[0,7]]");
}

#[test]
fn an_invalid_drawing_stays_and_the_place_comes_back_when_it_is_mended() {
    let mut window = Window::on("two-triangles");
    window.keys(&[Key::ArrowRight; 5]);
    window.drag([1.5, 3.0], [8.5, 3.0]);
    assert_eq!(window.scene_key("p"), "[[7,0],[11,3],[8,7]]");
    assert!(window.says("P and Q are not disjoint. Edge e"));
    window.drag([8.5, 2.5], [2.5, 2.5]);
    assert_eq!(window.place(), (5, None));
}

#[test]
fn vertices_can_be_inserted_typed_and_deleted_and_the_polygons_swapped() {
    let mut window = Window::on("two-triangles");
    window.click([13.0, 4.8]);
    window.click([13.0, 4.8]);
    assert_eq!(window.scene_key("q"), "[[12,1],[13,5],[14,8],[8,5]]");
    window.enter("x of q1", "15.000000000000002");
    window.enter("y of q1", "oops");
    assert_eq!(
        window.scene_key("q"),
        "[[12,1],[15.000000000000002,5],[14,8],[8,5]]"
    );
    assert!(window.says("is not a number"));
    window.click([12.0, 1.0]);
    window.keys(&[Key::Delete]);
    window.click([8.0, 5.0]);
    window.keys(&[Key::Delete]);
    assert!(window.says("at least 3 vertices"));
    window.press("Swap P and Q");
    assert_eq!(
        window.scene_key("p"),
        "[[15.000000000000002,5],[14,8],[8,5]]"
    );
}

#[test]
fn pointing_at_a_row_lights_its_vertex_and_clicking_goes_to_its_step() {
    let mut window = Window::on("two-triangles");
    window.0.set_size([1440.0, 900.0].into());
    window.0.run_steps(3);
    window.0.get_by_label_contains("vertex: q2").hover();
    window.0.run_steps(2);
    assert_eq!(
        window
            .workspace()
            .canvas
            .cache
            .last_key()
            .unwrap()
            .options
            .hover,
        Some(Side::Q.vertex(2).into())
    );
    window.0.get_by_label_contains("vertex: q2").click();
    window.0.run_steps(2);
    assert!(window.says("At q2 (8, 5)"));
}

#[test]
fn a_claimed_answer_is_dropped_by_an_edit_but_not_by_a_change_of_view() {
    let mut window = Window::on("hook");
    window.0.event(Event::Paste(
        include_str!("../../../tests/stored/polygons-1.json").into(),
    ));
    window.keys(&[Key::Y]);
    assert_eq!(window.scene_key("claimed"), r#"{"distance":4}"#);
    window.press("Swap P and Q");
    assert_eq!(window.scene_key("claimed"), "null");
}

#[test]
fn the_direction_can_be_dragged_or_typed() {
    let mut window = Window::on("two-triangles");
    let dial = window
        .0
        .get_by_label("The way that P slides")
        .rect()
        .center();
    window.drag_between(dial, dial + egui::vec2(60.0, -30.0));
    assert_eq!(window.scene_key("direction"), "[2,1]");
    window.enter("dx of the direction", "-3");
    window.keys(&[Key::End]);
    assert!(window.says("P slides away without touching Q."));
}

impl Window {
    fn touch(&mut self, finger: u64, phase: egui::TouchPhase, pos: Pos2) {
        let device_id = egui::TouchDeviceId(0);
        let id = egui::TouchId(finger);
        self.0.event(Event::Touch {
            device_id,
            id,
            phase,
            pos,
            force: None,
        });
    }
}

#[test]
fn a_growing_table_stays_at_its_current_row() {
    let mut window = Window::on("hook");
    window.keys(&[Key::ArrowRight; 38]);
    let top = |window: &Window| {
        window
            .0
            .get_by_label_contains("vertex: q3, interval")
            .rect()
            .top()
    };
    let at_once = top(&window);
    window.0.run_steps(40);
    assert_eq!(top(&window), at_once);
}

#[test]
fn a_pinch_that_starts_on_a_polygon_zooms_and_edits_nothing() {
    let mut window = Window::on("hook");
    let first = window.spot([3.0, 3.0]);
    let second = window.spot([12.0, 3.0]);
    let before = window.scene_key("p");
    let scale = window.view().scale;
    window.0.hover_at(first);
    window.touch(0, egui::TouchPhase::Start, first);
    window.button(first, true);
    for step in 1_u8..6 {
        let way = egui::vec2(25.0 * f32::from(step), 0.0);
        window.0.hover_at(first - way);
        window.touch(0, egui::TouchPhase::Move, first - way);
        window.touch(
            1,
            if step == 1 {
                egui::TouchPhase::Start
            } else {
                egui::TouchPhase::Move
            },
            second + way,
        );
    }
    window.button(first - egui::vec2(125.0, 0.0), false);
    window.0.run_steps(3);
    assert_eq!(
        (window.scene_key("p"), window.workspace().history.can_redo()),
        (before, false)
    );
    assert!(window.view().scale > 1.2 * scale);
}

#[test]
fn a_double_click_closes_a_polygon_and_does_not_begin_the_next() {
    for last_clicks in [
        &[[0.0, 7.0], [0.0, 0.0], [0.0, 0.0]][..],
        &[[0.0, 7.0], [0.0, 7.0]],
    ] {
        let mut window = Window::on("hook");
        window.choose(&["File", "New"]);
        for &at in [[0.0, 0.0], [6.0, 1.0]].iter().chain(last_clicks) {
            window.click(at);
        }
        assert_eq!(window.scene_key("p"), "[[0,0],[6,1],[0,7]]");
        assert!(window.says("Click to place the first vertex of Q."));
    }
}

#[test]
fn undo_brings_back_a_half_drawn_outline_however_it_was_left() {
    let ways_to_leave: [fn(&mut Window); 6] = [
        |window| window.press("Draw Q"),
        |window| window.press("Move"),
        |window| window.press("Swap P and Q"),
        |window| window.choose(&["File", "New"]),
        |window| window.keys(&[Key::Escape]),
        |window| {
            window
                .0
                .event(Event::Paste(examples::find("hook").unwrap().json.into()));
            window.0.run_steps(3);
        },
    ];
    for (index, leave) in ways_to_leave.into_iter().enumerate() {
        let mut window = Window::on("two-triangles");
        let q = window.scene_key("q");
        window.press("Draw P");
        window.click([1.0, 1.0]);
        window.click([5.0, 2.0]);
        leave(&mut window);
        assert!(!window.says("P has 2 vertices"), "way {index}");
        window.chord(Modifiers::COMMAND, Key::Z);
        assert!(window.says("P has 2 vertices"), "way {index}");
        assert_eq!(window.scene_key("q"), q, "way {index}");
    }
}

#[test]
fn a_vertex_that_is_typed_far_away_is_brought_on_view() {
    let mut window = Window::on("two-triangles");
    window.choose(&["File", "New"]);
    window.enter("Next vertex", "1312.5, 704");
    window.0.run_steps(2);
    assert!(window.view().world().contains(point(1312.5, 704.0)));
}

#[test]
fn a_change_of_direction_stays_as_far_through_the_run_and_comes_back_to_the_step() {
    let mut window = Window::on("two-triangles");
    window.keys(&[Key::ArrowRight; 6]);
    window.enter("dy of the direction", "0.1");
    let last = window.workspace().run.playback.steps() - 1;
    assert!(
        (1..last).contains(&window.place().0),
        "{:?}",
        window.place()
    );
    window.enter("dy of the direction", "0");
    assert_eq!(window.place(), (6, None));
    window.keys(&[Key::Home]);
    window.enter("dy of the direction", "0.1");
    assert_eq!(window.place(), (0, None));
}

#[test]
fn the_third_grain_steps_through_each_comparison_both_ways() {
    let mut window = Window::on("rotations");
    window.step_by("By comparison");
    let playback = window.workspace().run.playback.clone();
    let places: Vec<_> = (0..4)
        .flat_map(|step| Grain::Comparisons.places(&*playback, step))
        .collect();
    assert!(places.iter().any(|place| place.comparison == Some(1)));
    for place in &places[1..] {
        window.keys(&[Key::ArrowRight]);
        assert_eq!(window.workspace().run.player.place, *place);
        assert_eq!(window.says("Compare e"), place.comparison.is_some());
    }
    for place in places.iter().rev().skip(1) {
        window.keys(&[Key::ArrowLeft]);
        assert_eq!(window.workspace().run.player.place, *place);
    }
}
