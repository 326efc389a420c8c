use super::*;

fn on(keys: &str) -> Window {
    Window::with(Scene::from_json(&format!(r#"{{"lab":"convex",{keys}}}"#)).unwrap())
}

const BALL_AND_BOX: &str = r#""a":{"cx":0,"cy":0,"r":2},"obstacles":[{"x":8,"y":-3,"w":4,"h":6}]"#;

#[test]
fn a_shape_that_is_dragged_changes_the_answer_and_is_one_undo() {
    let mut window = on(BALL_AND_BOX);
    window.keys(&[Key::End]);
    assert!(window.says("A and B are 6 apart"));
    window.drag([0.0, 1.0], [7.0, 1.0]);
    assert_eq!(window.scene_key("a"), r#"{"cx":7,"cy":0,"r":2}"#);
    assert!(window.says("A push of 1 along (−1, 0)"));
    window.press("Undo");
    assert!(window.says("A and B are 6 apart"));
}

#[test]
fn each_tool_adds_its_shape_and_escape_adds_none() {
    let mut window = on(BALL_AND_BOX);
    for (key, made) in [
        (Key::O, r#"{"cx":4,"cy":-2,"r":2}"#),
        (Key::B, r#"{"x":4,"y":-2,"w":2,"h":0}"#),
        (Key::K, r#"{"points":[[4,-2],[6,-2]],"r":"#),
    ] {
        window.keys(&[key]);
        window.drag([4.0, -2.0], [6.0, -2.0]);
        assert!(
            window.scene_key("obstacles").contains(made),
            "{}",
            window.scene_key("obstacles")
        );
        window.press("Undo");
    }
    let before = window.scene_key("obstacles");
    window.keys(&[Key::P]);
    window.click([3.0, 0.0]);
    window.keys(&[Key::Escape]);
    assert_eq!(window.scene_key("obstacles"), before);
}

#[test]
fn a_concave_drawing_is_kept_and_can_be_cut_into_pieces() {
    let mut window = on(BALL_AND_BOX);
    window.keys(&[Key::P]);
    for vertex in [[3.0, -2.0], [7.0, -2.0], [4.0, -1.0], [3.0, 2.0]] {
        window.click(vertex);
    }
    window.keys(&[Key::Enter]);
    assert!(window.says("B1 is not convex at its vertex q2"));
    window.press("Cut it into pieces");
    assert_eq!(window.scene_key("obstacles").matches("points").count(), 2);
    assert!(!window.says("not convex"));
}

#[test]
fn a_box_is_turned_by_typing_and_by_its_handle() {
    let mut window = on(BALL_AND_BOX);
    window.click([10.0, 2.0]);
    let handle = window.spot([8.0, 0.0]) - egui::vec2(22.0, 0.0);
    window.drag_between(handle, window.spot([8.0, -2.0]));
    assert!(window.scene_key("obstacles").contains(r#""angle":45"#));
    window.enter("angle of B", "12.5");
    assert!(window.scene_key("obstacles").contains(r#""angle":12.5"#));
}

#[test]
fn a_scene_of_boxes_opens_here_with_the_same_hit() {
    let mut window = Window::on("plain-hit");
    window.keys(&[Key::O, Key::End]);
    assert_eq!(window.scene_key("lab"), r#""convex""#);
    assert!(window.says("A ends at (7, 4)"));
}

#[test]
fn a_pasted_outline_takes_the_place_of_a_shape() {
    let mut window = on(BALL_AND_BOX);
    window.paste("POLYGON((5 0,9 0,5 3,5 0))");
    window.press("as B");
    window.press("Import");
    assert_eq!(
        window.scene_key("obstacles"),
        r#"[{"points":[[5,0],[9,0],[5,3]]}]"#
    );
    assert_eq!(window.scene_key("a"), r#"{"cx":0,"cy":0,"r":2}"#);
}

#[test]
fn a_circle_a_repeated_point_and_a_half_drawn_polygon_outlive_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    let keys = r#""a":{"cx":0,"cy":0,"r":2},"obstacles":[{"points":[[8,-3],[12,0],[12,0],[8,3]]}]"#;
    window.paste(&format!(r#"{{"lab":"convex",{keys}}}"#));
    window.keys(&[Key::P]);
    window.click([4.0, 1.0]);
    window.click([6.0, 2.0]);
    let before = ["a", "obstacles"].map(|key| window.scene_key(key));

    let window = window.reloaded(folder.path());
    assert_eq!(["a", "obstacles"].map(|key| window.scene_key(key)), before);
    assert!(window.says("It has 2 vertices"));
}

#[test]
fn a_shape_that_is_dragged_takes_the_origin_into_the_difference() {
    let mut window = on(BALL_AND_BOX);
    window.press("GJK");
    assert_eq!(window.scene_key("method"), r#""gjk""#);
    window.keys(&[Key::End]);
    assert!(window.says("A and B are 6 apart"));
    window.drag([0.0, 1.0], [8.0, 1.0]);
    assert!(window.says("A push of 2 along (−1, 0)"));
}

#[test]
fn a_turn_and_its_pivot_are_dragged_and_the_pivot_goes_with_a() {
    let mut window = on(
        r#""a":{"points":[[0,-1],[4,0],[0,1]]},"turn":90,"pivot":[0,0],"obstacles":[{"cx":-7,"cy":-5,"r":1}]"#,
    );
    window.drag([0.0, 4.6], [-3.0, 3.0]);
    assert_eq!(window.scene_key("turn"), "135");
    window.drag([0.0, 0.0], [-1.0, 0.0]);
    assert_eq!(window.scene_key("pivot"), "[-1,0]");
    window.drag([1.5, 0.0], [1.5, -2.0]);
    assert_eq!(window.scene_key("pivot"), "[-1,-2]");
    window.enter("turn° of A", "0");
    assert!(window.says("Does A overlap B?"));
}

#[test]
fn the_first_turn_follows_the_pointer_though_a_timeline_comes_in() {
    let mut window =
        on(r#""a":{"points":[[-2,-1],[4,0],[-2,1]]},"obstacles":[{"cx":-9,"cy":7,"r":1}]"#);
    window.drag([0.0, 0.0], [0.0, 1.0]);
    assert!(window.scene_key("a").contains("[4,1]"));
    window.click([-1.0, 1.0]);
    assert!(window.says("A, a polygon"));
    window.drag([4.6, 1.0], [0.0, 5.0]);
    assert_eq!(window.scene_key("turn"), "90");
}

#[test]
fn a_log_with_a_ball_opens_on_its_fault_and_a_sweep_is_tried_on_it() {
    let line = |[x, end]: [i32; 2]| {
        format!(
            r#"{{"lab":"convex","response":"slide","a":{{"cx":{x},"cy":0,"r":2}},"move":[{},0],"obstacles":[{{"points":[[20,-9],[21,9]]}}],"spin":1,"claimed":{{"end":[{end},0]}}}}"#,
            end - x
        ) + "\n"
    };
    let text = [[0, 5], [5, 40], [40, 35], [35, 0]].map(line).concat();
    let mut window = Window::start(Start {
        content: crate::open::bytes("game.jsonl".as_ref(), text.as_bytes()).ok(),
        ..Start::default()
    });
    assert!(window.says("is wrong: tunnelling") && window.says("tests only where the move ends"));
    assert_eq!(window.scene_key("routine"), r#""push-out""#);
    window.press("Report…");
    window.press("Try the fix");
    window.settle();
    assert!(window.says("Tried on the whole log, sweep mends all 2 wrong frames"));
    window.press("Plot a number");
    window.press_containing("spin");
    window.keys(&[Key::H]);
    assert!(window.says("Playing under sweep"));
}

#[test]
fn the_routine_s_menu_reshapes_a_on_the_same_ground() {
    let mut window =
        on(r#""a":{"cx":0,"cy":2,"r":2},"move":[1,0],"obstacles":[{"x":-9,"y":-1,"w":18,"h":1}]"#);
    window.press("Routine");
    window.press("box");
    assert_eq!(window.scene_key("a"), r#"{"x":-1.5,"y":0,"w":3,"h":4}"#);
    window.press_containing("push-out");
    assert_eq!(window.scene_key("routine"), r#""push-out""#);
}

impl Window {
    /// Where a point of A − B is in the window.
    fn spot_in_pane(&self, [x, y]: [f64; 2]) -> Pos2 {
        let pane = self.workspace().canvas.cache.last().unwrap().pane.unwrap();
        let p = pane.view.screen_from_world(point(x, y));
        self.0.get_by_label("Canvas").rect().min + egui::vec2(p.x as f32, p.y as f32)
    }
}

#[test]
fn the_difference_pans_and_zooms_by_itself_and_nothing_is_drawn_in_it() {
    let mut window = Window::on("gjk-distance");
    let (world, origin) = (window.spot([3.0, 6.0]), window.spot_in_pane([0.0, 0.0]));
    let unit = window.spot_in_pane([1.0, 0.0]).x - origin.x;
    let moved = origin + egui::vec2(-60.0, 30.0);
    window.keys(&[Key::O]);
    let obstacles = window.scene_key("obstacles");
    window.drag_between(origin, moved);
    window.0.event(Event::Zoom(2.0));
    window.0.run_steps(2);
    assert!(window.spot_in_pane([0.0, 0.0]).distance(moved) < 1.0);
    assert!((window.spot_in_pane([1.0, 0.0]).x - moved.x - 2.0 * unit).abs() < 1.0);
    assert_eq!(window.spot([3.0, 6.0]), world);
    assert_eq!(window.scene_key("obstacles"), obstacles);
    window.press("Fit");
    assert_eq!(window.spot_in_pane([0.0, 0.0]), origin);
}

#[test]
fn marks_take_hold_of_vertices_and_support_points_and_keep_their_place_in_the_difference() {
    let mut window = Window::on("gjk-distance");
    window.keys(&[Key::ArrowRight; 3]);
    window.chord(Modifiers::SHIFT, Key::M);
    window.press("Arrow");
    window.drag([1.0, 3.0], [3.0, 6.0]);
    window.drag_between(
        window.spot_in_pane([-7.0, -7.0]),
        window.spot_in_pane([-2.0, 1.0]),
    );
    let marks: serde_json::Value = serde_json::from_str(&window.scene_key("marks")).unwrap();
    assert_eq!(marks[0]["arrow"], serde_json::json!(["A", "p2"]));
    assert_eq!(
        marks[1]["arrow"],
        serde_json::json!([{"pane": [-7, -7]}, "w2"])
    );
}

#[test]
fn escape_takes_the_points_that_were_typed_and_drops_what_are_no_points() {
    let mut window = Window::on("gjk-distance");
    window.click([2.0, 4.0]);
    window.settle();
    let mut type_and_escape = |text: &str| {
        window.type_in("points of A", "");
        window.chord(Modifiers::COMMAND, Key::A);
        window.type_in("points of A", text);
        window.keys(&[Key::Escape]);
        window.settle();
        window.scene_key("a")
    };
    let typed = r#"{"points":[[0.1,2.9],[2.7,-0.3],[4,4]]}"#;
    assert_eq!(type_and_escape("(0.1, 2.9) (2.7, -0.3) (4, 4)"), typed);
    assert_eq!(type_and_escape("(1, 2) (3,"), typed);
    assert!(window.0.query_by_label("points of A").is_some());
}

#[test]
fn a_mark_beside_the_shapes_pushes_none_of_them_under_the_difference() {
    let window = on(&format!(
        r#"{BALL_AND_BOX},"method":"gjk","marks":[{{"ring":[-8,0],"radius":4}}]"#
    ));
    let canvas = window.0.get_by_label("Canvas").rect();
    assert!(window.spot([-12.0, 0.0]).x > canvas.left());
    assert!(window.spot([12.0, 0.0]).x < canvas.center().x);
}

#[test]
fn the_card_leaves_a_and_the_handle_of_its_turn_free() {
    let mut window = Window::on("gjk-distance");
    window.0.set_size(egui::vec2(1366.0, 640.0));
    window.settle();
    window.click([2.0, 4.0]);
    window.settle();
    let field = window.0.get_by_label("points of A").rect();
    assert!(field.left() > window.spot([6.0, 0.0]).x);
}

#[test]
fn leaving_a_quiz_does_not_tell_the_open_answer() {
    let mut window = Window::on("epa-depth");
    window.press("Quiz me");
    window.press("Skip");
    window.keys(&[Key::Enter]);
    let (asked, ..) = window.place();
    window.keys(&[Key::Escape, Key::Escape]);
    assert!(window.workspace().quiz.is_none() && window.place().0 < asked);
    window.press("Resume");
    assert_eq!(window.place().0, asked);
}

#[test]
fn a_fix_that_is_tried_on_a_play_is_the_routine_of_the_next_play() {
    let mut window = on(
        r#""a":{"cx":0,"cy":0,"r":1},"move":[0,0],"gravity":[0,-30],"response":"slide","routine":"push-out","obstacles":[{"points":[[-50,-9],[50,-9]]}]"#,
    );
    window.keys(&[Key::H]);
    window.0.run_steps(10);
    window.keys(&[Key::Escape]);
    let routine = |window: &Window| window.workspace().work().own_scene().to_json();
    window.press("Report…");
    window.press("Try the fix");
    window.settle();
    assert!(window.says("Tried on the whole log, sweep"));
    assert!(!routine(&window).contains("push-out"));
    window.press("Stop trying the routine");
    assert!(routine(&window).contains("push-out"));
}
