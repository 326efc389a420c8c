//! One frame of a log as a scene, under the rules that best explain it.

use super::log::GameLog;
use crate::algorithms::boxes::{BoxScene, Frame, Numbers, Obstacle, Routine, RuleSet, Rules};
use crate::algorithms::geometry::{Aabb, Point, Vec2};
use crate::lab::About;
use crate::labs::boxes::claim::end_claim;
use crate::labs::boxes::names::rules_name;

impl GameLog {
    /// A frame with no claim, under the usual rules.
    pub fn question(&self, index: usize) -> (About, BoxScene) {
        let logged = &self.frames.all[index];
        let mut obstacles = self.frames.obstacles_of(index);
        obstacles.retain(Obstacle::is_finite);
        let motion = if logged.motion.is_finite() {
            logged.motion
        } else {
            Vec2::ZERO
        };
        let scene = BoxScene {
            obstacles,
            ..BoxScene::new(
                self.last_finite_a(index),
                motion,
                [],
                logged.response.unwrap_or_default(),
            )
        };
        let title = match logged.place.line {
            Some(line) => format!("Frame {} of the log, on line {line}", logged.place.frame),
            None => format!("Frame {} of your play", logged.place.frame),
        };
        (
            About {
                title,
                y_down: self.y_down,
                ..About::default()
            },
            scene,
        )
    }

    /// A frame with its claim.
    pub fn scene(&self, index: usize) -> (About, BoxScene) {
        let (mut about, mut scene) = self.question(index);
        let obstacles = self.frames.obstacles_of(index);
        let frame = self.frames.all[index].among(&obstacles);
        (scene.rules, about.notes) = self.rules_for(index, &frame);
        if scene.rules.routine == Routine::Pixels {
            scene.remainder = frame.likeliest_remainder();
        }
        let end = if frame.is_finite() {
            frame.end
        } else {
            Point::new(f64::NAN, f64::NAN)
        };
        about.claimed = Some(end_claim(end, self.allowance));
        if let Some(kind) = self.kind_at(index) {
            about.title += &format!(": {}", kind.name());
        }
        (about, scene)
    }

    /// A scene cannot hold NaN, so A is put where it last was.
    fn last_finite_a(&self, index: usize) -> Aabb {
        let mut earlier = self.frames.all[..=index].iter().rev().map(|frame| frame.a);
        earlier
            .find(|&a| Obstacle::from(a).is_finite())
            .unwrap_or(Aabb::new(0.0, 0.0, 1.0, 1.0))
    }

    /// The rules to step a frame under, and a sentence on why those.
    fn rules_for(&self, index: usize, frame: &Frame<'_>) -> (Rules, String) {
        let robust = Rules {
            numbers: numbers_for(frame),
            ..Rules::default()
        }
        .with(Routine::Robust);
        if !frame.is_finite() {
            return (
                robust,
                "Whatever is not a number is left out, or shown as it last was.".into(),
            );
        }
        if self.is_played
            && let Some(rules) = self.likeness.iter().next()
        {
            return (
                rules,
                format!("Stepped under {}, as it was played.", rules_name(rules)),
            );
        }
        let alike = match self.kind_at(index) {
            Some(_) => frame.repeated_by(self.likeness, self.allowance),
            None => frame.reproduced_by(self.likeness),
        };
        if let Some(rules) = plainest(alike, robust.numbers) {
            return (
                rules,
                format!(
                    "Stepped under {}, which the game behaves like.",
                    rules.routine.name()
                ),
            );
        }
        let sound = plainest(frame.reproduced_by(RuleSet::all()), robust.numbers)
            .filter(|_| self.kind_at(index).is_none());
        match sound {
            Some(rules) => (
                rules,
                format!(
                    "Stepped under {}, which ends this frame where the game does.",
                    rules.routine.name()
                ),
            ),
            None => (
                robust,
                "Stepped under the robust rules, as the game’s own are not known here.".into(),
            ),
        }
    }
}

/// f32, if A starts in an obstacle by more than the rounding of f64 but within that of f32.
fn numbers_for(frame: &Frame<'_>) -> Numbers {
    let [fine, coarse] = Numbers::ALL.map(|numbers| numbers.rounding(frame.a));
    let rests_in = |obstacle: &Obstacle| {
        let depth = frame
            .a
            .depth(obstacle.shape, frame.a.shallowest(obstacle.shape));
        fine < depth && depth <= coarse
    };
    if frame.obstacles.iter().any(rests_in) {
        Numbers::F32
    } else {
        Numbers::F64
    }
}

/// Of some rules, the robust ones or else the first, in these numbers if possible.
fn plainest(set: RuleSet, numbers: Numbers) -> Option<Rules> {
    set.iter().min_by_key(|rules| {
        (
            rules.routine != Routine::Robust,
            rules.routine,
            rules.numbers != numbers,
        )
    })
}
