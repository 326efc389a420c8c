//! One frame of a log as a scene.

use super::frames::Viewer;
use super::log::ConvexLog;
use crate::algorithms::convex::{Allowance, Frame, Routine};
use crate::algorithms::geometry::{Point, Response, Vec2, Vec2Ext};
use crate::lab::About;
use crate::labs::convex::end_claim::EndClaim;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::symptoms::Habit;
use crate::labs::convex::world::{ConvexScene, MAX_OBSTACLES, Obstacle};

/// A routine ends a frame as the game does if the two are within this share of the move.
const ALIKE: f64 = 0.05;

impl ConvexLog {
    /// A frame with no claim. A scene cannot hold NaN, so A is put where it last was.
    pub fn question(&self, index: usize) -> (About, ConvexScene) {
        let logged = &self.record.frames()[index];
        let mut obstacles = self.record.common.frames.obstacles_of(index);
        obstacles.retain(Obstacle::is_finite);
        let last_finite = self.record.shapes[..=index].iter().rfind(|a| a.is_finite());
        let a = last_finite.cloned().unwrap_or(Outline::Circle {
            center: Point::ZERO,
            radius: 1.0,
        });
        let scene = ConvexScene {
            obstacles,
            motion: if logged.motion.is_finite() {
                logged.motion
            } else {
                Vec2::ZERO
            },
            response: logged.response.unwrap_or(self.record.response),
            ..ConvexScene::still(a, [])
        };
        let about = About {
            title: logged.place.title(),
            y_down: self.record.common.y_down,
            ..About::default()
        };
        (about, scene)
    }

    /// The routine to step a frame under, and why that one.
    fn routine_for(&self, frame: &Frame<'_>) -> (Routine, &'static str) {
        let leeway = frame.leeway(self.verdicts.allowance);
        let near = leeway.min(ALIKE * frame.motion.norm() + frame.rounding());
        let ends_alike = |&routine: &Routine| (frame.replay(routine) - frame.shift).norm() <= near;
        match (&self.played_in, Routine::ALL.into_iter().find(ends_alike)) {
            (Some(scene), _) => (scene.routine, "as it was played"),
            (None, Some(routine)) => (routine, "which ends this frame about where the game does"),
            (None, None) => (Routine::Sweep, "as the game’s own routine is not known"),
        }
    }

    /// A frame with its claim, under the routine that is being tried, or else one that explains it.
    pub fn scene(&self, index: usize, tried: Option<Routine>) -> (About, ConvexScene) {
        let (mut about, mut scene) = self.question(index);
        let viewer = Viewer::new(&self.record);
        let cause = self.cause_at(index);
        let mut claim = EndClaim {
            end: None,
            start: None,
            allowance: self.verdicts.allowance_at(&viewer, index),
            cause,
            boxed: match self.causes.boxed[..] {
                [only] if cause == Some(Habit::BoundingBox) => Some(only),
                _ => None,
            },
        };
        about.notes = "Whatever is not a number is left out, or shown as it last was.".into();
        viewer.with(index, |frame| {
            let (routine, why) = tried.map_or_else(
                || self.routine_for(&frame),
                |routine| (routine, "which is being tried"),
            );
            (scene.routine, about.notes) =
                (routine, format!("Stepped under {}, {why}.", routine.name()));
            claim.end = Some(self.record.frames()[index].end);
            // The next move is kept only where it has shown a bounce.
            let alone = Allowance {
                next_move: None,
                ..claim.allowance
            };
            if frame.judge(alone) == frame.judge(claim.allowance) {
                claim.allowance = alone;
            }
            // What a sweep starts inside would not block it.
            if routine == Routine::Sweep && frame.lift() != Vec2::ZERO {
                claim.start = Some(scene.a.anchor());
                scene.a = scene.a.at(scene.a.anchor() + frame.lift());
            }
        });
        about.claimed = Some(claim.json());
        if let Some(kind) = self.verdicts.kind_at(index) {
            about.title += &format!(": {}", kind.name());
        }
        (about, scene)
    }

    /// The whole level to play in, from where a frame starts.
    pub fn level_scene(&self, index: usize, routine: Routine) -> (About, ConvexScene) {
        let (mut about, mut scene) = self.scene(index, Some(Routine::Sweep));
        about = About {
            title: "The level of the log".into(),
            y_down: about.y_down,
            ..About::default()
        };
        // An obstacle that only this frame lists is not known to stand still, but A may be on it.
        let mut obstacles = self.fixed_obstacles();
        scene
            .obstacles
            .retain(|obstacle| obstacle.motion == Vec2::ZERO && !obstacles.contains(obstacle));
        obstacles.append(&mut scene.obstacles);
        obstacles.truncate(MAX_OBSTACLES);
        let gravity = self.record.common.frames.gravity();
        (
            about,
            ConvexScene {
                obstacles,
                routine,
                gravity,
                response: Response::Slide,
                ..scene
            },
        )
    }
}
