//! Testing another program's first contact of two polygons.

mod judge;
mod traps;

use fastrand::Rng;
pub use judge::PolygonJudge;
use serde_json::Value;

use super::claim::Claim;
use super::random::random_ring;
use super::scene::PolygonScene;
use crate::algorithms::geometry::{Point, point};
use crate::algorithms::polygons::{Pair, Sides};
use crate::lab::check::{Case, CaseItem, CheckTask, Judge};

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

/// `--task polygons`. The groups of a case are the vertices of P and of Q, each as `x y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PolygonTask;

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
        "polygons"
    }

    fn help(&self) -> &'static str {
        r#"First contact of two polygons: prints {"distance": 4} or {"distance": null}"#
    }

    fn answer_keys(&self) -> &'static str {
        r#""distance""#
    }

    fn is_answer(&self, answer: &Value) -> bool {
        Claim::read(answer).is_some()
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
        Box::new(PolygonJudge::new(scene(case)))
    }
}
