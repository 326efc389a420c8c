//! Works a scene out while the window answers. A newer scene replaces the one in flight.

use std::rc::Rc;
use std::sync::Arc;

use crate::document::Scene;
use crate::lab::{LabView, Placeholder, Playback, Prepared};
use crate::task::Task;

/// For this many seconds after an edit the old picture stays, and no progress is shown, so nothing flickers.
pub const PATIENCE: f64 = 0.2;

#[derive(Default)]
enum State {
    #[default]
    Done,
    /// With the scene, while the lesson on show is still that of the one before.
    Preparing(Task<Prepared>, Option<Arc<Scene>>),
    /// The lesson can be read, and is getting longer.
    Growing(Task<()>),
    Stopped,
}

#[derive(Default)]
pub struct Runner {
    state: State,
    /// Whether the lesson on show only stands in for one.
    pub is_waiting: bool,
    /// When it was first seen to be busy.
    since: Option<f64>,
}

pub enum Activity {
    /// What is being done, and the share of it that is over.
    Going(&'static str, f64),
    Seeking,
    Stopped,
}

impl Runner {
    /// Returns what to show for now, unless the old lesson may stay for a moment.
    pub fn start(
        &mut self,
        scene: &Arc<Scene>,
        lab_view: Option<LabView>,
        may_keep_old: bool,
    ) -> Option<Rc<dyn Playback>> {
        let own = scene.clone();
        let task = Task::start(|progress| async move { own.prepare(lab_view, &progress).await });
        self.state = State::Preparing(task, Some(scene.clone()));
        self.arrived().or_else(|| {
            if may_keep_old && !self.is_waiting {
                None
            } else {
                self.stand_in()
            }
        })
    }

    /// Returns a new lesson to show, if there is one.
    pub fn poll(&mut self, now: f64) -> Option<Rc<dyn Playback>> {
        if let State::Growing(task) = &mut self.state
            && task.poll().is_some()
        {
            self.state = State::Done;
        }
        let arrived = self.arrived();
        self.since = self.is_busy().then(|| self.since.unwrap_or(now));
        arrived.or_else(|| {
            if self.is_late(now) {
                self.stand_in()
            } else {
                None
            }
        })
    }

    pub fn stop(&mut self) -> Option<Rc<dyn Playback>> {
        let playback = self.stand_in();
        self.state = State::Stopped;
        playback
    }

    fn arrived(&mut self) -> Option<Rc<dyn Playback>> {
        let State::Preparing(task, _) = &mut self.state else {
            return None;
        };
        let playback = task.poll()?();
        self.state = playback
            .rest()
            .map_or(State::Done, |rest| State::Growing(Task::start(|_| rest)));
        self.is_waiting = false;
        Some(playback)
    }

    fn stand_in(&mut self) -> Option<Rc<dyn Playback>> {
        let State::Preparing(_, scene) = &mut self.state else {
            return None;
        };
        let playback = Placeholder::new(scene.take()?.lab.preview());
        self.is_waiting = true;
        Some(Rc::new(playback))
    }

    fn is_late(&self, now: f64) -> bool {
        self.since.is_some_and(|since| now - since > PATIENCE)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Preparing(..) | State::Growing(_))
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.state, State::Stopped)
    }

    /// Whether the lesson on show is that of an earlier scene, so that what it names may be gone.
    pub fn is_stale(&self) -> bool {
        matches!(self.state, State::Preparing(_, Some(_)))
    }

    pub fn progress(&self, playback: &dyn Playback, now: f64) -> Option<Activity> {
        let (what, share) = match &self.state {
            State::Stopped => return Some(Activity::Stopped),
            State::Preparing(task, _) => (task.status().label, task.status().share()),
            State::Growing(_) => (
                "Working out the run",
                playback
                    .clock()
                    .map(|clock| clock.ready() / clock.duration())?,
            ),
            State::Done => return None,
        };
        self.is_late(now).then_some(Activity::Going(what, share))
    }
}
