//! Reading scenes, pictures, outlines and the files that earlier releases wrote.

use serde_json::json;

use crate::support::{Folder, assert_contains, assert_holds, exported_words, run, utf16_forms};

#[test]
fn files_of_format_version_1_still_open_with_their_step() {
    let simulation = json!({"collisions": 1, "bodies": [{"x": 4, "vx": -3}]});
    for (name, wanted, step) in [
        ("polygons-1.json", json!({"distance": 4}), "Step 16 of 16"),
        ("boxes-1.json", json!({"end": [8, 4]}), "Step 10 of 10"),
        ("simulation-1.json", simulation, "Step 2 of 2"),
        ("picture-1.png", json!({"distance": 4}), "Step 2 of 16"),
        ("picture-1.svg", json!({"distance": 4}), "Step 2 of 16"),
    ] {
        let answer = run(&format!("solve stored:{name} --json")).json();
        assert_holds(&answer, &wanted, 0.0);
        let words = exported_words(&format!("stored:{name}"));
        assert_contains(&words, step);
        assert_contains(&words, "Größe <1>");
    }
}

#[test]
fn an_autosave_of_format_version_1_still_gives_its_unfinished_scene() {
    run("solve stored:autosave-1.json").assert_refused("Q is not a polygon");
}

#[test]
fn a_picture_gives_back_its_scene_its_time_and_its_view() {
    let folder = Folder::new();
    let first = folder.export("example:bullet --time 0.25 --side-by-side", "a.svg");
    folder.export("a.svg --size 400x240", "b.png");
    assert!(folder.export("b.png", "c.svg") == first);

    // Each flag changes the picture, so each has come back.
    assert!(folder.export("example:bullet --time 0.25", "d.svg") != first);
    assert!(folder.export("example:bullet --side-by-side", "d.svg") != first);
}

#[test]
fn a_scene_may_be_utf16_only_with_a_byte_order_mark() {
    let scene = r#"{"lab":"polygons","p":[[0,0],[3,2],[0,4]],"q":[[7,-1],[9,-1],[7,5]]}"#;
    let folder = Folder::new();
    for bytes in utf16_forms(scene) {
        folder.write("a.json", &bytes);
        assert_eq!(folder.run("solve a.json --json").json()["distance"], 4);
        folder.write("a.json", &bytes[2..]);
        folder.run("solve a.json").assert_refused("byte-order mark");
    }
}

#[test]
fn two_outline_files_are_p_and_q_and_notices_go_to_standard_error() {
    let folder = Folder::new();
    folder.write(
        "q#1.wkt",
        "POINT(0 0)\nMULTIPOLYGON(((7 -1, 9 -1, 9 5, 7 5, 7 -1)), ((20 0, 21 0, 20 1, 20 0)))",
    );
    for bytes in utf16_forms("x;y\r\n0;0\r\n3,5;2\r\n0;4") {
        folder.write("p.csv", bytes);
        let outcome = folder.run("solve p.csv q#1.wkt#1 --json");
        assert_eq!(outcome.json()["distance"], 3.5);
        assert_contains(&outcome.stderr, "left out 1 smaller ring");
    }
}

#[test]
fn a_stored_comparison_and_slope_formula_still_open() {
    let file = "stored:bookmark-1-comparison.json";
    assert_contains(
        &exported_words(file),
        "Compare e0 with the root, e2: go right.",
    );
    let words = exported_words(&format!("{file} --step 9"));
    assert_contains(&words, "A textbook writes");
    run(&format!("link {file} --step 1 --detail 2 --comparison 1"))
        .assert_refused("detail 2 of step 1 has comparisons 0 to 0");
}

#[test]
fn a_stored_view_still_opens_and_travels_in_a_link() {
    let file = "stored:bookmark-1-view.json";
    for scene in [file, &run(&format!("link {file}")).success()] {
        assert_contains(&exported_words(scene), "Test p1 against f3: a gap of 4");
    }
}

#[test]
fn a_stored_lens_opens_its_view_and_is_written_as_that_view() {
    let svg = Folder::new().svg("stored:bookmark-1-lens.json");
    assert_contains(&svg, r#""step":2,"view":"minkowski"}"#);
    assert!(svg == Folder::new().svg("stored:bookmark-2-view.json"));
}
