//! First contact against parry, its growth, and seeking.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{ShapeCastOptions, cast_shapes};
use parry2d_f64::shape::Polyline;
use sweeplab::Scene;
use sweeplab::probe::{self, Playback, PolygonFamily};

use crate::process;
use crate::report::heading;
use crate::timing::{Timed, median, time, time_median};

/// How many steps are sought in one run.
const SEEKS: usize = 400;
/// Multiples of this, less their whole part, spread evenly with no two in a row close together.
const GOLDEN_FRACTION: f64 = 0.618_034;

fn polyline(ring: &[[f64; 2]]) -> Polyline {
    let count = ring.len() as u32;
    let vertices = ring.iter().copied().map(Vector::from).collect();
    let edges = (0..count).map(|i| [i, (i + 1) % count]).collect();
    Polyline::new(vertices, Some(edges))
}

/// How far P slides toward +x, according to parry.
fn parry_distance([p, q]: &[Vec<[f64; 2]>; 2]) -> f64 {
    let hit = cast_shapes(
        &Pose::IDENTITY,
        Vector::X,
        &polyline(p),
        &Pose::IDENTITY,
        Vector::ZERO,
        &polyline(q),
        ShapeCastOptions::default(),
    );
    hit.expect("parry casts polylines")
        .expect("parry finds a contact")
        .time_of_impact
}

/// Our first contact, without the check that the polygons are valid.
fn time_plain_run(scene: &Scene, runs: usize) -> Timed<f64> {
    time_median(runs, || {
        probe::first_contact(scene, false).expect("a contact")
    })
}

/// Our first contact, with that check.
fn time_checked_run(scene: &Scene, runs: usize) -> Timed<f64> {
    time_median(runs, || {
        probe::first_contact(scene, true).expect("a contact")
    })
}

pub fn contact() {
    let columns = [
        "Shape",
        "parry, ms",
        "Ours, ms",
        "Times as fast",
        "With the check, ms",
        "Times as fast",
        "Answers differ by",
    ];
    heading("First contact at 100,000 vertices each", &columns);
    for shape in PolygonFamily::ALL {
        let scene = shape.scene(100_000);
        let rings = probe::rings(&scene);
        let parry = time_median(5, || parry_distance(&rings));
        let plain = time_plain_run(&scene, 11);
        let checked = time_checked_run(&scene, 11);

        let difference = (parry.result - plain.result).abs() / plain.result;
        assert!(
            difference < 1e-6,
            "{shape:?}: parry says {}, and sweeplab {}",
            parry.result,
            plain.result
        );
        println!(
            "| {shape:?} | {:.0} | {:.1} | {:.1} | {:.1} | {:.1} | {difference:.0e} |",
            parry.milliseconds,
            plain.milliseconds,
            parry.milliseconds / plain.milliseconds,
            checked.milliseconds,
            parry.milliseconds / checked.milliseconds
        );
    }
}

pub fn scale() {
    heading(
        "`solve` on the star, whole process",
        &["Vertices each", "ms", "Times as long", "Most memory, MB"],
    );
    let mut first_milliseconds = None;
    for vertices in [100_000, 1_000_000] {
        let solved = process::solve(&PolygonFamily::Star.scene(vertices), 5);
        assert_eq!(solved.answer["collides"], true);
        let milliseconds = solved.milliseconds;
        let ratio = milliseconds / *first_milliseconds.get_or_insert(milliseconds);
        let memory = match solved.megabytes {
            Some(megabytes) => format!("{megabytes:.0}"),
            None => "unknown".to_owned(),
        };
        println!("| {vertices} | {milliseconds:.0} | {ratio:.1} | {memory} |");
    }
}

pub fn seek() {
    let columns = [
        "Shape",
        "Vertices each",
        "Plain run, ms",
        "Median seek, ms",
        "Slowest of 400, ms",
        "Share of a run",
        "Checkpoints, MB",
    ];
    heading("Seeking", &columns);
    for shape in PolygonFamily::ALL {
        print_seek_row(shape, 100_000);
    }
    print_seek_row(PolygonFamily::Star, 1_000_000);
}

fn print_seek_row(shape: PolygonFamily, vertices: usize) {
    let scene = shape.scene(vertices);
    let plain = time_plain_run(&scene, 5).milliseconds;
    let seeks = time_seeks(&Playback::new(&scene));
    let slowest = seeks.iter().copied().fold(0.0, f64::max);
    let megabytes = probe::checkpoint_bytes(&scene) as f64 / 1e6;
    println!(
        "| {shape:?} | {vertices} | {plain:.1} | {:.2} | {slowest:.2} | 1/{:.0} | {megabytes:.0} |",
        median(seeks),
        plain / slowest
    );
}

/// The milliseconds to reach each of `SEEKS` steps: some from all over the run, and its last two.
fn time_seeks(playback: &Playback) -> Vec<f64> {
    let step_count = playback.steps();
    let scattered = |i: usize| ((i as f64 * GOLDEN_FRACTION).fract() * step_count as f64) as usize;
    let mut steps: Vec<usize> = (0..SEEKS - 2).map(scattered).collect();
    steps.extend([step_count - 2, step_count - 1]);

    // Each step is timed in three separate rounds, so that the slowest is not only the system's
    // noise.
    let mut times = vec![Vec::new(); SEEKS];
    for _ in 0..3 {
        for (&step, times) in steps.iter().zip(&mut times) {
            times.push(time(|| playback.seek(step)).milliseconds);
        }
    }
    times.into_iter().map(median).collect()
}
