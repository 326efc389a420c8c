//! One layer of a game's level, or several together, as boxes.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::{Aabb, Vec2};

/// It is in the level's own pixels, with y down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// With its groups, as in "World/Walls".
    pub name: String,
    pub tiles: Vec<Aabb>,
    /// Boxes that are solid from above alone.
    pub ledges: Vec<Aabb>,
    /// The size of a cell of its grid.
    pub cell: Vec2,
    /// The values in its cells, if it is a whole grid of values, as `LDtk` has them.
    pub values: Vec<u32>,
    /// What was left out or assumed.
    pub notices: Vec<String>,
    /// Why it cannot be used, if it cannot.
    pub problem: Option<String>,
}
