//! Box A from frame to frame, and what all the routines do alike.

use super::squeeze::Squeeze;
use super::sweep::{MAX_KEPT_TESTS, Sweep, Test};
use super::{BoxScene, Leg, LegKind, ObstacleHit, ObstacleIndex, Response, Rules, When};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// Box A under some rules.
#[derive(Clone)]
pub struct Mover {
    pub a: Aabb,
    /// The move of each frame. Gravity adds to it, and a bounce reverses part of it.
    pub motion: Vec2,
    pub remainder: Vec2,
    pub gravity: Vec2,
    pub response: Response,
    pub rules: Rules,
    /// The frame that is under way, or comes next.
    pub frame: usize,
    /// How many legs that frame has had.
    pub(super) legs: usize,
    pub(super) memory: RobustMemory,
    /// If it is given a list, it adds each swept test that it makes.
    pub(super) tests: Option<Vec<Test>>,
}

/// What the robust rules remember of A's way so far.
#[derive(Clone, Default)]
pub(super) struct RobustMemory {
    /// The largest coordinate so far on each axis. Its rounding is still in A's position, even
    /// back near the origin.
    pub scale: Vec2,
    /// The sign of A's last motion on each axis. It tells which side of a line A is resting
    /// against.
    pub last_direction: Vec2,
    /// For each axis, whether A has been blocked on it in this frame and has not moved on it since.
    pub blocked_here: [bool; 2],
}

/// What is left of a frame's move, for a routine that sweeps.
pub(super) struct Rest {
    pub motion: Vec2,
    /// The share of the frame that is over.
    pub elapsed: f64,
    /// On each axis, the obstacle that A met last, and is going with.
    pub carriers: [Option<usize>; 2],
    pub squeeze: Squeeze,
}

impl Mover {
    pub fn new(scene: &BoxScene, rules: Rules) -> Self {
        let numbers = rules.numbers;
        Self {
            gravity: numbers.vector(scene.gravity),
            remainder: numbers.vector(scene.remainder),
            ..Self::at(scene.a, scene.motion, scene.response, rules)
        }
    }

    /// Reports a test of the leg that is being made.
    pub(super) fn report_test(&mut self, obstacle: usize, sweep: impl FnOnce() -> Sweep) {
        if let Some(tests) = &mut self.tests
            && tests.len() < MAX_KEPT_TESTS
        {
            tests.push(Test {
                key: (self.frame, self.legs, obstacle),
                sweep: sweep(),
            });
        }
    }

    /// With no gravity and no remainder.
    pub fn at(a: Aabb, motion: Vec2, response: Response, rules: Rules) -> Self {
        let numbers = rules.numbers;
        let a = numbers.shape(a);
        Self {
            a,
            motion: numbers.vector(motion),
            remainder: Vec2::ZERO,
            gravity: Vec2::ZERO,
            response: rules.response(response),
            rules,
            frame: 0,
            legs: 0,
            tests: None,
            memory: RobustMemory {
                scale: numbers.scale(Vec2::ZERO, a),
                ..RobustMemory::default()
            },
        }
    }

    /// The move that the next frame will ask for.
    pub fn next_move(&self) -> Vec2 {
        if self.gravity == Vec2::ZERO {
            self.motion
        } else {
            self.rules.numbers.vector(self.motion + self.gravity)
        }
    }

    /// Begins the next leg, from where A is.
    pub(super) fn leg(&mut self, kind: LegKind, motion: Vec2, elapsed: f64) -> Leg {
        self.legs += 1;
        Leg {
            kind,
            frame: self.frame,
            number: self.legs - 1,
            start: elapsed,
            share: 1.0 - elapsed,
            a: self.a,
            motion,
            hit: None,
            to: self.a.low,
        }
    }

    /// Moves A along a leg, up to its hit or all the way, and returns the finished leg.
    pub(super) fn follow(&mut self, leg: Leg, hit: Option<ObstacleHit>) -> Leg {
        let time = hit.map_or(1.0, |hit| hit.time);
        self.a = self.rules.numbers.moved(self.a, leg.motion * time);
        self.end_leg(leg, hit)
    }

    /// Ends a leg where A is.
    pub(super) fn end_leg(&self, leg: Leg, hit: Option<ObstacleHit>) -> Leg {
        Leg {
            hit,
            to: self.a.low,
            ..leg
        }
    }

    pub(super) fn whole_move(&self) -> Rest {
        Rest {
            motion: self.motion,
            elapsed: 0.0,
            carriers: [None; 2],
            squeeze: Squeeze::default(),
        }
    }

    /// Takes a leg that has ended at `time` off the rest of the move.
    pub(super) fn spend(&self, rest: &mut Rest, time: f64) {
        let numbers = self.rules.numbers;
        rest.motion = numbers.vector(rest.motion * numbers.round(1.0 - time));
        rest.elapsed += (1.0 - rest.elapsed) * time;
    }

    /// Stops, slides or bounces at a face. If that face moves, A goes with it on its axis.
    pub(super) fn respond(
        &mut self,
        rest: &mut Rest,
        response: Response,
        hit: ObstacleHit,
        obstacles: &ObstacleIndex,
    ) {
        let axis = hit.axis;
        rest.carriers[axis] = Some(hit.obstacle);
        let mut carried = Vec2::ZERO;
        for other in Axis::BOTH {
            if let Some(carrier) = rest.carriers[other]
                && (other == axis || response == Response::Stop)
            {
                carried[other] = obstacles.at(carrier, rest.when(self.frame)).motion[other];
            }
        }
        let relative = rest.motion - carried;
        rest.motion = self
            .rules
            .numbers
            .vector(carried + response.apply(relative, axis));

        let runs_into_it = !obstacles.has_movers() || self.motion[axis] * relative[axis] >= 0.0;
        match response {
            Response::Bounce if runs_into_it => self.motion[axis] = -self.motion[axis],
            Response::Bounce => {}
            Response::Stop | Response::Slide => self.land(axis),
        }
    }

    /// A block on an axis that gravity acts on ends the fall, or the jump.
    pub(super) fn land(&mut self, axis: Axis) {
        if self.gravity[axis] != 0.0 {
            self.motion[axis] = 0.0;
        }
    }
}

impl Rest {
    pub fn when(&self, frame: usize) -> When {
        When::during(frame, self.elapsed)
    }

    /// Whether nothing more can happen in this frame. An obstacle that moves may still hit an A that
    /// does not.
    pub fn is_over(&self, obstacles: &ObstacleIndex) -> bool {
        self.motion == Vec2::ZERO && (!obstacles.has_movers() || self.elapsed >= 1.0)
    }
}
