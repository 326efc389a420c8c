use super::*;

#[test]
fn a_quiz_hides_the_tables_explains_a_wrong_answer_and_ends_with_a_score() {
    let mut window = Window::on("two-triangles");
    window.press("Quiz me");
    assert!(
        window.says("Which vertex of P does the sweep line reach next?")
            && !window.says("vertex: p0")
    );
    window.click([4.0, 3.0]);
    assert!(window.says(
        "Not p1. p1 has y = 3. The next vertex of P by y, and then by x, is p0, with y = 0."
    ));
    window.press("Next question");
    window.enter("Your answer", "E2");
    assert!(window.says("Right: E2."));
    window.press("End the quiz");
    assert!(window.says("Your score: 1 of 2."));
}

#[test]
fn the_box_quiz_takes_fractions_and_hides_the_timeline() {
    let mut window = Window::on("plain-hit");
    window.press("Quiz me");
    for answer in ["3/4", "-0.25", "hit"] {
        assert!(!window.says("Timeline") && !window.says("first hit"));
        window.enter("Your answer", answer);
        window.press("Next question");
    }
    window.press("(−1, 0)");
    window.press("Next question");
    assert!(window.says("Your score: 4 of 4."));
}

#[test]
fn the_simulation_quiz_says_when_a_wrong_pair_would_meet() {
    let mut window = Window::on("three-bodies");
    window.press("Quiz me");
    window.click([17.0, 7.5]);
    window.press("−y wall");
    assert!(
        window.says("b2 and the −y wall would meet at t = 2. First, b0 meets b1 at t = 1.167.")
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
