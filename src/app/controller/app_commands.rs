//! Commands for the window as a whole.

use egui::{Context, ViewportCommand};

use super::{Controller, now};
use crate::app::dialogs::{Dialog, Gallery, GoToDialog};
use crate::app::platform;
use crate::app::state::command::AppCommand;
use crate::app::state::{Mode, Panel};
use crate::figure::Theme;

impl Controller {
    pub(super) fn can_app(&self, command: AppCommand) -> bool {
        let workspace = self.workspace();
        let has = |panel: Panel| !panel.is_empty_in(&*workspace.run.page);
        match command {
            AppCommand::SwitchLab(_)
            | AppCommand::ToggleTheme
            | AppCommand::ShowHelp
            | AppCommand::ShowTerms
            | AppCommand::Quit => true,
            AppCommand::TogglePanel(panel) => {
                !self.mode.is_embedded()
                    && self.forced_visibility(panel).is_none()
                    && (panel == Panel::Timeline || has(panel))
            }
            AppCommand::AskForTitle | AppCommand::AskForLabel(_) => {
                workspace.is_editable() && !self.mode.is_embedded()
            }
            AppCommand::ToggleEnlarged(panel) => workspace.quiz.is_none() && has(panel),
            AppCommand::ToggleBar => self.mode == Mode::Presenting,
            AppCommand::DismissWelcome => self.is_first_visit,
            AppCommand::TogglePresenting | AppCommand::ShowGallery => !self.mode.is_embedded(),
            AppCommand::AskWhereToGo => {
                workspace.can_move_freely() && workspace.run.has_several_steps()
            }
            AppCommand::ShowReport => workspace.log().is_some() && workspace.quiz.is_none(),
            AppCommand::Stop => self.io_queue.is_busy() || workspace.run.runner.is_busy(),
        }
    }

    pub(super) fn apply_app(&mut self, command: AppCommand, ctx: &Context) {
        match command {
            AppCommand::SwitchLab(lab) => self.switch_to(lab),
            AppCommand::ToggleTheme => {
                self.settings.dark = self.theme() != Theme::Dark;
                self.is_print_theme = false;
            }
            AppCommand::TogglePanel(panel) if self.lecture_on_show().is_some() => {
                self.toggle_slide_panel(panel);
            }
            AppCommand::TogglePanel(panel) => self.settings.toggle_panel(panel, &self.mode),
            AppCommand::ToggleEnlarged(panel) => {
                self.enlarged = (self.enlarged != Some(panel)).then_some(panel);
            }
            AppCommand::TogglePresenting => {
                self.keep_edit();
                self.mode = if self.mode == Mode::Desk {
                    Mode::Presenting
                } else {
                    Mode::Desk
                };
                // What was done to a slide in the hall stays there.
                if self.lecture.is_some()
                    && (self.mode == Mode::Presenting || self.lecture_on_show().is_some())
                {
                    self.show_slide(now(ctx));
                }
                platform::set_fullscreen(ctx, self.mode == Mode::Presenting);
                ctx.request_repaint();
            }
            AppCommand::AskWhereToGo => self.dialog = Some(Dialog::GoTo(GoToDialog::default())),
            AppCommand::Stop if self.io_queue.is_busy() => self.io_queue.cancel_running(),
            AppCommand::Stop => self.workspace_mut().run.stop(),
            AppCommand::ShowReport => {
                self.dialog = self
                    .workspace()
                    .log()
                    .map(|open| Dialog::Report(open.log.report()));
            }
            AppCommand::ToggleBar => self.hides_bar = !self.hides_bar,
            AppCommand::ShowGallery => {
                self.is_first_visit = false;
                self.dialog = Some(Dialog::Gallery(Gallery::new(self.workspace().lab())));
            }
            AppCommand::DismissWelcome => self.is_first_visit = false,
            AppCommand::ShowHelp => self.dialog = Some(Dialog::Help),
            AppCommand::ShowTerms => self.dialog = Some(Dialog::Terms),
            AppCommand::AskForTitle => self.dialog = Some(Dialog::Title),
            AppCommand::AskForLabel(index) => self.dialog = Some(Dialog::Label(index)),
            AppCommand::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }
}
