//! What a lab adds to the window: its tools, its forms, and what the pointer does on the canvas.

mod adapter;
pub mod box_handles;
mod command;
mod pasted;
mod pointer;
mod request;

use egui::{CursorIcon, Ui};
use serde_json::Value;

pub use adapter::Adapter;
pub use command::{Direction, EditorCommand, ToolButton};
pub use pointer::{Gesture, Pointer, draw_readout, in_range};
pub use request::{Request, Requests, close_button, command_button};

use crate::algorithms::geometry::Point;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::LabView;

/// Edits the scenes of one lab. It never changes a scene itself: it requests a changed copy.
pub trait Editor {
    type Scene;

    /// Forgets what no longer fits, after the scene was replaced or an edit undone.
    fn reset(&mut self, scene: &Self::Scene);

    /// The scene to run and draw in this one's place, while part of it is being drawn anew.
    fn substitute(&self, _scene: &Self::Scene) -> Option<Self::Scene> {
        None
    }

    /// What to say in place of the narration.
    fn prompt(&self) -> Option<Narration>;

    /// Follows a pick made elsewhere. A subject that the scene lacks is ignored.
    fn select(&mut self, subject: Subject, scene: &Self::Scene);

    /// What is selected, to be lit while nothing is pointed at.
    fn selection(&self) -> Option<Subject>;

    /// The selection, if it is something that takes part in steps.
    fn followable(&self) -> Option<Subject> {
        self.selection()
    }

    /// A shape that is half drawn, as an autosave holds it.
    fn draft(&self) -> Option<Value> {
        None
    }

    fn restore_draft(&mut self, _draft: &Value) {}

    /// The tools for the toolbar and the Edit menu.
    fn tools(&self, scene: &Self::Scene) -> Vec<ToolButton>;

    /// Whether a command would do anything now.
    fn can(&self, command: EditorCommand, scene: &Self::Scene) -> bool;

    /// Carries out a command that `can` allows.
    fn apply(
        &mut self,
        command: EditorCommand,
        scene: &Self::Scene,
        view: &Viewport,
        requests: &mut Requests<Self::Scene>,
    );

    /// Whether a drag from here edits the scene, rather than panning.
    fn grabs(&self, pointer: &Pointer, scene: &Self::Scene) -> bool;

    fn cursor(&self, pointer: &Pointer, scene: &Self::Scene) -> CursorIcon;

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &Self::Scene,
        requests: &mut Requests<Self::Scene>,
    );

    /// Draws handles and work in progress over the canvas.
    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &Self::Scene,
    );

    /// If there is a card of numbers to show, the place in the world that it must not cover.
    fn card_anchor(&self, _scene: &Self::Scene) -> Option<Point> {
        None
    }

    fn card(
        &mut self,
        _ui: &mut Ui,
        _scene: &Self::Scene,
        _theme: Theme,
        _requests: &mut Requests<Self::Scene>,
    ) {
    }

    /// Adds its own fields to the toolbar.
    fn toolbar(
        &mut self,
        _ui: &mut Ui,
        _scene: &Self::Scene,
        _theme: Theme,
        _requests: &mut Requests<Self::Scene>,
    ) {
    }

    /// How many rows its form has.
    fn form_rows(&self, scene: &Self::Scene, shown: Shown) -> usize;

    /// The fields that it keeps in the sidebar. `subject` is the body that the page is about.
    fn form(
        &mut self,
        ui: &mut Ui,
        scene: &Self::Scene,
        shown: Shown,
        theme: Theme,
        requests: &mut Requests<Self::Scene>,
    );
}

/// What the window is showing, as far as a form needs to know.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    /// The body that the page is about.
    pub subject: Option<Subject>,
    pub lab_view: Option<LabView>,
}

/// The index after another among `count`, going round. After none comes the first.
pub fn next_index(index: Option<usize>, count: usize) -> usize {
    index.map_or(0, |index| (index + 1) % count)
}

/// The index before another among `count`, going round. Before none comes the last.
pub fn previous_index(index: Option<usize>, count: usize) -> usize {
    (index.unwrap_or(0) + count - 1) % count
}
