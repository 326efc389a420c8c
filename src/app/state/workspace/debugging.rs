//! The loop of debugging: trying a routine on a whole log, and taking the log in again.

use std::sync::Arc;

use super::Workspace;
use crate::app::state::open_log::{OpenLog, Tried};
use crate::labs::AnyScene;
use crate::task::Task;

impl Workspace {
    /// `scene` has the routine. With none, or with the game's own, nothing is being tried.
    pub(super) fn try_routine(&mut self, scene: Option<AnyScene>) {
        let Some(open) = self.log() else { return };
        let (_, own) = open.log.scene(open.frame, None);
        let is_its_own =
            |scene: &AnyScene| own.under_rules_of(scene) == own && open.log.has_a_known_routine();
        let tried = scene.filter(|scene| !is_its_own(scene)).map(Tried::new);
        self.change_log(OpenLog {
            tried,
            ..open.clone()
        });
    }

    /// Takes in the open log, read again or judged anew. The frame on show stays, unless the log is
    /// another run of the game or that frame was not the user's choice. Work on it is left alone.
    pub fn renew_log(&mut self, new: OpenLog) {
        let Some(old) = self.log() else { return };
        let stays = new.log.continues(&old.log)
            && (!old.is_where_it_opened() || self.run.player.place.step > 0);
        let is_worked_on = self.document().is_unsaved
            || self.work().attempt.is_some()
            || self.game.playing.is_some();
        let new = OpenLog {
            frame: if stays || is_worked_on {
                old.frame.min(new.log.frame_count() - 1)
            } else {
                new.frame
            },
            tried: old
                .tried
                .as_ref()
                .map(|tried| Tried::new(tried.scene.clone())),
            plot: old.plot.filter(|&plot| plot < new.recording.plots.len()),
            ..new
        };
        let has_moved = new.frame != old.frame || !new.log.continues(&old.log);
        if is_worked_on {
            self.history.current_mut().work.log = Some(new);
            return;
        }
        if has_moved {
            self.game.shows_whole_path = new.log.episodes().is_empty();
        }
        self.history.current_mut().work = new.into();
        if has_moved {
            self.restart();
        }
        self.refresh();
        if has_moved || (self.game.shows_whole_path && !self.canvas.camera.is_moved()) {
            self.fit();
        }
    }

    /// Replays the log under a routine that is being tried, until its outcome is known.
    pub(super) fn try_on(&mut self) {
        let waiting = self.log().and_then(|open| {
            let tried = open
                .tried
                .clone()
                .filter(|tried| tried.outcome.get().is_none())?;
            Some((open.log.clone(), tried))
        });
        let Some((log, tried)) = waiting else {
            self.game.trial = None;
            return;
        };
        match &mut self.game.trial {
            Some((running, task)) if Arc::ptr_eq(running, &tried) => drop(task.poll()),
            other => {
                let own = tried.clone();
                let task = Task::start(|progress| async move {
                    own.outcome.set(log.trial(&own.scene, &progress).await).ok();
                });
                *other = Some((tried, task));
            }
        }
    }

    pub fn is_trying(&self) -> bool {
        self.game.trial.is_some()
    }
}
