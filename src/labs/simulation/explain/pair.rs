//! One collision as a scene for the swept-box lab.

use super::{party_name, seconds};
use crate::algorithms::geometry::{Aabb, Vec2, Vec2Ext};
use crate::algorithms::simulation::{Body, Detection, Event, Party, World};
use crate::json::{LARGEST, Number};
use crate::lab::box_file::BoxFile;

/// The pair as the second of them sees it, over the discrete step or the moments before the contact.
pub fn scene(world: &World, detection: Detection, event: &Event) -> String {
    let a = event.before[0].1;
    let b = match (event.entry.party, world.arena) {
        (Party::Wall(axis, high), Some(mut wall)) => {
            wall.low[axis] = if high {
                wall.high()[axis]
            } else {
                wall.low[axis] - a.shape.size[axis]
            };
            wall.size[axis] = a.shape.size[axis];
            Body::new(wall, Vec2::ZERO)
        }
        _ => event.before[1].1,
    };
    let velocity = a.velocity - b.velocity;
    let (motion, before) = match detection {
        Detection::Discrete => (velocity * world.step, 1.0),
        Detection::Continuous => (velocity.unit() * 3.0 * a.shape.size.norm(), 0.8),
    };
    let within = |v: Vec2| Vec2 {
        x: v.x.clamp(-LARGEST, LARGEST),
        y: v.y.clamp(-LARGEST, LARGEST),
    };
    let placed = |b: Aabb| {
        b.at(crate::algorithms::geometry::Point::ZERO
            + within(b.low - crate::algorithms::geometry::Point::ZERO))
    };
    let (first, second) = (
        format!("b{}", event.entry.body),
        party_name(event.entry.party),
    );
    let motion_in_range = within(motion);
    serde_json::json!({
        "lab": "boxes",
        "title": format!("{first} and {second} at t = {}", seconds(event.entry.time)),
        "notes": format!("A is {first} and B is {second}, and the move is their relative motion."),
        "a": BoxFile::from(placed(a.shape.moved(motion * -before))),
        "move": [Number(motion_in_range.x), Number(motion_in_range.y)],
        "obstacles": [BoxFile::from(placed(b.shape))],
    })
    .to_string()
}
