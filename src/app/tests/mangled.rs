//! Seeded damage to a sample for every reader, which must end in a scene, an outline or a message.

use super::*;
use crate::app::platform::Storage;
use crate::app::state::player::{self, Player};
use crate::figure::Theme;

use crate::open;

const SAMPLES: &[(&str, &[u8])] = &[
    ("polygons.json", include_bytes!("../../../tests/stored/polygons-1.json")),
    ("boxes.json", include_bytes!("../../../tests/stored/boxes-1.json")),
    ("simulation.json", include_bytes!("../../../tests/stored/simulation-1.json")),
    ("autosave.json", include_bytes!("../../../tests/stored/autosave-1.json")),
    ("picture.png", include_bytes!("../../../tests/stored/picture-1.png")),
    ("link.txt", include_bytes!("../../../tests/stored/link-1.txt")),
    ("stamp.svg", br#"<svg><stamp xmlns="urn:sweeplab">{"scene":{"lab":"polygons","p":[[0,0],[3,2],[0,4]],"q":[[7,0],[9,0],[7,5]]},"step":3,"detail":1}</stamp></svg>"#),
    ("a.svg", br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="3cm"><g transform="scale(2)"><path id="a" d="M0 0C1 2 3 4 5 0A2 2 0 0 1 1 5z"/></g><use href="#a"/><circle r="2"/></svg>"##),
    ("a.wkt", b"SRID=4326;MULTIPOLYGON Z(((0 0 1,4 0 1,0 3 1,0 0 1),(1 1 1,2 1 1,1 2 1,1 1 1)))\nLINESTRING(0 0,1 0,1 1)"),
    ("a.geojson", br#"{"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[4,0],[0,3],[0,0]]]}}]}"#),
    ("a.js", b"const ring = [{x: 0, y: 0}, {x: 4.5, y: 0}, {x: 0, y: 3e1}]; // a triangle"),
    ("a.py", b"ring = [(0, 0), (4, 0), (0, 3)]"),
    ("a.csv", b"A title\nname;x;y\nkite;0,5;0\nkite;1;0\n\"kite\";0;1\n"),
    ("a.dat", b"3\n0 0\n4 0\n# a comment\n0 3\n"),
    ("a.txt", b"\xff\xfe0\0 \x000\0\n\x004\0 \x000\0\n\x000\0 \x003\0"),
    ("a.tmx", br#"<map tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0"><objectgroup><object x="1" width="4" height="2"/></objectgroup></tile></tileset><layer name="L" width="2" height="1"><data encoding="csv">1,2147483649</data></layer><objectgroup><object gid="1" x="3" rotation="90"/></objectgroup></map>"#),
    ("a.tmj", br#"{"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1}],"layers":[{"name":"L","width":2,"height":1,"data":"AQAAAAEAAAA="}]}"#),
    ("a.ldtk", br#"{"levels":[{"layerInstances":[{"__identifier":"L","__cWid":2,"__gridSize":8,"intGridCsv":[1,0,2,1]}]}]}"#),
    ("game.json", include_bytes!("../../../tests/stored/boxes-1-game.json")),
    ("marks.json", include_bytes!("../../../tests/stored/scene-1-marks.json")),
    ("quiz.json", include_bytes!("../../../tests/stored/quiz-1-result.json")),
    ("lecture.json", include_bytes!("../../../tests/stored/lecture-1.json")),
    ("a.jsonl", br#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[0,4],"response":"slide","obstacles":[{"x":0,"y":3,"w":1,"h":1}],"claimed":{"end":[0,4]}}"#),
];

fn mangled(sample: &[u8], rng: &mut fastrand::Rng) -> Vec<u8> {
    const WORDS: [&str; 20] = [
        "0",
        "-",
        "9",
        "1e308",
        "1e-320",
        "1e15",
        "NaN",
        "null",
        "[",
        "]",
        "(",
        "{",
        "\"",
        ",",
        ";",
        "\n",
        "\r",
        "é",
        "𝒙",
        "18446744073709551615",
    ];
    let mut bytes = sample.to_vec();
    for _ in 0..rng.usize(1..4) {
        // A picture's reader only looks at its start.
        let at = rng.usize(..=bytes.len().min(700));
        let part = at..(at + rng.usize(..12)).min(bytes.len());
        match rng.u8(..8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(part)),
            2 => drop(bytes.splice(at..at, bytes[part].repeat(rng.usize(1..200)))),
            3 => drop(bytes.splice(part, [rng.u8(..)])),
            4 => drop(bytes.splice(at..at, WORDS[rng.usize(..WORDS.len())].bytes())),
            _ => {
                let digit = bytes[at..]
                    .iter()
                    .position(u8::is_ascii_digit)
                    .map_or(part, |digit| at + digit..at + digit + 1);
                bytes.splice(digit, WORDS[rng.usize(..WORDS.len())].bytes());
            }
        }
    }
    bytes
}

/// Reads a file, and makes the outlines or the page that the window would show first.
fn read_and_show(name: &str, bytes: &[u8]) -> Result<(), crate::Error> {
    match open::bytes(name.as_ref(), bytes)? {
        Content::Shapes(shapes) => {
            for shape in shapes {
                shape.outline()?;
            }
        }
        Content::Level(layers) => {
            crate::Scene::of_level(&crate::io::import::level::choose(&layers, Some("0"), None)?);
        }
        Content::Lecture(lecture) => {
            for slide in &lecture.slides {
                let workspace = Workspace::of_slide(slide);
                assert!(!slide.stops(Some(&*workspace.run.playback)).is_empty());
            }
        }
        Content::Log { log, .. } => {
            crate::app::state::OpenLog::new(*log, None)
                .scene()
                .play(None);
        }
        Content::Scene(bookmark) => {
            let progress = crate::task::Progress::default();
            let work = std::pin::pin!(bookmark.scene.prepare(bookmark.views, &progress));
            // A run that goes on in the background is tested in `large`.
            if crate::task::resume(work).is_some() {
                let playback = bookmark.scene.play(bookmark.views);
                let mut player = Player::default();
                player.go(&*playback, bookmark.place.unwrap_or(player::END), 0.0);
                assert!(!playback.page(player.place).narration().headline.is_empty());
            }
        }
    }
    Ok(())
}

#[test]
fn no_damage_makes_a_reader_panic_and_what_still_opens_can_be_shown() {
    let mut rng = fastrand::Rng::with_seed(1);
    let rounds = crate::testing::seeded(150).cases;
    for &(name, sample) in SAMPLES {
        assert!(open::bytes(name.as_ref(), sample).is_ok(), "{name}");
        let mut refused = 0;
        for _ in 0..rounds {
            let bytes = mangled(sample, &mut rng);
            match std::panic::catch_unwind(|| read_and_show(name, &bytes)) {
                Ok(Ok(())) => {}
                Ok(Err(_)) => refused += 1,
                Err(panic) => panic!("{name}: {panic:?} on {:?}", String::from_utf8_lossy(&bytes)),
            }
        }
        assert!(refused > rounds / 10, "{name} was hardly damaged");
    }
}

#[test]
fn the_window_opens_on_damaged_autosaves_and_settings() {
    let mut rng = fastrand::Rng::with_seed(1);
    let settings: &[u8] = include_bytes!("../../../tests/stored/settings-1.json");
    for round in 0..crate::testing::seeded(12).cases {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage(folder.path().to_owned());
        for (name, sample) in [
            ("settings.json", settings),
            ("window-0/polygons.json", SAMPLES[3].1),
        ] {
            let bytes = if round == 0 {
                sample.to_vec()
            } else {
                mangled(sample, &mut rng)
            };
            storage
                .write(name, &String::from_utf8_lossy(&bytes))
                .unwrap();
        }
        let window = Window::start(Start {
            storage: Some(storage),
            ..Start::default()
        });
        assert!(window.says("Canvas"));
        assert!(
            round > 0 || (window.controller().theme() == Theme::Dark && !window.says("Pseudocode"))
        );
    }
}
