//! How much room a world takes, and how long its arrows are drawn.

use crate::algorithms::geometry::{Aabb, Rect, RectExt};
use crate::algorithms::simulation::World;

/// The rectangle around the bodies at the start and the arena.
pub fn extent(world: &World) -> Rect {
    let shapes = world
        .bodies
        .iter()
        .map(|body| body.shape)
        .chain(world.arena);
    let around = shapes.map(Aabb::rect).reduce(|a, b| a.union(b));
    around.unwrap_or(Rect::from_xywh(0.0, 0.0, 20.0, 10.0))
}

/// How many seconds of travel a velocity arrow shows: a power of ten, so that it seldom changes.
pub fn arrow_seconds(world: &World) -> f64 {
    let extent = extent(world);
    let longest_arrow = extent.width().max(extent.height()) * 0.3;
    let exponent = (longest_arrow / world.top_speed()).log10().floor();
    10_f64.powi(exponent.clamp(-300.0, 0.0) as i32)
}
