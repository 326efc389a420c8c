//! The few operations in the broad phase's inner loops, written with no branch.
//!
//! Whether a nearby box overlaps is close to a coin toss, which a processor cannot predict. These
//! give the same answers as `Rect::overlaps`, `Rect::union` and an `if`, but faster.

use crate::algorithms::geometry::Rect;

/// Whether two rectangles have a point in common. It always makes all four comparisons.
pub fn overlaps(a: Rect, b: Rect) -> bool {
    let sides = [a.x0 <= b.x1, b.x0 <= a.x1, a.y0 <= b.y1, b.y0 <= a.y1];
    sides.into_iter().fold(true, |all, side| all & side)
}

/// The rectangle around two others, neither of which holds a NaN.
pub fn union(a: Rect, b: Rect) -> Rect {
    // Each of these is one instruction. `f64::min` and `f64::max` also look for NaN.
    let min = |a: f64, b: f64| if a < b { a } else { b };
    let max = |a: f64, b: f64| if a > b { a } else { b };
    Rect::new(
        min(a.x0, b.x0),
        min(a.y0, b.y0),
        max(a.x1, b.x1),
        max(a.y1, b.y1),
    )
}

/// Appends a body if `is_wanted`. It always writes it, and then takes back one that is not.
pub fn push_if(bodies: &mut Vec<u32>, body: u32, is_wanted: bool) {
    let len = bodies.len() + usize::from(is_wanted);
    bodies.push(body);
    bodies.truncate(len);
}
