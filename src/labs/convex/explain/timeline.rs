//! A row for each axis, and the row in which all of them overlap.

use super::moment::Moment;
use super::run::Step;
use super::study::Study;
use super::subjects;
use crate::algorithms::convex::AxisSource;
use crate::algorithms::geometry::{Point, Span, Vec2};
use crate::figure::time_chart::{TimeBar, TimeChart, TimeRow, TimeScale};
use crate::figure::{Figure, Mention, Role};
use crate::lab::{DrawOptions, Place, Timeline};
use crate::labs::convex::names::{self, cleaned_time};
use crate::words::{grouped, time_text};

const ROW_HEIGHT: f64 = 29.0;
/// The room above the rows, and that of the ticks under them.
const MARGINS: [f64; 2] = [6.0, 22.0];
const MOVE: Span = Span {
    entry: 0.0,
    exit: 1.0,
};

impl Timeline for Moment {
    fn height(&self) -> f64 {
        let most = self.run.studies.iter().map(|study| study.rows.len()).max();
        height_for(most.unwrap_or(0).clamp(3, 7))
    }

    fn compact_height(&self) -> f64 {
        height_for(3)
    }

    fn is_used(&self) -> bool {
        !self.run.scene.pushes_out()
    }

    fn figure(&self, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        let (Some(study), Some(pair)) = (self.study(), self.pair_at(0.0)) else {
            figure.placeholder("There is no obstacle to sweep against.");
            return figure;
        };
        let known = known_rows(self, study);
        let shown = shown_rows(self, study, size);
        let mut mentions = Vec::new();
        let mut rows = Vec::new();
        for &index in &shown {
            let timed = study.rows[index];
            let name = names::short_axis(&pair, timed.test.source);
            mentions.extend(subjects::named(&name).map(|edge| Mention::new(&name, edge)));
            let role = match timed.test.source {
                AxisSource::EdgeOfA(_) => Role::P,
                AxisSource::EdgeOfB(_) => Role::Q,
                _ => Role::Active,
            };
            let mut row = time_row(name, (index < known).then_some(timed.span), "never", role);
            if matches!(self.step, Step::Row { index: current, .. } if current == index) {
                row.bands.push((Span::ALWAYS, Role::Lit.faded(0.6)));
            }
            rows.push(row);
        }
        let name = match study.rows.len() {
            count if count > shown.len() => format!("All {}", grouped(count)),
            _ => "All".into(),
        };
        let is_known = known == study.rows.len() && !matches!(self.step, Step::Row { .. });
        let never = if study.motion == Vec2::ZERO {
            "the two keep their places"
        } else {
            "never at once"
        };
        rows.push(time_row(
            name,
            is_known.then_some(study.cast.map(|cast| cast.span)),
            never,
            Role::Hit,
        ));

        let has_handle = self.step != Step::Result;
        let chart = TimeChart {
            scale: scale(&marked_times(self, size), size),
            rows,
            shaded: Some(MOVE),
            handle: has_handle.then(|| (self.share(), time_text(self.share()))),
        };
        chart.draw(&mut figure, MARGINS[0], size.y - MARGINS[1]);
        figure.link(&mentions, options.hover);
        figure
    }

    fn place_at(&self, size: Vec2, _: Point, pointer: Point) -> Place {
        let times = marked_times(self, size);
        let time = Some(scale(&times, size).snapped_time_at(pointer.x, &times));
        if matches!(
            self.step,
            Step::Row { .. } | Step::Span { .. } | Step::Leg(_)
        ) {
            return Place { time, ..self.place };
        }
        let obstacle = self.study().map(|study| study.obstacle);
        let study = self
            .run
            .studies
            .iter()
            .position(|study| Some(study.obstacle) == obstacle);
        let step = study.and_then(|study| self.run.step_of(Step::Span { study }));
        Place {
            time,
            pick: self.place.pick,
            ..Place::step(step.unwrap_or(self.run.step_of_leg(0)))
        }
    }
}

/// With the row for all of them.
fn height_for(axes: usize) -> f64 {
    MARGINS[0] + MARGINS[1] + ROW_HEIGHT * (axes + 1) as f64
}

fn known_rows(moment: &Moment, study: &Study) -> usize {
    match moment.step {
        _ if moment.run.logged.is_some() => study.rows.len(),
        Step::Row { index, .. } => index + 1,
        Step::Span { .. } | Step::Leg(_) | Step::Result => study.rows.len(),
        _ => 0,
    }
}

/// As many as there is room for: the step's own, those that decide, and then their neighbours.
fn shown_rows(moment: &Moment, study: &Study, size: Vec2) -> Vec<usize> {
    let room = (((size.y - height_for(0)) / ROW_HEIGHT + 0.01) as usize).max(2);
    let known = known_rows(moment, study);
    let current = matches!(moment.step, Step::Row { .. }).then(|| known - 1);
    let tightest = study.tightest(known).into_iter().flatten();
    let mut shown = Vec::new();
    for index in current
        .into_iter()
        .chain(tightest)
        .chain((0..known).rev())
        .chain(known..study.rows.len())
    {
        if shown.len() == room {
            break;
        }
        if !shown.contains(&index) {
            shown.push(index);
        }
    }
    shown.sort_unstable();
    shown
}

/// `span` is `None` until it has been worked out.
#[expect(
    clippy::option_option,
    reason = "a span may be unknown, or known to be never"
)]
fn time_row(name: String, span: Option<Option<Span>>, never: &str, role: Role) -> TimeRow {
    let bar = |span: Span| TimeBar {
        span: Span {
            entry: cleaned_time(span.entry),
            exit: cleaned_time(span.exit),
        },
        ink: role.into(),
        shows_exit: true,
    };
    TimeRow {
        name,
        is_pending: span.is_none(),
        bars: span.flatten().map(bar).into_iter().collect(),
        note: (span == Some(None)).then(|| (never.into(), role.into())),
        ..TimeRow::default()
    }
}

/// The times that the scale has room for, and that the handle snaps to.
fn marked_times(moment: &Moment, size: Vec2) -> Vec<f64> {
    let mut times = vec![0.0, 1.0];
    if let Some(study) = moment.study() {
        let of_rows = shown_rows(moment, study, size)
            .into_iter()
            .filter_map(|index| study.rows[index].span);
        times.extend(
            of_rows
                .chain(study.cast.map(|cast| cast.span))
                .flat_map(|span| [span.entry, span.exit]),
        );
    }
    // The scale has a slot for each far-off time, so it can take only a few.
    times.retain(|time| time.is_finite());
    let (near, mut far): (Vec<f64>, Vec<f64>) = times
        .into_iter()
        .partition(|time| (-1.5..=3.0).contains(time));
    far.sort_by(f64::total_cmp);
    if far.len() > 4 {
        far.drain(2..far.len() - 2);
    }
    [near, far].concat()
}

fn scale(times: &[f64], size: Vec2) -> TimeScale {
    TimeScale::around_move(times, 92.0, size.x - 16.0)
}
