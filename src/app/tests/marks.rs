//! An author's marks, drawn with the pointer.

use super::*;

fn marking(example: &str, tool: &str) -> Window {
    let mut window = Window::on(example);
    window.chord(Modifiers::SHIFT, Key::M);
    window.press(tool);
    window
}

#[test]
fn an_arrow_takes_hold_of_a_vertex_and_words_and_is_undone() {
    let mut window = marking("hook", "Arrow");
    let outline = window.scene_key("p");
    window.drag([12.0, -1.0], [9.0, 3.0]);
    assert_eq!(window.scene_key("p"), outline);
    assert!(
        window.scene_key("marks") == r#"[{"arrow":[[12,-1],"p2"],"from":0,"until":0}]"#,
        "{}",
        window.scene_key("marks")
    );

    window.press("Label");
    window.click([12.0, -1.0]);
    window.enter("Words of the label", "hits first");
    assert!(window.scene_key("marks").contains(r#""text":"hits first""#));
    window.chord(Modifiers::COMMAND, Key::Z);
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.scene_key("marks"), "null");
}

#[test]
fn a_ring_stays_on_its_vertex_when_an_earlier_one_is_deleted_and_goes_with_its_own() {
    let mut window = marking("hook", "Ring");
    window.click([8.0, 10.0]);
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p5","from":0,"until":0}]"#
    );
    window.keys(&[Key::Escape]);
    window.click([1.0, 1.0]);
    window.keys(&[Key::Delete]);
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p4","from":0,"until":0}]"#
    );
    window.drag([8.0, 10.0], [9.0, 10.0]);
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p4","from":0,"until":0}]"#
    );
    window.click([9.0, 10.0]);
    window.keys(&[Key::Delete]);
    assert_eq!(window.scene_key("marks"), "null");
}

#[test]
fn a_stroke_is_erased_and_an_empty_label_is_not_kept() {
    let mut window = marking("plain-hit", "Pen");
    window.drag([4.0, 0.5], [7.0, 0.5]);
    assert!(
        window
            .scene_key("marks")
            .starts_with(r#"[{"pen":[4,0.5],"path":[[0,0],"#)
    );
    window.press("Erase");
    window.click([5.5, 0.5]);
    window.press("Label");
    window.click([5.5, 0.5]);
    window.press("Done");
    assert_eq!(window.scene_key("marks"), "null");
}

#[test]
fn a_ring_goes_on_a_node_of_the_tree() {
    let mut window = marking("hook", "Ring");
    window.keys(&[Key::ArrowRight; 8]);
    window.0.run_steps(15);
    let node = window.workspace().run.playback.named("e7").unwrap();
    let Some(&crate::figure::HitArea::Rect(rect)) =
        window.workspace().sidebar.painted.area_of(node)
    else {
        panic!("e7 is not in the tree");
    };
    let corner = window.0.get_by_label("Marks on the diagram").rect().min;
    let at = corner + egui::vec2(rect.center().x as f32, rect.center().y as f32);
    window.drag_between(at, at);
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"e7","from":8,"until":8,"in":"diagram"}]"#
    );
}

fn with_marks(p: &str, marks: &str) -> Window {
    let text =
        format!(r#"{{"lab":"polygons","p":{p},"q":[[12,0],[15,0],[12,9]],"marks":{marks}}}"#);
    Window::with(Scene::from_json(&text).unwrap())
}

#[test]
fn a_ring_stays_on_its_vertex_when_a_drag_puts_another_where_that_was() {
    let mut window = with_marks(
        "[[0,0],[6,0],[6,1],[4,1],[4,8],[0,8]]",
        r#"[{"ring":"p2"}]"#,
    );
    let [from, to] = [[2.0, 4.0], [2.0, 7.0]].map(|at| window.spot(at));
    window.0.hover_at(from);
    window.button(from, true);
    for step in 1..=30u8 {
        window.0.hover_at(from.lerp(to, f32::from(step) / 30.0));
    }
    window.button(to, false);
    window.0.run_steps(3);
    assert!(window.scene_key("p").starts_with("[[0,3],[6,3],"));
    assert_eq!(window.scene_key("marks"), r#"[{"ring":"p2"}]"#);
    window.press("Swap P and Q");
    assert_eq!(window.scene_key("marks"), r#"[{"ring":"q2"}]"#);
}

#[test]
fn importing_p_removes_only_the_marks_on_p() {
    let kept = r#"{"ring":"q1"},{"label":[9,9],"text":"gap"},{"ring":"f0"}"#;
    let mut window = with_marks(
        "[[0,0],[3,2],[0,4]]",
        &format!(r#"[{{"ring":"p1"}},{{"arrow":["e0","q0"]}},{kept}]"#),
    );
    window.0.event(Event::Paste("0,0\n4,0\n0,3".into()));
    window.0.run_steps(4);
    window.keys(&[Key::Enter]);
    assert_eq!(window.scene_key("p"), "[[0,0],[4,0],[0,3]]");
    assert_eq!(window.scene_key("marks"), format!("[{kept}]"));
}

#[test]
fn a_label_of_the_picture_is_dragged_aside_hidden_and_brought_back() {
    let middle_of = |window: &Window, name: &str| {
        let words = window.workspace().canvas.cache.last().unwrap().words();
        let at = words.iter().find(|(text, _)| *text == name)?.1.center();
        Some(window.0.get_by_label("Canvas").rect().min + egui::vec2(at.x as f32, at.y as f32))
    };
    let click_at = |window: &mut Window, at: Pos2| {
        window.0.run_steps(20);
        window.0.hover_at(at);
        window.button(at, true);
        window.button(at, false);
        window.0.run_steps(3);
    };
    let mut window = marking("hook", "Label");
    let at = middle_of(&window, "q3").unwrap();
    window.drag_between(at, at + egui::vec2(60.0, 0.0));
    assert!(
        window
            .scene_key("marks")
            .starts_with(r#"[{"move":"q3","offset":["#)
    );
    assert!(window.controller().dialog.is_none());

    window.press("Erase");
    let at = middle_of(&window, "p0").unwrap();
    click_at(&mut window, at);
    assert!(window.scene_key("marks").ends_with(r#"{"hide":"p0"}]"#));
    assert_eq!(middle_of(&window, "p0"), None);
    let saved = Scene::from_json(&window.workspace().scene().to_json()).unwrap();
    assert_eq!(saved.about.marks, window.workspace().about().marks);
    click_at(&mut window, at);
    assert_eq!(middle_of(&window, "p0"), Some(at));
}

#[test]
fn a_mark_is_given_a_stretch_and_a_later_slide_does_not_get_it() {
    let mut window = marking("hook", "Ring");
    window.press("New marks belong to");
    window.press("From this step");
    window.keys(&[Key::ArrowRight; 2]);
    window.click([9.0, 3.0]);
    window.keys(&[Key::ArrowRight; 3]);
    window.press("End");
    let on_ring = window.spot([9.0, 3.0]) + egui::vec2(16.0, 0.0);
    window.drag_between(on_ring, on_ring + egui::vec2(0.0, 8.0));
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p2","from":2,"until":5}]"#
    );

    let marks_of_new_slide = |window: &Window| {
        let slide = window.workspace().to_slide(Vec::new());
        slide.stage.unwrap().scene.about.marks.len()
    };
    assert_eq!(marks_of_new_slide(&window), 1);
    window.keys(&[Key::ArrowRight]);
    assert_eq!(marks_of_new_slide(&window), 0);
}

#[test]
fn a_slide_s_mark_stays_with_its_step_when_an_edit_renumbers_that() {
    use crate::app::state::command::LectureCommand;
    let mut window = Window::on("hook");
    window.keys(&[Key::ArrowRight; 8]);
    window.chord(Modifiers::SHIFT, Key::M);
    window.press("Ring");
    window.click([10.0, 8.0]);
    window.keys(&[Key::Escape]);
    let ctx = window.0.ctx.clone();
    window.controller_mut().apply(LectureCommand::AddView, &ctx);
    window.controller_mut().apply(LectureCommand::Show(0), &ctx);
    window.settle();
    window.click([1.0, 1.0]);
    window.keys(&[Key::Delete]);
    window.settle();
    assert_eq!(window.place().0, 7);
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p3","from":7,"until":7}]"#
    );
}

#[test]
fn clear_leaves_the_marks_of_other_steps() {
    let mut window = marking("hook", "Ring");
    window.click([9.0, 3.0]);
    window.keys(&[Key::ArrowRight]);
    window.click([8.0, 10.0]);
    window.press("Clear");
    assert_eq!(
        window.scene_key("marks"),
        r#"[{"ring":"p2","from":0,"until":0}]"#
    );
}

#[test]
fn a_mark_on_the_result_stays_there_when_an_edit_shortens_the_run() {
    let mut window = marking("hook", "Ring");
    window.keys(&[Key::End]);
    window.drag([2.0, 5.0], [3.0, 5.0]);
    let (before, old) = (window.scene_key("marks"), window.place().0);
    window.keys(&[Key::Escape, Key::Home]);
    window.click([1.0, 1.0]);
    window.keys(&[Key::Delete, Key::End]);
    window.settle();
    let new = window.place().0;
    assert!(new < old);
    let timing = |step: usize| format!(r#""from":{step},"until":{step}"#);
    assert!(before.contains(&timing(old)));
    assert!(window.scene_key("marks").contains(&timing(new)));
    window.chord(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(window.scene_key("marks"), before);
}
