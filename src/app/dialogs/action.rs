//! How a dialog ends.

use std::path::PathBuf;

use super::purpose::Purpose;
use crate::algorithms::geometry::Point;
use crate::app::persistence::Slot;
use crate::app::state::Kept;
use crate::app::state::command::Command;
use crate::document::exercise::Exercise;
use crate::lab::level::Level;

/// What the user has chosen in a dialog. If it fails, the dialog stays open to say why.
pub enum DialogAction {
    /// Undoes what the dialog has changed.
    Close,
    /// Keeps what the dialog has changed in the scene or the lecture, as one edit.
    KeepEdit,
    UsePath(Purpose, PathBuf),
    /// Goes to the step, the time or the name that was typed.
    GoTo(String),
    ImportOutline {
        slot: usize,
        ring: Vec<Point>,
    },
    OpenExercise(Exercise),
    OpenLevel(Box<Level>),
    /// Judges the open log in a level.
    PairLevel(Box<Level>),
    /// Judges the open log with this tolerance, or its own. The report stays open.
    SetTolerance(Option<f64>),
    CopyMover {
        language: &'static str,
        source: &'static str,
    },
    /// Closes the dialog, and carries these out.
    Apply(Vec<Command>),
    /// Brings back some earlier work.
    Recover(Box<Kept>),
    /// Shows a piece of work that is kept nowhere, and saves it.
    Rescue(Slot, Box<Kept>),
    /// Closes the window, whatever is lost.
    Quit,
}
