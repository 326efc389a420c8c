//! Everything that touches at one instant, resolved together on one axis.
//!
//! Conservation alone does not fix the answer for three or more bodies, so this is a choice of model:
//! generalised reflections (Smith, Kaufman, Vouga, Tamstorf and Grinspun, 2012). Solve the approaching
//! contacts jointly, reflect through that solution, and repeat until none approach. It keeps energy, momentum
//! and symmetry. Restitution e then blends e of that with 1 - e of the perfectly inelastic answer.
//! **Degenerate cases.** A corner only joins in once no face approaches. A row wedged between walls would
//! reflect for ever, so it stops, and acts as a wall to the others.

use super::Tally;
use super::pooling::pool;

/// Two things that touch, the lower on the axis first. `None` is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub low: Option<usize>,
    pub high: Option<usize>,
    pub is_corner: bool,
}

impl Contact {
    pub fn bodies(&self) -> impl Iterator<Item = usize> + use<> {
        self.low.into_iter().chain(self.high)
    }

    /// How fast it closes.
    pub fn closing(&self, velocities: &[f64]) -> f64 {
        self.low.map_or(0.0, |body| velocities[body])
            - self.high.map_or(0.0, |body| velocities[body])
    }

    /// Resolves it as if nothing else touched.
    fn bounce_alone(&self, masses: &[f64], velocities: &mut [f64], restitution: f64) {
        let kick = (1.0 + restitution) * self.closing(velocities);
        for (body, other, way) in [(self.low, self.high, -1.0), (self.high, self.low, 1.0)] {
            if let Some(body) = body {
                velocities[body] += way
                    * kick
                    * other.map_or(1.0, |other| masses[other] / (masses[body] + masses[other]));
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resolution {
    pub rounds: u64,
    pub jammed: bool,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub restitution: f64,
    /// A contact that closes no faster than this is not approaching.
    pub creep: f64,
}

pub fn resolve(
    masses: &[f64],
    velocities: &mut [f64],
    contacts: &[Contact],
    rules: Rules,
    tally: &mut Tally,
) -> Resolution {
    let approaches =
        |contact: &Contact, velocities: &[f64]| contact.closing(velocities) > rules.creep;
    if !contacts
        .iter()
        .any(|contact| approaches(contact, velocities))
    {
        return Resolution::default();
    }
    if let [contact] = contacts {
        contact.bounce_alone(masses, velocities, rules.restitution);
        tally.collisions += 1;
        return Resolution {
            rounds: 1,
            jammed: false,
        };
    }
    let (contacts, jammed) = stop_wedged(velocities, contacts, rules, tally);
    let touching = contacts_by_body(masses.len(), &contacts);
    let inelastic =
        (rules.restitution < 1.0).then(|| pool(masses, velocities, &contacts, &mut tally.tests));

    let (mut suspects, mut rounds): (Vec<usize>, u64) = ((0..contacts.len()).collect(), 0);
    loop {
        suspects.retain(|&index| approaches(&contacts[index], velocities));
        let faces_first = suspects.iter().any(|&index| !contacts[index].is_corner);
        let round: Vec<Contact> = suspects
            .iter()
            .map(|&index| contacts[index])
            .filter(|c| !(faces_first && c.is_corner))
            .collect();
        if round.is_empty() || tally.is_spent() {
            break;
        }
        reflect(masses, velocities, &round, rules, tally);
        rounds += 1;
        // Only a contact of a body that has just changed can have begun to approach.
        suspects.extend(
            round
                .iter()
                .flat_map(Contact::bodies)
                .flat_map(|body| &touching[body]),
        );
        tally.tests += suspects.len() as u64;
        suspects.sort_unstable();
        suspects.dedup();
    }
    for (body, pooled) in inelastic.into_iter().flatten() {
        velocities[body] = pooled + rules.restitution * (velocities[body] - pooled);
    }
    Resolution {
        rounds: rounds.max(1),
        jammed,
    }
}

fn reflect(
    masses: &[f64],
    velocities: &mut [f64],
    round: &[Contact],
    rules: Rules,
    tally: &mut Tally,
) {
    if let [contact] = round {
        tally.collisions += 1;
        return contact.bounce_alone(masses, velocities, 1.0);
    }
    let pooled = pool(masses, velocities, round, &mut tally.tests);
    // A contact took an impulse if it ends pressed shut, unless that is a coincidence that left an end alone.
    let unmoved = |body: usize| {
        (pooled[&body] - velocities[body]).abs() <= f64::EPSILON * velocities[body].abs()
            && round
                .iter()
                .filter(|other| other.bodies().any(|end| end == body))
                .count()
                == 1
    };
    let shut = |contact: &&Contact| {
        let [low, high] =
            [contact.low, contact.high].map(|end| end.map_or(0.0, |body| pooled[&body]));
        high - low <= rules.creep && !contact.bodies().any(unmoved)
    };
    tally.collisions += round.iter().filter(shut).count().max(1) as u64;
    for (body, pooled) in pooled {
        velocities[body] = 2.0 * pooled - velocities[body];
    }
}

fn contacts_by_body(count: usize, contacts: &[Contact]) -> Vec<Vec<usize>> {
    let mut touching = vec![Vec::new(); count];
    for (index, contact) in contacts.iter().enumerate() {
        contact.bodies().for_each(|body| touching[body].push(index));
    }
    touching
}

/// Stops each body on a chain of contacts from wall to wall. Returns the contacts that are left, with such
/// bodies as walls, and whether any of them was moving.
fn stop_wedged(
    velocities: &mut [f64],
    contacts: &[Contact],
    rules: Rules,
    tally: &mut Tally,
) -> (Vec<Contact>, bool) {
    let touching = contacts_by_body(velocities.len(), contacts);
    let [from_low, from_high] = [false, true].map(|downward| {
        let ends = |contact: &Contact| {
            if downward {
                [contact.high, contact.low]
            } else {
                [contact.low, contact.high]
            }
        };
        let mut reached = vec![false; velocities.len()];
        let mut stack: Vec<usize> = contacts
            .iter()
            .map(ends)
            .filter(|[from, _]| from.is_none())
            .filter_map(|[_, to]| to)
            .collect();
        while let Some(body) = stack.pop() {
            if !std::mem::replace(&mut reached[body], true) {
                stack.extend(
                    touching[body]
                        .iter()
                        .map(|&index| ends(&contacts[index]))
                        .filter(|[from, _]| *from == Some(body))
                        .filter_map(|[_, to]| to),
                );
            }
        }
        reached
    });
    let free = |end: Option<usize>| end.filter(|&body| !(from_low[body] && from_high[body]));
    let freed = contacts.iter().map(|contact| Contact {
        low: free(contact.low),
        high: free(contact.high),
        ..*contact
    });
    let within = contacts
        .iter()
        .zip(freed.clone())
        .filter(|(_, freed)| freed.bodies().count() == 0);
    let stopped = within
        .filter(|(contact, _)| contact.closing(velocities) > rules.creep)
        .count();
    tally.collisions += stopped as u64;
    (0..velocities.len())
        .filter(|&body| free(Some(body)).is_none())
        .for_each(|body| velocities[body] = 0.0);
    (
        freed
            .filter(|contact| contact.bodies().count() > 0)
            .collect(),
        stopped > 0,
    )
}

/// What resolving one pair at a time gives, always taking the first in `order` that approaches.
/// `None` if that does not end.
pub fn pair_by_pair(
    masses: &[f64],
    velocities: &[f64],
    order: &[Contact],
    restitution: f64,
) -> Option<Vec<f64>> {
    let mut velocities = velocities.to_vec();
    let creep = 1e-12 * velocities.iter().fold(0.0_f64, |most, v| most.max(v.abs()));
    for _ in 0..200_000 / order.len().max(1) {
        let Some(contact) = order
            .iter()
            .find(|contact| contact.closing(&velocities) > creep)
        else {
            return Some(velocities);
        };
        contact.bounce_alone(masses, &mut velocities, restitution);
    }
    None
}
