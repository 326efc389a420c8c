//! Opening, saving and copying, which a big scene makes slow. They are done in the order asked for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ColorImage;

use web_time::SystemTime;

use super::scene_file::SceneFile;
use crate::Error;
use crate::app::state::{
    Activity, Attempt, BusyTimer, Document, Kept, LectureWork, Renewal, SceneWork,
};
use crate::io::import::Content;
use crate::task::{Progress, Task, TaskQueue};

/// Some unsaved work that can be brought back.
pub struct EarlierPiece {
    pub kept: Kept,
    pub written: SystemTime,
}

/// What has come of some reading, writing or copying.
pub enum IoOutcome {
    Read {
        content: Content,
        file: Option<SceneFile>,
    },
    JudgedAgain(Box<Renewal>),
    /// Newest first.
    EarlierWork(Vec<EarlierPiece>),
    /// Any attempt that was begun at a quiz that has just been opened.
    FoundAttempt(Option<Box<Kept>>),
    SavedLecture {
        document: Document<LectureWork>,
        file: SceneFile,
    },
    SavedScene {
        document: Document<SceneWork>,
        file: SceneFile,
    },
    SavedResult {
        attempt: Attempt,
        path: PathBuf,
    },
    /// Nothing was saved, as the document's file is not as it was left.
    FileChanged {
        document: Document<SceneWork>,
        file: SceneFile,
    },
    SavedFiles {
        paths: Vec<PathBuf>,
        notices: Vec<String>,
    },
    TextToCopy {
        text: String,
        notice: String,
    },
    PictureToCopy {
        picture: ColorImage,
        notice: String,
    },
}

/// Some reading, writing or copying that is under way.
pub type IoTask = Task<Result<IoOutcome, Error>>;

/// What a job does, for its progress bar and for what must end before the window closes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IoKind {
    Reading,
    Saving,
    Copying,
}

/// The same, before its turn has come.
pub struct IoJob {
    pub(super) kind: IoKind,
    pub(super) start: Box<dyn FnOnce() -> IoTask>,
}

impl IoJob {
    pub(super) fn new<F>(kind: IoKind, make: impl FnOnce(Arc<Progress>) -> F + 'static) -> Self
    where
        F: Future<Output = Result<IoOutcome, Error>> + Send + 'static,
    {
        Self {
            kind,
            start: Box::new(|| Task::start(make)),
        }
    }
}

/// The jobs that have yet to end.
#[derive(Default)]
pub struct IoQueue {
    tasks: TaskQueue<IoKind, Result<IoOutcome, Error>>,
    timer: BusyTimer,
}

impl IoQueue {
    pub fn push(&mut self, job: IoJob) {
        self.tasks.push(job.kind, job.start);
    }

    pub fn poll(&mut self) -> Option<Result<IoOutcome, Error>> {
        self.tasks.poll()
    }

    pub fn is_busy(&self) -> bool {
        self.tasks.is_busy()
    }

    pub fn needs_frames(&self) -> bool {
        self.tasks
            .running()
            .is_some_and(|(_, task)| task.needs_frames())
    }

    pub fn cancel_running(&mut self) {
        self.tasks.cancel_running();
    }

    /// It is called once in each frame.
    pub fn activity(&mut self, now: f64) -> Option<Activity> {
        self.timer.update(self.is_busy(), now);
        if !self.timer.is_late(now) {
            return None;
        }
        let (kind, task) = self.tasks.running()?;
        let label = match kind {
            IoKind::Reading => "Reading",
            IoKind::Saving => "Saving",
            IoKind::Copying => "Copying",
        };
        Some(Activity::Working {
            label,
            share: task.status().share(),
        })
    }

    /// Blocks until the saves have ended, and drops the other jobs.
    pub fn finish_saves(&mut self) -> Vec<Result<IoOutcome, Error>> {
        self.tasks.finish(|kind| kind == IoKind::Saving)
    }
}
