//! The scenes that a program is tested on. All their numbers are small and whole, so rounding is no excuse.

use fastrand::Rng;

use super::Task;
use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::{Aabb, Point, point, vec2};
use crate::algorithms::polygons::{Pair, Sides};
use crate::document::Scene;
use crate::exercise::ring;
use crate::lab::About;
use crate::labs::AnyScene;
use crate::labs::polygons::scene::PolygonScene;

const RANDOM: usize = 600;

/// Two lists of numbers: the points of P and of Q, or else A with its move, and the obstacles.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case(pub [Vec<Vec<i32>>; 2]);

const POLYGONS: &str = "
    0 0, 3 2, 0 4 | 7 -1, 9 0, 7 5
    0 0, 2 0, 2 6, 0 6 | 9 0, 9 6, 5 3
    0 0, 3 2, 0 4 | 9 0, 9 4, 6 2
    0 0, 2 0, 2 4, 0 4 | 5 1, 7 1, 7 6, 5 6
    0 0, 3 2, 0 4 | 7 5, 9 5, 7 7
    0 0, 2 0, 2 2, 0 2 | 5 2, 7 2, 7 4, 5 4
    0 0, 4 0, 4 2, 1 2, 1 4, 0 4 | 6 2, 9 2, 9 0, 11 0, 11 4, 6 4
    0 1, 5 5, 0 8 | 13 0, 16 4, 14 9, 9 5, 12 7, 13 3
    0 1, 5 5, 0 9 | 13 10, 16 6, 14 1, 9 5, 12 3, 13 7
    0 0, 4 1, 2 3, 5 4, 3 6, 6 7, 0 9 | 10 -2, 15 0, 16 8, 14 10
    1 0, 5 2, 1 5 | 9 3, 13 0, 15 4
    0 0, 2 1, 0 2 | 5 0, 5 1, 5 2, 6 1";

const BOXES: &str = "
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

impl Case {
    fn parse(line: &str) -> Option<Self> {
        let list = |text: &str| {
            text.split(',')
                .map(|item| {
                    item.split_whitespace()
                        .filter_map(|n| n.parse().ok())
                        .collect()
                })
                .collect()
        };
        line.split_once('|')
            .map(|(first, second)| Self([list(first), list(second)]))
    }

    pub fn scene(&self, task: Task) -> Scene {
        let lab = if task == Task::Polygons {
            let ring = |points: &Vec<Vec<i32>>| {
                points
                    .iter()
                    .map(|p| point(p[0].into(), p[1].into()))
                    .collect()
            };
            AnyScene::Polygons(PolygonScene {
                rings: Sides(self.0.each_ref().map(ring)),
                ..PolygonScene::default()
            })
        } else {
            let (aabb, [own, obstacles]) = (
                |b: &Vec<i32>| Aabb::new(b[0].into(), b[1].into(), b[2].into(), b[3].into()),
                &self.0,
            );
            let (motion, response) = (
                vec2(own[1][0].into(), own[1][1].into()),
                if task == Task::Move {
                    Response::Slide
                } else {
                    Response::Stop
                },
            );
            AnyScene::Boxes(BoxScene {
                a: aabb(&own[0]),
                motion,
                obstacles: obstacles.iter().map(aabb).collect(),
                response,
                frames: 1,
            })
        };
        Scene {
            about: About::default(),
            lab,
        }
    }

    pub fn line(&self, task: Task) -> String {
        self.scene(task).to_json().split_whitespace().collect()
    }

    /// Whether it is a scene that the task promises, with one right answer up to honest conventions.
    pub fn is_fair(&self, task: Task) -> bool {
        if task != Task::Polygons && self.0[0].len() != 2 {
            return false;
        }
        match self.scene(task).lab {
            AnyScene::Polygons(PolygonScene { rings, .. }) => {
                rings.0[0]
                    .iter()
                    .all(|p| rings.0[1].iter().all(|q| p.x < q.x))
                    && Pair::new(&rings).is_ok()
            }
            AnyScene::Boxes(BoxScene { a, obstacles, .. }) => {
                // A move that is a power of two keeps a slide's arithmetic exact in any program.
                let exact = self.0[0][1]
                    .iter()
                    .all(|part| part.unsigned_abs().count_ones() <= 1);
                let solid = obstacles
                    .iter()
                    .chain([&a])
                    .all(|b| b.size.x > 0.0 && b.size.y > 0.0);
                solid
                    && !obstacles.iter().any(|b| b.overlaps(a))
                    && if task == Task::Sweep {
                        obstacles.len() == 1
                    } else {
                        exact && !obstacles.is_empty()
                    }
            }
            AnyScene::Simulation(_) => false,
        }
    }

    /// Fewer items come first, and then smaller numbers.
    pub fn size(&self) -> (usize, u32) {
        (
            self.0[0].len() + self.0[1].len(),
            self.0
                .iter()
                .flatten()
                .flatten()
                .map(|n| 2 * n.unsigned_abs() + u32::from(*n < 0))
                .sum(),
        )
    }
}

fn random(task: Task, rng: &mut Rng) -> Case {
    if task == Task::Polygons {
        let (grid, most) = (rng.i32(3..9), if rng.bool() { 4 } else { 9 });
        let shifts = [
            vec2(0.0, 0.0),
            vec2(
                (grid + rng.i32(1..4)).into(),
                rng.i32(-grid - 1..=grid + 1)
                    .midpoint(rng.i32(-grid..=grid + 4))
                    .into(),
            ),
        ];
        let whole = |p: Point| vec![p.x as i32, p.y as i32];
        return Case(shifts.map(|shift| {
            ring(rng.usize(3..=most), grid, rng, |_| true)
                .into_iter()
                .map(|p| whole(p + shift))
                .collect()
        }));
    }
    let speed = |rng: &mut Rng| {
        if task == Task::Move {
            [0, 1, 2, 4, 4, 8, 8][rng.usize(..7)] * [-1, 1][rng.usize(..2)]
        } else {
            rng.i32(-8..=8) * rng.i32(0..6).min(1)
        }
    };
    let (motion, side) = (vec![speed(rng), speed(rng)], rng.i32(1..4));
    let tiled = task == Task::Move && rng.bool();
    let count = if task == Task::Sweep {
        1
    } else {
        rng.usize(2..7)
    };
    let mut obstacle = || {
        // Near the line of the move, or nearly every case would be a plain miss.
        let along = rng.i32(-2..=10);
        let [x, y] = [0, 1].map(|axis| motion[axis] * along / 8 + rng.i32(-3..=3));
        if tiled {
            vec![
                x.div_euclid(side) * side,
                y.div_euclid(side) * side,
                side,
                side,
            ]
        } else {
            vec![x, y, rng.i32(1..5), rng.i32(1..5)]
        }
    };
    let obstacles = (0..count).map(|_| obstacle()).collect();
    Case([vec![vec![0, 0, side, rng.i32(1..4)], motion], obstacles])
}

/// The catalogue and seeded random scenes, smallest first.
pub fn all(task: Task, seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let catalogue = if task == Task::Polygons {
        POLYGONS
    } else {
        BOXES
    }
    .lines()
    .filter_map(Case::parse)
    .filter(|case| case.is_fair(task));
    let mut cases: Vec<Case> = catalogue
        .chain(
            std::iter::repeat_with(|| random(task, &mut rng))
                .filter(|case| case.is_fair(task))
                .take(RANDOM),
        )
        .collect();
    cases.sort_by_key(Case::size);
    cases
}
