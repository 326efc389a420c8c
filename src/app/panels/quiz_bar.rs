//! The bar where a quiz is answered.

use egui::{Id, InputState, Popup, TextEdit, Ui};

use super::frame::FrameContext;
use crate::app::state::command::{FileCommand, QuizCommand};
use crate::app::state::{Mode, Quiz, QuizStage};
use crate::figure::{Font, Role};
use crate::lab::quiz::MAX_LETTERS;
use crate::ui::focus;
use crate::ui::widgets::{primary_button, text};

pub fn show(ui: &mut Ui, quiz: &mut Quiz, frame: &mut FrameContext) {
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| match &quiz.stage {
        QuizStage::Asking(question) => answer_row(ui, &mut quiz.typed, &question.choices, frame),
        QuizStage::Answered(..) | QuizStage::Skipped(_) => {
            let is_last = quiz.record.answers.len() == quiz.record.questions.len();
            let label = if is_last {
                "See the score"
            } else {
                "Next question"
            };
            let next = ui.add(primary_button(label, frame.theme));
            if next.on_hover_text("Enter").clicked() {
                frame.push(QuizCommand::Next);
            }
        }
        QuizStage::Over(_) | QuizStage::Broken(_) => {
            if quiz.has_score() {
                result_row(ui, quiz, frame);
            }
            if ui.button("Back to the run").clicked() {
                frame.push(QuizCommand::Toggle);
            }
        }
    });
    if !quiz.is_over() {
        ui.horizontal_wrapped(|ui| progress_row(ui, quiz, frame));
    }
}

fn progress_row(ui: &mut Ui, quiz: &Quiz, frame: &mut FrameContext) {
    ui.label(text(
        quiz.progress(),
        Font::sans(13.0),
        Role::Muted,
        frame.theme,
    ));
    if quiz.is_asking() && ui.small_button("Skip").clicked() {
        frame.push(QuizCommand::Reveal);
    }
    if ui.small_button("End the quiz").clicked() {
        frame.push(QuizCommand::Toggle);
    }
    if let Some(length) = quiz.longer_length()
        && ui.small_button(format!("Ask {length} questions")).clicked()
    {
        frame.push(QuizCommand::AskAll);
    }
    if quiz.record.answers.is_empty()
        && frame.mode == Mode::Desk
        && !frame.is_compact
        && ui.small_button("Copy this quiz’s link").clicked()
    {
        frame.push(FileCommand::CopyLink);
    }
}

fn result_row(ui: &mut Ui, quiz: &mut Quiz, frame: &mut FrameContext) {
    let field = TextEdit::singleline(&mut quiz.record.name)
        .id(Id::unique("student"))
        .char_limit(MAX_LETTERS)
        .desired_width(190.0)
        .hint_text("Your name")
        .margin(egui::vec2(6.0, 5.0));
    let field = ui.add(field).accessible_name("Your name");
    let save = ui.add_enabled(
        quiz.can_be_handed_in(),
        primary_button("Save the result…", frame.theme),
    );
    if save.clicked() || focus::is_entered(&field) {
        frame.push(FileCommand::SaveQuizResult);
    }
    if ui.button("Take it again").clicked() {
        frame.push(QuizCommand::Retake);
    }
}

fn answer_row(ui: &mut Ui, typed: &mut String, choices: &[String], frame: &mut FrameContext) {
    // An automatic id would pass to the button that takes its place, and the keyboard with it.
    let field = TextEdit::singleline(typed)
        .id(Id::unique("answer"))
        .char_limit(MAX_LETTERS)
        .desired_width(110.0)
        .hint_text("Your answer")
        .margin(egui::vec2(6.0, 5.0));
    let field = ui.add(field).accessible_name("Your answer");
    let is_entered = focus::is_entered(&field);
    // On a touch screen, the focus would raise a keyboard over the choices.
    if focus::is_free(ui.ctx())
        && !Popup::is_any_open(ui.ctx())
        && !ui.input(InputState::has_touch_screen)
    {
        field.request_focus();
    }
    if ui.add(primary_button("Check", frame.theme)).clicked() || is_entered {
        frame.push(QuizCommand::Submit);
    }
    for choice in choices {
        if ui.button(choice).clicked() {
            frame.push(QuizCommand::Choose(choice.clone()));
        }
    }
}
