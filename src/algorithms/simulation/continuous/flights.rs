//! Where each body is at any time, and when it will next touch something.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::algorithms::geometry::{Aabb, Axis, ROUNDING, Slab, Vec2, Vec2Ext, slab};
use crate::algorithms::simulation::tolerance::{Creep, FEW_ULPS, pair_scale, travel};
use crate::algorithms::simulation::world::{Body, World};

/// A body between two bounces. Its place is rewritten only when it bounces, so rounding errors do
/// not pile up.
// Aligned so that each one fills exactly one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Flight {
    /// Where it was at `since`.
    shape: Aabb,
    pub velocity: Vec2,
    /// When it last bounced.
    pub since: f64,
    /// How many times it has bounced.
    pub bounces: u32,
    /// How many bounces in a row have each come after a tiny distance. See `collapse`.
    pub rattles: u32,
}

impl Flight {
    pub fn shape_at(&self, time: f64) -> Aabb {
        self.shape.moved(self.velocity * (time - self.since))
    }
}

/// Every body's flight, by its index in the world, and the clock.
#[derive(Clone)]
pub struct Flights {
    pub world: Arc<World>,
    by_body: Vec<Flight>,
    /// Apart from `world`, so that more of them fit in the cache.
    masses: Arc<[f64]>,
    pub now: f64,
    /// The scene's largest coordinate at the start.
    pub scene_size: f64,
    pub creep: Creep,
    /// The greatest speed that any body has had.
    pub top_speed: f64,
}

impl Flights {
    pub fn new(world: Arc<World>) -> Self {
        let launch = |body: &Body| Flight {
            shape: body.shape,
            velocity: body.velocity,
            since: 0.0,
            bounces: 0,
            rattles: 0,
        };
        let top_speed = world.top_speed();
        Self {
            by_body: world.bodies.iter().map(launch).collect(),
            masses: world.bodies.iter().map(|body| body.mass).collect(),
            now: 0.0,
            scene_size: world.scale(),
            creep: Creep::new(top_speed, world.shortest_side() / world.duration),
            top_speed,
            world,
        }
    }

    pub fn len(&self) -> usize {
        self.by_body.len()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Flight> {
        self.by_body.iter()
    }

    pub fn body_at(&self, index: usize, time: f64) -> Body {
        Body {
            shape: self[index].shape_at(time),
            velocity: self[index].velocity,
            mass: self.masses[index],
        }
    }

    /// Starts a body on a new flight from where it is now.
    pub fn bounce(&mut self, index: usize, velocity: Vec2) {
        let flight = &mut self.by_body[index];
        flight.shape = flight.shape_at(self.now);
        flight.velocity = velocity;
        flight.since = self.now;
        flight.bounces += 1;
        // The exact length is slow to find, so it is skipped for a speed that is clearly lower.
        if velocity.dot(velocity) >= 0.99 * self.top_speed * self.top_speed {
            self.top_speed = self.top_speed.max(velocity.norm());
        }
    }

    /// When a body will reach the wall ahead of it on an axis, if it ever will.
    pub fn wall_contact_time(&self, index: usize, axis: Axis) -> Option<f64> {
        let arena = self.world.arena?;
        let flight = &self[index];
        let speed = flight.velocity[axis];
        if self.creep.differ(speed, 0.0) {
            let distance = arena.front(axis, speed) - flight.shape.front(axis, speed);
            Some(flight.since + (distance / speed).max(0.0))
        } else {
            None
        }
    }

    /// When two bodies will meet, by the slab test on their relative motion.
    pub fn contact_time(&self, first: usize, second: usize) -> Option<f64> {
        // Working from the later bounce, and not from now, gives the same bits whenever it is
        // asked.
        let from = self[first].since.max(self[second].since);
        let a = self[first].shape_at(from);
        let b = self[second].shape_at(from);
        let a_velocity = self[first].velocity;
        let b_velocity = self[second].velocity;
        let mut motion = a_velocity - b_velocity;
        for axis in Axis::BOTH {
            if !self.creep.differ(a_velocity[axis], b_velocity[axis]) {
                motion[axis] = 0.0;
            }
        }
        let scene_scale = self.rounding_scale(from).max(a.magnitude());
        let scale = pair_scale(scene_scale, a, b, travel(from, a_velocity, b_velocity));
        match slab(a, motion, b, scale) {
            Slab::Miss => None,
            Slab::Hit(hit) => Some(from + hit.time),
            // Creeping for long enough can sink one into the other. They still must not pass
            // through.
            Slab::Inside => {
                let axis = a.shallowest(b);
                let is_closing = motion[axis] * (b.center() - a.center())[axis] > 0.0;
                is_closing.then_some(from)
            }
        }
    }

    /// The most that rounding is measured against at a time. It is the scene's size, except late
    /// in a fast run, when the clock's own last digit moves a body further.
    pub fn rounding_scale(&self, time: f64) -> f64 {
        self.scene_size.max(FEW_ULPS * time * self.top_speed)
    }

    /// The widest gap on each axis that counts as touching now, between a body and another box.
    pub fn slack_between(&self, body: Body, other: Aabb, other_velocity: Vec2) -> Vec2 {
        let scene_scale = self.rounding_scale(self.now).max(body.shape.magnitude());
        let travel = travel(self.now, body.velocity, other_velocity);
        ROUNDING * pair_scale(scene_scale, body.shape, other, travel)
    }

    /// No pair counts a wider gap as touching, at a time and at `magnitude` from the origin.
    pub fn touching_gap(&self, time: f64, magnitude: f64) -> f64 {
        ROUNDING * self.rounding_scale(time).max(magnitude)
    }
}

impl Index<usize> for Flights {
    type Output = Flight;

    fn index(&self, index: usize) -> &Flight {
        &self.by_body[index]
    }
}

impl IndexMut<usize> for Flights {
    fn index_mut(&mut self, index: usize) -> &mut Flight {
        &mut self.by_body[index]
    }
}
