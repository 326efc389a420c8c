//! Why a swept-box scene has no answer, in words.

use crate::Error;
use crate::algorithms::boxes::{BoxRun, MAX_IMPACTS, TESTS_PER_IMPACT};
use crate::words::grouped;

/// Refuses a run that stopped at its budget.
pub fn check_budget(run: &BoxRun) -> Result<(), Error> {
    if !run.exhausted {
        return Ok(());
    }
    let frame = run.last_leg().frame;
    let impacts = grouped(MAX_IMPACTS as usize);
    let tests = grouped((TESTS_PER_IMPACT * MAX_IMPACTS) as usize);
    Err(Error::new(format!(
        "the run stopped in frame {frame}, at its budget of {impacts} impacts or {tests} box tests"
    )))
}
