//! Testing another program's sweep of a box, or its whole move.

mod game;
mod judge;
mod models;
mod slides;
mod traps;

use fastrand::Rng;
use serde_json::{Value, json};

use super::claim::Claim;
use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::lab::check::{Case, CaseItem, CheckTask, Judge, Model};
use game::GameJudge;
use judge::{MoveJudge, SweepJudge};

const CATALOGUE: &str = "
    0 0 2 2, 16 4 | 10 3 2 5
    0 0 1 1, 8 8 | 2 6 1 1
    0 0 1 1, 2 0 | 5 0 1 1
    0 0 1 1, 4 0 | 5 0 1 1
    0 0 1 1, 0 0 | 5 0 1 1
    0 0 1 1, 8 0 | 3 4 1 1
    0 0 1 1, 0 -8 | 0 -3 1 1
    9 0 1 1, -8 1 | 4 -1 1 4
    5 0 1 1, 4 0 | 1 0 1 1
    0 0 2 2, 4 0 | -4 2 12 2
    0 0 2 2, 4 -1 | -4 2 12 2
    0 0 2 2, 4 1 | -4 2 12 2
    0 0 1 1, 2 2 | 2 2 1 1
    0 0 2 2, 8 4 | 6 0 2 2
    0 0 2 2, 1 4 | 2 2 2 2, 2 0 2 2, 2 4 2 2
    0 0 2 2, 4 -1 | 2 -2 2 2, 0 -2 2 2, 4 -2 2 2
    0 0 1 1, 8 8 | -5 3 25 1, 7 -5 1 8
    0 0 1 1, 8 0 | 6 0 1 1, 3 0 1 1
    0 0 1 1, 4 4 | 2 -5 1 8, -5 2 7 1";

/// What a program does with a swept-box scene.
///
/// A case's first group is A as `x y w h` and then its move as `x y`. The second is the obstacles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxTask {
    /// The test against one obstacle.
    Sweep,
    /// One frame's move, which slides along obstacles.
    Move,
    /// The same with a game's numbers, which has cases of its own. It may stop short by `skin`.
    Game { skin: Option<f64> },
}

impl BoxTask {
    /// The scene that a case stands for.
    pub fn scene(self, case: &Case) -> BoxScene {
        let aabb = |b: &CaseItem| Aabb::new(b[0].into(), b[1].into(), b[2].into(), b[3].into());
        let [mover, obstacles] = &case.groups;
        let motion = &mover[1];
        let response = match self {
            Self::Sweep => Response::Stop,
            Self::Move => Response::Slide,
            Self::Game { .. } => return game::scene(case),
        };
        BoxScene::new(
            aabb(&mover[0]),
            vec2(motion[0].into(), motion[1].into()),
            obstacles.iter().map(aabb),
            response,
        )
    }

    pub fn judge_of(self, scene: BoxScene) -> Box<dyn Judge> {
        match self {
            Self::Sweep => Box::new(SweepJudge { scene }),
            Self::Move => Box::new(MoveJudge { scene }),
            Self::Game { skin } => Box::new(GameJudge { scene, skin }),
        }
    }

    /// The move along one axis. It is sometimes 0.
    fn random_speed(self, rng: &mut Rng) -> i32 {
        const POWERS_OF_TWO: [i32; 7] = [0, 1, 2, 4, 4, 8, 8];
        match self {
            Self::Sweep => {
                let speed = rng.i32(-8..=8);
                if rng.i32(0..6) == 0 { 0 } else { speed }
            }
            Self::Move | Self::Game { .. } => {
                let speed = POWERS_OF_TWO[rng.usize(..POWERS_OF_TWO.len())];
                if rng.usize(..2) == 0 { -speed } else { speed }
            }
        }
    }
}

impl CheckTask for BoxTask {
    fn name(&self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Move => "move",
            Self::Game { .. } => "game",
        }
    }

    fn help(&self) -> &'static str {
        match self {
            Self::Sweep => {
                r#"One swept box: prints {"hit": true, "time": 0.5, "normal": [-1,0]} or {"hit": false}"#
            }
            Self::Move => r#"A move that slides along obstacles: prints {"end": [8,4]}"#,
            Self::Game { .. } => {
                "The same with a game's numbers: fractions, f32 and resting contacts"
            }
        }
    }

    fn answer_keys(&self) -> &'static str {
        match self {
            Self::Sweep => r#""hit" with its "time" and "normal""#,
            Self::Move | Self::Game { .. } => r#""end""#,
        }
    }

    fn is_answer(&self, answer: &Value) -> bool {
        match Claim::read(answer) {
            Some(Claim::Hit { .. } | Claim::Miss) => *self == Self::Sweep,
            Some(Claim::End(_)) => *self != Self::Sweep,
            Some(Claim::NotANumber) => matches!(self, Self::Game { .. }),
            None => false,
        }
    }

    fn essence(&self, answer: &Value) -> Value {
        match Claim::read(answer) {
            Some(Claim::Hit { time, normal }) => {
                json!({"time": time, "normal": [normal.x, normal.y]})
            }
            Some(Claim::Miss) => json!({"hit": false}),
            Some(Claim::End(end)) => json!({"end": [end.x, end.y]}),
            Some(Claim::NotANumber) | None => Value::Null,
        }
    }

    fn models(&self) -> Vec<Model> {
        match self {
            Self::Sweep => models::of_sweeps(),
            Self::Move => models::of_moves(),
            // In a game's numbers, answers differ by rounding, and the judge tells what is wrong.
            Self::Game { .. } => Vec::new(),
        }
    }

    fn catalogue(&self) -> &'static str {
        match self {
            Self::Sweep | Self::Move => CATALOGUE,
            Self::Game { .. } => game::CATALOGUE,
        }
    }

    fn random_case(&self, rng: &mut Rng) -> Case {
        if let Self::Game { .. } = self {
            return game::random_case(rng);
        }
        let motion = [self.random_speed(rng), self.random_speed(rng)];
        let width = rng.i32(1..4);
        let obstacles = match self {
            Self::Sweep => vec![random_obstacle(motion, None, rng)],
            Self::Move | Self::Game { .. } => {
                // Tiles as wide as A make seams.
                let tile_size = if rng.bool() { Some(width) } else { None };
                let count = rng.usize(2..7);
                (0..count)
                    .map(|_| random_obstacle(motion, tile_size, rng))
                    .collect()
            }
        };
        let a = vec![0, 0, width, rng.i32(1..4)];
        Case {
            groups: [vec![a, motion.to_vec()], obstacles],
        }
    }

    fn is_fair(&self, case: &Case) -> bool {
        if let Self::Game { .. } = self {
            return game::is_fair(case);
        }
        let [_, motion] = &case.groups[0][..] else {
            return false;
        };
        let BoxScene { a, obstacles, .. } = self.scene(case);
        let is_solid = |b: Aabb| b.size.x > 0.0 && b.size.y > 0.0;
        if !is_solid(a)
            || obstacles
                .iter()
                .any(|b| !is_solid(b.shape) || b.shape.overlaps(a))
        {
            return false;
        }
        match self {
            Self::Sweep => obstacles.len() == 1,
            Self::Move | Self::Game { .. } => {
                // A move of 0 or a power of two keeps a slide's arithmetic exact in any program.
                let is_exact = |&speed: &i32| speed == 0 || speed.unsigned_abs().is_power_of_two();
                motion.iter().all(is_exact) && !obstacles.is_empty()
            }
        }
    }

    fn is_position(&self, group: usize, index: usize) -> bool {
        // After A, the first group has only its move and such.
        group == 1 || index == 0
    }

    fn judge(&self, case: &Case) -> Box<dyn Judge> {
        self.judge_of(self.scene(case))
    }
}

/// A box or a tile near the line of the move. Anywhere else, nearly every case would be a plain
/// miss.
fn random_obstacle(motion: [i32; 2], tile_size: Option<i32>, rng: &mut Rng) -> CaseItem {
    let eighths = rng.i32(-2..=10);
    let [x, y] = motion.map(|speed| speed * eighths / 8 + rng.i32(-3..=3));
    match tile_size {
        Some(size) => vec![
            x.div_euclid(size) * size,
            y.div_euclid(size) * size,
            size,
            size,
        ],
        None => vec![x, y, rng.i32(1..5), rng.i32(1..5)],
    }
}
