//! Opening, saving and copying, which a big scene makes slow. They are done in the order asked for.

use std::collections::VecDeque;
use std::sync::Arc;

use egui::Context;

use super::App;
use super::dialogs::Dialog;
use super::runner::{Activity, PATIENCE};
use crate::Error;
use crate::task::Progress;
use crate::task::Task;

/// What the window does once a chore is over.
pub type Sequel = Box<dyn FnOnce(&mut App, &Context) + Send>;
type Outcome = Result<Sequel, Error>;

pub fn then(sequel: impl FnOnce(&mut App, &Context) + Send + 'static) -> Sequel {
    Box::new(sequel)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Reading,
    Saving,
    Copying,
}

type Starter = Box<dyn FnOnce() -> Task<Outcome>>;

#[derive(Default)]
pub struct Chores {
    going: Option<(Kind, Task<Outcome>)>,
    waiting: VecDeque<(Kind, Starter)>,
    /// When there was first seen to be one.
    since: Option<f64>,
}

impl Chores {
    pub fn is_busy(&self) -> bool {
        self.going.is_some() || !self.waiting.is_empty()
    }

    pub fn needs_frames(&self) -> bool {
        self.going
            .as_ref()
            .is_some_and(|(_, task)| task.needs_frames())
    }

    pub fn stop(&mut self) {
        self.going = None;
    }

    pub fn progress(&mut self, now: f64) -> Option<Activity> {
        self.since = self.is_busy().then(|| self.since.unwrap_or(now));
        let (kind, task) = self
            .going
            .as_ref()
            .filter(|_| self.since.is_some_and(|since| now - since > PATIENCE))?;
        Some(Activity::Going(
            ["Reading", "Saving", "Copying"][*kind as usize],
            task.status().share(),
        ))
    }

    fn poll(&mut self) -> Option<Outcome> {
        if self.going.is_none() {
            self.going = self
                .waiting
                .pop_front()
                .map(|(kind, start)| (kind, start()));
        }
        self.going.as_mut()?.1.poll().inspect(|_| self.going = None)
    }
}

impl App {
    pub(super) fn chore<F: Future<Output = Outcome> + Send + 'static>(
        &mut self,
        kind: Kind,
        ctx: &Context,
        make: impl FnOnce(Arc<Progress>) -> F + 'static,
    ) -> Result<(), Error> {
        self.queue(kind, ctx, || Task::start(make))
    }

    /// A chore that fails at once leaves its dialog open, to show why.
    pub(super) fn queue(
        &mut self,
        kind: Kind,
        ctx: &Context,
        start: impl FnOnce() -> Task<Outcome> + 'static,
    ) -> Result<(), Error> {
        self.chores.waiting.push_back((kind, Box::new(start)));
        let dialog = self.dialog.take();
        self.keep_at_chores(ctx)
            .inspect_err(|_| self.dialog = dialog)
    }

    pub(super) fn keep_at_chores(&mut self, ctx: &Context) -> Result<(), Error> {
        // A scene that opened now would end the export.
        while !matches!(self.dialog, Some(Dialog::Exporting(_)))
            && let Some(outcome) = self.chores.poll()
        {
            outcome?(self, ctx);
        }
        Ok(())
    }

    /// Before the window closes. A save that fails leaves the work marked as unsaved in the autosave.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn finish_saving(&mut self) {
        let Chores { going, waiting, .. } = std::mem::take(&mut self.chores);
        let going = going
            .filter(|(kind, _)| *kind == Kind::Saving)
            .map(|(_, task)| task);
        let waiting = waiting
            .into_iter()
            .filter(|(kind, _)| *kind == Kind::Saving)
            .map(|(_, start)| start());
        for sequel in going.into_iter().chain(waiting).flat_map(Task::wait) {
            sequel(self, &Context::default());
        }
    }
}
