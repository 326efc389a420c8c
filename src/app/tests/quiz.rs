use super::*;

#[test]
fn a_quiz_shows_its_progress_and_counts_what_is_skipped_as_not_right() {
    let mut window = Window::on("two-triangles");
    window.press("Quiz me");
    assert!(window.says("Which edge of P is visible") && window.says("Question 1 of 10."));
    window.enter("Your answer", "E0");
    assert!(window.says("Yes, “E0”.") && !window.says("Column titles"));
    window.press("Next question");
    window.enter("Your answer", "e2");
    assert!(window.says("No, not “e2”. At y ="));
    window.press("Next question");
    window.press("Skip");
    window.press("End the quiz");
    assert!(window.says("Your score: 1 of 10. 1 question was skipped, which counts as not right. 7 questions are still"));
    window.press("Take it again");
    assert!(window.says("Question 1 of 10. 0 right so far."));
}

#[test]
fn the_box_quiz_takes_fractions_and_starts_again_when_nothing_is_left() {
    let mut window = Window::on("plain-hit");
    window.keys(&[Key::ArrowRight]);
    window.press("Quiz me");
    for answer in ["3/4", "-0.25"] {
        assert!(window.says("A is at (") && !window.says("Timeline") && !window.says("first hit"));
        window.enter("Your answer", answer);
        window.press("Next question");
    }
    window.press("(−1, 0)");
    window.press("See the score");
    assert!(window.says("Your score: 3 of 3."));
}

#[test]
fn the_simulation_quiz_says_when_a_wrong_pair_would_meet() {
    let mut window = Window::on("three-bodies");
    window.press("Quiz me");
    window.click([17.0, 7.5]);
    window.press("−y wall");
    assert!(
        window.says("b2 and the −y wall would have met at t = 2. First, b0 meets b1 at t = 1.167.")
    );
}

#[test]
fn the_stepping_keys_work_after_a_quiz() {
    for example in ["two-triangles", "plain-hit", "three-bodies"] {
        let mut window = Window::on(example);
        for button in ["Quiz me", "End the quiz", "Back to the run"] {
            window.press(button);
        }
        window.keys(&[Key::Home, Key::ArrowRight]);
        assert_eq!(window.place(), (1, None), "{example}");
        window.keys(&[Key::Home]);
        assert_eq!(window.place(), (0, None), "{example}");
    }
}

const LINK: &str = include_str!("../../../tests/stored/link-1-quiz.txt");

#[test]
fn a_quiz_from_a_link_survives_a_restart_and_the_link_being_followed_again() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Window::with_storage(folder.path());
    let mut window = open();
    window.paste(LINK);
    window.enter("Your answer", "p11");
    window.0.run_steps(10);
    window.paste(LINK);
    window.press("Next question");
    assert!(window.says("Question 2 of 10. 1 right so far."));
    window.0.run_steps(10);
    drop(window);
    assert!(open().says("Question 2 of 10. 1 right so far."));
}

#[test]
fn a_stored_quiz_opens_at_its_next_question_and_a_result_at_its_score() {
    for (text, words) in [
        (
            include_str!("../../../tests/stored/autosave-1-quiz.json"),
            "Question 3 of 10. 1 right so far.",
        ),
        (
            include_str!("../../../tests/stored/quiz-1-result.json"),
            "Your score: 2 of 10.",
        ),
    ] {
        assert!(
            Window::showing(Bookmark::from_json(text).unwrap()).says(words),
            "{words}"
        );
    }
}

#[test]
fn a_click_on_a_label_answers_and_one_inside_a_polygon_does_not() {
    let mut window = Window::on("two-triangles");
    window.paste(LINK);
    window.click([20.5, 9.0]);
    assert!(window.workspace().quiz.as_ref().unwrap().typed.is_empty());
    let figure = window.workspace().canvas.cache.last().unwrap();
    let (_, label) = figure
        .words()
        .into_iter()
        .find(|(text, _)| *text == "p11")
        .unwrap();
    let at = window.view().world_from_screen(label.center());
    window.click([at.x, at.y]);
    assert!(window.says("Yes, “p11”."));
}

/// At the score of a quiz of three questions, all answered rightly by Zoe.
fn with_result(folder: &Path) -> Window {
    let mut window = Window::with_storage(folder);
    window.switch_to("Swept boxes");
    window.press("Quiz me");
    for answer in ["3/4", "-0.25"] {
        window.enter("Your answer", answer);
        window.keys(&[Key::Enter]);
    }
    window.press("(−1, 0)");
    window.keys(&[Key::Enter]);
    window.type_in("Your name", "Zoe");
    window.0.run_steps(2);
    assert!(window.says(RESULT));
    window
}

const RESULT: &str = "Your score: 3 of 3.";

#[test]
fn whatever_replaces_a_result_leaves_it_to_undo_and_to_earlier_work() {
    for button in ["Back to the run", "Take it again", "New"] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = with_result(folder.path());
        window.keys(&[Key::Escape]);
        assert!(window.says(RESULT));
        match button {
            "New" => window.choose(&["File", "New"]),
            _ => window.press(button),
        }
        assert!(!window.says(RESULT) && window.says("Your unsaved quiz is kept"));
        window.press("Undo");
        assert!(window.says(RESULT), "{button}");
        window.press("Redo");

        let mut window = window.reloaded(folder.path());
        window.recover("Zoe’s quiz with 3 of 3 questions done");
        assert!(window.says(RESULT), "{button}");
    }
}

#[test]
fn a_saved_result_is_no_earlier_work_and_saving_its_file_again_keeps_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zoe.json");
    let mut window = with_result(folder.path());
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", path.to_str().unwrap());
    window.choose(&["File", "New"]);
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    assert!(window.says("There is none."));
    window.press("Cancel");

    let result: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let reformatted = format!("{result:#}");
    std::fs::write(&path, &reformatted).unwrap();
    window.chord(Modifiers::COMMAND, Key::O);
    window.enter("Path", path.to_str().unwrap());
    assert!(window.says(RESULT));
    window.press("Back to the run");
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.says("Save the scene"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), reformatted);
}

#[test]
fn no_slip_scores_a_question_that_was_not_asked() {
    let mut window = Window::on("hook");
    window.paste(LINK);
    window.type_in("Your answer", "p1");
    window.keys(&[Key::Escape]);
    window.enter("Your answer", "1");
    assert!(window.says("Yes, “p11”."));
    window.keys(&[Key::Enter]);
    window.double_click_at(window.0.get_by_label("Skip").rect().center());
    assert!(window.says("Skipped.") && window.says("Question 2 of 10. 1 right"));

    window.press("End the quiz");
    window.press("Go on with the quiz");
    window.keys(&[Key::Escape]);
    assert!(window.workspace().quiz.is_none());
    window.press("Resume");
    assert!(window.says("Question 3 of 10. 1 right"));
}

#[test]
fn a_quiz_that_is_left_goes_on_after_a_reload_and_in_a_second_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::with_storage(folder.path());
    first.paste(LINK);
    first.enter("Your answer", "p11");
    first.press("Leave it for now");
    let mut first = first.reloaded(folder.path());

    let mut second = Window::with_storage(folder.path());
    second.paste(LINK);
    assert!(second.says("Question 2 of 10. 1 right"));
    first.press("Resume");
    assert!(first.says("Question 2 of 10. 1 right"));
}

#[test]
fn a_quiz_on_a_slide_goes_on_after_a_reload_and_outlives_the_slide() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.chord(Modifiers::COMMAND, Key::M);
    window.press("Quiz me");
    window.press("Skip");
    let mut window = window.reloaded(folder.path());
    assert!(window.says("Question 2 of 10.") && window.controller().lecture_on_show().is_some());
    window.switch_to("Swept boxes");
    window.recover("a quiz with 1 of 10 questions done");
    assert!(window.says("Question 2 of 10."));
}

#[test]
fn a_stored_quiz_that_was_left_waits_to_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("../../../tests/stored/autosave-1-quiz-left.json");
    let storage = Storage(folder.path().to_owned());
    storage.write("window-0/polygons.json", stored).unwrap();
    let mut window = Window::with_storage(folder.path());
    window.press("Resume");
    assert!(window.says("Question 3 of 10. 1 right so far."));
}
