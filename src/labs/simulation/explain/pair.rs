//! One collision as a scene for the swept-box lab.

use super::names::{collider_name, seconds};
use crate::algorithms::geometry::{Aabb, Vec2, Vec2Ext, point};
use crate::algorithms::simulation::{Body, Collider, Detection, Event, Wall, World};
use crate::json::{LARGEST, Number};
use crate::lab::box_file::BoxFile;

/// The text of a scene file: the pair as the second of them sees it, over the discrete step or
/// around the contact.
pub fn scene(world: &World, detection: Detection, event: &Event) -> String {
    let a = event.participants[0].before;
    let b = if let Collider::Wall(wall) = event.entry.other
        && let Some(arena) = world.arena
    {
        Body::new(wall_box(arena, wall, a.shape.size[wall.axis()]), Vec2::ZERO)
    } else {
        event.participants[1].before
    };

    let velocity = a.velocity - b.velocity;
    let motion = match detection {
        Detection::Discrete => velocity * world.step,
        Detection::Continuous => velocity.unit() * 3.0 * a.shape.size.norm(),
    };
    // How much of the move is over at the time of the event.
    let share_over = match detection {
        Detection::Discrete => 1.0,
        Detection::Continuous => 0.8,
    };
    let start = a.shape.moved(motion * -share_over);

    let first = format!("b{}", event.entry.body);
    let second = collider_name(event.entry.other);
    serde_json::json!({
        "lab": "boxes",
        "title": format!("{first} and {second} at t = {}", seconds(event.entry.time)),
        "notes": format!("A is {first} and B is {second}, and the move is their relative motion."),
        "a": box_file(start),
        "move": [Number(in_range(motion.x)), Number(in_range(motion.y))],
        "obstacles": [box_file(b.shape)],
    })
    .to_string()
}

/// A wall as a box that lies against the outside of the arena.
fn wall_box(arena: Aabb, wall: Wall, thickness: f64) -> Aabb {
    let axis = wall.axis();
    let mut shape = arena;
    shape.low[axis] = if wall.is_high() {
        arena.high()[axis]
    } else {
        arena.low[axis] - thickness
    };
    shape.size[axis] = thickness;
    shape
}

/// The nearest number that a scene file may hold.
fn in_range(value: f64) -> f64 {
    value.clamp(-LARGEST, LARGEST)
}

fn box_file(shape: Aabb) -> BoxFile {
    // Adding zero turns −0 into 0.
    let low = point(in_range(shape.low.x) + 0.0, in_range(shape.low.y) + 0.0);
    BoxFile::from(shape.at(low))
}
