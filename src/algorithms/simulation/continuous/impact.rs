//! One impact: gather all that touches, and resolve x and then y.

use super::Continuous;
use crate::algorithms::geometry::{Axis, ROUNDING, Vec2, Vec2Ext};
use crate::algorithms::simulation::joint::{Resolution, Rules, resolve};
use crate::algorithms::simulation::{Body, Contact, Entry, Event, Kind, Party};

/// Bounces after less than these shares of the scene's size are rattling, and then collapsed.
const RATTLING: f64 = 1e-3;
const COLLAPSED: f64 = 1e-9;
const REPORTED: u32 = u32::MAX;

/// Bodies joined by touching, which are `event.before`, and their contacts by place among them.
#[derive(Clone, Default)]
pub struct Cluster {
    event: Event,
    faces: [Vec<Contact>; 2],
    /// Each corner on corner, as the contact that it would be on x and on y.
    corners: Vec<[Contact; 2]>,
    masses: Vec<f64>,
    velocities: [Vec<f64>; 2],
    /// The place of each body, once there are too many to search.
    places: std::collections::BTreeMap<usize, usize>,
    /// The bodies whose velocity changed, in order.
    pub bounced: Vec<usize>,
}

impl Cluster {
    const FEW: usize = 8;

    fn place_of(&self, index: usize) -> Option<usize> {
        let first = self
            .event
            .before
            .iter()
            .take(Self::FEW)
            .position(|&(other, _)| other == index);
        first.or_else(|| self.places.get(&index).copied())
    }

    fn add(&mut self, index: usize, body: Body) -> usize {
        let place = self.masses.len();
        if place >= Self::FEW {
            self.places.insert(index, place);
        }
        self.event.before.push((index, body));
        self.masses.push(body.mass);
        Axis::BOTH
            .into_iter()
            .for_each(|axis| self.velocities[axis as usize].push(body.velocity[axis]));
        place
    }

    fn clear(&mut self) {
        self.event.before.clear();
        self.event.after.clear();
        self.faces.iter_mut().for_each(Vec::clear);
        self.corners.clear();
        self.masses.clear();
        self.velocities.iter_mut().for_each(Vec::clear);
        self.places.clear();
        self.bounced.clear();
    }
}

impl Continuous {
    pub(super) fn impact(
        &mut self,
        body: usize,
        party: Party,
        cluster: &mut Cluster,
        observer: &mut impl FnMut(&Event),
    ) {
        self.gather(body, party, cluster);
        let Cluster {
            event,
            faces: contacts,
            corners,
            masses,
            velocities: [xs, ys],
            bounced,
            ..
        } = cluster;
        let rules = Rules {
            restitution: self.world.restitution,
            creep: self.creep,
        };

        let on_x = resolve(masses, xs, &contacts[0], rules, &mut self.tally);
        contacts[1].extend(
            corners
                .iter()
                .filter(|[x, _]| x.closing(xs) > rules.creep)
                .map(|[_, y]| y),
        );
        let on_y = resolve(masses, ys, &contacts[1], rules, &mut self.tally);
        if on_x.rounds + on_y.rounds == 0 {
            return;
        }

        event
            .after
            .extend(xs.iter().zip(&*ys).map(|(&x, &y)| Vec2 { x, y }));
        let collapsed =
            self.world.restitution < 1.0 && self.has_collapsed(&event.before, &event.after);
        let on_wall = contacts
            .each_ref()
            .map(|contacts| contacts.iter().any(|c| c.low.and(c.high).is_none()));
        for (&(index, body), &velocity) in event
            .before
            .iter()
            .zip(&event.after)
            .filter(|((_, body), after)| body.velocity != **after)
        {
            for axis in Axis::BOTH
                .into_iter()
                .filter(|&axis| on_wall[axis as usize])
            {
                self.tally.walls[axis] += body.mass * (body.velocity[axis] - velocity[axis]);
            }
            let flight = &mut self.flights[index];
            (flight.shape, flight.velocity, flight.since, flight.bounces) =
                (body.shape, velocity, self.now, flight.bounces + 1);
            // The exact length is slow, and seldom a record.
            if velocity.dot(velocity) >= 0.99 * self.fastest * self.fastest {
                self.fastest = self.fastest.max(velocity.norm());
            }
            self.turned(index);
            bounced.push(index);
        }
        bounced.sort_unstable();

        let jammed = on_x.jammed || on_y.jammed;
        self.tally.jams += u64::from(jammed);
        self.tally.collapses += u64::from(collapsed && !jammed);
        let kind = if jammed {
            Kind::Jam
        } else if collapsed {
            Kind::Collapse
        } else {
            Kind::Impact
        };
        let weight = |on: Resolution, axis: usize| (on.jammed, on.rounds > 0, contacts[axis].len());
        (event.axis, event.rounds) = if weight(on_x, 0) >= weight(on_y, 1) {
            (Axis::X, on_x.rounds)
        } else {
            (Axis::Y, on_y.rounds)
        };
        event.entry = Entry {
            time: self.now,
            body: body as u32,
            party,
            kind,
            bodies: event.before.len() as u32,
        };
        std::mem::swap(&mut event.contacts, &mut contacts[event.axis as usize]);
        observer(event);
    }

    fn gather(&mut self, body: usize, party: Party, cluster: &mut Cluster) {
        let partner = party.body();
        cluster.clear();
        for index in [body].into_iter().chain(partner) {
            cluster.add(index, self.at(index, self.now));
        }
        let mut near = std::mem::take(&mut self.near);
        let mut place = 0;
        while let Some(&(index, a)) = cluster.event.before.get(place) {
            let slack = ROUNDING * self.scale(self.now).max(a.shape.magnitude());
            for axis in Axis::BOTH {
                let Some(arena) = self.world.arena else { break };
                for (way, low, high) in [(-1.0, None, Some(place)), (1.0, Some(place), None)] {
                    let gap = (arena.front(axis, way) - a.shape.front(axis, way)) * way;
                    let predicted = place == 0 && party == Party::Wall(axis, way > 0.0);
                    if predicted || gap <= slack.min(a.shape.size[axis] / 4.0) {
                        cluster.faces[axis as usize].push(Contact {
                            low,
                            high,
                            is_corner: false,
                        });
                    }
                }
            }
            self.near(index, self.now, &mut near);
            near.extend(
                partner
                    .map(|other| other as u32)
                    .filter(|other| place == 0 && !near.contains(other)),
            );
            near.sort_unstable();
            for other in near.iter().map(|&other| other as usize) {
                let known = cluster.place_of(other);
                if known.is_some_and(|other| other < place) {
                    continue;
                }
                let b = self.at(other, self.now);
                let slack = Axis::BOTH
                    .map(|axis| slack.min((a.shape.size[axis] + b.shape.size[axis]) / 4.0));
                let depth = |axis: Axis| a.shape.depth(b.shape, axis) / slack[axis as usize];
                let predicted = place == 0 && partner == Some(other);
                if !(predicted || depth(Axis::X).min(depth(Axis::Y)) >= -1.0) {
                    continue;
                }
                let other = known.unwrap_or_else(|| cluster.add(other, b));
                let contact = |axis: Axis, is_corner: bool| {
                    let [low, high] = if a.shape.centre()[axis] < b.shape.centre()[axis] {
                        [place, other]
                    } else {
                        [other, place]
                    };
                    Contact {
                        low: Some(low),
                        high: Some(high),
                        is_corner,
                    }
                };
                if depth(Axis::X).max(depth(Axis::Y)) <= 1.0 {
                    cluster
                        .corners
                        .push(Axis::BOTH.map(|axis| contact(axis, true)));
                } else {
                    let axis = a.shape.shallowest(b.shape);
                    cluster.faces[axis as usize].push(contact(axis, false));
                }
            }
            place += 1;
        }
        self.near = near;
    }

    /// Whether a body has now rattled its way down to gaps too small to matter. Each collapse is told once.
    fn has_collapsed(&mut self, before: &[(usize, Body)], after: &[Vec2]) -> bool {
        let changed = || {
            before
                .iter()
                .zip(after)
                .filter(|((_, body), after)| body.velocity != **after)
        };
        let (mut collapsed, mut reported) = (false, false);
        for (&(index, body), &velocity) in changed() {
            let flight = &mut self.flights[index];
            let flown = (velocity - body.velocity).norm() * (self.now - flight.since) / self.size;
            flight.rattle = if flown < RATTLING {
                flight.rattle.saturating_add(1)
            } else {
                0
            };
            reported |= flight.rattle == REPORTED;
            collapsed |= flight.rattle >= 4 && flown < COLLAPSED;
        }
        if collapsed || reported {
            changed().for_each(|(&(index, _), _)| self.flights[index].rattle = REPORTED);
        }
        collapsed && !reported
    }
}
