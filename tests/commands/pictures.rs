//! Exported files.

use serde_json::json;

use crate::output;

fn export(scene: &str, input: &str, name: &str, flags: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    output(
        &[&["export", scene, "-o", path.to_str().unwrap()], flags].concat(),
        input,
    );
    std::fs::read(path).unwrap()
}

/// The words in an SVG, as an XML parser reads them.
fn words(svg: &[u8]) -> String {
    let document =
        resvg::usvg::roxmltree::Document::parse(std::str::from_utf8(svg).unwrap()).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_png_has_the_size_and_theme_asked_for_and_shows_the_contact() {
    for (theme, paper, contact) in [
        ("light", [255, 255, 255], [0xc2, 0x18, 0x5b]),
        ("dark", [0x14, 0x17, 0x1e], [0xff, 0x6b, 0x9d]),
    ] {
        let bytes = export(
            "example:hook",
            "",
            "a.PNG",
            &["--size", "640x400", "--theme", theme, "--panels", "none"],
        );
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!(
            (frame.width, frame.height, &pixels[..3]),
            (640, 400, &paper[..])
        );
        assert!(
            pixels
                .chunks(4)
                .filter(|pixel| pixel[..3] == contact)
                .count()
                > 50
        );
    }
}

#[test]
fn the_tree_and_the_table_can_be_left_out() {
    let with = words(&export("example:hook", "", "a.svg", &["--step", "3"]));
    let without = words(&export(
        "example:hook",
        "",
        "a.svg",
        &["--step", "3", "--panels", "caption"],
    ));
    for panel in ["Status tree", "Visible intervals"] {
        assert!(with.contains(panel) && !without.contains(panel));
    }
    assert!(without.contains("P is visible from the right along e1, from y = 1 to 3."));
}

#[test]
fn a_title_with_markup_stays_text() {
    let title = "</text><script>é & 多角形\u{1}";
    let scene = json!({"lab": "polygons", "title": title, "p": [[0,0],[1,0],[0,1]], "q": [[3,0],[4,0],[3,1]]});
    assert!(
        words(&export("-", &scene.to_string(), "a.svg", &[])).contains("</text><script>é & 多角形")
    );
}

#[test]
fn a_box_figure_has_its_timeline_at_the_time_asked_for() {
    let words = words(&export(
        "example:plain-hit",
        "",
        "a.svg",
        &["--time", "0.5"],
    ));
    for wanted in [
        "Overlap on x",
        "entry 0.75",
        "exit 1.5",
        "At t = 0.5, A overlaps B on y only.",
    ] {
        assert!(words.contains(wanted), "{wanted}: {words}");
    }
}
