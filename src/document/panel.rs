//! The panels that a window or a slide can show.

use serde::{Deserialize, Serialize};

/// A panel that can be put away. The names are stored in settings, links and lectures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PanelKind {
    Title,
    Narration,
    Timeline,
    Code,
    Diagram,
    Table,
    Numbers,
    /// The side plot, which otherwise comes with the diagram. Only a slide asks for it.
    Plot,
}

#[cfg(feature = "gui")]
impl PanelKind {
    pub const ALL: [Self; 7] = [
        Self::Title,
        Self::Narration,
        Self::Timeline,
        Self::Code,
        Self::Diagram,
        Self::Table,
        Self::Numbers,
    ];

    pub const OF_SLIDES: [Self; 8] = [
        Self::Title,
        Self::Narration,
        Self::Timeline,
        Self::Code,
        Self::Diagram,
        Self::Table,
        Self::Numbers,
        Self::Plot,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Narration => "Narration",
            Self::Timeline => "Timeline",
            Self::Code => "Pseudocode",
            Self::Diagram => "Diagram",
            Self::Table => "Table",
            Self::Numbers => "Numbers",
            Self::Plot => "Gap plot",
        }
    }

    /// Adds it to a list, or takes it out.
    pub fn toggle_in(self, panels: &mut Vec<Self>) {
        if panels.contains(&self) {
            panels.retain(|&other| other != self);
        } else {
            panels.push(self);
        }
    }

    pub fn is_in_sidebar(self) -> bool {
        match self {
            Self::Title | Self::Narration | Self::Timeline | Self::Plot => false,
            Self::Code | Self::Diagram | Self::Table | Self::Numbers => true,
        }
    }

    /// Whether a quiz shows it or hides it, whatever the user has chosen. It asks its questions in
    /// the narration and the diagram, and a title may tell an answer.
    pub fn forced_by_quiz(self) -> Option<bool> {
        match self {
            Self::Narration | Self::Diagram => Some(true),
            Self::Title => Some(false),
            Self::Timeline | Self::Code | Self::Table | Self::Numbers | Self::Plot => None,
        }
    }
}
