//! Conservative advancement against closed forms, and against a scan of the whole frame.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;

use super::reference::Difference;
use super::{random_shape, shape};
use crate::algorithms::convex::{Advance, Convex, Impact, Pair, Spin, Swing, advance, contact};
use crate::algorithms::geometry::{Vec2, point, vec2};

struct Case<'a> {
    a: &'a Convex,
    b: &'a Convex,
    pivot: [f64; 2],
    angle: f64,
    motion: Vec2,
}

impl Case<'_> {
    fn run(&self, blocks: impl Fn(Vec2) -> bool) -> (Impact, Vec<Advance>) {
        let spin = Spin::new(self.a, self.angle, point(self.pivot[0], self.pivot[1]));
        let swing = Swing::new(Pair::new(self.a, self.b), spin, 0, self.motion);
        let mut steps = Vec::new();
        (advance(&swing, blocks, &mut |step| steps.push(step)), steps)
    }

    fn time(&self) -> Option<f64> {
        let (impact, steps) = self.run(|_| true);
        assert!(steps.len() < 60, "{} steps", steps.len());
        impact.hit_time()
    }

    fn a_at(&self, time: f64) -> Convex {
        self.a
            .turned(point(self.pivot[0], self.pivot[1]), self.angle * time)
    }

    /// By separating axes, which share nothing with the advancement.
    fn gap_at(&self, time: f64) -> f64 {
        contact(&Pair::moved(
            &self.a_at(time),
            self.b,
            [self.motion * time, Vec2::ZERO],
            0.0,
        ))
        .gap
    }
}

fn floor(top: f64) -> Convex {
    shape(&[[-9.0, top], [-9.0, -9.0], [9.0, -9.0], [9.0, top]], 0.0)
}

fn turning<'a>(a: &'a Convex, b: &'a Convex, angle: f64) -> Case<'a> {
    Case {
        a,
        b,
        pivot: [0.0; 2],
        angle,
        motion: Vec2::ZERO,
    }
}

#[test]
fn a_near_graze_is_told_from_a_slight_hit() {
    let blade = shape(&[[0.0, 0.0], [2.0, 0.0]], 0.0);
    for margin in [1e-1, 1e-4, 1e-7, 1e-10] {
        assert_eq!(turning(&blade, &floor(-2.0 - margin), -PI).time(), None);
        let time = turning(&blade, &floor(-2.0 + margin), -PI).time().unwrap();
        assert!(
            (time - (1.0 - margin / 2.0).asin() / PI).abs() < 1e-6,
            "{margin}"
        );
    }
}

#[test]
fn an_exact_graze_is_no_hit() {
    let blade = shape(&[[0., 0.], [3., -4.], [3., 0.]], 0.0);
    assert_eq!(turning(&blade, &floor(-5.0), -PI / 2.0).time(), None);
    let [ball, post] = [[0.0, 0.0], [8.0, -2.0]].map(|center| shape(&[center], 1.0));
    let thrown = Case {
        motion: vec2(20.0, 0.0),
        ..turning(&ball, &post, 0.2)
    };
    assert_eq!(thrown.time(), None);
}

#[test]
fn a_touch_that_sinks_only_by_its_curve_is_a_hit_at_once() {
    let (weight, ground) = (shape(&[[0.0, 1.0]], 1.0), floor(0.0));
    let toppling = Case {
        pivot: [0.0, -3.0],
        ..turning(&weight, &ground, 1.0)
    };
    assert!(toppling.time().unwrap() < 1e-6);
}

#[test]
fn a_start_in_touch_is_a_hit_only_if_it_is_closing() {
    let (square, ground) = (
        shape(&[[0., 0.], [2., 0.], [2., 2.], [0., 2.]], 0.0),
        floor(0.0),
    );
    assert_eq!(turning(&square, &ground, -1.0).time(), Some(0.0));
    // It tips about its corner, which touches all the while, and lands on its side.
    assert_eq!(turning(&square, &ground, 1.5).time(), None);
    assert!((turning(&square, &ground, PI).time().unwrap() - 0.5).abs() < 1e-9);
    assert!((turning(&square, &ground, PI / 2.0).time().unwrap() - 1.0).abs() < 1e-9);

    let plank = shape(&[[-3., 0.], [3., 0.], [3., 1.], [-3., 1.]], 0.0);
    let apex = shape(&[[0., 0.], [-2., -2.], [2., -2.]], 0.0);
    assert!((turning(&plank, &apex, PI / 2.0).time().unwrap() - 0.5).abs() < 1e-9);
}

#[test]
fn a_rolling_ball_passes_a_seam() {
    let ball = shape(&[[0.0, 0.0]], 1.0);
    let next_tile = shape(&[[2., -1.], [2., -2.], [3., -2.], [3., -1.]], 0.0);
    for b in [&floor(-1.0), &next_tile] {
        let case = Case {
            motion: vec2(6.0, 0.0),
            ..turning(&ball, b, -6.0)
        };
        assert_eq!(case.time(), None);
    }
}

#[test]
fn a_wall_of_no_thickness_stops_a_point() {
    let (tip, wall) = (
        shape(&[[2.0, 0.0]], 0.0),
        shape(&[[0.0, -5.0], [0.0, 5.0]], 0.0),
    );
    for angle in [PI, -PI] {
        assert!((turning(&tip, &wall, angle).time().unwrap() - 0.5).abs() < 1e-9);
    }
}

#[test]
fn a_one_way_ledge_is_passed_from_below_and_met_from_above() {
    let ball = shape(&[[0.0, -2.0]], 0.5);
    let ledge = shape(&[[-9., -0.2], [9., -0.2], [9., 0.5], [-9., 0.5]], 0.0);
    let (impact, _) = turning(&ball, &ledge, TAU).run(|normal| normal.y > 0.0);
    assert!((impact.hit_time().unwrap() - 2.0 / 3.0).abs() < 1e-9);
}

#[test]
fn at_its_limit_it_says_how_far_the_way_is_clear() {
    let blade = shape(&[[0.0, 0.0], [2.0, 0.0]], 0.0);
    assert_eq!(turning(&blade, &floor(-2.001), 1e4).time(), None);
    // The blade goes round a post that it always misses.
    let (blade, post) = (
        shape(&[[1.0, 0.0], [2.0, 0.0]], 0.0),
        shape(&[[0.3, 0.0]], 0.69),
    );
    let (impact, _) = turning(&blade, &post, 1e4).run(|_| true);
    assert!(
        matches!(impact, Impact::Unknown { clear_until } if 0.0 < clear_until && clear_until < 1.0)
    );
}

/// Returns how many were hits, and how many started in touch.
fn check_many(unit: f64, steps: i32, cases: usize) -> [usize; 2] {
    let mut rng = Rng::with_seed(3);
    let mut counts = [0; 2];
    for _ in 0..cases {
        let a = random_shape(&mut rng, 0.0, unit, steps);
        let b = random_shape(&mut rng, unit * f64::from(steps / 2), unit, steps);
        let mut number = |low: i32| unit * f64::from(rng.i32(low..=steps));
        let (pivot, motion) = ([number(0), number(0)], vec2(number(-steps), number(-steps)));
        let case = Case {
            a: &a,
            b: &b,
            pivot,
            motion: if rng.bool() { motion } else { Vec2::ZERO },
            angle: f64::from(rng.choice([1, -45, 90, -90, 180, 400, -720]).unwrap()).to_radians(),
        };
        let (impact, advances) = case.run(|_| true);
        let context = format!(
            "{impact:?} {:?} r {}, {:?} r {}, {:?} {} {:?}",
            a.vertices,
            a.radius,
            b.vertices,
            b.radius,
            point(pivot[0], pivot[1]),
            case.angle,
            case.motion
        );
        assert_eq!(
            impact == Impact::StartsInside,
            case.gap_at(0.0) < 0.0,
            "{context}"
        );
        let clear_until = match impact {
            Impact::StartsInside => continue,
            Impact::Unknown { .. } => panic!("{context}"),
            Impact::Miss => 1.0,
            Impact::Hit { time, .. } => {
                let gap = Difference::new(&case.a_at(time), &b).gap_after(case.motion * time);
                assert!(gap.abs() < 1e-9, "{context}");
                time
            }
        };
        let scanned = (0..=100).map(|step| clear_until * f64::from(step) / 100.0);
        for time in scanned {
            assert!(case.gap_at(time) > -1e-9, "{time} {context}");
        }
        // Where it has an area to go into, it does so at once.
        if let Some(time) = impact.hit_time()
            && (!a.is_flat() || !b.is_flat() || a.radius + b.radius > 0.0)
        {
            let goes_in = [1e-7, 1e-5, 1e-3]
                .iter()
                .any(|by| case.gap_at(time + by) < 0.0);
            assert!(goes_in, "{context}");
        }
        counts[0] += usize::from(impact.hit_time().is_some());
        counts[1] += usize::from(advances[0].contact.gap == 0.0);
    }
    counts
}

#[test]
fn on_a_small_grid_where_touches_are_common() {
    let counts = check_many(1.0, 4, 1500);
    assert!(counts.iter().all(|&count| count > 80), "{counts:?}");
}

#[test]
fn on_decimals() {
    assert!(check_many(0.01, 500, 600)[0] > 100);
}
