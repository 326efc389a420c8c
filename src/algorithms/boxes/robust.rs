//! The rules that a game should use.
//!
//! **Invariant.** A is never deeper than rounding inside an obstacle that it began outside.
//! **Degenerate cases.** Only motion that would overlap interiors blocks, though a line still
//! blocks what would cross it. At one instant faces come before corners, and a pure corner blocks
//! y. An obstacle that A is well inside does not block. Nothing depends on the order of the
//! obstacles.

use super::budget::Budget;
use super::obstacles::ObstacleIndex;
use super::{BoxScene, Response};
use crate::algorithms::geometry::{
    Aabb, Axis, Point, ROUNDING, Slab, SlabHit, Vec2, Vec2Ext, is_thin, slab,
};

/// Something that the robust mover did in a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RobustEvent {
    /// A ran into something when `elapsed` of the frame was over. Its low corner is now at
    /// `corner`.
    Blocked { elapsed: f64, corner: Point },
    /// The rest of the move was changed on an axis that the last impact blocked.
    Responded { axis: Axis, response: Response },
    /// The frame is over, with A's low corner at `corner`.
    Finished { corner: Point },
}

/// Box A under the robust rules.
pub struct RobustMover {
    pub a: Aabb,
    /// The move of each frame. A bounce reverses part of it.
    motion: Vec2,
    response: Response,
    /// The largest coordinate so far on each axis. Its rounding is still in A's position, even
    /// back near the origin.
    scale: Vec2,
    /// The sign of A's last motion on each axis. It tells which side of a line A is resting
    /// against.
    last_direction: Vec2,
    /// For each axis, whether A has been blocked on it in this frame and has not moved on it since.
    blocked_here: [bool; 2],
}

impl RobustMover {
    pub fn new(scene: &BoxScene) -> Self {
        Self {
            a: scene.a,
            motion: scene.motion,
            response: scene.response,
            scale: scene.a.scale(),
            last_direction: Vec2::ZERO,
            blocked_here: [false; 2],
        }
    }

    /// Advances A by one frame, and reports what happens in time order. If the budget runs out, A
    /// stays at its last impact. The comments in the loop name these lines:
    ///
    /// ```text
    /// Loop     while some of the move is left
    /// Find       impact ← all that blocks A first
    /// Free       if nothing does: go the rest of the way, and stop
    /// Advance    advance to the impact
    /// Flush      put A flush with each face that blocks it
    /// Respond    on each blocked axis: stop, slide or bounce
    /// ```
    pub async fn advance(
        &mut self,
        obstacles: &ObstacleIndex,
        budget: &mut Budget<'_>,
        observer: &mut impl FnMut(RobustEvent),
    ) {
        let mut rest = self.motion;
        let mut elapsed = 0.0;
        self.blocked_here = [false; 2];
        // Loop
        while rest != Vec2::ZERO {
            // Find
            let Some(impact) = self.first_impact(obstacles, rest) else {
                // Free
                self.travel(rest);
                break;
            };
            // Advance
            self.travel(rest * impact.time);
            rest *= 1.0 - impact.time;
            elapsed += (1.0 - elapsed) * impact.time;
            // Flush
            for face in impact.faces() {
                self.place_against(face, rest);
            }
            let corner = self.a.low;
            observer(RobustEvent::Blocked { elapsed, corner });
            // Respond
            for Face { axis, .. } in impact.faces() {
                let response = self.respond_on(axis);
                rest = response.apply(rest, axis);
                observer(RobustEvent::Responded { axis, response });
            }

            budget.count_impact().await;
            if budget.is_spent() {
                break;
            }
        }
        observer(RobustEvent::Finished { corner: self.a.low });
    }

    /// All that blocks A first during `motion`, if anything does.
    fn first_impact(&self, obstacles: &ObstacleIndex, motion: Vec2) -> Option<Impact> {
        let mut blockers: Vec<Blocker> = obstacles
            .along(self.a, motion, self.scale)
            .filter_map(|obstacle| self.blocker(obstacle.shape, motion))
            .collect();
        let time = blockers
            .iter()
            .map(|blocker| blocker.hit.time)
            .reduce(f64::min)?;
        // Hits that differ only by rounding share an instant.
        blockers.retain(|blocker| blocker.hit.time == time || blocker.hit.has_arrived(time));
        // Faces come before corners, so that A slides past the seam between two tiles.
        if blockers.iter().any(Blocker::is_face) {
            blockers.retain(Blocker::is_face);
        }
        let faces = Axis::BOTH.map(|axis| self.nearest_face(&blockers, axis, motion));
        Some(Impact { time, faces })
    }

    /// Tests one obstacle, and returns it if it blocks `motion`.
    fn blocker(&self, shape: Aabb, motion: Vec2) -> Option<Blocker> {
        let Slab::Hit(hit) = slab(self.a, motion, shape, self.scale) else {
            return None;
        };
        if !hit.is_within(1.0) || self.is_leaving_line(shape, motion, &hit) {
            return None;
        }
        Some(Blocker { shape, hit })
    }

    /// Whether A has no thickness, lies on an obstacle that has none either, and is moving off it.
    ///
    /// Positions cannot tell which side of such a line A is on, so it is the side that A came from.
    /// The line blocks A only if A presses on in the same direction.
    fn is_leaving_line(&self, line: Aabb, motion: Vec2, hit: &SlabHit) -> bool {
        Axis::BOTH.into_iter().any(|axis| {
            is_thin(self.a, line, axis, self.scale)
                && hit.has_arrived_on(axis, 0.0)
                && self.last_direction[axis] * motion[axis] <= 0.0
        })
    }

    /// Of the faces that block A on an axis, the one that lets it go least far.
    fn nearest_face(&self, blockers: &[Blocker], axis: Axis, motion: Vec2) -> Option<Face> {
        let shapes = blockers
            .iter()
            .filter(|blocker| blocker.axis() == axis)
            .map(|blocker| blocker.shape);
        let flush = if motion[axis] > 0.0 {
            shapes
                .map(|shape| shape.low[axis] - self.a.size[axis])
                .reduce(f64::min)?
        } else {
            shapes.map(|shape| shape.high()[axis]).reduce(f64::max)?
        };
        Some(Face { axis, flush })
    }

    /// Moves A, and notes each axis on which that was more than rounding.
    fn travel(&mut self, by: Vec2) {
        self.a = self.a.moved(by);
        self.scale = self.scale.max_each(self.a.scale());
        for axis in Axis::BOTH {
            if by[axis].abs() > ROUNDING * self.scale[axis] {
                self.last_direction[axis] = by[axis].signum();
                self.blocked_here[axis] = false;
            }
        }
    }

    /// Puts A exactly against a face that `motion` ran into, which undoes the rounding of getting
    /// there.
    fn place_against(&mut self, face: Face, motion: Vec2) {
        self.a.low[face.axis] = face.flush;
        self.last_direction[face.axis] = motion[face.axis].signum();
    }

    /// Chooses the response to being blocked on an axis. A bounce also turns the move of later
    /// frames.
    fn respond_on(&mut self, axis: Axis) -> Response {
        let is_wedged = self.blocked_here[axis];
        self.blocked_here[axis] = true;
        match self.response {
            // Wedged between two faces, A would bounce for ever without moving.
            Response::Bounce if is_wedged => Response::Slide,
            Response::Bounce => {
                self.motion = Response::Bounce.apply(self.motion, axis);
                Response::Bounce
            }
            Response::Stop | Response::Slide => self.response,
        }
    }
}

/// An obstacle that A would sink into if it made its whole move.
struct Blocker {
    shape: Aabb,
    hit: SlabHit,
}

impl Blocker {
    /// Whether A meets a face of it, and not only a corner.
    fn is_face(&self) -> bool {
        self.hit.face().is_some()
    }

    /// The axis that it blocks. A pure corner blocks y.
    fn axis(&self) -> Axis {
        self.hit.face().unwrap_or(Axis::Y)
    }
}

/// All that blocks A at one instant.
struct Impact {
    /// As a share of the motion that was tested.
    time: f64,
    /// What blocks x, and what blocks y.
    faces: [Option<Face>; 2],
}

impl Impact {
    fn faces(&self) -> impl Iterator<Item = Face> {
        self.faces.into_iter().flatten()
    }
}

/// A face that blocks A.
#[derive(Clone, Copy)]
struct Face {
    axis: Axis,
    /// The coordinate of A's low corner on that axis when A is flush with the face.
    flush: f64,
}
