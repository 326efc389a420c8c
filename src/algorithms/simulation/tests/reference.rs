//! A plain simulation in exact rationals: every pair is tested after every impact, and a joint
//! impact is solved by trying every set of contacts.

use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::algorithms::geometry::{Aabb, Point, Vec2, point, vec2};
use crate::algorithms::simulation::World;
use crate::testing::{Rational, rational};

const X: usize = 0;
const Y: usize = 1;
/// Past these, the rationals grow too long, or the impact is a jam.
const MAX_IMPACTS: usize = 13;
const MAX_ROUNDS: usize = 40;

/// Where a body ends, and how it moves then.
#[derive(Debug)]
pub struct State {
    pub position: Point,
    pub velocity: Vec2,
}

/// Two bodies that touch, the lower on the axis first.
#[derive(Clone, Copy)]
pub struct Pair {
    pub low: usize,
    pub high: usize,
}

/// A body or a wall. Each array is indexed by `X` and `Y`.
struct ExactBody {
    low: [Rational; 2],
    size: [Rational; 2],
    velocity: [Rational; 2],
    /// Zero for a wall.
    inverse_mass: Rational,
}

impl ExactBody {
    fn new(shape: Aabb, velocity: Vec2, inverse_mass: Rational) -> Self {
        Self {
            low: [shape.low.x, shape.low.y].map(rational),
            size: [shape.size.x, shape.size.y].map(rational),
            velocity: [velocity.x, velocity.y].map(rational),
            inverse_mass,
        }
    }

    fn state(&self) -> State {
        let float = |value: &Rational| value.to_f64().unwrap();
        State {
            position: point(float(&self.low[X]), float(&self.low[Y])),
            velocity: vec2(float(&self.velocity[X]), float(&self.velocity[Y])),
        }
    }
}

/// Each body's state at the end. Returns `None` for a jam, or a run too long to do exactly.
pub fn simulate(world: &World) -> Option<Vec<State>> {
    let mut bodies = Vec::new();
    for body in &world.bodies {
        bodies.push(ExactBody::new(
            body.shape,
            body.velocity,
            rational(body.mass).recip(),
        ));
    }
    if let Some(arena) = world.arena {
        bodies.extend(walls(arena));
    }

    let restitution = rational(world.restitution);
    let mut time_left = rational(world.duration);
    for _ in 0..=MAX_IMPACTS {
        let Some(wait) = next_impact(&bodies).filter(|wait| *wait <= time_left) else {
            advance(&mut bodies, &time_left);
            return Some(
                bodies[..world.bodies.len()]
                    .iter()
                    .map(ExactBody::state)
                    .collect(),
            );
        };
        advance(&mut bodies, &wait);
        time_left -= wait;
        resolve(&mut bodies, X, &restitution)?;
        resolve(&mut bodies, Y, &restitution)?;
    }
    None
}

/// Four large, immovable boxes around a small arena near the origin.
fn walls(arena: Aabb) -> [ExactBody; 4] {
    let wall =
        |x: f64, y: f64| ExactBody::new(Aabb::new(x, y, 99.0, 99.0), Vec2::ZERO, Rational::zero());
    [
        wall(arena.low.x - 99.0, -50.0),
        wall(arena.high().x, -50.0),
        wall(-50.0, arena.low.y - 99.0),
        wall(-50.0, arena.high().y),
    ]
}

fn advance(bodies: &mut [ExactBody], time: &Rational) {
    for body in bodies {
        for axis in [X, Y] {
            body.low[axis] += &body.velocity[axis] * time;
        }
    }
}

/// How far `b` begins after `a` ends.
fn gap(a: &ExactBody, b: &ExactBody, axis: usize) -> Rational {
    &b.low[axis] - &a.low[axis] - &a.size[axis]
}

fn overlap_on(a: &ExactBody, b: &ExactBody, axis: usize) -> bool {
    gap(a, b, axis).is_negative() && gap(b, a, axis).is_negative()
}

/// The time until any two meet.
fn next_impact(bodies: &[ExactBody]) -> Option<Rational> {
    let mut times = Vec::new();
    for (index, a) in bodies.iter().enumerate() {
        times.extend(bodies[..index].iter().filter_map(|b| time_to_meet(a, b)));
    }
    times.into_iter().min()
}

/// The slab test. Two that do not move relative to each other never meet.
fn time_to_meet(a: &ExactBody, b: &ExactBody) -> Option<Rational> {
    let mut entries = Vec::new();
    let mut exits = Vec::new();
    for axis in [X, Y] {
        let speed = &a.velocity[axis] - &b.velocity[axis];
        if !speed.is_zero() {
            let mut times = [gap(a, b, axis) / &speed, -gap(b, a, axis) / &speed];
            times.sort();
            let [entry, exit] = times;
            entries.push(entry);
            exits.push(exit);
        } else if !overlap_on(a, b, axis) {
            return None;
        }
    }
    let entry = entries.into_iter().max()?;
    let exit = exits.into_iter().min()?;
    (!entry.is_negative() && entry < exit).then_some(entry)
}

/// The pairs that touch on an axis.
#[derive(Default)]
struct Touching {
    faces: Vec<Pair>,
    /// A corner acts only on y, and only if its pair is closing on x.
    corners: Vec<Pair>,
}

fn touching(bodies: &[ExactBody], axis: usize) -> Touching {
    let across = 1 - axis;
    let closes_on_x =
        |a: &ExactBody, b: &ExactBody| gap(a, b, X).is_zero() && a.velocity[X] > b.velocity[X];
    let mut touching = Touching::default();
    for (low, a) in bodies.iter().enumerate() {
        for (high, b) in bodies.iter().enumerate() {
            let are_walls = a.inverse_mass.is_zero() && b.inverse_mass.is_zero();
            if are_walls || !gap(a, b, axis).is_zero() {
                continue;
            }
            if overlap_on(a, b, across) {
                touching.faces.push(Pair { low, high });
            } else if axis == Y && (closes_on_x(a, b) || closes_on_x(b, a)) {
                touching.corners.push(Pair { low, high });
            }
        }
    }
    touching
}

/// Generalised reflections on one axis. Returns `None` if they do not end.
fn resolve(bodies: &mut [ExactBody], axis: usize, restitution: &Rational) -> Option<()> {
    let Touching { faces, corners } = touching(bodies, axis);
    let inverse_masses: Vec<Rational> = bodies
        .iter()
        .map(|body| body.inverse_mass.clone())
        .collect();
    let mut elastic: Vec<Rational> = bodies
        .iter()
        .map(|body| body.velocity[axis].clone())
        .collect();
    let pooled = inelastic(&inverse_masses, &elastic, &[&faces[..], &corners].concat());

    for _ in 0..MAX_ROUNDS {
        let mut round = approaching(&faces, &elastic);
        if round.is_empty() {
            round = approaching(&corners, &elastic);
        }
        if round.is_empty() {
            let loss = Rational::one() - restitution;
            for (index, body) in bodies.iter_mut().enumerate() {
                body.velocity[axis] = restitution * &elastic[index] + &loss * &pooled[index];
            }
            return Some(());
        }
        let mirrors = inelastic(&inverse_masses, &elastic, &round);
        for (velocity, mirror) in elastic.iter_mut().zip(&mirrors) {
            *velocity = mirror + mirror - &*velocity;
        }
    }
    None
}

fn approaching(pairs: &[Pair], velocities: &[Rational]) -> Vec<Pair> {
    pairs
        .iter()
        .copied()
        .filter(|pair| velocities[pair.low] > velocities[pair.high])
        .collect()
}

/// The velocities after the non-negative impulses that leave no pair closing.
pub fn inelastic(
    inverse_masses: &[Rational],
    velocities: &[Rational],
    pairs: &[Pair],
) -> Vec<Rational> {
    for subset in 0_u32..1 << pairs.len() {
        let is_chosen = |index: &usize| (subset >> index) & 1 == 1;
        let chosen: Vec<Pair> = (0..pairs.len())
            .filter(is_chosen)
            .map(|index| pairs[index])
            .collect();
        if let Some(after) = press_shut(inverse_masses, velocities, &chosen)
            && approaching(pairs, &after).is_empty()
        {
            return after;
        }
    }
    panic!("some set of contacts always gives the answer")
}

/// The velocities after impulses that make each pair move as one. Returns `None` if the impulses
/// are not determined, or if one would have to pull.
fn press_shut(
    inverse_masses: &[Rational],
    velocities: &[Rational],
    pairs: &[Pair],
) -> Option<Vec<Rational>> {
    // What a unit impulse between a pair adds to a body's velocity.
    let effect = |pair: &Pair, body: usize| {
        if body == pair.high {
            inverse_masses[body].clone()
        } else if body == pair.low {
            -&inverse_masses[body]
        } else {
            Rational::zero()
        }
    };
    let equation = |&Pair { low, high }: &Pair| {
        let mut row: Vec<Rational> = pairs
            .iter()
            .map(|pair| effect(pair, high) - effect(pair, low))
            .collect();
        row.push(&velocities[low] - &velocities[high]);
        row
    };
    let impulses = solve(pairs.iter().map(equation).collect())?;
    if impulses.iter().any(Rational::is_negative) {
        return None;
    }

    let mut after = velocities.to_vec();
    for (pair, impulse) in pairs.iter().zip(&impulses) {
        for body in [pair.low, pair.high] {
            after[body] += effect(pair, body) * impulse;
        }
    }
    Some(after)
}

/// Gauss and Jordan's elimination. Each row is an equation's coefficients and then its right side.
/// Returns `None` if the rows are not independent.
fn solve(mut rows: Vec<Vec<Rational>>) -> Option<Vec<Rational>> {
    for i in 0..rows.len() {
        let pivot = (i..rows.len()).find(|&row| !rows[row][i].is_zero())?;
        rows.swap(i, pivot);
        let unit: Vec<Rational> = rows[i].iter().map(|value| value / &rows[i][i]).collect();
        for row in &mut rows {
            let factor = row[i].clone();
            for (value, unit) in row.iter_mut().zip(&unit) {
                *value -= &factor * unit;
            }
        }
        rows[i] = unit;
    }
    rows.into_iter().map(|mut row| row.pop()).collect()
}
