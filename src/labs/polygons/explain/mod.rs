//! The polygon lab's explanation.
//!
//! `intervals` and `joint` each explain one method. The other modules are what the two share.

mod canvas;
mod cells;
mod drawing;
mod focus;
mod gap_plot;
mod intervals;
mod involving;
mod joint;
mod phases;
mod playback;
mod questions;
mod sentences;
#[cfg(test)]
mod tests;
mod tree;

pub use playback::prepare;

use std::rc::Rc;

use super::scene::PolygonScene;
use crate::algorithms::geometry::Vec2Ext;
use crate::algorithms::polygons::{INTERVAL_CODE, Side, Sides};
use crate::figure::{Code, Role, StripTree};
use crate::lab::Preview;
use drawing::Drawing;

/// The colour of a polygon.
pub fn role(side: Side) -> Role {
    match side {
        Side::P => Role::P,
        Side::Q => Role::Q,
    }
}

/// The polygons alone, for the time that it takes to work out their run.
pub fn preview(scene: &PolygonScene) -> Preview {
    let outlines = Sides::from_fn(|side| StripTree::new(scene.rings[side].clone()));
    let bounds = outlines
        .iter()
        .filter_map(|outline| outline.bounds)
        .reduce(|a, b| a.union(b));
    let drawing = Drawing::new(scene.direction.unit(), outlines, Sides::default(), None);
    Preview {
        bounds: bounds.unwrap_or_default(),
        code: Code::new(INTERVAL_CODE, &[]),
        draw: Rc::new(move |view, options| canvas::draw_alone(&drawing, view, options)),
    }
}
