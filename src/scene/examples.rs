//! The built-in scenes. The menu, the command line, the tests and the screenshots all draw on this list.

use super::{About, LabKind, Scene, nearest};
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    json: &'static str,
}

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$(Example { name: $name, json: include_str!(concat!("../../scenes/", $name, ".json")) }),*]
    };
}

/// In teaching order. Each scene's `notes` say what it teaches.
pub const ALL: &[Example] = examples![
    "hook",
    "two-triangles",
    "rotations",
    "spiral",
    "miss",
    "vertical-edge",
    "shared-vertex",
    "silhouette-jump",
    "staircase",
    "graze",
    "three-teeth",
    "flush-edges",
    "thirds",
    "tenths",
    "pocket",
    "diagonal",
    "bow-tie",
    "overlap",
    "plain-hit",
    "miss-corner",
    "miss-short",
    "miss-behind",
    "miss-beside",
    "stop",
    "slide",
    "bounce",
    "tunnelling",
    "starts-inside",
    "falls-through",
    "corner-graze",
    "corner-tie",
    "tiled-wall",
    "three-bodies",
    "bullet",
    "stuck-pair",
    "last-pair",
    "disc-formula",
    "cradle",
    "two-on-one",
    "jam",
    "collapse",
    "pi",
    "gas",
    "crowd",
];

impl Example {
    pub fn scene(self) -> Scene {
        Scene::from_json(self.json).expect("a test reads every example")
    }
}

/// The example that a lab opens on.
pub fn first(kind: LabKind) -> Scene {
    ALL.iter()
        .map(|example| example.scene())
        .find(|scene| scene.lab.kind() == kind)
        .expect("every lab has examples")
}

/// A scene whose shapes have been replaced loses a built-in title and notes, which would no longer be true.
pub fn disown(scene: &mut Scene) {
    if ALL
        .iter()
        .any(|example| example.scene().about.notes == scene.about.notes)
    {
        scene.about = About {
            y_down: scene.about.y_down,
            ..About::default()
        };
    }
}

pub fn find(name: &str) -> Result<Example, Error> {
    ALL.iter()
        .copied()
        .find(|example| example.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            let hint = match nearest(name, ALL.iter().map(|example| example.name)) {
                Some(right) => format!("did you mean \"{right}\"?"),
                None => "`sweeplab examples` lists them".to_owned(),
            };
            Error::new(format!("there is no example {name:?}; {hint}"))
        })
}
