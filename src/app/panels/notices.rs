//! What the window has to say for itself: a message, work in progress, and the welcome. They have
//! room of their own, and so cover nothing.

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, ProgressBar, Ui};

use super::frame::FrameContext;
use crate::app::state::command::{
    AppCommand, Command, FileCommand, LectureCommand, PlaybackCommand,
};
use crate::app::state::{Activity, Mode};
use crate::document::lecture::course;
use crate::figure::{Font, Role};
use crate::ui::style::color;
use crate::ui::widgets::text;

/// Shows them one under another.
pub fn show(ui: &mut Ui, frame: &mut FrameContext) {
    if let Some(toast) = &frame.toast {
        toast.show(ui, frame.theme);
    }
    if let Some(activity) = frame.activity {
        card(ui, frame, |ui, frame| {
            ui.horizontal_wrapped(|ui| activity_row(ui, activity, frame));
        });
    }
    if is_welcoming(frame) {
        card(ui, frame, welcome);
    }
}

/// For a layout that has no sidebar to put them in.
pub fn panel(ui: &mut Ui, frame: &mut FrameContext) {
    if frame.toast.is_some() || frame.activity.is_some() || is_welcoming(frame) {
        Panel::bottom("notices")
            .resizable(false)
            .show_separator_line(false)
            .frame(frame.background(Role::Paper, Margin::symmetric(10, 4)))
            .show(ui, |ui| show(ui, frame));
    }
}

fn is_welcoming(frame: &FrameContext) -> bool {
    frame.is_first_visit && frame.mode == Mode::Desk
}

fn card(ui: &mut Ui, frame: &mut FrameContext, contents: impl FnOnce(&mut Ui, &mut FrameContext)) {
    Frame::NONE
        .fill(color(frame.theme, Role::Paper))
        .stroke((1.0, color(frame.theme, Role::Rule)))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(10, 6))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui, frame);
        });
}

fn welcome(ui: &mut Ui, frame: &mut FrameContext) {
    ui.spacing_mut().button_padding.x = 7.0;
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
    ui.horizontal(|ui| {
        ui.label(text("New here?", Font::bold(14.0), Role::Text, frame.theme));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let dismiss = Command::from(AppCommand::DismissWelcome);
            frame.button(
                ui,
                &dismiss,
                Button::new(dismiss.label()).frame_when_inactive(false),
            );
        });
    });
    let offers: [(&str, Command); 3] = [
        (
            "Start the course",
            LectureCommand::OpenBuiltIn(course::ALL[0]).into(),
        ),
        ("See the gallery", AppCommand::ShowGallery.into()),
        ("Draw your own", FileCommand::New.into()),
    ];
    ui.horizontal_wrapped(|ui| {
        for (label, command) in offers {
            if ui.button(label).clicked() {
                frame.push(command);
            }
        }
    });
}

fn activity_row(ui: &mut Ui, activity: Activity, frame: &mut FrameContext) {
    match activity {
        Activity::Working { label, share } => {
            ui.add(Label::new(format!("{label}…")).extend());
            if share >= 0.001 {
                ui.visuals_mut().extreme_bg_color = color(frame.theme, Role::Rule);
                let bar = ProgressBar::new(share as f32)
                    .desired_width(120.0)
                    .desired_height(8.0)
                    .fill(color(frame.theme, Role::P));
                ui.add(bar).accessible_name("Progress");
            }
            frame.button(ui, &AppCommand::Stop.into(), Button::new("Stop"));
        }
        Activity::Seeking => {
            ui.add(Label::new("Replaying to that step…").extend());
        }
        Activity::Stopped => {
            ui.add(Label::new("Stopped.").extend());
            let command = Command::from(PlaybackCommand::RunAgain);
            frame.button(ui, &command, Button::new(command.label()));
        }
    }
}
