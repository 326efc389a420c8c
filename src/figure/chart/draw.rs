//! Draws a chart: its heading, its axes, its series and its marks.

use super::view::{FONT, MARGIN, ROW_HEIGHT, SWATCH_WIDTH, TITLE_FONT, legend_places};
use super::{Callout, Chart, ChartView, Series, SeriesStyle};
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};
use crate::figure::{Align, Figure, Font, Label, LabelSpace, Role, stroke};

const MARK_FONT: Font = Font::bold(11.5);
/// Labels keep off a series only if it has no more points than this.
const MAX_AVOIDED_POINTS: usize = 200;

pub fn chart(chart: &Chart, view: &ChartView) -> Figure {
    let mut figure = Figure::new(view.size);
    draw_heading(&mut figure, chart);
    draw_axes(&mut figure, chart, view);

    // An inset cuts off what a zoom leaves outside the axes.
    let mut plot = Figure::new(view.area.extent());
    let inner = ChartView {
        area: plot.rect(),
        ..*view
    };
    let mut space = LabelSpace::new(plot.size);
    for series in &chart.series {
        draw_series(&mut plot, &mut space, series, &inner);
    }
    let labels: Vec<Label> = chart
        .marks
        .iter()
        .map(|mark| draw_mark(&mut plot, &mut space, mark, &inner))
        .collect();
    for label in labels.iter().filter(|label| !label.text.is_empty()) {
        label.draw(&mut plot, &mut space);
    }
    figure.inset(view.area.origin(), plot);
    figure
}

fn draw_heading(figure: &mut Figure, chart: &Chart) {
    let at = point(MARGIN, ROW_HEIGHT / 2.0);
    figure.text(at, Align::Left, &chart.y.title, TITLE_FONT, Role::Text);
    for (series, at) in chart.series.iter().zip(legend_places(chart, figure.size.x)) {
        figure.line([at, at + vec2(SWATCH_WIDTH - 5.0, 0.0)], series.stroke);
        let at = at + vec2(SWATCH_WIDTH, 0.0);
        figure.text(at, Align::Left, &series.name, FONT, Role::Muted);
    }
}

fn draw_axes(figure: &mut Figure, chart: &Chart, view: &ChartView) {
    let area = view.area;
    let rule = stroke(Role::Rule, 1.0);
    for tick in view.y_ticks() {
        let y = view.screen_y(tick.position);
        figure.line([point(area.x0, y), point(area.x1, y)], rule);
        let at = point(area.x0 - 5.0, y);
        figure.text(at, Align::Right, tick.text, FONT, Role::Muted);
    }

    // The title takes the place of the last numbers, and long numbers skip their neighbours.
    let y = area.y1 + 11.0;
    let title = &chart.x.title;
    figure.text(
        point(area.x1, y),
        Align::Right,
        title,
        MARK_FONT,
        Role::Text,
    );
    let mut free = 0.0..area.x1 - MARK_FONT.width(title) - MARGIN;
    for tick in view.x_ticks() {
        let x = view.screen_x(tick.position);
        figure.line([point(x, area.y0), point(x, area.y1)], rule);
        let half_width = FONT.width(&tick.text) / 2.0;
        if free.contains(&(x - half_width)) && free.contains(&(x + half_width)) {
            figure.text(point(x, y), Align::Center, tick.text, FONT, Role::Muted);
            free.start = x + half_width + MARGIN;
        }
    }
}

fn draw_series(plot: &mut Figure, space: &mut LabelSpace, series: &Series, view: &ChartView) {
    let on_screen = series.points.iter().map(|&p| view.screen(p));
    let mut points: Vec<Point> = on_screen.filter(|p| p.is_finite()).collect();
    match series.style {
        SeriesStyle::Steps => points = staircase(&points),
        SeriesStyle::Line => {}
        SeriesStyle::Dots => {
            for &center in &points {
                plot.disc(center, series.stroke.width + 0.6, series.stroke.ink, None);
            }
        }
    }
    if points.len() <= MAX_AVOIDED_POINTS {
        for &[a, b] in points.array_windows() {
            space.avoid_segment(a, b);
        }
    }
    plot.line(points, series.stroke);
}

/// The corners of a line that holds each height until the next point. A level stretch is one
/// segment, or a dotted line's dots would run together.
fn staircase(points: &[Point]) -> Vec<Point> {
    let [first, .., last] = *points else {
        return Vec::new();
    };
    let mut corners = vec![first];
    let mut level = first.y;
    for &next in points {
        if (next.y - level).abs() >= 0.01 {
            corners.extend([point(next.x, level), next]);
            level = next.y;
        }
    }
    corners.push(point(last.x, level));
    corners
}

/// Returns the mark's label, which is placed once all marks are drawn.
fn draw_mark(plot: &mut Figure, space: &mut LabelSpace, mark: &Callout, view: &ChartView) -> Label {
    match mark {
        Callout::Line { x, label, stroke } => {
            let x = view.screen(point(*x, 1.0)).x;
            if x.is_finite() {
                plot.line([point(x, 0.0), point(x, plot.size.y)], *stroke);
                space.avoid_segment(point(x, 0.0), point(x, plot.size.y));
            }
            Label {
                anchor: point(x, 9.0),
                toward: vec2(1.0, 0.0),
                text: label.clone(),
                font: MARK_FONT,
                ink: stroke.ink,
            }
        }
        Callout::Dot { at, label, role } => {
            let center = view.screen(*at);
            if center.is_finite() {
                plot.disc(center, 5.0, *role, Some(stroke(Role::Text, 1.2)));
                space.avoid(Rect::around(center, 5.0));
            }
            Label {
                anchor: center,
                toward: vec2(1.0, 1.0),
                text: label.clone(),
                font: MARK_FONT,
                ink: Role::Text.into(),
            }
        }
    }
}
