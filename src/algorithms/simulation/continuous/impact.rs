//! Resolves the contacts of one impact: first on x, and then on y.

use super::cluster::Cluster;
use super::collapse::detect_collapse;
use super::flights::Flights;
use crate::algorithms::geometry::{Axis, vec2};
use crate::algorithms::simulation::event::{Event, EventKind, LogEntry, Participant};
use crate::algorithms::simulation::joint::{AxisContact, BounceRules, Resolution, resolve};
use crate::algorithms::simulation::tally::Tally;
use crate::algorithms::simulation::tolerance::{SmallBody, travel};

/// Works out impacts. It keeps its lists from one to the next, only to save allocating them.
#[derive(Clone, Default)]
pub struct ImpactSolver {
    masses: Vec<f64>,
    on_x: AxisImpact,
    on_y: AxisImpact,
    event: Event,
}

impl ImpactSolver {
    /// Gives a cluster's bodies their new velocities. Returns what happened, or `None` if no
    /// contact was approaching.
    pub fn reflect(
        &mut self,
        cluster: &Cluster,
        flights: &mut Flights,
        tally: &mut Tally,
    ) -> Option<&Event> {
        let rules = BounceRules {
            restitution: flights.world.restitution,
            creep: flights.creep,
        };
        self.solve(cluster, rules, tally);
        if self.on_x.resolution.rounds == 0 && self.on_y.resolution.rounds == 0 {
            return None;
        }

        self.describe(cluster, flights.now);
        let named = self.event.entry.named_bodies();
        self.event.free_since = named.map(|index| flights[index].since).fold(0.0, f64::max);
        let has_collapsed = rules.restitution < 1.0 && detect_collapse(&self.event, flights);
        if self.on_x.resolution.is_jammed || self.on_y.resolution.is_jammed {
            self.event.entry.kind = EventKind::Jam;
            tally.jams += 1;
        } else if has_collapsed {
            self.event.entry.kind = EventKind::Collapse;
            tally.collapses += 1;
        }

        self.on_x.count_wall_momentum(&self.event, tally);
        self.on_y.count_wall_momentum(&self.event, tally);
        for participant in self.event.changed() {
            let Participant {
                index,
                before,
                velocity_after,
            } = *participant;
            flights.bounce(index, velocity_after);
            let travel = travel(flights.now, before.velocity, velocity_after);
            if let Some(small) = SmallBody::find(index, before.shape, travel) {
                tally.small_body.get_or_insert(small);
            }
        }
        Some(&self.event)
    }

    fn solve(&mut self, cluster: &Cluster, rules: BounceRules, tally: &mut Tally) {
        self.masses.clear();
        self.masses
            .extend(cluster.members.iter().map(|member| member.before.mass));

        self.on_x.load(cluster, Axis::X);
        self.on_x.solve(&self.masses, rules, tally);

        self.on_y.load(cluster, Axis::Y);
        // A corner acts on y, and only if its pair is still closing on x.
        for corner in &cluster.corners {
            if corner
                .on_x
                .is_approaching(&self.on_x.velocities, rules.creep)
            {
                self.on_y.contacts.push(corner.on_y);
            }
        }
        self.on_y.solve(&self.masses, rules, tally);
    }

    /// Writes the solution into `self.event`, as an ordinary impact.
    fn describe(&mut self, cluster: &Cluster, time: f64) {
        let event = &mut self.event;
        event.entry = LogEntry {
            time,
            body: cluster.body,
            other: cluster.other,
            kind: EventKind::Impact,
            bodies: cluster.members.len() as u32,
        };
        event.participants.clear();
        for (place, &member) in cluster.members.iter().enumerate() {
            let velocity_after = vec2(self.on_x.velocities[place], self.on_y.velocities[place]);
            event.participants.push(Participant {
                velocity_after,
                ..member
            });
        }

        let shown = if self.on_x.interest() >= self.on_y.interest() {
            &self.on_x
        } else {
            &self.on_y
        };
        event.axis = shown.axis;
        event.rounds = shown.resolution.rounds;
        event.contacts.clone_from(&shown.contacts);
    }
}

/// The part of an impact that acts along one axis.
#[derive(Clone, Default)]
struct AxisImpact {
    axis: Axis,
    /// Each member's velocity along the axis: before `solve`, the old one.
    velocities: Vec<f64>,
    contacts: Vec<AxisContact>,
    resolution: Resolution,
}

impl AxisImpact {
    fn load(&mut self, cluster: &Cluster, axis: Axis) {
        self.axis = axis;
        self.velocities.clear();
        self.contacts.clear();
        for member in &cluster.members {
            self.velocities.push(member.before.velocity[axis]);
        }
        self.contacts.extend_from_slice(cluster.faces(axis));
    }

    fn solve(&mut self, masses: &[f64], rules: BounceRules, tally: &mut Tally) {
        self.resolution = resolve(masses, &mut self.velocities, &self.contacts, rules, tally);
    }

    /// If a wall is among the contacts, it has taken whatever momentum the bodies lost.
    fn count_wall_momentum(&self, event: &Event, tally: &mut Tally) {
        if !self.contacts.iter().any(AxisContact::is_on_wall) {
            return;
        }
        for participant in event.changed() {
            let lost =
                participant.before.velocity[self.axis] - participant.velocity_after[self.axis];
            tally.wall_momentum[self.axis] += participant.before.mass * lost;
        }
    }

    /// Ranks the axes by which is more worth explaining: a jam first, then one where something
    /// happened, then the one with more contacts.
    fn interest(&self) -> impl Ord + use<> {
        (
            self.resolution.is_jammed,
            self.resolution.rounds > 0,
            self.contacts.len(),
        )
    }
}
