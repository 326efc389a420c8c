//! What the window does with files and the clipboard: opening, saving and exporting.

use std::path::PathBuf;
use std::sync::mpsc;

use egui::{ColorImage, Context};

use super::command::Command;
use super::dialogs::{Dialog, Import, Purpose};
use super::history::Document;
use super::task::Task;
use super::workspace::Workspace;
use super::{App, platform};
use crate::export::{self, Format, Job, Press, Proof};
use crate::import::Content;
use crate::scene::LabKind;
use crate::stamp::Stamp;
use crate::{Error, files, link, open, work};

/// Reading this many bytes is one item of work.
const BYTES_IN_AN_ITEM: usize = 64;

/// A file or a text being read, and the path that it came from.
pub type Reading = (Task<Result<Content, Error>>, Option<PathBuf>);

/// An export under way. The window lays each page out, and a worker prints it.
pub struct Printing {
    pub job: Job,
    /// `None` follows the last page. This is dropped before the task, which may be waiting on it.
    pages: mpsc::Sender<Option<Proof>>,
    task: Task<Result<(), Error>>,
}

impl Printing {
    /// How many pages may wait for the worker.
    const AHEAD: usize = 4;

    fn new(job: Job) -> Self {
        let (order, count, (pages, inbox)) = (job.order.clone(), job.pages(), mpsc::channel());
        let task = Task::apart(move |pace| async move {
            let mut press = Press::new(order)?;
            pace.begin("Exporting", count).await;
            while let Some(page) = platform::receive(&inbox).await {
                press.print(&page).await?;
                pace.advance(1).await;
            }
            press.finish()
        });
        Self { job, pages, task }
    }

    pub fn printed(&self) -> usize {
        (self.task.progress().1 * self.job.pages() as f64).round() as usize
    }

    fn feed(&mut self) {
        while self.job.done < self.job.pages().min(self.printed() + Self::AHEAD) {
            let last = (self.job.done + 1 == self.job.pages()).then_some(None);
            // A worker that has failed takes no more, and says why in its result.
            [self.job.next_page()].into_iter().chain(last).for_each(|page| drop(self.pages.send(page)));
        }
    }
}

impl App {
    pub(super) fn read(
        &mut self,
        bytes: usize,
        path: Option<PathBuf>,
        read: impl FnOnce() -> Result<Content, Error> + Send + 'static,
    ) -> Result<(), Error> {
        let task = Task::start(|pace| async move {
            pace.begin("Reading", bytes / BYTES_IN_AN_ITEM).await;
            read()
        });
        self.reading = Some((task, path));
        self.keep_reading()?;
        self.dialog.take_if(|_| self.reading.is_some());
        Ok(())
    }

    pub(super) fn keep_reading(&mut self) -> Result<(), Error> {
        let Some(content) = self.reading.as_mut().and_then(|(task, _)| task.poll()) else { return Ok(()) };
        let path = self.reading.take().and_then(|(_, path)| path);
        content.map(|content| self.receive(content, path))
    }

    /// Opens a scene, or offers the shapes of an outline file.
    pub(super) fn receive(&mut self, content: Content, path: Option<PathBuf>) {
        self.dialog = None;
        self.toast.take_if(|toast| toast.has_been_seen());
        match content {
            Content::Scene(stamp) => {
                let under = &self.workspaces[stamp.scene.lab.kind() as usize];
                if under.document().unsaved || under.editor.draft().is_some() {
                    self.tell(
                        "Your own drawing is kept: Undo brings it back, and so does File → Earlier work"
                            .into(),
                    );
                }
                self.open(Document::new(stamp.scene, path.filter(|path| open::holds_a_scene(path))));
                self.workspaces[self.lab].restore(stamp.place, stamp.lens);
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
    pub(super) fn use_file(&mut self, purpose: &Purpose, path: PathBuf) -> Result<(), Error> {
        let (theme, workspace) = (self.theme(), &mut self.workspaces[self.lab]);
        match purpose {
            Purpose::Open | Purpose::Import => {
                let bytes = path.metadata().map_or(0, |about| about.len() as usize);
                return self.read(bytes, Some(path.clone()), move || open::file(&path));
            }
            Purpose::Export => {
                self.dialog = Some(Dialog::Exporting(Box::new(Printing::new(
                    self.export.job(workspace, theme, &path)?,
                ))));
                return Ok(());
            }
            Purpose::Worksheet => {
                return crate::exercise::save(self.export.exercise, &path)
                    .map(|paths| self.saved(&paths, None));
            }
            Purpose::Save => {
                files::save(&path, workspace.document().scene.to_json().as_bytes())?;
                workspace.history.saved_as(&path);
            }
            Purpose::Screenshot(_) if Format::of(&path) != Ok(Format::Png) => {
                return Err(Error::new("a screenshot is a PNG, so its name must end in .png"));
            }
            Purpose::Screenshot(picture) => {
                let opaque: Vec<u8> = picture
                    .pixels()
                    .iter()
                    .flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b(), 255])
                    .collect();
                let stamp =
                    Stamp::for_picture(&workspace.document().scene, workspace.player.place, workspace.lens);
                let size = [picture.width() as u32, picture.height() as u32];
                files::save(
                    &path,
                    &work::finish(async |_| export::encode_png(size, &opaque, &stamp).await)?,
                )?;
            }
        }
        self.saved(&[path], None);
        Ok(())
    }

    fn saved(&mut self, paths: &[PathBuf], notice: Option<&str>) {
        let shown = if platform::IS_BROWSER {
            paths[0].display().to_string()
        } else {
            platform::whereabouts(&paths[0])
        };
        let more = if paths.len() > 1 { format!(" and {} more", paths.len() - 1) } else { String::new() };
        self.dialog = None;
        let notice = notice.map(|notice| format!(", but {notice}")).unwrap_or_default();
        self.tell(format!("Saved {shown}{more}{notice}"));
    }

    pub(super) fn keep_exporting(&mut self) -> Result<(), Error> {
        let Some(Dialog::Exporting(printing)) = &mut self.dialog else { return Ok(()) };
        printing.feed();
        let Some(ended) = printing.task.poll() else { return Ok(()) };
        let (paths, notice) = (printing.job.paths(), printing.job.order.notice());
        self.dialog = None;
        ended.map(|()| self.saved(&paths, notice))
    }

    pub(super) fn copy_picture(&mut self) -> Result<(), Error> {
        let workspace = &self.workspaces[self.lab];
        let style = self.export.style(self.theme())?;
        let figure = workspace.subject(true).figure(workspace.player.place, 1.0, &style);
        self.copying = Some(Task::start(|_| async move {
            let rgba = export::rasterise(&figure, &style).await?;
            Ok(ColorImage::from_rgba_unmultiplied(style.size.0.map(|side| side as usize), &rgba))
        }));
        Ok(())
    }

    pub(super) fn keep_copying(&mut self, ctx: &Context) -> Result<(), Error> {
        let Some(picture) = self.copying.as_mut().and_then(Task::poll) else { return Ok(()) };
        self.copying = None;
        ctx.copy_image(picture?);
        self.tell("Copied the picture, as Export would draw it".into());
        Ok(())
    }

    pub(super) fn copy_link(&mut self, embedded: bool, ctx: &Context) -> Result<(), Error> {
        let (workspace, site) = (&self.workspaces[self.lab], platform::site());
        if embedded && site.is_none() {
            return Err(Error::new(
                "To embed a scene, set SWEEPLAB_SITE to the address of your browser build.",
            ));
        }
        let (scene, place) = (&workspace.document().scene, workspace.place_to_keep());
        let link =
            link::write(site.as_deref().unwrap_or(link::NO_SITE), scene, place, workspace.lens, embedded)?;
        ctx.copy_text(if embedded { link::frame(&link) } else { link });
        self.tell(
            match site {
                Some(_) if embedded => "Copied the HTML for a course page",
                Some(_) => "Copied a link to this scene and step",
                None => {
                    "Copied a link to paste into sweeplab. Set SWEEPLAB_SITE for one that opens in a browser"
                }
            }
            .into(),
        );
        Ok(())
    }

    pub(super) fn copy_table(&mut self, write: fn(&crate::explain::Table<'_>) -> String, ctx: &Context) {
        let Workspace { page, sidebar, .. } = &self.workspaces[self.lab];
        let [_, index] = sidebar.tabs(&**page);
        ctx.copy_text(write(&page.table(index)));
        self.tell(format!("Copied the table of {}", page.tables().titles[index].to_lowercase()));
    }
}
