//! A quiz on the open scene: each step is predicted before it is shown.

use std::collections::VecDeque;

use super::player::END;
use crate::figure::Narration;
use crate::lab::question::Verdict;
use crate::lab::{Place, Playback, Question};

/// Where a quiz has got to.
pub enum QuizStage {
    Asking(Question),
    Answered(Question, Verdict),
    /// The answer was shown without being given.
    Revealed(Question),
    /// The score is on show, at this place.
    Over(Place),
}

/// A quiz under way.
pub struct Quiz {
    pub stage: QuizStage,
    /// The questions left on the step being asked about.
    waiting: VecDeque<Question>,
    next_step: usize,
    /// The answer so far.
    pub typed: String,
    /// Whether the last thing tried was no answer to the question at all.
    was_not_understood: bool,
    pub right: usize,
    pub answered: usize,
}

impl Quiz {
    pub fn new(playback: &dyn Playback, first_step: usize) -> Self {
        let mut quiz = Self {
            stage: QuizStage::Over(END),
            waiting: VecDeque::new(),
            next_step: first_step,
            typed: String::new(),
            was_not_understood: false,
            right: 0,
            answered: 0,
        };
        quiz.ask_next(playback);
        quiz
    }

    pub fn ask_next(&mut self, playback: &dyn Playback) {
        while self.waiting.is_empty() && self.next_step < playback.steps() {
            self.waiting = playback.questions(self.next_step).into();
            self.next_step += 1;
        }
        self.stage = self
            .waiting
            .pop_front()
            .map_or(QuizStage::Over(END), QuizStage::Asking);
        self.typed.clear();
        self.was_not_understood = false;
    }

    /// Ends it where it stands.
    pub fn end(&mut self) {
        self.stage = QuizStage::Over(self.place());
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, QuizStage::Asking(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, QuizStage::Over(_))
    }

    /// Whether the panels must not tell: also after an answer, if the step has more to be asked.
    pub fn hides_answers(&self) -> bool {
        match &self.stage {
            QuizStage::Asking(_) => true,
            QuizStage::Answered(question, _) | QuizStage::Revealed(question) => {
                question.shown == question.revealed
            }
            QuizStage::Over(_) => false,
        }
    }

    pub fn place(&self) -> Place {
        match &self.stage {
            QuizStage::Asking(question) => question.shown,
            QuizStage::Answered(question, _) | QuizStage::Revealed(question) => question.revealed,
            QuizStage::Over(place) => *place,
        }
    }

    /// Moves the open question on to another stage.
    fn close_question(&mut self, close: impl FnOnce(Question) -> QuizStage) {
        self.stage = match std::mem::replace(&mut self.stage, QuizStage::Over(END)) {
            QuizStage::Asking(question) => close(question),
            closed @ (QuizStage::Answered(..) | QuizStage::Revealed(_) | QuizStage::Over(_)) => {
                closed
            }
        };
    }

    pub fn reveal(&mut self) {
        self.close_question(QuizStage::Revealed);
    }

    /// Takes a name as the answer, or as half of one that needs two clicks.
    pub fn choose(&mut self, name: &str) {
        let QuizStage::Asking(question) = &self.stage else {
            return;
        };
        if question.clicks < 2 {
            name.clone_into(&mut self.typed);
            self.submit();
        } else if self.typed.is_empty() || self.was_not_understood {
            name.clone_into(&mut self.typed);
            self.was_not_understood = false;
        } else {
            self.typed = format!("{} {name}", self.typed);
            self.submit();
        }
    }

    pub fn submit(&mut self) {
        let QuizStage::Asking(question) = &self.stage else {
            return;
        };
        let Some(verdict) = (question.judge)(&self.typed.trim().to_lowercase()) else {
            self.was_not_understood = true;
            return;
        };
        self.answered += 1;
        if verdict.is_ok() {
            self.right += 1;
        }
        self.close_question(|question| QuizStage::Answered(question, verdict));
    }

    /// `told` is the narration of the place on view.
    pub fn narration(&self, told: &Narration) -> Narration {
        match &self.stage {
            QuizStage::Asking(question) if self.was_not_understood => Narration::new(
                &question.prompt,
                format!(
                    "That is not one of the answers. {}",
                    how_to_answer(question)
                ),
            ),
            QuizStage::Asking(question) => {
                Narration::new(&question.prompt, how_to_answer(question))
            }
            QuizStage::Answered(question, Ok(())) => {
                let reason = if self.hides_answers() {
                    &question.prompt
                } else {
                    &told.headline
                };
                Narration::new(format!("Right: {}.", self.typed), reason)
            }
            QuizStage::Answered(_, Err(why)) => {
                Narration::new(format!("Not {}.", self.typed), why).problem()
            }
            QuizStage::Revealed(question) if self.hides_answers() => {
                Narration::new("Passed over.", &question.prompt)
            }
            QuizStage::Revealed(_) => told.clone(),
            QuizStage::Over(_) if self.answered == 0 => {
                Narration::new("No question was answered.", &told.headline)
            }
            QuizStage::Over(_) => Narration::new(
                format!("Your score: {} of {}.", self.right, self.answered),
                &told.headline,
            ),
        }
    }
}

fn how_to_answer(question: &Question) -> &'static str {
    match question.clicks {
        0 if question.choices.is_empty() => "Type a number or a fraction.",
        0 => "Choose below.",
        1 => "Click it, or type its name.",
        _ => "Click both, or type their names.",
    }
}
