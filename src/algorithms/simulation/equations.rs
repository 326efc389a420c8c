//! Three equations for the velocities after two bodies hit.
//!
//! `angle` and `vector` are one formula for discs, written two ways, and deflect offset boxes sideways.
//! `face` pushes along the normal of the faces that met, which is right for boxes.

use super::{Body, Equation};
use crate::algorithms::geometry::{Axis, Vec2, Vec2Ext};

/// The direction from the first body to the second along which an equation pushes. Not of length 1.
pub fn normal(equation: Equation, [a, b]: [Body; 2], axis: Axis) -> Vec2 {
    let between = b.shape.centre() - a.shape.centre();
    if equation == Equation::Face {
        axis.vector(between[axis])
    } else {
        between
    }
}

/// `None` where a disc formula has no normal, because the centres coincide.
pub fn velocities(
    equation: Equation,
    [a, b]: [Body; 2],
    axis: Axis,
    restitution: f64,
) -> Option<[Vec2; 2]> {
    let along = |normal: Vec2| {
        [[a, b], [b, a]].map(|[one, two]| {
            let share = (1.0 + restitution) * (two.mass / (one.mass + two.mass));
            one.velocity
                - normal * (share * (one.velocity - two.velocity).dot(normal) / normal.dot(normal))
        })
    };
    match (equation, normal(equation, [a, b], axis)) {
        (Equation::Face, _) => Some(along(axis.vector(1.0))),
        (_, between) if between.dot(between) == 0.0 => None,
        (Equation::Vector, between) => Some(along(between)),
        (Equation::Angle, _) => Some(by_angles([a, b], restitution, |v| v.y.atan2(v.x))),
    }
}

/// The `angle` equation. `heading` finds a vector's angle, and is where atan goes wrong.
pub fn by_angles([a, b]: [Body; 2], restitution: f64, heading: fn(Vec2) -> f64) -> [Vec2; 2] {
    let phi = heading(b.shape.centre() - a.shape.centre());
    let (along, across) = (Vec2::from_angle(phi), Vec2::from_angle(phi).turn_90());
    [[a, b], [b, a]].map(|[one, two]| {
        let [(s1, theta1), (s2, theta2)] =
            [one, two].map(|body| (body.velocity.norm(), heading(body.velocity)));
        let own = s1 * (theta1 - phi).cos() * (one.mass - restitution * two.mass);
        let k = (own + (1.0 + restitution) * two.mass * s2 * (theta2 - phi).cos())
            / (one.mass + two.mass);
        along * k + across * (s1 * (theta1 - phi).sin())
    })
}
