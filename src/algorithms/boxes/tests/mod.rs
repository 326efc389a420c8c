mod games;
mod grid;
mod precision;
mod reference;
mod seams;

use grid::grid_scenes;
use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::path::Waypoint;
use super::*;
use crate::algorithms::geometry::{Aabb, Axis, Point, PointExt, Vec2, point, vec2};
use crate::task;
use crate::testing::seeded;

proptest! {
#![proptest_config(seeded(1000))]

#[test]
fn the_robust_mover_agrees_with_exact_rationals(grid in grid_scenes()) {
    let run = BoxRun::new(grid.scene());
    let obstacles = grid.exact_obstacles();
    let mut exact = grid.exact_mover();
    for frame in 0..run.scene.frames {
        exact.advance(&obstacles);
        let [x, y] = exact.a.low.each_ref().map(|value| value.to_f64().unwrap());
        let wanted = point(x, y);
        let found = run.robust_at(frame as f64 + 1.0);
        prop_assert!(
            found.distance_to(wanted) < 1e-7,
            "frame {frame}: {found:?}, not {wanted:?}"
        );
    }
}

#[test]
fn the_robust_mover_never_enters_an_obstacle_that_it_began_outside(
    grid in grid_scenes(),
    nudge_x in -1.0..1.0_f64,
    nudge_y in -1.0..1.0_f64,
) {
    let mut scene = grid.scene();
    scene.motion += vec2(nudge_x, nudge_y) * scene.a.size.x;
    scene.frames = 30;
    let run = BoxRun::new(scene.clone());
    let depth = |a: Aabb, b: Aabb| a.depth(b, a.shallowest(b));
    for b in scene.obstacles.iter().map(|b| b.shape).filter(|&b| depth(scene.a, b) < 1e-9) {
        for waypoint in &run.robust_path {
            prop_assert!(depth(scene.a.at(waypoint.corner), b) < 1e-7);
        }
    }
}

#[test]
fn each_hit_has_its_test_on_record_and_a_test_that_is_not_kept_would_be_the_same(grid in grid_scenes()) {
    for routine in [Routine::Textbook, Routine::Robust, Routine::Tutorial] {
        let mut scene = grid.scene();
        scene.rules = scene.rules.with(routine);
        let run = BoxRun::new(scene);
        for leg in &run.legs {
            let of_leg = |test: &&sweep::Test| (test.key.0, test.key.1) == (leg.frame, leg.number);
            let tests: Vec<_> = run.tests.iter().filter(of_leg).collect();
            prop_assert!(leg.hit.is_none_or(|hit| tests.iter().any(|test| test.key.2 == hit.obstacle)));
            for test in tests {
                prop_assert_eq!(test.sweep, run.would_find(leg, test.key.2));
            }
        }
    }
}

#[test]
fn the_order_of_the_obstacles_changes_no_bit(grid in grid_scenes(), turn in 0..16_usize) {
    let scene = grid.scene();
    let mut shuffled = scene.clone();
    shuffled.obstacles.reverse();
    shuffled.obstacles.rotate_left(turn % scene.obstacles.len());
    prop_assert_eq!(BoxRun::new(shuffled).robust_path, BoxRun::new(scene).robust_path);
}

#[test]
fn the_broad_phase_loses_no_textbook_hit(grid in grid_scenes()) {
    let run = BoxRun::new(grid.scene());
    for leg in &run.legs {
        prop_assert_eq!(leg.hit, first_hit_by_brute_force(leg, &run.scene.obstacles));
    }
}

}

proptest! {
    // Most scenes are passed over. If nearly all were, the test would fail rather than check
    // nothing.
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(200) })]

    #[test]
    fn where_the_paths_part_something_is_diagnosed(grid in grid_scenes()) {
        let run = BoxRun::new(grid.scene());
        // The textbook gives up after 16 hits, and cannot tell the sides of a line apart. Neither
        // has a diagnosis.
        let gave_up = (0..run.legs.len()).any(|leg| run.gives_up_at(leg));
        let is_line = run.scene.a.size.x * run.scene.a.size.y == 0.0;
        prop_assume!(run.parting.is_some() && !gave_up && !is_line);
        prop_assert!(!run.findings.is_empty());
    }
}

fn first_hit_by_brute_force(leg: &Leg, obstacles: &[Obstacle]) -> Option<ObstacleHit> {
    let hits = obstacles.iter().enumerate().filter_map(|(obstacle, &b)| {
        let FaceHit { time, axis } = sweep(leg.a, leg.motion, b.shape).face_hit()?;
        Some(ObstacleHit::new(obstacle, time, axis))
    });
    hits.min_by(|a, b| a.time.total_cmp(&b.time))
}

/// A scene in which A is a unit square at the origin.
fn unit_scene(motion: Vec2, obstacles: &[Aabb], response: Response, frames: usize) -> BoxScene {
    BoxScene {
        frames,
        ..BoxScene::new(
            Aabb::new(0.0, 0.0, 1.0, 1.0),
            motion,
            obstacles.to_vec(),
            response,
        )
    }
}

type LegEnd = (f64, Point, Option<(Axis, HitOutcome)>);

/// When and where each of the robust mover's legs ends in the first frame, and what it hits there.
fn robust_legs(scene: &BoxScene) -> Vec<LegEnd> {
    let run = BoxRun::new(BoxScene {
        rules: scene.rules.with(Routine::Robust),
        ..scene.clone()
    });
    let summary = |leg: &Leg| {
        (
            leg.frame_time(leg.end_time()),
            leg.to,
            leg.hit.map(|hit| (hit.axis, hit.outcome)),
        )
    };
    run.legs.iter().map(summary).collect()
}

#[test]
fn the_robust_mover_reports_each_impact_and_response_in_time_order() {
    let floor = Aabb::new(0.0, -2.0, 9.0, 1.0);
    let wall = Aabb::new(4.0, -1.0, 1.0, 9.0);
    let scene = unit_scene(vec2(4.0, -2.0), &[wall, floor], Response::Slide, 1);
    assert_eq!(
        robust_legs(&scene),
        [
            (0.5, point(2.0, -1.0), Some((Axis::Y, HitOutcome::Blocked))),
            (0.75, point(3.0, -1.0), Some((Axis::X, HitOutcome::Blocked)))
        ]
    );
}

#[test]
fn a_wedged_box_bounces_once_and_then_slides() {
    let walls = [
        Aabb::new(-1.0, 0.0, 1.0, 9.0),
        Aabb::new(1.0, 0.0, 1.0, 9.0),
    ];
    let scene = unit_scene(vec2(1.0, 2.0), &walls, Response::Bounce, 1);
    let start = point(0.0, 0.0);
    assert_eq!(
        robust_legs(&scene),
        [
            (0.0, start, Some((Axis::X, HitOutcome::Blocked))),
            (0.0, start, Some((Axis::X, HitOutcome::Wedged))),
            (1.0, point(0.0, 2.0), None)
        ]
    );
}

#[test]
fn a_run_that_would_not_end_stops_at_its_budget() {
    let walls = [
        Aabb::new(-1.0, 0.0, 1.0, 1.0),
        Aabb::new(2.0, 0.0, 1.0, 1.0),
    ];
    let scene = unit_scene(vec2(1e15, 0.0), &walls, Response::Bounce, 5);
    let run = task::finish(async |progress| BoxRun::with_budget(scene, 1000, progress).await);
    assert!(run.exhausted);
    assert_eq!(run.last_leg().frame, 0);
}

#[test]
fn a_vast_floor_holds_a_box_near_either_end() {
    for x in [-0.5, 1.5 - 1e15] {
        let floor = [Aabb::new(x, -2.0, 1e15, 1.0)];
        let run = BoxRun::new(unit_scene(vec2(0.0, -5.0), &floor, Response::Slide, 3));
        assert_eq!(run.robust_end(), point(0.0, -1.0));
    }
}

#[test]
fn walking_on_a_tiled_floor_has_no_diagnosis() {
    let tiles: Vec<Aabb> = (0..30)
        .map(|i| Aabb::new(f64::from(i) - 0.25, -1.0, 1.0, 1.0))
        .collect();
    let run = BoxRun::new(unit_scene(vec2(4.0, -0.5), &tiles, Response::Slide, 5));
    assert_eq!(run.findings, []);
    assert_eq!(run.parting, None);
}

#[test]
fn a_flaw_that_repeats_is_one_finding_and_the_paths_part_at_it() {
    let wall = [Aabb::new(1.0, 3.0, 1.0, 3.0), Aabb::new(1.0, 0.0, 1.0, 3.0)];
    let run = BoxRun::new(unit_scene(vec2(0.5, 1.0), &wall, Response::Slide, 5));
    let seam = Finding {
        flaw: Flaw::Seam,
        obstacle: 0,
        neighbour: Some(1),
        axis: Axis::X,
        leg: 4,
        frames: 3,
    };
    let parting = Waypoint {
        time: 2.0,
        corner: point(0.0, 2.0),
    };
    assert_eq!(run.findings[0], seam);
    assert_eq!(run.parting, Some(parting));
}
