//! Presenting, embedding, links, and use with no mouse or no sight.

use crate::algorithms::geometry::PointExt;
use crate::app::platform::Storage;
use crate::app::state::Mode;
use crate::figure::Theme;
use egui_kittest::kittest::NodeT;

use super::*;

impl Window {
    fn has(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    fn copied(&mut self, modifiers: Modifiers, key: Key) -> String {
        self.0.input_mut().events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        self.0.step();
        let Some(egui::OutputCommand::CopyText(text)) =
            self.0.output().platform_output.commands.last()
        else {
            panic!("nothing was copied")
        };
        text.clone()
    }
}

#[test]
fn a_presentation_is_large_has_only_its_panels_and_follows_a_clicker() {
    let mut window = Window::on("hook");
    window.keys(&[Key::F5]);
    window.0.run_steps(3);
    assert!(window.0.ctx.zoom_factor() > 1.15);
    assert!(
        !window.has("Menu")
            && !window.has("Draw P")
            && !window.says("dx of the direction")
            && window.says("Pseudocode")
    );
    window.keys(&[
        Key::PageDown,
        Key::PageDown,
        Key::PageDown,
        Key::PageUp,
        Key::Period,
        Key::X,
    ]);
    assert_eq!(
        (
            window.place().0,
            window.workspace().history.can_redo(),
            window.workspace().document().is_unsaved
        ),
        (2, false, false)
    );
    window.keys(&[Key::Escape]);
    window.0.run_steps(3);
    assert!(window.has("Menu") && window.0.ctx.zoom_factor() == 1.0);
}

#[test]
fn the_theme_and_the_panels_of_each_mode_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        Window::start(Start {
            storage: Some(Storage(folder.path().to_owned())),
            ..Start::default()
        })
    };
    let mut window = open();
    window.keys(&[Key::T, Key::F5]);
    window.0.run_steps(3);
    window.press("View");
    window.press("Panels");
    window.0.get_by_label_contains("Pseudocode  ✓").click();
    window.0.run_steps(10);
    drop(window);

    let mut window = open();
    assert!(window.controller().theme() == Theme::Dark && window.says("Pseudocode:"));
    window.keys(&[Key::F5]);
    assert!(!window.says("Pseudocode:") && window.says("Diagram:"));
}

#[test]
fn an_embedded_page_steps_but_has_no_menus_and_cannot_be_edited() {
    let content = Some(Content::Scene(Box::new(
        examples::find("two-triangles").unwrap().scene().into(),
    )));
    let mut window = Window::start(Start {
        content,
        mode: Mode::embedded("narration,unknown"),
        ..Start::default()
    });
    window.drag([4.0, 3.0], [5.0, 4.0]);
    window.keys(&[Key::P, Key::Num2, Key::End]);
    assert!(
        window.says("P hits Q after sliding 5.5")
            && !window.has("Menu")
            && !window.says("Pseudocode")
    );
}

#[test]
fn a_link_carries_the_step_and_opening_it_keeps_ones_own_drawing() {
    let mut window = Window::on("slide");
    window.keys(&[Key::ArrowRight; 3]);
    let link = window.copied(Modifiers::COMMAND, Key::K);

    let mut window = Window::on("plain-hit");
    window.enter("dx of the move", "7.5");
    window.0.event(Event::Paste(link[..link.len() - 9].into()));
    window.0.run_steps(3);
    assert!(window.says("this link is damaged") && window.scene_key("move") == "[7.5,4]");
    window.0.event(Event::Paste(link));
    window.0.run_steps(3);
    assert_eq!(
        (window.scene_key("title").as_str(), window.place().0),
        ("\"Slide into a corner\"", 3)
    );
    assert!(window.says("Your unsaved drawing is kept"));
    window.press("Undo");
    assert_eq!(window.scene_key("move"), "[7.5,4]");
}

#[test]
fn a_link_keeps_the_zoom() {
    for example in ["hook", "slide", "two-on-one"] {
        let mut window = Window::on(example);
        let fitted = window.view();
        window.keys(&[Key::Plus; 3]);
        let zoomed = window.view();
        assert!(zoomed.scale > 3.0 * fitted.scale);
        let link = window.copied(Modifiers::COMMAND, Key::K);

        let mut window = Window::on("plain-hit");
        window.0.event(Event::Paste(link));
        window.0.run_steps(5);
        let opened = window.view();
        assert!(
            (opened.scale / zoomed.scale - 1.0).abs() < 1e-9,
            "{example}"
        );
        assert!(opened.center.distance_to(zoomed.center) < 1e-9, "{example}");
        window.press("Fit");
        assert_eq!(window.view(), fitted);
    }
}

#[test]
fn every_lab_can_be_edited_and_looked_around_by_keyboard_alone() {
    let mut window = Window::on("two-triangles");
    let before = window.scene_key("p");
    let home = window.view();
    let step = home.grid_step();
    window.keys(&[Key::Period, Key::Period, Key::Period]);
    window.chord(Modifiers::ALT, Key::ArrowUp);
    assert_eq!(
        window.scene_key("p"),
        before.replace("[4,3]", &format!("[4,{}]", 3.0 + step))
    );
    window.keys(&[Key::Plus]);
    window.chord(Modifiers::COMMAND, Key::ArrowRight);
    let view = window.view();
    assert!(view.scale == 1.5 * home.scale && view.center.x > home.center.x);

    let count = |window: &Window, key: &str| window.scene_key(key).matches('{').count();
    let mut window = Window::on("plain-hit");
    window.keys(&[
        Key::R,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Comma,
        Key::Delete,
    ]);
    assert_eq!(count(&window, "obstacles"), 3);
    let mut window = Window::on("two-on-one");
    window.keys(&[Key::B, Key::Enter]);
    assert_eq!(count(&window, "bodies"), 4);

    window.keys(&[Key::Escape, Key::Tab, Key::Enter]);
    window.keys(&[Key::ArrowDown]);
    window.keys(&[Key::Enter]);
    assert!(window.says("Copy link"), "Tab and Enter open the File menu");
    window.keys(&[Key::ArrowRight]);
    window.keys(&[Key::Enter]);
    assert!(
        count(&window, "bodies") == 0 && !window.says("Copy link"),
        "and New closes it"
    );
}

#[test]
fn tab_goes_first_to_the_numbers_of_what_is_selected_or_being_drawn() {
    let typed = |window: &mut Window, text: &str| {
        window.0.event(Event::Text(text.into()));
        window.keys(&[Key::Enter]);
    };
    let mut window = Window::on("two-triangles");
    window.chord(Modifiers::COMMAND, Key::N);
    window.keys(&[Key::Tab]);
    for text in ["0 0", "3 2", "0 4", "", "7 0", "9 0", "7 5", ""] {
        typed(&mut window, text);
    }
    assert_eq!(window.scene_key("q"), "[[7,0],[9,0],[7,5]]");
    for (example, presses, key, wanted) in [
        ("two-triangles", 2, "p", "[[-8,"),
        ("plain-hit", 1, "a", "{\"x\":-8,"),
        ("plain-hit", 2, "obstacles", "[{\"x\":-8,"),
        ("two-on-one", 1, "bodies", "[{\"x\":-8,"),
    ] {
        let mut window = Window::on(example);
        for _ in 0..presses {
            window.keys(&[Key::Period]);
        }
        window.keys(&[Key::Tab]);
        typed(&mut window, "-8");
        assert!(
            window.scene_key(key).starts_with(wanted),
            "{}",
            window.scene_key(key)
        );
    }
}

#[test]
fn a_clicker_reveals_and_advances_a_quiz_and_leaving_it_keeps_the_place() {
    let mut window = Window::on("hook");
    window.keys(&[Key::PageDown; 6]);
    window.keys(&[Key::F5, Key::Z]);
    window.0.run_steps(3);
    window.keys(&[Key::PageDown]);
    assert!(window.has("Next question") && window.says("Skipped. The answer is"));
    window.keys(&[Key::PageDown]);
    assert!(window.has("Your answer"));
    let place = window.place().0;
    window.press("End the quiz");
    window.press("Back to the run");
    assert!(place >= 6 && window.place().0 == place);
}

#[test]
fn every_control_in_every_lab_and_dialog_has_a_name() {
    use egui::accesskit::Action;
    let chords = [
        (Modifiers::NONE, Key::Period),
        (Modifiers::NONE, Key::C),
        (Modifiers::NONE, Key::P),
        (Modifiers::NONE, Key::Z),
        (Modifiers::NONE, Key::F1),
        (Modifiers::NONE, Key::F5),
        (Modifiers::NONE, Key::J),
    ];
    let dialogs = [Key::E, Key::O, Key::P].map(|key| (Modifiers::COMMAND, key));
    for example in ["hook", "slide", "three-bodies"] {
        for (modifiers, key) in chords.into_iter().chain(dialogs) {
            let mut window = Window::on(example);
            window.chord(modifiers, key);
            let nodes = window
                .0
                .root()
                .children_recursive()
                .map(|node| node.accesskit_node());
            let controls: Vec<_> = nodes
                .filter(|node| node.data().supports_action(Action::Focus))
                .collect();
            assert!(controls.len() > 2);
            for node in controls {
                assert!(
                    node.label().is_some_and(|label| !label.trim().is_empty()),
                    "{example}, {key:?}: {:?} at {:?}",
                    node.role(),
                    node.raw_bounds()
                );
            }
        }
    }
}

#[test]
fn the_print_theme_of_a_flag_holds_until_another_is_chosen() {
    let mut window = Window::start(Start {
        theme: Some(Theme::Print),
        ..Start::default()
    });
    assert_eq!(window.controller().theme(), Theme::Print);
    window.keys(&[Key::T, Key::T]);
    assert_eq!(window.controller().theme(), Theme::Light);
}

#[test]
fn keys_that_azerty_types_with_shift_work() {
    let mut window = Window::on("two-triangles");
    window.chord(Modifiers::SHIFT, Key::Period);
    assert!(window.workspace().editor_status().selection.is_some());
    window.chord(Modifiers::SHIFT, Key::Num2);
    assert_eq!(window.scene_key("lab"), "\"boxes\"");
}
