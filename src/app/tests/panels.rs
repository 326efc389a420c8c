//! The panels around the canvas: their sizes, their switches and their words.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::Scene;
use crate::figure::Shape;
use crate::io::export::Size;
use crate::labs::tests::texts_of;

fn rect_of(window: &Window, label: &str) -> egui::Rect {
    window.0.get_by_label_contains(label).rect()
}

#[test]
fn a_section_can_be_dragged_larger_and_can_fill_the_window() {
    let mut window = Window::on("hook");
    window.keys(&[Key::ArrowRight]);
    let before = rect_of(&window, "Diagram: Status tree");
    let edge = rect_of(&window, "Diagram’s height").center();
    window.drag_between(edge, edge + vec2(0.0, 60.0));
    let side = egui::pos2(before.left() - 10.0, before.center().y);
    window.drag_between(side, side - vec2(100.0, 0.0));
    let growth = rect_of(&window, "Diagram: Status tree").size() - before.size();
    assert!((growth - vec2(100.0, 60.0)).length() < 4.0, "{growth:?}");

    window.press("Enlarge the diagram");
    assert!(rect_of(&window, "Diagram: Status tree").width() > 1200.0);
    assert!(window.says("The sweep of P starts") && !window.says("Canvas"));
    window.keys(&[Key::Escape]);
    assert!(window.says("Canvas"));
}

#[test]
fn the_scene_stays_put_as_the_gap_plot_comes_and_a_dragged_height_stays_on_show() {
    let mut window = Window::on("hook");
    let spot = window.spot([9.0, 3.0]);
    window.press("Contact");
    assert!(window.spot([9.0, 3.0]).distance(spot) < 0.1);

    let x = rect_of(&window, "Side plot").center().x;
    let [from, to] = [2.0, 6.5].map(|y| egui::pos2(x, window.spot([0.0, y]).y));
    window.drag_between(from, to);
    window.0.hover_at(egui::pos2(5.0, 5.0));
    window.0.run_steps(2);
    assert_eq!(
        window
            .workspace()
            .canvas
            .cache
            .last_key()
            .unwrap()
            .options
            .probe,
        Some(6.5)
    );

    let scale = window.view().scale;
    window.0.hover_at(to);
    window.0.event(Event::Zoom(2.0));
    window.0.run_steps(3);
    assert!((window.view().scale / scale - 2.0).abs() < 0.01);
    assert!((window.spot([0.0, 6.5]).y - to.y).abs() < 1.0);
}

#[test]
fn brute_force_opens_at_the_vertex_in_hand_and_the_sweep_comes_back_to_its_step() {
    let mut window = Window::on("two-triangles");
    let landmark = |window: &Window| window.workspace().run.playback.landmark(window.place().0);
    let steps = window.workspace().run.playback.steps();
    for step in 0..steps {
        let vertex = landmark(&window);
        window.keys(&[Key::A]);
        assert!(window.workspace().run.views.is_another_method());
        assert_eq!(landmark(&window), vertex, "step {step}");
        window.keys(&[Key::A]);
        assert_eq!(window.place().0, step);
        window.keys(&[Key::ArrowRight]);
    }
}

#[test]
fn the_switches_under_the_cost_run_brute_force_and_come_back() {
    let mut window = Window::on("hook");
    window.unfold("Cost");
    window.press("Cost");
    window.press("Brute force");
    assert!(window.says("Brute force: try every vertex"));
    window.keys(&[Key::End]);
    assert!(window.says("P hits Q after sliding 7"));
    window.keys(&[Key::A]);
    assert!(window.says("P hits Q after sliding 7"));
    assert!(!window.workspace().run.views.is_another_method());
}

#[test]
fn a_term_is_explained_on_hover() {
    let mut window = Window::on("hook");
    window.0.get_by_label("Term: sweep line").hover();
    window.0.run_steps(30);
    assert!(window.says("A line that passes over the drawing"));
}

#[test]
fn an_example_stops_claiming_things_when_edited_and_can_be_titled() {
    let mut window = Window::on("miss");
    let corner = window
        .workspace()
        .scene()
        .lab
        .outlines()
        .unwrap()
        .outline(0)[0];
    window.drag([corner.x, corner.y], [corner.x - 1.0, corner.y]);
    assert_eq!(
        [window.scene_key("title"), window.scene_key("notes")],
        ["null"; 2]
    );

    window.keys(&[Key::F2]);
    window.type_in("Scene title", "Mine");
    window.type_in("Scene notes", "It <still> misses.");
    window.press("Done");
    window.drag([corner.x - 1.0, corner.y], [corner.x - 2.0, corner.y]);
    assert!(window.says("Mine: It <still> misses."));
    for _ in 0..3 {
        window.chord(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(window.scene_key("title"), "\"A miss\"");
}

#[test]
fn a_long_caption_is_exported_whole_and_at_full_size() {
    let window = Window::with(
        Scene::from_json(
            r#"{"lab":"polygons","p":[[0.123456789,0],[3,2],[0,4]],"q":[[7,-1],[9,-1],[7,5]]}"#,
        )
        .unwrap(),
    );
    let mut style = window
        .controller()
        .export_options
        .style(window.controller().theme())
        .unwrap();
    style.size = Size::new(800, 1000);
    let sheet =
        window
            .workspace()
            .export_source()
            .figure(window.workspace().run.player.place, 1.0, &style);
    let caption = sheet.shapes.iter().find_map(|shape| match shape {
        Shape::Inset { figure, .. } if texts_of(figure).concat().starts_with("P slides") => {
            Some(figure)
        }
        _ => None,
    });
    let caption = caption.unwrap();
    assert!(caption.size.y > 104.0);
    assert_eq!(
        texts_of(caption).join(" "),
        window.workspace().narration().text()
    );
    assert!(
        caption
            .shapes
            .iter()
            .all(|shape| !matches!(shape, Shape::Text { font, .. } if font.size < 17.0))
    );
}

#[test]
fn the_guard_looks_off_unless_a_discrete_run_is_on_show() {
    let mut window = Window::on("three-bodies");
    let is_off =
        |window: &Window, label: &str| window.0.get_by_label(label).accesskit_node().is_disabled();
    assert!(is_off(&window, "approaching") && !is_off(&window, "discrete"));
    window.press("Side by side");
    assert!(!is_off(&window, "approaching") && is_off(&window, "discrete"));
}

#[test]
fn pointing_at_words_lights_their_thing_and_a_length_has_their_colour() {
    use crate::figure::{Role, Subject};
    let mut window = Window::on("plain-hit");
    window.keys(&[Key::ArrowRight]);
    let ink_of = |figure: &crate::figure::Figure, words: &str| {
        figure.shapes.iter().find_map(|shape| match shape {
            Shape::Text { text, ink, .. } if text == words => Some(ink.role),
            _ => None,
        })
    };
    let canvas = window.workspace().canvas.cache.last().unwrap().clone();
    let text = window
        .workspace()
        .narration()
        .figure(crate::algorithms::geometry::vec2(900.0, 200.0), 15.0);
    for (label, number, role) in [
        ("near gap 6", "6", Role::Visible),
        ("far gap 12", "12", Role::Q),
        ("move 8", "8", Role::P),
    ] {
        assert_eq!(
            [ink_of(&canvas, label), ink_of(&text, number)],
            [Some(role); 2]
        );
    }

    let area = rect_of(&window, "On x, A overlaps B");
    let mut lit = std::collections::HashSet::new();
    for row in 1..9 {
        for column in 0..40 {
            window
                .0
                .hover_at(area.min + vec2(8.0 * column as f32, 15.0 * row as f32));
            window.0.step();
            lit.extend(window.0.state().hover);
        }
    }
    assert!(lit.contains(&Subject::Body(0)) && lit.contains(&Subject::Body(1)));
    assert!(
        canvas
            .subjects()
            .filter(|subject| matches!(subject, Subject::Custom { .. }))
            .all(|measure| lit.contains(&measure))
    );
}

#[test]
fn times_intervals_and_velocities_in_a_sentence_are_things_in_a_picture() {
    let size = crate::algorithms::geometry::vec2(900.0, 200.0);
    // The last number is how many things the sentence’s numbers stand for.
    for (example, step, count) in [("plain-hit", 1, 5), ("hook", 28, 4), ("three-bodies", 1, 4)] {
        let mut window = Window::on(example);
        window.keys(&vec![Key::ArrowRight; step]);
        let workspace = window.workspace();
        let mut drawn: Vec<_> = workspace.canvas.cache.last().unwrap().subjects().collect();
        if let Some(timeline) = workspace.run.page.timeline() {
            drawn.extend(
                timeline
                    .figure(size, crate::lab::DrawOptions::STILL)
                    .subjects(),
            );
        }
        let text = workspace.narration().figure(size, 15.0);
        let named: std::collections::HashSet<_> = text
            .subjects()
            .filter(|subject| matches!(subject, crate::figure::Subject::Custom { .. }))
            .collect();
        assert_eq!(named.len(), count, "{example}: {named:?}");
        assert!(named.iter().all(|subject| drawn.contains(subject)));
    }
}
