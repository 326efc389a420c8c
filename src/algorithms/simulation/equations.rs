//! Three equations for the velocities after two bodies hit.
//!
//! `angle` and `vector` are one formula for discs, written two ways, and deflect offset boxes
//! sideways. `face` pushes along the normal of the faces that met, which is right for boxes.

use super::world::{Body, Equation};
use crate::algorithms::geometry::{Axis, Vec2, Vec2Ext};

/// The direction from the first body to the second along which an equation pushes. Its length is
/// not 1.
pub fn normal(equation: Equation, [a, b]: [Body; 2], axis: Axis) -> Vec2 {
    let between = b.shape.center() - a.shape.center();
    match equation {
        Equation::Face => axis.vector(between[axis]),
        Equation::Vector | Equation::Angle => between,
    }
}

/// The relative velocity of two bodies that overlap, times the equation's normal. It is positive
/// if they are closing.
pub fn closing(equation: Equation, [a, b]: [Body; 2]) -> f64 {
    let axis = a.shape.shallowest(b.shape);
    (a.velocity - b.velocity).dot(normal(equation, [a, b], axis))
}

/// The two velocities after a hit on `axis`.
///
/// Returns `None` where a disc formula has no normal, because the centres coincide.
pub fn velocities(
    equation: Equation,
    bodies: [Body; 2],
    axis: Axis,
    restitution: f64,
) -> Option<[Vec2; 2]> {
    let normal = normal(equation, bodies, axis);
    match equation {
        Equation::Face => Some(along_normal(bodies, restitution, axis.vector(1.0))),
        Equation::Vector | Equation::Angle if normal.dot(normal) == 0.0 => None,
        Equation::Vector => Some(along_normal(bodies, restitution, normal)),
        Equation::Angle => Some(by_angles(bodies, restitution, |v| v.y.atan2(v.x))),
    }
}

/// The `face` and `vector` equations: an impulse along a normal of any length.
fn along_normal([a, b]: [Body; 2], restitution: f64, normal: Vec2) -> [Vec2; 2] {
    let velocity_after = |body: Body, other: Body| {
        let share = (1.0 + restitution) * (other.mass / (body.mass + other.mass));
        let closing = (body.velocity - other.velocity).dot(normal);
        body.velocity - normal * (share * closing / normal.dot(normal))
    };
    [velocity_after(a, b), velocity_after(b, a)]
}

/// The `angle` equation. `angle_of` finds a vector's angle, which atan2 does and atan does not.
pub fn by_angles([a, b]: [Body; 2], restitution: f64, angle_of: fn(Vec2) -> f64) -> [Vec2; 2] {
    // φ is the angle of the line between the centres.
    let phi = angle_of(b.shape.center() - a.shape.center());
    let along = Vec2::from_angle(phi);
    let across = along.turn_90();
    let velocity_after = |body: Body, other: Body| {
        let speed = body.velocity.norm();
        let angle = angle_of(body.velocity) - phi;
        let other_speed = other.velocity.norm();
        let other_angle = angle_of(other.velocity) - phi;

        let kept = speed * angle.cos() * (body.mass - restitution * other.mass);
        let received = (1.0 + restitution) * other.mass * other_speed * other_angle.cos();
        along * ((kept + received) / (body.mass + other.mass)) + across * (speed * angle.sin())
    };
    [velocity_after(a, b), velocity_after(b, a)]
}
