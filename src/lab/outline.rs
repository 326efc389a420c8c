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

/// Each point that `drop_repeats` would drop: its index, and that of an earlier one that it repeats.
pub fn repeats(ring: &[Point]) -> Vec<[usize; 2]> {
    let closing = ring.iter().rev().take_while(|&p| *p == ring[0]).count();
    let repeated = |index: usize| {
        if index >= ring.len() - closing {
            Some([index, 0])
        } else {
            (ring[index] == ring[index - 1]).then_some([index, index - 1])
        }
    };
    (1..ring.len()).filter_map(repeated).collect()
}

/// Undoes `drop_repeats`. A repeat that does not fit the ring is passed over.
pub fn restore_repeats(ring: &mut Vec<Point>, repeats: &[[usize; 2]]) {
    for &[index, earlier] in repeats {
        if earlier < index && index <= ring.len() {
            ring.insert(index, ring[earlier]);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::algorithms::geometry::point;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn dropped_repeats_can_be_restored(xs in prop::collection::vec(0..3_u8, 0..8)) {
            let whole: Vec<Point> = xs.iter().map(|&x| point(x.into(), 0.0)).collect();
            let mut ring = whole.clone();
            drop_repeats(&mut ring);
            restore_repeats(&mut ring, &repeats(&whole));
            prop_assert_eq!(ring, whole);
        }
    }
}
