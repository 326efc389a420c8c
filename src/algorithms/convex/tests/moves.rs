//! Whole runs.

use fastrand::Rng;

use super::{random_shape, shape};
use crate::algorithms::convex::{
    Convex, Course, Leg, Obstacles, Pair, Routine, Solid, Turn, contact,
};
use crate::algorithms::geometry::{Point, Response, Vec2, Vec2Ext, vec2};
use crate::task::finish;

fn still(shape: Convex) -> Solid {
    Solid {
        shape: shape.into(),
        motion: Vec2::ZERO,
        one_way: None,
    }
}

fn course(a: Convex, motion: Vec2, solids: Vec<Solid>, frames: usize) -> Course {
    Course {
        a,
        motion,
        gravity: Vec2::ZERO,
        response: Response::Slide,
        frames,
        spin: None,
        routine: Routine::Sweep,
        obstacles: Obstacles::new(solids),
    }
}

fn legs(course: &Course) -> Vec<Leg> {
    finish(async |progress| course.run(progress).await).unwrap()
}

fn end(course: &Course) -> Vec2 {
    legs(course).last().unwrap().to()
}

fn assert_near(found: Vec2, expected: Vec2) {
    assert!(
        (found - expected).norm() < 1e-6,
        "{found:?} is not {expected:?}"
    );
}

fn assert_stays_outside(course: &Course) {
    for leg in legs(course) {
        for obstacle in 0..course.obstacles.all.len() {
            for share in [leg.share() / 2.0, leg.share()] {
                let pair = course.pair(
                    obstacle,
                    leg.from + leg.motion * share,
                    leg.run_time(share),
                    leg.scale,
                );
                assert!(contact(&pair).gap > -1e-9, "{leg:?} is inside {obstacle}");
            }
        }
    }
}

fn rectangle(x: f64, y: f64, w: f64, h: f64) -> Convex {
    shape(&[[x, y], [x + w, y], [x + w, y + h], [x, y + h]], 0.0)
}

#[test]
fn a_ramp_of_tiles_feels_like_one_piece() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        let [x, y, w, h] = [(0, 20_000), (0, 9000), (7, 90), (1, 60)]
            .map(|(low, high)| f64::from(rng.i32(low..high)) / 10.0);
        let wedge = |from: f64, to: f64| {
            let [left, right, low, high] = [x + from * w, x + to * w, y + from * h, y + to * h];
            still(shape(&[[left, low], [right, low], [right, high]], 0.0))
        };
        let mut tiles: Vec<Solid> = (0..30).map(f64::from).map(|i| wedge(i, i + 1.0)).collect();
        rng.shuffle(&mut tiles);
        let (start, top) = (x + 8.0 * w, y + 10.0 * h + w);
        let a = if rng.bool() {
            rectangle(start, top, 0.4 * w, 0.6 * w)
        } else {
            shape(&[[start, top + h]], 0.3 * w)
        };
        let motion = vec2(if rng.bool() { 0.31 } else { -0.07 } * w, -0.13 * (w + h));
        let whole = end(&course(a.clone(), motion, vec![wedge(0.0, 30.0)], 20));
        assert_near(end(&course(a, motion, tiles, 20)), whole);
    }
}

#[test]
fn nothing_creeps_into_a_wedge_or_a_long_slope_over_100_000_frames() {
    let sides = [
        [[-9.3, 7.1], [0.1, 0.2], [-9.3, 0.2]],
        [[4.7, 9.9], [0.1, 0.2], [4.7, 0.2]],
    ];
    let wedge = Course {
        gravity: vec2(0.0, -0.37),
        ..course(
            shape(&[[1.0, 8.0]], 0.7),
            Vec2::ZERO,
            sides.map(|side| still(shape(&side, 0.0))).into(),
            100_000,
        )
    };
    let run = legs(&wedge);
    assert_near(run.last().unwrap().to(), run[2000].to());
    for obstacle in [0, 1] {
        assert_eq!(
            contact(&wedge.pair(obstacle, run.last().unwrap().to(), 0.0, 8.0)).gap,
            0.0
        );
    }

    let ramp = still(shape(
        &[[-1.0, -0.3], [9000.0, -0.3], [9000.0, 2700.0]],
        0.0,
    ));
    let slope = course(
        rectangle(0.0, 0.7, 0.3, 0.7),
        vec2(0.07, -0.11),
        vec![ramp],
        100_000,
    );
    let end = end(&slope);
    assert!(end.x > 3000.0);
    assert_eq!(contact(&slope.pair(0, end, 0.0, end.x)).gap, 0.0);
}

#[test]
fn no_response_ends_inside_and_the_order_of_the_obstacles_never_matters() {
    let mut rng = Rng::with_seed(11);
    for round in 0..900 {
        let (unit, steps) = if round % 2 == 0 { (1.0, 3) } else { (0.1, 30) };
        let a = random_shape(&mut rng, 0.0, unit, steps);
        let mut solids = Vec::new();
        for _ in 0..7 {
            let made = random_shape(&mut rng, 0.0, unit, steps);
            let by = vec2(rng.i32(-6..=6).into(), rng.i32(-6..=6).into());
            let vertices: Vec<Point> = made.vertices.iter().map(|&vertex| vertex + by).collect();
            solids.push(still(Convex::new(&vertices, made.radius).unwrap()));
        }
        solids.retain(|solid| contact(&Pair::new(&a, &solid.shape)).gap >= 0.0);
        let motion = vec2(rng.i32(-4..=4).into(), rng.i32(-4..=4).into());
        let gravity = vec2(0.0, -f64::from(rng.i32(0..2)) / 2.0);
        let response = Response::ALL[round % 3];
        let among = |solids: Vec<Solid>| Course {
            gravity,
            response,
            ..course(a.clone(), motion, solids, 5)
        };
        let forward = among(solids.clone());
        assert_stays_outside(&forward);
        solids.reverse();
        assert_near(end(&among(solids)), end(&forward));
    }
}

#[test]
fn a_wall_of_no_thickness_holds_a_point_from_tile_to_tile() {
    let floor = (0..9)
        .map(f64::from)
        .map(|i| still(shape(&[[i, 0.1 * i], [i + 1.0, 0.1 * (i + 1.0)]], 0.0)));
    let end = end(&course(
        shape(&[[0.5, 1.0]], 0.0),
        vec2(0.7, -0.6),
        floor.collect(),
        10,
    ));
    assert!(
        end.x > 5.0 && (1.0 + end.y - 0.1 * (0.5 + end.x)).abs() < 1e-9,
        "{end:?}"
    );
}

#[test]
fn a_bounce_in_a_corner_comes_straight_back() {
    let walls = vec![
        still(rectangle(3.0, -9.0, 1.0, 13.0)),
        still(rectangle(-9.0, 3.0, 13.0, 1.0)),
    ];
    let bouncing = Course {
        response: Response::Bounce,
        ..course(shape(&[[0.0, 0.0]], 1.0), vec2(4.0, 4.0), walls, 2)
    };
    assert_near(end(&bouncing), vec2(-4.0, -4.0));
}

#[test]
fn a_one_way_ledge_blocks_only_from_its_side() {
    let ledge = Solid {
        one_way: Some(vec2(0.0, 1.0)),
        ..still(rectangle(-5.0, 0.0, 10.0, 1.0))
    };
    let from = |y: f64, speed: f64| {
        end(&course(
            shape(&[[0.0, y]], 1.0),
            vec2(0.0, speed),
            vec![ledge.clone()],
            4,
        ))
    };
    assert_near(from(-3.0, 2.0), vec2(0.0, 8.0));
    assert_near(from(5.0, -2.0), vec2(0.0, -3.0));
}

#[test]
fn a_lift_carries_a_ball_up_until_it_is_crushed() {
    let lift = Solid {
        motion: vec2(0.0, 1.0),
        ..still(rectangle(-5.0, -2.0, 10.0, 1.0))
    };
    let solids = vec![lift, still(rectangle(-5.0, 6.0, 10.0, 1.0))];
    let riding = |frames| Course {
        gravity: vec2(0.0, -0.2),
        ..course(
            shape(&[[0.0, 0.5]], 1.0),
            Vec2::ZERO,
            solids.clone(),
            frames,
        )
    };
    assert_stays_outside(&riding(4));
    assert_near(end(&riding(4)), vec2(0.0, 3.5));
    assert!(
        legs(&riding(6))
            .iter()
            .any(|leg| leg.obstruction.is_some_and(|by| by.turn == Turn::Crushed))
    );
}
