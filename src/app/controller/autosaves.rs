//! Bringing work back at the start, and keeping it until the window closes.

use egui::{Context, ViewportCommand};

use super::{Controller, now};
use crate::Error;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::persistence::{AutosaveFolder, Autosaver, IoOutcome, SettingsSaver, Slot};
use crate::app::platform::{self, Storage};
use crate::app::state::command::{FileCommand, LectureCommand};
use crate::app::state::{Kept, KeptScene, OpenLecture, Workspace};
use crate::labs::LabKind;
use crate::ui::Toast;

impl Controller {
    /// Brings back what was open, and goes to the lab that was used last.
    pub(super) fn restore(&mut self, storage: Storage, opens_something: bool) -> Result<(), Error> {
        let folder = AutosaveFolder::open(storage.clone())?;
        self.settings_saver = Some(SettingsSaver::new(storage, self.settings.clone()));
        let restored = folder.restore()?;
        for problem in &restored.problems {
            self.show_error(problem);
        }
        self.is_first_visit &= restored.kept.is_empty() && !self.settings.was_welcomed;
        self.settings.was_welcomed |= self.is_first_visit;
        let mut shows_slide = false;
        let mut on_slide = None;
        for (slot, kept) in &restored.kept {
            match (*slot, kept) {
                (Slot::Lab(lab), Kept::Scene(scene)) => {
                    let workspace = self.workspaces.of_mut(lab);
                    *workspace = Workspace::new(scene.document.clone());
                    workspace.resume(scene);
                    self.workspaces.current_lab = lab;
                }
                // One with nothing unsaved makes way for whatever the window was started on.
                (_, Kept::Lecture(lecture)) if lecture.document.is_unsaved || !opens_something => {
                    let document = lecture.document.clone();
                    self.lecture = Some(OpenLecture::new(document, lecture.is_editing));
                    shows_slide = lecture.is_shown;
                }
                (Slot::Slide, Kept::Scene(scene)) => on_slide = Some(scene),
                // The autosaver will find that these are not open.
                _ => {}
            }
        }
        if shows_slide {
            self.show_slide(f64::NEG_INFINITY);
            if let Some(scene) = on_slide {
                self.resume_attempt(scene);
            }
        }
        self.autosaver = Autosaver::new(folder, restored.kept);
        Ok(())
    }

    /// Goes on with an attempt, if it is at the scene on show and no answer is given there yet.
    pub(super) fn resume_attempt(&mut self, kept: &KeptScene) {
        let workspace = self.workspace_mut();
        if let Some(attempt) = kept.attempt()
            && workspace.scene().lab == kept.document.work.scene.lab
            && workspace.attempt().is_none_or(|open| !open.is_begun())
        {
            workspace.take_up(attempt.clone());
        }
    }

    pub(super) fn recover(&mut self, kept: Kept, now: f64) {
        match kept.with_fresh_ids() {
            Kept::Scene(scene) => {
                self.open(scene.document.clone());
                self.workspace_mut().resume(&scene);
            }
            Kept::Lecture(lecture) => {
                self.open_lecture(OpenLecture::new(lecture.document, lecture.is_editing), now);
            }
        }
    }

    /// Shows a piece of work that is kept nowhere, and saves it.
    pub(super) fn rescue(&mut self, slot: Slot, piece: Kept, ctx: &Context) -> Result<(), Error> {
        let is_lecture = matches!(piece, Kept::Lecture(_));
        let is_quiz = matches!(&piece, Kept::Scene(scene) if scene.attempt().is_some());
        match slot {
            Slot::Lab(lab) => self.switch_to(lab),
            Slot::Lecture => {}
            Slot::Frame(_) | Slot::Slide | Slot::Earlier(..) => self.recover(piece, now(ctx)),
        }
        if is_lecture {
            self.apply_lecture(LectureCommand::Save, ctx)
        } else if is_quiz {
            self.workspace_mut().resume_quiz();
            self.ask_for_path(Purpose::QuizResult, ctx);
            Ok(())
        } else {
            self.apply_file(FileCommand::Save, ctx)
        }
    }

    /// All that is open, with the current lab last.
    fn open_work(&self) -> Vec<(Slot, Kept)> {
        let mut open = Vec::new();
        let mut labs = LabKind::ALL;
        labs.sort_by_key(|&lab| lab == self.workspaces.current_lab);
        for lab in labs {
            let is_shown = lab == self.workspaces.current_lab;
            let (own, frame) = self.workspaces.of(lab).kept_with_frame(is_shown);
            open.extend(frame.map(|frame| (Slot::Frame(lab), Kept::Scene(frame))));
            open.push((Slot::Lab(lab), Kept::Scene(own)));
        }
        if let Some(lecture) = &self.lecture {
            let kept = lecture.kept(self.workspaces.slide.is_some());
            open.push((Slot::Lecture, Kept::Lecture(kept)));
        }
        if let Some(workspace) = &self.workspaces.slide {
            let mut slide = workspace.kept(false);
            // An edit is either the lecture's, or not meant to last.
            slide.document.is_unsaved = false;
            slide.document.work.play = None;
            open.push((Slot::Slide, Kept::Scene(slide)));
        }
        open
    }

    /// Shows the autosaver all that is open. It is called before anything that could close some
    /// work, so no command needs to look after what it replaces.
    pub(super) fn track_work(&mut self, now: f64) {
        let set_aside = self.autosaver.track(self.open_work(), now);
        if let Some(noun) = set_aside
            && !self.mode.is_embedded()
            && self.toast.as_ref().is_none_or(Toast::has_been_seen)
        {
            let mut words = format!("Your unsaved {noun} is kept in File → Earlier work");
            if self.autosaver.is_failing() {
                words += ", but only while this window is open";
            }
            self.show_notice(words);
        }
    }

    /// Writes the work and the settings a moment after they change. It is called once in each
    /// frame.
    pub fn autosave_soon(&mut self, ctx: &Context) {
        self.track_work(now(ctx));
        self.autosaver.write_due(now(ctx), ctx);
        if let Some(error) = self.autosaver.take_failure() {
            self.show_error(&error);
        }
        if let Some(saver) = &mut self.settings_saver
            && let Err(error) = saver.save_soon(&self.settings, now(ctx), ctx)
        {
            self.show_error(&error);
        }
        if self
            .toast
            .as_ref()
            .is_some_and(|toast| !toast.has_been_seen())
        {
            ctx.request_repaint();
        }
    }

    /// Keeps the window open with a question, if closing it would lose work. It is called once in
    /// each frame.
    pub fn guard_closing(&mut self, ctx: &Context) {
        platform::warn_on_leaving(|| !self.autosaver.at_risk().is_empty());
        if self.may_lose_work || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let has_saved = self.finish_writes(ctx);
        let at_risk = self.autosaver.at_risk();
        if !at_risk.is_empty() {
            self.dialog = Some(Dialog::Closing(at_risk));
        } else if has_saved {
            return;
        }
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
    }

    /// Blocks until the saves and the autosaves have ended. Returns whether every save went through.
    fn finish_writes(&mut self, ctx: &Context) -> bool {
        let mut has_saved = true;
        for outcome in self.io_queue.finish_saves() {
            has_saved &= !matches!(outcome, Err(_) | Ok(IoOutcome::FileChanged { .. }));
            match outcome {
                Ok(outcome) => self.take_outcome(outcome, ctx),
                Err(error) => self.show_error(&error),
            }
        }
        self.keep_edit();
        self.track_work(now(ctx));
        self.autosaver.flush(now(ctx));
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
