//! Commands that open a lecture, go through it, change it or send it out.

use std::path::Path;
use std::sync::Arc;

use egui::Context;

use super::{Controller, now};
use crate::Error;
use crate::app::dialogs::{Dialog, FileDialog, Purpose, SlideDialog};
use crate::app::persistence::{SceneFile, clipboard, export, files};
use crate::app::state::command::LectureCommand;
use crate::app::state::{Document, Mode, OpenLecture, Panel};
use crate::document::lecture::{Lecture, Slide};
use crate::io::export::{Format, LectureForm, Style};
use crate::io::files::check_folder;

impl Controller {
    pub(super) fn can_use_lecture(&self, command: LectureCommand) -> bool {
        let workspace = self.workspace();
        let is_at_desk = self.mode == Mode::Desk;
        let open = self.lecture.as_ref();
        let shown = self.lecture_on_show().filter(|_| workspace.quiz.is_none());
        let edited = open.filter(|open| open.is_editing && is_at_desk);
        let can_edit_slide = shown.is_some() && edited.is_some();
        match command {
            LectureCommand::OpenBuiltIn(_) => true,
            LectureCommand::Next => shown.is_some_and(|open| {
                open.index + 1 < open.count() || self.neighbouring_stop(true).is_some()
            }),
            LectureCommand::Previous => {
                shown.is_some_and(|open| open.index > 0 || self.neighbouring_stop(false).is_some())
            }
            LectureCommand::Show(index) => open.is_some_and(|open| index < open.count()),
            LectureCommand::Reset => {
                open.is_some() && (self.lecture_on_show().is_none() || self.has_strayed())
            }
            LectureCommand::AddView => {
                let has_scene = self
                    .lecture_on_show()
                    .is_none_or(|open| open.slide().stage.is_some());
                is_at_desk && has_scene && workspace.quiz.is_none() && workspace.can_export()
            }
            LectureCommand::KeepView => {
                let viewed = self.slide_as_viewed();
                can_edit_slide
                    && viewed
                        .zip(shown)
                        .is_some_and(|(viewed, open)| viewed != **open.slide())
            }
            LectureCommand::AskForWords => can_edit_slide,
            LectureCommand::Delete => can_edit_slide && open.is_some_and(|open| open.count() > 1),
            LectureCommand::AddText | LectureCommand::AskForTitle => edited.is_some(),
            LectureCommand::Move { from, to } => {
                edited.is_some_and(|open| from != to && from.max(to) < open.count())
            }
            LectureCommand::Undo => edited.is_some_and(|open| open.history.can_undo()),
            LectureCommand::Redo => edited.is_some_and(|open| open.history.can_redo()),
            LectureCommand::ToggleEditing | LectureCommand::Close => open.is_some() && is_at_desk,
            LectureCommand::Save
            | LectureCommand::SaveAs
            | LectureCommand::Export(_)
            | LectureCommand::CopyLink(_) => open.is_some(),
        }
    }

    pub(super) fn apply_lecture(
        &mut self,
        command: LectureCommand,
        ctx: &Context,
    ) -> Result<(), Error> {
        self.keep_edit();
        let now = now(ctx);
        match command {
            LectureCommand::OpenBuiltIn(built_in) => {
                let document = Document::new(built_in.lecture());
                self.open_lecture(OpenLecture::new(document, false), now);
            }
            LectureCommand::Next => self.click(true, now),
            LectureCommand::Previous => self.click(false, now),
            LectureCommand::Show(index) => {
                self.open_lecture_mut().index = index;
                self.show_slide(now);
            }
            LectureCommand::Reset => self.show_slide(now),
            LectureCommand::AddView => self.add_view()?,
            LectureCommand::AddText => {
                let open = self.open_lecture_mut();
                open.lecture().check_room_for_a_slide()?;
                let dialog = SlideDialog::for_new(open.lecture().clone(), open.index + 1);
                self.dialog = Some(Dialog::Slide(Box::new(dialog)));
            }
            LectureCommand::KeepView => {
                if let Some(slide) = self.slide_as_viewed() {
                    self.keep_slide(slide)?;
                }
            }
            LectureCommand::AskForWords => {
                let open = self.open_lecture_mut();
                let (lecture, index) = (open.lecture().clone(), open.index);
                let dialog = SlideDialog::new(lecture, index, &*self.workspace().run.playback);
                self.dialog = Some(Dialog::Slide(Box::new(dialog)));
            }
            LectureCommand::AskForTitle => {
                self.dialog = Some(Dialog::LectureTitle(
                    self.open_lecture_mut().lecture().title.clone(),
                ));
            }
            LectureCommand::Move { from, to } => self.edit_lecture(to, |lecture| {
                let slide = lecture.slides.remove(from);
                lecture.slides.insert(to, slide);
            })?,
            LectureCommand::Delete => {
                let index = self.open_lecture_mut().index;
                self.edit_lecture(index, |lecture| drop(lecture.slides.remove(index)))?;
                self.show_notice(format!("Deleted slide {}. Undo brings it back", index + 1));
            }
            LectureCommand::Undo => {
                self.open_lecture_mut().undo();
                self.show_edited_slide();
            }
            LectureCommand::Redo => {
                self.open_lecture_mut().redo();
                self.show_edited_slide();
            }
            LectureCommand::ToggleEditing => {
                self.open_lecture_mut().is_editing ^= true;
                self.show_slide(now);
            }
            LectureCommand::Save => self.save_lecture(ctx)?,
            LectureCommand::SaveAs => self.ask_where_to_save_lecture(ctx),
            LectureCommand::Export(form) => {
                let ending = match form {
                    LectureForm::Slides => ".pdf",
                    LectureForm::Handouts => "-handouts.pdf",
                };
                let suggestion = self.open_lecture_mut().suggested_path(ending);
                self.ask_for_path(Purpose::ExportLecture(form, suggestion), ctx);
            }
            LectureCommand::CopyLink(form) => {
                let lecture = self.open_lecture_mut().lecture().clone();
                self.start_io(clipboard::lecture_link(lecture, form)?, ctx)?;
            }
            LectureCommand::Close => {
                self.lecture = None;
                self.workspaces.slide = None;
            }
        }
        Ok(())
    }

    pub(super) fn open_lecture_mut(&mut self) -> &mut OpenLecture {
        self.lecture
            .as_mut()
            .expect("the command needs an open lecture")
    }

    pub(super) fn open_lecture(&mut self, open: OpenLecture, now: f64) {
        self.keep_edit();
        self.track_work(now);
        self.lecture = Some(open);
        self.show_slide(now);
    }

    fn edit_lecture(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut Lecture),
    ) -> Result<(), Error> {
        self.open_lecture_mut().edit(index, change)?;
        self.show_edited_slide();
        Ok(())
    }

    fn keep_slide(&mut self, slide: Slide) -> Result<(), Error> {
        self.open_lecture_mut().replace_slide(slide)?;
        self.show_edited_slide();
        Ok(())
    }

    /// Puts a slide after the current one.
    fn insert_slide(&mut self, slide: Slide) -> Result<(), Error> {
        let open = self.open_lecture_mut();
        open.is_editing = true;
        let index = open.index + 1;
        self.edit_lecture(index, |lecture| {
            lecture.slides.insert(index, Arc::new(slide));
        })
    }

    fn add_view(&mut self) -> Result<(), Error> {
        let mut panels = self.shown_panels();
        // A desk's usual panels are too many for a hall.
        if panels == Panel::ALL {
            panels = self.settings.panels(&Mode::Presenting).to_vec();
        }
        let slide = self.workspace().to_slide(panels);
        slide.words.check()?;
        if self.lecture.is_some() {
            return self.insert_slide(slide);
        }
        let lecture = Lecture {
            title: String::new(),
            slides: vec![Arc::new(slide)],
        };
        lecture.check_size()?;
        let document = Document {
            is_unsaved: true,
            ..Document::new(lecture)
        };
        self.open_lecture(OpenLecture::new(document, true), f64::NEG_INFINITY);
        Ok(())
    }

    fn ask_where_to_save_lecture(&mut self, ctx: &Context) {
        let open = self.open_lecture_mut();
        let suggestion = open
            .document()
            .path
            .clone()
            .unwrap_or_else(|| open.suggested_path(".json"));
        self.ask_for_path(Purpose::SaveLecture(suggestion), ctx);
    }

    /// Saves it to its own file, unless something else has changed that.
    fn save_lecture(&mut self, ctx: &Context) -> Result<(), Error> {
        let document = self.open_lecture_mut().document().clone();
        let Some(path) = document.path.clone() else {
            self.ask_where_to_save_lecture(ctx);
            return Ok(());
        };
        if SceneFile::on_disk(&path).is_some_and(|file| Some(file.checksum) != document.checksum) {
            let dialog =
                FileDialog::for_changed_file(Purpose::SaveLecture(path.clone()), &path, true);
            self.dialog = Some(Dialog::File(dialog));
            return Ok(());
        }
        let job = files::save_lecture(document, path)?;
        self.start_io(job, ctx)
    }

    pub(super) fn export_lecture(&mut self, form: LectureForm, path: &Path) -> Result<(), Error> {
        if Format::of(path) != Ok(Format::Pdf) {
            return Err(Error::new(
                "a lecture is exported as a PDF, so its name must end in .pdf",
            ));
        }
        let style = match form {
            LectureForm::Slides => Style {
                theme: self.theme(),
                ..Style::default()
            },
            LectureForm::Handouts => Style::default(),
        };
        check_folder(path)?;
        let lecture = self.open_lecture_mut().lecture().clone();
        let task = export::start_lecture(lecture, form, style, path.to_owned());
        self.dialog = Some(Dialog::Exporting(task));
        Ok(())
    }
}
