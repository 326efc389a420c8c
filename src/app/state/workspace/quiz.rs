//! Commands that move through a quiz.

use super::Workspace;
use crate::app::state::command::QuizCommand;
use crate::app::state::quiz::Quiz;
use crate::app::state::sidebar::SidebarState;
use crate::lab::Grain;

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
            QuizCommand::Next => !quiz.is_asking() && !quiz.is_over(),
        }
    }

    pub fn apply_quiz(&mut self, command: &QuizCommand, now: f64) {
        match &mut self.quiz {
            None => self.start_quiz(),
            Some(quiz) => match command {
                QuizCommand::Toggle if quiz.is_over() => {
                    self.quiz = None;
                    self.player.grain = Grain::Steps;
                }
                QuizCommand::Toggle => quiz.end(),
                QuizCommand::Choose(name) => quiz.choose(name),
                QuizCommand::Submit => quiz.submit(),
                QuizCommand::Reveal => quiz.reveal(),
                QuizCommand::Next => quiz.ask_next(&*self.playback),
            },
        }
        if let Some(quiz) = &self.quiz {
            let place = quiz.place();
            self.player.is_playing = false;
            self.player.grain = Grain::of(place);
            self.player.go(&*self.playback, place, now);
            self.refresh();
        }
    }

    /// It asks about the steps still to come, or about all of them if hardly any are.
    fn start_quiz(&mut self) {
        let next = self.player.place.step + 1;
        let first_step = if next + 1 >= self.playback.steps() {
            0
        } else {
            next
        };
        self.quiz = Some(Quiz::new(&*self.playback, first_step));
        self.reset_editor();
        self.mark_tool = None;
        self.sidebar = SidebarState::default();
    }
}
