//! Where a quiz is answered, and its row of controls.

use egui::{Button, Id, InputState, Popup, Response, TextEdit, Ui};

use super::frame::FrameContext;
use crate::app::state::command::{Command, EditCommand, FileCommand, QuizCommand};
use crate::app::state::{Mode, Quiz, QuizStage};
use crate::figure::{Font, Role};
use crate::lab::quiz::MAX_LETTERS;
use crate::ui::widgets::{primary_button, text};
use crate::ui::{field, focus};

/// The room that is kept for the ways to answer, which may wrap.
pub fn answers_height(width: f32) -> f32 {
    if width < 600.0 { 74.0 } else { 38.0 }
}

/// What goes under the question: the ways to answer it, or to go on.
pub fn answers(ui: &mut Ui, quiz: &mut Quiz, frame: &mut FrameContext) {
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
        QuizStage::Over(_) if quiz.has_score() => name_and_save(ui, quiz, frame),
        QuizStage::Over(_) | QuizStage::Broken(_) => {}
    });
}

/// What takes the transport's place. In a narrow window it wraps.
pub fn controls(ui: &mut Ui, quiz: &Quiz, is_narrow: bool, frame: &mut FrameContext) {
    let buttons = |ui: &mut Ui| {
        if quiz.is_over() {
            result_row(ui, quiz, frame);
        } else {
            progress_row(ui, quiz, frame);
        }
        // An embedded page has no menus, and only these lead to its other attempts.
        for (command, label) in [
            (EditCommand::Undo, "Earlier attempt"),
            (EditCommand::Redo, "Later attempt"),
        ] {
            let command = Command::from(command);
            if frame.mode.is_embedded() && frame.can(&command) {
                frame.button(ui, &command, Button::new(label));
            }
        }
    };
    if is_narrow {
        ui.add_space(12.0);
        ui.horizontal_wrapped(buttons);
    } else {
        ui.horizontal_centered(buttons);
    }
}

/// Each button keeps its place from one question to the next.
fn progress_row(ui: &mut Ui, quiz: &Quiz, frame: &mut FrameContext) {
    let skip = ui.add_enabled(quiz.is_asking(), Button::new("Skip"));
    if skip.clicked() {
        frame.push(QuizCommand::Reveal);
    }
    if ui.button("End the quiz").clicked() {
        frame.push(QuizCommand::End);
    }
    if !frame.mode.is_embedded() && ui.button("Leave it for now").clicked() {
        frame.push(QuizCommand::Leave);
    }
    let is_untouched = quiz.record.answers.is_empty();
    if is_untouched
        && frame.mode == Mode::Desk
        && !frame.is_compact
        && ui.button("Copy this quiz’s link").clicked()
    {
        frame.push(FileCommand::CopyLink);
    }
    if let Some(length) = quiz.longer_length()
        && ui.button(format!("Ask {length} questions")).clicked()
    {
        frame.push(QuizCommand::AskAll);
    }
    ui.label(text(
        quiz.progress(),
        Font::sans(13.0),
        Role::Muted,
        frame.theme,
    ));
}

fn result_row(ui: &mut Ui, quiz: &Quiz, frame: &mut FrameContext) {
    if quiz.has_score() {
        if quiz.questions_left() > 0 && ui.button("Go on with the quiz").clicked() {
            frame.push(QuizCommand::GoOn);
        }
        if ui.button("Take it again").clicked() {
            frame.push(QuizCommand::Retake);
        }
    }
    let has_way_back = !frame.mode.is_embedded() || !quiz.has_score();
    if has_way_back && ui.button("Back to the run").clicked() {
        frame.push(QuizCommand::Leave);
    }
}

fn name_and_save(ui: &mut Ui, quiz: &Quiz, frame: &mut FrameContext) {
    let mut name = quiz.record.name.clone();
    let field = field::limited_text(ui, &mut name, MAX_LETTERS, |name| {
        TextEdit::singleline(name)
            .id(Id::unique("student"))
            .desired_width(190.0)
            .hint_text("Your name")
            .margin(egui::vec2(6.0, 5.0))
    });
    let field = field.accessible_name("Your name");
    if name.is_empty() {
        take_free_keyboard(&field);
    }
    focus::note_typing(&field);
    if field.changed() {
        frame.push(QuizCommand::SetName(name));
    }
    let save = ui.add_enabled(
        quiz.can_be_handed_in(),
        primary_button("Save the result…", frame.theme),
    );
    if save.clicked() || focus::is_entered(&field) {
        frame.push(FileCommand::SaveQuizResult);
    }
}

fn answer_row(ui: &mut Ui, typed: &mut String, choices: &[String], frame: &mut FrameContext) {
    // An automatic id would pass to the button that takes its place, and the keyboard with it.
    let field = field::limited_text(ui, typed, MAX_LETTERS, |typed| {
        TextEdit::singleline(typed)
            .id(Id::unique("answer"))
            .desired_width(110.0)
            .hint_text("Your answer")
            .margin(egui::vec2(6.0, 5.0))
    });
    let field = field.accessible_name("Your answer");
    let is_entered = focus::is_entered(&field);
    take_free_keyboard(&field);
    if !typed.is_empty() {
        focus::note_typing(&field);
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

/// On a touch screen, that would raise a keyboard over the buttons.
fn take_free_keyboard(field: &Response) {
    let ctx = &field.ctx;
    if focus::is_free(ctx) && !Popup::is_any_open(ctx) && !ctx.input(InputState::has_touch_screen) {
        field.request_focus();
    }
}
