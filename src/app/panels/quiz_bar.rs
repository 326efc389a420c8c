//! The bar where a quiz is answered.

use egui::{Id, InputState, Popup, TextEdit, Ui};

use super::frame::FrameContext;
use crate::app::state::command::QuizCommand;
use crate::app::state::{Quiz, QuizStage};
use crate::figure::{Font, Role};
use crate::ui::focus;
use crate::ui::widgets::{primary_button, text};

pub fn show(ui: &mut Ui, quiz: &mut Quiz, frame: &mut FrameContext) {
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| match &quiz.stage {
        QuizStage::Asking(question) => answer_row(ui, &mut quiz.typed, &question.choices, frame),
        QuizStage::Answered(..) | QuizStage::Revealed(_) => {
            let next = ui.add(primary_button("Next question", frame.theme));
            if next.on_hover_text("Enter").clicked() {
                frame.push(QuizCommand::Next);
            }
        }
        QuizStage::Over(_) => {
            if ui
                .add(primary_button("Back to the run", frame.theme))
                .clicked()
            {
                frame.push(QuizCommand::Toggle);
            }
        }
    });
    ui.horizontal(|ui| {
        let score = format!("{} right of {}", quiz.right, quiz.answered);
        ui.label(text(score, Font::sans(13.0), Role::Muted, frame.theme));
        if !quiz.is_over() && ui.small_button("End the quiz").clicked() {
            frame.push(QuizCommand::Toggle);
        }
    });
}

fn answer_row(ui: &mut Ui, typed: &mut String, choices: &[String], frame: &mut FrameContext) {
    // An automatic id would pass to the button that takes its place, and the keyboard with it.
    let field = TextEdit::singleline(typed)
        .id(Id::unique("answer"))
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
