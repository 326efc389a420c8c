//! Box A steered with the keys, under a scene's gravity and routine. Every frame is recorded.

use super::log::GameLog;
use crate::algorithms::boxes::{
    Allowance, BoxScene, Leg, Mover, Obstacle, ObstacleIndex, Response, When,
};
use crate::algorithms::geometry::{RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, Narration, Role, stroke};
use crate::lab::log::frames::{FramesBuilder, LoggedFrame};
use crate::lab::log::play::{MAX_FRAMES, Stage};
use crate::lab::log::{Game, LogPlace, Steering};
use crate::labs::boxes::explain::draw_traits;
use crate::labs::boxes::names::rules_name;

pub struct BoxGame {
    scene: BoxScene,
    stage: Stage,
    obstacles: ObstacleIndex,
    mover: Mover,
    is_on_ground: bool,
    recorded: FramesBuilder<Obstacle>,
}

impl BoxGame {
    /// A always slides, or it could not walk on a floor.
    pub fn new(scene: &BoxScene, y_down: bool) -> Self {
        let scene = BoxScene {
            response: Response::Slide,
            motion: Vec2::ZERO,
            ..scene.clone()
        };
        let solids = scene.obstacles.iter().map(|obstacle| obstacle.shape.rect());
        Self {
            obstacles: ObstacleIndex::new(&scene.obstacles, scene.rules.numbers),
            mover: Mover::new(&scene, scene.rules),
            stage: Stage::new(scene.a.rect(), solids, scene.gravity, y_down),
            scene,
            is_on_ground: false,
            recorded: FramesBuilder::default(),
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
        (self.mover.frame > 0).then(|| {
            GameLog::of_play(
                self.recorded.frames,
                level,
                self.stage.y_down,
                self.scene.rules,
            )
        })
    }

    /// The obstacles that a frame's legs came near or hit, in the scene's order.
    fn obstacles_met(&self, frame: &LoggedFrame, legs: &[Leg]) -> Vec<Obstacle> {
        let when = When::during(frame.place.frame, 0.0);
        let asked = frame.a.swept(frame.motion);
        let reach = legs
            .iter()
            .fold(asked, |reach, leg| reach.union(leg.end().rect()))
            .grow(0.5 * self.stage.size);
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
        let probe = self.mover.a.moved(gravity.unit() * (0.1 * self.stage.size));
        let is_falling = self.mover.motion.dot(gravity) >= 0.0;
        is_falling
            && self
                .obstacles
                .touching(probe.rect(), When::during(self.mover.frame, 0.0))
                .any(|(_, obstacle)| probe.overlaps(obstacle.shape))
    }
}

impl Game for BoxGame {
    fn advance(&mut self, steering: Steering) -> bool {
        if self.stage.has_lost(self.mover.a.center()) {
            self.mover.a = self.scene.rules.numbers.shape(self.scene.a);
            self.mover.motion = Vec2::ZERO;
        }
        let steered = self
            .stage
            .steered(self.mover.motion, steering, self.is_on_ground);
        self.mover.motion = self.scene.rules.numbers.vector(steered);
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
            is_near_left_out: false,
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
            self.stage
                .add_fault(frame.place.frame, fault.kind, self.mover.a.center());
        }
        self.recorded.push(frame, obstacles);
        self.mover.frame < MAX_FRAMES
    }

    fn figure(&self, size: Vec2) -> Figure {
        let view = self.stage.view(size, self.mover.a.center());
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
        self.stage.draw_fault(&mut builder, self.mover.frame);
        builder.finish()
    }

    fn narration(&self) -> Narration {
        self.stage.narration(&rules_name(self.scene.rules))
    }
}
