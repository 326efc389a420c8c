//! The gap against the axis's direction and against time, and the bounds on it.

use super::moment::Moment;
use super::run::Step;
use super::stage::Stage;
use crate::algorithms::convex::{AxisSource, AxisTest};
use crate::algorithms::geometry::{Point, Vec2, point};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Role, stroke};
use crate::labs::convex::names;
use crate::labs::convex::outline::{degrees_of, direction};

/// With more axes than this, only the step's own is marked.
const MAX_MARKED: usize = 12;
/// The gap in time is sampled less often for large shapes, to about this many vertices in all.
const SAMPLED_VERTICES: usize = 20_000;
const MAX_SAMPLES: f64 = 1000.0;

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
            moment.test().filter(|_| moment.stage() == Stage::Whole),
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
            moment.run.course.gap_at(study.obstacle, &study.leg, share),
        )
    };
    // A turn needs a sample every few degrees.
    let wanted = (moment.run.scene.turn.abs() / 2.0).clamp(100.0, MAX_SAMPLES) as usize;
    let samples =
        (SAMPLED_VERTICES / (pair.a.vertices.len() + pair.b.vertices.len())).clamp(4, wanted);
    let ends = study
        .cast
        .into_iter()
        .flat_map(|cast| [cast.span.entry, cast.span.exit])
        .chain(study.advances.iter().map(|advance| advance.time));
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
    let scene = &moment.run.scene;
    let x = match moment.leg_index() {
        Some(_) if !scene.turns() => "t, in this leg".into(),
        _ if scene.frames == 1 => "t".into(),
        Some(_) => format!("t, in frame {}", moment.leg().frame),
        None => "t, in the first move".to_owned(),
    };
    Some(chart(
        &x,
        title,
        shares.map(at).collect(),
        now.into_iter().collect(),
    ))
}

/// The least and the most that the gap of the cores can be, after each support point so far.
pub fn bounds(moment: &Moment) -> Option<Chart> {
    let (search, pair) = (&moment.study()?.search, moment.pair_at(0.0)?);
    let known = match moment.step {
        Step::Start => 0,
        Step::Support { index, .. } => index + usize::from(moment.stage() == Stage::Whole),
        _ => search.len(),
    };
    let series = |side: usize, name: &str, role: Role| Series {
        name: name.into(),
        style: SeriesStyle::Dots,
        stroke: stroke(role, 2.4),
        points: (search.bounds[..known].iter().zip(1..))
            .map(|(bounds, count)| point(f64::from(count), bounds[side]))
            .collect(),
    };
    let title = if known > search.gjk.len() {
        "gap, or −depth"
    } else if pair.radius() > 0.0 {
        "gap of the cores"
    } else {
        "gap"
    };
    let [lowest, highest] = search.bounds[0];
    let epa = Callout::Line {
        x: search.gjk.len() as f64 + 0.5,
        label: "EPA".into(),
        stroke: stroke(Role::Muted, 1.2).dashed(),
    };
    Some(Chart {
        x: ChartAxis::new("points", Scale::Linear)
            .including(0.0)
            .including(search.len().max(5) as f64),
        y: ChartAxis::new(title, Scale::Linear)
            .including(0.0)
            .including(lowest)
            .including(highest),
        series: vec![
            series(1, "upper bound", Role::Visible),
            series(0, "lower bound", Role::Text),
        ],
        marks: (known > search.gjk.len())
            .then_some(epa)
            .into_iter()
            .collect(),
    })
}
