//! One collision as a scene for the swept-box lab.

use super::names::{collider_name, seconds};
use crate::algorithms::geometry::{Aabb, Axis, Vec2, Vec2Ext, point};
use crate::algorithms::simulation::{Body, Collider, Detection, Event, Wall, World};
use crate::json::{LARGEST, Number};
use crate::lab::box_file::BoxFile;

/// Of a continuous approach, at most this many of A's diagonals are shown.
const MAX_APPROACH: f64 = 2.4;

/// A stretch of time in which two bodies move freely.
struct Passage {
    /// The bodies as it begins. A wall has none.
    a: Body,
    b: Option<Body>,
    seconds: f64,
    /// Which stretch it is, to end a sentence.
    words: String,
}

/// The text of a scene file: the pair as the second of them sees it, over the discrete step or
/// up to the contact.
pub fn scene(world: &World, detection: Detection, event: &Event) -> String {
    let passage = match detection {
        Detection::Discrete => discrete_step(world, event),
        Detection::Continuous => approach(world, event),
    };
    let a = passage.a.shape;
    let b_velocity = passage.b.map_or(Vec2::ZERO, |b| b.velocity);
    let motion = (passage.a.velocity - b_velocity) * passage.seconds;
    let b = obstacle(world, event, passage.b, [a, a.moved(motion)]);

    let first = format!("b{}", event.entry.body);
    let second = collider_name(event.entry.other);
    serde_json::json!({
        "lab": "boxes",
        "title": format!("{first} and {second} at t = {}", seconds(event.entry.time)),
        "notes": format!(
            "A is {first} and B is {second}, and the move is their relative motion {}.",
            passage.words
        ),
        "a": box_file(a),
        "move": [Number(in_range(motion.x)), Number(in_range(motion.y))],
        "obstacles": [box_file(b)],
    })
    .to_string()
}

fn discrete_step(world: &World, event: &Event) -> Passage {
    Passage {
        a: event.step_start[0],
        b: event.step_start.get(1).copied(),
        seconds: world.step,
        words: "over that step".into(),
    }
}

/// The way to a contact, from no earlier than either body's last bounce. A sweep must cross a face
/// to hit it, so the move goes on a little way into B, and never out again.
fn approach(world: &World, event: &Event) -> Passage {
    let a = event.participants[0].before;
    let b = event
        .entry
        .other
        .body()
        .map(|_| event.participants[1].before);
    let velocity = a.velocity - b.map_or(Vec2::ZERO, |b| b.velocity);
    let longest = MAX_APPROACH * a.shape.size.norm() / velocity.norm();
    let before = longest.min(event.entry.time - event.free_since);

    let b_shape = obstacle(world, event, b, [a.shape; 2]);
    let crossing = Axis::BOTH
        .into_iter()
        .filter(|&axis| velocity[axis] != 0.0)
        .map(|axis| {
            let speed = velocity[axis];
            (b_shape.front(axis, speed) - a.shape.front(axis, -speed)) / speed
        })
        .reduce(f64::min);
    let after = crossing.map_or(0.0, |crossing| crossing.min(longest).max(0.0) / 4.0);
    Passage {
        a: a.after(-before),
        b: b.map(|b| b.after(-before)),
        seconds: before + after,
        words: format!(
            "from t = {} to the contact, and then a little further, as if they had not bounced",
            seconds(event.entry.time - before)
        ),
    }
}

/// The box that A meets: the other body, or else the event's wall. `path` is A at each end of its
/// move.
fn obstacle(world: &World, event: &Event, body: Option<Body>, path: [Aabb; 2]) -> Aabb {
    if let Collider::Wall(wall) = event.entry.other
        && let Some(arena) = world.arena
    {
        wall_box(arena, wall, path)
    } else {
        body.expect("what is not a wall is a body").shape
    }
}

/// A wall as a box that lies against the outside of the arena. Nothing gets through a wall or
/// round it, so the box reaches as far as A does.
fn wall_box(arena: Aabb, wall: Wall, [from, to]: [Aabb; 2]) -> Aabb {
    let axis = wall.axis();
    let reach = arena.rect().union(from.rect()).union(to.rect());
    let mut shape = Aabb::new(reach.x0, reach.y0, reach.width(), reach.height());
    let face = arena.front(axis, wall.outward());
    let overshoot = (shape.front(axis, wall.outward()) - face).abs();
    let thickness = overshoot.max(from.size[axis]);
    shape.low[axis] = if wall.is_high() {
        face
    } else {
        face - thickness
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
