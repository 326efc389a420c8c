//! A quiz on the open scene: each step is predicted before it is shown.

use egui::{Key, TextEdit, Ui};

use super::Pass;
use super::command::Command;
use super::widgets::{strong, text};
use crate::figure::{Font, Narration, Role};
use crate::lab::question::Verdict;
use crate::lab::{Place, Playback, Question};

#[derive(Default)]
pub struct Quiz {
    /// The next step to ask about, and the questions left on the one before, last first.
    step: usize,
    waiting: Vec<Question>,
    /// `None` once the run is over.
    question: Option<Question>,
    verdict: Option<Verdict>,
    typed: String,
    puzzled: bool,
    /// Where the quiz was when it was ended early.
    left_at: Option<Place>,
    right: usize,
    asked: usize,
}

impl Quiz {
    pub fn new(playback: &dyn Playback, from: usize) -> Self {
        let mut quiz = Self {
            step: from,
            ..Self::default()
        };
        quiz.next(playback);
        quiz
    }

    pub fn next(&mut self, playback: &dyn Playback) {
        while self.waiting.is_empty() && self.step < playback.steps() {
            self.waiting = playback.questions(self.step).into_iter().rev().collect();
            self.step += 1;
        }
        (self.question, self.verdict, self.typed, self.puzzled) =
            (self.waiting.pop(), None, String::new(), false);
    }

    pub fn finish(&mut self) {
        (self.left_at, self.question, self.verdict) = (Some(self.place()), None, None);
    }

    /// Shows what happens, with no answer given or counted.
    pub fn reveal(&mut self) {
        (self.verdict, self.typed) = (Some(Ok(())), String::new());
    }

    pub fn is_open(&self) -> bool {
        self.question.is_some() && self.verdict.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.question.is_none()
    }

    /// Whether the panels must not tell: also after an answer, if the step has more to be asked.
    pub fn is_blind(&self) -> bool {
        self.is_open()
            || self
                .question
                .as_ref()
                .is_some_and(|question| question.shown == question.revealed)
    }

    pub fn place(&self) -> Place {
        self.question.as_ref().map_or(
            self.left_at.unwrap_or(Place::step(usize::MAX)),
            |question| {
                if self.is_open() {
                    question.shown
                } else {
                    question.revealed
                }
            },
        )
    }

    /// Takes a click or a button as part of the answer, or with `None`, what has been typed.
    pub fn answer(&mut self, part: Option<&str>) {
        let Some(question) = self.question.as_ref().filter(|_| self.verdict.is_none()) else {
            return;
        };
        if let Some(part) = part {
            let begun = question.clicks == 2 && !self.typed.is_empty() && !self.puzzled;
            self.typed = if begun {
                format!("{} {part}", self.typed)
            } else {
                part.to_owned()
            };
            if question.clicks == 2 && !begun {
                self.puzzled = false;
                return;
            }
        }
        self.verdict = (question.judge)(self.typed.trim().to_lowercase().as_str());
        self.puzzled = self.verdict.is_none();
        self.asked += usize::from(self.verdict.is_some());
        self.right += usize::from(self.verdict == Some(Ok(())));
    }

    /// `told` is the narration of the place on view.
    pub fn narration(&self, told: &Narration) -> Narration {
        let Some(question) = &self.question else {
            let score = if self.asked == 0 {
                "No question was answered.".into()
            } else {
                format!("Your score: {} of {}.", self.right, self.asked)
            };
            return Narration::new(score, &told.headline);
        };
        let how = match question.clicks {
            0 if question.choices.is_empty() => "Type a number or a fraction.",
            0 => "Choose below.",
            1 => "Click it, or type its name.",
            _ => "Click both, or type their names.",
        };
        match &self.verdict {
            None => Narration::new(
                &question.prompt,
                if self.puzzled {
                    format!("That is not one of the answers. {how}")
                } else {
                    how.into()
                },
            ),
            Some(Ok(())) if self.typed.is_empty() && self.is_blind() => {
                Narration::new("Passed over.", &question.prompt)
            }
            Some(Ok(())) if self.typed.is_empty() => told.clone(),
            Some(Ok(())) => Narration::new(
                format!("Right: {}.", self.typed),
                if self.is_blind() {
                    &question.prompt
                } else {
                    &told.headline
                },
            ),
            Some(Err(why)) => Narration::new(format!("Not {}.", self.typed), why).problem(),
        }
    }

    /// Takes the transport's place, whose marks would tell.
    pub fn bar(&mut self, ui: &mut Ui, pass: &mut Pass) {
        ui.add_space(10.0);
        ui.horizontal(|ui| match &self.question {
            Some(question) if self.verdict.is_none() => {
                let field = ui
                    .add(
                        TextEdit::singleline(&mut self.typed)
                            .desired_width(110.0)
                            .hint_text("Your answer")
                            .margin(egui::vec2(6.0, 5.0)),
                    )
                    .accessible_name("Your answer");
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                // On a touch screen, the focus would raise a keyboard over the choices.
                let is_free = ui.memory(|memory| memory.focused().is_none())
                    && !egui::Popup::is_any_open(ui.ctx());
                if is_free && !ui.input(egui::InputState::has_touch_screen) {
                    field.request_focus();
                }
                if ui.add(strong("Check", pass.theme)).clicked() || entered {
                    pass.commands.push(Command::Answer(None));
                }
                pass.commands.extend(
                    question
                        .choices
                        .iter()
                        .filter(|&choice| ui.button(choice).clicked())
                        .map(|choice| Command::Answer(Some(choice.clone()))),
                );
            }
            Some(_) => pass.commands.extend(
                ui.add(strong("Next question", pass.theme))
                    .on_hover_text("Enter")
                    .clicked()
                    .then_some(Command::Finish),
            ),
            None => pass.commands.extend(
                ui.add(strong("Back to the run", pass.theme))
                    .clicked()
                    .then_some(Command::Finish),
            ),
        });
        ui.horizontal(|ui| {
            ui.label(text(
                format!("{} right of {}", self.right, self.asked),
                Font::sans(13.0),
                Role::Muted,
                pass.theme,
            ));
            if !self.is_over() && ui.small_button("End the quiz").clicked() {
                pass.commands.push(Command::Quiz);
            }
        });
    }
}
