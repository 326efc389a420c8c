//! A picture as plain shapes with roles. The window and the exporters only render it.
//!
//! Coordinates are in points, from the top left corner, with y growing downward. `Figure`'s methods
//! are grouped by job: shapes in `draw`, text in `text`, pointing in `target` and animation in
//! `blend`.

mod blend;
pub mod canvas;
pub mod chart;
mod chart_data;
mod code;
mod draw;
mod font;
mod font_face;

pub mod grid;
mod label;
mod label_space;
mod layer;
mod legend;
mod measure;
mod mention;
mod narration;
mod pane;
mod placed_label;
mod resize;
mod scale;
mod shape;
mod strip_tree;
mod target;
mod text;
mod text_run;
mod text_slide;
mod theme;
pub mod time_chart;
mod viewport;

use std::sync::Arc;

use blend::KeyedShape;
pub use code::Code;
pub use font::Font;
pub use font_face::FontFace;
pub use label::Label;
pub use label_space::LabelSpace;
pub use layer::{Layer, Layers};
pub use legend::{LegendEntry, Swatch, legend};
pub use measure::Measure;
pub use mention::{Mention, names_in};
pub use narration::{Narration, Tone};
pub use pane::Pane;
pub use placed_label::PlacedLabel;
pub use shape::{Align, Shape, Stroke, stroke};
pub use strip_tree::StripTree;
pub use target::{HitArea, Subject, Target};
pub use text::{Paragraph, paragraphs_height};
pub use text_run::{TextRun, text_runs};
pub use text_slide::TextSlide;
pub use theme::{Ink, Role, Theme};
pub use viewport::{PaneZoom, Viewport, round_step};

use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};

/// A picture, and what can be pointed at in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub size: Vec2,
    /// From back to front.
    pub shapes: Vec<Shape>,
    keyed_shapes: Vec<KeyedShape>,
    targets: Vec<Target>,
    labels: Vec<PlacedLabel>,
    /// How much thinner than usual its lines and dots are drawn, if they are.
    weight: Option<f64>,
    /// The chart that this is a drawing of.
    chart: Option<Arc<chart_data::Chart>>,
    /// How many labels were left out for want of room, those of its insets included.
    pub dropped_labels: usize,
    /// The height that would suit it at this width, if it knows one.
    pub wanted_height: Option<f64>,
    /// Whether its words are a user's, which no writer may restyle.
    pub is_verbatim: bool,
    /// The part of a canvas that does not show the world.
    pub pane: Option<Pane>,
}

impl Figure {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// A figure whose lines and dots are this share of their usual size.
    pub fn with_weight(size: Vec2, weight: f64) -> Self {
        Self {
            weight: Some(weight),
            ..Self::new(size)
        }
    }

    /// All of the figure.
    pub fn rect(&self) -> Rect {
        Rect::from_extent(self.size)
    }

    /// Adds another figure with its top left corner at `at`, and takes over its targets.
    pub fn inset(&mut self, at: Point, mut figure: Self) {
        for mut target in figure.targets.drain(..) {
            target.area.translate(at.to_vec2());
            self.targets.push(target);
        }
        self.dropped_labels += figure.dropped_labels;
        self.shapes.push(Shape::Inset { at, figure });
    }
}
