//! A plain simulation in exact rationals: every pair is tested after every impact, and a joint impact is
//! solved by trying every set of contacts.

use num_rational::BigRational as R;
use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::algorithms::simulation::World;

#[derive(Clone)]
struct Body {
    low: [R; 2],
    size: [R; 2],
    velocity: [R; 2],
    /// Zero for a wall.
    lightness: R,
}

fn exact(value: f64) -> R {
    R::from_float(value).unwrap()
}

/// How far `b` begins after `a` ends.
fn gap(a: &Body, b: &Body, axis: usize) -> R {
    &b.low[axis] - &a.low[axis] - &a.size[axis]
}

fn meeting(a: &Body, b: &Body) -> Option<R> {
    let mut spans = Vec::new();
    for axis in 0..2 {
        let (speed, ahead, behind) = (
            &a.velocity[axis] - &b.velocity[axis],
            gap(a, b, axis),
            -gap(b, a, axis),
        );
        if speed.is_zero() {
            (ahead.is_negative() && behind.is_positive()).then_some(())?;
        } else {
            let [from, to] = [ahead, behind].map(|distance| distance / &speed);
            spans.push((from.clone().min(to.clone()), from.max(to)));
        }
    }
    let entry = spans.iter().map(|span| span.0.clone()).max()?;
    (!entry.is_negative() && spans.iter().all(|span| entry < span.1)).then_some(entry)
}

/// Gauss and Jordan's elimination. `None` if the rows are not independent.
fn solve(mut rows: Vec<Vec<R>>) -> Option<Vec<R>> {
    for i in 0..rows.len() {
        let pivot = (i..rows.len()).find(|&row| !rows[row][i].is_zero())?;
        rows.swap(i, pivot);
        let unit: Vec<R> = rows[i].iter().map(|value| value / &rows[i][i]).collect();
        for row in &mut rows {
            *row = row
                .iter()
                .zip(&unit)
                .map(|(value, unit)| value - &row[i] * unit)
                .collect();
        }
        rows[i] = unit;
    }
    Some(rows.into_iter().filter_map(|mut row| row.pop()).collect())
}

/// The velocities after the non-negative impulses that leave no contact closing.
pub fn inelastic(lightness: &[R], velocities: &[R], contacts: &[[usize; 2]]) -> Vec<R> {
    let push = |[low, high]: [usize; 2], body: usize| {
        &lightness[body] * exact(f64::from(body == high) - f64::from(body == low))
    };
    let attempt = |set: u32| {
        let chosen: Vec<[usize; 2]> = (0..contacts.len())
            .filter(|i| set >> i & 1 == 1)
            .map(|i| contacts[i])
            .collect();
        let row = |&[low, high]: &[usize; 2]| {
            chosen
                .iter()
                .map(|&c| push(c, high) - push(c, low))
                .chain([&velocities[low] - &velocities[high]])
                .collect()
        };
        let impulses = solve(chosen.iter().map(row).collect())?;
        let kicked = |(body, v): (usize, &R)| {
            v + chosen
                .iter()
                .zip(&impulses)
                .map(|(&c, impulse)| push(c, body) * impulse)
                .sum::<R>()
        };
        let after: Vec<R> = velocities.iter().enumerate().map(kicked).collect();
        (!impulses.iter().any(R::is_negative)
            && contacts
                .iter()
                .all(|&[low, high]| after[low] <= after[high]))
        .then_some(after)
    };
    (0..1 << contacts.len()).find_map(attempt).unwrap()
}

fn resolve(bodies: &mut [Body], axis: usize, restitution: &R) -> Option<()> {
    let (across, mut faces, mut corners) = (1 - axis, Vec::new(), Vec::new());
    for (i, a) in bodies.iter().enumerate() {
        for (j, b) in bodies
            .iter()
            .enumerate()
            .filter(|(_, b)| gap(a, b, axis).is_zero() && !(&a.lightness + &b.lightness).is_zero())
        {
            let closes =
                |a: &Body, b: &Body| gap(a, b, 0).is_zero() && a.velocity[0] > b.velocity[0];
            if gap(a, b, across).is_negative() && gap(b, a, across).is_negative() {
                faces.push([i, j]);
            } else if axis == 1 && (closes(a, b) || closes(b, a)) {
                corners.push([i, j]);
            }
        }
    }
    let lightness: Vec<R> = bodies.iter().map(|body| body.lightness.clone()).collect();
    let mut velocities: Vec<R> = bodies
        .iter()
        .map(|body| body.velocity[axis].clone())
        .collect();
    let pooled = inelastic(&lightness, &velocities, &[&faces[..], &corners].concat());
    for _ in 0..40 {
        let approaching = |all: &[[usize; 2]]| {
            all.iter()
                .copied()
                .filter(|&[low, high]| velocities[low] > velocities[high])
                .collect::<Vec<_>>()
        };
        let round = Some(approaching(&faces))
            .filter(|round| !round.is_empty())
            .unwrap_or_else(|| approaching(&corners));
        if round.is_empty() {
            for ((body, elastic), pooled) in bodies.iter_mut().zip(velocities).zip(pooled) {
                body.velocity[axis] = restitution * elastic + (R::one() - restitution) * pooled;
            }
            return Some(());
        }
        velocities = inelastic(&lightness, &velocities, &round)
            .into_iter()
            .zip(velocities)
            .map(|(new, old)| &new + &new - old)
            .collect();
    }
    None
}

/// Each body's x, y, vx and vy at the end. `None` for a jam, or a run too long to do exactly.
pub fn simulate(world: &World) -> Option<Vec<[f64; 4]>> {
    let body = |[x, y, w, h, vx, vy]: [f64; 6], lightness| Body {
        low: [x, y].map(exact),
        size: [w, h].map(exact),
        velocity: [vx, vy].map(exact),
        lightness,
    };
    let mut bodies: Vec<Body> = (world.bodies.iter())
        .map(|b| {
            body(
                [
                    b.shape.low.x,
                    b.shape.low.y,
                    b.shape.size.x,
                    b.shape.size.y,
                    b.velocity.x,
                    b.velocity.y,
                ],
                exact(b.mass).recip(),
            )
        })
        .collect();
    for arena in world.arena.iter().map(|arena| arena.rect()) {
        let corners = [
            (arena.x0 - 99.0, -50.0),
            (arena.x1, -50.0),
            (-50.0, arena.y0 - 99.0),
            (-50.0, arena.y1),
        ];
        bodies.extend(corners.map(|(x, y)| body([x, y, 99.0, 99.0, 0.0, 0.0], R::zero())));
    }
    let (count, mut left) = (world.bodies.len(), exact(world.duration));
    for _ in 0..14 {
        let pairs = (0..count).flat_map(|i| (i + 1..bodies.len()).map(move |j| (i, j)));
        let next = pairs
            .filter_map(|(i, j)| meeting(&bodies[i], &bodies[j]))
            .min()
            .filter(|time| *time <= left);
        let time = next.clone().unwrap_or(left.clone());
        for body in &mut bodies {
            body.low = [0, 1].map(|axis| &body.low[axis] + &body.velocity[axis] * &time);
        }
        left -= time;
        if next.is_none() {
            let numbers = |body: &Body| {
                [
                    &body.low[0],
                    &body.low[1],
                    &body.velocity[0],
                    &body.velocity[1],
                ]
                .map(|v| v.to_f64().unwrap())
            };
            return Some(bodies[..count].iter().map(numbers).collect());
        }
        (0..2).try_for_each(|axis| resolve(&mut bodies, axis, &exact(world.restitution)))?;
    }
    None
}
