//! The details that a step is parted into.

use super::run::{Run, Step};
use crate::algorithms::convex::Pace;

/// Those of each kind of step are in order. Every step ends with `Whole`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// An axis, or the direction of a support point.
    Direction,
    ShadowOfA,
    ShadowOfB,
    Support,
    Region,
    /// Conservative advancement looks at the gap, and then bounds its closing speed.
    Gap,
    Bound,
    Whole,
}

pub fn stages(run: &Run, step: Step) -> &'static [Stage] {
    use Stage::{Bound, Direction, Gap, Region, ShadowOfA, ShadowOfB, Support, Whole};
    match step {
        Step::Axis { .. } => &[Direction, ShadowOfA, ShadowOfB, Whole],
        Step::Support { study, index } => match run.studies[study].search.gjk.get(index) {
            Some(step) if index > 0 && step.grown.is_some() => &[Direction, Support, Region, Whole],
            _ => &[Direction, Whole],
        },
        Step::Advance { study, index }
            if run.studies[study].advances[index].pace == Pace::Bound =>
        {
            &[Gap, Bound, Whole]
        }
        _ => &[Whole],
    }
}
