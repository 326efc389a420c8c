//! A seeded random crowd.

use super::Body;
use crate::algorithms::geometry::{Aabb, vec2};

/// Equal squares that cover up to a fifth of the arena, each in a cell of its own so that none overlap.
pub fn crowd(arena: Aabb, count: usize, speed: f64, seed: u64) -> Vec<Body> {
    let mut random = fastrand::Rng::with_seed(seed);
    let columns = (count as f64 * arena.size.x / arena.size.y)
        .sqrt()
        .ceil()
        .clamp(1.0, count.max(1) as f64) as usize;
    let rows = count.div_ceil(columns).max(1);
    let cell = vec2(arena.size.x / columns as f64, arena.size.y / rows as f64);
    // Numbers are cut to a few digits, so that the scene's file can be read.
    let cut = |value: f64, unit: f64| {
        let decimals = (1.0 - unit.log10().floor()).max(0.0) as usize;
        format!("{value:.decimals$}").parse().unwrap_or(value)
    };
    let side = 0.45 * cell.x.min(cell.y);
    let side = cut(side, side);
    let mut cells: Vec<usize> = (0..columns * rows).collect();
    random.shuffle(&mut cells);
    let body = |index: usize| {
        let mut place = |low: f64, nth: usize, cell: f64| {
            cut(
                low + cell * nth as f64 + (cell - side) * (0.1 + 0.8 * random.f64()),
                side,
            )
        };
        let shape = Aabb::new(
            place(arena.low.x, index % columns, cell.x),
            place(arena.low.y, index / columns, cell.y),
            side,
            side,
        );
        let [vx, vy] =
            [(); 2].map(|()| cut(speed * (2.0 * random.f64() - 1.0), speed / 10.0) + 0.0);
        Body {
            shape,
            velocity: vec2(vx, vy),
            mass: 1.0,
        }
    };
    cells.into_iter().take(count).map(body).collect()
}
