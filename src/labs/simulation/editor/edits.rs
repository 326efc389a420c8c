//! Changes to a world that both the pointer and the forms make.

use crate::algorithms::geometry::{Aabb, RectExt, point};
use crate::algorithms::simulation::{Body, World};
use crate::lab::editor::box_handles::spanning;

/// A mass that was the area follows the area, and one that was typed stays. A shape of no area is
/// ignored.
pub fn reshape(body: &mut Body, shape: Aabb) {
    let resized = Body::new(shape, body.velocity);
    if resized.mass <= 0.0 {
        return;
    }
    let mass_was_area = *body == Body::new(body.shape, body.velocity);
    body.shape = shape;
    if mass_was_area {
        body.mass = resized.mass;
    }
}

/// Walls for a world that has none, with some room around its bodies.
pub fn walls_around(world: &World) -> Option<Aabb> {
    let rects = world.bodies.iter().map(|body| body.shape.rect());
    let Some(bounds) = rects.reduce(|a, b| a.union(b)) else {
        return World::default().arena;
    };
    let walls = bounds.grow(bounds.width().max(bounds.height()) * 0.2);
    Some(spanning(
        point(walls.x0.floor(), walls.y0.floor()),
        point(walls.x1.ceil(), walls.y1.ceil()),
    ))
}
