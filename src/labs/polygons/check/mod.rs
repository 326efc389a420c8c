//! Testing another program's first contact of two polygons, or its sweep of them.

mod interval_judge;
mod judge;
mod ray_models;
mod sweep_models;
mod traps;

use fastrand::Rng;
pub use interval_judge::IntervalJudge;
use judge::PolygonJudge;
use serde_json::{Value, json};

use super::claim::Claim;
use super::claimed_intervals::ClaimedIntervals;
use super::random::random_ring;
use super::scene::PolygonScene;
use crate::algorithms::geometry::{Point, point};
use crate::algorithms::polygons::{Pair, Sides};
use crate::lab::check::{Case, CaseItem, CheckTask, Judge, Model};

const CATALOGUE: &str = "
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

/// What a program finds for two polygons. The groups of a case are the vertices of P and of Q, each
/// as `x y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonTask {
    Distance,
    Intervals,
}

impl PolygonTask {
    pub fn judge_of(self, scene: PolygonScene) -> Box<dyn Judge> {
        match self {
            Self::Distance => Box::new(PolygonJudge::new(scene)),
            Self::Intervals => Box::new(IntervalJudge::new(&scene)),
        }
    }
}

/// A comb whose teeth all cross one height, so that the tree holds nearly all its edges at once.
fn comb(size: usize, left: i32, rng: &mut Rng) -> Vec<CaseItem> {
    let teeth = size as i32 / 2;
    let mut ring = vec![vec![left, 2 * teeth + 3]];
    for tooth in 0..teeth {
        ring.push(vec![left + 2 * tooth + 1, rng.i32(0..teeth)]);
        ring.push(vec![left + 2 * tooth + 2, teeth + 1 + rng.i32(0..teeth)]);
    }
    ring.push(vec![left + 2 * teeth + 1, 2 * teeth + 4]);
    ring
}

/// The scene that a case stands for.
pub fn scene(case: &Case) -> PolygonScene {
    let ring = |vertices: &Vec<CaseItem>| {
        vertices
            .iter()
            .map(|xy| point(xy[0].into(), xy[1].into()))
            .collect()
    };
    PolygonScene {
        rings: Sides(case.groups.each_ref().map(ring)),
        ..PolygonScene::default()
    }
}

impl CheckTask for PolygonTask {
    fn name(&self) -> &'static str {
        match self {
            Self::Distance => "polygons",
            Self::Intervals => "intervals",
        }
    }

    fn help(&self) -> &'static str {
        match self {
            Self::Distance => {
                r#"First contact of two polygons: prints {"distance": 4} or {"distance": null}"#
            }
            Self::Intervals => {
                r#"Their visible intervals: prints {"p": [{"from": 0, "to": 2, "edge": 1}], "q": [...]}"#
            }
        }
    }

    fn answer_keys(&self) -> &'static str {
        match self {
            Self::Distance => r#""distance""#,
            Self::Intervals => r#"intervals under "p" and "q""#,
        }
    }

    fn is_answer(&self, answer: &Value) -> bool {
        !self.essence(answer).is_null()
    }

    fn essence(&self, answer: &Value) -> Value {
        let essence = match self {
            Self::Distance => Claim::read(answer).map(|claim| json!({"distance": claim.distance})),
            Self::Intervals => ClaimedIntervals::read(answer).map(|claimed| claimed.json()),
        };
        essence.unwrap_or_default()
    }

    fn models(&self) -> Vec<Model> {
        match self {
            Self::Distance => ray_models::all(),
            Self::Intervals => sweep_models::all(),
        }
    }

    fn large_case(&self, size: usize, rng: &mut Rng) -> Option<Case> {
        Some(Case {
            groups: [comb(size, 0, rng), comb(size, size as i32 + 5, rng)],
        })
    }

    fn catalogue(&self) -> &'static str {
        CATALOGUE
    }

    fn random_case(&self, rng: &mut Rng) -> Case {
        let grid = rng.i32(3..9);
        let max_vertices = if rng.bool() { 4 } else { 9 };
        let q_left = grid + rng.i32(1..4);
        // The mean of two draws is seldom extreme, so most pairs share some height.
        let q_bottom = i32::midpoint(rng.i32(-grid - 1..=grid + 1), rng.i32(-grid..=grid + 4));
        let mut polygon = |left: i32, bottom: i32| {
            let count = rng.usize(3..=max_vertices);
            let shifted = |vertex: Point| vec![vertex.x as i32 + left, vertex.y as i32 + bottom];
            random_ring(count, grid, rng, |_| true)
                .into_iter()
                .map(shifted)
                .collect()
        };
        Case {
            groups: [polygon(0, 0), polygon(q_left, q_bottom)],
        }
    }

    fn is_fair(&self, case: &Case) -> bool {
        let rings = scene(case).rings;
        let Sides([p, q]) = &rings;
        let p_is_left_of_q = p.iter().all(|a| q.iter().all(|b| a.x < b.x));
        p_is_left_of_q && Pair::new(&rings).is_ok()
    }

    fn judge(&self, case: &Case) -> Box<dyn Judge> {
        self.judge_of(scene(case))
    }
}
