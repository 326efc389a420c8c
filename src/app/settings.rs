//! What the window remembers of how it was arranged.

use serde::{Deserialize, Serialize};

use super::layout::{Mode, Part};
use super::platform::Shelf;
use crate::Error;

const FILE: &str = "settings.json";

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    pub dark: bool,
    /// The panels on show at a desk, and in a presentation.
    desk: Vec<Part>,
    presenting: Vec<Part>,
    /// The size of the desktop's window.
    pub window: [f32; 2],
}

impl Default for Settings {
    fn default() -> Self {
        let presenting = vec![
            Part::Title,
            Part::Narration,
            Part::Timeline,
            Part::Code,
            Part::Diagram,
        ];
        Self {
            dark: false,
            desk: Part::ALL.into(),
            presenting,
            window: [1440.0, 900.0],
        }
    }
}

impl Settings {
    /// Nothing in them is a user's work, so any that cannot be read are the usual ones again.
    pub fn load(shelf: Option<&Shelf>) -> Self {
        let read = shelf
            .and_then(|shelf| serde_json::from_str::<Self>(&shelf.read(FILE).ok()?).ok())
            .unwrap_or_default();
        Self {
            window: read.window.map(|side| side.clamp(600.0, 8000.0)),
            ..read
        }
    }

    pub fn store(&self, shelf: &Shelf) -> Result<(), Error> {
        shelf.write(FILE, &crate::json::compact(self))
    }

    pub fn parts<'a>(&'a mut self, mode: &'a mut Mode) -> &'a mut Vec<Part> {
        match mode {
            Mode::Desk => &mut self.desk,
            Mode::Presenting => &mut self.presenting,
            Mode::Embedded(parts) => parts,
        }
    }
}
