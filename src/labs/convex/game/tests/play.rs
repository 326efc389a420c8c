//! The example level, played with the keys.

use fastrand::Rng;

use crate::algorithms::convex::Routine;
use crate::algorithms::geometry::{Aabb, Point, PointExt, point, vec2};
use crate::document::examples;
use crate::lab::log::{FrameLog, Game, Steering};
use crate::labs::AnyScene;
use crate::labs::convex::game::{ConvexGame, ConvexLog};
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::ConvexScene;

/// A ball, a capsule and a box, each with its feet at a point.
fn shapes(feet: Point) -> [Outline; 3] {
    [
        Outline::Circle {
            center: feet + vec2(0.0, 0.7),
            radius: 0.7,
        },
        Outline::Points {
            points: vec![feet + vec2(0.0, 0.45), feet + vec2(0.0, 0.95)],
            radius: 0.45,
        },
        Outline::Box {
            upright: Aabb::new(feet.x - 0.525, feet.y, 1.05, 1.4),
            angle: 0.0,
        },
    ]
}

fn play(
    a: Outline,
    routine: Routine,
    frames: usize,
    mut keys: impl FnMut(usize) -> [i8; 2],
) -> ConvexLog {
    let AnyScene::Convex(level) = examples::find("hills").unwrap().scene().lab else {
        panic!()
    };
    let mut game = ConvexGame::new(
        &ConvexScene {
            a,
            routine,
            ..level
        },
        false,
    )
    .unwrap();
    for frame in 0..frames {
        let [across, up] = keys(frame);
        game.advance(Steering { across, up });
    }
    game.finish().unwrap()
}

fn end(log: &ConvexLog) -> Point {
    log.record.frames().last().unwrap().end
}

#[test]
fn under_the_sweep_no_frame_is_wrong_and_each_steps_to_where_it_was_played() {
    for (a, seed) in shapes(point(2.5, 0.0)).into_iter().zip(0..) {
        let (mut rng, mut across) = (Rng::with_seed(seed), 1);
        let log = play(a, Routine::Sweep, 3000, |_| {
            if rng.u8(0..50) == 0 {
                across = rng.choice([-1, 0, 1, 1]).unwrap();
            }
            [across, i8::from(rng.u8(0..30) == 0)]
        });
        assert!(
            log.faults().is_empty() && log.causes().is_empty(),
            "{:?}",
            log.report()
        );
        assert!(log.record.frames().iter().any(|frame| frame.end.x > 27.0));
        for (index, frame) in log.record.frames().iter().enumerate().step_by(7) {
            let crate::Answer::Convex(answer) =
                AnyScene::Convex(log.scene(index, None).1).solve().unwrap()
            else {
                panic!()
            };
            assert!(
                frame.end.distance_to(point(answer.end[0], answer.end[1])) < 1e-9,
                "{index}"
            );
        }
    }
}

#[test]
fn a_push_out_creeps_down_a_ramp_on_which_a_sweep_stands_still() {
    for a in shapes(point(15.0, 2.8)) {
        let [swept, pushed] = Routine::ALL.map(|routine| play(a.clone(), routine, 200, |_| [0, 0]));
        assert!((end(&swept).x - a.anchor().x).abs() < 0.1 && end(&pushed).x < a.anchor().x - 1.0);
        assert_eq!(pushed.causes(), ["creeping"]);
    }
}

#[test]
fn a_box_that_is_pushed_out_catches_on_the_seam_that_a_sweep_crosses() {
    let [_, _, a] = shapes(point(2.6, 0.0));
    let [swept, pushed] = Routine::ALL.map(|routine| play(a.clone(), routine, 60, |_| [1, 0]));
    assert!(swept.faults().is_empty() && end(&swept).x > 8.0);
    assert!(
        end(&pushed).x < 8.0 && pushed.causes().contains(&"hidden-face"),
        "{:?}",
        pushed.report()
    );
}

#[test]
fn the_lift_carries_a_up_and_comes_back() {
    let [a, ..] = shapes(point(28.5, 3.0));
    let log = play(a, Routine::Sweep, 300, |_| [0, 0]);
    assert!((log.record.frames()[149].end.y - 9.7).abs() < 1e-6 && (end(&log).y - 3.7).abs() < 0.1);
}
