//! How the cost grows with the number of vertices, counted by running the sweep on generated combs.
//!
//! A comb is the shape that a sweep finds hardest, as its line crosses every tooth at once. The teeth
//! enter the tree from one side, which makes a list of a tree that does not rotate.

use std::sync::LazyLock;

use fastrand::Rng;

use super::{Costs, brute_force_tests};
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::{Point, point};
use crate::algorithms::polygons::{IntervalRun, Pair, Side, Sides};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Role, Stroke, stroke};
use crate::task::finish;

/// How many teeth each comb of a pair has. It has twice as many vertices, and one more.
const TOOTH_COUNTS: [usize; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64];

/// The counts for one pair of combs.
pub(super) struct Sample {
    /// Of the two together.
    pub vertices: usize,
    pub brute_force: u64,
    pub balanced: u64,
    pub unbalanced: u64,
}

pub(super) static SAMPLES: LazyLock<[Sample; TOOTH_COUNTS.len()]> =
    LazyLock::new(|| TOOTH_COUNTS.map(measure));

/// A comb with its back at y = 3, whose teeth hang less far down from each to the next.
pub(super) fn comb(teeth: usize, left: f64, random: &mut Rng) -> Vec<Point> {
    let mut ring = Vec::new();
    for tooth in 0..teeth {
        let x = left + 2.0 * tooth as f64;
        let root_y = if tooth == 0 { 3.0 } else { 1.5 + random.f64() };
        let tip_y = (tooth as f64 + random.f64()) / teeth as f64;
        ring.extend([point(x, root_y), point(x + 1.0, tip_y)]);
    }
    ring.push(point(left + 2.0 * teeth as f64, 3.0));
    ring
}

fn measure(teeth: usize) -> Sample {
    let mut random = Rng::with_seed(teeth as u64);
    let lefts = Sides([0.0, 2.0 * teeth as f64 + 1.0]);
    let rings = Sides(Side::BOTH.map(|side| comb(teeth, lefts[side], &mut random)));
    let pair = finish(async |progress| Pair::unchecked(&rings, progress).await);
    let comparisons = |balancing| {
        let run =
            finish(async |progress| IntervalRun::new(pair.clone(), balancing, progress).await);
        Costs::new(&pair, Some(&run), None).total()
    };
    Sample {
        vertices: pair.len(),
        brute_force: brute_force_tests(&pair),
        balanced: comparisons(Balancing::On),
        unbalanced: comparisons(Balancing::Off),
    }
}

/// The least size from which the sweep does less work at every size measured.
pub(super) fn crossover() -> Option<usize> {
    let wins = SAMPLES
        .iter()
        .rev()
        .take_while(|sample| sample.balanced < sample.brute_force);
    wins.last().map(|sample| sample.vertices)
}

fn series(name: &str, stroke: Stroke, count: fn(&Sample) -> u64) -> Series {
    let points = SAMPLES
        .iter()
        .map(|sample| point(sample.vertices as f64, count(sample) as f64));
    Series {
        name: name.into(),
        style: SeriesStyle::Dots,
        stroke,
        points: points.collect(),
    }
}

pub fn chart(costs: &Costs) -> Chart {
    let vertices = costs.vertex_counts.iter().sum::<usize>() as f64;
    let own = |count: u64, label: &str| Callout::Dot {
        at: point(vertices, count as f64),
        label: label.into(),
        role: Role::Current,
    };
    let mut marks = vec![own(costs.total(), "this drawing: sweep")];
    // Two dots that are too close to tell apart share a label.
    let highest = SAMPLES[SAMPLES.len() - 1].brute_force;
    if 10 * costs.total().abs_diff(costs.brute_force) > highest {
        marks.push(own(costs.brute_force, "brute force"));
    } else {
        marks = vec![own(costs.total(), "this drawing")];
    }
    if let Some(vertices) = crossover() {
        marks.insert(
            0,
            Callout::Line {
                x: vertices as f64,
                label: format!("on combs, the sweep wins from n = {vertices}"),
                stroke: stroke(Role::Muted, 1.2).dashed(),
            },
        );
    }
    Chart {
        x: ChartAxis::new("n, the vertices in all", Scale::Linear),
        y: ChartAxis::new("Comparisons on two equal combs", Scale::Linear),
        series: vec![
            series("brute force", stroke(Role::Text, 1.6), |sample| {
                sample.brute_force
            }),
            series(
                "no balancing",
                stroke(Role::Active, 1.4).dotted(),
                |sample| sample.unbalanced,
            ),
            series("sweep", stroke(Role::Active, 2.2), |sample| sample.balanced),
        ],
        marks,
    }
}
