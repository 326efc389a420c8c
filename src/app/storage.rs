//! What the window does with files and the clipboard: opening, saving, exporting and autosaving.

use std::path::{Path, PathBuf};

use egui::{ColorImage, Context};

use super::autosave::{Autosave, Extras, Saved};
use super::command::Command;
use super::dialogs::{Dialog, Import, Purpose};
use super::history::Document;
use super::workspace::Workspace;
use super::{App, platform};
use crate::export::{self, Format};
use crate::geometry::point;
use crate::import::Content;
use crate::polygons::Side;
use crate::scene::{LabKind, Number};
use crate::stamp::Stamp;
use crate::{Error, files};

/// How long a change waits to be autosaved, in seconds, so that a drag is not written at every frame.
const PATIENCE: f64 = 0.3;

/// What an autosave was last made from.
#[derive(Default)]
pub struct Keeper {
    autosave: Option<Autosave>,
    written: Option<(usize, u64, std::rc::Rc<crate::Scene>, Extras)>,
    due: Option<f64>,
}

fn stamp_of(workspace: &Workspace) -> String {
    Stamp::json(&workspace.document().scene.to_json(), workspace.player.place, workspace.lens)
}

fn extras_of(workspace: &Workspace) -> Extras {
    let (document, draft) = (workspace.document(), workspace.editor.draft());
    Extras {
        path: document
            .path
            .as_deref()
            .and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned)),
        unsaved: document.unsaved || draft.is_some(),
        draft: draft.map(|(side, points)| (side as usize, points.iter().map(|&p| p.into()).collect())),
    }
}

fn document_of(stamp: &Stamp, extras: &Extras) -> Document {
    Document {
        unsaved: extras.unsaved,
        ..Document::new(stamp.scene.clone(), extras.path.as_ref().map(PathBuf::from))
    }
}

fn resume(workspace: &mut Workspace, stamp: &Stamp, extras: &Extras) {
    workspace.restore(stamp.place, stamp.lens);
    if let Some((side, points)) = &extras.draft {
        let points = points
            .iter()
            .filter(|p| p.iter().all(|&v| Number::checked(v).is_ok()))
            .map(|&[x, y]| Command::AddVertex(point(x, y)));
        [Command::Draw(Side::BOTH[side % 2])]
            .into_iter()
            .chain(points)
            .for_each(|command| drop(workspace.apply(command, 0.0)));
    }
}

impl App {
    /// Brings back each lab's work, and goes to the lab that was used last.
    pub(super) fn restore(&mut self, folder: &Path) -> Result<(), Error> {
        let (mut autosave, mut latest) = (Autosave::open(folder)?, None);
        for kind in LabKind::ALL {
            match autosave.restore(kind)? {
                Ok(Some(Saved { stamp, extras, when })) => {
                    self.workspaces[kind as usize] = Workspace::new(document_of(&stamp, &extras));
                    resume(&mut self.workspaces[kind as usize], &stamp, &extras);
                    latest = latest.max(Some((when, kind as usize)));
                }
                Ok(None) => {}
                Err(error) => self.complain(&error),
            }
        }
        (self.keeper.autosave, self.lab) = (Some(autosave), latest.map_or(0, |(_, lab)| lab));
        Ok(())
    }

    /// Writes the current lab's autosave if it has changed: soon, or at once if `now` is `None`.
    pub(super) fn keep(&mut self, now: Option<f64>) -> Option<f64> {
        let workspace = &self.workspaces[self.lab];
        let autosave = self.keeper.autosave.as_mut()?;
        let (document, extras) = (workspace.document(), extras_of(workspace));
        let same = |(lab, revision, scene, old): &(usize, u64, std::rc::Rc<crate::Scene>, Extras)| {
            // The place is not worth a write at every frame of play.
            let place_kept = *revision == workspace.revision || (workspace.player.playing && now.is_some());
            *lab == self.lab && place_kept && std::rc::Rc::ptr_eq(scene, &document.scene) && *old == extras
        };
        if self.keeper.written.as_ref().is_some_and(same) {
            return None;
        }
        if let Some(wait) =
            now.map(|now| *self.keeper.due.get_or_insert(now + PATIENCE) - now).filter(|&wait| wait > 0.0)
        {
            return Some(wait);
        }
        let written =
            autosave.write(document.scene.lab.kind(), document.lineage, &stamp_of(workspace), &extras);
        (self.keeper.written, self.keeper.due) =
            (Some((self.lab, workspace.revision, document.scene.clone(), extras)), None);
        if let Err(error) = written {
            self.complain(&error.within("Autosaving failed"));
        }
        None
    }

    pub(super) fn earlier_work(&mut self) {
        self.dialog =
            Some(Dialog::Earlier(self.keeper.autosave.as_ref().map(Autosave::earlier).unwrap_or_default()));
    }

    pub(super) fn recover(&mut self, index: usize) {
        if let Some(Dialog::Earlier(all)) = self.dialog.take() {
            self.open(document_of(&all[index].stamp, &all[index].extras));
            resume(&mut self.workspaces[self.lab], &all[index].stamp, &all[index].extras);
        }
    }

    /// Opens a scene, or offers the shapes of an outline file.
    pub(super) fn receive(&mut self, content: Content, path: Option<PathBuf>) {
        self.dialog = None;
        match content {
            Content::Scene(stamp) => {
                self.open(Document::new(stamp.scene, path.filter(|path| files::holds_a_scene(path))));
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
        let workspace = &mut self.workspaces[self.lab];
        match purpose {
            Purpose::Open | Purpose::Import => {
                return files::open(&path).map(|content| self.receive(content, Some(path)));
            }
            Purpose::Export => {
                return self
                    .export
                    .job(workspace, self.theme, &path)
                    .map(|job| self.dialog = Some(Dialog::Exporting(Box::new(job))));
            }
            Purpose::Worksheet => {
                return crate::exercise::save(self.export.exercise, &path).map(|paths| self.saved(&paths));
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
                files::save(
                    &path,
                    &export::encode_png(
                        [picture.width() as u32, picture.height() as u32],
                        &opaque,
                        &stamp_of(workspace),
                    )?,
                )?;
            }
        }
        self.saved(&[path]);
        Ok(())
    }

    fn saved(&mut self, paths: &[PathBuf]) {
        let shown = std::path::absolute(&paths[0]).unwrap_or_else(|_| paths[0].clone());
        let more = if paths.len() > 1 { format!(" and {} more", paths.len() - 1) } else { String::new() };
        self.dialog = None;
        self.tell(format!("Saved {}{more}", shown.display()));
    }

    /// Makes some more pages of the export under way.
    pub(super) fn keep_exporting(&mut self, ctx: &Context) {
        let Some(Dialog::Exporting(mut job)) =
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Exporting(_)))
        else {
            return;
        };
        let mut more = Ok(true);
        platform::spend_a_slice(|| {
            more = job.advance();
            more == Ok(true)
        });
        ctx.request_repaint();
        match more {
            Ok(true) => self.dialog = Some(Dialog::Exporting(job)),
            ended => match ended.map(|_| job.paths()).and_then(|paths| job.finish().map(|()| paths)) {
                Ok(paths) => self.saved(&paths),
                Err(error) => self.complain(&error),
            },
        }
    }

    pub(super) fn copy_picture(&mut self, ctx: &Context) -> Result<(), Error> {
        let workspace = &self.workspaces[self.lab];
        let style = self.export.style(self.theme)?;
        let rgba =
            export::rasterise(&workspace.subject(true).figure(workspace.player.place, 1.0, &style), &style)?;
        ctx.copy_image(ColorImage::from_rgba_unmultiplied(style.size.0.map(|side| side as usize), &rgba));
        self.tell("Copied the picture, as Export would draw it".into());
        Ok(())
    }

    pub(super) fn copy_table(&mut self, write: fn(&crate::explain::Table<'_>) -> String, ctx: &Context) {
        let Workspace { page, sidebar, .. } = &self.workspaces[self.lab];
        let [_, index] = sidebar.tabs(&**page);
        ctx.copy_text(write(&page.table(index)));
        self.tell(format!("Copied the table of {}", page.tables().titles[index].to_lowercase()));
    }
}
