mod agreement;
mod answer_key;
mod questions;

use std::rc::Rc;

use super::questions::at_detail;
use super::sentences::REMEMBERED_NODE;
use crate::Scene;
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::{point, vec2};
use crate::algorithms::polygons::{IntervalRun, Pair};
use crate::document::examples;
use crate::figure::{Tone, Viewport};
use crate::lab::{DrawOptions, Grain, Page, Place, Playback};
use crate::labs::AnyScene;
use crate::labs::tests::{story, texts_of};
use crate::task::finish;

fn example(name: &str) -> Rc<dyn Playback> {
    examples::find(name).unwrap().scene().play(None)
}

fn lit_lines(page: &dyn Page) -> Vec<String> {
    let code = page.code();
    code.lit
        .iter()
        .map(|&index| code.lines[index].trim().to_owned())
        .collect()
}

#[test]
fn each_example_tells_of_the_trap_that_it_is_named_for() {
    for (name, words) in [
        ("rotations", "first half of a double rotation"),
        ("spiral", "of the 8 edges in the tree"),
        ("miss", "P reaches from y = 0 to 4 and Q from y = 5 to 9"),
        ("vertical-edge", "= NaN. It fails: f3 is vertical"),
        (
            "shared-vertex",
            "11.000000000000002 on f2, but 10.999999999999998 on f3",
        ),
        (
            "silhouette-jump",
            "the silhouette jumps: f2 at x = 9 is outside f4 at 12.5",
        ),
        ("staircase", "e0 is horizontal and stays out"),
        ("graze", "P grazes Q after sliding 7"),
        ("three-teeth", "in 3 places at once"),
        ("flush-edges", "Edges e1 and f3 lie flush"),
        (
            "thirds",
            "ties exactly with p1, though f64 arithmetic gives",
        ),
        ("tenths", "loses by rounding alone"),
        ("pocket", "P hits Q after sliding"),
        (
            "bow-tie",
            "Edge e0 of P, from (0, 0) to (6, 6), crosses edge e2 of P",
        ),
        ("overlap", "P and Q are not disjoint"),
    ] {
        assert!(story(name).contains(words), "{name}:\n{}", story(name));
    }
}

#[test]
fn both_methods_say_that_a_removal_uses_a_remembered_node() {
    for name in ["rotations", "diagonal"] {
        let story = story(name);
        let removals: Vec<&str> = story
            .lines()
            .filter(|line| line.starts_with("Remove "))
            .collect();
        assert!(!removals.is_empty(), "{name}");
        for removal in removals {
            assert!(removal.contains(REMEMBERED_NODE), "{name}: {removal}");
        }
    }
}

#[test]
fn an_insertion_below_the_root_names_its_parent_among_the_edges_it_was_tested_against() {
    let story = story("rotations");
    let mut insertions = 0;
    for line in story.lines().filter(|line| line.starts_with("Insert ")) {
        let Some((_, rest)) = line.split_once(" child of ") else {
            continue;
        };
        let (parent, reason) = rest.split_once('.').unwrap();
        let (_, tests) = reason.split_once("to find its place").expect(line);
        let first_sentence = tests.split('.').next().unwrap();
        assert!(
            first_sentence.split(' ').any(|word| word == parent),
            "{line}"
        );
        insertions += 1;
    }
    assert!(insertions > 10);
}

#[test]
fn the_slope_formula_is_a_detail_except_in_the_examples_about_it() {
    let playback = example("two-triangles");
    let whole = playback.narration(Place::step(8));
    assert_eq!(
        whole.headline,
        "p1 (4, 3) meets f2 at x = 10: its gap is 10 − 4 = 6."
    );
    assert_eq!(whole.working, None);
    let (formula, tone) = playback
        .narration(at_detail(8, playback.details(8) - 2))
        .working
        .unwrap();
    assert!(formula.ends_with("n its y at x = 0. Then x = (y − n) / k = (3 − 13) / (−1) = 10."));
    assert_eq!(tone, Tone::Plain);

    let is_red = |playback: &dyn Playback, place: Place| {
        matches!(playback.narration(place).working, Some((_, Tone::Problem)))
    };
    for (name, has_red) in [
        ("hook", false),
        ("vertical-edge", true),
        ("shared-vertex", true),
    ] {
        let playback = example(name);
        let grain = if has_red {
            Grain::Steps
        } else {
            Grain::Details
        };
        let mut places = (0..playback.steps()).flat_map(|step| grain.places(&*playback, step));
        assert_eq!(
            places.any(|place| is_red(&*playback, place)),
            has_red,
            "{name}"
        );
    }
}

#[test]
fn an_interval_appears_in_the_table_at_the_detail_that_adds_it() {
    let playback = example("two-triangles");
    let reading = playback.page(at_detail(2, 0));
    assert_eq!(lit_lines(&*reading), ["e ← outermost edge in the tree"]);
    assert_eq!(reading.table(1).len, 0);

    let adding = playback.page(at_detail(2, 1));
    assert_eq!(lit_lines(&*adding), ["add interval (previous y, v.y, e)"]);
    assert_eq!(adding.table(1).len, 1);
}

#[test]
fn the_least_gap_on_the_plotted_curve_is_the_distance() {
    let AnyScene::Polygons(scene) = examples::find("hook").unwrap().scene().lab else {
        panic!("hook is a polygon scene");
    };
    let pair = Pair::new(&scene.rings).unwrap();
    let run = finish(async |progress| IntervalRun::new(pair, Balancing::On, progress).await);
    let least = run
        .gap_curve()
        .into_iter()
        .min_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(least, Some(point(7.0, 3.0)));
}

#[test]
fn a_border_looks_the_same_in_both_its_rows() {
    let text = r#"{
        "lab": "polygons",
        "p": [[0,0], [1,1.534], [1,1.538], [1,1.5381], [0,3]],
        "q": [[7,0], [9,0], [7,5]]
    }"#;
    let page = Scene::from_json(text)
        .unwrap()
        .play(None)
        .page(Place::step(5));
    let heights = [0, 1, 2, 3].map(|row| {
        let cells = (page.table(1).row)(row).cells;
        format!("{} {}", cells[1].text, cells[2].text)
    });
    assert_eq!(
        heights,
        ["0 1.53", "1.53 1.538", "1.538 1.5381", "1.5381 3"]
    );
}

#[test]
fn the_gap_plot_shares_the_canvas_s_y_axis_and_reads_the_gap_between_vertices() {
    // P's e1 runs from (4, 0) to (0, 8), and Q's face is at x = 10. Sliding left mirrors it.
    for (rings, direction, step) in [
        (
            r#""p": [[0,0],[4,0],[0,8]], "q": [[10,-1],[12,-1],[10,9]]"#,
            "[1,0]",
            8,
        ),
        (
            r#""p": [[0,0],[-4,0],[0,8]], "q": [[-10,-1],[-12,-1],[-10,9]]"#,
            "[-1,0]",
            2,
        ),
    ] {
        let text = format!(r#"{{"lab": "polygons", {rings}, "direction": {direction}}}"#);
        let playback = Scene::from_json(&text).unwrap().play(None);
        let page = playback.page(Place::step(step));
        let plot = page.extras().side_plot.unwrap();
        for y_down in [false, true] {
            let view = Viewport::fit(playback.bounds(), vec2(600.0, 400.0), y_down);
            let probe = plot.height_at(&view, view.screen_y(3.0));
            let options = DrawOptions {
                probe: Some(probe),
                ..DrawOptions::STILL
            };
            assert!(
                texts_of(&plot.figure(&view, 200.0, options)).contains(&"y = 3: gap 7.5".into())
            );
            assert!(texts_of(&page.canvas(&view, options)).contains(&"7.5".into()));
        }
    }
}
