//! What the window remembers of how it was arranged.

use serde::{Deserialize, Serialize};

use super::mode::{Mode, Panel};
use crate::Error;
use crate::app::platform::Storage;

const FILE: &str = "settings.json";

/// The theme, the panels and the window's size. The fields' names are stored.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    pub dark: bool,
    /// The panels on show at a desk.
    desk: Vec<Panel>,
    /// The panels on show in a presentation.
    presenting: Vec<Panel>,
    /// The size of the desktop's window.
    pub window: [f32; 2],
    pub was_welcomed: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: false,
            desk: Panel::ALL.into(),
            presenting: vec![
                Panel::Title,
                Panel::Narration,
                Panel::Timeline,
                Panel::Code,
                Panel::Diagram,
                Panel::Table,
            ],
            window: [1440.0, 900.0],
            was_welcomed: false,
        }
    }
}

impl Settings {
    /// Nothing in them is a user's work, so any that cannot be read are the usual ones again.
    pub fn load(storage: Option<&Storage>) -> Self {
        let text = storage.and_then(|storage| storage.read(FILE).ok());
        let mut settings: Self = text
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default();
        settings.window = settings.window.map(|side| side.clamp(600.0, 8000.0));
        settings
    }

    pub fn store(&self, storage: &Storage) -> Result<(), Error> {
        storage.write(FILE, &crate::json::compact(self))
    }

    pub fn panels<'a>(&'a self, mode: &'a Mode) -> &'a [Panel] {
        match mode {
            Mode::Desk => &self.desk,
            Mode::Presenting => &self.presenting,
            Mode::Embedded(panels) => panels,
        }
    }

    /// An embedded page's panels are its link's, and stay as they are.
    pub fn toggle_panel(&mut self, panel: Panel, mode: &Mode) {
        let panels = match mode {
            Mode::Desk => &mut self.desk,
            Mode::Presenting => &mut self.presenting,
            Mode::Embedded(_) => return,
        };
        panel.toggle_in(panels);
    }
}
