//! A second picture on a canvas, with coordinates and a zoom of its own.

use super::{PaneZoom, Viewport};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    /// The part of the canvas that it covers.
    pub area: Rect,
    /// Between its coordinates and those of the whole canvas.
    pub view: Viewport,
}

impl Pane {
    /// One that is drawn by a view of its own size, with its top left corner at `at`.
    pub fn new(at: Point, own: Viewport, canvas_size: Vec2) -> Self {
        let middle = Rect::from_extent(canvas_size).center() - at.to_vec2();
        Self {
            area: Rect::from_extent(own.size) + at.to_vec2(),
            view: Viewport {
                size: canvas_size,
                center: own.world_from_screen(middle),
                ..own
            },
        }
    }
}

impl PaneZoom {
    pub fn applied_to(self, fitted: Viewport) -> Viewport {
        Viewport {
            center: fitted.center + self.shift,
            scale: fitted.scale * self.factor,
            ..fitted
        }
        .within_limits()
    }

    /// The zoom that changes a pane's view to `moved`.
    #[cfg(feature = "gui")]
    pub fn changed(self, pane: Pane, moved: Viewport) -> Self {
        let middle = pane.area.center();
        Self {
            factor: self.factor * moved.scale / pane.view.scale,
            shift: self.shift
                + (moved.world_from_screen(middle) - pane.view.world_from_screen(middle)),
        }
    }
}
