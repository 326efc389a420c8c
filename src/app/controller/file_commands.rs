//! Commands that bring a scene in, or send something out.

use std::path::PathBuf;

use egui::Context;

use super::Controller;
use crate::Error;
use crate::app::dialogs::{Dialog, FileDialog, Purpose};
use crate::app::persistence::{Wanted, clipboard, export, files};
use crate::app::platform::{Picked, Picker};
use crate::app::state::command::FileCommand;
use crate::app::state::{Document, Panel, Quiz};
use crate::document::Scene;
use crate::document::link::LinkForm;
use crate::io::worksheet::{self, Assignment};
use crate::lab::RelatedScene;

impl Controller {
    pub(super) fn can_file(&self, command: &FileCommand) -> bool {
        let workspace = self.workspace();
        match command {
            FileCommand::New
            | FileCommand::Open
            | FileCommand::OpenExample(_)
            | FileCommand::Import
            | FileCommand::Paste(_)
            | FileCommand::EarlierWork
            | FileCommand::Save
            | FileCommand::SaveAs
            | FileCommand::Screenshot
            | FileCommand::CopyLink
            | FileCommand::CopyEmbedCode => true,
            FileCommand::Worksheet => workspace.lab().exercises().is_ok(),
            FileCommand::Export | FileCommand::CopyPicture => workspace.can_export(),
            FileCommand::CopyTable(_) => {
                workspace.can_export() && !Panel::Table.is_empty_in(&*workspace.run.page)
            }
            FileCommand::SaveQuizResult => {
                workspace.quiz.as_ref().is_some_and(Quiz::can_be_handed_in)
            }
            FileCommand::OpenRelated(action) => {
                workspace.quiz.is_none()
                    && workspace.lab().info().open_related == Some(*action)
                    && workspace.run.page.extras().related.is_some()
            }
        }
    }

    pub(super) fn apply_file(&mut self, command: FileCommand, ctx: &Context) -> Result<(), Error> {
        match command {
            FileCommand::New => self.open(Document::new(self.workspace().scene().blank())),
            FileCommand::OpenExample(example) => self.open(Document::new(example.scene())),
            FileCommand::OpenRelated(_) => {
                if let Some(text) = self
                    .workspace()
                    .run
                    .page
                    .extras()
                    .related
                    .and_then(RelatedScene::text)
                {
                    let mut scene = Scene::from_json(&text)?;
                    scene.about.y_down = self.workspace().about().y_down;
                    self.open(Document::new(scene));
                }
            }
            FileCommand::Open => self.ask_for_path(Purpose::Open, ctx),
            FileCommand::SaveQuizResult => self.ask_for_path(Purpose::QuizResult, ctx),
            FileCommand::Import => self.ask_for_path(Purpose::Import, ctx),
            FileCommand::Paste(text) => self.start_io(files::read_pasted(text), ctx)?,
            FileCommand::EarlierWork => {
                self.start_io(self.autosaver.search(Wanted::Everything), ctx)?;
            }
            FileCommand::Save => match self.workspace().document().path.clone() {
                Some(path) => {
                    let document = self.workspace().document().clone();
                    self.start_io(files::save_scene(document, path)?, ctx)?;
                }
                None => self.ask_for_path(Purpose::Save, ctx),
            },
            FileCommand::SaveAs => self.ask_for_path(Purpose::Save, ctx),
            FileCommand::Export => {
                self.workspace_mut().run.player.is_playing = false;
                self.export_what_is_on_show();
                self.export_options.reset_range(self.workspaces.current());
                self.open_file_dialog(Purpose::Export);
            }
            FileCommand::Worksheet => self.open_file_dialog(Purpose::Worksheet),
            FileCommand::Screenshot => {
                self.workspace_mut().run.player.is_playing = false;
                self.screenshot.request();
            }
            FileCommand::CopyLink => {
                self.start_io(clipboard::link(self.workspace(), LinkForm::Address)?, ctx)?;
            }
            FileCommand::CopyEmbedCode => {
                self.start_io(clipboard::link(self.workspace(), LinkForm::EmbedCode)?, ctx)?;
            }
            FileCommand::CopyPicture => {
                self.export_what_is_on_show();
                let style = self.export_options.style(self.theme())?;
                self.start_io(clipboard::picture(self.workspace(), style), ctx)?;
            }
            FileCommand::CopyTable(form) => {
                self.start_io(clipboard::table(self.workspace(), form)?, ctx)?;
            }
        }
        Ok(())
    }

    fn export_what_is_on_show(&mut self) {
        let folded = self.workspace().sidebar.folded.clone();
        self.export_options
            .follow_window(self.shown_panels(), folded);
    }

    /// Asks where to save a screenshot, once it has been taken. It is called once in each frame.
    pub fn poll_screenshot(&mut self, ctx: &Context) {
        if let Some(picture) = self.screenshot.poll(ctx) {
            self.ask_for_path(Purpose::Screenshot(picture), ctx);
        }
    }

    fn open_file_dialog(&mut self, purpose: Purpose) {
        self.dialog = Some(Dialog::File(FileDialog::new(
            purpose,
            self.workspace(),
            &self.export_options,
        )));
    }

    /// Asks in the platform's own dialog if there is one, and otherwise for typed text.
    pub(super) fn ask_for_path(&mut self, purpose: Purpose, ctx: &Context) {
        ctx.request_repaint();
        let suggestion = purpose.suggest_path(self.workspace(), &self.export_options);
        let mut picker = purpose.pick(&suggestion);
        let mut dialog = FileDialog::new(purpose, self.workspace(), &self.export_options);
        match picker.poll() {
            Some(Picked::Nothing) => return,
            Some(Picked::NoDialog) => {}
            Some(picked) => dialog.wait_for(Picker::ended(picked)),
            None => dialog.wait_for(picker),
        }
        self.dialog = Some(Dialog::File(dialog));
    }

    /// Reads or writes the chosen file.
    pub(super) fn use_path(
        &mut self,
        purpose: Purpose,
        path: PathBuf,
        ctx: &Context,
    ) -> Result<(), Error> {
        let workspace = self.workspace();
        match purpose {
            Purpose::Open | Purpose::Import => self.start_io(files::read_path(path), ctx)?,
            Purpose::Save => {
                self.start_io(
                    files::save_scene_as(workspace.document().clone(), path)?,
                    ctx,
                )?;
            }
            Purpose::QuizResult => self.start_io(files::save_quiz_result(workspace, path)?, ctx)?,
            Purpose::Screenshot(picture) => {
                self.start_io(files::save_screenshot(picture, workspace, path)?, ctx)?;
            }
            Purpose::Export => {
                let job = self.export_options.job(workspace, self.theme(), &path)?;
                self.workspace_mut().history.settle();
                self.dialog = Some(Dialog::Exporting(export::start(job)));
            }
            Purpose::SaveLecture(_) => {
                let document = self.open_lecture_mut().document().clone();
                self.start_io(files::save_lecture(document, path)?, ctx)?;
            }
            Purpose::ExportLecture(form, _) => self.export_lecture(form, &path)?,
            Purpose::Worksheet => {
                let assignment = if self.export_options.uses_own_scene {
                    Assignment::of_scene(Scene::clone(workspace.scene()))
                } else {
                    Assignment::of_exercise(self.export_options.exercise)
                };
                let notices = worksheet::save(&[assignment], &path)?;
                self.dialog = None;
                self.announce_saved(&worksheet::paths(&path, false), &notices);
            }
        }
        Ok(())
    }
}
