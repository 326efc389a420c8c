//! A seeded random crowd.

use super::world::Body;
use crate::algorithms::geometry::{Aabb, vec2};

/// Equal squares that cover up to a fifth of the arena, each in its own cell of a grid so that
/// none overlap. `speed` is the most on each axis.
pub fn crowd(arena: Aabb, count: usize, speed: f64, seed: u64) -> Vec<Body> {
    let square_columns = (count as f64 * arena.size.x / arena.size.y).sqrt().ceil();
    let columns = square_columns.clamp(1.0, count.max(1) as f64) as usize;
    let rows = count.div_ceil(columns).max(1);
    let cell = vec2(arena.size.x / columns as f64, arena.size.y / rows as f64);
    let exact_side = 0.45 * cell.x.min(cell.y);
    let side = rounded(exact_side, exact_side);

    let mut random = fastrand::Rng::with_seed(seed);
    let mut cells: Vec<usize> = (0..columns * rows).collect();
    random.shuffle(&mut cells);

    let mut bodies = Vec::new();
    for index in cells.into_iter().take(count) {
        let left = arena.low.x + cell.x * (index % columns) as f64;
        let bottom = arena.low.y + cell.y * (index / columns) as f64;
        let x = left + (cell.x - side) * (0.1 + 0.8 * random.f64());
        let y = bottom + (cell.y - side) * (0.1 + 0.8 * random.f64());
        let vx = speed * (2.0 * random.f64() - 1.0);
        let vy = speed * (2.0 * random.f64() - 1.0);
        bodies.push(Body {
            shape: Aabb::new(rounded(x, side), rounded(y, side), side, side),
            // Adding zero turns −0 into 0.
            velocity: vec2(
                rounded(vx, speed / 10.0) + 0.0,
                rounded(vy, speed / 10.0) + 0.0,
            ),
            mass: 1.0,
        });
    }
    bodies
}

/// Rounds to the decimal place of `unit`'s second digit, so that the scene's file is easy to read.
fn rounded(value: f64, unit: f64) -> f64 {
    let decimals = (1.0 - unit.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}").parse().unwrap_or(value)
}
