mod answer_key;

use crate::Scene;
use crate::algorithms::boxes::{BoxRun, Flaw, Routine};
use crate::algorithms::geometry::{FaultKind, point, vec2};
use crate::document::examples;
use crate::figure::Viewport;
use crate::lab::{DrawOptions, Grain, Place, Playback};
use crate::labs::AnyScene;
use crate::labs::boxes::advice::Advice;
use crate::labs::boxes::{ALL_ROUTINES, INFO, MINKOWSKI};
use crate::labs::tests::{story, texts_of};
use crate::words::{parse, short};

fn example(name: &str) -> Scene {
    examples::find(name).unwrap().scene()
}

fn run_example(name: &str) -> BoxRun {
    let AnyScene::Boxes(scene) = example(name).lab else {
        panic!("{name} is not a box scene")
    };
    BoxRun::new(scene)
}

#[test]
fn each_kind_of_miss_is_put_down_to_its_own_test() {
    for (name, words) in [
        (
            "plain-hit",
            "near gap is 9 − 3 = 6. The move is 8. entry = 6 / 8 = 0.75",
        ),
        ("miss-beside", "Miss: A never overlaps B on y"),
        ("miss-corner", "Miss: the two intervals are apart"),
        ("miss-behind", "is before the move begins"),
        ("miss-short", "is after the move ends"),
    ] {
        let story = story(name);
        assert!(story.contains(words), "{name}:\n{story}");
    }
}

#[test]
fn the_step_that_gives_a_verdict_lights_the_line_that_gave_it() {
    for (name, line) in [
        ("plain-hit", "normal ← against the later axis"),
        ("miss-beside", "  if still: overlap always, or miss"),
        ("miss-corner", "if the intervals are apart: miss"),
        ("miss-behind", "if t < 0 or t > 1: miss"),
        ("miss-short", "if t < 0 or t > 1: miss"),
    ] {
        let playback = example(name).play(None);
        // The first leg ends with its verdict and then its response.
        let verdict = playback.phases()[1].steps.end - 2;
        let code = playback.page(Place::step(verdict)).code();
        let lit: Vec<&str> = code
            .lit
            .iter()
            .map(|&index| code.lines[index].as_str())
            .collect();
        assert_eq!(lit, [line], "{name}");
    }
}

#[test]
fn only_the_examples_named_for_a_flaw_have_one_and_it_is_their_chief_finding() {
    let mut found = Vec::new();
    for example in INFO.examples {
        let run = run_example(example.name);
        if let Some(index) = run.chief_finding() {
            found.push((example.name, run.findings[index].flaw));
        }
    }
    assert_eq!(
        found,
        [
            ("tunnelling", Flaw::Tunnels),
            ("starts-inside", Flaw::StartsInside),
            ("corner-graze", Flaw::Graze),
            ("corner-tie", Flaw::CornerTie),
            ("tiled-wall", Flaw::Seam),
            ("playground", Flaw::WrongEnd(FaultKind::Seam)),
            ("tutorial-phantom", Flaw::WrongEnd(FaultKind::Phantom)),
            ("tutorial-corner", Flaw::WrongEnd(FaultKind::EndsInside)),
            ("x-then-y", Flaw::WrongEnd(FaultKind::Tunnels)),
            ("push-out", Flaw::WrongEnd(FaultKind::Seam)),
            ("both-axes", Flaw::WrongEnd(FaultKind::Jump)),
            ("both-at-once", Flaw::WrongEnd(FaultKind::Jump)),
            ("undo", Flaw::WrongEnd(FaultKind::StopsShort)),
            ("undo-move", Flaw::WrongEnd(FaultKind::Phantom)),
            ("touch-is-overlap", Flaw::WrongEnd(FaultKind::Jump)),
            ("short-edge", Flaw::WrongEnd(FaultKind::EndsInside)),
            ("one-way-by-sign", Flaw::WrongEnd(FaultKind::Jump)),
            ("no-separation", Flaw::WrongEnd(FaultKind::EndsInside)),
            ("no-slack", Flaw::WrongEnd(FaultKind::Jump)),
            ("crushed", Flaw::Crushed),
            ("falls-through", Flaw::Rounding),
            ("f32-floor", Flaw::Rounding),
        ]
    );
}

#[test]
fn an_error_of_one_ulp_is_given_in_digits() {
    let run = run_example("falls-through");
    let finding = run.findings[run.chief_finding().unwrap()];
    let happened = Advice::new(&run, &finding).happened;
    assert!(
        happened.contains("y = 96.00000000000001 is 1.42e−14 (1 ulp) inside"),
        "{happened}"
    );
}

#[test]
fn the_handle_snaps_to_every_entry_and_exit_however_far_off() {
    let text = r#"{
        "lab": "boxes",
        "a": {"x": 0, "y": 0, "w": 1, "h": 1},
        "move": [3, 0.001],
        "obstacles": [{"x": 2, "y": -5, "w": 1, "h": 9}]
    }"#;
    let page = Scene::from_json(text)
        .unwrap()
        .play(None)
        .page(Place::step(0));
    let timeline = page.timeline().unwrap();
    let mut times = Vec::new();
    for x in 0..800 {
        let pointer = point(f64::from(x), 60.0);
        let place = timeline.place_at(vec2(800.0, 160.0), pointer, pointer);
        times.push(place.time.unwrap());
    }
    assert!(times.is_sorted());
    for end in [-6000.0, 1.0 / 3.0, 1.0, 4000.0] {
        let snapped = times.iter().filter(|&&time| time == end).count();
        assert!(snapped >= 14, "{end}");
    }
}

#[test]
fn a_time_past_the_range_of_f64_is_not_asked_for_and_matches_no_guess() {
    for obstacle in [
        r#"{"x": 9, "y": 0, "w": 1, "h": 1}"#,
        r#"{"x": 1, "y": 0, "w": 9, "h": 1}"#,
    ] {
        let text = format!(
            r#"{{"lab": "boxes", "a": {{"x": 0, "y": 0, "w": 1, "h": 1}}, "move": [5e-324, 0], "obstacles": [{obstacle}]}}"#
        );
        for question in Scene::from_json(&text).unwrap().play(None).questions(1) {
            if let Some(verdict) = (question.judge)("7") {
                assert!(
                    verdict.unwrap_err().starts_with("The entry is"),
                    "{obstacle}"
                );
            }
        }
    }
}

/// All the text of a page's pictures.
fn pictured(playback: &dyn Playback, place: Place) -> String {
    let page = playback.page(place);
    let size = vec2(800.0, 300.0);
    let figures = [
        page.canvas(
            &Viewport::fit(playback.bounds(), size, false),
            DrawOptions::STILL,
        ),
        page.timeline().unwrap().figure(size, DrawOptions::STILL),
        page.diagram(0, size, DrawOptions::STILL),
        page.table(0).figure(size),
    ];
    figures
        .iter()
        .flat_map(texts_of)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn each_number_appears_at_the_line_that_works_it_out_and_scrubbing_shows_all() {
    let text = r#"{"lab": "boxes", "a": {"x": 0, "y": 0, "w": 1, "h": 1}, "move": [100, 100],
        "obstacles": [{"x": 42, "y": 34, "w": 15, "h": 49}]}"#;
    for view in [None, Some(MINKOWSKI)] {
        let playback = Scene::from_json(text).unwrap().play(view);
        let places: Vec<Place> = (1..=6)
            .flat_map(|step| Grain::Details.places(&*playback, step))
            .collect();
        let scrubbed = pictured(
            &*playback,
            Place {
                time: Some(0.9),
                ..Place::step(1)
            },
        );
        for (words, due) in [
            ("0.41", 0),
            ("0.57", 1),
            ("0.33", 2),
            ("0.83", 3),
            ("max(", 5),
            ("first hit", 6),
            ("(−1, 0)", 7),
        ] {
            let first = places
                .iter()
                .position(|&place| pictured(&*playback, place).contains(words));
            assert_eq!(first, Some(due), "{words}");
            assert!(scrubbed.contains(words), "{words}");
        }
    }
}

#[test]
fn a_is_drawn_at_the_time_that_each_sentence_gives() {
    let mut checked = 0;
    for example in INFO.examples {
        let playback = example.scene().play(None);
        for place in
            (0..playback.steps().min(40)).flat_map(|step| Grain::Details.places(&*playback, step))
        {
            let headline = playback.narration(place).headline;
            if headline.starts_with("On ")
                && let Some((_, time)) = headline.split_once(" at t = ")
            {
                let position = playback.position(place);
                let [said, shown] = [
                    time.trim_end_matches('.'),
                    position.rsplit(' ').next().unwrap(),
                ]
                .map(|text| parse(text).unwrap());
                assert_eq!(short(said), short(shown), "{}: {headline}", example.name);
                checked += 1;
            }
        }
    }
    assert!(checked > 80, "{checked}");
    let playback = example("plain-hit").play(None);
    let exit_on_x = Place {
        detail: Some(1),
        ..Place::step(1)
    };
    assert!(
        pictured(&*playback, exit_on_x)
            .lines()
            .filter(|&line| line == "t = 1.5")
            .count()
            == 2
    );
}

#[test]
fn every_step_of_every_example_can_be_shown_under_every_routine() {
    for example in INFO
        .examples
        .iter()
        .filter(|example| example.name != "playground")
    {
        for routine in Routine::ALL {
            let mut scene = example.scene();
            let AnyScene::Boxes(boxes) = &mut scene.lab else {
                panic!()
            };
            boxes.rules = boxes.rules.with(routine);
            let playback = scene.play(None);
            for step in 1..(playback.steps() - 1).min(12) {
                let page = playback.page(Place::step(step));
                let place = format!("{} under {routine:?}, step {step}", example.name);
                assert!(!page.code().lit.is_empty(), "{place}");
                assert!(!page.narration().text().contains("NaN"), "{place}");
                assert!(
                    pictured(&*playback, Place::step(step)).contains("A from"),
                    "{place}"
                );
            }
        }
    }
}

#[test]
fn the_view_of_all_routines_names_each_end_and_each_fault() {
    let playback = example("x-then-y").play(Some(ALL_ROUTINES));
    let said = |step: usize| playback.narration(Place::step(step)).text();
    assert!(
        said(0).starts_with("The routines leave A in 2 places.")
            && said(0).contains("x-then-y (tunnelling)"),
        "{}",
        said(0)
    );
    assert!(said(2).starts_with("Under robust, A ends at (5, 4)."));
    assert!(
        said(4).starts_with("Under x-then-y, A ends at (5, −2).")
            && said(4).contains("leaves the robust one")
    );
}

#[test]
fn a_small_move_is_magnified_and_a_far_claim_is_in_view() {
    let scene = |motion: &str, end: &str| {
        let text = format!(
            r#"{{"lab":"boxes","a":{{"cx":1846,"cy":272,"hw":6,"hh":16}},"move":{motion},"response":"slide",
"obstacles":[{{"x":1800,"y":288,"w":99,"h":16}}],"claimed":{{"end":{end}}}}}"#
        );
        Scene::from_json(&text).unwrap().play(None)
    };
    assert!(
        pictured(&*scene("[0.3,0.25]", "[1840.3,256]"), Place::step(0))
            .lines()
            .any(|line| line.starts_with("× "))
    );
    let far = scene("[2,0.25]", "[900,256]");
    assert!(far.bounds().x0 <= 900.0);
    assert!(
        far.narration(Place::step(far.steps() - 1))
            .headline
            .contains("(900, 256), is wrong")
    );
}

#[test]
fn each_habit_has_an_example_that_marks_its_guilty_line() {
    use crate::algorithms::boxes::Habit;
    use crate::document::examples;
    use crate::labs::AnyScene;

    for habit in Habit::ALL {
        let name = match habit {
            Habit::ShortestWay => "push-out",
            Habit::Tutorial => "tutorial-phantom",
            Habit::NoSweep => "x-then-y",
            Habit::NoSnap => "falls-through",
            Habit::SeamTie => "tiled-wall",
            Habit::GrazeIsHit => "corner-graze",
            other => other.name(),
        };
        let scene = examples::find(name).unwrap().scene();
        let AnyScene::Boxes(boxes) = &scene.lab else {
            panic!()
        };
        assert!(boxes.rules.has(habit), "{name}");
        assert_eq!(
            crate::Scene::from_json(&scene.to_json()).unwrap().lab,
            scene.lab
        );
        // The textbook's own listing is what its lessons teach, so it is left as it is.
        if boxes.rules.is_textbook() || habit == Habit::KeptRemainder {
            continue;
        }
        let code = scene.play(None).page(Place::step(0)).code();
        let guilty = code.guilty.expect(name);
        let mended = super::listing::change(habit, boxes.rules).mended;
        assert!(
            habit == Habit::Tutorial || code.lines[guilty + 1].ends_with(mended),
            "{name}: {code:?}"
        );
    }
}
