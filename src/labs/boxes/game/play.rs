//! Box A steered with the keys, under a scene's gravity and routine. Every frame is recorded.

use super::frames::{FramesBuilder, LoggedFrame};
use super::log::GameLog;
use crate::algorithms::boxes::{
    Allowance, BoxScene, FaultKind, Leg, Mover, Obstacle, ObstacleIndex, Response, When,
};
use crate::algorithms::geometry::{Axis, Rect, RectExt, Vec2, Vec2Ext, vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, Narration, Role, Viewport, stroke};
use crate::lab::log::{Game, LogPlace, Steering};
use crate::labs::boxes::explain::draw_traits;
use crate::labs::boxes::names::{fault_title, rules_name};
use crate::words::counted;

/// An hour, at 60 frames a second.
const MAX_FRAMES: usize = 216_000;
/// The pace, as a share of A's size in each frame. It is not round, so that A meets seams unevenly.
const PACE: f64 = 0.137;
/// A takes so many frames to reach that pace, and starts again from 0 when it is stopped. So a seam
/// holds it, as it does in a real game.
const FRAMES_TO_PACE: f64 = 8.0;
/// A jump rises by so many times A's height.
const JUMP_HEIGHT: f64 = 3.6;
/// A fault stays marked for so many frames.
const MARKED_FRAMES: usize = 45;
/// A is never smaller than this on the screen.
const MIN_SIZE_ON_SCREEN: f64 = 26.0;

pub struct BoxGame {
    scene: BoxScene,
    y_down: bool,
    obstacles: ObstacleIndex,
    mover: Mover,
    /// Around the obstacles and A's start. Far outside it, A starts again.
    bounds: Rect,
    is_on_ground: bool,
    recorded: FramesBuilder,
    faults: usize,
    /// Its frame, and its kind.
    last_fault: Option<(usize, FaultKind)>,
}

impl BoxGame {
    /// A always slides, or it could not walk on a floor.
    pub fn new(scene: &BoxScene, y_down: bool) -> Self {
        let scene = BoxScene {
            response: Response::Slide,
            motion: Vec2::ZERO,
            ..scene.clone()
        };
        Self {
            obstacles: ObstacleIndex::new(&scene.obstacles, scene.rules.numbers),
            mover: Mover::new(&scene, scene.rules),
            bounds: scene
                .obstacles
                .iter()
                .fold(scene.a.rect(), |bounds, obstacle| {
                    bounds.union(obstacle.shape.rect())
                }),
            scene,
            y_down,
            is_on_ground: false,
            recorded: FramesBuilder::default(),
            faults: 0,
            last_fault: None,
        }
    }

    /// The recording, if a frame has been played.
    pub fn finish(self) -> Option<GameLog> {
        let fixed = self
            .scene
            .obstacles
            .iter()
            .filter(|obstacle| !obstacle.moves());
        let level = fixed.copied().collect();
        (self.mover.frame > 0)
            .then(|| GameLog::of_play(self.recorded.frames, level, self.y_down, self.scene.rules))
    }

    /// A's longer side, or a stand-in for a point.
    fn size(&self) -> f64 {
        let longer = self.scene.a.size.x.max(self.scene.a.size.y);
        if longer > 0.0 { longer } else { 1.0 }
    }

    /// On an axis that gravity acts on, a key against it jumps. On any other, a key sets the pace.
    fn steer(&mut self, steering: Steering) {
        let up = if self.y_down { -1.0 } else { 1.0 };
        let pressed = vec2(f64::from(steering.across), up * f64::from(steering.up));
        for axis in Axis::BOTH {
            let gravity = self.scene.gravity[axis];
            if gravity == 0.0 {
                let pace = PACE * self.size();
                let so_far = (self.mover.motion[axis] * pressed[axis]).max(0.0);
                self.mover.motion[axis] = pressed[axis] * pace.min(so_far + pace / FRAMES_TO_PACE);
            } else if self.is_on_ground && pressed[axis] * gravity < 0.0 {
                self.mover.motion[axis] =
                    pressed[axis] * (2.0 * gravity.abs() * JUMP_HEIGHT * self.size()).sqrt();
            }
        }
        self.mover.motion = self.scene.rules.numbers.vector(self.mover.motion);
    }

    /// The obstacles that a frame's legs came near or hit, in the scene's order.
    fn obstacles_met(&self, frame: &LoggedFrame, legs: &[Leg]) -> Vec<Obstacle> {
        let when = When::during(frame.place.frame, 0.0);
        let asked = frame.a.swept(frame.motion);
        let reach = legs
            .iter()
            .fold(asked, |reach, leg| reach.union(leg.end().rect()))
            .grow(0.5 * self.size());
        let mut indices: Vec<usize> = self
            .obstacles
            .touching(reach, when)
            .map(|(index, _)| index)
            .collect();
        indices.extend(legs.iter().filter_map(|leg| Some(leg.hit?.obstacle)));
        indices.sort_unstable();
        indices.dedup();
        indices
            .into_iter()
            .map(|index| self.obstacles.at(index, when))
            .collect()
    }

    /// Whether A stands on something.
    fn has_footing(&self) -> bool {
        let gravity = self.scene.gravity;
        let probe = self.mover.a.moved(gravity.unit() * (0.1 * self.size()));
        let is_falling = self.mover.motion.dot(gravity) >= 0.0;
        is_falling
            && self
                .obstacles
                .touching(probe.rect(), When::during(self.mover.frame, 0.0))
                .any(|(_, obstacle)| probe.overlaps(obstacle.shape))
    }

    fn view(&self, size: Vec2) -> Viewport {
        let whole = Viewport::fit(self.bounds.grow(2.0 * self.size()), size, self.y_down);
        let least_scale = MIN_SIZE_ON_SCREEN / self.size();
        if whole.scale >= least_scale && whole.world().covers(self.mover.a.center()) {
            return whole;
        }
        Viewport {
            center: self.mover.a.center(),
            scale: whole.scale.max(least_scale),
            ..whole
        }
    }
}

impl Game for BoxGame {
    fn advance(&mut self, steering: Steering) -> bool {
        if !self
            .bounds
            .grow(20.0 * self.size())
            .covers(self.mover.a.center())
        {
            self.mover.a = self.scene.rules.numbers.shape(self.scene.a);
            self.mover.motion = Vec2::ZERO;
        }
        self.steer(steering);
        let mut frame = LoggedFrame {
            place: LogPlace {
                frame: self.mover.frame,
                line: None,
                game_frame: None,
            },
            a: self.mover.a,
            motion: self.mover.next_move(),
            response: Some(Response::Slide),
            end: self.mover.a.low,
            is_intended: false,
        };
        let mut legs = Vec::new();
        self.mover
            .advance_now(&self.obstacles, &mut |leg| legs.push(leg));
        frame.end = self.mover.a.low;
        for hit in legs.iter().filter_map(|leg| leg.hit) {
            if self.scene.gravity[hit.axis] == 0.0 && !self.scene.rules.is_on_pixels() {
                self.mover.motion[hit.axis] = 0.0;
            }
        }
        self.is_on_ground = self.scene.gravity != Vec2::ZERO && self.has_footing();

        let obstacles = self.obstacles_met(&frame, &legs);
        if let Some(fault) = frame
            .among(&obstacles)
            .judge(Allowance::for_rules(self.scene.rules))
        {
            self.faults += 1;
            self.last_fault = Some((frame.place.frame, fault.kind));
        }
        self.recorded.push(frame, &obstacles);
        self.mover.frame < MAX_FRAMES
    }

    fn figure(&self, size: Vec2) -> Figure {
        let view = self.view(size);
        let mut builder = CanvasBuilder::new(&view);
        for (_, obstacle) in self
            .obstacles
            .touching(view.world(), When::during(self.mover.frame, 0.0))
        {
            builder.figure.block(
                view.screen_rect(obstacle.shape),
                0.0,
                Role::Q.faded(0.16),
                Some(stroke(Role::Q, 1.1)),
            );
            draw_traits(&mut builder, obstacle);
        }
        let a = builder.rect(self.mover.a);
        builder.filled_box(a, Role::P.faded(0.28), stroke(Role::P, 2.2));
        builder.name(a, "A".into(), Priority::Optional);
        if let Some((frame, kind)) = self.last_fault
            && self.mover.frame - frame < MARKED_FRAMES
        {
            let logged = &self.recorded.frames.all[frame];
            let spot = builder.screen(logged.a.at(logged.end).center());
            builder.figure.disc(spot, 16.0, Role::Hit.faded(0.3), None);
            builder.label(
                spot - vec2(0.0, a.height() / 2.0),
                vec2(0.0, -1.0),
                fault_title(kind).into(),
                Role::Hit,
                Priority::Required,
            );
        }
        builder.finish()
    }

    fn narration(&self) -> Narration {
        let keys = if self.scene.gravity == Vec2::ZERO {
            "The arrows steer A. This scene has no gravity, which the routine’s menu can add."
        } else {
            "The arrows steer A, and Up or Space jumps."
        };
        let score = match self.last_fault {
            None => "No frame has gone wrong.".into(),
            Some((frame, kind)) => format!(
                "{} so far, the last in frame {frame}: {}.",
                counted(self.faults, "fault", "faults"),
                kind.name()
            ),
        };
        Narration::new(
            format!("Playing under {}. {score}", rules_name(self.scene.rules)),
            format!("{keys} Escape stops, and shows every frame."),
        )
    }
}
