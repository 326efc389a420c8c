//! Swept boxes: box A moves among obstacles that stand still.
//!
//! **Question.** When does A first hit something, on which face, and where does it end up?
//! **Method.** On each axis A overlaps an obstacle for one interval of time, and it hits when the
//! later one begins. `textbook` is that routine as it is usually written, faults included. `robust`
//! is what a game should use. `diagnose` names what goes wrong along the textbook run, and `run`
//! runs all three.
//! **Cost.** O(1) for each obstacle near the path, which the broad phase in `obstacles` finds.

mod budget;
mod diagnose;
mod leg;
mod obstacles;
mod path;
mod precision;
mod robust;
mod run;
mod scene;
#[cfg(test)]
mod tests;
mod textbook;

pub use budget::{MAX_IMPACTS, TESTS_PER_IMPACT};
pub use diagnose::{Finding, Flaw};
pub use leg::Leg;
pub use path::Waypoint;
pub use precision::SmallBox;
pub use run::BoxRun;
pub use scene::{BoxScene, Response};
pub use textbook::{
    FaceHit, MAX_HITS, Sweep, SweepVerdict, TEXTBOOK_CODE, TextbookLine, later_axis, sweep,
};
