//! The swept-box lab: one moving box against obstacles, and the classic bugs of that routine.

mod advice;
pub mod answer;
mod box_keys;
pub mod check;
mod claim;
#[cfg(feature = "gui")]
pub mod editor;
mod exercise;
pub mod explain;
pub mod game;
mod habits;
mod names;
mod refusal;
pub mod scene;
mod symptoms;
mod terms;

pub use names::rules_name;

use crate::figure::Layer;
use crate::lab::{Action, Example, LabInfo, LabView, ViewKind, examples};

pub const ADD_BOX: Action = Action::new("Add box", 'B');
pub const PAINT_TILES: Action = Action::new("Paint tiles", 'R');

pub const MINKOWSKI: LabView = LabView {
    flag: "minkowski",
    help: "Show a swept box as a ray against grown obstacles",
    toggle: Action::new("Minkowski", 'M'),
    diagram: None,
    kind: ViewKind::Variant,
};

pub const WORLD: LabView = LabView {
    flag: "world",
    help: "With --minkowski, show the boxes themselves beside that view",
    toggle: Action::new("Beside", 'W'),
    diagram: None,
    kind: ViewKind::Usual,
};

pub const ALL_ROUTINES: LabView = LabView {
    flag: "all-routines",
    help: "Run every routine on a swept box, and show where their paths part",
    toggle: Action::new("All routines", '7'),
    diagram: Some("Diagnosis"),
    kind: ViewKind::AnotherMethod,
};

pub static INFO: LabInfo = LabInfo {
    telltale_keys: &["obstacles"],
    name_hint: Some("an obstacle, such as B0"),
    time_hint: Some("in frames for swept boxes"),
    views: &[MINKOWSKI, WORLD, ALL_ROUTINES],
    actions: &[ADD_BOX, PAINT_TILES],
    layers: &[Layer::Shadows, Layer::RobustPath, Layer::Measures],
    open_related: Some(Action::new("Open as convex shapes", 'O')),
    terms: terms::TERMS,
    movers: Some([
        include_str!("../../../assets/movers/mover.py"),
        include_str!("../../../assets/movers/mover.mjs"),
        include_str!("../../../assets/movers/mover.lua"),
        include_str!("../../../assets/movers/mover.c"),
    ]),
    ..LabInfo::new("boxes", "Swept boxes", EXAMPLES)
};

const EXAMPLES: &[Example] = examples![
    (
        "A hit, and four misses",
        [
            "plain-hit",
            "miss-corner",
            "miss-short",
            "miss-behind",
            "miss-beside"
        ]
    ),
    ("What happens after a hit", ["stop", "slide", "bounce"]),
    (
        "Classic bugs",
        [
            "tunnelling",
            "starts-inside",
            "corner-graze",
            "corner-tie",
            "tiled-wall"
        ]
    ),
    (
        "What games run",
        [
            "playground",
            "robust-wall",
            "tutorial-phantom",
            "tutorial-corner",
            "x-then-y",
            "y-then-x",
            "push-out",
            "pixels"
        ]
    ),
    (
        "A game’s habits",
        [
            "both-axes",
            "both-at-once",
            "undo",
            "undo-move",
            "touch-is-overlap",
            "short-edge",
            "dropped-fraction",
            "kept-remainder",
            "one-way-by-sign",
            "no-separation",
            "no-slack"
        ]
    ),
    ("Gravity and platforms", ["one-way", "lift", "crushed"]),
    ("Curiosities of rounding", ["falls-through", "f32-floor"])
];
