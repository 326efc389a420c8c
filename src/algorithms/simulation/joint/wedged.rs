//! Rows that reach from wall to wall, and so cannot move along the axis at all.

use super::contact::{AxisContact, contacts_by_body};
use crate::algorithms::simulation::tolerance::Creep;

/// What is left to resolve once the wedged bodies have stopped.
pub struct Wedge {
    /// The contacts that have a free body, with each wedged body as a wall.
    pub remaining: Vec<AxisContact>,
    /// How many of the other contacts were approaching.
    pub stopped_contacts: u64,
}

/// Stops each body that is on a chain of contacts from one wall to the other.
pub fn stop_wedged(velocities: &mut [f64], contacts: &[AxisContact], creep: Creep) -> Wedge {
    let mirrored: Vec<AxisContact> = contacts.iter().map(AxisContact::mirrored).collect();
    let on_low_wall = chained_to_low_wall(velocities.len(), contacts);
    let on_high_wall = chained_to_low_wall(velocities.len(), &mirrored);
    let is_wedged = |body: usize| on_low_wall[body] && on_high_wall[body];

    let mut wedge = Wedge {
        remaining: Vec::new(),
        stopped_contacts: 0,
    };
    for contact in contacts {
        let low = contact.low.filter(|&body| !is_wedged(body));
        let high = contact.high.filter(|&body| !is_wedged(body));
        if low.is_some() || high.is_some() {
            wedge.remaining.push(AxisContact {
                low,
                high,
                ..*contact
            });
        } else if contact.is_approaching(velocities, creep) {
            wedge.stopped_contacts += 1;
        }
    }
    for (body, velocity) in velocities.iter_mut().enumerate() {
        if is_wedged(body) {
            *velocity = 0.0;
        }
    }
    wedge
}

/// For each of `count` bodies, whether a chain of contacts leads up to it from the low wall.
fn chained_to_low_wall(count: usize, contacts: &[AxisContact]) -> Vec<bool> {
    let contacts_of = contacts_by_body(count, contacts);
    let mut is_reached = vec![false; count];
    let on_wall = contacts.iter().filter(|contact| contact.low.is_none());
    let mut stack: Vec<usize> = on_wall.filter_map(|contact| contact.high).collect();
    while let Some(body) = stack.pop() {
        if is_reached[body] {
            continue;
        }
        is_reached[body] = true;
        for &index in &contacts_of[body] {
            let contact = contacts[index];
            if contact.low == Some(body)
                && let Some(above) = contact.high
            {
                stack.push(above);
            }
        }
    }
    is_reached
}
