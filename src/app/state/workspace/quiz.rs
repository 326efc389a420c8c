//! Commands that move through a quiz.

use super::Workspace;
use crate::app::state::command::QuizCommand;
use crate::app::state::quiz::Quiz;
use crate::app::state::sidebar::SidebarState;
use crate::document::bookmark::Bookmark;
use crate::lab::quiz::QuizRecord;
use crate::lab::{Grain, Place};

impl Workspace {
    pub fn can_quiz(&self, command: &QuizCommand) -> bool {
        let Some(quiz) = &self.quiz else {
            return *command == QuizCommand::Toggle
                && self.has_several_steps()
                && !self.shows_another_method();
        };
        match command {
            QuizCommand::Toggle => true,
            QuizCommand::Choose(_) | QuizCommand::Submit | QuizCommand::Reveal => quiz.is_asking(),
            QuizCommand::AskAll => quiz.longer_length().is_some(),
            QuizCommand::Retake => quiz.has_score(),
            QuizCommand::Next => !quiz.is_asking() && !quiz.is_over(),
        }
    }

    pub fn apply_quiz(&mut self, command: &QuizCommand, now: f64) {
        match &mut self.quiz {
            None => self.start_quiz(Quiz::new(&*self.playback, self.player.place.step + 1)),
            Some(quiz) => match command {
                QuizCommand::Toggle if quiz.is_over() => {
                    self.quiz = None;
                    self.player.grain = Grain::Steps;
                }
                QuizCommand::Toggle => quiz.end(),
                QuizCommand::Choose(name) => quiz.choose(name),
                QuizCommand::Submit => quiz.submit(),
                QuizCommand::Reveal => quiz.skip(),
                QuizCommand::AskAll => quiz.ask_all(&*self.playback),
                QuizCommand::Retake => quiz.retake(&*self.playback),
                QuizCommand::Next => quiz.ask_next(&*self.playback),
            },
        }
        self.follow_quiz(now);
    }

    fn follow_quiz(&mut self, now: f64) {
        if let Some(quiz) = &self.quiz {
            let place = quiz.place();
            self.player.is_playing = false;
            self.player.grain = Grain::of(place);
            self.player.go(&*self.playback, place, now);
            self.refresh();
        }
    }

    /// The quiz to store, which may still be waiting for its run.
    pub fn quiz_record(&self) -> Option<&QuizRecord> {
        self.quiz
            .as_ref()
            .map(|quiz| &quiz.record)
            .or(self.awaited_quiz.as_ref())
    }

    /// The quiz to take up when a bookmark opens. Following a quiz's link again keeps its answers.
    pub fn quiz_to_open(&self, bookmark: &Bookmark) -> Option<QuizRecord> {
        let set = bookmark.quiz.as_ref()?;
        let is_same_run =
            self.scene().lab == bookmark.scene.lab && self.lab_view == bookmark.lab_view;
        let begun = self.quiz_record().filter(|record| {
            is_same_run && set.answers.is_empty() && record.questions == set.questions
        });
        Some(begun.unwrap_or(set).clone())
    }

    /// Takes up a stored quiz, as soon as the run has got as far as its questions.
    pub fn restore_quiz(&mut self, record: Option<QuizRecord>) {
        self.awaited_quiz = record;
        self.resume_quiz_if_ready();
    }

    pub(super) fn resume_quiz_if_ready(&mut self) {
        let Some(last_step) = self.awaited_quiz.as_ref().map(QuizRecord::last_step) else {
            return;
        };
        if self.has_reached(Place::step(last_step))
            && let Some(record) = self.awaited_quiz.take()
        {
            self.awaited = None;
            self.start_quiz(Quiz::resume(&*self.playback, record));
            self.follow_quiz(f64::NEG_INFINITY);
        }
    }

    fn start_quiz(&mut self, quiz: Quiz) {
        self.quiz = Some(quiz);
        self.awaited_quiz = None;
        self.reset_editor();
        self.mark_tool = None;
        self.sidebar = SidebarState::default();
    }
}
