//! What a lab adds to the window: its tools, its forms, and what the pointer does on the canvas.

mod adapter;
pub mod box_editor;
mod command;
pub mod decimal;
pub mod fields;
mod pasted;
mod pointer;
mod request;
pub mod ring_editor;

use egui::{CursorIcon, Ui};
use serde_json::Value;

pub use adapter::Adapter;
pub use command::{Direction, EditorCommand, ToolButton};
pub use pointer::{Gesture, Pointer, draw_readout, in_range};
pub use request::{Edit, Request, close_button, command_button};

use crate::algorithms::geometry::Rect;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::Views;

/// Edits the scenes of one lab. It never changes a scene itself: it requests a changed copy.
///
/// `grabs` and `gesture` are enough to drag shapes. The rest add keys, tools and fields.
pub trait Editor {
    type Scene;

    /// Whether a drag from here edits the scene, rather than panning.
    fn grabs(&self, pointer: &Pointer, scene: &Self::Scene) -> bool;

    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<Self::Scene>);

    fn cursor(&self, pointer: &Pointer, scene: &Self::Scene) -> CursorIcon {
        if self.grabs(pointer, scene) {
            CursorIcon::Move
        } else {
            CursorIcon::Default
        }
    }

    /// Draws handles and work in progress over the canvas.
    fn overlay(&self, _: &mut Figure, _: &Viewport, _: Option<&Pointer>, _: &Self::Scene) {}

    /// Forgets what no longer fits, after the scene was replaced or an edit undone. It goes on
    /// with the draft, if it is given one that its status once held.
    fn reset(&mut self, _: &Self::Scene, _draft: Option<&Value>) {}

    fn status(&self, _: &Self::Scene) -> EditorStatus {
        EditorStatus::default()
    }

    /// Follows a pick made elsewhere. A subject that the scene lacks is not selected.
    fn select(&mut self, _: Subject, _: &Self::Scene) {}

    /// The tools for the toolbar and the Edit menu.
    fn tools(&self, _: &Self::Scene) -> Vec<ToolButton> {
        Vec::new()
    }

    /// Whether a command would do anything now.
    fn can(&self, _: EditorCommand, _: &Self::Scene) -> bool {
        false
    }

    /// Carries out a command that `can` allows.
    fn apply(&mut self, _: EditorCommand, _: &Viewport, _: &mut Edit<Self::Scene>) {}

    /// The card that floats over the canvas while the status has a `card_anchor`.
    fn card(&mut self, _: &mut Ui, _: Theme, _: &mut Edit<Self::Scene>) {}

    /// Adds its own fields to the toolbar.
    fn toolbar(&mut self, _: &mut Ui, _: Theme, _: &mut Edit<Self::Scene>) {}

    /// The fields that it keeps in the sidebar.
    fn form(&mut self, _: &mut Ui, _: Shown, _: Theme, _: &mut Edit<Self::Scene>) {}

    /// How many rows its form has.
    fn form_rows(&self, _: &Self::Scene, _: Shown) -> usize {
        0
    }
}

/// What the window needs to know of an editor's state.
#[derive(Debug, Default)]
pub struct EditorStatus {
    /// What to say in place of the narration.
    pub prompt: Option<Narration>,
    /// What is selected, to be lit while nothing is pointed at.
    pub selection: Option<Subject>,
    /// The selection, if it is something that takes part in steps.
    pub followable: Option<Subject>,
    /// If there is a card to show, the part of the world that it must not cover.
    pub card_anchor: Option<Rect>,
    /// The slot of an outline that is being drawn anew. The scene is run without it.
    pub redrawn: Option<usize>,
    /// A shape that is half drawn, as an autosave holds it.
    pub draft: Option<Value>,
}

/// What the window is showing, as far as a form needs to know.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    /// The body that the page is about.
    pub subject: Option<Subject>,
    pub views: Views,
    /// The form's width, in points.
    pub width: f32,
    pub y_down: bool,
    pub snaps_to_grid: bool,
}
