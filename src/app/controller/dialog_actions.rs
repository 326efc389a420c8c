//! What is done when a dialog ends.

use egui::Context;

use super::{Controller, now};
use crate::Error;
use crate::app::dialogs::{Dialog, DialogAction};
use crate::app::platform;
use crate::app::state::Document;
use crate::app::state::command::AppCommand;
use crate::document::lecture::Lecture;
use crate::ui::Toast;

impl Controller {
    pub fn finish_dialog(&mut self, action: DialogAction, ctx: &Context) {
        self.track_work(now(ctx));
        if let Err(error) = self.try_finish_dialog(action, ctx) {
            self.report(&error);
        }
        self.follow_dialog();
        ctx.request_repaint();
    }

    /// Puts what is being typed in a dialog into the lecture, where the autosave finds it. Once the
    /// dialog has gone, that is one edit. It is called in each frame.
    pub fn follow_dialog(&mut self) {
        let Some(open) = &mut self.lecture else {
            return;
        };
        let (index, edited) = match &self.dialog {
            Some(Dialog::Slide(dialog)) => (dialog.index, dialog.edited_lecture()),
            Some(Dialog::LectureTitle(title)) => {
                let mut lecture = Lecture::clone(open.lecture());
                lecture.title.clone_from(title);
                (open.index, lecture)
            }
            // These change a slide's scene, and the slide follows that.
            Some(Dialog::Label(_) | Dialog::File(_)) => return,
            _ => {
                let is_slide_stale = std::mem::take(&mut self.is_slide_stale);
                if open.history.settle() && is_slide_stale {
                    open.turn_to(open.document().work.slide);
                    self.show_edited_slide();
                }
                return;
            }
        };
        self.is_slide_stale = matches!(self.dialog, Some(Dialog::Slide(_)));
        if edited != **open.lecture()
            && let Err(error) = open.adjust(index, edited)
        {
            self.show_error(&error);
        }
    }

    fn take_back_typing(&mut self) {
        let is_label = matches!(self.dialog, Some(Dialog::Label(_)));
        let in_scene = self.workspace_mut().history.take_back();
        let in_lecture = self
            .lecture
            .as_mut()
            .is_some_and(|open| open.history.take_back());
        if (in_scene && !is_label) || in_lecture {
            self.show_notice("What you typed is undone, and Redo brings it back");
        }
    }

    fn try_finish_dialog(&mut self, action: DialogAction, ctx: &Context) -> Result<(), Error> {
        match action {
            // This closes the dialog itself, or puts another in its place.
            DialogAction::UsePath(purpose, path) => return self.use_path(purpose, path, ctx),
            DialogAction::Close => self.take_back_typing(),
            DialogAction::KeepEdit => drop(self.workspace_mut().history.settle()),
            DialogAction::GoTo(typed) => self.workspace_mut().go_to_typed(&typed, now(ctx))?,
            DialogAction::ImportOutline { slot, ring } => {
                self.last_imported_slot = Some(slot);
                self.workspace_mut().import_outline(slot, ring);
            }
            DialogAction::OpenExercise(exercise) => {
                self.open(Document::new(exercise.scene()));
            }
            DialogAction::OpenLevel(level) => self.open_level(&level),
            DialogAction::PairLevel(level) => {
                self.judge_again(|options| options.level = Some(*level));
            }
            DialogAction::SetTolerance(tolerance) => {
                self.judge_again(|options| options.tolerance = tolerance);
                return Ok(());
            }
            DialogAction::CopyMover { language, source } => {
                let notice = format!("Copied the mover in {language}");
                self.toast = platform::copy_text(ctx, source.into(), notice).map(Toast::notice);
            }
            DialogAction::Apply(commands) => {
                self.dialog = None;
                for command in commands {
                    self.apply(command, ctx);
                }
                return Ok(());
            }
            DialogAction::Rescue(slot, piece) => {
                self.dialog = None;
                return self.rescue(slot, *piece, ctx);
            }
            DialogAction::Quit => {
                self.may_lose_work = true;
                self.apply(AppCommand::Quit, ctx);
            }
            DialogAction::Recover(kept) => self.recover(*kept, now(ctx)),
        }
        self.dialog = None;
        Ok(())
    }
}
