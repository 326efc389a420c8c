//! What is shown until a scene has been run.

use std::rc::Rc;

use super::canvas;
use super::drawing::Drawing;
use crate::algorithms::geometry::Vec2Ext;
use crate::algorithms::polygons::{INTERVAL_CODE, Sides};
use crate::figure::{Code, StripTree};
use crate::lab::Preview;
use crate::labs::polygons::scene::PolygonScene;

/// The polygons alone, for the time that it takes to work out their run.
pub fn preview(scene: &PolygonScene) -> Preview {
    let outlines = Sides::from_fn(|side| StripTree::new(scene.rings[side].clone()));
    preview_of(Drawing::new(
        scene.direction.unit(),
        outlines,
        Sides::default(),
        None,
    ))
}

pub fn preview_of(drawing: Drawing) -> Preview {
    let bounds = drawing
        .outlines
        .iter()
        .filter_map(|outline| outline.bounds)
        .reduce(|a, b| a.union(b));
    Preview {
        bounds: bounds.unwrap_or_default(),
        code: Code::new(INTERVAL_CODE, &[]),
        draw: Rc::new(move |view, options| canvas::draw_alone(&drawing, view, options)),
    }
}
