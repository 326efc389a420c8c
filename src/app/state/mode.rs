//! Where the window is being used, and the panels that it can show.

use serde::{Deserialize, Serialize};

/// A panel that can be put away. The names are stored in settings and links.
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
}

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

    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Narration => "Narration",
            Self::Timeline => "Timeline",
            Self::Code => "Pseudocode",
            Self::Diagram => "Diagram",
            Self::Table => "Table",
            Self::Numbers => "Numbers",
        }
    }

    pub fn is_in_sidebar(self) -> bool {
        match self {
            Self::Title | Self::Narration | Self::Timeline => false,
            Self::Code | Self::Diagram | Self::Table | Self::Numbers => true,
        }
    }

    /// Whether a quiz shows it or hides it, whatever the user has chosen. It asks its questions in
    /// the narration and the diagram, and a title may tell an answer.
    pub fn forced_by_quiz(self) -> Option<bool> {
        match self {
            Self::Narration | Self::Diagram => Some(true),
            Self::Title => Some(false),
            Self::Timeline | Self::Code | Self::Table | Self::Numbers => None,
        }
    }
}

/// At a desk, in a lecture hall, or inside another page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Desk,
    Presenting,
    /// With the panels that the link asks for.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a browser embeds")
    )]
    Embedded(Vec<PanelKind>),
}

impl Mode {
    /// `names` are separated by commas. One that is not known may be a later release's, and is
    /// passed over.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn embedded(names: &str) -> Self {
        let panels = names
            .split(',')
            .filter_map(|name| serde_json::from_value(name.into()).ok());
        Self::Embedded(panels.collect())
    }

    pub fn is_embedded(&self) -> bool {
        matches!(self, Self::Embedded(_))
    }

    /// Whether a window of this size is laid out for reading and stepping, as on a phone.
    pub fn is_compact(&self, size: egui::Vec2) -> bool {
        match self {
            Self::Desk => size.x < 720.0 || size.y < 480.0,
            Self::Presenting => false,
            Self::Embedded(panels) if panels.iter().any(|panel| panel.is_in_sidebar()) => {
                size.x < 720.0
            }
            Self::Embedded(_) => size.x < 520.0,
        }
    }

    /// How much larger than usual everything is in a window of this size.
    pub fn zoom(&self, size: egui::Vec2) -> f32 {
        let to_fit = |width: f32, height: f32| (size.x / width).min(size.y / height);
        let zoom = match self {
            _ if self.is_compact(size) => to_fit(320.0, 300.0).min(1.0),
            Self::Presenting => to_fit(1060.0, 620.0),
            Self::Embedded(panels) if panels.iter().any(|panel| panel.is_in_sidebar()) => {
                to_fit(900.0, 560.0).min(1.0)
            }
            Self::Embedded(_) => to_fit(600.0, 380.0).min(1.0),
            Self::Desk => {
                // A large window gets larger type, by quarters. A small one gets everything,
                // smaller.
                let enlarged = (to_fit(1440.0, 900.0) * 4.0 + 0.05).floor() / 4.0;
                enlarged.clamp(1.0, 2.5).min(to_fit(900.0, 620.0))
            }
        };
        zoom.max(0.3)
    }
}
