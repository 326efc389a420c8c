//! Making a lecture, presenting it, and keeping it.

use super::*;
use crate::app::state::OpenLecture;
use crate::document::lecture::{Lecture, Stage, course};

const STORED: &str = include_str!("../../../tests/stored/lecture-1.json");

impl Window {
    fn lecture(&self) -> &OpenLecture {
        self.controller().lecture.as_ref().unwrap()
    }

    fn stage(&self) -> &Stage {
        self.lecture().slide().stage.as_ref().unwrap()
    }

    fn titles(&self) -> Vec<&str> {
        self.lecture()
            .lecture()
            .slides
            .iter()
            .map(|slide| slide.words.title.as_str())
            .collect()
    }

    fn add_slide(&mut self, title: &str) {
        self.chord(Modifiers::COMMAND, Key::M);
        self.press("Words…");
        self.chord(Modifiers::COMMAND, Key::A);
        self.enter("Slide title", title);
    }

    fn page_down(&mut self) {
        self.keys(&[Key::PageDown]);
        self.settle();
    }
}

#[test]
fn slides_are_added_retitled_reordered_and_deleted_with_undo() {
    let mut window = Window::on("hook");
    assert!(!window.says("Add view"));
    window.add_slide("one");
    window.keys(&[Key::ArrowRight; 3]);
    window.add_slide("two");
    window.switch_to("Swept boxes");
    window.add_slide("three");
    assert_eq!(window.titles(), ["one", "two", "three"]);

    let [third, first] =
        ["Slide 3: three", "Slide 1: one"].map(|name| window.0.get_by_label(name).rect());
    window.drag_between(third.center(), first.center_top());
    assert_eq!(window.titles(), ["three", "one", "two"]);
    window.press("Slide 3: two");
    assert_eq!(window.place(), (3, None));
    window.press("Delete");
    assert_eq!(window.titles(), ["three", "one"]);
    window.chord(Modifiers::COMMAND, Key::Z);
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.titles(), ["one", "two", "three"]);
}

#[test]
fn a_drag_at_the_desk_changes_the_slide_and_one_in_the_hall_does_not() {
    let mut window = Window::on("two-triangles");
    window.add_slide("one");
    window.drag([4.0, 3.0], [5.0, 3.0]);
    window.add_slide("two");
    window.press("Slide 1: one");
    let edited = window.scene_key("p");
    assert_eq!(edited, "[[0,0],[5,3],[1,7]]");

    window.keys(&[Key::F5]);
    window.0.run_steps(4);
    window.drag([5.0, 3.0], [6.0, 3.0]);
    assert_ne!(window.scene_key("p"), edited);
    window.keys(&[Key::PageDown]);
    window.keys(&[Key::PageUp]);
    assert_eq!((window.lecture().index, window.scene_key("p")), (0, edited));
    window.keys(&[Key::Escape]);
    window.0.run_steps(4);
    window.switch_to("Polygons");
    assert_eq!(window.scene_key("p"), "[[0,0],[4,3],[1,7]]");
}

#[test]
fn page_down_alone_reaches_every_stop_of_the_course() {
    for built_in in course::ALL {
        let lecture = built_in.lecture();
        let content = Some(Content::Lecture(lecture.clone()));
        let mut window = Window::start(Start {
            content,
            mode: crate::app::Mode::Presenting,
            ..Start::default()
        });
        window.settle();
        for (index, slide) in lecture.slides.iter().enumerate() {
            let playback = slide.stage.as_ref().map(|stage| stage.run().unwrap());
            for stop in slide.stops(playback.as_deref()) {
                assert_eq!(
                    (window.lecture().index, window.lecture().shows_answer),
                    (index, stop.shows_answer)
                );
                if slide.stage.as_ref().is_some_and(|stage| !stage.plays) {
                    assert_eq!(window.place().0, stop.place.step);
                }
                assert_eq!(
                    slide.is_question() && window.says(&slide.words.answer),
                    stop.shows_answer
                );
                assert!(window.controller().toast.is_none());
                window.page_down();
            }
        }
    }
}

#[test]
fn a_lecture_is_back_after_a_kill_and_in_earlier_work_once_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    assert!(window.says("Start the course"));
    window.add_slide("mine");
    window.0.run_steps(10);
    drop(window);

    let mut window = Window::with_storage(folder.path());
    assert_eq!(window.titles(), ["mine"]);
    assert!(!window.says("Start the course"));
    window.choose(&["Learn"]);
    window.press(&course::ALL[0].lecture().title);
    assert!(window.says("How far can P slide?"));
    window.press("Close");
    assert!(window.controller().lecture.is_none());
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window
        .0
        .get_by_label_contains("mine: a lecture of 1 slide")
        .click();
    window.0.run_steps(3);
    assert_eq!(window.titles(), ["mine"]);
}

#[test]
fn a_stored_autosave_opens_at_its_slide_and_saves_as_the_same_lecture() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("../../../tests/stored/autosave-1-lecture.json");
    Storage(folder.path().to_owned())
        .write("window-0/lecture.json", stored)
        .unwrap();
    let mut window = Window::with_storage(folder.path());
    assert!(window.says("Which axis enters last?") && !window.says("It is x."));

    let path = folder.path().join("week.json");
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", path.to_str().unwrap());
    assert_eq!(
        Lecture::from_json(&std::fs::read_to_string(&path).unwrap()),
        Lecture::from_json(STORED)
    );
    std::fs::write(&path, "changed").unwrap();
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.says("has been changed elsewhere"));
}

#[test]
fn a_lecture_that_cannot_be_autosaved_is_still_in_earlier_work_once_it_is_closed() {
    let mut window = Window::on("hook");
    window.add_slide("mine");
    window.press("Lecture");
    window.press_containing("Close the lecture");
    assert!(window.says("only while this window is open") && window.asks_before_closing());
    window.press("Cancel");
    window.recover("mine: a lecture of 1 slide");
    assert_eq!(window.titles(), ["mine"]);
}

#[test]
fn a_stretch_outlives_a_drawing_that_crossed_itself() {
    let text = r#"{"slides": [{"scene": "example:hook", "step": 5, "last_step": 6}]}"#;
    let mut window = Window::start(Start {
        content: Some(Content::Lecture(Lecture::from_json(text).unwrap())),
        ..Start::default()
    });
    window.controller_mut().lecture.as_mut().unwrap().is_editing = true;
    window.0.run_steps(3);
    window.drag([9.0, 3.0], [-1.0, 3.0]);
    assert!(window.workspace().run.playback.refusal().is_some());
    window.stage().run().unwrap();
    window.drag([-1.0, 3.0], [9.0, 3.0]);
    let stage = window.stage();
    assert_eq!(
        (stage.place.step, stage.last.map(|last| last.step)),
        (5, Some(6))
    );
}

#[test]
fn escape_keeps_the_words_that_were_typed() {
    let mut window = Window::on("hook");
    window.chord(Modifiers::COMMAND, Key::M);
    window.press("Words…");
    window.type_in("Slide text", "Mine");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::Escape]);
    assert_eq!(window.lecture().slide().words.text, "Mine");
}

fn editing(slides: &str) -> Window {
    let lecture = Lecture::from_json(&format!(r#"{{"slides": [{slides}]}}"#)).unwrap();
    let mut window = Window::start(Start {
        content: Some(Content::Lecture(lecture)),
        ..Start::default()
    });
    window.controller_mut().lecture.as_mut().unwrap().is_editing = true;
    window.settle();
    window
}

#[test]
fn choosing_a_slide_moves_no_thumbnail_and_a_double_click_asks_for_its_words() {
    let slides =
        ["a", "b", "c"].map(|title| format!(r#"{{"title":"{title}","scene":"example:hook"}}"#));
    let mut window = editing(&slides.join(","));
    let controls = |window: &Window| {
        ["Slide 1: a", "Slide 2: b", "Slide 3: c", "Delete"]
            .map(|name| window.0.get_by_label(name).rect())
    };
    let before = controls(&window);
    window.double_click_at(before[1].center_bottom() - egui::vec2(0.0, 14.0));
    assert_eq!(window.0.get_by_label("Slide title").value().unwrap(), "b");
    assert_eq!(
        (window.titles(), controls(&window)),
        (vec!["a", "b", "c"], before)
    );
}

#[test]
fn the_second_click_of_a_pair_does_not_close_the_dialog_that_the_first_opened() {
    let mut window = editing(r#"{"scene":"example:hook"}"#);
    window.double_click_at(window.0.get_by_label("Words…").rect().center());
    assert!(window.says("Slide text"));
}

#[test]
fn words_that_are_being_typed_outlive_a_reload_and_cancel() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.chord(Modifiers::COMMAND, Key::M);
    window.press("Words…");
    window.type_in("Slide text", "Half a");
    let mut window = window.reloaded(folder.path());
    assert_eq!(window.lecture().slide().words.text, "Half a");

    window.press("Lecture");
    window.press_containing("Add a slide of words");
    window.type_in("Slide title", "Second");
    window.press("Cancel");
    assert_eq!(window.titles().len(), 1);
    window.press("Redo");
    assert_eq!(window.titles()[1], "Second");
}

#[test]
fn text_past_the_limit_is_refused_whole_with_the_reason() {
    let mut window = editing(r#"{"text":"Mine. "}"#);
    window.press("Words…");
    window.type_in("Slide text", &"é".repeat(995));
    window.0.run_steps(2);
    assert!(window.says("would make 1001 letters. This field holds 1000."));
    window.type_in("Slide text", &"é".repeat(994));
    window.press("Done");
    assert_eq!(window.lecture().slide().words.text.chars().count(), 1000);
}

#[test]
fn a_mark_drawn_at_another_step_leaves_the_slide_where_it_is() {
    let mut window = editing(r#"{"scene": "example:hook", "step": 5, "last_step": 7}"#);
    window.keys(&[Key::End]);
    window.chord(Modifiers::SHIFT, Key::M);
    window.drag([12.0, -1.0], [12.0, 3.0]);
    let stage = window.stage();
    assert_eq!(stage.scene.about.marks.len(), 1);
    assert_eq!((stage.place.step, stage.last.unwrap().step), (5, 7));
}

#[test]
fn a_slide_keeps_its_title_and_its_moment_when_a_vertex_is_added() {
    // The result, and the first step of the sweep of Q.
    for (step, after) in [(14, 16), (4, 5)] {
        let mut window = editing(&format!(
            r#"{{"scene": "example:two-triangles", "step": {step}}}"#
        ));
        let title = window.titles()[0].to_owned();
        window.keys(&[Key::Home]);
        window.double_click_at(window.spot([2.0, 1.5]));
        assert_eq!(window.workspace().run.playback.steps(), 17);
        assert_eq!(
            (window.stage().place.step, window.titles()[0]),
            (after, &*title)
        );
    }
}

#[test]
fn a_reader_s_thumbnails_tell_nothing_of_slides_not_yet_shown() {
    let lecture = r#"{"slides":[{"title":"Ask","text":"How far?"},{"title":"Words","text":"It is 4"},
        {"scene":"example:two-triangles","step":14,"marks":[{"label":"p1","text":"It is 4"}]}]}"#;
    let mut window = Window::on("hook");
    window.paste(lecture);
    let telling = |window: &mut Window| {
        let open = window.controller_mut().lecture.as_mut().unwrap();
        let slides = open.lecture().slides.clone();
        let tells = |slide| {
            let words = open.thumbnails.of(slide, open.is_editing).words();
            words.iter().any(|(text, _)| text.contains("It is 4"))
        };
        slides.iter().map(tells).collect::<Vec<bool>>()
    };
    assert_eq!(telling(&mut window), [false, false, false]);
    window.page_down();
    assert_eq!(telling(&mut window), [false, true, false]);
    window.page_down();
    assert_eq!(telling(&mut window), [false, true, true]);
}

#[test]
fn the_window_exports_a_lecture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slides.pdf");
    let mut window = editing(r#"{"text":"One"},{"scene":"example:hook","step":2,"last_step":3}"#);
    window.chord(Modifiers::COMMAND, Key::E);
    window.enter("Path", path.to_str().unwrap());
    window.settle();
    let pdf = std::fs::read(path).unwrap();
    assert_eq!(
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count(),
        3
    );
}

#[test]
fn a_double_click_deletes_one_slide_and_closes_a_lecture_without_taking_up_a_tool() {
    let mut window = editing(r#"{"title":"a"},{"title":"b"},{"title":"c"}"#);
    window.double_click_at(window.0.get_by_label("Delete").rect().center());
    assert_eq!(window.titles(), ["b", "c"]);

    let mut window = Window::on("hook");
    window.paste(r#"{"slides":[{"scene":"example:hook"}]}"#);
    window.double_click_at(window.0.get_by_label("Close").rect().center());
    assert!(window.controller().lecture.is_none() && !window.says("first vertex"));
}

#[test]
fn a_label_and_a_step_that_are_being_typed_on_a_slide_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.chord(Modifiers::COMMAND, Key::M);
    window.press("Words…");
    window.type_in("Last step", "12");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::Escape]);
    window.chord(Modifiers::SHIFT, Key::M);
    window.press("Label");
    window.click([12.0, 3.0]);
    window.type_in("Words of the label", "Half a");
    let window = window.reloaded(folder.path());
    assert_eq!(window.stage().scene.about.marks[0].text, "Half a");
    assert_eq!(window.stage().last.unwrap().step, 12);
}

#[test]
fn escape_leaves_a_lone_panel_in_its_place() {
    let text = r#"{"version": 1, "title": "A tree", "slides":
        [{"scene": "example:hook", "step": 8, "panels": "diagram"}]}"#;
    let lecture = crate::document::lecture::Lecture::from_json(text).unwrap();
    let mut window = Window::start(Start {
        content: Some(Content::Lecture(lecture)),
        ..Start::default()
    });
    window.settle();
    window.keys(&[Key::Escape]);
    let shown = window.controller().enlarged_panel();
    assert_eq!(shown, Some(crate::app::state::Panel::Diagram));
}
