//! Which part of a chart is on view, and where in its figure.

use super::{Callout, Chart, ChartAxis, Scale};
use crate::algorithms::geometry::{Point, Rect, Vec2, point};
use crate::figure::Font;
use crate::figure::scale::Tick;

pub(super) const FONT: Font = Font::sans(11.5);
pub(super) const TITLE_FONT: Font = Font::bold(12.5);
pub(super) const ROW_HEIGHT: f64 = 16.0;
pub(super) const SWATCH_WIDTH: f64 = 22.0;
pub(super) const MARGIN: f64 = 8.0;
/// The least room for the numbers on the left, so that stacked charts mostly line up.
const MIN_NUMBER_WIDTH: f64 = 34.0;
/// The share of an axis that is added beyond the data.
const PADDING: f64 = 0.05;
const MAX_ZOOM: f64 = 1e6;

/// The mapping between a chart's values and its figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartView {
    pub(super) size: Vec2,
    /// Where the series are drawn, in the figure.
    pub area: Rect,
    /// What `area` shows, as positions along the axes: logarithms on a log axis.
    pub bounds: Rect,
    pub is_zoomed: bool,
    pub(super) scales: [Scale; 2],
}

impl ChartView {
    /// Shows `zoom`, moved inside the whole chart if need be, or else the whole chart.
    pub fn new(chart: &Chart, size: Vec2, zoom: Option<Rect>) -> Self {
        let whole = whole_bounds(chart);
        let bounds = zoom.map_or(whole, |zoom| {
            let [x0, x1] = keep_inside([zoom.x0, zoom.x1], [whole.x0, whole.x1]);
            let [y0, y1] = keep_inside([zoom.y0, zoom.y1], [whole.y0, whole.y1]);
            Rect::new(x0, y0, x1, y1)
        });
        let last_row = legend_places(chart, size.x).last().map_or(0.0, |at| at.y);
        let top = last_row.max(ROW_HEIGHT / 2.0) + 13.0;
        let mut view = Self {
            size,
            area: Rect::new(0.0, top, size.x - MARGIN, (size.y - 19.0).max(top + 1.0)),
            bounds,
            is_zoomed: bounds != whole,
            scales: [chart.x.scale, chart.y.scale],
        };
        let widths = view.y_ticks().into_iter().map(|t| FONT.width(&t.text));
        view.area.x0 = widths.fold(MIN_NUMBER_WIDTH, f64::max) + MARGIN;
        view.area.x1 = view.area.x1.max(view.area.x0 + 1.0);
        view
    }

    pub(super) fn x_ticks(&self) -> Vec<Tick> {
        self.scales[0].ticks(self.bounds.x0, self.bounds.x1, self.area.width() / 44.0)
    }

    pub(super) fn y_ticks(&self) -> Vec<Tick> {
        self.scales[1].ticks(self.bounds.y0, self.bounds.y1, self.area.height() / 17.0)
    }

    pub(super) fn screen_x(&self, position: f64) -> f64 {
        self.area.x0 + (position - self.bounds.x0) / self.bounds.width() * self.area.width()
    }

    pub(super) fn screen_y(&self, position: f64) -> f64 {
        self.area.y1 - (position - self.bounds.y0) / self.bounds.height() * self.area.height()
    }

    /// Where a pair of values is in the figure. It is not finite if an axis has no place for it.
    pub fn screen(&self, values: Point) -> Point {
        point(
            self.screen_x(self.scales[0].position(values.x)),
            self.screen_y(self.scales[1].position(values.y)),
        )
    }

    pub fn x_value(&self, screen_x: f64) -> f64 {
        let share = (screen_x - self.area.x0) / self.area.width();
        self.scales[0].value(self.bounds.x0 + share * self.bounds.width())
    }
}

/// Where each series' entry in the legend starts. They follow the title, and wrap. A lone series
/// needs none.
pub(super) fn legend_places(chart: &Chart, width: f64) -> Vec<Point> {
    if chart.series.len() < 2 {
        return Vec::new();
    }
    let mut at = point(
        MARGIN + TITLE_FONT.width(&chart.y.title) + 14.0,
        ROW_HEIGHT / 2.0,
    );
    let mut places = Vec::new();
    for series in &chart.series {
        let entry_width = SWATCH_WIDTH + FONT.width(&series.name);
        if at.x + entry_width > width {
            at = point(MARGIN, at.y + ROW_HEIGHT);
        }
        places.push(at);
        at.x += entry_width + 12.0;
    }
    places
}

fn whole_bounds(chart: &Chart) -> Rect {
    let dots = chart.marks.iter().filter_map(|mark| match mark {
        Callout::Dot { at, .. } => Some(at),
        Callout::Line { .. } => None,
    });
    let points = chart.series.iter().flat_map(|s| &s.points).chain(dots);
    let [x0, x1] = span(&chart.x, points.clone().map(|p| p.x), PADDING / 2.0);
    let [y0, y1] = span(&chart.y, points.map(|p| p.y), PADDING);
    Rect::new(x0, y0, x1, y1)
}

/// The positions from which and to which an axis runs.
fn span(axis: &ChartAxis, values: impl Iterator<Item = f64>, padding: f64) -> [f64; 2] {
    let mut low = f64::INFINITY;
    let mut high = f64::NEG_INFINITY;
    for value in values.chain(axis.included.iter().copied()) {
        let position = axis.scale.position(value);
        if position.is_finite() {
            low = low.min(position);
            high = high.max(position);
        }
    }
    if low > high {
        return [0.0, 1.0];
    }
    let margin = if high > low {
        (high - low) * padding
    } else {
        high.abs().max(1.0) / 2.0
    };
    [low - margin, high + margin]
}

/// Slides a stretch of an axis until it lies within `whole`.
fn keep_inside([low, high]: [f64; 2], whole: [f64; 2]) -> [f64; 2] {
    let whole_length = whole[1] - whole[0];
    let length = (high - low).max(whole_length / MAX_ZOOM);
    if length >= whole_length * 0.999 {
        return whole;
    }
    let low = f64::midpoint(low, high) - length / 2.0;
    let low = low.min(whole[1] - length).max(whole[0]);
    [low, low + length]
}
