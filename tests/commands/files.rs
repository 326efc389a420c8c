//! Decks, animations, outlines and the files that earlier releases wrote.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_holds, output, refusal, run};

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn with(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn export(&self, scene: &str, name: &str, flags: &[&str]) -> Vec<u8> {
        output(
            &[&["export", scene, "-o", &self.path(name)], flags].concat(),
            "",
        );
        fs::read(self.path(name)).unwrap_or_default()
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

fn stored(name: &str) -> String {
    format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn files_of_format_version_1_still_open_with_their_step() {
    let folder = Folder::new();
    for (name, wanted, step) in [
        ("polygons-1.json", json!({"distance": 4}), "Step 16 of 16"),
        ("boxes-1.json", json!({"end": [8, 4]}), "Step 10 of 10"),
        (
            "simulation-1.json",
            json!({"collisions": 1, "bodies": [{"x": 4, "vx": -3}]}),
            "Step 2 of 2",
        ),
        ("picture-1.png", json!({"distance": 4}), "Step 2 of 16"),
        ("picture-1.svg", json!({"distance": 4}), "Step 2 of 16"),
        ("autosave-1.json", Value::Null, ""),
    ] {
        if wanted.is_null() {
            assert!(refusal(&["solve", &stored(name)], "").contains("Q is not a polygon"));
            continue;
        }
        assert_holds(
            &serde_json::from_str(&output(&["solve", &stored(name), "--json"], "")).unwrap(),
            &wanted,
            0.0,
        );
        let svg = String::from_utf8(folder.export(&stored(name), "a.svg", &[])).unwrap();
        assert!(
            svg.contains(step) && svg.contains("Größe &lt;1&gt;"),
            "{name}"
        );
    }
}

#[test]
fn a_picture_gives_back_its_scene_its_time_and_its_view() {
    let folder = Folder::new();
    let first = folder.export(
        "example:bullet",
        "a.svg",
        &["--time", "0.25", "--side-by-side"],
    );
    folder.export(&folder.path("a.svg"), "b.png", &["--size", "400x240"]);
    assert_eq!(folder.export(&folder.path("b.png"), "c.svg", &[]), first);
}

#[test]
fn all_steps_make_a_page_or_a_numbered_file_each() {
    let folder = Folder::new();
    let pdf = folder.export("example:plain-hit", "deck.pdf", &["--all-steps"]);
    let text = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert!(
        text.contains("/Count9") && text.contains("/ToUnicode") && !text.contains("/Subtype/Image")
    );
    folder.export("example:plain-hit", "page.svg", &["--steps", "7-8"]);
    assert_eq!(folder.names(), ["deck.pdf", "page-007.svg", "page-008.svg"]);
}

#[test]
fn a_gif_plays_the_run() {
    let bytes = Folder::new().export(
        "example:plain-hit",
        "a.gif",
        &["--size", "240x200", "--panels", "none"],
    );
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let changes = std::iter::from_fn(|| {
        decoder
            .read_next_frame()
            .unwrap()
            .map(|frame| frame.buffer.iter().any(|&index| index != 255))
    });
    assert!(changes.filter(|&changed| changed).count() > 30);
}

#[test]
fn a_huge_export_is_refused_with_its_page_count_and_leaves_the_old_file() {
    let folder = Folder::new();
    let ring: Vec<[i32; 2]> = (0..1500).map(|i| [-i * i, i]).collect();
    let scene = json!({"lab": "polygons", "p": ring, "q": [[5, 0], [6, 0], [5, 9]]}).to_string();
    let message = refusal(
        &[
            "export",
            "-",
            "--all-steps",
            "-o",
            &folder.with("old.pdf", "old"),
        ],
        &scene,
    );
    assert!(
        message.contains("3009 pages") && message.contains("--steps"),
        "{message}"
    );
    assert_eq!(
        (
            fs::read(folder.path("old.pdf")).unwrap(),
            folder.names().len()
        ),
        (b"old".to_vec(), 1)
    );
}

#[test]
fn print_is_grey_and_a_transparent_background_is_empty() {
    let bytes = Folder::new().export(
        "example:hook",
        "a.png",
        &["--theme", "print", "--transparent", "--size", "400x240"],
    );
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(
        pixels[3] == 0
            && pixels.chunks(4).all(|p| p[0] == p[1] && p[1] == p[2])
            && pixels.chunks(4).any(|p| p[3] == 255)
    );
}

#[test]
fn a_table_is_written_as_csv_or_markdown() {
    let folder = Folder::new();
    let table = |name| {
        String::from_utf8(folder.export(
            "example:two-triangles",
            name,
            &["--table", "intervals", "--step", "2"],
        ))
        .unwrap()
    };
    assert_eq!(table("a.csv"), "interval,from y,to y,edge\nP #0,0,3,e0\n");
    assert_eq!(
        table("a.md"),
        "| interval | from y | to y | edge |\n|---|---:|---:|---:|\n| P #0 | 0 | 3 | e0 |\n"
    );
}

#[test]
fn two_outline_files_are_p_and_q_and_notices_go_to_standard_error() {
    let folder = Folder::new();
    let utf16: Vec<u8> = "\u{feff}x;y\r\n0;0\r\n3,5;2\r\n0;4"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let q = folder.with(
        "q#1.wkt",
        "POINT(0 0)\nMULTIPOLYGON(((7 -1, 9 -1, 9 5, 7 5, 7 -1)), ((20 0, 21 0, 20 1, 20 0)))",
    );
    let done = run(
        &[
            "solve",
            &folder.with("p.csv", utf16),
            &format!("{q}#1"),
            "--json",
        ],
        "",
    );
    assert_holds(
        &serde_json::from_slice(&done.stdout).unwrap(),
        &json!({"distance": 3.5}),
        0.0,
    );
    assert!(String::from_utf8_lossy(&done.stderr).contains("left out 1 smaller ring"));
}

#[test]
fn a_link_from_any_release_gives_its_scene_and_a_new_one_its_step() {
    let stored = include_str!("../stored/link-1.txt").trim();
    let run = |args: &[&str]| {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_sweeplab"))
            .args(args)
            .env_remove("SWEEPLAB_SITE")
            .output()
            .unwrap();
        (
            output.status.code(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
        )
    };
    assert!(
        run(&["solve", stored])
            .1
            .starts_with("P hits Q after sliding 5.5.")
    );
    let (_, again) = run(&["link", stored, "--site", "https://example.org/"]);
    assert_eq!(
        again,
        run(&[
            "link",
            "example:two-triangles",
            "--step",
            "8",
            "--site",
            "https://example.org/"
        ])
        .1
    );
    assert!(
        run(&["link", stored, "--embed", "--site", "https://example.org/"])
            .1
            .starts_with("<iframe src=\"https://example.org/#scene=")
    );
    let (status, message) = run(&["solve", &stored[..80]]);
    assert!(
        status == Some(2) && message.contains("this link is damaged"),
        "{message}"
    );
    assert!(run(&["completions", "fish"]).1.contains("-l side-by-side"));
}
