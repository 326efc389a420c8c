//! Contacts, distances and casts of convex polygons, against parry.

use std::f64::consts::TAU;

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{
    NonlinearRigidMotion, ShapeCastOptions, cast_shapes, cast_shapes_nonlinear, contact, distance,
};
use parry2d_f64::shape::ConvexPolygon;
use sweeplab::probe::ConvexShape;

use crate::report::heading;
use crate::timing::time_median;

const PAIRS: usize = 2000;
const RUNS: usize = 31;
/// Answers that differ by more than this are counted.
const AGREEMENT: f64 = 1e-5;

/// One pair, as each library holds it, and a move of the first.
struct Case {
    ours: [ConvexShape; 2],
    theirs: [ConvexPolygon; 2],
    motion: [f64; 2],
    /// In radians, about the origin, for a turning cast.
    turn: f64,
}

/// From 0 to 1, spread evenly. Each `stream` is another sequence.
fn spread(index: usize, stream: u8) -> f64 {
    (index as f64 * f64::from(stream).sqrt()).fract()
}

/// An oval about 2 across.
fn ring(vertices: usize, [x, y]: [f64; 2], phase: f64) -> Vec<[f64; 2]> {
    let vertex = |index: usize| {
        let (sin, cos) =
            (TAU * (phase + index as f64 + 0.6 * spread(index, 13)) / vertices as f64).sin_cos();
        [x + 1.1 * cos + 0.2 * sin, y + 0.9 * sin]
    };
    (0..vertices).map(vertex).collect()
}

/// The second shape is between two distances from the first, which moves roughly toward it.
fn cases(vertices: usize, [near, far]: [f64; 2]) -> Vec<Case> {
    let case = |index: usize| {
        let angle = TAU * spread(index, 2);
        let distance = near + (far - near) * spread(index, 3);
        let heading = angle + 2.0 * (spread(index, 5) - 0.5);
        let rings = [
            ring(vertices, [0.0; 2], spread(index, 7)),
            ring(
                vertices,
                [distance * angle.cos(), distance * angle.sin()],
                spread(index, 11),
            ),
        ];
        let polygon = |ring: &Vec<[f64; 2]>| {
            ConvexPolygon::from_convex_polyline(ring.iter().copied().map(Vector::from).collect())
        };
        Case {
            ours: rings
                .each_ref()
                .map(|ring| ConvexShape::new(ring).expect("an oval is convex")),
            theirs: rings
                .each_ref()
                .map(|ring| polygon(ring).expect("an oval is convex")),
            motion: [4.0 * heading.cos(), 4.0 * heading.sin()],
            turn: TAU * (spread(index, 17) - 0.5),
        }
    };
    (0..PAIRS).map(case).collect()
}

fn parry_contact(case: &Case) -> Option<f64> {
    let [a, b] = &case.theirs;
    let found = contact(&Pose::IDENTITY, a, &Pose::IDENTITY, b, 100.0);
    Some(found.expect("parry knows polygons")?.dist)
}

fn parry_cast(case: &Case) -> Option<f64> {
    let [a, b] = &case.theirs;
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let hit = cast_shapes(
        &Pose::IDENTITY,
        Vector::from(case.motion),
        a,
        &Pose::IDENTITY,
        Vector::ZERO,
        b,
        options,
    );
    Some(hit.expect("parry knows polygons")?.time_of_impact)
}

fn parry_distance(case: &Case) -> Option<f64> {
    let [a, b] = &case.theirs;
    let found = distance(&Pose::IDENTITY, a, &Pose::IDENTITY, b);
    found.ok().map(|found| found.distance)
}

fn parry_turning_cast(case: &Case) -> Option<f64> {
    let [a, b] = &case.theirs;
    let motion = NonlinearRigidMotion::new(
        Pose::IDENTITY,
        Vector::ZERO,
        Vector::from(case.motion),
        case.turn,
    );
    let still = NonlinearRigidMotion::identity();
    let hit = cast_shapes_nonlinear(&motion, a, &still, b, 0.0, 1.0, true);
    Some(hit.expect("parry knows polygons")?.time_of_impact)
}

fn compare(
    query: &str,
    vertices: usize,
    cases: &[Case],
    ours: fn(&Case) -> Option<f64>,
    theirs: fn(&Case) -> Option<f64>,
) {
    let [ours, theirs] = [ours, theirs]
        .map(|answer| time_median(RUNS, || cases.iter().map(answer).collect::<Vec<_>>()));
    let differ = |&(a, b): &(&Option<f64>, &Option<f64>)| {
        a.zip(*b).map_or(a != b, |(a, b)| (a - b).abs() > AGREEMENT)
    };
    let differences = ours
        .result
        .iter()
        .zip(&theirs.result)
        .filter(differ)
        .count();
    let [our_time, their_time] =
        [ours.milliseconds, theirs.milliseconds].map(|all| all * 1e6 / PAIRS as f64);
    println!(
        "| {query} | {vertices} | {our_time:.0} | {their_time:.0} | {:.2} | {differences} |",
        our_time / their_time
    );
}

pub fn queries() {
    heading(
        "Convex queries against parry",
        &[
            "Query",
            "Vertices",
            "Ours, ns",
            "parry, ns",
            "Ratio",
            "Answers that differ",
        ],
    );
    let our_contact = |case: &Case| Some(case.ours[0].contact(&case.ours[1]).0);
    let our_cast = |case: &Case| case.ours[0].cast(&case.ours[1], case.motion);
    let our_distance = |case: &Case| Some(case.ours[0].distance(&case.ours[1]));
    let our_turning_cast =
        |case: &Case| case.ours[0].turning_cast(&case.ours[1], case.motion, case.turn);
    for vertices in [4, 8, 16] {
        let [overlapping, apart] =
            [[0.3, 1.2], [2.5, 5.0]].map(|distances| cases(vertices, distances));
        compare(
            "Contact, overlapping",
            vertices,
            &overlapping,
            our_contact,
            parry_contact,
        );
        compare(
            "Contact, apart",
            vertices,
            &apart,
            our_contact,
            parry_contact,
        );
        compare("Cast", vertices, &apart, our_cast, parry_cast);
        compare(
            "Distance, by GJK",
            vertices,
            &apart,
            our_distance,
            parry_distance,
        );
        compare(
            "Turning cast",
            vertices,
            &apart,
            our_turning_cast,
            parry_turning_cast,
        );
    }
}
