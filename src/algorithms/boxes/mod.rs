//! Swept boxes: box A moves among obstacles.
//!
//! **Question.** When does A first hit something, on which face, and where does it end up?
//! **Method.** On each axis A overlaps an obstacle for one interval of time, and it hits when the
//! later one begins. `textbook` is that routine as it is usually written, faults included, and
//! `robust` is what a game should use. `tutorial`, `by_axes`, `push_out`, `whole_move` and `pixels`
//! are what games do use, each with any `habit` that changes a line of it. `run` runs one of them
//! beside the robust one, and `diagnose` names what goes wrong. `judge` says whether a game's own
//! frame is right, and `replay` which habit is to blame.
//! **Cost.** O(1) for each obstacle near the path, which the broad phase in `obstacles` finds.

mod advance;
mod blocker;
mod budget;
mod by_axes;
mod diagnose;
mod habit;
mod judge;
mod leg;
mod mover;
mod obstacles;
mod overlap;
mod path;
mod pixels;
mod precision;
mod push_out;
mod replay;
mod robust;
mod rules;
mod run;
mod run_frame;
mod scene;
mod seam;
mod squeeze;
mod sweep;
#[cfg(test)]
mod tests;
mod textbook;
mod tutorial;
mod whole_move;

pub use super::geometry::Response;
pub use budget::{MAX_IMPACTS, MAX_LEGS, TESTS_PER_IMPACT};
pub use by_axes::BY_AXES_CODE;
pub use diagnose::{Finding, Flaw};
pub use habit::{Fraction, Habit, Habits};
pub use judge::{Allowance, Fault, Frame, Hindsight};
pub use leg::{HitOutcome, Leg, LegKind, ObstacleHit};
pub use mover::Mover;
pub use obstacles::{ObstacleIndex, When};
pub use overlap::OverlapLine;
pub use path::Waypoint;
pub use pixels::{MAX_PIXELS, PIXELS_CODE};
pub use precision::SmallBox;
pub use push_out::PUSH_OUT_CODE;
pub use robust::{ROBUST_CODE, RobustLine};
pub use rules::{Numbers, Routine, Rules};
pub use run::BoxRun;
pub use scene::{BoxScene, Face, Obstacle};
pub use sweep::{AxisSweep, FaceHit, Sweep, SweepVerdict};
pub use textbook::{MAX_HITS, TEXTBOOK_CODE, TextbookLine, sweep, test as textbook_test};
pub use tutorial::TUTORIAL_CODE;
pub use whole_move::WHOLE_MOVE_CODE;
