use super::*;
use crate::algorithms::boxes::Flaw;
use crate::algorithms::geometry::{point, vec2};
use crate::document::examples;
use crate::labs::AnyScene;
use crate::labs::tests::story;

fn run(name: &str) -> Run {
    let AnyScene::Boxes(course) = examples::find(name).unwrap().scene().lab else {
        panic!("{name} is not a box scene")
    };
    Run::new(course)
}

#[test]
fn each_kind_of_miss_is_put_down_to_its_own_test() {
    for (name, words) in [
        ("plain-hit", "entry = (9 − 3) / 8 = 0.75"),
        ("miss-beside", "Miss: A never overlaps B on y"),
        ("miss-corner", "Miss: the two intervals are apart"),
        ("miss-behind", "is before the move begins"),
        ("miss-short", "is after the move ends"),
    ] {
        assert!(story(name).contains(words), "{name}:\n{}", story(name));
    }
}

#[test]
fn each_example_has_the_chief_diagnosis_that_it_is_named_for_and_the_others_have_none() {
    let named = [
        ("tunnelling", Flaw::Tunnels),
        ("starts-inside", Flaw::StartsInside),
        ("falls-through", Flaw::Rounding),
        ("corner-graze", Flaw::Graze),
        ("corner-tie", Flaw::CornerTie),
        ("tiled-wall", Flaw::Seam),
    ];
    for example in
        examples::all().filter(|example| matches!(example.scene().lab, AnyScene::Boxes(_)))
    {
        let run = run(example.name);
        let wanted = named
            .iter()
            .find(|(name, _)| *name == example.name)
            .map(|(_, flaw)| *flaw);
        assert_eq!(
            moment::chief_finding(&run).map(|index| run.findings[index].flaw),
            wanted,
            "{}",
            example.name
        );
    }
}

#[test]
fn an_error_of_one_ulp_is_given_in_digits() {
    let run = run("falls-through");
    let happened = Report::new(&run, &run.findings[moment::chief_finding(&run).unwrap()]).happened;
    assert!(
        happened.contains("y = 96.00000000000001 is 1.42e−14 (1 ulp) inside"),
        "{happened}"
    );
}

#[test]
fn the_handle_snaps_to_every_entry_and_exit_however_far_off() {
    let text = r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[3,0.001],"obstacles":[{"x":2,"y":-5,"w":1,"h":9}]}"#;
    let page = crate::Scene::from_json(text)
        .unwrap()
        .play(None)
        .page(Place::step(0));
    let at = |x: i32| point(x.into(), 60.0);
    let times: Vec<f64> = (0..800)
        .filter_map(|x| {
            page.timeline()
                .unwrap()
                .place_at(vec2(800.0, 160.0), at(x), at(x))
                .time
        })
        .collect();
    assert!(times.is_sorted());
    for time in [-6000.0, 1.0 / 3.0, 1.0, 4000.0] {
        assert!(times.iter().filter(|&&t| t == time).count() >= 14, "{time}");
    }
}
