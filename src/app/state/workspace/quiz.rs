//! Commands that move through a quiz. The document holds its answers, and so undo and the autosave
//! keep them.

use super::Workspace;
use crate::app::state::command::QuizCommand;
use crate::app::state::quiz::Quiz;
use crate::app::state::sidebar::SidebarState;
use crate::app::state::work::{Attempt, SceneWork};
use crate::lab::quiz::QuizRecord;
use crate::lab::{Grain, Place};

impl Workspace {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.work().attempt.as_ref()
    }

    pub fn has_left_quiz(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_left)
    }

    /// The attempt that is on show, or will be once the run has reached its questions.
    pub fn open_attempt(&self) -> Option<&Attempt> {
        self.attempt().filter(|attempt| !attempt.is_left)
    }

    pub fn can_quiz(&self, command: &QuizCommand) -> bool {
        let Some(quiz) = &self.quiz else {
            let can_start = self.attempt().is_none()
                && self.run.has_several_steps()
                && self.run.playback.abilities().questions.is_some()
                && !self.run.views.is_another_method();
            return *command == QuizCommand::Start && (can_start || self.has_left_quiz());
        };
        match command {
            QuizCommand::Start => false,
            QuizCommand::Leave => true,
            QuizCommand::End => !quiz.is_over(),
            QuizCommand::GoOn => quiz.has_score() && quiz.questions_left() > 0,
            QuizCommand::Choose(_) | QuizCommand::Submit | QuizCommand::Reveal => quiz.is_asking(),
            QuizCommand::AskAll => quiz.longer_length().is_some(),
            QuizCommand::Retake | QuizCommand::SetName(_) => quiz.has_score(),
            QuizCommand::Next => !quiz.is_asking() && !quiz.is_over(),
        }
    }

    pub fn apply_quiz(&mut self, command: QuizCommand, now: f64) {
        let Some(quiz) = &mut self.quiz else {
            return self.start_quiz(now);
        };
        match command {
            QuizCommand::Start => {}
            QuizCommand::Leave => return self.leave_quiz(),
            QuizCommand::Retake => {
                let blank = QuizRecord::new(quiz.record.questions.clone());
                return self.take_up(Attempt::new(blank, self.run.views));
            }
            QuizCommand::End => quiz.end(),
            QuizCommand::SetName(name) => quiz.record.name = name,
            QuizCommand::Choose(name) => quiz.choose(&name),
            QuizCommand::Submit => quiz.submit(),
            QuizCommand::Reveal => quiz.skip(),
            QuizCommand::AskAll => quiz.ask_all(&*self.run.playback),
            QuizCommand::Next | QuizCommand::GoOn => quiz.ask_next(&*self.run.playback),
        }
        if let Some(attempt) = &mut self.history.current_mut().work.attempt
            && attempt.record != quiz.record
        {
            attempt.record = quiz.record.clone();
            attempt.is_saved = false;
        }
        self.follow_quiz(now);
    }

    /// Goes on with the document's attempt, if it has one.
    pub fn resume_quiz(&mut self) {
        if let Some(attempt) = &mut self.history.current_mut().work.attempt {
            attempt.is_left = false;
        }
        self.resume_quiz_if_ready();
    }

    fn start_quiz(&mut self, now: f64) {
        if self.attempt().is_some() {
            return self.resume_quiz();
        }
        let quiz = Quiz::new(&*self.run.playback, self.run.player.place.step + 1);
        self.set_attempt(Some(Attempt::new(quiz.record.clone(), self.run.views)));
        self.show_quiz(quiz, now);
    }

    /// A quiz that was only looked into, or has its score, is over. Any other waits to be resumed.
    fn leave_quiz(&mut self) {
        let is_over = self
            .quiz
            .as_ref()
            .is_some_and(|quiz| quiz.is_over() || quiz.is_own_and_untouched());
        if is_over {
            self.set_attempt(None);
        } else if let Some(attempt) = &mut self.history.current_mut().work.attempt {
            attempt.is_left = true;
        }
        // The step of an open question would tell its answer.
        let mut place = self.run.player.place;
        if !is_over && self.quiz.as_ref().is_some_and(Quiz::is_asking) {
            place = Place::step(place.step.saturating_sub(1));
        }
        self.hide_quiz();
        self.pick_draft_up();
        self.go(place, f64::NEG_INFINITY);
    }

    /// Undo brings back the answers that this replaces.
    fn set_attempt(&mut self, attempt: Option<Attempt>) {
        self.put_draft_down();
        let work = SceneWork {
            attempt,
            ..self.work().clone()
        };
        if self.attempt().is_some_and(Attempt::is_begun) {
            self.history.step_to(work);
        } else {
            self.history.current_mut().work = work;
        }
    }

    /// Goes on with an attempt at a quiz on this scene.
    pub fn take_up(&mut self, attempt: Attempt) {
        self.set_attempt(Some(attempt));
        self.hide_quiz();
        self.resume_quiz_if_ready();
    }

    /// Notes that an attempt was written to a file. It need not be current any more.
    pub fn mark_attempt_saved(&mut self, saved: &Attempt) {
        for work in self.history.all_work_mut() {
            if let Some(attempt) = &mut work.attempt
                && (attempt.id, &attempt.record) == (saved.id, &saved.record)
            {
                attempt.is_saved = true;
            }
        }
    }

    /// Shows the document's quiz, as soon as the run has got as far as its questions.
    pub(super) fn resume_quiz_if_ready(&mut self) {
        if self.quiz.is_some() {
            return;
        }
        let Some(attempt) = self.open_attempt().cloned() else {
            return;
        };
        if attempt.views != self.run.views {
            self.set_views(attempt.views);
        }
        if !self.run.runner.is_stale()
            && self
                .run
                .has_reached(Place::step(attempt.record.last_step()))
        {
            self.run.awaited = None;
            let quiz = Quiz::resume(&*self.run.playback, attempt.record);
            self.show_quiz(quiz, f64::NEG_INFINITY);
        }
    }

    fn show_quiz(&mut self, quiz: Quiz, now: f64) {
        self.quiz = Some(quiz);
        self.put_draft_down();
        self.reset_editor();
        self.tools.mark_tool = None;
        self.sidebar = SidebarState::default();
        self.follow_quiz(now);
    }

    pub(super) fn hide_quiz(&mut self) {
        if self.quiz.take().is_some() {
            self.run.player.grain = Grain::Steps;
        }
    }

    fn follow_quiz(&mut self, now: f64) {
        if let Some(quiz) = &self.quiz {
            let place = quiz.place();
            self.run.player.is_playing = false;
            self.run.player.grain = Grain::of(place);
            self.run.player.go(&*self.run.playback, place, now);
            self.refresh();
        }
    }
}
