//! Works a scene out while the window answers. A newer scene replaces the one in flight.

use std::rc::Rc;
use std::sync::Arc;

use crate::document::Scene;
use crate::lab::{Growing, Placeholder, Playback, Prepared, Views};
use crate::task::Task;

/// For this many seconds after an edit the old picture stays, and no progress is shown, so nothing
/// flickers.
pub const PROGRESS_DELAY: f64 = 0.2;

/// What the window reports of work in progress.
#[derive(Clone, Copy)]
pub enum Activity {
    Working {
        label: &'static str,
        /// From 0 to 1.
        share: f64,
    },
    Seeking,
    Stopped,
}

/// Tells when work has gone on for long enough to be worth a progress bar.
#[derive(Default)]
pub struct BusyTimer {
    since: Option<f64>,
}

impl BusyTimer {
    pub fn update(&mut self, is_busy: bool, now: f64) {
        if is_busy {
            self.since.get_or_insert(now);
        } else {
            self.since = None;
        }
    }

    pub fn is_late(&self, now: f64) -> bool {
        self.since.is_some_and(|since| now - since > PROGRESS_DELAY)
    }
}

#[derive(Default)]
enum RunState {
    #[default]
    Done,
    Preparing {
        task: Task<Prepared>,
        /// The scene being worked out, for as long as the playback on show is still an earlier
        /// scene's.
        unshown: Option<Arc<Scene>>,
    },
    /// The playback can be read, and is getting longer.
    Growing(Task<()>),
    Stopped,
}

/// Each method that returns a playback wants it shown in place of the last.
#[derive(Default)]
pub struct Runner {
    state: RunState,
    shows_placeholder: bool,
    timer: BusyTimer,
}

impl Runner {
    /// Returns the playback if it is quick to make, and otherwise a placeholder.
    pub fn start(&mut self, scene: &Arc<Scene>, views: Views) -> Rc<dyn Playback> {
        self.begin(scene, views);
        self.take_prepared()
            .or_else(|| self.take_placeholder())
            .expect("a scene that is not prepared is still unshown")
    }

    /// The same after an edit, when the old playback may stay for a moment.
    pub fn restart(&mut self, scene: &Arc<Scene>, views: Views) -> Option<Rc<dyn Playback>> {
        if self.shows_placeholder {
            return Some(self.start(scene, views));
        }
        self.begin(scene, views);
        self.take_prepared()
    }

    pub fn poll(&mut self, now: f64) -> Option<Rc<dyn Playback>> {
        if let RunState::Growing(task) = &mut self.state
            && task.poll().is_some()
        {
            self.state = RunState::Done;
        }
        let prepared = self.take_prepared();
        self.timer.update(self.is_busy(), now);
        if prepared.is_none() && self.timer.is_late(now) {
            return self.take_placeholder();
        }
        prepared
    }

    pub fn stop(&mut self) -> Option<Rc<dyn Playback>> {
        let placeholder = self.take_placeholder();
        self.state = RunState::Stopped;
        placeholder
    }

    fn begin(&mut self, scene: &Arc<Scene>, views: Views) {
        let own = scene.clone();
        let task = Task::start(|progress| async move { own.prepare(views, &progress).await });
        self.state = RunState::Preparing {
            task,
            unshown: Some(scene.clone()),
        };
    }

    fn take_prepared(&mut self) -> Option<Rc<dyn Playback>> {
        let RunState::Preparing { task, .. } = &mut self.state else {
            return None;
        };
        let make_playback = task.poll()?;
        let playback = make_playback();
        self.state = match playback
            .abilities()
            .growing
            .and_then(Growing::take_remaining_work)
        {
            Some(rest) => RunState::Growing(Task::start(|_| rest)),
            None => RunState::Done,
        };
        self.shows_placeholder = false;
        Some(playback)
    }

    fn take_placeholder(&mut self) -> Option<Rc<dyn Playback>> {
        let RunState::Preparing { unshown, .. } = &mut self.state else {
            return None;
        };
        let preview = unshown.take()?.lab.preview();
        self.shows_placeholder = true;
        Some(Rc::new(Placeholder::new(preview)))
    }

    pub fn is_busy(&self) -> bool {
        matches!(
            self.state,
            RunState::Preparing { .. } | RunState::Growing(_)
        )
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.state, RunState::Stopped)
    }

    pub fn shows_placeholder(&self) -> bool {
        self.shows_placeholder
    }

    /// Whether the playback on show is an earlier scene's, so that what it names may be gone.
    pub fn is_stale(&self) -> bool {
        matches!(
            self.state,
            RunState::Preparing {
                unshown: Some(_),
                ..
            }
        )
    }

    pub fn activity(&self, playback: &dyn Playback, now: f64) -> Option<Activity> {
        match &self.state {
            RunState::Done => None,
            RunState::Stopped => Some(Activity::Stopped),
            RunState::Preparing { .. } | RunState::Growing(_) if !self.timer.is_late(now) => None,
            RunState::Preparing { task, .. } => {
                let status = task.status();
                Some(Activity::Working {
                    label: status.label,
                    share: status.share(),
                })
            }
            RunState::Growing(_) => Some(Activity::Working {
                label: "Working out the run",
                share: playback.abilities().growing?.ready() / playback.clock()?.duration(),
            }),
        }
    }
}
