//! Everything that touches at one instant, resolved together on one axis.
//!
//! Conservation alone does not fix the answer for three or more bodies, so this is a choice of
//! model: generalised reflections (Smith, Kaufman, Vouga, Tamstorf and Grinspun, 2012). Solve the
//! approaching contacts jointly, reflect through that solution, and repeat until none approach. It
//! keeps energy, momentum and symmetry. Restitution e then blends e of that with 1 − e of the
//! perfectly inelastic answer.
//!
//! **Degenerate cases.** A corner only joins in once no face approaches. A row wedged between
//! walls would reflect for ever, so it stops, and acts as a wall to the others.

mod closure;
mod contact;
pub(super) mod pooling;
mod wedged;

use std::collections::BTreeMap;

pub use contact::AxisContact;
use contact::contacts_by_body;
use pooling::pool;
use wedged::stop_wedged;

use super::tally::Tally;
use super::tolerance::Creep;

/// How contacts bounce.
#[derive(Clone, Copy)]
pub struct BounceRules {
    pub restitution: f64,
    /// A contact that only creeps is not approaching.
    pub creep: Creep,
}

/// What it took to resolve a set of contacts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resolution {
    /// How many rounds of reflections. It is zero only if nothing was approaching.
    pub rounds: u64,
    /// Whether a row wedged between walls had to be stopped.
    pub is_jammed: bool,
}

/// Changes `velocities` so that no contact approaches.
pub fn resolve(
    masses: &[f64],
    velocities: &mut [f64],
    contacts: &[AxisContact],
    rules: BounceRules,
    tally: &mut Tally,
) -> Resolution {
    if !contacts
        .iter()
        .any(|contact| contact.is_approaching(velocities, rules.creep))
    {
        return Resolution::default();
    }
    if let [contact] = contacts {
        contact.bounce_alone(masses, velocities, rules.restitution);
        tally.collisions += 1;
        return Resolution {
            rounds: 1,
            is_jammed: false,
        };
    }

    let wedge = stop_wedged(velocities, contacts, rules.creep);
    tally.collisions += wedge.stopped_contacts;
    let contacts = &wedge.remaining;

    let inelastic = if rules.restitution < 1.0 {
        pool(masses, velocities, contacts, tally)
    } else {
        BTreeMap::new()
    };
    let rounds = reflect_until_none_approach(masses, velocities, contacts, rules.creep, tally);
    for (body, pooled) in inelastic {
        velocities[body] = pooled + rules.restitution * (velocities[body] - pooled);
    }
    Resolution {
        rounds: rounds.max(1),
        is_jammed: wedge.stopped_contacts > 0,
    }
}

/// Finds the perfectly elastic answer. Returns how many rounds that took.
fn reflect_until_none_approach(
    masses: &[f64],
    velocities: &mut [f64],
    contacts: &[AxisContact],
    creep: Creep,
    tally: &mut Tally,
) -> u64 {
    let contacts_of = contacts_by_body(masses.len(), contacts);
    // The places of the contacts that may be approaching.
    let mut candidates: Vec<usize> = (0..contacts.len()).collect();
    let mut rounds = 0;
    loop {
        candidates.retain(|&index| contacts[index].is_approaching(velocities, creep));
        let mut round: Vec<AxisContact> = candidates.iter().map(|&index| contacts[index]).collect();
        if round.iter().any(|contact| !contact.is_corner) {
            round.retain(|contact| !contact.is_corner);
        }
        if round.is_empty() || tally.is_over_budget() {
            return rounds;
        }

        reflect(masses, velocities, &round, creep, tally);
        rounds += 1;

        // Only a contact of a body that has just changed can have begun to approach.
        for body in round.iter().flat_map(AxisContact::bodies) {
            candidates.extend(&contacts_of[body]);
        }
        tally.tests += candidates.len() as u64;
        candidates.sort_unstable();
        candidates.dedup();
    }
}

/// One round: each velocity changes by twice what it would in a perfectly inelastic impact.
fn reflect(
    masses: &[f64],
    velocities: &mut [f64],
    round: &[AxisContact],
    creep: Creep,
    tally: &mut Tally,
) {
    if let [contact] = round {
        contact.bounce_alone(masses, velocities, 1.0);
        tally.collisions += 1;
        return;
    }
    let pooled = pool(masses, velocities, round, tally);
    tally.collisions += count_impulses(round, velocities, &pooled, creep).max(1);
    for (body, pooled) in pooled {
        velocities[body] = 2.0 * pooled - velocities[body];
    }
}

/// How many of a round's contacts took an impulse, in going from `before` to `pooled`.
///
/// Those are the ones that end pressed shut. The exception is one that is shut by coincidence,
/// which shows as a body that has no other contact and kept its velocity.
fn count_impulses(
    round: &[AxisContact],
    before: &[f64],
    pooled: &BTreeMap<usize, f64>,
    creep: Creep,
) -> u64 {
    let is_shut = |contact: &AxisContact| {
        let velocity = |end: Option<usize>| end.map_or(0.0, |body| pooled[&body]);
        !creep.is_closing(velocity(contact.high), velocity(contact.low))
    };
    let contact_count = |body: usize| {
        let has_body = |contact: &&AxisContact| contact.bodies().any(|end| end == body);
        round.iter().filter(has_body).count()
    };
    let was_left_alone = |body: usize| {
        let change = (pooled[&body] - before[body]).abs();
        change <= f64::EPSILON * before[body].abs() && contact_count(body) == 1
    };
    round
        .iter()
        .filter(|contact| is_shut(contact) && !contact.bodies().any(was_left_alone))
        .count() as u64
}

/// The velocities that come of resolving one pair at a time, always the first in `order` that
/// approaches. The lab shows them beside the joint answer.
///
/// Returns `None` if that has not ended after many bounces.
pub fn pair_by_pair(
    masses: &[f64],
    velocities: &[f64],
    order: &[AxisContact],
    restitution: f64,
) -> Option<Vec<f64>> {
    const MAX_CONTACT_TESTS: usize = 200_000;
    let mut velocities = velocities.to_vec();
    let speeds = velocities.iter().map(|v| v.abs()).filter(|&v| v > 0.0);
    let creep = Creep::new(
        speeds.clone().fold(0.0, f64::max),
        speeds.fold(f64::INFINITY, f64::min),
    );
    for _ in 0..MAX_CONTACT_TESTS / order.len().max(1) {
        let Some(contact) = order
            .iter()
            .find(|contact| contact.is_approaching(&velocities, creep))
        else {
            return Some(velocities);
        };
        contact.bounce_alone(masses, &mut velocities, restitution);
    }
    None
}
