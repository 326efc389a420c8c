//! One frame of a log as a scene, under the rules that best explain it.

use super::log::GameLog;
use crate::algorithms::boxes::{BoxScene, Frame, Numbers, Obstacle, Response, Routine, Rules};
use crate::algorithms::geometry::{Aabb, Point, Vec2};
use crate::lab::About;
use crate::lab::box_file::MAX_BOXES;
use crate::labs::boxes::claim::end_claim;
use crate::labs::boxes::names::rules_name;

impl GameLog {
    /// A frame with no claim, under the usual rules.
    pub fn question(&self, index: usize) -> (About, BoxScene) {
        let logged = &self.frames().all[index];
        let mut obstacles = self.frames().obstacles_of(index);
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
        let title = logged.place.title();
        (
            About {
                title,
                y_down: self.record.y_down,
                ..About::default()
            },
            scene,
        )
    }

    /// A frame with its claim, under the rules that are being tried, or else the game's own.
    pub fn scene(&self, index: usize, tried: Option<Rules>) -> (About, BoxScene) {
        let (mut about, mut scene) = self.question(index);
        let obstacles = self.frames().obstacles_of(index);
        let frame = self.frames().all[index].among(&obstacles);
        let allowance = self.verdicts.allowance_at(index);
        (scene.rules, about.notes) = match tried {
            Some(rules) => (
                rules,
                format!("Stepped under {}, which is being tried.", rules_name(rules)),
            ),
            None => self.rules_for(index, &frame),
        };
        if frame.is_finite() {
            scene.remainder = frame.likeliest_remainder(scene.rules);
        }
        let end = if frame.is_finite() {
            frame.end
        } else {
            Point::new(f64::NAN, f64::NAN)
        };
        about.claimed = Some(end_claim(end, allowance, self.cause_at(index)));
        if let Some(kind) = self.verdicts.kind_at(index) {
            about.title += &format!(": {}", kind.name());
        }
        (about, scene)
    }

    /// A scene cannot hold NaN, so A is put where it last was.
    fn last_finite_a(&self, index: usize) -> Aabb {
        let mut earlier = self.frames().all[..=index]
            .iter()
            .rev()
            .map(|frame| frame.a);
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
        let allowance = self.verdicts.allowance_at(index);
        let fitting = self.fit.best.iter().copied().find(|&rules| {
            let has_cause = self.cause_at(index).is_none_or(|habit| rules.has(habit));
            self.is_played() || (has_cause && frame.is_repeated_by(rules, allowance))
        });
        let is_right = self.verdicts.kind_at(index).is_none();
        let ends_alike = |&rules: &Rules| is_right && frame.is_reproduced_by(rules, allowance);
        let sound =
            [Routine::Robust, Routine::XThenY, Routine::YThenX].map(|routine| robust.with(routine));
        let (rules, why) = match (fitting, sound.into_iter().find(ends_alike)) {
            (Some(rules), _) if self.is_played() => (rules, "as it was played"),
            (Some(rules), _) if self.fit.is_sure() => (rules, "which the game matches"),
            (Some(rules), _) | (None, Some(rules)) => {
                (rules, "which ends this frame where the game does")
            }
            (None, None) => (robust, "as the game’s own routine is not known here"),
        };
        (
            rules,
            format!("Stepped under {}, {why}.", rules_name(rules)),
        )
    }

    /// The rules of a fix that the report advises.
    pub fn rules_of_fix(&self, fix: usize) -> Rules {
        self.fixes[fix].rules
    }

    /// The whole level to play in, from where a frame starts, under some rules.
    pub fn level_scene(&self, index: usize, rules: Rules) -> (About, BoxScene) {
        let (mut about, mut scene) = self.question(index);
        about.title = "The level of the log".into();
        // A frame that the game's routine does not explain is shown under other rules.
        let rules = match self.fit.best.first() {
            Some(&own) if rules == self.scene(index, None).1.rules => own,
            _ => rules,
        };
        // A tile that only this frame lists is not known to stand still, but A may be on it.
        let mut obstacles = self.fixed_obstacles();
        scene
            .obstacles
            .retain(|obstacle| !obstacle.moves() && !obstacles.contains(obstacle));
        obstacles.append(&mut scene.obstacles);
        obstacles.truncate(MAX_BOXES);
        let start = Frame {
            obstacles: &obstacles,
            ..scene.frame_ending_at(scene.a.low)
        }
        .freed_start();
        let scene = BoxScene {
            a: start,
            obstacles,
            response: Response::Slide,
            gravity: self.frames().gravity(),
            rules,
            ..scene
        };
        (about, scene)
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
