//! Platforms, gravity and the judge, held against the exact mover.

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::grid::grid_scenes;
use crate::algorithms::boxes::{
    Allowance, BoxRun, BoxScene, Face, Flaw, HitOutcome, Numbers, Obstacle, Response, Routine,
    Rules,
};
use crate::algorithms::geometry::{Aabb, Axis, PointExt, point, vec2};
use crate::testing::seeded;

fn has_area(shape: Aabb) -> bool {
    shape.size.x * shape.size.y > 0.0
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(500) })]

    #[test]
    fn the_exact_end_of_a_frame_is_never_accused(grid in grid_scenes()) {
        let scene = grid.scene();
        prop_assume!(has_area(scene.a));
        let mut exact = grid.exact_mover();
        exact.advance(&grid.exact_obstacles());
        let [x, y] = exact.a.low.each_ref().map(|value| value.to_f64().unwrap());
        prop_assert_eq!(scene.frame_ending_at(point(x, y)).judge(Allowance::default()), None);
    }

    #[test]
    fn an_end_inside_a_solid_that_a_began_outside_is_always_accused(grid in grid_scenes()) {
        let scene = grid.scene();
        let b = scene.obstacles[0].shape;
        let is_clear = |other: &Obstacle| scene.a.depth(other.shape, scene.a.shallowest(other.shape)) < 1e-9;
        prop_assume!(has_area(scene.a) && has_area(b) && scene.obstacles.iter().all(is_clear));
        let inside = b.center() - scene.a.size / 2.0;
        prop_assert!(scene.frame_ending_at(inside).judge(Allowance::default()).is_some());
    }

    #[test]
    fn a_level_that_moves_as_one_only_shifts_the_exact_end(grid in grid_scenes(), dx in -3..=3, dy in -3..=3) {
        let mut scene = BoxScene { frames: 1, ..grid.scene() };
        prop_assume!(has_area(scene.a) && scene.response == Response::Slide);
        let drift = vec2(f64::from(dx), f64::from(dy)) * scene.a.size.x;
        scene.motion += drift;
        for obstacle in &mut scene.obstacles {
            obstacle.motion = drift;
        }
        let mut exact = grid.exact_mover();
        exact.advance(&grid.exact_obstacles());
        let [x, y] = exact.a.low.each_ref().map(|value| value.to_f64().unwrap());
        let found = BoxRun::new(scene).robust_end();
        prop_assert!(found.distance_to(point(x, y) + drift) < 1e-7, "{found:?}");
    }
}

#[test]
fn under_every_routine_a_one_way_face_blocks_only_from_outside() {
    for routine in Routine::ALL {
        for face in Face::ALL {
            for from in Face::ALL {
                let a = Aabb::new(0.0, 0.0, 4.0, 4.0).moved(from.normal() * 6.0);
                let mut scene = BoxScene::new(
                    a,
                    from.normal() * -3.0,
                    [Aabb::new(0.0, 0.0, 4.0, 4.0)],
                    Response::Slide,
                );
                scene.obstacles[0].one_way = Some(face);
                scene.rules = scene.rules.with(routine);
                let distance = if face == from { 4.0 } else { 3.0 };
                assert_eq!(
                    BoxRun::new(scene).routine_end(),
                    (from.normal() * distance).to_point(),
                    "{routine:?} {face:?} {from:?}"
                );
            }
        }
    }
}

#[test]
fn a_sound_routine_in_f32_walks_a_long_floor_under_gravity_with_no_diagnosis() {
    let tiles =
        (0..400).map(|column| Aabb::new(1000.0 + 16.0 * f64::from(column), 288.1, 16.0, 16.0));
    let scene = BoxScene {
        frames: 2500,
        gravity: vec2(0.0, 0.27),
        rules: Rules {
            numbers: Numbers::F32,
            ties: Axis::X,
            ..Rules::of(Routine::Robust)
        },
        ..BoxScene::new(
            Aabb::new(1001.3, 200.0, 11.2, 31.7),
            vec2(2.183, 0.0),
            tiles,
            Response::Slide,
        )
    };
    let run = BoxRun::new(scene);
    assert_eq!(run.findings, []);
    assert!(
        run.routine_end()
            .distance_to(point(1001.3 + 2500.0 * 2.183, 288.1 - 31.7))
            < 0.7
    );
}

/// A unit box at x = 1, between a block that comes from the left and a wall at x = 3.
fn bouncing_before_a_block(speed: f64, rise: f64, routine: Routine) -> BoxRun {
    let unit_at = |x: f64| Aabb::new(x, 0.0, 1.0, 1.0);
    let obstacles = [unit_at(0.0), unit_at(3.0)];
    let mut scene = BoxScene::new(unit_at(1.0), vec2(0.0, rise), obstacles, Response::Bounce);
    scene.obstacles[0].motion = vec2(speed, 0.0);
    scene.rules = scene.rules.with(routine);
    BoxRun::new(scene)
}

fn is_crushed(run: &BoxRun) -> bool {
    run.findings
        .iter()
        .any(|finding| finding.flaw == Flaw::Crushed)
}

#[test]
fn a_bouncing_box_is_crushed_as_a_sliding_one_is() {
    for routine in [Routine::Textbook, Routine::Robust] {
        for speed in [1.1, 2.0, 7.3] {
            let run = bouncing_before_a_block(speed, 0.0, routine);
            assert!(!run.exhausted && is_crushed(&run), "{routine:?} {speed}");
            assert_eq!(run.robust_end(), point(2.0, 0.0), "{routine:?} {speed}");
        }
    }
}

#[test]
fn a_bouncing_box_that_keeps_its_room_or_gets_out_is_not_crushed() {
    // It leaves at 1.5, and meets the wall at t = 2/3. The block turns it again at t = 8/9 and
    // x = 5/3, and it leaves at 3.
    let with_room = bouncing_before_a_block(0.75, 0.0, Routine::Robust);
    assert!(with_room.robust_end().distance_to(point(2.0, 0.0)) < 1e-9);
    assert!(with_room.legs.len() > 3 && !is_crushed(&with_room));

    let just_fits = bouncing_before_a_block(1.0, 0.0, Routine::Robust);
    assert!(!just_fits.exhausted && !is_crushed(&just_fits));
    assert!(just_fits.robust_end().distance_to(point(2.0, 0.0)) < 1e-9);

    // It is above both at t = 0.4, and they would close on it at 0.5.
    let gets_out = bouncing_before_a_block(2.0, 2.5, Routine::Robust);
    let mut hits = gets_out.legs.iter().filter_map(|leg| leg.hit);
    assert!(!is_crushed(&gets_out) && hits.all(|hit| hit.outcome == HitOutcome::Blocked));
}
