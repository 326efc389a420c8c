use super::*;
use crate::algorithms::geometry::{Rect, point, vec2};
use crate::figure::Role;
use crate::figure::stroke;

const SIZE: Vec2 = vec2(360.0, 220.0);

fn chart(scale: Scale, style: SeriesStyle, points: &[(f64, f64)]) -> Chart {
    Chart {
        x: ChartAxis::new("n", scale),
        y: ChartAxis::new("Tests", scale),
        series: vec![Series {
            name: "sweep".into(),
            style,
            stroke: stroke(Role::P, 2.0),
            points: points.iter().map(|&(x, y)| point(x, y)).collect(),
        }],
        marks: Vec::new(),
    }
}

fn read_at(chart: &Chart, x: f64) -> Option<String> {
    let view = ChartView::new(chart, SIZE, None);
    chart.read(&mut Figure::new(SIZE), &view, view.screen(point(x, 1.0)))
}

#[test]
fn a_log_axis_spaces_equal_ratios_equally_and_leaves_out_zero() {
    let points = [(0.0, 0.0), (3.0, 7.0), (30.0, 700.0), (300.0, 70_000.0)];
    let chart = chart(Scale::Log, SeriesStyle::Dots, &points);
    let view = ChartView::new(&chart, SIZE, None);
    let [_, a, b, c] = points.map(|(x, y)| view.screen(point(x, y)));
    assert!((a.midpoint(c) - b).hypot2() < 1e-12);
    assert!(view.area.contains(a) && view.area.contains(c) && c.y < a.y);
    let numbers: Vec<String> = view.y_ticks().into_iter().map(|tick| tick.text).collect();
    assert_eq!(numbers, ["10", "100", "1000", "10⁴", "10⁵"]);
}

#[test]
fn dots_are_read_where_they_were_measured_and_steps_anywhere() {
    let points = [(1.0, 5.0), (4.0, -2.5), (9.0, -2.5)];
    let dots = chart(Scale::Linear, SeriesStyle::Dots, &points);
    assert_eq!(read_at(&dots, 3.3).unwrap(), "n: 4\nsweep: −2.5");
    let steps = chart(Scale::Linear, SeriesStyle::Steps, &points);
    assert_eq!(read_at(&steps, 3.3).unwrap(), "n: 3.3\nsweep: 5");
    assert_eq!(read_at(&steps, 9.1), None);
}

#[test]
fn a_zoom_stays_inside_the_chart_and_ends_when_it_takes_in_all_of_it() {
    let chart = chart(Scale::Linear, SeriesStyle::Dots, &[(0.0, 0.0), (8.0, 8.0)]);
    let view = |zoom| ChartView::new(&chart, SIZE, zoom);
    let whole = view(None).bounds;
    let strayed = view(Some(Rect::new(50.0, 1.0, 52.0, 3.0)));
    assert!(strayed.is_zoomed);
    assert_eq!(strayed.bounds.x0, whole.x1 - 2.0);
    assert_eq!(view(Some(whole.inflate(1.0, 1.0))), view(None));
}

#[test]
fn a_chart_is_found_inside_other_figures() {
    let chart = chart(Scale::Linear, SeriesStyle::Steps, &[]);
    let mut inner = Figure::new(SIZE);
    inner.inset(point(1.0, 2.0), chart.figure(SIZE));
    let mut outer = Figure::new(SIZE);
    outer.inset(point(10.0, 20.0), inner);
    let mut corners = Vec::new();
    outer.visit_charts(Point::ZERO, &mut |_, at, _| corners.push(at));
    assert_eq!(corners, [point(11.0, 22.0)]);
}
