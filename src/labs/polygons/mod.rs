//! The polygon lab: the first contact of two polygons, by a sweep line.

pub mod answer;
pub mod check;
mod claim;
mod claimed_intervals;
#[cfg(feature = "gui")]
pub mod editor;
mod exercise;
pub mod explain;
mod lab_scene;
mod random;
pub mod refusal;
pub mod scene;
pub mod subject;
mod terms;
mod views;
mod worksheet;

use crate::figure::Layer;
use crate::lab::{Action, Example, LabInfo, examples};

// The commands that this lab adds, each with its key.
pub const DRAW_P: Action = Action::new("Draw P", 'P');
pub const DRAW_Q: Action = Action::new("Draw Q", 'Q');
pub const INSERT: Action = Action::new("Insert a vertex", 'I');
pub const SWAP: Action = Action::new("Swap P and Q", 'X');

/// What the shared code knows of this lab.
pub static INFO: LabInfo = LabInfo {
    telltale_keys: &["p"],
    name_hint: Some("a vertex or an edge, such as p3 or f0"),
    has_side_plot: true,
    views: &[views::BRUTE_FORCE, views::NO_BALANCING],
    actions: &[DRAW_P, DRAW_Q, INSERT, SWAP],
    layers: &[
        Layer::SweepLine,
        Layer::TreeEdges,
        Layer::Silhouettes,
        Layer::Intervals,
        Layer::Measures,
    ],
    terms: terms::TERMS,
    ..LabInfo::new("polygons", "Polygons", EXAMPLES)
};

const EXAMPLES: &[Example] = examples![
    ("The method", ["hook", "two-triangles", "miss", "spiral"]),
    ("The tree", ["rotations", "comb"]),
    (
        "Special cases",
        [
            "staircase",
            "silhouette-jump",
            "three-teeth",
            "flush-edges",
            "graze",
            "slot"
        ]
    ),
    ("Any pair, any direction", ["pocket", "diagonal"]),
    ("Drawings with no answer", ["bow-tie", "overlap"]),
    (
        "Curiosities of f64",
        ["vertical-edge", "shared-vertex", "thirds", "tenths"]
    )
];
