//! The simulation lab: many boxes, under discrete and continuous detection.

pub mod answer;
#[cfg(feature = "gui")]
pub mod editor;
mod exercise;
pub mod explain;
mod refusal;
pub mod scene;
mod terms;

use crate::figure::Layer;
use crate::lab::{Action, Example, LabInfo, LabView, ViewKind, examples};

pub const ADD_BOX: Action = Action::new("Add box", 'B');
pub const CROWD: Action = Action::new("Crowd", 'C');
pub const WALLS: Action = Action::new("Walls", 'W');

pub const SIDE_BY_SIDE: LabView = LabView {
    flag: "side-by-side",
    help: "Show a simulation under discrete and continuous detection at once",
    toggle: Action::new("Side by side", 'S'),
    diagram: None,
    kind: ViewKind::Variant,
};

pub static INFO: LabInfo = LabInfo {
    telltale_keys: &["bodies"],
    name_hint: Some("a body, such as b0"),
    time_hint: Some("in seconds for a simulation"),
    views: &[SIDE_BY_SIDE],
    actions: &[ADD_BOX, CROWD, WALLS],
    open_related: Some(Action::new("Open in Swept boxes", 'O')),
    layers: &[Layer::Velocities, Layer::Measures, Layer::Counters],
    terms: terms::TERMS,
    ..LabInfo::new("simulation", "Simulation", EXAMPLES)
};

const EXAMPLES: &[Example] = examples![
    ("Impacts", ["three-bodies", "cradle", "two-on-one", "jam"]),
    (
        "Where frame by frame goes wrong",
        [
            "bullet",
            "stuck-pair",
            "last-pair",
            "skipped-pair",
            "disc-formula"
        ]
    ),
    ("Many impacts", ["collapse", "pi", "gas", "crowd"])
];
