//! Figures for print: their true size, lone panels, lists of steps, `.tex` files and real text.

use resvg::usvg::roxmltree::Document;
use serde_json::json;

use crate::support::{Folder, assert_contains, exported_words, run};

/// Each label of `example:hook` as a printed SVG, with its size in points.
fn labels(flags: &str) -> Vec<(String, f64)> {
    let svg = Folder::new().svg(&format!("example:hook --svg-text --width 84mm {flags}"));
    let document = Document::parse(&svg).unwrap();
    let root = document.root_element();
    assert_eq!(root.attribute("width"), Some("84mm"));
    let view_box: Vec<&str> = root.attribute("viewBox").unwrap().split(' ').collect();
    let points_per_unit = 84.0 / 25.4 * 72.0 / view_box[2].parse::<f64>().unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| {
            let size: f64 = node.attribute("font-size").unwrap().parse().unwrap();
            let text = node.text().unwrap_or_default();
            (text.to_owned(), size * points_per_unit)
        })
        .collect()
}

#[test]
fn in_a_column_every_vertex_is_named_once_at_the_size_asked_for() {
    for step in ["0", "8", "20", "40"] {
        let labels = labels(&format!("--step {step} --font-size 9"));
        let of_p = (0..12).map(|i| format!("p{i}"));
        for name in of_p.chain((0..7).map(|i| format!("q{i}"))) {
            let named = labels.iter().filter(|label| label.0 == name);
            let sizes: Vec<f64> = named.map(|label| label.1).collect();
            assert!(
                matches!(sizes[..], [size] if (size - 9.0).abs() < 0.4),
                "step {step}: {name} {sizes:?}"
            );
        }
        assert!(labels.iter().all(|label| label.1 >= 7.0), "{labels:?}");
    }
}

#[test]
fn a_pdf_and_a_png_have_the_printed_width() {
    let folder = Folder::new();
    let pdf = folder.export("example:hook --width 3.5in", "a.pdf");
    let text = String::from_utf8_lossy(&pdf).replace("Box [", "Box[");
    assert_contains(&text, "MediaBox[0 0 252 ");
    let file = folder.export("example:hook --width 2in --font-size 6", "a.png");
    let decoder = png::Decoder::new(std::io::Cursor::new(file));
    let info = decoder.read_info().unwrap().info().clone();
    assert_eq!((info.width, info.pixel_dims.unwrap().xppu), (600, 11811));
}

#[test]
fn a_lone_panel_has_nothing_of_the_canvas() {
    for (scene, panel, words) in [
        ("example:hook", "diagram", "just removed: e3"),
        ("example:hook", "table", "from y"),
        ("example:hook", "code", "sort the vertices"),
        ("example:plain-hit", "timeline", "entry 0.75"),
    ] {
        let found = exported_words(&format!("{scene} --step 8 --only {panel}"));
        assert_contains(&found, words);
        assert!(
            !found.contains("q0") && !found.contains("normal"),
            "{found}"
        );
    }
}

#[test]
fn the_axes_can_go_and_the_notes_can_come() {
    let has_axes = |flags| labels(flags).iter().any(|label| label.0 == "10");
    assert!(has_axes("--no-grid") && !has_axes("--no-axes"));
    let tex = Folder::new().export("example:hook --no-grid", "a.tex");
    assert!(!String::from_utf8(tex).unwrap().contains("sweeplab-grid"));
    let words = exported_words("example:hook --panels notes");
    assert_contains(&words, "The sweep finds which edges");
}

#[test]
fn a_list_of_steps_gives_a_file_for_each_or_one_lettered_figure() {
    let folder = Folder::new();
    folder.run("export example:hook --steps 3,7,10-11,3 -o s.svg");
    assert_eq!(
        folder.names(),
        ["s-003.svg", "s-007.svg", "s-010.svg", "s-011.svg"]
    );
    let words = exported_words("example:hook --steps 8,3,4 --columns 2");
    let order = ["y = 8", "(a)", "y = 3", "(b)", "(c)"].map(|part| words.find(part).unwrap());
    assert!(order.is_sorted() && !words.contains("(d)"), "{words}");
}

#[test]
fn real_text_has_no_outlines_and_none_of_our_signs_that_stop_latex() {
    let svg = Folder::new().svg("example:hook --step 8 --svg-text");
    let body = svg.split_once("</metadata>").unwrap().1;
    assert!(!body.contains("<use") && !body.contains("fill-opacity=\"0\"") && !body.contains('−'));
    assert_contains(body, ">P no. 5<");
}

#[test]
fn tikz_sets_our_names_as_mathematics_and_a_users_words_as_text() {
    let folder = Folder::new();
    let scene = json!({"lab": "polygons", "title": r"p1 \input{x} 5% Ж",
        "p": [[0, 0], [2, 1], [0, 2]], "q": [[5, 0], [7, 1], [5, 2]]});
    let outcome = folder.pipe("export - --panels title -o a.tex", &scene.to_string());
    assert_contains(&outcome.stderr, "U+0416");
    let tex = folder.text("a.tex");
    assert_eq!(tex.matches(r"\begin{tikzpicture}").count(), 1);
    assert_contains(&tex, "{$p_{1}$}");
    assert_contains(&tex, r"{p1\ $\backslash$input$\{$x$\}$\ 5\%");
    assert_contains(&tex, r"\providecolor{sweeplab-p}{RGB}{0,114,178}");
}

#[test]
fn a_figure_says_when_labels_had_no_room() {
    let folder = Folder::new();
    let stderr = |width: &str| {
        let tree = "export example:rotations --step 5 --only diagram";
        let command = format!("{tree} --width {width} -o {width}.svg");
        folder.run(&command).stderr
    };
    assert_contains(&stderr("50mm"), "there was no room for");
    assert_eq!(stderr("84mm"), "");
}

#[test]
fn a_figure_that_cannot_be_laid_out_is_refused() {
    let folder = Folder::new();
    for (name, flags, words) in [
        ("a.pdf", "--width 84", "mm, cm, in or pt"),
        ("a.pdf", "--width 20mm", "from 40mm"),
        ("a.pdf", "--font-size NaN", "from 4 to 72"),
        ("a.gif", "--width 84mm", "no printed width"),
        ("a.pdf", "--only timeline", "no timeline"),
        ("a.pdf", "--steps 3,99", "no step 99"),
        ("a.pdf", "--steps 1-3 --columns 3 --width 84mm", "3 columns"),
        ("a.pdf", "--columns 2", "at most 26"),
    ] {
        let command = format!("export example:hook -o {name} {flags}");
        folder.run(&command).assert_refused(words);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_flat_plot_of_energy_is_exported_only_when_asked_for_and_phi_only_for_discs() {
    assert!(!exported_words("example:three-bodies").contains("Momentum"));
    assert_contains(
        &exported_words("example:three-bodies --diagram energy"),
        "Momentum",
    );
    assert_contains(&exported_words("example:stuck-pair"), "Momentum");
    let faces = exported_words("example:three-bodies --step 1");
    assert!(faces.contains("closing speed") && !faces.contains('φ') && !faces.contains("phi"));
    run("export example:three-bodies --step 1 --diagram atan -o a.svg")
        .assert_refused("no diagram");
}
