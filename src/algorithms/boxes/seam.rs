//! Whether a face is inside a wall.

use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// Whether `other` lies against the face of `b` that `a` has met, moving toward `sign` on an axis, and
/// covers all of it that `a` met. `slack` is the rounding on each axis.
pub fn hides_face(other: Aabb, a: Aabb, b: Aabb, axis: Axis, sign: f64, slack: Vec2) -> bool {
    let across = axis.other();
    let face = b.front(axis, -sign);
    let met_from = a.low[across].max(b.low[across]);
    let met_to = a.high()[across].min(b.high()[across]);

    let reaches_face = (other.front(axis, sign) - face) * sign >= -slack[axis];
    let begins_before_face = (face - other.front(axis, -sign)) * sign > slack[axis];
    let covers_contact = other.depth(b, across) > slack[across]
        && other.low[across] <= met_from + slack[across]
        && other.high()[across] >= met_to - slack[across];
    reaches_face && begins_before_face && covers_contact
}
