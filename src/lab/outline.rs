//! What holds for every outline, whether it is in a scene or is being imported.

use crate::algorithms::geometry::Point;

/// The most vertices in one outline.
pub const MAX_VERTICES: usize = 1_000_000;

/// Drops each point that repeats the one before it, and a last point that repeats the first.
pub fn drop_repeats(ring: &mut Vec<Point>) {
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
}
