//! The swept-box lab's exercises: sweep A against each obstacle by hand.

use fastrand::Rng;

use crate::Error;
use crate::algorithms::boxes::{BoxRun, BoxScene, FaceHit, Flaw, Obstacle, Response, sweep};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::lab::exercise::{
    ExerciseOptions, ExerciseScene, ShortQuestion, Worksheet, WorksheetTable, describe_box, needs,
};
use crate::lab::{Place, Playback};
use crate::words::{short, short_vec, tidy_vec, time_text};

const A: Aabb = Aabb::new(0.0, 0.0, 2.0, 2.0);
/// Whole distances divided by these give short decimals.
const X_SPEEDS: [f64; 3] = [10.0, 16.0, 20.0];
const Y_SPEEDS: [f64; 4] = [4.0, 5.0, 8.0, 10.0];

const MAX_OBSTACLES: usize = 20;
const HEADER: [&str; 7] = [
    "obstacle",
    "x entry",
    "x exit",
    "y entry",
    "y exit",
    "t, or miss",
    "normal",
];

impl ExerciseScene for BoxScene {
    fn attempt(options: ExerciseOptions, rng: &mut Rng) -> Option<Self> {
        let motion = vec2(
            X_SPEEDS[rng.usize(..X_SPEEDS.len())],
            Y_SPEEDS[rng.usize(..Y_SPEEDS.len())],
        );
        let scene = Self::new(
            A,
            motion,
            random_obstacles(options.size, rng),
            Response::Stop,
        );
        let run = BoxRun::new(scene.clone());
        let hits_something = run.legs[0].hit.is_some();
        let is_as_asked = if options.degenerate {
            run.findings
                .iter()
                .any(|finding| finding.flaw != Flaw::Tunnels)
        } else {
            !scene
                .obstacles
                .iter()
                .any(|obstacle| has_a_tie(&scene, obstacle.shape))
        };
        (hits_something && is_as_asked).then_some(scene)
    }

    /// Two of its obstacles are in A's way, so that the earlier must be chosen.
    fn suits_a_class(&self, _: ExerciseOptions) -> bool {
        let is_hit = |obstacle: &&Obstacle| {
            sweep(self.a, self.motion, obstacle.shape)
                .face_hit()
                .is_some()
        };
        self.obstacles.iter().filter(is_hit).count() == 2
    }

    fn check_for_worksheet(&self) -> Result<(), Error> {
        let plain = Self::new(
            self.a,
            self.motion,
            self.obstacles.iter().map(|obstacle| obstacle.shape),
            self.response,
        );
        if *self != plain {
            return Err(needs(
                "one frame under the textbook's rules, with no gravity, among solid boxes that stand still",
            ));
        }
        if !(1..=MAX_OBSTACLES).contains(&self.obstacles.len()) {
            return Err(needs("from 1 to 20 obstacles"));
        }
        Ok(())
    }

    fn worksheet(&self, playback: &dyn Playback) -> Result<Worksheet, Error> {
        let mut given = vec![format!(
            "A {}, moving by {}",
            describe_box(self.a),
            tidy_vec(self.motion)
        )];
        let mut rows = Vec::new();
        for (index, &obstacle) in self.obstacles.iter().enumerate() {
            given.push(format!("B{index} {}", describe_box(obstacle.shape)));
            rows.push(sweep_row(self, index));
        }
        let result = Place::step(playback.steps() - 1);
        let response = match self.response {
            Response::Stop => "It stops at its first hit.",
            Response::Slide => {
                "At each hit, it slides along the face with what is left of its move."
            }
            Response::Bounce => {
                "At each hit, it bounces off the face with what is left of its move."
            }
        };
        Ok(Worksheet {
            instructions: format!(
                "Sweep A’s whole move against each obstacle by the textbook rules. A box is placed by its corner of least x and y. {response}"
            ),
            given,
            tables: vec![WorksheetTable {
                title: "Sweeps",
                header: HEADER.map(String::from).to_vec(),
                rows,
            }],
            key_step: result.step,
            drawing: None,
            questions: vec![ShortQuestion {
                title: "end",
                prompt: "Where do the textbook rules leave A?".into(),
                answer: playback.narration(result).headline,
            }],
        })
    }
}

/// Boxes that touch neither A nor each other.
fn random_obstacles(count: usize, rng: &mut Rng) -> Vec<Aabb> {
    let mut obstacles: Vec<Aabb> = Vec::new();
    while obstacles.len() < count {
        let new = Aabb::new(
            rng.i32(-4..24).into(),
            rng.i32(-3..13).into(),
            rng.i32(2..5).into(),
            rng.i32(2..4).into(),
        );
        let touches = |other: &Aabb| other.rect().overlaps(new.rect());
        if !touches(&A) && !obstacles.iter().any(touches) {
            obstacles.push(new);
        }
    }
    obstacles
}

/// Whether two of the times that the textbook test compares are equal.
fn has_a_tie(scene: &BoxScene, obstacle: Aabb) -> bool {
    let [Some(x), Some(y)] = sweep(scene.a, scene.motion, obstacle).spans() else {
        return false;
    };
    x.entry == y.entry || x.entry == y.exit || y.entry == x.exit || x.entry.max(y.entry) == 1.0
}

/// The cells under `HEADER` for one obstacle.
fn sweep_row(scene: &BoxScene, obstacle: usize) -> Vec<String> {
    let swept = sweep(scene.a, scene.motion, scene.obstacles[obstacle].shape);
    let mut row = vec![format!("B{obstacle}")];
    for span in swept.spans() {
        row.extend(match span {
            Some(span) => [span.entry, span.exit].map(time_text),
            None => ["never".into(), "never".into()],
        });
    }
    match swept.face_hit() {
        Some(FaceHit { time, axis }) => {
            row.extend([short(time), short_vec(axis.against(scene.motion))]);
        }
        None => row.extend(["miss".into(), "–".into()]),
    }
    row
}
