use super::*;
use crate::document::examples;
use crate::figure::Tone;
use crate::labs::tests::story;

fn example(name: &str) -> Rc<dyn Playback> {
    examples::find(name).unwrap().scene().play(None)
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
fn a_vertex_hit_shows_the_textbook_formula_with_its_numbers() {
    let playback = example("two-triangles");
    let narration = playback.narration(Place::step(8));
    assert_eq!(
        narration.headline,
        "p1 (4, 3) meets f2 at x = 10: its gap is 10 − 4 = 6."
    );
    let formula = "Textbook x = (y − n) / k = (3 − 13) / (−1) = 10. Ours is 10 too.";
    assert_eq!(narration.working, Some((formula.into(), Tone::Plain)));
}

#[test]
fn an_interval_appears_in_the_table_at_the_detail_that_adds_it() {
    let playback = example("two-triangles");
    let seen = [0, 1].map(|detail| {
        let page = playback.page(Place {
            detail: Some(detail),
            ..Place::step(2)
        });
        (
            page.table(1).len,
            page.code().lines[page.code().lit[0]].trim(),
        )
    });
    assert_eq!(
        seen,
        [
            (0, "e ← outermost edge in the tree"),
            (1, "add interval (previous y, v.y, e)")
        ]
    );
}

#[test]
fn the_least_gap_on_the_plotted_curve_is_the_distance() {
    let scene = examples::find("hook").unwrap().scene();
    let crate::labs::AnyScene::Polygons(polygons) = &scene.lab else {
        unreachable!()
    };
    let run = crate::task::finish(async |progress| {
        Run::new(Pair::new(&polygons.rings).unwrap(), progress).await
    });
    let least = run
        .gap_curve()
        .into_iter()
        .min_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(least, Some(crate::algorithms::geometry::point(7.0, 3.0)));
}

#[test]
fn a_border_looks_the_same_in_both_its_rows() {
    let text = r#"{"lab":"polygons","p":[[0,0],[1,1.534],[1,1.538],[1,1.5381],[0,3]],"q":[[7,0],[9,0],[7,5]]}"#;
    let page = crate::Scene::from_json(text)
        .unwrap()
        .play(None)
        .page(Place::step(5));
    let rows: Vec<String> = (0..4)
        .map(|row| (page.table(1).row)(row).cells)
        .map(|cells| format!("{} {}", cells[1].text, cells[2].text))
        .collect();
    assert_eq!(rows, ["0 1.53", "1.53 1.538", "1.538 1.5381", "1.5381 3"]);
}
