//! Random simple polygons with whole coordinates, for exercises and check cases.

use fastrand::Rng;

use crate::algorithms::geometry::{Point, point};
use crate::algorithms::polygons::is_simple;

/// A ring may have no room for another vertex, so one that is still unfinished starts again this
/// often.
const ATTEMPTS_BETWEEN_RESTARTS: usize = 500;

/// A simple polygon of `count` vertices with coordinates from 0 to `grid`.
///
/// It grows from a triangle by putting random points into its edges. A point stays if the ring is
/// still simple and `is_wanted` holds of it.
pub fn random_ring(
    count: usize,
    grid: i32,
    rng: &mut Rng,
    is_wanted: impl Fn(&[Point]) -> bool,
) -> Vec<Point> {
    let mut ring: Vec<Point> = Vec::new();
    let mut attempts = 0;
    while ring.len() < count {
        attempts += 1;
        let index = rng.usize(..=ring.len());
        let vertex = point(rng.i32(0..=grid).into(), rng.i32(0..=grid).into());
        let mut grown = ring.clone();
        grown.insert(index, vertex);
        if grown.len() < 3 || (is_wanted(&grown) && is_simple(&grown)) {
            ring = grown;
        } else if ring.len() < 3 || attempts % ATTEMPTS_BETWEEN_RESTARTS == 0 {
            ring.clear();
        }
    }
    ring
}
