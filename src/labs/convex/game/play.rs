//! A steered with the keys among slopes, under a scene's gravity and routine. Every frame is recorded.

use super::frames::Record;
use super::log::ConvexLog;
use crate::algorithms::convex::{
    Allowance, Convex, Course, Frame, Near, Obstacles, Routine, Solid,
};
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, Response, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, Narration, Role, stroke};
use crate::lab::log::frames::{FramesBuilder, LoggedFrame};
use crate::lab::log::play::{MAX_FRAMES, Stage};
use crate::lab::log::{Game, LogPlace, Steering, record};
use crate::labs::convex::explain::{draw_solid_side, ring_of};
use crate::labs::convex::outline::Outline;
use crate::labs::convex::refusal;
use crate::labs::convex::world::{ConvexScene, Obstacle};
use crate::task::finish;

/// A moving obstacle turns back after so many frames, so that a lift stays in its level.
const FRAMES_EACH_WAY: usize = 150;
/// A can stand on ground whose normal has this much against gravity.
const FOOTING: f64 = 0.65;
/// A face is a wall if its normal has this much against A's pace.
const WALL: f64 = 0.95;

pub struct ConvexGame {
    scene: ConvexScene,
    stage: Stage,
    /// A and the obstacles, where they start.
    course: Course,
    frame: usize,
    anchor: Point,
    motion: Vec2,
    is_on_ground: bool,
    recorded: FramesBuilder<Obstacle>,
    shapes: Vec<Outline>,
}

impl ConvexGame {
    /// It is `None` if a shape is not convex.
    pub fn new(scene: &ConvexScene, y_down: bool) -> Option<Self> {
        let scene = ConvexScene {
            trap: None,
            turn: 0.0,
            ..scene.clone()
        };
        let course = finish(async |progress| refusal::course(&scene, progress).await).ok()?;
        let solids = course.obstacles.all.iter().map(|solid| solid.shape.bounds);
        Some(Self {
            stage: Stage::new(course.a.bounds, solids, scene.gravity, y_down),
            anchor: scene.a.anchor(),
            scene,
            course,
            frame: 0,
            motion: Vec2::ZERO,
            is_on_ground: false,
            recorded: FramesBuilder::default(),
            shapes: Vec::new(),
        })
    }

    /// The recording, if a frame has been played.
    pub fn finish(self) -> Option<ConvexLog> {
        let common = record::Record {
            frames: self.recorded.frames,
            y_down: self.stage.y_down,
            ..record::Record::default()
        };
        let record = Record {
            common,
            shapes: self.shapes,
            response: Response::Slide,
        };
        (self.frame > 0).then(|| ConvexLog::of_play(record, self.scene))
    }

    fn shift(&self) -> Vec2 {
        self.anchor - self.scene.a.anchor()
    }

    fn bounds(&self) -> Rect {
        self.course.a.bounds + self.shift()
    }

    /// How many of its moves a moving obstacle is from its start, and the sign of its next.
    fn phase(&self) -> (f64, f64) {
        match self.frame % (2 * FRAMES_EACH_WAY) {
            out if out < FRAMES_EACH_WAY => (out as f64, 1.0),
            back => ((2 * FRAMES_EACH_WAY - back) as f64, -1.0),
        }
    }

    /// The obstacles that are in an area as this frame begins, as they are logged and as solids.
    fn obstacles_in(&self, area: Rect) -> (Vec<Obstacle>, Vec<Solid>) {
        let (moves, sign) = self.phase();
        let now = |index: usize| {
            let (mut obstacle, mut solid) = (
                self.scene.obstacles[index].clone(),
                self.course.obstacles.all[index].clone(),
            );
            if solid.motion != Vec2::ZERO {
                let shift = solid.motion * moves;
                obstacle.outline = obstacle.outline.at(obstacle.outline.anchor() + shift);
                solid.shape = solid.shape.moved(shift).into();
                solid.motion *= sign;
                obstacle.motion = solid.motion;
            }
            area.overlaps(solid.shape.bounds.grow(solid.motion.norm()))
                .then_some((obstacle, solid))
        };
        self.course
            .obstacles
            .near(area, Vec2::ZERO, 0.0)
            .into_iter()
            .filter_map(now)
            .unzip()
    }

    /// A sweep that slid would let A creep down the slope that it stands on.
    fn response(&self, steering: Steering) -> Response {
        let stands = self.is_on_ground && steering == Steering::default();
        if stands && self.scene.routine == Routine::Sweep {
            Response::Stop
        } else {
            Response::Slide
        }
    }

    /// Moves A, and returns how far. A sweep begins by freeing it.
    fn move_a(&mut self, frame: &Frame<'_>) -> Vec2 {
        let routine = self.scene.routine;
        let lift = if routine == Routine::Sweep {
            frame.lift()
        } else {
            Vec2::ZERO
        };
        let course = Course {
            a: frame.a.moved(lift),
            motion: self.motion,
            gravity: self.scene.gravity,
            response: frame.response,
            routine,
            frames: 1,
            spin: None,
            obstacles: Obstacles::new(frame.solids.to_vec()),
        };
        let mut legs = Vec::new();
        let (shift, carried) = course.first_frame(&mut legs);
        // A slope changes the fall, and not the pace. A pace that a wall stops begins again.
        for axis in Axis::BOTH {
            let way = self.motion[axis].signum();
            let mut met = legs.iter().filter_map(|leg| leg.obstruction);
            if self.scene.gravity[axis] != 0.0 {
                self.motion[axis] = carried[axis];
            } else if met.any(|met| met.normal[axis] * way < -WALL) {
                self.motion[axis] = 0.0;
            }
        }
        lift + shift
    }

    fn ground(&self, frame: &Frame<'_>, shift: Vec2, time: f64) -> Vec<Near> {
        let up = -self.scene.gravity.unit();
        let holds = |near: &Near| {
            near.normal.dot(up) >= FOOTING
                && frame.solids[near.index].blocks(near.normal)
                && near.gap > -0.05 * self.stage.size
        };
        frame
            .within(shift, time, 0.05 * self.stage.size)
            .into_iter()
            .filter(holds)
            .collect()
    }
}

impl Game for ConvexGame {
    fn advance(&mut self, steering: Steering) -> bool {
        if self.stage.has_lost(self.bounds().center()) {
            (self.anchor, self.motion) = (self.scene.a.anchor(), Vec2::ZERO);
        }
        self.motion = self.stage.steered(self.motion, steering, self.is_on_ground);
        let asked = self.motion + self.scene.gravity;
        let (obstacles, solids) =
            self.obstacles_in(self.bounds().grow(asked.norm() + self.stage.size));
        let (outline, a): (Outline, Convex) = (
            self.scene.a.at(self.anchor),
            self.course.a.moved(self.shift()),
        );
        let mut frame = Frame {
            a: &a,
            motion: asked,
            response: self.response(steering),
            solids: &solids,
            shift: Vec2::ZERO,
        };
        frame.shift = self.move_a(&frame);

        let logged = LoggedFrame {
            place: LogPlace {
                frame: self.frame,
                line: None,
                game_frame: None,
            },
            a: Aabb {
                low: self.anchor,
                size: a.bounds.extent(),
            },
            motion: asked,
            response: Some(frame.response),
            end: self.anchor + frame.shift,
            is_intended: false,
            is_near_left_out: false,
        };
        self.anchor = logged.end;
        let leaves = |near: &Near| asked.dot(near.normal) > 0.5 * asked.norm();
        self.is_on_ground = self
            .ground(&frame, frame.shift, 1.0)
            .iter()
            .any(|near| !leaves(near));
        if let Some(fault) = frame.judge(Allowance::default()) {
            self.stage
                .add_fault(self.frame, fault.kind, self.bounds().center());
        }
        self.recorded.push(logged, obstacles);
        self.shapes.push(outline);
        self.frame += 1;
        self.frame < MAX_FRAMES
    }

    fn figure(&self, size: Vec2) -> Figure {
        let view = self.stage.view(size, self.bounds().center());
        let mut canvas = CanvasBuilder::new(&view);
        for solid in self.obstacles_in(view.world()).1 {
            let ring = ring_of(&view, &solid.shape, Vec2::ZERO);
            canvas.figure.ring(
                &ring,
                (ring.len() > 2).then(|| Role::Q.faded(0.16)),
                Some(stroke(Role::Q, 1.1)),
            );
            if let Some(way) = solid.one_way {
                draw_solid_side(&mut canvas, &solid, Vec2::ZERO, way);
            }
        }
        let ring = ring_of(&view, &self.course.a, self.shift());
        canvas.figure.ring(
            &ring,
            (ring.len() > 2).then(|| Role::P.faded(0.28)),
            Some(stroke(Role::P, 2.2)),
        );
        canvas.name(
            Rect::enclosing(ring).unwrap_or_default(),
            "A".into(),
            Priority::Optional,
        );
        self.stage.draw_fault(&mut canvas, self.frame);
        canvas.finish()
    }

    fn narration(&self) -> Narration {
        self.stage.narration(self.scene.routine.name())
    }
}
