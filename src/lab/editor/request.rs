//! What an editor can ask of the window.

use egui::Ui;

use super::EditorCommand;
use crate::algorithms::geometry::Rect;
use crate::figure::Subject;
use crate::lab::LabView;

/// Something that an editor of scenes of type `S` wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Request<S> {
    /// Changes the scene. All the changes up to the next `Settle` are one undo.
    Adjust(S),
    Settle,
    /// Swaps the scene's shapes for others, and shows them from the start.
    Replace(S),
    /// Has the page show a body in place of the step's own.
    Pick(Option<Subject>),
    /// Goes to where the canvas shows the scene as given.
    ShowStart,
    /// Brings the scene on view if it is not, and with it this part of the world.
    Reveal(Option<Rect>),
    /// Switches one of the lab's views on or off.
    ToggleView(LabView),
    Command(EditorCommand),
    Complain(String),
}

impl<S> Request<S> {
    pub fn map_scene<T>(self, convert: fn(S) -> T) -> Request<T> {
        match self {
            Self::Adjust(scene) => Request::Adjust(convert(scene)),
            Self::Settle => Request::Settle,
            Self::Replace(scene) => Request::Replace(convert(scene)),
            Self::Pick(subject) => Request::Pick(subject),
            Self::ShowStart => Request::ShowStart,
            Self::Reveal(part) => Request::Reveal(part),
            Self::ToggleView(view) => Request::ToggleView(view),
            Self::Command(command) => Request::Command(command),
            Self::Complain(message) => Request::Complain(message),
        }
    }
}

/// Requests, in the order made.
pub struct Requests<S>(Vec<Request<S>>);

impl<S> Default for Requests<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S> Requests<S> {
    pub fn push(&mut self, request: Request<S>) {
        self.0.push(request);
    }

    /// Asks for a change that ends an undo.
    pub fn commit(&mut self, scene: S) {
        self.0.extend([Request::Adjust(scene), Request::Settle]);
    }

    pub fn complain(&mut self, message: impl Into<String>) {
        self.0.push(Request::Complain(message.into()));
    }

    pub fn into_vec(self) -> Vec<Request<S>> {
        self.0
    }
}

pub fn command_button<S>(ui: &mut Ui, command: EditorCommand, requests: &mut Requests<S>) {
    if ui.button(command.label()).clicked() {
        requests.push(Request::Command(command));
    }
}

/// Puts a card away, for those who have no Escape key.
pub fn close_button<S>(ui: &mut Ui, requests: &mut Requests<S>) {
    if ui.button("Close").clicked() {
        requests.push(Request::Command(EditorCommand::Cancel));
    }
}
