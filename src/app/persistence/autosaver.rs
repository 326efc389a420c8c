//! Decides when the current lab is autosaved, and has a task write it.

use std::sync::{Arc, Mutex, MutexGuard};

use egui::Context;

use super::autosave_folder::{AutosaveFolder, Extras};
use super::debounce::{Debounce, WRITE_DELAY};
use super::files;
use super::io_queue::IoJob;
use crate::Error;
use crate::app::state::Workspace;
use crate::document::Scene;
use crate::document::bookmark::Bookmark;
use crate::lab::{LabView, Place};
use crate::task::{Progress, Task, TaskQueue};

/// When only the place has changed, the write waits a second more for each so many numbers in the
/// scene.
const NUMBERS_PER_SECOND: f64 = 20_000.0;

/// What an autosave is made from.
#[derive(Clone)]
struct Snapshot {
    scene: Arc<Scene>,
    document_id: usize,
    extras: Extras,
    place: Place,
    lab_view: Option<LabView>,
}

/// How a workspace differs from what was last written.
enum Change {
    Nothing,
    Place,
    Work,
}

impl Snapshot {
    fn of(workspace: &Workspace) -> Self {
        let document = workspace.document();
        // A browser has only a name, which cannot be made absolute.
        let absolute = document
            .path
            .clone()
            .map(|path| std::path::absolute(&path).unwrap_or(path));
        let extras = Extras {
            path: absolute.and_then(|path| path.to_str().map(str::to_owned)),
            checksum: document.checksum,
            unsaved: workspace.has_unsaved_work(),
            draft: workspace.editor.draft(),
        };
        Self {
            scene: document.scene.clone(),
            document_id: document.id,
            extras,
            place: workspace.place_to_store(),
            lab_view: workspace.lab_view,
        }
    }

    fn change_since(&self, written: Option<&Self>) -> Change {
        let Some(old) = written else {
            return Change::Work;
        };
        if !Arc::ptr_eq(&old.scene, &self.scene) || old.extras != self.extras {
            Change::Work
        } else if old.place != self.place || old.lab_view != self.lab_view {
            Change::Place
        } else {
            Change::Nothing
        }
    }

    async fn write(
        self,
        folder: Arc<Mutex<AutosaveFolder>>,
        progress: Arc<Progress>,
    ) -> Result<(), Error> {
        let bookmark =
            Bookmark::json(&self.scene, Some(self.place), self.lab_view, &progress).await;
        lock(&folder)
            .write(
                self.scene.lab.kind(),
                self.document_id,
                bookmark,
                &self.extras,
            )
            .map_err(|error| error.within("Autosaving failed"))
    }
}

fn lock(folder: &Mutex<AutosaveFolder>) -> MutexGuard<'_, AutosaveFolder> {
    folder.lock().expect("nothing panics under this lock")
}

/// Keeps a folder of autosaves up to date.
pub struct Autosaver {
    folder: Arc<Mutex<AutosaveFolder>>,
    writes: TaskQueue<(), Result<(), Error>>,
    /// The last one that was queued.
    written: Option<Snapshot>,
    debounce: Debounce,
}

impl Autosaver {
    pub fn new(folder: AutosaveFolder) -> Self {
        Self {
            folder: Arc::new(Mutex::new(folder)),
            writes: TaskQueue::default(),
            written: None,
            debounce: Debounce::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.writes.is_busy()
    }

    /// Lets the writes go on, and queues another once a change has waited long enough. It is called
    /// once in each frame.
    pub fn save_soon(
        &mut self,
        workspace: &Workspace,
        now: f64,
        ctx: &Context,
    ) -> Result<(), Error> {
        self.poll()?;
        if self.is_busy() {
            return Ok(());
        }
        let snapshot = Snapshot::of(workspace);
        let delay = match snapshot.change_since(self.written.as_ref()) {
            Change::Nothing => return Ok(()),
            // The place is not worth a write at every frame of play.
            Change::Place if workspace.player.is_playing => return Ok(()),
            Change::Place => WRITE_DELAY + snapshot.scene.numbers() as f64 / NUMBERS_PER_SECOND,
            Change::Work => WRITE_DELAY,
        };
        match self.debounce.remaining(delay, now) {
            Some(wait) => ctx.request_repaint_after_secs(wait as f32),
            None => self.queue(snapshot),
        }
        self.poll()
    }

    /// Queues any change with no wait, as before the workspace goes out of view.
    pub fn save_now(&mut self, workspace: &Workspace) {
        let snapshot = Snapshot::of(workspace);
        match snapshot.change_since(self.written.as_ref()) {
            Change::Nothing => {}
            Change::Place | Change::Work => self.queue(snapshot),
        }
    }

    /// The same, and blocks until every write has ended.
    pub fn flush(&mut self, workspace: &Workspace) -> Result<(), Error> {
        self.save_now(workspace);
        self.writes.finish(|()| true).into_iter().collect()
    }

    pub fn read_earlier_work(&self) -> IoJob {
        let folder = lock(&self.folder);
        files::read_earlier_work(folder.storage.clone(), folder.others())
    }

    fn queue(&mut self, snapshot: Snapshot) {
        self.written = Some(snapshot.clone());
        self.debounce = Debounce::default();
        let folder = self.folder.clone();
        self.writes.push((), || {
            Task::start(|progress| snapshot.write(folder, progress))
        });
    }

    fn poll(&mut self) -> Result<(), Error> {
        while let Some(written) = self.writes.poll() {
            written?;
        }
        Ok(())
    }
}
