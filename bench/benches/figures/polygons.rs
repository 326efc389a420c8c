//! First contact against parry, its growth, and seeking.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{ShapeCastOptions, cast_shapes};
use parry2d_f64::shape::Polyline;
use sweeplab::probe::{self, Playback, Shape};

use crate::{heading, median, process, repeated, timed};

fn parry(rings: &[Vec<[f64; 2]>; 2]) -> Option<f64> {
    let [p, q] = rings.each_ref().map(|ring| {
        let count = ring.len() as u32;
        let edges = (0..count).map(|i| [i, (i + 1) % count]).collect();
        Polyline::new(ring.iter().map(|&p| Vector::from(p)).collect(), Some(edges))
    });
    let hit = cast_shapes(
        &Pose::IDENTITY,
        Vector::X,
        &p,
        &Pose::IDENTITY,
        Vector::ZERO,
        &q,
        ShapeCastOptions::default(),
    );
    hit.expect("parry casts polylines")
        .map(|hit| hit.time_of_impact)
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
    for shape in Shape::ALL {
        let scene = shape.scene(100_000);
        let rings = probe::rings(&scene);
        let (theirs, peer) = repeated(5, || parry(&rings).expect("parry finds a contact"));
        let [(ours, plain), (_, checked)] = [false, true].map(|is_checked| {
            repeated(11, || {
                probe::first_contact(&scene, is_checked).expect("a contact")
            })
        });
        let apart = (theirs - ours).abs() / ours;
        assert!(
            apart < 1e-6,
            "{shape:?}: parry says {theirs}, and sweeplab {ours}"
        );
        println!(
            "| {shape:?} | {peer:.0} | {plain:.1} | {:.1} | {checked:.1} | {:.1} | {apart:.0e} |",
            peer / plain,
            peer / checked
        );
    }
}

pub fn scale() {
    heading(
        "`solve` on the star, whole process",
        &["Vertices each", "ms", "Times as long", "Most memory, MB"],
    );
    let solved = [100_000, 1_000_000]
        .map(|vertices| (vertices, process::solve(&Shape::Star.scene(vertices), 5)));
    for (
        vertices,
        process::Solved {
            answer,
            milliseconds,
            megabytes,
        },
    ) in &solved
    {
        assert_eq!(answer["collides"], true);
        let memory = megabytes.map_or("unknown".into(), |megabytes| format!("{megabytes:.0}"));
        println!(
            "| {vertices} | {milliseconds:.0} | {:.1} | {memory} |",
            milliseconds / solved[0].1.milliseconds
        );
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
    for (shape, vertices) in Shape::ALL
        .map(|shape| (shape, 100_000))
        .into_iter()
        .chain([(Shape::Star, 1_000_000)])
    {
        let scene = shape.scene(vertices);
        let (plain, playback) = (
            repeated(5, || probe::first_contact(&scene, false)).1,
            Playback::new(&scene),
        );
        // Each is timed thrice, from far away, so that the slowest is not only the system's noise.
        let steps = (0..398)
            .map(|i| ((f64::from(i) * 0.618_034).fract() * playback.steps() as f64) as usize)
            .chain(playback.steps() - 2..playback.steps());
        let rounds = [(); 3].map(|()| {
            steps
                .clone()
                .map(|step| timed(|| playback.seek(step)).1)
                .collect::<Vec<f64>>()
        });
        let seeks: Vec<f64> = (0..400)
            .map(|i| median(rounds.iter().map(|round| round[i])))
            .collect();
        let (slowest, megabytes) = (
            seeks.iter().copied().fold(0.0, f64::max),
            probe::checkpoint_bytes(&scene) as f64 / 1e6,
        );
        println!(
            "| {shape:?} | {vertices} | {plain:.1} | {:.2} | {slowest:.2} | 1/{:.0} | {megabytes:.0} |",
            median(seeks),
            plain / slowest
        );
    }
}
