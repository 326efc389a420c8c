//! Keeps the open log up to date with its file, its level and its tolerance.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::{Controller, now};
use crate::app::dialogs::Dialog;
use crate::app::persistence::logs::{self, LOOKING_INTERVAL, OwnedOptions};
use crate::app::state::Renewal;

impl Controller {
    pub(super) fn judge_again(&mut self, change: impl FnOnce(&mut OwnedOptions)) {
        if let Some(open) = self.workspace().log() {
            let job = logs::judge_again(open, change);
            self.io_queue.push(job);
        }
    }

    /// It is called once in each frame.
    pub(super) fn follow_log(&mut self, ctx: &Context) {
        let open = self.workspaces.current().log();
        if open.is_some_and(|open| open.source.is_some()) {
            ctx.request_repaint_after(Duration::from_secs_f64(LOOKING_INTERVAL));
        }
        // A report that is being read, or a picture that is being exported, holds still.
        let is_held = self.dialog.is_some() || self.io_queue.is_busy();
        if let Some(renewal) = self.follower.poll(open.filter(|_| !is_held), now(ctx)) {
            let is_another_run = !renewal.new.log.continues(&renewal.old);
            if is_held || !self.renew_log(renewal) {
                self.follower.forget();
            } else if is_another_run {
                self.show_notice("The game has started its log afresh");
            }
            ctx.request_repaint();
        }
    }

    /// It is false if the log that was renewed is no longer on show.
    pub(super) fn renew_log(&mut self, Renewal { old, new }: Renewal) -> bool {
        if !self
            .workspace()
            .log()
            .is_some_and(|open| Arc::ptr_eq(&open.log, &old))
        {
            return false;
        }
        if let Some(Dialog::Report(parts)) = &mut self.dialog {
            *parts = new.log.report();
        }
        self.workspace_mut().renew_log(new);
        true
    }
}
