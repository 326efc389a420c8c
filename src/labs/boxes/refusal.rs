//! Why a swept-box scene has no answer, in words.

use crate::Error;
use crate::algorithms::boxes::{
    BoxRun, MAX_IMPACTS, MAX_LEGS, MAX_PIXELS, Routine, SmallBox, TESTS_PER_IMPACT,
};
use crate::words::{grouped, too_small_for_rounding};

/// Refuses a run in which rounding would decide a hit.
pub fn check_precision(run: &BoxRun) -> Result<(), Error> {
    let Some(SmallBox {
        obstacle,
        frame,
        cause,
    }) = run.small_box
    else {
        return Ok(());
    };
    let name = match obstacle {
        Some(index) => format!("obstacle {index}"),
        None => "box A".into(),
    };
    Err(Error::new(format!(
        "in frame {frame}, {name} {}; keep the scene nearer the origin, or enlarge the box",
        too_small_for_rounding(cause)
    )))
}

/// Refuses a run that stopped at its budget.
pub fn check_budget(run: &BoxRun) -> Result<(), Error> {
    if !run.exhausted {
        return Ok(());
    }
    let frame = run.last_leg().frame;
    if run.scene.rules.routine == Routine::Pixels {
        return Err(Error::new(format!(
            "the run stopped in frame {frame}: this routine steps at most {} pixels on an axis in a frame, and {} in a run",
            grouped(MAX_PIXELS as usize),
            grouped((TESTS_PER_IMPACT * MAX_IMPACTS) as usize)
        )));
    }
    if run.legs.len() >= MAX_LEGS {
        return Err(Error::new(format!(
            "the run stopped in frame {frame}, at its budget of {} legs",
            grouped(MAX_LEGS)
        )));
    }
    let impacts = grouped(MAX_IMPACTS as usize);
    let tests = grouped((TESTS_PER_IMPACT * MAX_IMPACTS) as usize);
    Err(Error::new(format!(
        "the run stopped in frame {frame}, at its budget of {impacts} impacts or {tests} box tests"
    )))
}
