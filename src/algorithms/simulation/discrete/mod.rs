//! Discrete detection: move everything by one step, then bounce whatever overlaps.
//!
//! **Faults, kept on purpose.** A pair can pass through within a step, and a pair that still
//! overlaps a step later bounces again. A guard against that can skip a real collision. Touching is
//! not overlap, and positions are never corrected.
//! **Cost.** O(n log n) a step, plus the pairs that are near each other.

mod pairs;
mod skipped;
mod stuck;

use std::sync::Arc;

pub use pairs::{BodyPair, max_steps};
use pairs::{Tunnel, find_pairs};
use skipped::SkippedPairs;
use stuck::{Bounce, StuckPairs};

use super::equations::{closing, velocities};
use super::event::{Collider, Event, EventKind, LogEntry, Participant, Wall};
use super::tally::Tally;
use super::world::{Body, Guard, World};
use crate::algorithms::geometry::Axis;

/// A simulation that moves in steps of equal length.
#[derive(Clone)]
pub struct Discrete {
    world: Arc<World>,
    pub bodies: Vec<Body>,
    pub tally: Tally,
    /// How many steps are done.
    frame: u64,
    /// The pair that bounced most recently, for `Guard::LastPair`.
    last_pair: Option<BodyPair>,
    stuck: StuckPairs,
    skipped: SkippedPairs,
}

/// A line of `DISCRETE_CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscreteLine {
    EachStep,
    Move,
    EachPair,
    Bounce,
    TurnBack,
}

/// The pseudocode of `Discrete::advance`.
pub const DISCRETE_CODE: &[(DiscreteLine, &str)] = &[
    (DiscreteLine::EachStep, "for each time step"),
    (DiscreteLine::Move, "  move every body"),
    (DiscreteLine::EachPair, "  for each pair that overlaps"),
    (
        DiscreteLine::Bounce,
        "    unless the guard skips it: bounce",
    ),
    (DiscreteLine::TurnBack, "  turn back any body past a wall"),
];

impl Discrete {
    /// Does one time step. Returns false if the run is over, or the step would end after `until`.
    pub fn advance(&mut self, until: f64, observer: &mut impl FnMut(&Event)) -> bool {
        // For each time step:
        let step = self.world.step;
        let next_frame = (self.frame + 1) as f64;
        if next_frame > self.world.frames() || next_frame * step > until {
            return false;
        }
        self.frame += 1;

        // Move every body.
        let start = self.bodies.clone();
        for body in &mut self.bodies {
            *body = body.after(step);
        }

        // For each pair that overlaps, unless the guard skips it: bounce.
        let pairs = find_pairs(&start, &self.bodies, step, &mut self.tally);
        self.report_tunnels(&pairs.tunnelled, &start, observer);
        self.stuck.forget_all_but(&pairs.overlapping);
        self.skipped.forget_all_but(&pairs.overlapping);
        for pair in pairs.overlapping {
            if self.guard_skips(pair) {
                self.report_skip(pair, &start, observer);
            } else {
                self.bounce(pair, &start, observer);
            }
        }

        // Turn back any body past a wall.
        for index in 0..self.bodies.len() {
            for axis in Axis::BOTH {
                if self.is_past_wall(index, axis) {
                    self.turn_back(index, axis, &start, observer);
                }
            }
        }
        true
    }

    fn guard_skips(&self, pair: BodyPair) -> bool {
        match self.world.guard {
            Guard::None => false,
            Guard::LastPair => self.last_pair == Some(pair),
            Guard::Approaching => {
                closing(self.world.equation, pair.map(|index| self.bodies[index])) <= 0.0
            }
        }
    }

    /// Gives a pair that overlaps its new velocities, unless the equation has no answer.
    fn bounce(&mut self, pair: BodyPair, start: &[Body], observer: &mut impl FnMut(&Event)) {
        let [a, b] = pair.map(|index| self.bodies[index]);
        let axis = a.shape.shallowest(b.shape);
        let Some(after) = velocities(self.world.equation, [a, b], axis, self.world.restitution)
        else {
            return;
        };

        let bounce = self.stuck.record_bounce(pair);
        let other = Collider::Body(pair[1] as u32);
        let mut event = self.event(bounce.kind(), pair[0], other, axis, start);
        event.was_already_stuck = bounce == Bounce::StillStuck;
        for (participant, velocity) in event.participants.iter_mut().zip(after) {
            participant.velocity_after = velocity;
            self.bodies[participant.index].velocity = velocity;
        }
        self.last_pair = Some(pair);
        self.skipped.record_bounce(pair, after);
        self.tally.collisions += 1;
        self.tally.stuck = self.stuck.total();
        observer(&event);
    }

    /// Whether a body's leading side has crossed the wall that it is heading for on an axis.
    fn is_past_wall(&self, index: usize, axis: Axis) -> bool {
        let Some(arena) = self.world.arena else {
            return false;
        };
        let body = self.bodies[index];
        let speed = body.velocity[axis];
        let overshoot = (body.shape.front(axis, speed) - arena.front(axis, speed)) * speed.signum();
        speed != 0.0 && overshoot > 0.0
    }

    /// Reverses a body's velocity on an axis. It stays where it is, partly outside the arena.
    fn turn_back(
        &mut self,
        index: usize,
        axis: Axis,
        start: &[Body],
        observer: &mut impl FnMut(&Event),
    ) {
        let before = self.bodies[index];
        let speed = before.velocity[axis];
        let wall = Collider::Wall(Wall::ahead(axis, speed));
        let mut event = self.event(EventKind::Impact, index, wall, axis, start);

        let body = &mut self.bodies[index];
        body.velocity[axis] = -self.world.restitution * speed;
        event.participants[0].velocity_after = body.velocity;
        self.tally.wall_momentum = self.tally.wall_momentum + before.momentum() - body.momentum();
        self.tally.collisions += 1;
        observer(&event);
    }

    /// Counts and reports the pairs that passed through each other. It changes no body, as the
    /// program being imitated never sees them.
    fn report_tunnels(
        &mut self,
        tunnels: &[Tunnel],
        start: &[Body],
        observer: &mut impl FnMut(&Event),
    ) {
        for &Tunnel { pair: [a, b], axis } in tunnels {
            self.tally.tunnelled += 1;
            observer(&self.event(EventKind::Tunnel, a, Collider::Body(b as u32), axis, start));
        }
    }

    /// Counts and reports a pair that the guard has skipped, if a collision is lost by that.
    fn report_skip(&mut self, pair: BodyPair, start: &[Body], observer: &mut impl FnMut(&Event)) {
        let then = pair.map(|index| start[index]);
        let now = pair.map(|index| self.bodies[index]);
        if self.skipped.record_skip(&self.world, pair, then, now) {
            self.tally.skipped += 1;
            let other = Collider::Body(pair[1] as u32);
            let axis = now[0].shape.shallowest(now[1].shape);
            observer(&self.event(EventKind::Skip, pair[0], other, axis, start));
        }
    }

    /// An event in which no velocity has changed yet. `start` is every body as the step began.
    fn event(
        &self,
        kind: EventKind,
        body: usize,
        other: Collider,
        axis: Axis,
        start: &[Body],
    ) -> Event {
        let participants: Vec<Participant> = std::iter::once(body)
            .chain(other.body())
            .map(|index| Participant::new(index, self.bodies[index]))
            .collect();
        let entry = LogEntry {
            time: self.time(),
            body: body as u32,
            other,
            kind,
            bodies: participants.len() as u32,
        };
        Event {
            entry,
            participants,
            step_start: entry.named_bodies().map(|index| start[index]).collect(),
            axis,
            rounds: 1,
            ..Event::default()
        }
    }

    pub fn new(world: Arc<World>) -> Self {
        Self {
            bodies: world.bodies.clone(),
            world,
            tally: Tally::default(),
            frame: 0,
            last_pair: None,
            stuck: StuckPairs::default(),
            skipped: SkippedPairs::default(),
        }
    }

    /// When the last step ended.
    pub fn time(&self) -> f64 {
        self.frame as f64 * self.world.step
    }

    /// The pairs that have bounced again and not parted since.
    pub fn stuck_pairs(&self) -> Vec<BodyPair> {
        self.stuck.current().collect()
    }

    /// The pairs that the guard is letting through.
    pub fn skipped_pairs(&self) -> Vec<BodyPair> {
        self.skipped.current().collect()
    }
}
