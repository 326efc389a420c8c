//! A scene's run, the place in it and the page of that place, kept in step however long either
//! takes to work out.

use std::rc::Rc;
use std::sync::Arc;

use egui::Context;

use super::player::Player;
use super::runner::{Activity, PROGRESS_DELAY, Runner};
use crate::document::Scene;
use crate::lab::{Grain, Page, Place, Playback, Views};
use crate::task;
use crate::ui::ease;

/// How long a step's own motion takes, in seconds.
const ANIMATION_SECONDS: f64 = 1.1;

pub struct Run {
    /// It lacks whatever is being drawn anew.
    pub scene: Arc<Scene>,
    pub views: Views,
    pub runner: Runner,
    pub playback: Rc<dyn Playback>,
    pub player: Player,
    /// A stored place that the run has yet to reach.
    pub awaited: Option<Place>,
    pub page: Rc<dyn Page>,
    /// The place that `page` shows. It is `None` during a long seek, while the old page stays.
    page_place: Option<Place>,
    /// Changes whenever `page` does.
    pub revision: u64,
    /// Changes whenever `playback` does.
    pub generation: u64,
}

impl Run {
    pub fn new(scene: Arc<Scene>) -> Self {
        let mut runner = Runner::default();
        let playback = runner.start(&scene, Views::USUAL);
        Self {
            scene,
            views: Views::USUAL,
            runner,
            player: Player::default(),
            awaited: None,
            page: playback.page(Place::default()).into(),
            page_place: Some(Place::default()),
            revision: 0,
            generation: 0,
            playback,
        }
    }

    pub fn has_several_steps(&self) -> bool {
        self.playback.steps() > 1
    }

    /// The place for a link or an autosave.
    pub fn place_to_store(&self) -> Place {
        match self.awaited {
            Some(place) => place,
            None if self.has_several_steps() => self.player.place,
            None => self.player.last_valid,
        }
    }

    pub fn is_seeking(&self) -> bool {
        self.page_place.is_none()
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.is_seeking()
    }

    pub fn activity(&self, now: f64) -> Option<Activity> {
        if let Some(activity) = self.runner.activity(&*self.playback, now) {
            return Some(activity);
        }
        let is_waited_for = !self.player.is_playing && now - self.player.arrived > PROGRESS_DELAY;
        (self.is_seeking() && is_waited_for).then_some(Activity::Seeking)
    }

    /// How far the step's own motion has got, from 0 to 1.
    pub fn animation(&self, now: f64) -> f64 {
        if !self.page.extras().moves {
            return 1.0;
        }
        let share = ((now - self.player.arrived) / ANIMATION_SECONDS).clamp(0.0, 1.0);
        ease(share)
    }

    /// Whether the playback on show is the scene's own.
    pub fn is_worked_out(&self) -> bool {
        !self.runner.shows_placeholder() && !self.runner.is_stale()
    }

    /// Goes back to a stored place, as soon as the run has got that far.
    pub fn restore_place(&mut self, place: Option<Place>) {
        self.awaited = place;
        self.find_place_again();
    }

    /// Takes in what the runner has worked out, and plays on. It is called once in each frame.
    pub fn tick(&mut self, now: f64, ctx: &Context) {
        let was_busy = self.runner.is_busy();
        if let Some(playback) = self.runner.poll(now) {
            self.show_playback(playback);
        }
        let has_grown = self.playback.work();
        if has_grown || was_busy != self.runner.is_busy() {
            self.find_place_again();
        }
        if let Some(wait) = self.player.tick(&*self.playback, now) {
            ctx.request_repaint_after_secs(wait as f32);
        }
    }

    /// Works the scene out afresh.
    pub fn start(&mut self) {
        let playback = self.runner.start(&self.scene, self.views);
        self.show_playback(playback);
    }

    pub fn stop(&mut self) {
        if let Some(placeholder) = self.runner.stop() {
            self.show_playback(placeholder);
        }
    }

    /// Runs the scene again if it changed, and makes the page again if that or the place did.
    pub fn follow(&mut self, scene: Arc<Scene>) {
        let old = std::mem::replace(&mut self.scene, scene);
        let new = &self.scene;
        let is_edited = !Arc::ptr_eq(new, &old)
            && (new.lab != old.lab
                || new.about.claimed != old.about.claimed
                || new.about.backdrop != old.about.backdrop);
        if is_edited {
            if let Some(playback) = self.runner.restart(new, self.views) {
                self.show_playback(playback);
            }
        } else if self.page_place != Some(self.player.place) {
            self.seek();
        }
    }

    fn show_playback(&mut self, playback: Rc<dyn Playback>) {
        self.playback = playback;
        self.generation += 1;
        if self.runner.shows_placeholder() {
            self.player.is_playing = false;
        }
        self.find_place_again();
        // The old page must not outlive its scene, however long the seek to the new one takes.
        if self.is_seeking() {
            self.make_page(Place::default());
        }
    }

    /// For a run that has changed or grown.
    fn find_place_again(&mut self) {
        if let Some(place) = self.awaited
            && self.has_reached(place)
        {
            self.awaited = None;
            self.player.grain = Grain::of(place);
            self.player.go(&*self.playback, place, f64::NEG_INFINITY);
        } else {
            self.player.resume(&*self.playback);
        }
        self.seek();
    }

    pub fn has_reached(&self, place: Place) -> bool {
        // The last steps of a growing run are not final.
        let is_well_past = self.playback.steps() > place.step.saturating_add(2);
        // An invalid drawing has the step again once it is mended.
        let is_invalid = !self.has_several_steps() && place.step > 0;
        !self.runner.shows_placeholder() && !is_invalid && (!self.runner.is_busy() || is_well_past)
    }

    /// Makes the page for the player's place. A long seek goes on over several frames.
    fn seek(&mut self) {
        let place = self.player.place;
        if let Some(run) = self.playback.abilities().growing
            && !task::within_a_slice(|| run.approach(place))
        {
            self.page_place = None;
            return;
        }
        self.make_page(place);
        self.page_place = Some(place);
    }

    fn make_page(&mut self, place: Place) {
        self.page = self.playback.page(place).into();
        self.revision += 1;
    }
}
