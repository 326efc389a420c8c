//! The diagrams that both sweeps have.

use super::cost::GROWTH_TITLE;
use crate::labs::polygons::views::TALLY_TITLE;

pub const TITLES: &[&str] = &["Status tree", TALLY_TITLE, GROWTH_TITLE];
pub const TREE: usize = 0;
pub const TALLY: usize = 1;
