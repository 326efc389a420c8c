//! One impact: gather all that touches, and resolve x and then y.

use std::collections::BTreeMap;

use super::Continuous;
use crate::geometry::{Axis, ROUNDING, Vec2};
use crate::simulation::joint::{Rules, resolve};
use crate::simulation::{Body, Contact, Entry, Event, Kind, Party};

/// Bounces after less than these shares of the scene's size are rattling, and then collapsed.
const RATTLING: f64 = 1e-3;
const COLLAPSED: f64 = 1e-9;
const REPORTED: u32 = u32::MAX;

/// Bodies joined by touching, and their contacts by place in `bodies`.
#[derive(Default)]
struct Cluster {
    bodies: Vec<(usize, Body)>,
    faces: [Vec<Contact>; 2],
    /// Each corner on corner, as the contact that it would be on x and on y.
    corners: Vec<[Contact; 2]>,
}

impl Continuous {
    /// Returns the bodies whose velocity changed.
    pub(super) fn impact(
        &mut self,
        body: usize,
        party: Party,
        observer: &mut impl FnMut(Event),
    ) -> Vec<usize> {
        let Cluster { bodies: before, faces: mut contacts, corners } = self.gather(body, party);
        let masses: Vec<f64> = before.iter().map(|(_, body)| body.mass).collect();
        let mut velocities =
            Axis::BOTH.map(|axis| before.iter().map(|(_, body)| body.velocity[axis]).collect::<Vec<f64>>());
        let rules = Rules { restitution: self.world.restitution, creep: self.creep };

        let on_x = resolve(&masses, &mut velocities[0], &contacts[0], rules, &mut self.tally);
        contacts[1]
            .extend(corners.iter().filter(|[x, _]| x.closing(&velocities[0]) > rules.creep).map(|[_, y]| y));
        let on_y = resolve(&masses, &mut velocities[1], &contacts[1], rules, &mut self.tally);
        if on_x.rounds + on_y.rounds == 0 {
            return Vec::new();
        }

        let after: Vec<Vec2> =
            velocities[0].iter().zip(&velocities[1]).map(|(&x, &y)| Vec2 { x, y }).collect();
        let collapsed = self.has_collapsed(&before, &after);
        let mut bounced = Vec::new();
        for (&(index, body), &velocity) in
            before.iter().zip(&after).filter(|((_, body), after)| body.velocity != **after)
        {
            for axis in Axis::BOTH
                .into_iter()
                .filter(|&axis| contacts[axis as usize].iter().any(|c| c.bodies().count() == 1))
            {
                self.tally.walls[axis] += body.mass * (body.velocity[axis] - velocity[axis]);
            }
            let flight = &mut self.flights[index];
            (flight.body, flight.since, flight.bounces) =
                (Body { velocity, ..body }, self.now, flight.bounces + 1);
            self.fastest = self.fastest.max(velocity.length());
            bounced.push(index);
        }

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
        let weight = |on: crate::simulation::joint::Resolution, axis: usize| {
            (on.jammed, on.rounds > 0, contacts[axis].len())
        };
        let (axis, rounds) =
            if weight(on_x, 0) >= weight(on_y, 1) { (Axis::X, on_x.rounds) } else { (Axis::Y, on_y.rounds) };
        let entry = Entry { time: self.now, body: body as u32, party, kind, bodies: before.len() as u32 };
        observer(Event {
            entry,
            before,
            after,
            axis,
            contacts: std::mem::take(&mut contacts[axis as usize]),
            rounds,
        });
        bounced
    }

    fn gather(&mut self, body: usize, party: Party) -> Cluster {
        let seeds = [Some(body), if let Party::Body(other) = party { Some(other as usize) } else { None }];
        let mut cluster = Cluster {
            bodies: seeds.into_iter().flatten().map(|index| (index, self.at(index, self.now))).collect(),
            ..Cluster::default()
        };
        let mut places: BTreeMap<usize, usize> =
            cluster.bodies.iter().enumerate().map(|(place, &(index, _))| (index, place)).collect();
        let mut place = 0;
        while let Some(&(index, a)) = cluster.bodies.get(place) {
            let slack = ROUNDING * self.scale(self.now).max(a.shape.magnitude());
            for (axis, arena) in Axis::BOTH.into_iter().zip(self.world.arena.into_iter().cycle()) {
                for (way, low, high) in [(-1.0, None, Some(place)), (1.0, Some(place), None)] {
                    let gap = (arena.front(axis, way) - a.shape.front(axis, way)) * way;
                    let predicted = place == 0 && party == Party::Wall(axis, way > 0.0);
                    if predicted || gap <= slack.min(a.shape.size[axis] / 4.0) {
                        cluster.faces[axis as usize].push(Contact { low, high, is_corner: false });
                    }
                }
            }
            let mut near = self.near(a.shape.rect().grow(slack));
            near.sort_unstable();
            for other in near.into_iter().filter(|&other| other != index) {
                let b = self.at(other, self.now);
                let slack = Axis::BOTH.map(|axis| slack.min((a.shape.size[axis] + b.shape.size[axis]) / 4.0));
                let depth = |axis: Axis| a.shape.depth(b.shape, axis) / slack[axis as usize];
                let predicted = place == 0 && seeds[1] == Some(other);
                if places.get(&other).is_some_and(|&other| other < place)
                    || !(predicted || depth(Axis::X).min(depth(Axis::Y)) >= -1.0)
                {
                    continue;
                }
                let other = *places.entry(other).or_insert_with(|| {
                    cluster.bodies.push((other, b));
                    cluster.bodies.len() - 1
                });
                let contact = |axis: Axis, is_corner: bool| {
                    let [low, high] = if a.shape.centre()[axis] < b.shape.centre()[axis] {
                        [place, other]
                    } else {
                        [other, place]
                    };
                    Contact { low: Some(low), high: Some(high), is_corner }
                };
                if depth(Axis::X).max(depth(Axis::Y)) <= 1.0 {
                    cluster.corners.push(Axis::BOTH.map(|axis| contact(axis, true)));
                } else {
                    let axis = a.shape.shallowest(b.shape);
                    cluster.faces[axis as usize].push(contact(axis, false));
                }
            }
            place += 1;
        }
        cluster
    }

    /// Whether a body has now rattled its way down to gaps too small to matter. Each collapse is told once.
    fn has_collapsed(&mut self, before: &[(usize, Body)], after: &[Vec2]) -> bool {
        let changed = || before.iter().zip(after).filter(|((_, body), after)| body.velocity != **after);
        let (mut collapsed, mut reported) = (false, false);
        for (&(index, body), &velocity) in changed().filter(|_| self.world.restitution < 1.0) {
            let flight = &mut self.flights[index];
            let flown = (velocity - body.velocity).length() * (self.now - flight.since) / self.size;
            flight.rattle = if flown < RATTLING { flight.rattle.saturating_add(1) } else { 0 };
            reported |= flight.rattle == REPORTED;
            collapsed |= flight.rattle >= 4 && flown < COLLAPSED;
        }
        if collapsed || reported {
            changed().for_each(|(&(index, _), _)| self.flights[index].rattle = REPORTED);
        }
        collapsed && !reported
    }
}
