//! Commands that change how the canvas shows the run.

use super::Workspace;
use crate::algorithms::geometry::{Rect, RectExt};
use crate::app::state::command::ViewCommand;
use crate::lab::LabView;

const ZOOM_STEP: f64 = 1.5;

impl Workspace {
    pub fn can_view(&self, command: ViewCommand) -> bool {
        match command {
            ViewCommand::Fit | ViewCommand::ZoomIn | ViewCommand::ZoomOut | ViewCommand::Pan(_) => {
                true
            }
            // In a quiz, these would show where the next event is.
            ViewCommand::ToggleFollow => self.quiz.is_none(),
            ViewCommand::ToggleLabView(view) => {
                self.quiz.is_none() && self.lab().info().views.contains(&view)
            }
        }
    }

    pub fn apply_view(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::Fit => {
                self.slide_area = None;
                self.fit();
            }
            ViewCommand::ZoomIn => self.camera.zoom(ZOOM_STEP),
            ViewCommand::ZoomOut => self.camera.zoom(1.0 / ZOOM_STEP),
            ViewCommand::Pan(direction) => self.camera.pan(direction),
            ViewCommand::ToggleFollow => {
                self.follows_event = !self.follows_event;
                if self.follows_event
                    && let Some(focus) = self.page.focus()
                {
                    self.camera.close_in(focus);
                }
            }
            ViewCommand::ToggleLabView(view) if self.lab_view == Some(view) => {
                self.set_lab_view(None);
            }
            ViewCommand::ToggleLabView(view) => self.set_lab_view(Some(view)),
        }
    }

    pub(super) fn bounds_to_fit(&self) -> Rect {
        let bounds = self
            .slide_area
            .unwrap_or_else(|| self.scene().bounds(&*self.playback));
        match self.log() {
            Some(open) if self.shows_whole_path => bounds.union(
                open.recording
                    .bounds
                    .grow(self.page.focus().map_or(0.0, |focus| 1.5 * focus.height())),
            ),
            _ => bounds,
        }
    }

    pub(super) fn fit(&mut self) {
        self.camera.fit(self.bounds_to_fit());
        self.needs_refit = self.runner.shows_placeholder();
    }

    /// Brings the scene on view, and with it a part of the world that is not in the scene yet.
    pub(super) fn reveal(&mut self, part: Option<Rect>) {
        let bounds = self.playback.bounds();
        self.camera
            .reveal(part.map_or(bounds, |part| part.union(bounds)));
        // The edited scene's bounds may not be known yet.
        self.needs_refit |= self.runner.is_stale();
    }

    pub(super) fn shows_another_method(&self) -> bool {
        self.lab_view.is_some_and(|view| view.is_another_method)
    }

    pub(super) fn set_lab_view(&mut self, view: Option<LabView>) {
        let was_another_method = self.shows_another_method();
        self.lab_view = view;
        if was_another_method || self.shows_another_method() {
            self.player.rewind();
        }
        self.run();
        if !self.camera.is_moved() {
            self.fit();
        }
    }
}
