//! The gap against the axis's direction, and against time.

use super::moment::{Moment, Stage};
use super::run::Step;
use crate::algorithms::convex::{AxisSource, AxisTest, contact};
use crate::algorithms::geometry::{Point, Vec2, point};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Role, stroke};
use crate::labs::convex::names;
use crate::labs::convex::outline::{degrees_of, direction};

/// With more axes than this, only the step's own is marked.
const MAX_MARKED: usize = 12;
/// The gap in time is sampled less often for large shapes, to about this many vertices in all.
const SAMPLED_VERTICES: usize = 20_000;

fn chart(x: &str, y: String, mut points: Vec<Point>, marks: Vec<Callout>) -> Chart {
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    Chart {
        x: ChartAxis::new(x, Scale::Linear),
        y: ChartAxis::new(y, Scale::Linear).including(0.0),
        series: vec![Series {
            name: String::new(),
            style: SeriesStyle::Line,
            stroke: stroke(Role::Muted, 2.0),
            points,
        }],
        marks,
    }
}

/// An axis and its opposite have one gap, so half a turn shows all of them.
pub fn by_direction(moment: &Moment) -> Option<Chart> {
    let (study, pair) = (moment.study()?, moment.pair_at(0.0)?);
    let at = |test: AxisTest| point(degrees_of(test.axis) % 180.0, test.gap());
    let few = if study.tests.len() > MAX_MARKED {
        &[]
    } else {
        &study.tests[..]
    };
    let evenly = (0..=90).map(|step| {
        let degrees = 2.0 * f64::from(step);
        point(
            degrees,
            pair.test(AxisSource::Chosen, direction(degrees)).gap(),
        )
    });
    let points = evenly
        .chain(
            pair.edge_tests()
                .take(2 * MAX_MARKED)
                .chain([study.deciding])
                .map(at),
        )
        .collect();

    let (tested, current) = match moment.step {
        Step::Axis { index, .. } => (
            index.min(few.len()),
            moment.test().filter(|_| moment.stage() == Stage::Gap),
        ),
        Step::Start => (
            if moment.test().is_some() {
                few.len()
            } else {
                0
            },
            moment.test(),
        ),
        _ => (few.len(), Some(study.deciding)),
    };
    let dot = |test: AxisTest, role: Role| Callout::Dot {
        at: at(test),
        label: names::short_axis(&pair, test.source),
        role,
    };
    let others = few[..tested]
        .iter()
        .filter(|&&test| Some(test) != current)
        .map(|&test| dot(test, Role::Muted));
    let marks = current
        .map(|test| dot(test, Role::Hit))
        .into_iter()
        .chain(others)
        .collect();
    Some(chart(
        "angle, °",
        "gap between the shadows".into(),
        points,
        marks,
    ))
}

pub fn in_time(moment: &Moment) -> Option<Chart> {
    let (study, pair) = (moment.study()?, moment.pair_at(0.0)?);
    let at = |share: f64| {
        point(
            share,
            contact(&study.pair_at(&moment.run.course, share)).gap,
        )
    };
    let samples =
        (SAMPLED_VERTICES / (pair.a.vertices.len() + pair.b.vertices.len())).clamp(4, 100);
    let ends = study
        .cast
        .into_iter()
        .flat_map(|cast| [cast.span.entry, cast.span.exit]);
    let shares = (0..=samples)
        .map(|step| step as f64 / samples as f64)
        .chain(ends.filter(|time| (0.0..1.0).contains(time)));
    let is_timed = matches!(
        moment.step,
        Step::Row { .. } | Step::Span { .. } | Step::Leg(_)
    ) && study.motion != Vec2::ZERO;
    let now = is_timed.then(|| Callout::Dot {
        at: at(moment.share()),
        label: String::new(),
        role: Role::Hit,
    });
    let title = format!(
        "gap to {}, if nothing stopped A",
        moment.obstacle_name(study.obstacle)
    );
    let x = if matches!(moment.step, Step::Leg(_)) {
        "t, in this leg"
    } else {
        "t, in the first move"
    };
    Some(chart(
        x,
        title,
        shares.map(at).collect(),
        now.into_iter().collect(),
    ))
}
