//! What the convex lab calls things. A has vertices p and edges e, and an obstacle q and f.

use super::outline::Outline;
use super::world::ConvexScene;
use crate::algorithms::convex::{AxisSource, Convex, Corner, Pair};
use crate::algorithms::geometry::{Vec2, Vec2Ext};
use crate::words::short_vec;

/// "A", and then "B" for a lone obstacle, or "B0", "B1" and so on.
pub fn body(scene: &ConvexScene, body: usize) -> String {
    body.checked_sub(1)
        .map_or("A".into(), |index| obstacle(scene.obstacles.len(), index))
}

pub fn obstacle(count: usize, index: usize) -> String {
    if count == 1 {
        "B".into()
    } else {
        format!("B{index}")
    }
}

pub fn kind(outline: &Outline) -> &'static str {
    match (outline, outline.vertex_count(), outline.radius() > 0.0) {
        (Outline::Box { .. }, ..) => "box",
        (_, 1, true) => "circle",
        (_, 1, false) => "point",
        (_, 2, true) => "capsule",
        (_, 2, false) => "segment",
        _ => "polygon",
    }
}

/// `side` is 0 for A, and 1 for the obstacle.
pub fn vertex(shape: &Convex, side: usize, vertex: usize) -> String {
    format!("{}{}", ['p', 'q'][side], shape.vertex_number(vertex))
}

pub fn edge(shape: &Convex, side: usize, edge: usize) -> String {
    format!("{}{}", ['e', 'f'][side], shape.edge_number(edge))
}

/// A point of A − B, as in "p1 − q0".
pub fn corner(pair: &Pair<'_>, corner: Corner) -> String {
    format!(
        "{} − {}",
        vertex(pair.a, 0, corner.of_a),
        vertex(pair.b, 1, corner.of_b)
    )
}

/// For a row of a table or a timeline.
pub fn short_axis(pair: &Pair<'_>, source: AxisSource) -> String {
    match source {
        AxisSource::EdgeOfA(index) => edge(pair.a, 0, index),
        AxisSource::EdgeOfB(index) => edge(pair.b, 1, index),
        AxisSource::Corners(p, q) => format!("{}–{}", vertex(pair.a, 0, p), vertex(pair.b, 1, q)),
        AxisSource::Meeting(..) => "corner in".into(),
        AxisSource::Parting(..) => "corner out".into(),
        AxisSource::AcrossTheMove => "across".into(),
        AxisSource::Chosen => "yours".into(),
    }
}

pub fn coincide(pair: &Pair<'_>, of_a: usize, of_b: usize) -> bool {
    let [p, q] = pair.vertices(of_a, of_b);
    p == q
}

/// For a sentence.
pub fn axis(pair: &Pair<'_>, source: AxisSource) -> String {
    let both =
        |p: usize, q: usize| format!("{} and {}", vertex(pair.a, 0, p), vertex(pair.b, 1, q));
    match source {
        AxisSource::EdgeOfA(_) | AxisSource::EdgeOfB(_) => {
            format!("the normal of {}", short_axis(pair, source))
        }
        AxisSource::Corners(p, q) if coincide(pair, p, q) => "the x axis".into(),
        AxisSource::Corners(p, q) => format!("the axis through {}", both(p, q)),
        AxisSource::Meeting(p, q) => format!("the axis where corners {} meet", both(p, q)),
        AxisSource::Parting(p, q) => format!("the axis where corners {} part", both(p, q)),
        AxisSource::AcrossTheMove => "the axis across the move".into(),
        AxisSource::Chosen => "your axis".into(),
    }
}

/// A number without what rounding has left in place of 0.
pub fn cleaned(value: f64, rounding: f64) -> f64 {
    if value.abs() <= rounding { 0.0 } else { value }
}

/// A time without what rounding has left beside 0 or 1.
pub fn cleaned_time(time: f64) -> f64 {
    if cleaned(time - 1.0, 1e-12) == 0.0 {
        1.0
    } else {
        cleaned(time, 1e-12)
    }
}

pub fn cleaned_vec(v: Vec2, rounding: f64) -> Vec2 {
    Vec2::new(cleaned(v.x, rounding), cleaned(v.y, rounding))
}

pub fn unit_vector(v: Vec2) -> String {
    short_vec(cleaned_vec(v, 1e-9))
}

pub fn move_text(motion: Vec2) -> String {
    short_vec(cleaned_vec(motion, 1e-11 * motion.norm()))
}
