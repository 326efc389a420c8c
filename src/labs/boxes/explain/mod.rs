//! Explains a swept-box run, step by step.
//!
//! `steps` numbers the steps, and `moment` works out what one place among them is about. The
//! sentences and every picture are made from that `Moment`, so they all describe the same thing.

mod all_routines;
mod canvas;
mod claimed;
mod code;
mod diagnosis;
mod listing;
mod measures;
mod moment;
mod narrate;
mod narrate_overlap;
mod narrate_response;
mod narrate_sweep;
mod numbers;
mod page;
mod playback;
mod quiz;
mod related;
mod setting;
mod steps;
mod subjects;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;

pub use all_routines::compare_routines;
pub use canvas::draw_traits;
pub use code::code_of;
pub use playback::prepare;
pub use setting::BoxView;
use subjects::axis_role;
pub use subjects::{A, obstacle_subject};
