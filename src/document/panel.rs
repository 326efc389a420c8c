//! The one list of panels, for the window, a slide and an export.

use serde::{Deserialize, Serialize};

use crate::lab::{Page, Tabs};

/// A part of a picture besides the canvas. Settings, links and lectures store its name in lower
/// case. There the notes go with the title, and the legend with the narration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Panel {
    /// The scene's title
    Title,
    /// The scene's notes
    #[serde(skip)]
    Notes,
    /// The narration
    #[value(name = "caption")]
    Narration,
    /// What the colours mean
    #[serde(skip)]
    Legend,
    /// The timeline, in labs that have one
    Timeline,
    /// The pseudocode
    Code,
    /// The diagram in use, such as the status tree
    Diagram,
    /// The plot of the gap beside the canvas, which also comes with the diagram
    Plot,
    /// The table in use
    Table,
    /// The editor's fields
    #[value(skip)]
    Numbers,
    /// None of these: the canvas alone
    #[serde(skip)]
    None,
}

impl Panel {
    /// Those that can be a picture by themselves, in the order in which a figure stacks them.
    pub const ALONE: [Self; 4] = [Self::Timeline, Self::Diagram, Self::Table, Self::Code];

    /// The panels of the window or a slide, as an export lists them.
    pub fn with_companions(mut panels: Vec<Self>) -> Vec<Self> {
        panels.retain(|&panel| panel != Self::Numbers);
        for (panel, companion) in [(Self::Title, Self::Notes), (Self::Narration, Self::Legend)] {
            if panels.contains(&panel) {
                panels.push(companion);
            }
        }
        panels
    }

    /// Whether a page has nothing to put in it.
    pub fn is_empty_in(self, page: &dyn Page) -> bool {
        match self {
            Self::Timeline => page.timeline().is_none(),
            Self::Diagram => page.diagrams() == Tabs::NONE,
            Self::Table => page.tables() == Tabs::NONE,
            _ => false,
        }
    }
}

#[cfg(feature = "gui")]
impl Panel {
    /// Those that the View menu switches. A slide may also ask for the plot.
    pub const ALL: [Self; 7] = [
        Self::Title,
        Self::Narration,
        Self::Timeline,
        Self::Code,
        Self::Diagram,
        Self::Table,
        Self::Numbers,
    ];

    pub fn of_slides() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Plot])
    }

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
            Self::Notes => "Notes",
            Self::Legend => "Legend",
            Self::None => "Canvas",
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
        matches!(
            self,
            Self::Code | Self::Diagram | Self::Table | Self::Numbers
        )
    }

    /// Whether a quiz shows it or hides it, whatever the user has chosen. It asks its questions in
    /// the narration and the diagram, and a title may tell an answer.
    pub fn forced_by_quiz(self) -> Option<bool> {
        match self {
            Self::Narration | Self::Diagram => Some(true),
            Self::Title => Some(false),
            _ => None,
        }
    }
}
