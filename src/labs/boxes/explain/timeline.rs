//! When A overlaps an obstacle on x, on y and on both, drawn over the move from t = 0 to 1.

use super::axis_role;
use super::measures::time_subject;
use super::moment::{Moment, SpanEnd, Topic};
use super::steps::SweepStep;
use crate::algorithms::geometry::{Axis, Point, Span, Vec2, point};
use crate::figure::time_chart::{TimeBar, TimeChart, TimeRow, TimeScale};
use crate::figure::{Align, Figure, Font, Mention, Role};
use crate::lab::{DrawOptions, Place, Timeline};
use crate::words::{distinct, time_text};

/// In less width than this, the rows have short names.
const MIN_WIDTH_FOR_LONG_NAMES: f64 = 520.0;
const RIGHT_MARGIN: f64 = 16.0;
/// The times of the move.
const MOVE: Span = Span {
    entry: 0.0,
    exit: 1.0,
};

impl Timeline for Moment {
    fn height(&self) -> f64 {
        150.0
    }

    fn compact_height(&self) -> f64 {
        122.0
    }

    fn is_used(&self) -> bool {
        self.scene().rules.routine.sweeps()
    }

    fn figure(&self, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        let chart = TimeChart {
            scale: time_scale(self, size.x),
            rows: span_rows(self, size.x),
            shaded: Some(MOVE),
            // An overview shows A at its end, which is no time of the leg on view.
            handle: (!self.is_overview()).then(|| (self.time, time_text(self.time))),
        };
        chart.draw(&mut figure, 10.0, size.y - 22.0);
        figure.link(&time_mentions(self), options.hover);
        if !self.leg().is_swept() {
            let at = point(18.0, size.y - 11.0);
            figure.text(at, Align::Left, "unused", Font::sans(11.5), Role::Muted);
        }
        figure
    }

    fn place_at(&self, size: Vec2, _: Point, pointer: Point) -> Place {
        let time = time_scale(self, size.x).snapped_time_at(pointer.x, &marked_times(self));
        let from = if self.topic == Topic::Result {
            self.response_of(self.leg_index)
        } else {
            self.place
        };
        Place {
            time: Some(time),
            pick: self.place.pick,
            ..from
        }
    }
}

/// The times that the scale has room for, and that the handle snaps to.
fn marked_times(moment: &Moment) -> Vec<f64> {
    let mut times = Vec::new();
    for axis in Axis::BOTH {
        if let Some(span) = moment.span(axis) {
            times.extend([span.entry, span.exit]);
        }
    }
    times.extend([moment.leg().end_time(), 0.0, 1.0]);
    times
}

/// It leaves room on its left for the rows' names.
fn time_scale(moment: &Moment, width: f64) -> TimeScale {
    let is_assumed = Axis::BOTH.iter().any(|&axis| moment.assumes_overlap(axis));
    let left = match (width < MIN_WIDTH_FOR_LONG_NAMES, is_assumed) {
        (true, false) => 62.0,
        (true, true) => 94.0,
        (false, _) => 118.0,
    };
    TimeScale::around_move(&marked_times(moment), left, width - RIGHT_MARGIN)
}

/// The labels at the ends of each axis's bar.
fn time_mentions(moment: &Moment) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for axis in Axis::BOTH {
        if let Some(span) = moment.span(axis) {
            let [entry, exit] = distinct(span.entry, span.exit);
            mentions.extend([
                Mention::new(format!("entry {entry}"), time_subject(axis, SpanEnd::Entry)),
                Mention::new(format!("exit {exit}"), time_subject(axis, SpanEnd::Exit)),
            ]);
        }
    }
    mentions
}

/// The rows for x, for y and for both, each as far as stepping has worked it out.
fn span_rows(moment: &Moment, width: f64) -> Vec<TimeRow> {
    let is_narrow = width < MIN_WIDTH_FOR_LONG_NAMES;
    let row = |name: String, span: Option<Span>, never: &str, role: Role, knows: [bool; 2]| {
        let [knows_entry, shows_exit] = knows;
        let ink = role.into();
        let mut row = TimeRow {
            name,
            is_pending: !knows_entry,
            ..TimeRow::default()
        };
        match span {
            _ if !knows_entry => {}
            Some(span) => row.bars.push(TimeBar {
                span,
                ink,
                shows_exit,
            }),
            None => row.note = moment.tested.map(|_| (never.into(), ink)),
        }
        row
    };
    let on_axis = |axis: Axis| {
        let name = match (is_narrow, moment.assumes_overlap(axis)) {
            (true, false) => format!("On {axis}"),
            (true, true) => format!("{axis} assumed"),
            (false, false) => format!("Overlap on {axis}"),
            (false, true) => format!("Assumed on {axis}"),
        };
        row(
            name,
            moment.span(axis),
            "never: no motion and no overlap",
            axis_role(axis),
            [SpanEnd::Entry, SpanEnd::Exit].map(|end| moment.knows(axis, end)),
        )
    };
    let on_both = row(
        if is_narrow { "Both" } else { "On both" }.into(),
        moment.span_on_both(),
        "never at once",
        Role::Hit,
        [moment.has_reached(SweepStep::Apart); 2],
    );
    vec![on_axis(Axis::X), on_axis(Axis::Y), on_both]
}
