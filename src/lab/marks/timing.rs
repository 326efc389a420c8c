//! When a mark is drawn.

use serde::{Deserialize, Serialize};

/// The first moment at which a mark is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(expecting = "a step's number, or \"answer\"")]
pub enum Start {
    /// On a question's slide, once its answer is shown.
    #[serde(rename = "answer")]
    Answer,
    #[serde(untagged)]
    Step(usize),
}

/// The steps at which a mark is drawn. An end that is `None` is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    pub from: Option<Start>,
    /// The last step.
    pub until: Option<usize>,
}

/// What is on show, as far as marks care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub step: usize,
    /// Whether a slide's question is still open.
    pub is_asking: bool,
}

impl Timing {
    /// Follows some steps that an edit has given other numbers, each as old and new.
    pub fn renumber(&mut self, steps: &[[usize; 2]]) {
        let new = |step: usize| {
            steps
                .iter()
                .find(|[old, _]| *old == step)
                .map_or(step, |&[_, new]| new)
        };
        let until = self.until.map(new);
        if let Some(Start::Step(first)) = &mut self.from {
            *first = new(*first).min(until.unwrap_or(usize::MAX));
        }
        self.until = until;
    }

    pub fn includes(self, now: Now) -> bool {
        let has_begun = match self.from {
            Some(Start::Answer) => !now.is_asking,
            Some(Start::Step(first)) => first <= now.step,
            None => true,
        };
        has_begun && self.until.is_none_or(|last| now.step <= last)
    }
}

/// What the marks that an author draws next belong to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lifetime {
    #[default]
    ThisStep,
    FromHere,
    Always,
    Answer,
}

impl Lifetime {
    pub const ALL: [Self; 4] = [Self::ThisStep, Self::FromHere, Self::Always, Self::Answer];

    pub fn label(self) -> &'static str {
        match self {
            Self::ThisStep => "This step",
            Self::FromHere => "From this step",
            Self::Always => "Every step",
            Self::Answer => "The answer",
        }
    }

    pub fn at(self, step: usize) -> Timing {
        let (from, until) = match self {
            Self::ThisStep => (Some(Start::Step(step)), Some(step)),
            Self::FromHere => (Some(Start::Step(step)), None),
            Self::Always => (None, None),
            Self::Answer => (Some(Start::Answer), None),
        };
        Timing { from, until }
    }
}
