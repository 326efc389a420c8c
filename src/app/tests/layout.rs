//! The picture has most of the window, holds still, and has nothing over it.

use egui::{Key, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::app::state::command::LectureCommand;
use crate::document::examples;
use crate::document::lecture::course;

/// Each size, with the canvas's least share of it.
const SCREENS: [([f32; 2], f32); 3] = [
    ([1440.0, 900.0], 0.5),
    ([1024.0, 700.0], 0.4),
    ([1366.0, 640.0], 0.4),
];

impl Window {
    pub(super) fn resize(&mut self, size: [f32; 2]) {
        // The harness keeps a margin of 8 points around the window.
        self.0.set_size(egui::Vec2::from(size) + vec2(16.0, 16.0));
        self.0.run_steps(4);
    }

    fn canvas(&self) -> Rect {
        self.0.get_by_label("Canvas").rect()
    }

    fn check_shares(&mut self, name: &str) {
        for (size, least) in SCREENS {
            self.resize(size);
            assert_eq!(self.0.ctx.zoom_factor(), 1.0);
            let share = self.canvas().area() / (size[0] * size[1]);
            assert!(share >= least, "{name} has {share} of {size:?}");
            self.check_controls(name);
        }
    }

    /// Every button is whole on the screen, and off the canvas.
    fn check_controls(&self, name: &str) {
        let screen = self.0.ctx.content_rect();
        for button in self.0.query_all_by_role(egui::accesskit::Role::Button) {
            let (rect, label) = (button.rect(), button.accesskit_node().label());
            let is_clear =
                screen.contains_rect(rect) && !self.canvas().intersects(rect.shrink(1.0));
            assert!(is_clear, "{label:?} is at {rect} in {name}, in {screen}");
        }
    }
}

#[test]
fn the_canvas_has_its_share_in_every_example() {
    for example in examples::all().filter(|example| example.name != "crowd") {
        Window::on(example.name).check_shares(example.name);
    }
}

#[test]
fn the_canvas_has_its_share_with_a_quiz_or_a_log() {
    for example in ["hook", "plain-hit", "three-bodies"] {
        let mut window = Window::on(example);
        window.press("Quiz me");
        window.check_shares(example);
    }
    super::games::on_log().check_shares("a log");
}

#[test]
fn the_view_holds_still_through_a_run_and_a_quiz() {
    for size in [[1024.0, 700.0], [1366.0, 640.0], [390.0, 740.0]] {
        for example in ["two-triangles", "corner-tie", "tiled-wall", "bullet"] {
            let mut window = Window::on(example);
            window.resize(size);
            let still = (window.canvas(), window.view());
            for step in 1..window.workspace().run.playback.steps() {
                window.keys(&[Key::ArrowRight]);
                assert_eq!(
                    (window.canvas(), window.view()),
                    still,
                    "{example}, {step}, {size:?}"
                );
            }
        }
    }
    let mut window = Window::on("rotations");
    window.press("Quiz me");
    let still = (window.canvas(), window.view());
    for label in ["Skip", "Next question"].repeat(4) {
        window.press(label);
        assert_eq!((window.canvas(), window.view()), still);
    }
}

#[test]
fn the_view_holds_still_as_a_slide_shows_its_answer() {
    let mut answers = 0;
    for built_in in course::ALL {
        let mut window = Window::on("hook");
        let ctx = window.0.ctx.clone();
        window
            .controller_mut()
            .apply(LectureCommand::OpenBuiltIn(built_in), &ctx);
        for (index, slide) in built_in.lecture().slides.iter().enumerate() {
            if slide.is_question() && slide.stage.is_some() {
                window
                    .controller_mut()
                    .apply(LectureCommand::Show(index), &ctx);
                window.settle();
                let still = (window.canvas(), window.view());
                window.press("Answer");
                assert_eq!(
                    (window.canvas(), window.view()),
                    still,
                    "{}",
                    slide.words.title
                );
                answers += 1;
            }
        }
    }
    assert!(answers >= 6);
}

#[test]
fn a_low_window_shows_what_the_step_is_about_and_folds_the_rest() {
    let mut window = Window::on("hook");
    window.resize([1366.0, 640.0]);
    window.keys(&[Key::ArrowRight; 6]);
    assert!(window.says("Diagram: Status tree") && window.says("Column titles"));
    window.unfold("Algorithm");
    assert!(window.says("Pseudocode:") && window.says("Diagram: Status tree"));
    window.press("P’s vertices → Q");
    assert!(window.says("Column titles") && window.says("Side plot"));
}

#[test]
fn the_timeline_is_beside_a_tall_scene_and_folded_when_the_routine_does_not_use_it() {
    let timeline = |window: &Window| window.0.get_by_label("Timeline").rect();
    let wide = Window::on("plain-hit");
    assert!(timeline(&wide).top() >= wide.canvas().bottom() && !wide.says("Place in the run"));
    let tall = Window::on("tiled-wall");
    assert!(timeline(&tall).left() >= tall.canvas().right());

    let mut unused = Window::on("push-out");
    assert!(unused.0.query_by_label("Timeline").is_none() && unused.says("Place in the run"));
    unused.unfold("Timeline");
    assert!(timeline(&unused).left() >= unused.canvas().right());
}

#[test]
fn a_notice_covers_nothing_and_moves_no_shape() {
    let mut window = Window::on("hook");
    let still = (window.canvas(), window.view());
    window.paste("not a scene");
    assert!(window.controller().toast.is_some());
    assert_eq!((window.canvas(), window.view()), still);
    window.check_controls("a notice");
    assert_eq!(
        window
            .0
            .ctx
            .layer_id_at(still.0.center_top() + vec2(0.0, 40.0)),
        Some(egui::LayerId::background())
    );
}

#[test]
fn a_first_visit_is_welcomed_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.check_controls("the welcome");
    assert!(window.says("Start the course") && window.says("See the gallery"));
    window.0.run_steps(40);
    assert!(!window.reloaded(folder.path()).says("Start the course"));

    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.press("Draw your own");
    assert!(window.scene_key("p") == "[]" && !window.says("Start the course"));
}

#[test]
fn the_gallery_searches_every_lab_and_a_double_click_opens_nothing() {
    let mut window = Window::on("graze");
    let before = window.workspace().scene().clone();
    window.double_click_at(window.0.get_by_label("Examples").rect().center());
    assert!(window.says("Special cases") && !window.says("Classic bugs"));
    assert_eq!(window.workspace().scene(), &before);

    window.type_in("Search", "TILED wall");
    window.0.run_steps(2);
    assert!(!window.says("Special cases"));
    window.double_click_at(
        window
            .0
            .get_by_label("Caught on a tiled wall")
            .rect()
            .center(),
    );
    assert_eq!(
        **window.workspace().scene(),
        examples::find("tiled-wall").unwrap().scene()
    );
    assert!(
        window.controller().dialog.is_none()
            && window.workspace().editor_status().selection.is_none()
    );
}

#[test]
fn a_presentation_hides_its_bar_until_the_pointer_is_at_the_foot() {
    let mut window = Window::on("hook");
    window.keys(&[Key::F5]);
    window.0.run_steps(4);
    let before = window.canvas();
    window.chord(egui::Modifiers::SHIFT, Key::B);
    let after = window.canvas();
    assert!(!window.says("Step forward") && after.height() > before.height() + 40.0);
    window
        .0
        .hover_at(window.0.ctx.content_rect().center_bottom() - vec2(0.0, 10.0));
    window.0.run_steps(3);
    assert!(window.says("Step forward"));
    assert_eq!(window.canvas(), after);
}

#[test]
fn an_export_has_the_panels_that_are_on_show() {
    use crate::app::state::Panel;
    let mut window = Window::on("plain-hit");
    window.resize([1440.0, 900.0]);
    window.keys(&[Key::ArrowRight]);
    let exported = |window: &mut Window| {
        window.chord(egui::Modifiers::COMMAND, Key::E);
        window.press("Cancel");
        let controller = window.controller();
        controller
            .export_options
            .style(controller.theme())
            .unwrap()
            .panels
    };
    let panels = exported(&mut window);
    assert!(panels.contains(&Panel::Code) && window.says("Pseudocode:"));
    assert_eq!(panels.contains(&Panel::Table), window.says("Column titles"));
    window
        .controller_mut()
        .settings
        .toggle_panel(Panel::Code, &crate::app::state::Mode::Desk);
    window.0.run_steps(2);
    assert!(!exported(&mut window).contains(&Panel::Code));
}

#[test]
fn stored_settings_remember_the_welcome() {
    let folder = tempfile::tempdir().unwrap();
    let settings = include_str!("../../../tests/stored/settings-1-welcomed.json");
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let window = Window::with_storage(folder.path());
    assert!(window.controller().settings.dark && !window.says("Start the course"));
}
