//! What SAT and GJK cost, on the page's pair and as the vertices grow.
//!
//! A projection and a support call are each one pass over one shape. An axis takes two, and so does
//! a point of A − B.

use std::f64::consts::TAU;

use super::moment::Moment;
use super::search::Search;
use crate::algorithms::convex::{Convex, Pair, separate};
use crate::algorithms::geometry::{Point, Vec2, point, vec2};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Align, Figure, Font, Role, stroke};
use crate::words::{counted, grouped};

pub const HEIGHT: f64 = 230.0;
/// Of each oval. They are odd, so that no two edges share an axis.
const VERTEX_COUNTS: [u32; 7] = [3, 5, 9, 17, 33, 65, 129];
const FONT: Font = Font::sans(12.5);
const LINE_HEIGHT: f64 = 16.0;

/// SAT's projections, the support calls of GJK and EPA, and SAT's projections if it found no gap.
fn passes(pair: &Pair<'_>) -> [usize; 3] {
    let mut axes = 0;
    separate(pair, &mut |_| axes += 1);
    [axes, Search::new(pair).len(), pair.edge_tests().count()].map(|count| 2 * count)
}

/// A polygon on the oval that fills a shape's bounds.
fn oval(shape: &Convex, count: u32, phase: f64) -> Option<Convex> {
    let (middle, half) = (shape.bounds.center(), shape.bounds.size() / 2.0);
    let vertex = |index: u32| {
        let (sin, cos) = (TAU * (phase + f64::from(index)) / f64::from(count)).sin_cos();
        middle + vec2(half.width * cos, half.height * sin)
    };
    Convex::new(&(0..count).map(vertex).collect::<Vec<Point>>(), 0.0).ok()
}

fn vertices(pair: &Pair<'_>) -> f64 {
    (pair.a.vertices.len() + pair.b.vertices.len()) as f64
}

fn chart(pair: &Pair<'_>, own: [usize; 2]) -> Chart {
    let mut points = [Vec::new(), Vec::new(), Vec::new()];
    for count in VERTEX_COUNTS {
        if let (Some(a), Some(b)) = (oval(pair.a, count, 0.0), oval(pair.b, count, 0.3)) {
            let ovals = Pair {
                a: &a,
                b: &b,
                ..*pair
            };
            for (points, passes) in points.iter_mut().zip(passes(&ovals)) {
                points.push(point(vertices(&ovals), passes as f64));
            }
        }
    }
    let roles = [Role::Text, Role::Active];
    let series = |method: usize| Series {
        name: ["SAT", "GJK"][method].into(),
        style: SeriesStyle::Dots,
        stroke: stroke(roles[method], 1.8),
        points: points[method].clone(),
    };
    let worst = Series {
        name: "SAT, all axes".into(),
        style: SeriesStyle::Line,
        stroke: stroke(Role::Muted, 1.4).dashed(),
        points: points[2].clone(),
    };
    let dot = |method: usize| Callout::Dot {
        at: point(vertices(pair), own[method] as f64),
        label: String::new(),
        role: roles[method],
    };
    Chart {
        x: ChartAxis::new("vertices", Scale::Log).including(vertices(pair)),
        y: own
            .into_iter()
            .fold(ChartAxis::new("passes", Scale::Log), |axis, passes| {
                axis.including(passes as f64)
            }),
        series: [series(0), series(1)]
            .into_iter()
            .chain((points[2] != points[0]).then_some(worst))
            .collect(),
        marks: [0, 1].map(dot).into(),
    }
}

pub fn figure(moment: &Moment, size: Vec2) -> Option<Figure> {
    let (study, pair) = (moment.study()?, moment.pair_at(0.0)?);
    let own = [2 * study.tests.len(), 2 * study.search.len()];
    let (by_gjk, by_sat) = match (study.search.epa.is_empty(), study.contact.gap > 0.0) {
        (false, _) => ("GJK and EPA make", ""),
        (true, true) => ("GJK makes", " to find a gap"),
        (true, false) => ("GJK makes", ""),
    };
    let caption = format!(
        "On this pair (the large dots), SAT makes {}{by_sat}, and {by_gjk} {} support calls. Each is a pass over one shape. The lines are for ovals in the same bounds.",
        counted(own[0], "projection", "projections"),
        grouped(own[1])
    );
    let lines = FONT.wrap(&caption, size.x - 16.0);
    let top = (size.y - LINE_HEIGHT * lines.len() as f64 - 2.0).max(0.0);
    let mut figure = Figure::new(size);
    figure.inset(Point::ZERO, chart(&pair, own).figure(vec2(size.x, top)));
    for (line, row) in lines.into_iter().zip(0..) {
        let at = point(8.0, top + LINE_HEIGHT * (f64::from(row) + 0.5));
        figure.text(at, Align::Left, line, FONT, Role::Text);
    }
    Some(figure)
}
