//! Names a program's mistake, but only if a model of that mistake gives the program's answers.

use serde_json::Value;

use super::candidate::{Candidate, Trouble};
use super::examination::Examination;
use crate::Error;
use crate::lab::check::{Case, Cause, Model, agree};
use crate::labs::abilities::AnyTask;

/// How many of the cases that a model crashes on are tried on the program, one at a time.
const CRASHES_TRIED: usize = 12;

/// A mistake whose model has reproduced a program's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FittedCause {
    pub cause: Cause,
    pub also: Option<Cause>,
    /// On how many cases the two were compared.
    pub cases: usize,
}

impl FittedCause {
    pub fn sentences(&self) -> String {
        let Self { cause, also, cases } = self;
        let (second_mistake, second_fix) = match also {
            Some(also) => (
                format!(", and also {}", also.mistake),
                format!(" {}", also.fix),
            ),
            None => Default::default(),
        };
        format!(
            "On all {cases} cases that were compared, this program does as one that {}{second_mistake}. {}{second_fix}",
            cause.mistake, cause.fix
        )
    }
}

/// For a program that has answered every case. It is `None` if no model fits, or if those of two
/// mistakes do.
pub fn of_answers(task: AnyTask, examination: &Examination) -> Option<FittedCause> {
    let models = task.models();
    let fitting: Vec<&Model> = models
        .iter()
        .filter(|model| reproduces(task, model, examination))
        .collect();
    only_cause(&fitting, examination.cases.len())
}

/// For a program that has crashed. It must answer as a model does wherever that does not crash,
/// and crash on a sample of the rest.
pub fn of_crash(
    candidate: &mut dyn Candidate,
    task: AnyTask,
    cases: &[Case],
) -> Result<Option<FittedCause>, Error> {
    let models = task.models();
    let mut fitting = Vec::new();
    let mut compared = 0;
    let mut tried: Vec<Vec<Case>> = Vec::new();
    for model in &models {
        let (safe, fatal): (Vec<Case>, Vec<Case>) = cases
            .iter()
            .cloned()
            .partition(|case| (model.answer)(case).is_some());
        if fatal.is_empty() || tried.contains(&fatal) {
            continue;
        }
        let examination = Examination::new(candidate, task, safe)?;
        let sample: Vec<&Case> = fatal
            .iter()
            .step_by(fatal.len().div_ceil(CRASHES_TRIED))
            .collect();
        if examination.trouble.is_none()
            && reproduces(task, model, &examination)
            && crashes_on_each(candidate, task, &sample)?
        {
            compared = examination.cases.len() + sample.len();
            fitting.push(model);
        }
        tried.push(fatal);
    }
    Ok(only_cause(&fitting, compared))
}

fn crashes_on_each(
    candidate: &mut dyn Candidate,
    task: AnyTask,
    cases: &[&Case],
) -> Result<bool, Error> {
    for &case in cases {
        let alone = Examination::new(candidate, task, vec![case.clone()])?;
        if !matches!(alone.trouble, Some(Trouble::Ended(_))) || !alone.replies.is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A model with one mistake is preferred to any with two.
fn only_cause(fitting: &[&Model], cases: usize) -> Option<FittedCause> {
    let best = fitting.iter().min_by_key(|model| model.also.is_some())?;
    let mut rivals = fitting
        .iter()
        .filter(|model| model.also.is_some() == best.also.is_some());
    rivals
        .all(|model| model.cause == best.cause)
        .then_some(FittedCause {
            cause: best.cause,
            also: best.also,
            cases,
        })
}

/// Where the program is wrong, the model must give the same answer. Where it is right, the model
/// must be right too, by any convention.
fn reproduces(task: AnyTask, model: &Model, examination: &Examination) -> bool {
    // The wrong answers come first, as they rule most models out at once.
    let mut replies: Vec<_> = examination.cases.iter().zip(&examination.replies).collect();
    replies.sort_by_key(|(_, reply)| reply.is_right);
    replies.into_iter().all(|(case, reply)| {
        let Some(modelled) = (model.answer)(case) else {
            return false;
        };
        let theirs = reply
            .answer
            .as_ref()
            .map(|answer| task.essence(answer))
            .unwrap_or_default();
        let is_theirs = |answer: &Value| are_alike(&task.essence(answer), &theirs);
        is_theirs(&modelled)
            || (model.other_answers)(case).iter().any(is_theirs)
            || (reply.is_right && task.judge(case).accepts(&modelled) == Ok(true))
    })
}

/// Whether two values are the same, but for the rounding of their numbers.
fn are_alike(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_alike(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len()
                && a.iter()
                    .all(|(key, a)| b.get(key).is_some_and(|b| are_alike(a, b)))
        }
        _ => a
            .as_f64()
            .zip(b.as_f64())
            .map_or(a == b, |(a, b)| agree(a, b)),
    }
}
