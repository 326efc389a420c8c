//! The bar that goes through a lecture, in place of the transport.

use egui::{Align, Button, Layout, Ui};

use super::frame::FrameContext;
use super::{menu, transport};
use crate::app::state::command::LectureCommand;
use crate::app::state::{Mode, OpenLecture, Workspace};
use crate::figure::{Font, Role};
use crate::ui::widgets::{dropdown_label, primary_button, text};

/// A narrower scrubber could not name its phases.
const MIN_SCRUBBER_WIDTH: f32 = 260.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, open: &OpenLecture, frame: &mut FrameContext) {
    ui.horizontal_centered(|ui| controls(ui, workspace, open, frame));
}

fn controls(ui: &mut Ui, workspace: &Workspace, open: &OpenLecture, frame: &mut FrameContext) {
    let size = egui::vec2(if frame.is_compact { 56.0 } else { 76.0 }, 32.0);
    frame
        .button(
            ui,
            &LectureCommand::Previous.into(),
            Button::new("Back").min_size(size),
        )
        .on_hover_text("Left, or Page Up");
    let label = if open.slide().is_question() && !open.shows_answer {
        "Answer"
    } else {
        "Next"
    };
    frame
        .button(
            ui,
            &LectureCommand::Next.into(),
            primary_button(label, frame.theme).min_size(size),
        )
        .on_hover_text("Right, or Page Down");
    slide_menu(ui, open, frame);

    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let has_scene = open.slide().stage.is_some();
        if frame.mode == Mode::Presenting {
            transport::presenting_controls(ui, workspace, frame);
        }
        if !has_scene {
            return;
        }
        if !frame.is_compact && !frame.mode.is_embedded() {
            transport::mark_button(ui, frame);
        }
        frame
            .button(ui, &LectureCommand::Reset.into(), Button::new("Reset"))
            .on_hover_text("Shows the slide as it was");
        transport::play_button(ui, workspace, Button::new, frame);
        let mut track = ui.available_rect_before_wrap();
        track.min.x += 16.0;
        if track.width() >= MIN_SCRUBBER_WIDTH {
            transport::track(ui, track, workspace, frame);
        }
    });
}

/// The slide's number, which opens a list of them all.
fn slide_menu(ui: &mut Ui, open: &OpenLecture, frame: &mut FrameContext) {
    let font = Font::sans(14.0);
    let counter = dropdown_label(&format!("{} / {}", open.index + 1, open.count()));
    let button = Button::new(text(counter, font, Role::Muted, frame.theme));
    let lines = |ui: &mut Ui| {
        // The list starts at the slide on show, once it has been measured.
        let (id, pass) = (
            egui::Id::unique("list of slides"),
            ui.ctx().cumulative_pass_nr(),
        );
        let is_opening = ui.data(|data| data.get_temp(id)) != Some(pass);
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(id, pass + 1));
        }
        for (index, slide) in open.lecture().slides.iter().enumerate() {
            let title = slide.words.title.replace(char::is_control, " ");
            let label = font.cut(&format!("{}.  {title}", index + 1), 280.0);
            let line = ui.selectable_label(index == open.index, label);
            if index == open.index && is_opening {
                line.scroll_to_me(Some(Align::Center));
            }
            if line.clicked() {
                ui.close();
                frame.push(LectureCommand::Show(index));
            }
        }
    };
    menu::root(ui, button, lines).accessible_name("Go to a slide");
}
