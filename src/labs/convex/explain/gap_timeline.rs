//! The timeline of a turn: the gap against time, with conservative advancement's steps on it.

use std::rc::Rc;

use super::moment::{Chapter, Moment};
use super::plots;
use super::run::Step;
use super::stage::Stage;
use crate::algorithms::convex::{Advance, Pace};
use crate::algorithms::geometry::{Point, Vec2, point};
use crate::figure::chart::{Callout, Chart, ChartView, Series, SeriesStyle};
use crate::figure::{Figure, Role, stroke};
use crate::lab::{DrawOptions, Place, Timeline};
use crate::words::time_text;

/// The handle snaps to the hit from so many points away.
const SNAP: f64 = 5.0;

pub struct GapTimeline(pub Rc<Moment>);

/// From the gap down to 0. Only a step that the bound gives has the bound's slope.
fn tooth(advance: &Advance) -> Vec<Point> {
    let top = point(advance.time, advance.contact.gap);
    let end = (advance.time + advance.step).min(1.0);
    match advance.pace {
        Pace::Bound => vec![
            top,
            point(end, top.y - advance.bound.max(0.0) * (end - top.x)),
        ],
        _ => vec![top, point(top.x, 0.0), point(end, 0.0)],
    }
}

impl GapTimeline {
    fn chart(&self) -> Option<Chart> {
        let moment = &self.0;
        let study = moment.study()?;
        let taken = match moment.step {
            Step::Advance { index, .. } => index + usize::from(moment.stage() == Stage::Whole),
            Step::Start => 0,
            _ if moment.chapter() == Chapter::Start => 0,
            _ => study.advances.len(),
        };
        let mut chart = plots::in_time(moment)?;
        chart.series[0].name = "gap".into();
        chart.series[0].stroke = stroke(Role::Text, 2.4);
        chart.series.push(Series {
            name: "safe steps".into(),
            style: SeriesStyle::Line,
            stroke: stroke(Role::Active, 1.6),
            points: study.advances[..taken].iter().flat_map(tooth).collect(),
        });
        let share = moment.share();
        let now = Callout::Dot {
            at: point(
                share,
                moment.run.course.gap_at(study.obstacle, &study.leg, share),
            ),
            label: format!("t = {}", time_text(share)),
            role: Role::Visible,
        };
        chart.marks = (moment.step != Step::Result)
            .then_some(now)
            .into_iter()
            .collect();
        Some(chart)
    }
}

impl Timeline for GapTimeline {
    fn height(&self) -> f64 {
        200.0
    }

    fn compact_height(&self) -> f64 {
        140.0
    }

    fn figure(&self, size: Vec2, _: DrawOptions) -> Figure {
        let Some(chart) = self.chart() else {
            let mut figure = Figure::new(size);
            figure.placeholder("There is no obstacle to sweep against.");
            return figure;
        };
        chart.figure(size)
    }

    fn place_at(&self, size: Vec2, _: Point, pointer: Point) -> Place {
        let moment = &self.0;
        let (Some(chart), Some(study)) = (self.chart(), moment.study()) else {
            return moment.place;
        };
        let view = ChartView::new(&chart, size, None);
        let is_near = |&time: &f64| (view.screen(point(time, 0.0)).x - pointer.x).abs() <= SNAP;
        let pointed = (view.x_value(pointer.x).clamp(0.0, 1.0) * 1000.0).round() / 1000.0;
        let time = Some(moment.hit_time().filter(is_near).unwrap_or(pointed));
        if matches!(moment.step, Step::Leg(_)) {
            return Place {
                time,
                ..moment.place
            };
        }
        let run = &moment.run;
        let stepped = run
            .studies
            .iter()
            .position(|other| other.obstacle == study.obstacle);
        let step = stepped.and_then(|study| run.step_of(Step::Impact { study }));
        Place {
            time,
            pick: moment.place.pick,
            ..Place::step(step.unwrap_or(run.step_of_leg(0)))
        }
    }
}
