//! The convex lab: the separating axis test and GJK, on a pair that stands still, moves or turns.

pub mod answer;
pub mod check;
mod claim;
#[cfg(feature = "gui")]
pub mod editor;
pub mod end_claim;
mod exercise;
mod explain;
mod faulty;
mod file;
pub mod game;
mod names;
mod outline;
mod parts;
mod refusal;
pub mod scene;
mod symptoms;
mod terms;
#[cfg(test)]
mod tests;
mod trap;
mod trap_answer;
pub mod world;

use crate::figure::Layer;
use crate::lab::{Action, Example, LabInfo, LabView, ViewKind, examples};

pub const ADD_CIRCLE: Action = Action::new("Circle", 'O');
pub const ADD_CAPSULE: Action = Action::new("Capsule", 'K');
pub const ADD_BOX: Action = Action::new("Box", 'B');
pub const ADD_POLYGON: Action = Action::new("Polygon", 'P');
pub const OWN_AXIS: Action = Action::new("Own axis", 'X');

pub const MINKOWSKI: LabView = LabView {
    flag: "minkowski",
    help: "Show A − B beside two convex shapes",
    toggle: Action::new("Minkowski", 'M'),
    diagram: None,
    kind: ViewKind::Variant,
};

pub static INFO: LabInfo = LabInfo {
    name_hint: Some("a convex obstacle, such as B0"),
    time_hint: Some("in frames for convex shapes"),
    views: &[MINKOWSKI],
    actions: &[ADD_CIRCLE, ADD_CAPSULE, ADD_BOX, ADD_POLYGON, OWN_AXIS],
    open_related: Some(Action::new("Open in Polygons", 'W')),
    layers: &[Layer::Shadows, Layer::Measures],
    terms: terms::TERMS,
    movers: Some([
        include_str!("../../../assets/movers/convex_mover.py"),
        include_str!("../../../assets/movers/convex_mover.mjs"),
        include_str!("../../../assets/movers/convex_mover.lua"),
        include_str!("../../../assets/movers/convex_mover.c"),
    ]),
    ..LabInfo::new("convex", "Convex shapes", EXAMPLES)
};

const EXAMPLES: &[Example] = examples![
    (
        "Separating axes",
        [
            "shortest-push",
            "separating-axis",
            "two-circles",
            "circle-at-corner",
            "own-axis"
        ]
    ),
    (
        "Axes in time",
        [
            "swept-triangle",
            "swept-boxes-again",
            "round-corner",
            "corner-missed"
        ]
    ),
    (
        "Slopes and balls",
        ["tiled-ramp", "wedge", "bank-shot", "hills"]
    ),
    (
        "GJK and EPA",
        ["support-point", "gjk-distance", "gjk-radii", "epa-depth"]
    ),
    ("Turning", ["turning-plank", "near-graze", "tipping-box"]),
    (
        "Traps of the separating axis test",
        [
            "own-axes-only",
            "closing-edge",
            "normal-sign",
            "unnormalised-axes",
            "contained-span",
            "no-corner-axis",
            "concave",
            "widest-gap",
            "centre-inside",
            "creeping"
        ]
    ),
    (
        "Traps of GJK and of turning",
        [
            "origin-on-simplex",
            "zero-direction",
            "large-epsilon",
            "starts-in-touch",
            "ends-only",
            "bounding-box"
        ]
    )
];
