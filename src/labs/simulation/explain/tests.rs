use super::*;
use crate::Scene;
use crate::document::examples;
use crate::labs::AnyScene;
use crate::labs::tests::story;

fn example(name: &str, side_by_side: bool) -> SimulationPlayback {
    let AnyScene::Simulation(world) = examples::find(name).unwrap().scene().lab else {
        panic!("{name} is not a simulation")
    };
    let playback = SimulationPlayback::at_once(&world, side_by_side);
    while playback.work() {}
    playback
}

fn working(name: &str) -> Vec<String> {
    let m = Moment::new(&example(name, false), Place::step(1));
    working::lines(&m, m.event().unwrap())
        .iter()
        .map(|line| line.cells.join(" | "))
        .collect()
}

#[test]
fn each_example_shows_what_it_is_named_for() {
    for (name, words) in [
        ("bullet", "b0 tunnels through b1"),
        ("stuck-pair", "b0 and b1 are stuck"),
        ("last-pair", "The last-pair guard has forgotten them"),
        ("disc-formula", "treats them as discs"),
        ("cradle", "in 4 rounds of reflections"),
        ("jam", "A row is jammed"),
        ("collapse", "1 inelastic collapse"),
        ("pi", "31 collisions"),
    ] {
        assert!(story(name).contains(words), "{name}:\n{}", story(name));
    }
}

#[test]
fn a_collision_is_worked_under_every_equation_and_with_atan() {
    let lines = working("disc-formula");
    for wanted in [
        "face | (0, 0) | (4, 0)",
        "vector | (0.8, −1.6) | (3.2, 1.6)",
        "angle | (0.8, −1.6) | (3.2, 1.6)",
        "with atan | (NaN, NaN) | (NaN, NaN)",
    ] {
        assert!(
            lines.iter().any(|line| line == wanted),
            "{wanted}: {lines:#?}"
        );
    }
}

#[test]
fn a_joint_impact_is_shown_beside_each_order_of_pairs() {
    let lines = working("two-on-one");
    assert_eq!(
        lines[2..6],
        [
            "together | 1 | 1 | 4",
            "Pair by pair, starting with",
            "b0–b2 | 0 | 3 | 3",
            "b1–b2 | 3 | 0 | 3"
        ]
    );
}

#[test]
fn side_by_side_a_crowd_tunnels_and_sticks_under_discrete_detection_only() {
    let playback = example("crowd", true);
    let m = Moment::new(&playback, Place::step(playback.steps() - 1));
    let [discrete, continuous] = [0, 1].map(|side| m.views[side].state.tally);
    assert!(discrete.tunnelled > 0 && discrete.stuck > 0 && continuous.collisions > 0);
    assert_eq!(continuous.tunnelled + continuous.stuck, 0);
}

#[test]
fn a_pair_that_tunnelled_is_diagnosed_the_same_in_the_box_lab() {
    let scene = example("bullet", false)
        .page(Place::step(1))
        .related_scene()
        .map(|text| Scene::from_json(&text).unwrap())
        .unwrap();
    let Ok(crate::Answer::Boxes(answer)) = scene.solve() else {
        panic!("{scene:?}")
    };
    assert_eq!(answer.diagnoses[0].kind, "tunnels");
}
