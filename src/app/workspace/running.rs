//! Keeping the lesson and the page in step with the scene and the place, however long either takes.

use std::rc::Rc;
use std::sync::Arc;

use egui::Context;

use super::Workspace;
use crate::app::platform;
use crate::app::runner::{Activity, PATIENCE};
use crate::lab::{LabView, Place, Playback};

impl Workspace {
    /// Goes back to a stored place, as soon as the run has got that far.
    pub fn restore(&mut self, place: Option<Place>, lab_view: Option<LabView>) {
        if lab_view != self.lab_view {
            self.set_lens(lab_view);
        }
        self.awaited = place;
        self.rerun();
    }

    pub fn place_to_keep(&self) -> Place {
        self.awaited.unwrap_or(self.player.place)
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.seeking.is_some()
    }

    pub fn progress(&self, now: f64) -> Option<Activity> {
        let seeking =
            self.seeking.is_some() && !self.player.playing && now - self.player.arrived > PATIENCE;
        self.runner
            .progress(&*self.playback, now)
            .or(seeking.then_some(Activity::Seeking))
    }

    /// Works the scene out afresh.
    pub(super) fn run(&mut self, may_keep_old: bool) {
        let playback = self
            .runner
            .start(&self.made_from.0, self.lab_view, may_keep_old);
        self.take(playback);
    }

    pub(super) fn take(&mut self, playback: Option<Rc<dyn Playback>>) {
        let Some(playback) = playback else { return };
        self.playback = playback;
        if self.framing.is_provisional && self.framing.chosen().is_none() {
            self.fit();
        }
        self.player.playing &= !self.runner.is_waiting;
        // The old page must not outlive its scene, however long the seek to the new one takes.
        self.rerun();
        if self.seeking.is_some() {
            (self.page, self.revision) = (
                self.playback.page(Place::default()).into(),
                self.revision + 1,
            );
        }
    }

    /// Finds the place again in a run that has changed or grown.
    fn rerun(&mut self) {
        let ready = |place: &mut Place| {
            !self.runner.is_waiting
                && (!self.runner.is_busy() || self.playback.steps() > place.step.saturating_add(2))
        };
        if let Some(place) = self.awaited.take_if(ready) {
            self.player.detailed = place.detail.is_some();
            self.player.go(&*self.playback, place, f64::NEG_INFINITY);
        } else {
            self.player.resume(&*self.playback);
        }
        self.turn_page();
    }

    /// A long seek goes on over several frames, and the old page stays until it ends.
    fn turn_page(&mut self) {
        let place = self.player.place;
        self.seeking =
            (!crate::task::within_a_slice(|| self.playback.approach(place))).then_some(place);
        if self.seeking.is_none() {
            (self.page, self.made_from.1) = (self.playback.page(place).into(), place);
            self.revision += 1;
            if let Some(focus) = self
                .page
                .focus()
                .filter(|_| self.follows && !self.framing.editing)
            {
                self.framing.follow(focus);
            }
        }
    }

    pub fn tick(&mut self, now: f64, ctx: &Context) {
        let (was_busy, playback) = (self.runner.is_busy(), self.runner.poll(now));
        self.take(playback);
        if self.playback.work() || was_busy != self.runner.is_busy() {
            self.rerun();
        }
        if let Some(wait) = self.player.tick(&*self.playback, now) {
            ctx.request_repaint_after_secs(wait as f32);
        }
        self.refresh();
        if self.seeking.is_some() || self.options(None, now).animation < 1.0 {
            ctx.request_repaint();
        }
    }

    /// Runs the scene again if it changed, and makes the page again if that or the place did.
    pub(super) fn refresh(&mut self) {
        let shown = self.editor.shown(&self.document().scene);
        let edited = !Arc::ptr_eq(&shown, &self.made_from.0)
            && (&shown.lab, &shown.about.claimed)
                != (&self.made_from.0.lab, &self.made_from.0.about.claimed);
        self.made_from.0 = shown;
        if edited {
            self.run(true);
        } else if self.seeking.is_some() || self.player.place != self.made_from.1 {
            self.turn_page();
        }
    }
}
