//! Starting reads, writes and copies, and taking in what comes of them.

use std::path::PathBuf;

use egui::Context;

use super::{Controller, now};
use crate::Error;
use crate::app::dialogs::{Dialog, FileDialog, ImportDialog, LayersDialog, Purpose};
use crate::app::persistence::{IoJob, IoOutcome, SceneFile, Wanted, files};
use crate::app::platform::{self, Arrival, ArrivedFile};
use crate::app::state::command::FileCommand;
use crate::app::state::{Attempt, Document, Kept, OpenLecture, OpenLog, SceneWork};
use crate::document::Scene;
use crate::document::bookmark::Bookmark;
use crate::io::import::{Content, level};
use crate::lab::level::Level;
use crate::labs::LabKind;
use crate::ui::Toast;
use crate::words::sentence;

impl Controller {
    /// Nothing else is taken in during an export, since a scene that opened would end it.
    pub(super) fn is_exporting(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Exporting(_)))
    }

    /// Opens what has been dropped on the window, or handed over by a browser, one thing at a time.
    /// It is called once in each frame.
    pub fn accept(&mut self, arrivals: Vec<Arrival>, ctx: &Context) {
        for arrival in arrivals {
            match arrival {
                Arrival::Problem(problem) => self.report(&Error::new(problem)),
                Arrival::Notice(notice) => self.show_notice(notice),
                Arrival::File(file) => self.waiting_files.push_back(file),
            }
        }
        let is_choosing_outline =
            matches!(self.dialog, Some(Dialog::Import(_) | Dialog::Layers(_)));
        if is_choosing_outline || self.is_exporting() || self.io_queue.is_busy() {
            return;
        }
        if let Some(file) = self.waiting_files.pop_front() {
            if !self.waiting_files.is_empty() && !self.toast.as_ref().is_some_and(Toast::is_error) {
                self.show_notice("Opening the files one after another");
            }
            self.read_arrived(file, ctx);
            ctx.request_repaint();
        }
    }

    fn read_arrived(&mut self, file: ArrivedFile, ctx: &Context) {
        let job = match file {
            ArrivedFile::Path(path) => files::read_path(path),
            ArrivedFile::Bytes { name, bytes } => files::read_bytes(name, bytes),
        };
        if let Err(error) = self.start_io(job, ctx) {
            self.report(&error);
        }
    }

    /// Queues a job and closes the dialog. A job that fails at once leaves the dialog open, to show
    /// why.
    pub(super) fn start_io(&mut self, job: IoJob, ctx: &Context) -> Result<(), Error> {
        self.io_queue.push(job);
        let dialog = self.dialog.take();
        let result = self.poll_queue(ctx);
        if result.is_err() {
            self.dialog = dialog;
        }
        result
    }

    /// Lets an export and the queued jobs go on. It is called once in each frame.
    pub fn poll_io(&mut self, ctx: &Context) {
        self.follow_log(ctx);
        if let Err(error) = self.poll_export(ctx) {
            self.show_error(&error);
        }
        if let Err(error) = self.poll_queue(ctx) {
            self.show_error(&error);
        }
    }

    fn poll_export(&mut self, ctx: &Context) -> Result<(), Error> {
        if let Some(Dialog::Exporting(task)) = &mut self.dialog
            && let Some(outcome) = task.poll()
        {
            self.dialog = None;
            self.take_outcome(outcome?, ctx);
        }
        Ok(())
    }

    fn poll_queue(&mut self, ctx: &Context) -> Result<(), Error> {
        while !self.is_exporting()
            && let Some(outcome) = self.io_queue.poll()
        {
            self.take_outcome(outcome?, ctx);
        }
        Ok(())
    }

    pub(super) fn take_outcome(&mut self, outcome: IoOutcome, ctx: &Context) {
        self.track_work(now(ctx));
        match outcome {
            IoOutcome::Read { content, file } => self.receive(content, file),
            IoOutcome::JudgedAgain(renewal) => drop(self.renew_log(*renewal)),
            IoOutcome::EarlierWork(work) => self.dialog = Some(Dialog::EarlierWork(work)),
            IoOutcome::FoundAttempt(found) => {
                if let Some(Kept::Scene(scene)) = found.as_deref() {
                    self.resume_attempt(scene);
                }
            }
            IoOutcome::SavedLecture { document, file } => {
                if let Some(open) = &mut self.lecture {
                    open.history
                        .mark_saved(&document, &file.path, file.checksum);
                }
                self.announce_saved(&[file.path], &[]);
            }
            IoOutcome::SavedScene { document, file } => {
                let workspace = self.workspaces.of_mut(document.work.scene.lab.kind());
                workspace
                    .history
                    .mark_saved(&document, &file.path, file.checksum);
                let mut notices = Vec::new();
                if document.work.play.is_some_and(|play| play.is_frame_edited) {
                    notices.push("that is the level, without your edit of this frame".into());
                }
                self.announce_saved(&[file.path], &notices);
            }
            IoOutcome::SavedResult { attempt, path } => {
                self.workspace_mut().mark_attempt_saved(&attempt);
                self.announce_saved(&[path], &[]);
            }
            IoOutcome::FileChanged { document, file } => {
                self.ask_about_change(&document, &file, ctx);
            }
            IoOutcome::SavedFiles { paths, notices } => self.announce_saved(&paths, &notices),
            IoOutcome::TextToCopy { text, notice } => {
                self.toast = platform::copy_text(ctx, text, notice).map(Toast::notice);
            }
            IoOutcome::PictureToCopy { picture, notice } => {
                self.toast = platform::copy_picture(ctx, picture, notice).map(Toast::notice);
            }
        }
    }

    /// Asks whether to replace a file that a save has found changed.
    fn ask_about_change(
        &mut self,
        document: &Document<SceneWork>,
        file: &SceneFile,
        ctx: &Context,
    ) {
        let current = self.workspace().document();
        if current.path != document.path || self.dialog.is_some() {
            let cause = Error::new("it was not saved, as it may have been changed elsewhere");
            self.show_error(&cause.within(file.path.display()));
        } else if current.checksum == Some(file.checksum) {
            // The change was this window's own save, which had not ended when this one was asked for.
            self.apply(FileCommand::Save, ctx);
        } else {
            let dialog = FileDialog::for_changed_file(
                Purpose::Save,
                &file.path,
                document.checksum.is_some(),
            );
            self.dialog = Some(Dialog::File(dialog));
        }
    }

    /// Opens a scene, or offers the shapes of an outline file.
    pub(super) fn receive(&mut self, content: Content, file: Option<SceneFile>) {
        self.dialog = None;
        match content {
            Content::Scene(bookmark) => self.open_bookmark(*bookmark, file),
            Content::Lecture(lecture) => {
                // A file is one's own to work on, and a link is to be read.
                let is_editing = file.is_some();
                let open = OpenLecture::new(document_of(lecture, file), is_editing);
                self.open_lecture(open, f64::NEG_INFINITY);
            }
            Content::Log {
                log,
                notice,
                source,
            } => {
                let open = OpenLog::new(*log, source);
                let lab = open.scene().lab.kind();
                self.switch_to(lab);
                self.workspace_mut().open_log(open);
                if let Some(notice) = notice {
                    self.show_notice(sentence(&notice));
                }
            }
            Content::Level(layers) => self.offer_level(layers),
            Content::Shapes(shapes) => {
                let open = self.workspaces.lab();
                let takes_them = open.scene().lab.outlines().is_some();
                self.switch_to(if takes_them {
                    open.lab()
                } else {
                    LabKind::FOR_OUTLINES
                });
                let outlines = self
                    .workspace()
                    .scene()
                    .lab
                    .outlines()
                    .expect("the lab for outlines has them");
                let dialog = ImportDialog::new(shapes, outlines, self.last_imported_slot);
                self.dialog = Some(Dialog::Import(Box::new(dialog)));
            }
        }
    }

    /// Following a quiz's link again goes on with any attempt at it, from this window or another.
    fn open_bookmark(&mut self, bookmark: Bookmark, file: Option<SceneFile>) {
        let attempt = bookmark.quiz.map(|record| Attempt {
            is_saved: true,
            ..Attempt::new(record, bookmark.views)
        });
        self.switch_to(bookmark.scene.lab.kind());
        let workspace = self.workspace_mut();
        let set = attempt.as_ref().filter(|attempt| !attempt.is_begun());
        let is_set = set.is_some();
        if let Some((open, set)) = workspace.attempt().zip(set)
            && open.continues(set)
            && workspace.scene().lab == bookmark.scene.lab
        {
            return workspace.resume_quiz();
        }
        let work = SceneWork {
            attempt,
            ..bookmark.scene.into()
        };
        workspace.open(document_of(work, file));
        workspace.restore_place(bookmark.place, bookmark.views);
        if let Some(area) = bookmark.area {
            workspace.canvas.camera.show(area);
        }
        workspace.resume_quiz();
        if is_set {
            let set = Box::new(Kept::Scene(workspace.kept(true)));
            self.io_queue
                .push(self.autosaver.search(Wanted::AttemptAt(set)));
        }
    }

    /// Asks which layers are meant, and whether they are for the open log, unless there is no choice.
    fn offer_level(&mut self, layers: Vec<Level>) {
        let can_pair = self.workspace().log().is_some() && self.workspace().work().play.is_none();
        match &layers[..] {
            [only] if !can_pair && (!only.ledges.is_empty() || !only.one_way_shapes.is_empty()) => {
                self.open_level(only);
            }
            [_] if !can_pair => match level::combine(&layers, &[0], &[]) {
                Ok(level) => self.open_level(&level),
                Err(error) => self.show_error(&error),
            },
            _ => self.dialog = Some(Dialog::Layers(LayersDialog::new(layers, can_pair))),
        }
    }

    pub(super) fn open_level(&mut self, level: &Level) {
        self.open(Document::new(Scene::of_level(level)));
        if !level.notices.is_empty() {
            self.show_notice(sentence(&level.notices.join("; ")));
        }
    }

    pub(super) fn announce_saved(&mut self, paths: &[PathBuf], notices: &[String]) {
        let mut words = format!("Saved {}", platform::describe_files(paths));
        if !notices.is_empty() {
            words += &format!(", but {}", notices.join(", and "));
        }
        self.show_notice(words);
    }
}

fn document_of<W>(work: impl Into<W>, file: Option<SceneFile>) -> Document<W> {
    Document {
        checksum: file.as_ref().map(|file| file.checksum),
        path: file.map(|file| file.path),
        ..Document::new(work)
    }
}
