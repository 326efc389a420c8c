//! GJK and EPA against the hull of differences.

use fastrand::Rng;

use super::reference::Difference;
use super::{random_shape, shape};
use crate::algorithms::convex::{Convex, Cores, Pair, contact, contact_by_gjk, toward_b};
use crate::algorithms::geometry::{Vec2, vec2};

/// Returns whether GJK ended with the origin on a point or an edge of its simplex.
fn check(a: &Convex, b: &Convex, first: Vec2, within: f64) -> bool {
    let pair = Pair::new(a, b);
    let reference = Difference::new(a, b);
    let (mut steps, mut expansions) = (Vec::new(), Vec::new());
    let found = contact_by_gjk(&pair, first, &mut |step| steps.push(step), &mut |step| {
        expansions.push(step);
    });
    let context = format!(
        "{found:?} {:?} r {}, {:?} r {}",
        a.vertices, a.radius, b.vertices, b.radius
    );
    assert!((found.gap - reference.gap()).abs() <= within, "{context}");
    assert_eq!(found.gap == 0.0, contact(&pair).gap == 0.0, "{context}");
    assert!(
        (reference.gap_after(found.normal) - found.gap - 1.0).abs() <= within,
        "{context}"
    );

    // Each ends by its own test, and the bounds hold all the way.
    let last = steps.last().unwrap();
    let cores_meet = last.nearest.distance <= pair.rounding;
    assert!(last.grown.is_none() || cores_meet, "{context}");
    assert!(
        expansions.last().is_none_or(|step| !step.is_beyond),
        "{context}"
    );
    assert!(
        2 * steps.len().max(expansions.len()) <= pair.most_supports(),
        "{context}"
    );
    let of_cores = reference.gap() + pair.radius();
    for step in &steps {
        assert!(
            -step.support.at.dot(step.direction) <= of_cores + within,
            "{context}"
        );
        assert!(of_cores <= step.nearest.distance + within, "{context}");
    }
    for step in &expansions {
        assert!(step.edge.distance <= within - of_cores, "{context}");
    }
    cores_meet && last.nearest.simplex.corners().len() < 3
}

fn check_many(origin: f64, unit: f64, steps: i32, within: f64) -> usize {
    let mut rng = Rng::with_seed(11);
    let mut on_the_simplex = 0;
    for _ in 0..1000 {
        let [a, b] = [0, 1].map(|_| random_shape(&mut rng, origin, unit, steps));
        let any = vec2(f64::from(rng.i32(-1..=1)), f64::from(rng.i32(-1..=1)));
        for (b, first) in [(&b, toward_b(&Pair::new(&a, &b))), (&b, any), (&a, any)] {
            on_the_simplex += usize::from(check(&a, b, first, within));
        }
    }
    on_the_simplex
}

#[test]
fn on_grids_with_equal_shapes_shared_edges_points_and_segments() {
    assert!(check_many(0.0, 1.0, 2, 1e-10) > 500);
    assert!(check_many(0.0, 1.0, 4, 1e-10) > 300);
}

#[test]
fn on_decimals_and_far_from_the_origin() {
    check_many(-0.3, 0.1, 5, 1e-10);
    check_many(-5.0, 0.01, 1000, 1e-9);
    check_many(40_960.7, 0.1, 6, 1e-7);
}

#[test]
fn on_many_vertices_against_the_separating_axes() {
    let oval = |count: u32, x: f64| {
        let at = |index: u32| {
            let (sin, cos) =
                (x + std::f64::consts::TAU * f64::from(index) / f64::from(count)).sin_cos();
            [x + 3.0 * cos, 2.9 * sin]
        };
        shape(&(0..count).map(at).collect::<Vec<_>>(), 0.0)
    };
    for x in [0.0, 0.01, 4.0, 5.999, 6.001, 50.0] {
        let (a, b) = (oval(5000, 0.0), oval(3001, x));
        let pair = Pair::new(&a, &b);
        let found = contact_by_gjk(&pair, toward_b(&pair), &mut |_| {}, &mut |_| {});
        assert!((found.gap - contact(&pair).gap).abs() < 1e-10, "{x}");
    }
}
