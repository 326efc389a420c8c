//! Contacts and casts against the hull of differences.

use fastrand::Rng;

use super::reference::Difference;
use super::{random_shape, shape};
use crate::algorithms::convex::{Convex, Pair, cast, contact};
use crate::algorithms::geometry::{Vec2, Vec2Ext, vec2};

/// Returns whether it is a touch, and whether it is a graze.
fn check(a: &Convex, b: &Convex, motion: Vec2, within: f64) -> [bool; 2] {
    let pair = Pair::new(a, b);
    let reference = Difference::new(a, b);
    let context = || {
        format!(
            "{:?} r {}, {:?} r {}, {motion:?}",
            a.vertices, a.radius, b.vertices, b.radius
        )
    };
    let found = contact(&pair);
    assert!(
        (found.gap - reference.gap()).abs() <= within,
        "{found:?} {}",
        context()
    );
    assert_eq!(
        found.gap == 0.0,
        reference.gap().abs() <= pair.rounding,
        "{}",
        context()
    );
    // Along the right normal, the gap grows by all that A is moved.
    assert!(
        (reference.gap_after(found.normal) - found.gap - 1.0).abs() <= within,
        "{found:?} {}",
        context()
    );
    if motion == Vec2::ZERO {
        return [found.gap == 0.0, false];
    }

    let clearance = reference.clearance(motion);
    let cast = cast(&pair, motion, &mut |_| {});
    assert_eq!(cast.is_none(), clearance > pair.rounding, "{}", context());
    if let Some(cast) = cast {
        assert_eq!(cast.is_graze, clearance >= -pair.rounding, "{}", context());
        assert!(cast.span.entry <= cast.span.exit + within, "{}", context());
        for (time, outward) in [(cast.span.entry, -1.0), (cast.span.exit, 1.0)] {
            assert!(
                reference.gap_after(motion * time).abs() <= within,
                "{cast:?} {}",
                context()
            );
            let beyond = motion * time + motion.unit() * (outward * 0.5);
            assert!(
                reference.gap_after(beyond) > within,
                "{cast:?} {}",
                context()
            );
        }
        let lifted = reference.gap_after(motion * cast.span.entry + cast.normal);
        assert!(
            (lifted - 1.0).abs() <= 10.0 * within,
            "{cast:?} {}",
            context()
        );
    }
    [found.gap == 0.0, cast.is_some_and(|cast| cast.is_graze)]
}

/// Returns how many were touches, and how many grazes.
fn check_many(origin: f64, unit: f64, steps: i32, within: f64) -> [usize; 2] {
    let mut rng = Rng::with_seed(7);
    let mut counts = [0; 2];
    for _ in 0..1500 {
        let [a, b] = [0, 1].map(|_| random_shape(&mut rng, origin, unit, steps));
        let [x, y] = [0, 1].map(|_| unit * f64::from(rng.i32(-steps..=steps)));
        for (count, is_one) in counts.iter_mut().zip(check(&a, &b, vec2(x, y), within)) {
            *count += usize::from(is_one);
        }
    }
    counts
}

#[test]
fn on_a_small_grid_where_ties_are_common() {
    let counts = check_many(0.0, 1.0, 4, 1e-10);
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn on_decimals() {
    check_many(-0.3, 0.1, 5, 1e-10);
    check_many(-5.0, 0.01, 1000, 1e-9);
}

#[test]
fn far_from_the_origin() {
    check_many(1e6, 1.0, 5, 1e-6);
    check_many(40_960.7, 0.1, 40, 1e-7);
}

#[test]
fn shapes_that_are_searched_and_not_scanned() {
    let mut rng = Rng::with_seed(2);
    let oval = |count: u32, x: f64, phase: f64| {
        let at = |index: u32| {
            let (sin, cos) =
                (phase + std::f64::consts::TAU * f64::from(index) / f64::from(count)).sin_cos();
            [x + 3.0 * cos, 2.0 * sin + cos]
        };
        shape(&(0..count).map(at).collect::<Vec<_>>(), 0.0)
    };
    for _ in 0..12 {
        let (a, b) = (
            oval(60, 0.0, rng.f64()),
            oval(5, 9.0 * rng.f64(), rng.f64()),
        );
        check(&a, &b, vec2(5.0, 8.0 * rng.f64() - 4.0), 1e-9);
        check(&b, &a, vec2(-5.0, 8.0 * rng.f64() - 4.0), 1e-9);
    }
}
