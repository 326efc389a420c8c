//! The shapes of a convex scene, and how they move.

use serde::{Deserialize, Serialize};

use super::outline::{Outline, direction};
use super::trap::Trap;
use crate::algorithms::convex::Routine;
use crate::algorithms::geometry::{Point, Response, Vec2};
use crate::figure::Subject;
use crate::lab::box_file::MAX_BOXES;
use crate::lab::question::index_in;

/// The most points of one shape.
pub const MAX_VERTICES: usize = 100_000;
pub const MAX_OBSTACLES: usize = MAX_BOXES;
/// In degrees. Past 10,000 turns, an angle has too few digits left for a touch.
const MAX_TURN: f64 = 3_600_000.0;

/// How the gap at the start is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    #[default]
    Sat,
    Gjk,
}

impl Method {
    pub const ALL: [Self; 2] = [Self::Sat, Self::Gjk];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sat => "sat",
            Self::Gjk => "gjk",
        }
    }
}

pub fn check_turn(degrees: f64) -> Result<f64, String> {
    if degrees.abs() > MAX_TURN {
        Err("a turn is past the limit of 3,600,000 degrees".into())
    } else {
        Ok(degrees)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConvexScene {
    pub a: Outline,
    pub motion: Vec2,
    pub obstacles: Vec<Obstacle>,
    pub response: Response,
    pub routine: Routine,
    pub frames: usize,
    pub gravity: Vec2,
    pub method: Method,
    /// In each frame, in degrees from +x toward +y.
    pub turn: f64,
    /// What A turns about, if not its centroid.
    pub pivot: Option<Point>,
    /// A mistake whose answer is drawn beside the right one.
    pub trap: Option<Trap>,
    /// The angle of the user's own axis, in degrees.
    pub own_axis: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    pub outline: Outline,
    pub motion: Vec2,
    pub one_way: Option<Vec2>,
}

impl From<Outline> for Obstacle {
    fn from(outline: Outline) -> Self {
        Self {
            outline,
            motion: Vec2::ZERO,
            one_way: None,
        }
    }
}

/// A is body 0, and the obstacles follow it.
impl ConvexScene {
    /// One in which nothing moves.
    pub fn still(a: Outline, obstacles: impl IntoIterator<Item = Outline>) -> Self {
        Self {
            a,
            motion: Vec2::ZERO,
            obstacles: obstacles.into_iter().map(Obstacle::from).collect(),
            response: Response::default(),
            routine: Routine::default(),
            frames: 1,
            gravity: Vec2::ZERO,
            method: Method::default(),
            turn: 0.0,
            pivot: None,
            trap: None,
            own_axis: None,
        }
    }

    pub fn body(&self, body: usize) -> Option<&Outline> {
        match body.checked_sub(1) {
            None => Some(&self.a),
            Some(index) => self.obstacles.get(index).map(|obstacle| &obstacle.outline),
        }
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Outline> {
        std::iter::once(&self.a).chain(self.obstacles.iter().map(|obstacle| &obstacle.outline))
    }

    /// The body just past the last is a new obstacle.
    pub fn set_body(&mut self, body: usize, outline: Outline) {
        match body.checked_sub(1) {
            None => self.a = outline,
            Some(index) if index < self.obstacles.len() => self.obstacles[index].outline = outline,
            Some(_) => self.obstacles.push(outline.into()),
        }
    }

    pub fn vertex_count(&self) -> usize {
        self.bodies().map(Outline::vertex_count).sum()
    }

    pub fn moves(&self) -> bool {
        let of_obstacles = self.obstacles.iter().map(|obstacle| obstacle.motion);
        [self.motion, self.gravity]
            .into_iter()
            .chain(of_obstacles)
            .any(|motion| motion != Vec2::ZERO)
            || self.turns()
    }

    pub fn turns(&self) -> bool {
        self.turn != 0.0
    }

    /// A turn is always followed in safe steps, whatever the routine.
    pub fn pushes_out(&self) -> bool {
        self.routine == Routine::PushOut && !self.turns()
    }

    pub fn pivot(&self) -> Point {
        self.pivot.unwrap_or_else(|| self.a.centroid())
    }

    /// The point of A that goes straight, which the move is drawn from.
    pub fn carried_point(&self) -> Point {
        if self.turns() {
            self.pivot()
        } else {
            self.a.center()
        }
    }

    /// A's anchor, once its pivot has moved by `shift` and it has turned for so many frames. A box
    /// turns about its centre, so its `x` and `y` go as that does.
    pub fn anchor_after(&self, shift: Vec2, time: f64) -> Point {
        if !self.turns() {
            return self.a.anchor() + shift;
        }
        let carried = match self.a {
            Outline::Box { upright, .. } => upright.center(),
            _ => self.a.anchor(),
        };
        let arm = carried - self.pivot();
        self.a.anchor() + shift + (arm.rotate_scale(direction(self.turn * time)) - arm)
    }
}

/// The body that has a name in lower case.
pub fn body_named(scene: &ConvexScene, name: &str) -> Option<Subject> {
    let body = match name {
        "a" => 0,
        "b" if !scene.obstacles.is_empty() => 1,
        _ => 1 + index_in(name, 'b', scene.obstacles.len())?,
    };
    Some(Subject::Body(body))
}
