//! Explains a swept-box run, step by step.
//!
//! `steps` numbers the steps, and `moment` works out what one place among them is about. The
//! sentences and every picture are made from that `Moment`, so they all describe the same thing.

mod canvas;
mod diagnosis;
mod moment;
mod narrate;
mod narrate_sweep;
mod numbers;
mod page;
mod playback;
mod quiz;
mod steps;
mod subjects;
mod tables;
#[cfg(test)]
mod tests;
mod time_scale;
mod timeline;

pub use canvas::BoxView;
pub use playback::prepare;
use subjects::axis_role;
pub use subjects::{A, obstacle_subject};
