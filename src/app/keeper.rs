//! Decides when the current lab and the settings are autosaved, and has a worker write a scene.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::App;
use super::autosave::{Autosave, Extras, Saved};
use super::chores::{Kind, then};
use super::command::Command;
use super::dialogs::Dialog;
use super::history::Document;
use super::platform::Shelf;
use super::settings::Settings;
use super::workspace::Workspace;
use crate::Error;
use crate::algorithms::geometry::{PointExt, point};
use crate::algorithms::polygons::Side;
use crate::document::Scene;
use crate::document::bookmark::Bookmark;
use crate::json::Number;
use crate::lab::{LabView, Place};
use crate::labs::LabKind;
use crate::task::Task;

/// How long a change waits to be autosaved, in seconds, so that a drag is not written at every frame.
const PATIENCE: f64 = 0.3;
/// When only the place has changed, it waits a second more for each so many numbers in the scene.
const NUMBERS_IN_A_SECOND: f64 = 20_000.0;

/// What an autosave is made from.
#[derive(Clone)]
struct Work {
    scene: Arc<Scene>,
    lineage: usize,
    extras: Extras,
    place: (Place, Option<LabView>),
}

#[derive(Default)]
pub struct Keeper {
    /// A worker has it while it writes.
    autosave: Option<Autosave>,
    writing: Option<Task<(Autosave, Result<(), Error>)>>,
    waiting: VecDeque<Work>,
    written: Option<Work>,
    changed_at: Option<f64>,
    /// Where the settings go, what is there, and since when they have differed.
    settings: Option<(Shelf, Settings, Option<f64>)>,
}

impl Keeper {
    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
    }
}

impl Work {
    fn of(workspace: &Workspace) -> Self {
        let (document, draft) = (workspace.document(), workspace.editor.draft());
        let extras = Extras {
            path: document
                .path
                .as_deref()
                .and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned)),
            unsaved: document.unsaved || draft.is_some(),
            draft: draft.map(|(side, points)| {
                (
                    side as usize,
                    points.iter().map(|&p| p.to_array()).collect(),
                )
            }),
        };
        Self {
            scene: document.scene.clone(),
            lineage: document.lineage,
            extras,
            place: (workspace.place_to_keep(), workspace.lab_view),
        }
    }

    fn write(self, mut autosave: Autosave) -> Task<(Autosave, Result<(), Error>)> {
        Task::start(|progress| async move {
            let bookmark =
                Bookmark::json(&self.scene, Some(self.place.0), self.place.1, &progress).await;
            let written =
                autosave.write(self.scene.lab.kind(), self.lineage, bookmark, &self.extras);
            (autosave, written)
        })
    }
}

fn document_of(
    Saved {
        bookmark, extras, ..
    }: &Saved,
) -> Document {
    Document {
        unsaved: extras.unsaved,
        ..Document::new(
            bookmark.scene.clone(),
            extras.path.as_ref().map(PathBuf::from),
        )
    }
}

fn resume(
    workspace: &mut Workspace,
    Saved {
        bookmark, extras, ..
    }: &Saved,
) {
    workspace.restore(bookmark.place, bookmark.lab_view);
    if let Some((side, points)) = &extras.draft {
        let points = points
            .iter()
            .filter(|p| p.iter().all(|&v| Number::checked(v).is_ok()));
        let points = points.map(|&[x, y]| Command::AddVertex(point(x, y)));
        [Command::Draw(Side::BOTH[side % 2])]
            .into_iter()
            .chain(points)
            .for_each(|command| drop(workspace.apply(command, 0.0)));
    }
}

impl App {
    /// Brings back each lab's work, and goes to the lab that was used last.
    pub(super) fn restore(&mut self, shelf: Shelf) -> Result<(), Error> {
        self.keeper.settings = Some((shelf.clone(), self.settings.clone(), None));
        let (mut autosave, mut latest) = (Autosave::open(shelf)?, None);
        for kind in LabKind::ALL {
            match autosave.restore(kind)? {
                Ok(Some(saved)) => {
                    self.workspaces[kind as usize] = Workspace::new(document_of(&saved));
                    resume(&mut self.workspaces[kind as usize], &saved);
                    latest = latest.max(Some((saved.when, kind as usize)));
                }
                Ok(None) => {}
                Err(error) => self.complain(&error),
            }
        }
        (self.keeper.autosave, self.lab) = (Some(autosave), latest.map_or(0, |(_, lab)| lab));
        Ok(())
    }

    /// Writes the current lab's autosave if it has changed: soon, or at once if `now` is `None`. Returns in how
    /// many seconds to ask again.
    pub(super) fn keep(&mut self, now: Option<f64>) -> Option<f64> {
        self.finish_writing(false);
        if self.keeper.is_busy() && now.is_some() {
            return Some(PATIENCE);
        }
        let (workspace, keeper) = (&self.workspaces[self.lab], &mut self.keeper);
        let work = Work::of(workspace);
        let same = keeper
            .written
            .as_ref()
            .filter(|old| Arc::ptr_eq(&old.scene, &work.scene) && old.extras == work.extras);
        // The place is not worth a write at every frame of play.
        if (keeper.autosave.is_none() && !keeper.is_busy())
            || same.is_some_and(|old| {
                old.place == work.place || (workspace.player.playing && now.is_some())
            })
        {
            return None;
        }
        let patience =
            PATIENCE + same.map_or(0.0, |_| work.scene.numbers() as f64 / NUMBERS_IN_A_SECOND);
        let wait = now.map(|now| *keeper.changed_at.get_or_insert(now) + patience - now);
        if wait.is_some_and(|wait| wait > 0.0) {
            return wait;
        }
        (keeper.written, keeper.changed_at) = (Some(work.clone()), None);
        keeper.waiting.push_back(work);
        self.finish_writing(false);
        self.keeper.is_busy().then_some(PATIENCE)
    }

    /// The same for the settings.
    pub(super) fn remember(&mut self, now: Option<f64>) -> Option<f64> {
        let (shelf, stored, since) = self
            .keeper
            .settings
            .as_mut()
            .filter(|(_, stored, _)| *stored != self.settings)?;
        if let Some(wait) = now
            .map(|now| *since.get_or_insert(now) + PATIENCE - now)
            .filter(|&wait| wait > 0.0)
        {
            return Some(wait);
        }
        (*stored, *since) = (self.settings.clone(), None);
        stored.store(shelf).unwrap_or_else(|error| {
            self.complain(&error.within("The layout could not be remembered"))
        });
        None
    }

    /// Goes on with the writes, in order.
    pub(super) fn finish_writing(&mut self, waits: bool) {
        loop {
            let Keeper {
                autosave,
                writing,
                waiting,
                ..
            } = &mut self.keeper;
            if let Some(work) = waiting.pop_front_if(|_| autosave.is_some()) {
                *writing = autosave.take().map(|autosave| work.write(autosave));
            }
            let ended = if waits {
                writing.take().map(Task::wait)
            } else {
                writing.as_mut().and_then(Task::poll)
            };
            let Some((returned, written)) = ended else {
                return;
            };
            (*autosave, *writing) = (Some(returned), None);
            written.unwrap_or_else(|error| self.complain(&error.within("Autosaving failed")));
        }
    }

    pub(super) fn earlier_work(&mut self, ctx: &Context) -> Result<(), Error> {
        // What has just been opened over is only put with the earlier work when its successor is written.
        self.keep(None);
        self.finish_writing(true);
        let others = self.keeper.autosave.as_ref().map(Autosave::earlier);
        self.chore(Kind::Reading, ctx, |_| async move {
            let all = if let Some(others) = others {
                others.await
            } else {
                Vec::new()
            };
            Ok(then(|app, _| app.dialog = Some(Dialog::Earlier(all))))
        })
    }

    pub(super) fn recover(&mut self, index: usize) {
        if let Some(Dialog::Earlier(all)) = self.dialog.take() {
            self.open(document_of(&all[index]));
            resume(&mut self.workspaces[self.lab], &all[index]);
        }
    }
}
