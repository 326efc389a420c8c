//! Where an imported outline goes, beside the one that stays.

use crate::algorithms::geometry::{Point, Rect, RectExt, vec2};
use crate::lab::editor::in_range;

/// Sizes further apart than this would leave one outline a speck.
const MAX_SIZE_RATIO: f64 = 8.0;

fn longer_side(rect: Rect) -> f64 {
    rect.width().max(rect.height())
}

/// Why an outline would be hard to see or use beside the other, as words that go between their
/// names.
pub fn clash(own: Rect, other: Rect) -> Option<&'static str> {
    let larger = longer_side(own).max(longer_side(other));
    let smaller = longer_side(own).min(longer_side(other));
    if larger > MAX_SIZE_RATIO * smaller {
        Some("is at a very different scale from")
    } else if own.intersection(other).is_some() {
        Some("lands on")
    } else if longer_side(own.union(other)) > 4.0 * MAX_SIZE_RATIO * larger {
        Some("is far from")
    } else {
        None
    }
}

/// The ring at about the other outline's size and height: on its left for slot 0, and else on its
/// right.
pub fn alongside(ring: &[Point], slot: usize, other: Rect) -> Vec<Point> {
    let own = Rect::enclosing(ring.iter().copied()).unwrap_or_default();
    let ratio = longer_side(other) / longer_side(own);
    let keeps_size = (1.0 / MAX_SIZE_RATIO..=MAX_SIZE_RATIO).contains(&ratio) || !ratio.is_normal();
    // Scaling by a power of two rounds nothing.
    let scale = if keeps_size {
        1.0
    } else {
        ratio.log2().round().exp2()
    };
    let distance = own.width() * scale / 2.0 + other.width() / 2.0 + longer_side(other) * 0.4;
    let shift = if slot == 0 { -distance } else { distance };
    let center = other.center() + vec2(shift, 0.0);
    ring.iter()
        .map(|&p| in_range(center + (p - own.center()) * scale))
        .collect()
}
