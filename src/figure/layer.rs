//! The parts of a canvas that can be left out.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// A kind of thing that a canvas draws. A lab lists those that are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// The names of shapes, vertices and edges
    Names,
    /// The grid
    Grid,
    /// The axes and their numbers
    Axes,
    /// The sweep line, in polygons
    SweepLine,
    /// The edges that are in the tree, in polygons
    TreeEdges,
    /// The visible parts of the polygons
    Silhouettes,
    /// The column of visible intervals, in polygons
    Intervals,
    /// The shapes' extents on an axis, in swept boxes and convex shapes
    Shadows,
    /// The path under the robust rules, in swept boxes
    RobustPath,
    /// The lengths and speeds of a step's formula
    Measures,
    /// The arrows of a simulation's bodies
    Velocities,
    /// The counts over a simulation
    Counters,
}

impl Layer {
    /// Those that every lab has.
    pub const COMMON: [Self; 3] = [Self::Names, Self::Grid, Self::Axes];

    pub fn label(self) -> &'static str {
        match self {
            Self::Names => "Names",
            Self::Grid => "Grid",
            Self::Axes => "Axes",
            Self::SweepLine => "Sweep line",
            Self::TreeEdges => "Edges in the tree",
            Self::Silhouettes => "Silhouettes",
            Self::Intervals => "Intervals",
            Self::Shadows => "Shadows",
            Self::RobustPath => "Robust path",
            Self::Measures => "Measures",
            Self::Velocities => "Velocities",
            Self::Counters => "Counters",
        }
    }

    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A set of layers. It is stored as a list of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "Vec<Layer>", into = "Vec<Layer>")]
pub struct Layers(u32);

impl Layers {
    pub const NONE: Self = Self(0);
    /// What is behind the scene.
    pub const GUIDES: Self = Self(Layer::Grid.bit() | Layer::Axes.bit());

    pub fn has(self, layer: Layer) -> bool {
        self.0 & layer.bit() != 0
    }

    pub fn toggle(&mut self, layer: Layer) {
        self.0 ^= layer.bit();
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl From<Vec<Layer>> for Layers {
    fn from(layers: Vec<Layer>) -> Self {
        Self(layers.into_iter().fold(0, |bits, layer| bits | layer.bit()))
    }
}

impl From<Layers> for Vec<Layer> {
    fn from(layers: Layers) -> Self {
        let all = Layer::value_variants().iter().copied();
        all.filter(|&layer| layers.has(layer)).collect()
    }
}
