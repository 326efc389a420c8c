//! The simulation lab's answer.

use std::sync::Arc;

use serde::Serialize;

use super::explain::{invalid, over_budget, too_many_steps};
use crate::Error;
use crate::algorithms::geometry::PointExt;
use crate::algorithms::simulation::{Engine, World};
use crate::json::{Number, compact};
use crate::words::{counted, exactly_at, full};

/// How a simulation ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimulationAnswer {
    /// The time reached: the duration, or for a discrete run the nearest whole number of steps.
    pub time: f64,
    /// Impacts between bodies and on walls.
    pub collisions: u64,
    /// How many times a pair passed through within a discrete step.
    pub tunnelled: u64,
    /// How many pairs bounced again without having parted.
    pub stuck: u64,
    /// How many times a row wedged between walls was stopped.
    pub jams: u64,
    /// How many times bounces came ever faster until the bodies moved together.
    pub collapses: u64,
    /// The bodies at the end, in the scene's order.
    pub bodies: Vec<BodyState>,
}

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyState {
    /// Its lowest corner.
    pub position: [f64; 2],
    /// Its velocity.
    pub velocity: [f64; 2],
}

impl SimulationAnswer {
    pub(crate) fn new(world: &World) -> Result<Self, Error> {
        let mut engine = Engine::new(Arc::new(world.clone()), world.detection)
            .map_err(|cause| invalid(world, cause))?;
        too_many_steps(world, world.detection).map_or(Ok(()), Err)?;
        let time = world.end(world.detection);
        while engine.advance(time, &mut |_| {}) {}
        let tally = *engine.tally();
        if tally.is_spent() {
            return Err(over_budget(engine.time()));
        }
        let state = |body: crate::algorithms::simulation::Body| BodyState {
            position: body.shape.low.to_array(),
            velocity: [body.velocity.x, body.velocity.y],
        };
        let (
            bodies,
            crate::algorithms::simulation::Tally {
                collisions,
                tunnelled,
                stuck,
                jams,
                collapses,
                ..
            },
        ) = (engine.bodies(time), tally);
        Ok(Self {
            time,
            collisions,
            tunnelled,
            stuck,
            jams,
            collapses,
            bodies: bodies.into_iter().map(state).collect(),
        })
    }

    pub(crate) fn words(&self) -> String {
        let mut counts = vec![
            counted(self.collisions as usize, "collision", "collisions"),
            format!("{} tunnelled, {} stuck", self.tunnelled, self.stuck),
        ];
        let endings = [
            (self.jams, "jam", "jams"),
            (self.collapses, "inelastic collapse", "inelastic collapses"),
        ];
        counts.extend(
            endings
                .into_iter()
                .filter(|ending| ending.0 > 0)
                .map(|(count, one, many)| counted(count as usize, one, many)),
        );
        let body = |(index, body): (usize, &BodyState)| {
            let [position, velocity] = [body.position, body.velocity]
                .map(|[x, y]| exactly_at(crate::algorithms::geometry::point(x, y)));
            format!("\n  b{index} is at {position}, with velocity {velocity}")
        };
        format!(
            "At t = {}: {}.{}",
            full(self.time),
            counts.join(", "),
            self.bodies.iter().enumerate().map(body).collect::<String>()
        )
    }

    /// Written straight from the numbers, as a tree of values would take a tenth of a big run's time.
    pub(crate) fn json(&self) -> String {
        #[derive(Serialize)]
        struct Body {
            x: Number,
            y: Number,
            vx: Number,
            vy: Number,
        }
        let body = |&BodyState {
                        position: [x, y],
                        velocity: [vx, vy],
                    }: &BodyState| {
            let [x, y, vx, vy] = [x, y, vx, vy].map(|value| Number(value + 0.0));
            Body { x, y, vx, vy }
        };
        let Self {
            time,
            collisions,
            tunnelled,
            stuck,
            jams,
            collapses,
            bodies,
        } = self;
        let (time, bodies) = (
            compact(&Number(*time)),
            compact(&bodies.iter().map(body).collect::<Vec<_>>()),
        );
        format!(
            "{{\"lab\":\"simulation\",\"time\":{time},\"collisions\":{collisions},\"tunnelled\":{tunnelled},\
             \"stuck\":{stuck},\"jams\":{jams},\"collapses\":{collapses},\"bodies\":{bodies}}}"
        )
    }
}
