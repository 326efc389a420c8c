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
    /// Goes to the first step.
    GoToStart,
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
            Self::GoToStart => Request::GoToStart,
            Self::Reveal(part) => Request::Reveal(part),
            Self::ToggleView(view) => Request::ToggleView(view),
            Self::Command(command) => Request::Command(command),
            Self::Complain(message) => Request::Complain(message),
        }
    }
}

/// What an editor works on: the scene as it stands, and its requests in the order made.
pub struct Edit<'a, S> {
    pub scene: &'a S,
    pub requests: Vec<Request<S>>,
}

impl<'a, S> Edit<'a, S> {
    pub fn of(scene: &'a S) -> Self {
        Self {
            scene,
            requests: Vec::new(),
        }
    }

    pub fn push(&mut self, request: Request<S>) {
        self.requests.push(request);
    }

    /// Asks for another scene, which ends an undo.
    pub fn commit(&mut self, scene: S) {
        self.push(Request::Adjust(scene));
        self.push(Request::Settle);
    }

    /// Commits a changed copy of the scene.
    pub fn change(&mut self, change: impl FnOnce(&mut S))
    where
        S: Clone,
    {
        let mut edited = self.scene.clone();
        change(&mut edited);
        self.commit(edited);
    }

    pub fn complain(&mut self, message: impl Into<String>) {
        self.push(Request::Complain(message.into()));
    }
}

pub fn command_button<S>(ui: &mut Ui, command: EditorCommand, edit: &mut Edit<S>) {
    if ui.button(command.label()).clicked() {
        edit.push(Request::Command(command));
    }
}

/// Puts a card away, for those who have no Escape key.
pub fn close_button<S>(ui: &mut Ui, edit: &mut Edit<S>) {
    if ui.button("Close").clicked() {
        edit.push(Request::Command(EditorCommand::Cancel));
    }
}
