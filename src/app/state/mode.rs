//! Where the window is being used.

pub use crate::document::panel::Panel;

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
    Embedded(Vec<Panel>),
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
                enlarged.clamp(1.0, 2.5).min(to_fit(1000.0, 620.0))
            }
        };
        zoom.max(0.3)
    }
}
