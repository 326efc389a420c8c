//! Bringing work back at the start, and keeping it until the window closes.

use egui::{Context, ViewportCommand};

use super::{Controller, now};
use crate::Error;
use crate::app::dialogs::Dialog;
use crate::app::persistence::{
    AutosaveFolder, Autosaver, EarlierWork, IoOutcome, LectureSaver, Restored, SettingsSaver,
};
use crate::app::platform::{self, Storage};
use crate::app::state::{OpenLecture, Workspace};
use crate::labs::LabKind;

impl Controller {
    /// Brings back each lab's work, and goes to the lab that was used last.
    pub(super) fn restore(&mut self, storage: Storage, opens_something: bool) -> Result<(), Error> {
        self.settings_saver = Some(SettingsSaver::new(storage.clone(), self.settings.clone()));
        let mut folder = AutosaveFolder::open(storage)?;
        let mut last_written = None;
        for lab in LabKind::ALL {
            match folder.restore(lab)? {
                Restored::Nothing => {}
                Restored::SetAside(error) => self.show_error(&error),
                Restored::Work(autosave) => {
                    let workspace = self.workspaces.of_mut(lab);
                    *workspace = Workspace::new(autosave.document());
                    autosave.resume_in(workspace);
                    if Some(autosave.written) >= last_written {
                        last_written = Some(autosave.written);
                        self.workspaces.current_lab = lab;
                    }
                }
            }
        }
        let saver = LectureSaver::new(&folder);
        self.autosaver = Some(Autosaver::new(folder));
        self.offers_course &= last_written.is_none();
        self.restore_lecture(saver, opens_something);
        Ok(())
    }

    /// One with nothing unsaved makes way for whatever the window was started on.
    fn restore_lecture(&mut self, mut saver: LectureSaver, opens_something: bool) {
        match saver.restore() {
            Ok(Some(autosave)) if opens_something && !autosave.is_unsaved() => saver.clear(),
            Ok(Some(autosave)) => {
                let was_shown = autosave.was_shown();
                self.lecture = Some(autosave.open());
                if was_shown {
                    self.show_slide(f64::NEG_INFINITY);
                }
            }
            Ok(None) => {}
            Err(error) => self.show_error(&error),
        }
        self.lecture_saver = Some(saver);
    }

    /// Writes the work and the settings a moment after they change. It is called once in each
    /// frame.
    pub fn autosave_soon(&mut self, ctx: &Context) {
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.save_soon(self.workspaces.lab(), now(ctx), ctx);
            if autosaver.is_busy() {
                platform::repaint_soon(ctx);
            }
            if let Some(error) = autosaver.take_failure() {
                self.show_error(&error);
            }
        }
        let is_shown = self.workspaces.slide.is_some();
        if let Some((saver, open)) = self.lecture_saver.as_mut().zip(self.lecture.as_ref())
            && let Err(error) = saver.save_soon(open, is_shown, now(ctx), ctx)
        {
            self.show_error(&error);
        }
        if let Some(saver) = &mut self.settings_saver
            && let Err(error) = saver.save_soon(&self.settings, now(ctx), ctx)
        {
            self.show_error(&error);
        }
    }

    pub(super) fn autosave_now(&mut self) {
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.save_now(self.workspaces.lab());
        }
    }

    /// Blocks until the autosave is written.
    fn flush_autosave(&mut self) {
        if let Some((saver, open)) = self.lecture_saver.as_mut().zip(self.lecture.as_ref()) {
            // A failure is remembered, and asked about before the window closes.
            saver.save_now(open, self.workspaces.slide.is_some()).ok();
        }
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.flush(self.workspaces.lab());
        }
    }

    pub(super) fn list_earlier_work(&mut self, ctx: &Context) -> Result<(), Error> {
        // What was just opened over joins the earlier work only when its successor is written.
        self.flush_autosave();
        let Some(autosaver) = &self.autosaver else {
            self.dialog = Some(Dialog::EarlierWork(EarlierWork::default()));
            return Ok(());
        };
        self.start_io(autosaver.read_earlier_work(), ctx)
    }

    /// The labs whose work is neither in a file nor in an autosave.
    fn labs_at_risk(&self) -> Vec<LabKind> {
        let is_at_risk = |&lab: &LabKind| {
            let is_autosaved = self
                .autosaver
                .as_ref()
                .is_some_and(|saver| !saver.has_failed(lab));
            !is_autosaved && self.workspaces.of(lab).has_unsaved_work()
        };
        LabKind::ALL.into_iter().filter(is_at_risk).collect()
    }

    fn is_lecture_at_risk(&self) -> bool {
        self.lecture.as_ref().is_some_and(OpenLecture::is_unsaved)
            && self
                .lecture_saver
                .as_ref()
                .is_none_or(|saver| saver.has_failed)
    }

    /// Keeps the window open with a question, if closing it would lose work. It is called once in
    /// each frame.
    pub fn guard_closing(&mut self, ctx: &Context) {
        platform::warn_on_leaving(|| self.is_lecture_at_risk() || !self.labs_at_risk().is_empty());
        if self.may_lose_work || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let has_saved = self.finish_writes(ctx);
        let labs = self.labs_at_risk();
        if self.is_lecture_at_risk() {
            self.dialog = Some(Dialog::UnsavedLecture);
        } else if !labs.is_empty() {
            self.dialog = Some(Dialog::Closing(labs));
        } else if has_saved {
            return;
        }
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
    }

    /// Blocks until the saves and the autosave have ended. Returns whether every save went through.
    fn finish_writes(&mut self, ctx: &Context) -> bool {
        let mut has_saved = true;
        for outcome in self.io_queue.finish_saves() {
            has_saved &= !matches!(outcome, Err(_) | Ok(IoOutcome::FileChanged { .. }));
            match outcome {
                Ok(outcome) => self.take_outcome(outcome, ctx),
                Err(error) => self.show_error(&error),
            }
        }
        self.flush_autosave();
        has_saved
    }

    /// Finishes every write before the window closes. If a save fails, the autosave keeps that
    /// work, marked as unsaved.
    #[cfg(not(target_family = "wasm"))]
    pub fn close(&mut self) {
        // This cancels any export, and removes its hidden files.
        self.dialog = None;
        self.finish_writes(&Context::default());
        if let Some(saver) = &mut self.settings_saver {
            // There is no window left to show a failure in.
            saver.save_now(&self.settings).ok();
        }
    }
}
