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
use crate::lab::quiz::QuizRecord;
use crate::lab::{LabView, Place, outline};
use crate::labs::LabKind;
use crate::task::{Progress, Task, TaskQueue};

/// When only the place has changed, the write waits a second more for each so many numbers in the
/// scene.
const NUMBERS_PER_SECOND: f64 = 20_000.0;
/// How long a failed write waits to be tried again, in seconds.
const RETRY_DELAY: f64 = 5.0;

/// What an autosave is made from.
#[derive(Clone)]
struct Snapshot {
    scene: Arc<Scene>,
    document_id: usize,
    extras: Extras,
    place: Place,
    lab_view: Option<LabView>,
    quiz: Option<QuizRecord>,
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
            // They take a pass over the scene, and so are found only when it is written.
            repeats: None,
        };
        Self {
            scene: document.scene.clone(),
            document_id: document.id,
            extras,
            place: workspace.place_to_store(),
            lab_view: workspace.lab_view,
            quiz: workspace.quiz_record().cloned(),
        }
    }

    fn change_since(&self, written: Option<&Self>) -> Change {
        let Some(old) = written else {
            return Change::Work;
        };
        if !Arc::ptr_eq(&old.scene, &self.scene)
            || old.extras != self.extras
            || old.quiz != self.quiz
        {
            Change::Work
        } else if old.place != self.place || old.lab_view != self.lab_view {
            Change::Place
        } else {
            Change::Nothing
        }
    }

    fn lab(&self) -> LabKind {
        self.scene.lab.kind()
    }

    async fn write(
        &self,
        folder: &Mutex<AutosaveFolder>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let bookmark = Bookmark::json(
            &self.scene,
            Some(self.place),
            self.lab_view,
            self.quiz.clone(),
            progress,
        )
        .await;
        let outlines = self.scene.lab.outlines();
        let repeats =
            outlines.map(|outlines| [0, 1].map(|slot| outline::repeats(outlines.outline(slot))));
        let extras = Extras {
            repeats: repeats.filter(|[p, q]| !p.is_empty() || !q.is_empty()),
            ..self.extras.clone()
        };
        lock(folder).write(self.lab(), self.document_id, bookmark, &extras)
    }
}

fn lock(folder: &Mutex<AutosaveFolder>) -> MutexGuard<'_, AutosaveFolder> {
    folder.lock().expect("nothing panics under this lock")
}

/// Keeps a folder of autosaves up to date.
pub struct Autosaver {
    folder: Arc<Mutex<AutosaveFolder>>,
    writes: TaskQueue<(), (Snapshot, Result<(), Error>)>,
    /// The last one that was queued.
    written: Option<Snapshot>,
    debounce: Debounce,
    /// Those that could not be written, oldest first. Each is the latest of its document.
    failed: Vec<Snapshot>,
    retry: Debounce,
    /// A failure that the user has yet to be told of.
    news: Option<Error>,
}

impl Autosaver {
    pub fn new(folder: AutosaveFolder) -> Self {
        Self {
            folder: Arc::new(Mutex::new(folder)),
            writes: TaskQueue::default(),
            written: None,
            debounce: Debounce::default(),
            failed: Vec::new(),
            retry: Debounce::default(),
            news: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.writes.is_busy()
    }

    /// Whether a lab's last write failed.
    pub fn has_failed(&self, lab: LabKind) -> bool {
        self.failed.iter().any(|snapshot| snapshot.lab() == lab)
    }

    /// Why autosaving has begun to fail. It is told once, however many more tries fail.
    pub fn take_failure(&mut self) -> Option<Error> {
        self.news.take()
    }

    /// Lets the writes go on, and queues another once a change or a failure has waited long enough.
    /// It is called once in each frame.
    pub fn save_soon(&mut self, workspace: &Workspace, now: f64, ctx: &Context) {
        self.poll();
        if !self.is_busy() {
            self.queue_if_due(workspace, now, ctx);
            self.poll();
        }
        if !self.is_busy() && !self.failed.is_empty() {
            match self.retry.remaining(RETRY_DELAY, now) {
                Some(wait) => ctx.request_repaint_after_secs(wait as f32),
                None => self.queue_failed(),
            }
        }
    }

    fn queue_if_due(&mut self, workspace: &Workspace, now: f64, ctx: &Context) {
        let snapshot = Snapshot::of(workspace);
        let delay = match snapshot.change_since(self.written.as_ref()) {
            Change::Nothing => return,
            // The place is not worth a write at every frame of play.
            Change::Place if workspace.player.is_playing => return,
            Change::Place => WRITE_DELAY + snapshot.scene.numbers() as f64 / NUMBERS_PER_SECOND,
            Change::Work => WRITE_DELAY,
        };
        match self.debounce.remaining(delay, now) {
            Some(wait) => ctx.request_repaint_after_secs(wait as f32),
            None => self.save_now(workspace),
        }
    }

    /// Queues what has failed and any change, with no wait, as before the workspace goes out of view.
    pub fn save_now(&mut self, workspace: &Workspace) {
        self.queue_failed();
        let snapshot = Snapshot::of(workspace);
        if let Change::Place | Change::Work = snapshot.change_since(self.written.as_ref()) {
            self.written = Some(snapshot.clone());
            self.debounce = Debounce::default();
            self.queue(snapshot);
        }
    }

    /// The same, and blocks until every write has ended.
    pub fn flush(&mut self, workspace: &Workspace) {
        self.finish_writes();
        self.save_now(workspace);
        self.finish_writes();
    }

    pub fn read_earlier_work(&self) -> IoJob {
        let folder = lock(&self.folder);
        files::read_earlier_work(folder.storage.clone(), folder.others())
    }

    /// Behind a newer write, an old one would undo it.
    fn queue_failed(&mut self) {
        if !self.is_busy() {
            for snapshot in self.failed.clone() {
                self.queue(snapshot);
            }
        }
    }

    fn queue(&mut self, snapshot: Snapshot) {
        let folder = self.folder.clone();
        self.writes.push((), || {
            Task::start(|progress| async move {
                let result = snapshot.write(&folder, &progress).await;
                (snapshot, result)
            })
        });
    }

    fn poll(&mut self) {
        while let Some((snapshot, result)) = self.writes.poll() {
            self.note_result(snapshot, result);
        }
    }

    fn finish_writes(&mut self) {
        for (snapshot, result) in self.writes.finish(|()| true) {
            self.note_result(snapshot, result);
        }
    }

    fn note_result(&mut self, snapshot: Snapshot, result: Result<(), Error>) {
        let was_failing = !self.failed.is_empty();
        // A success leaves nothing of its lab to write, but what is already queued behind it.
        self.failed.retain(|old| {
            old.lab() != snapshot.lab()
                || (result.is_err() && old.document_id != snapshot.document_id)
        });
        if let Err(error) = result {
            self.failed.push(snapshot);
            if !was_failing {
                self.news = Some(error.within("Autosaving failed, and will be tried again"));
            }
        }
    }
}
