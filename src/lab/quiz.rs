//! Which questions a quiz asks, and the record of what was answered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Playback, Question};
use crate::Error;
use crate::words::excerpt;

/// How many questions a short quiz has, if the run has that many.
const SHORT_LENGTH: usize = 10;
const MAX_QUESTIONS: usize = 200;
/// Questions come from at most this many steps.
const MAX_STEPS: usize = 200;
/// The most letters in a name or an answer.
pub const MAX_LETTERS: usize = 100;

/// Names one question of a run. The fields' names are stored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct QuestionId {
    pub step: usize,
    pub topic: String,
    /// How many of that step's questions on that topic come before it.
    pub nth: usize,
}

impl QuestionId {
    pub fn find(&self, playback: &dyn Playback) -> Result<Question, Error> {
        let questions = if self.step < playback.steps() {
            playback.questions(self.step)
        } else {
            Vec::new()
        };
        let mut on_topic = questions
            .into_iter()
            .filter(|question| question.topic == self.topic);
        on_topic.nth(self.nth).ok_or_else(|| {
            Error::new(format!(
                "step {} of this scene has no such question on \"{}\"",
                self.step,
                excerpt(&self.topic)
            ))
        })
    }
}

/// The questions that a run offers from some step on, in order.
pub struct QuestionPool {
    pub ids: Vec<QuestionId>,
    /// The indices of those of each kind. Routine kinds come last.
    kinds: BTreeMap<(bool, &'static str), Vec<usize>>,
}

impl QuestionPool {
    /// If no question is left from `first_step` on, it takes those from the start.
    pub fn new(playback: &dyn Playback, first_step: usize) -> Self {
        let mut pool = Self {
            ids: Vec::new(),
            kinds: BTreeMap::new(),
        };
        for step in (first_step..playback.steps()).take(MAX_STEPS) {
            let room = MAX_QUESTIONS - pool.ids.len();
            if room == 0 {
                break;
            }
            for question in playback.questions(step).iter().take(room) {
                pool.add(step, question);
            }
        }
        if pool.ids.is_empty() && first_step > 0 {
            return Self::new(playback, 0);
        }
        pool
    }

    fn add(&mut self, step: usize, question: &Question) {
        let topic = question.topic;
        let nth = self
            .ids
            .iter()
            .filter(|id| id.step == step && id.topic == topic)
            .count();
        self.kinds
            .entry((question.is_routine, topic))
            .or_default()
            .push(self.ids.len());
        self.ids.push(QuestionId {
            step,
            topic: topic.into(),
            nth,
        });
    }

    /// A few questions, shared among the kinds and spread over the run.
    pub fn short(&self) -> Vec<QuestionId> {
        let kinds: Vec<&Vec<usize>> = self.kinds.values().collect();
        let mut shares = vec![0; kinds.len()];
        let mut left = SHORT_LENGTH.min(self.ids.len());
        while left > 0 {
            for (share, kind) in shares.iter_mut().zip(&kinds) {
                if left > 0 && *share < kind.len() {
                    *share += 1;
                    left -= 1;
                }
            }
        }
        let mut chosen = Vec::new();
        for (share, kind) in shares.into_iter().zip(kinds) {
            chosen.extend((0..share).map(|nth| kind[(2 * nth + 1) * kind.len() / (2 * share)]));
        }
        chosen.sort_unstable();
        chosen
            .into_iter()
            .map(|index| self.ids[index].clone())
            .collect()
    }
}

/// A quiz as it is stored: in a link, an autosave or a result. It holds no score, which is always
/// worked out afresh. The fields' names are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct QuizRecord {
    #[serde(default)]
    pub name: String,
    pub questions: Vec<QuestionId>,
    /// Those given so far. A skipped question has `None`.
    #[serde(default)]
    pub answers: Vec<Option<String>>,
}

impl QuizRecord {
    /// A quiz that is yet to be taken.
    pub fn new(questions: Vec<QuestionId>) -> Self {
        Self {
            questions,
            ..Self::default()
        }
    }

    /// Refuses a record that no quiz could have left.
    pub fn check(&self) -> Result<(), Error> {
        let mut texts = self.answers.iter().flatten().chain([&self.name]);
        let cause = if self.questions.len() > MAX_QUESTIONS {
            format!("a quiz has at most {MAX_QUESTIONS} questions")
        } else if self.answers.len() > self.questions.len() {
            "this quiz has more answers than questions".into()
        } else if (1..self.questions.len())
            .any(|index| self.questions[..index].contains(&self.questions[index]))
        {
            "this quiz has a question twice".into()
        } else if texts.any(|text| text.chars().count() > MAX_LETTERS) {
            format!("a name or an answer has at most {MAX_LETTERS} letters")
        } else {
            return Ok(());
        };
        Err(Error::new(cause))
    }

    pub fn last_step(&self) -> usize {
        self.questions.iter().map(|id| id.step).max().unwrap_or(0)
    }

    /// For each question, whether it has been answered rightly.
    pub fn judge(&self, playback: &dyn Playback) -> Result<Vec<bool>, Error> {
        let mut marks = Vec::new();
        for (index, id) in self.questions.iter().enumerate() {
            let question = id.find(playback)?;
            let answer = self.answers.get(index).and_then(Option::as_deref);
            marks.push(answer.is_some_and(|answer| question.verdict(answer) == Some(Ok(()))));
        }
        Ok(marks)
    }
}
