//! Commands that change how the canvas shows the run.

use super::Workspace;
use crate::algorithms::geometry::{Rect, RectExt};
use crate::app::state::cache::{CanvasKey, FigureCache};
use crate::app::state::camera::Camera;
use crate::app::state::command::ViewCommand;
use crate::app::state::run::Run;
use crate::figure::Layers;
use crate::lab::{ViewKind, Views};

const ZOOM_STEP: f64 = 1.5;

/// The view of the world, and the picture that was last drawn in it.
pub struct CanvasState {
    pub camera: Camera,
    /// Whether the camera was fitted before the run was known, and so is to be fitted again.
    needs_refit: bool,
    /// The part of the world that was last fitted, whose shape decides where the timeline goes.
    pub fitted: Option<Rect>,
    pub hidden: Layers,
    /// Whether the camera goes where the current event is.
    pub follows_event: bool,
    /// That of the page which the camera has last taken account of.
    revision: u64,
    pub cache: FigureCache<CanvasKey>,
}

impl CanvasState {
    pub(super) fn new(run: &Run) -> Self {
        Self {
            camera: Camera::fitting(run.playback.bounds()),
            needs_refit: run.runner.shows_placeholder(),
            fitted: Some(run.playback.bounds()),
            hidden: Layers::NONE,
            follows_event: false,
            revision: run.revision,
            cache: FigureCache::default(),
        }
    }
}

impl Workspace {
    pub fn can_view(&self, command: ViewCommand) -> bool {
        match command {
            ViewCommand::Fit | ViewCommand::ZoomIn | ViewCommand::ZoomOut | ViewCommand::Pan(_) => {
                true
            }
            // In a quiz, these would show where the next event is.
            ViewCommand::ToggleFollow => self.quiz.is_none(),
            ViewCommand::ToggleLayer(layer) => {
                self.quiz.is_none() && self.lab().info().all_layers().any(|own| own == layer)
            }
            ViewCommand::ToggleLabView(view) => {
                let can_change =
                    view.kind != ViewKind::Usual || !self.run.views.is_another_method();
                self.quiz.is_none()
                    && self.lab().info().views.contains(&view)
                    && can_change
                    && self.run.views.toggled(view) != self.run.views
            }
        }
    }

    pub fn apply_view(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::Fit => {
                if let Some(slide) = &mut self.slide {
                    slide.area = None;
                }
                self.fit();
            }
            ViewCommand::ZoomIn => self.canvas.camera.zoom(ZOOM_STEP),
            ViewCommand::ZoomOut => self.canvas.camera.zoom(1.0 / ZOOM_STEP),
            ViewCommand::Pan(direction) => self.canvas.camera.pan(direction),
            ViewCommand::ToggleFollow => {
                self.canvas.follows_event = !self.canvas.follows_event;
                if self.canvas.follows_event
                    && let Some(focus) = self.run.page.focus()
                {
                    self.canvas.camera.close_in(focus);
                }
            }
            ViewCommand::ToggleLayer(layer) => self.canvas.hidden.toggle(layer),
            ViewCommand::ToggleLabView(view) => self.set_views(self.run.views.toggled(view)),
        }
    }

    /// A quiz draws them all, since its questions may be about any.
    pub fn hidden_layers(&self) -> Layers {
        if self.quiz.is_some() {
            Layers::NONE
        } else {
            self.canvas.hidden
        }
    }

    pub(super) fn bounds_to_fit(&self) -> Rect {
        let bounds = self
            .slide_area()
            .unwrap_or_else(|| self.scene().bounds(&*self.run.playback));
        match self.log() {
            Some(open) if self.game.shows_whole_path => bounds.union(
                open.recording.bounds.grow(
                    self.run
                        .page
                        .focus()
                        .map_or(0.0, |focus| 1.5 * focus.height()),
                ),
            ),
            _ => bounds,
        }
    }

    pub(super) fn fit(&mut self) {
        let bounds = self.bounds_to_fit();
        self.canvas.camera.fit(bounds);
        // Each frame of a log is fitted anew, and the panels must not change places between them.
        self.canvas.fitted = self.log().is_none().then_some(bounds);
        self.canvas.needs_refit = self.run.runner.shows_placeholder();
    }

    /// Brings the scene on view, and with it a part of the world that is not in the scene yet.
    pub(super) fn reveal(&mut self, part: Option<Rect>) {
        let bounds = self.run.playback.bounds_with(part);
        self.canvas.camera.reveal(bounds);
        // The edited scene's bounds may not be known yet.
        self.canvas.needs_refit |= self.run.runner.is_stale();
    }

    pub(super) fn set_views(&mut self, views: Views) {
        self.run.views = views;
        self.run.start();
        if !self.canvas.camera.is_moved() {
            self.fit();
        }
    }

    /// Moves the camera for a new page, if it is to be fitted again or follows the event.
    pub(super) fn follow_run(&mut self) {
        if std::mem::replace(&mut self.canvas.revision, self.run.revision) == self.run.revision {
            return;
        }
        if self.canvas.needs_refit && !self.run.runner.is_stale() && !self.canvas.camera.is_moved()
        {
            self.fit();
        }
        if self.canvas.follows_event
            && !self.tools.is_dragging
            && !self.run.is_seeking()
            && let Some(focus) = self.run.page.focus()
        {
            self.canvas.camera.follow(focus);
        }
    }
}
