//! The layout for a phone.

use super::*;

fn on_a_phone(example: &str, size: [f32; 2]) -> Window {
    let mut window = Window::on(example);
    window.0.set_size(size.into());
    window.0.run_steps(6);
    window
}

#[test]
fn a_phone_has_full_size_type_the_sentence_the_transport_and_tabs() {
    for size in [[390.0, 740.0], [800.0, 360.0]] {
        let mut window = on_a_phone("two-triangles", size);
        assert_eq!(window.0.ctx.zoom_factor(), 1.0);
        let screen = egui::Rect::from_min_size(Pos2::ZERO, size.into());
        for label in [
            "Canvas",
            "Step forward",
            "Place in the run",
            "Table",
            "Examples",
        ] {
            assert!(
                screen.contains_rect(window.0.get_by_label(label).rect()),
                "{label} at {size:?}"
            );
        }
        assert!(!window.says("Pseudocode"));
        window.press("Step forward");
        window.press("Code");
        window.press("Step forward");
        assert!(window.says("Pseudocode") && window.says("P is visible from the right along e0"));
    }
}

#[test]
fn a_drag_on_a_phone_pans_and_edits_nothing() {
    let mut window = on_a_phone("two-triangles", [390.0, 740.0]);
    let before = window.scene_key("p");
    window.drag([4.0, 3.0], [6.0, 5.0]);
    assert!(window.workspace().canvas.camera.is_moved());
    assert_eq!(window.scene_key("p"), before);
}

#[test]
fn a_phone_has_the_gap_plot_and_stacks_two_runs() {
    let mut window = on_a_phone("hook", [390.0, 740.0]);
    window.keys(&[Key::End, Key::ArrowLeft]);
    window.press("Gap");
    assert!(window.says("Side plot") && window.says("Canvas"));

    let mut window = Window::on("bullet");
    window.press("Side by side");
    assert!(!window.view().stacks_halves);
    window.resize([390.0, 740.0]);
    assert!(window.view().stacks_halves);
}

#[test]
fn on_a_phone_a_slide_opens_on_its_panel_and_one_can_leave_a_lecture_and_come_back() {
    let lecture = crate::document::lecture::course::ALL[0].lecture();
    let has_tree = |slide: &std::sync::Arc<crate::document::lecture::Slide>| {
        use crate::app::state::Panel;
        slide.stage.as_ref().is_some_and(|stage| {
            stage.panels.contains(&Panel::Diagram) && !stage.panels.contains(&Panel::Table)
        })
    };
    let index = lecture.slides.iter().position(has_tree).unwrap();
    let mut window = on_a_phone("hook", [390.0, 740.0]);
    window.press("Lectures");
    window.press(&lecture.title);
    window.press("Go to a slide");
    window.press_containing(&format!(
        "{}.  {}",
        index + 1,
        lecture.slides[index].words.title
    ));
    window.settle();
    assert!(window.says("Diagram: "));

    window.press("Labs");
    window.press_containing("Simulation");
    window.press("Lectures");
    window.press("Back to the lecture");
    assert_eq!(window.controller().lecture_on_show().unwrap().index, index);
}

#[test]
fn on_a_phone_a_question_about_the_tree_shows_it_with_the_figure() {
    let is_clear = |window: &Window, label: &str| {
        let canvas = window.0.get_by_label("Canvas").rect();
        !canvas.intersects(window.0.get_by_label(label).rect().shrink(1.0))
    };
    for size in [[390.0, 740.0], [800.0, 360.0]] {
        let mut window = on_a_phone("comb", size);
        window.keys(&[Key::Z]);
        window.0.run_steps(2);
        assert!(is_clear(&window, "Diagram: Status tree"));
    }
}
