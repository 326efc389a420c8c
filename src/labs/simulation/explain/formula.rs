//! The equation of an impact, with its numbers in it.

use super::push::{Push, bouncing, speed_into_wall, velocity_after};
use crate::algorithms::geometry::Axis;
use crate::algorithms::simulation::{
    AxisContact, Detection, Equation, Event, EventKind, Participant, World,
};
use crate::figure::Mention;
use crate::words::{Worked, distinct, short, worked, worked_list};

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
    match bouncing(event)[..] {
        [only] => Some(format!(
            "With restitution e: {}.",
            off_a_wall(only, event.axis, e)
        )),
        _ => Push::new(event, equation, e).map(|push| impulse(&push, e).0),
    }
}

/// The words of an event's sentence and formula that stand for the arrows on the canvas.
pub fn mentions(world: &World, equation: Equation, event: &Event) -> Vec<Mention> {
    let mut mentions = measure_mentions(world, equation, event);
    mentions.extend(event.changed().take(MAX_TERMS).map(|body| {
        let (start, velocity) = velocity_change(body);
        Mention::new(velocity, velocity_after(body.index)).after(start)
    }));
    mentions
}

/// As in "b0 goes from (4, 1) to " and "(−4, 1)".
pub fn velocity_change(body: &Participant) -> (String, String) {
    let [x0, x1] = distinct(body.before.velocity.x, body.velocity_after.x);
    let [y0, y1] = distinct(body.before.velocity.y, body.velocity_after.y);
    (
        format!("b{} goes from ({x0}, {y0}) to ", body.index),
        format!("({x1}, {y1})"),
    )
}

fn measure_mentions(world: &World, equation: Equation, event: &Event) -> Vec<Mention> {
    let e = world.restitution;
    if let [only] = bouncing(event)[..] {
        let speed = speed_into_wall(only, event.axis);
        let sum = rebound(speed.value, e);
        let number = speed
            .mention(sum.term(1))
            .after(format!("{} × ", sum.number(0)));
        return vec![
            speed.mention(format!("v{}", event.axis)).after("× "),
            number,
        ];
    }
    Push::new(event, equation, e).map_or_else(Vec::new, |push| impulse(&push, e).1)
}

/// The speed off a wall, with its operands as they are printed.
fn rebound(speed: f64, e: f64) -> Worked {
    worked([-e, speed], |[minus_e, v]| minus_e * v)
}

/// As in "vx′ = −e × vx = −0.5 × 3 = −1.5".
pub fn off_a_wall(body: Participant, axis: Axis, e: f64) -> String {
    let sum = rebound(body.before.velocity[axis], e);
    format!(
        "v{axis}′ = −e × v{axis} = {} × {} {}",
        sum.number(0),
        sum.term(1),
        sum.result()
    )
}

/// The one impulse that all three equations come to. They differ only in their normal.
fn impulse(push: &Push, e: f64) -> (String, Vec<Mention>) {
    let [a, b] = push.bodies;
    let closing = push.closing_speed.value;
    let sum = worked(
        [e, closing, a.before.mass, b.before.mass],
        |[e, closing, m, n]| (1.0 + e) * closing * m * n / (m + n),
    );
    let [e, closing, m, n] = [0, 1, 2, 3].map(|index| sum.term(index));
    let [i, j] = [a.index, b.index];
    let text = format!(
        "Impulse = (1 + restitution) × closing speed × m{i} × m{j} / (m{i} + m{j}) = (1 + {e}) × {closing} × {m} × {n} / ({m} + {n}) {}. \
         Each velocity changes by that over its mass.",
        sum.result()
    );
    let mentions = vec![
        push.closing_speed.mention("closing speed"),
        push.closing_speed
            .mention(closing)
            .after(format!("(1 + {e}) × ")),
        push.impulse.mention("Impulse"),
        push.impulse
            .mention(sum.result())
            .after(format!("({m} + {n}) ")),
    ];
    (text, mentions)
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
