//! The simulation lab's answer.

use std::sync::Arc;

use serde::Serialize;

use super::refusal;
use crate::Error;
use crate::algorithms::geometry::{PointExt, point};
use crate::algorithms::simulation::{Body, Engine, World};
use crate::json::{Number, compact};
use crate::words::{counted, full, full_point};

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
    /// How many times a guard skipped a pair that should have bounced.
    pub skipped: u64,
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

impl BodyState {
    fn new(body: &Body) -> Self {
        Self {
            position: body.shape.low.to_array(),
            velocity: [body.velocity.x, body.velocity.y],
        }
    }
}

impl SimulationAnswer {
    /// Runs a world to its end.
    pub(crate) fn new(world: &World) -> Result<Self, Error> {
        let mut engine = Engine::new(Arc::new(world.clone()), world.detection)
            .map_err(|cause| refusal::invalid(world, cause))?;
        refusal::check_step_count(world, world.detection)?;

        let time = world.end(world.detection);
        while engine.advance(time, &mut |_| {}) {}
        let tally = engine.tally();
        if let Some(stop) = tally.stop() {
            return Err(refusal::stopped(stop, engine.time()));
        }
        Ok(Self {
            time,
            collisions: tally.collisions,
            tunnelled: tally.tunnelled,
            stuck: tally.stuck,
            skipped: tally.skipped,
            jams: tally.jams,
            collapses: tally.collapses,
            bodies: engine.bodies(time).iter().map(BodyState::new).collect(),
        })
    }

    /// What `solve` prints.
    pub(crate) fn words(&self) -> String {
        let mut counts = vec![
            counted(self.collisions as usize, "collision", "collisions"),
            format!("{} tunnelled", self.tunnelled),
            format!("{} stuck", self.stuck),
        ];
        if self.skipped > 0 {
            counts.push(format!("{} skipped", self.skipped));
        }
        if self.jams > 0 {
            counts.push(counted(self.jams as usize, "jam", "jams"));
        }
        if self.collapses > 0 {
            counts.push(counted(
                self.collapses as usize,
                "inelastic collapse",
                "inelastic collapses",
            ));
        }

        let mut text = format!("At t = {}: {}.", full(self.time), counts.join(", "));
        let written = |[x, y]: [f64; 2]| full_point(point(x, y));
        for (index, body) in self.bodies.iter().enumerate() {
            let position = written(body.position);
            let velocity = written(body.velocity);
            text += &format!("\n  b{index} is at {position}, with velocity {velocity}");
        }
        text
    }

    /// What `solve --json` prints.
    pub(crate) fn json(&self) -> String {
        compact(&AnswerJson {
            lab: super::INFO.name,
            time: Number(self.time),
            collisions: self.collisions,
            tunnelled: self.tunnelled,
            stuck: self.stuck,
            skipped: self.skipped,
            jams: self.jams,
            collapses: self.collapses,
            bodies: self.bodies.iter().map(BodyJson::new).collect(),
        })
    }
}

#[derive(Serialize)]
struct AnswerJson {
    lab: &'static str,
    time: Number,
    collisions: u64,
    tunnelled: u64,
    stuck: u64,
    skipped: u64,
    jams: u64,
    collapses: u64,
    bodies: Vec<BodyJson>,
}

#[derive(Serialize)]
struct BodyJson {
    x: Number,
    y: Number,
    vx: Number,
    vy: Number,
}

impl BodyJson {
    fn new(body: &BodyState) -> Self {
        // Adding zero turns −0 into 0.
        let number = |value: f64| Number(value + 0.0);
        let [x, y] = body.position.map(number);
        let [vx, vy] = body.velocity.map(number);
        Self { x, y, vx, vy }
    }
}
