use fastrand::Rng;

use super::growth::{SAMPLES, comb, crossover};
use crate::algorithms::geometry::vec2;
use crate::algorithms::polygons::is_simple;
use crate::document::examples;
use crate::lab::{DrawOptions, Grain, Place, Playback};
use crate::labs::polygons::views::{BRUTE_FORCE, NO_BALANCING};
use crate::labs::tests::{story, texts_of};

/// All that the Cost diagram of a sweep says at its last step.
fn last_tally(playback: &dyn Playback) -> String {
    let page = playback.page(Place::step(playback.steps() - 1));
    texts_of(&page.diagram(1, vec2(900.0, 500.0), DrawOptions::STILL)).join(" ")
}

/// The count so far and in all, as the Cost diagram prints them.
fn printed_counts(playback: &dyn Playback, place: Place) -> [usize; 2] {
    let texts = texts_of(
        &playback
            .page(place)
            .diagram(1, vec2(400.0, 300.0), DrawOptions::STILL),
    );
    let row = texts.iter().position(|text| text == "The sweep").unwrap();
    [1, 2].map(|column| texts[row + column].parse().unwrap())
}

#[test]
fn the_count_rises_by_one_at_each_comparison_on_show_and_ends_at_its_total() {
    for name in ["hook", "rotations", "pocket", "diagonal", "miss"] {
        let playback = examples::find(name).unwrap().scene().play(None);
        let mut before = 0;
        for step in 0..playback.steps() {
            for place in Grain::Comparisons.places(&*playback, step) {
                let [now, _] = printed_counts(&*playback, place);
                let text = playback.narration(place).text();
                if text.starts_with("Compare ") || text.starts_with("Search for") {
                    assert_eq!(now, before + 1, "{name} {place:?}: {text}");
                } else if ["Insert", "Remove", "Rotate"]
                    .iter()
                    .any(|word| text.starts_with(word))
                {
                    assert_eq!(now, before, "{name} {place:?}: {text}");
                }
                assert!(now >= before, "{name} {place:?}");
                before = now;
            }
            assert_eq!(printed_counts(&*playback, Place::step(step))[0], before);
        }
        assert_eq!(printed_counts(&*playback, Place::step(0))[1], before);
    }
}

#[test]
fn brute_force_is_said_to_win_on_two_triangles_and_not_on_the_hook() {
    let tally = |name: &str| last_tally(&*examples::find(name).unwrap().scene().play(None));
    assert!(tally("two-triangles").contains("Brute force wins here, with 18 tests"));
    assert!(tally("hook").contains("and brute force 168 tests"));
    assert!(!story("two-triangles").contains("wins"));
}

#[test]
fn the_generated_combs_are_simple() {
    for teeth in 1..40 {
        assert!(
            is_simple(&comb(teeth, 0.0, &mut Rng::with_seed(teeth as u64))),
            "{teeth}"
        );
    }
}

#[test]
fn on_combs_only_the_balanced_sweep_grows_like_n_log_n() {
    let [.., half, whole] = &*SAMPLES;
    let growth = |whole: u64, half: u64| whole as f64 / half as f64;
    assert!(growth(whole.balanced, half.balanced) < 2.5);
    assert!(growth(whole.unbalanced, half.unbalanced) > 3.3);
    assert!(growth(whole.brute_force, half.brute_force) > 3.9);

    let crossover = crossover().unwrap();
    let last_loss = SAMPLES
        .iter()
        .rfind(|sample| sample.vertices < crossover)
        .unwrap();
    assert!(last_loss.balanced >= last_loss.brute_force);
}

#[test]
fn without_balancing_a_comb_makes_a_list_and_costs_more() {
    let scene = examples::find("comb").unwrap().scene();
    let [balanced, unbalanced] = [None, Some(NO_BALANCING)].map(|view| scene.play(view));
    // The last tooth's first edge is compared with both edges of each tooth before it.
    let longest_search = |playback: &dyn Playback| {
        (0..playback.details(8))
            .map(|detail| playback.comparisons(8, detail))
            .max()
    };
    assert!(longest_search(&*unbalanced) >= Some(14));
    assert!(longest_search(&*balanced) <= Some(5));

    let [_, with] = printed_counts(&*balanced, Place::step(0));
    let [_, without] = printed_counts(&*unbalanced, Place::step(0));
    assert!(without > with);
    assert!(
        last_tally(&*unbalanced)
            .contains(&format!("makes {without} comparisons, and with it {with}."))
    );
    let code = unbalanced.page(Place::step(8)).code();
    assert!(code.lines.iter().all(|line| !line.contains("rotate")));
}

#[test]
fn a_view_whose_work_is_quadratic_refuses_a_large_scene() {
    let scene = crate::shapes::PolygonFamily::Combs.scene(1004);
    for &view in crate::labs::polygons::INFO.views {
        let refusal = scene.play(Some(view)).refusal().unwrap().to_string();
        assert!(
            refusal.contains("at most 2000 vertices, and the scene has 2008"),
            "{refusal}"
        );
    }
}

#[test]
fn brute_force_shows_each_test_that_it_counts_and_ends_as_the_sweep_does() {
    for name in ["hook", "pocket", "diagonal", "slot", "flush-edges"] {
        let scene = examples::find(name).unwrap().scene();
        let [sweep, brute_force] = [None, Some(BRUTE_FORCE)].map(|view| scene.play(view));
        let ending =
            |playback: &dyn Playback| playback.narration(Place::step(playback.steps() - 1));
        assert_eq!(ending(&*brute_force), ending(&*sweep), "{name}");

        let places =
            (0..brute_force.steps()).flat_map(|step| Grain::Details.places(&*brute_force, step));
        let shown = places
            .filter(|&place| brute_force.narration(place).headline.starts_with("Test "))
            .count();
        assert!(
            last_tally(&*sweep).contains(&format!(" {shown} tests")),
            "{name}"
        );
    }
}
