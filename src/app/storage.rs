//! What the window does with files: opening, saving and exporting.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use egui::{ColorImage, Context};

use super::chores::{Kind, Sequel, then};
use super::command::Command;
use super::dialogs::{Dialog, Import, Purpose};
use super::history::Document;
use super::{App, platform};
use crate::document::bookmark::Bookmark;
use crate::io::export::{Exporter, Format, Job, RenderedPage};
use crate::io::import::Content;
use crate::io::{export, files};
use crate::labs::LabKind;
use crate::task::Task;
use crate::{Error, open, task};

/// A log has each of its frames solved, so even a short one may be slow.
fn is_quick_to_read(name: &Path, bytes: usize) -> bool {
    bytes < 256 * 1024 && !open::is_log(name)
}

/// Reads a file that is in memory.
pub async fn read(name: &str, bytes: &[u8]) -> Result<Content, Error> {
    if is_quick_to_read(name.as_ref(), bytes.len()) {
        open::bytes(name.as_ref(), bytes)
    } else {
        platform::read_apart(name, bytes).await
    }
}

fn received(content: Content, path: Option<PathBuf>) -> Sequel {
    then(|app, _| app.receive(content, path))
}

/// An export under way. The window lays each page out, and a worker prints it.
pub struct Printing {
    pub job: Job,
    /// `None` follows the last page. This is dropped before the task, which may be waiting on it.
    pages: mpsc::Sender<Option<RenderedPage>>,
    task: Task<Result<(), Error>>,
}

impl Printing {
    /// How many pages may wait for the worker.
    const AHEAD: usize = 4;

    fn new(job: Job) -> Self {
        let (request, count, (pages, inbox)) = (job.request.clone(), job.pages(), mpsc::channel());
        let task = Task::start_pinned(move |progress| async move {
            let mut exporter = Exporter::new(request)?;
            progress.begin("Exporting", count).await;
            while let Some(page) = task::wait_for(|| inbox.try_recv().ok()).await {
                exporter.print(&page).await?;
                progress.advance(1).await;
            }
            exporter.finish()
        });
        Self { job, pages, task }
    }

    pub fn printed(&self) -> usize {
        (self.task.status().share() * self.job.pages() as f64).round() as usize
    }

    fn feed(&mut self) {
        while self.job.done < self.job.pages().min(self.printed() + Self::AHEAD) {
            let last = (self.job.done + 1 == self.job.pages()).then_some(None);
            // A worker that has failed takes no more, and says why in its result.
            [self.job.next_page()]
                .into_iter()
                .chain(last)
                .for_each(|page| drop(self.pages.send(page)));
        }
    }
}

impl App {
    pub(super) fn read(
        &mut self,
        name: String,
        bytes: Arc<Vec<u8>>,
        ctx: &Context,
    ) -> Result<(), Error> {
        self.chore(Kind::Reading, ctx, |_| async move {
            Ok(received(read(&name, &bytes).await?, None))
        })
    }

    /// Opens a scene, or offers the shapes of an outline file.
    pub(super) fn receive(&mut self, content: Content, path: Option<PathBuf>) {
        self.dialog = None;
        match content {
            Content::Scene(bookmark) => {
                let under = &self.workspaces[bookmark.scene.lab.kind() as usize];
                if under.document().unsaved || under.editor.draft().is_some() {
                    self.tell(
                        "Your own drawing is kept: Undo brings it back, and so does File → Earlier work"
                            .into(),
                    );
                }
                self.open(Document::new(
                    bookmark.scene,
                    path.filter(|path| open::holds_a_scene(path)),
                ));
                self.workspaces[self.lab].restore(bookmark.place, bookmark.lab_view);
            }
            Content::Shapes(shapes) => {
                self.switch_to(LabKind::Polygons);
                self.dialog = Some(Dialog::Import(Import::new(
                    shapes,
                    &self.workspaces[self.lab].document().scene,
                    self.imported,
                )));
            }
        }
    }

    /// Asks for a path: with the desktop's own dialog if there is one, and otherwise as typed text.
    pub(super) fn ask(&mut self, purpose: Purpose, ctx: &Context) {
        let workspace = &self.workspaces[self.lab];
        match platform::pick(&purpose, &purpose.suggestion(workspace, &self.export)) {
            platform::Picked::Path(path) => self.apply(Command::Chosen(purpose, path), ctx),
            platform::Picked::Nothing => {}
            platform::Picked::NoDialog => {
                self.dialog = Some(Dialog::asking(purpose, workspace, &self.export));
            }
        }
        ctx.request_repaint();
    }

    /// Reads or writes the chosen file.
    pub(super) fn use_file(
        &mut self,
        purpose: Purpose,
        path: PathBuf,
        ctx: &Context,
    ) -> Result<(), Error> {
        match purpose {
            Purpose::Open | Purpose::Import => self.chore(Kind::Reading, ctx, |_| async move {
                if path
                    .metadata()
                    .is_ok_and(|about| !is_quick_to_read(&path, about.len() as usize))
                {
                    task::pause().await;
                }
                Ok(received(open::file(&path)?, Some(path)))
            }),
            Purpose::Export => {
                let job = self
                    .export
                    .job(&self.workspaces[self.lab], self.theme(), &path)?;
                self.dialog = Some(Dialog::Exporting(Box::new(Printing::new(job))));
                Ok(())
            }
            Purpose::Worksheet => {
                let paths = crate::exercise::save(self.export.exercise, &path)?;
                self.dialog = None;
                self.saved(&paths, None);
                Ok(())
            }
            Purpose::Save => self.save(path, ctx),
            Purpose::Screenshot(picture) => self.save_screenshot(picture, path, ctx),
        }
    }

    fn save(&mut self, path: PathBuf, ctx: &Context) -> Result<(), Error> {
        files::check_folder(&path)?;
        let (lab, document) = (self.lab, self.workspaces[self.lab].document().clone());
        self.chore(Kind::Saving, ctx, move |progress| async move {
            files::save(&path, document.scene.write(&progress).await.as_bytes())?;
            Ok(then(move |app, _| {
                app.workspaces[lab].history.saved_as(&document, &path);
                app.saved(&[path], None);
            }))
        })
    }

    fn save_screenshot(
        &mut self,
        picture: Arc<ColorImage>,
        path: PathBuf,
        ctx: &Context,
    ) -> Result<(), Error> {
        if Format::of(&path) != Ok(Format::Png) {
            return Err(Error::new(
                "a screenshot is a PNG, so its name must end in .png",
            ));
        }
        files::check_folder(&path)?;
        let workspace = &self.workspaces[self.lab];
        let (scene, place, lab_view) = (
            workspace.document().scene.clone(),
            workspace.player.place,
            workspace.lab_view,
        );
        self.chore(Kind::Saving, ctx, move |_| async move {
            let opaque: Vec<u8> = picture
                .pixels()
                .iter()
                .flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b(), 255])
                .collect();
            let size = [picture.width() as u32, picture.height() as u32];
            let bookmark = Bookmark::for_picture(&scene, place, lab_view).await;
            files::save(&path, &export::encode_png(size, &opaque, &bookmark).await?)?;
            Ok(then(|app, _| app.saved(&[path], None)))
        })
    }

    fn saved(&mut self, paths: &[PathBuf], notice: Option<&str>) {
        let shown = if platform::IS_BROWSER {
            paths[0].display().to_string()
        } else {
            platform::whereabouts(&paths[0])
        };
        let more = if paths.len() > 1 {
            format!(" and {} more", paths.len() - 1)
        } else {
            String::new()
        };
        let notice = notice
            .map(|notice| format!(", but {notice}"))
            .unwrap_or_default();
        self.tell(format!("Saved {shown}{more}{notice}"));
    }

    pub(super) fn keep_exporting(&mut self) -> Result<(), Error> {
        let Some(Dialog::Exporting(printing)) = &mut self.dialog else {
            return Ok(());
        };
        printing.feed();
        let Some(ended) = printing.task.poll() else {
            return Ok(());
        };
        let (paths, notice) = (printing.job.paths(), printing.job.request.notice());
        self.dialog = None;
        ended.map(|()| self.saved(&paths, notice))
    }
}
