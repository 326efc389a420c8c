//! Explains a simulation's run, step by step.
//!
//! After step 0 there is one step for each collision or fault, and then the result. Side by side,
//! the steps are those of the discrete run.

mod atan;
mod canvas;
mod extent;
mod feed;
mod formula;
mod moment;
mod names;
mod narrate;
mod page;
mod pair;
mod playback;
mod plots;
mod push;
mod quiz;
mod runs;
mod scoreboard;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod working;

pub use extent::arrow_seconds;
pub use playback::prepare;
pub use trace::write_trace;
