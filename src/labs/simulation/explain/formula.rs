//! The equation of an impact, with its numbers in it.

use crate::algorithms::geometry::{Axis, Vec2Ext};
use crate::algorithms::simulation::{
    AxisContact, Collider, Detection, Equation, Event, EventKind, Participant, World, normal,
};
use crate::words::{short, worked, worked_list};

/// The most bodies whose numbers are written out in one sum.
const MAX_TERMS: usize = 4;

/// Continuous detection always pushes along the normal of the faces.
pub fn equation_used(world: &World, detection: Detection) -> Equation {
    match detection {
        Detection::Discrete => world.equation,
        Detection::Continuous => Equation::Face,
    }
}

/// `equation` is the one that the run used. An event that changes no velocity has no formula, nor has
/// a jam.
pub fn formula(world: &World, equation: Equation, event: &Event) -> Option<String> {
    if !matches!(event.entry.kind, EventKind::Impact | EventKind::Stuck) {
        return None;
    }
    let e = world.restitution;
    if event.contacts.len() > 1 {
        return Some(shared_velocity(event, e).unwrap_or_else(|| conserved(event)));
    }
    // Other bodies may touch, and a lone contact on this axis need not be that of the named ones.
    let places: Vec<usize> = match (&event.contacts[..], event.entry.other) {
        ([contact], _) => contact.bodies().collect(),
        (_, Collider::Body(_)) => vec![0, 1],
        (_, Collider::Wall(_)) => vec![0],
    };
    match places[..] {
        [only] => Some(format!(
            "With restitution e: {}.",
            off_a_wall(event.participants[only], event.axis, e)
        )),
        [a, b] => impulse(
            [a.min(b), a.max(b)].map(|place| event.participants[place]),
            equation,
            event.axis,
            e,
        ),
        _ => None,
    }
}

/// As in "vx′ = −e × vx = −0.5 × 3 = −1.5".
pub fn off_a_wall(body: Participant, axis: Axis, e: f64) -> String {
    let sum = worked([-e, body.before.velocity[axis]], |[minus_e, v]| minus_e * v);
    format!(
        "v{axis}′ = −e × v{axis} = {} × {} {}",
        sum.number(0),
        sum.term(1),
        sum.result()
    )
}

/// The one impulse that all three equations come to. They differ only in their normal.
fn impulse([a, b]: [Participant; 2], equation: Equation, axis: Axis, e: f64) -> Option<String> {
    let normal = normal(equation, [a.before, b.before], axis);
    if normal.dot(normal) == 0.0 {
        return None;
    }
    let closing = (a.before.velocity - b.before.velocity).dot(normal.unit());
    let sum = worked(
        [e, closing, a.before.mass, b.before.mass],
        |[e, closing, m, n]| (1.0 + e) * closing * m * n / (m + n),
    );
    let [e, closing, m, n] = [0, 1, 2, 3].map(|index| sum.term(index));
    let [i, j] = [a.index, b.index];
    Some(format!(
        "Impulse = (1 + restitution) × closing speed × m{i} × m{j} / (m{i} + m{j}) = (1 + {e}) × {closing} × {m} × {n} / ({m} + {n}) {}. \
         Each velocity changes by that over its mass.",
        sum.result()
    ))
}

/// For a joint impact that was one round, in which all that changed pooled their momentum.
fn shared_velocity(event: &Event, e: f64) -> Option<String> {
    let axis = event.axis;
    let mut bodies: Vec<Participant> = event.participants.clone();
    bodies.retain(|body| body.before.velocity[axis] != body.velocity_after[axis]);
    bodies.sort_by_key(|body| body.index);
    if event.rounds != 1 || !(2..=MAX_TERMS).contains(&bodies.len()) {
        return None;
    }
    // Masses and velocities, by turns.
    let operands: Vec<f64> = bodies
        .iter()
        .flat_map(|body| [body.before.mass, body.before.velocity[axis]])
        .collect();
    let mean = |operands: &[f64]| {
        let pairs = operands.chunks(2);
        pairs.clone().map(|pair| pair[0] * pair[1]).sum::<f64>()
            / pairs.map(|pair| pair[0]).sum::<f64>()
    };
    let shared = mean(&operands);
    let rebounds_from_it = |body: &Participant| {
        let before = body.before.velocity[axis];
        let expected = shared + e * (shared - before);
        (body.velocity_after[axis] - expected).abs() <= 1e-9 * (shared.abs() + before.abs())
    };
    if !bodies.iter().all(rebounds_from_it) {
        return None;
    }

    let sum = worked_list(&operands, mean);
    let places = 0..bodies.len();
    let momenta: Vec<String> = places
        .clone()
        .map(|place| format!("{} × {}", sum.number(2 * place), sum.term(2 * place + 1)))
        .collect();
    let masses: Vec<String> = places.map(|place| sum.number(2 * place)).collect();
    let rebound = worked(
        [shared, e, bodies[0].before.velocity[axis]],
        |[shared, e, own]| shared + e * (shared - own),
    );
    let [v, e_text, own] = [0, 1, 2].map(|index| rebound.term(index));
    Some(format!(
        "As one lump they would move at V = Σmv / Σm = ({}) / ({}) {}. Each rebounds from that: v′ = V + e × (V − v), with restitution e = {}. For b{}: {v} + {e_text} × ({v} − {own}) {}.",
        momenta.join(" + "),
        masses.join(" + "),
        sum.result(),
        short(e),
        bodies[0].index,
        rebound.result(),
    ))
}

/// For any other joint impact: the rule of a round, and the sums before and after.
fn conserved(event: &Event) -> String {
    let axis = event.axis;
    let total = |of: fn(f64, f64) -> f64| {
        let bodies = || event.participants.iter();
        let before: f64 = bodies()
            .map(|body| of(body.before.mass, body.before.velocity[axis]))
            .sum();
        let after: f64 = bodies()
            .map(|body| of(body.before.mass, body.velocity_after[axis]))
            .sum();
        let noise = 1e-12
            * bodies()
                .map(|body| of(body.before.mass, body.before.velocity[axis]).abs())
                .sum::<f64>();
        let [before, after] =
            [before, after].map(|sum| short(if sum.abs() < noise { 0.0 } else { sum }));
        format!("from {before} to {after}")
    };
    let at_a_wall = if event.contacts.iter().any(AxisContact::is_on_wall) {
        ", or 0 at a wall"
    } else {
        ""
    };
    format!(
        "In a round, bodies that press together take v′ = 2V − v, with V = Σmv / Σm{at_a_wall}. On {axis}, Σmv goes {}, and Σ½mv² {}.",
        total(|mass, v| mass * v),
        total(|mass, v| 0.5 * mass * v * v)
    )
}
