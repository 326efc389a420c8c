//! Energy and momentum over time.

use super::moment::Moment;
use super::names::{seconds, to_digits};
use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, point};
use crate::algorithms::simulation::{Detection, Recording, Sample};
use crate::figure::{Align, Figure, Font, Role, Stroke, stroke};
use crate::words::short;

const FONT: Font = Font::sans(11.5);
/// Where the plots start, to leave room for the numbers on their left.
const LEFT: f64 = 48.0;

pub fn draw(figure: &mut Figure, moment: &Moment) {
    let Some(recording) = moment.runs.main() else {
        figure.placeholder("There is no run to plot.");
        return;
    };
    let recording = recording.borrow();
    let width = figure.size.x;
    let height = figure.size.y - 16.0;

    let energy = Plot {
        title: "Energy",
        curves: energy_curves(moment),
        now: moment.time,
        end: recording.end,
    };
    let momentum = Plot {
        title: "Momentum",
        curves: momentum_curves(moment, &recording),
        ..energy
    };
    energy.draw(figure, Rect::from_xywh(0.0, 0.0, width, height * 0.42));
    momentum.draw(
        figure,
        Rect::from_xywh(0.0, height * 0.42, width, height * 0.58),
    );

    let y = height + 7.0;
    figure.text(point(LEFT, y), Align::Left, "t = 0", FONT, Role::Muted);
    let end = seconds(recording.end);
    figure.text(point(width - 8.0, y), Align::Right, end, FONT, Role::Muted);
}

/// One for each run.
fn energy_curves(moment: &Moment) -> Vec<Curve> {
    let mut curves = Vec::new();
    for recording in moment.runs.recordings() {
        let recording = recording.borrow();
        let mut curve = Curve::new(&recording, stroke(Role::P, 1.8), |sample| sample.energy);
        if moment.is_side_by_side() {
            curve.name = Some(recording.detection.name());
            if recording.detection == Detection::Discrete {
                curve.stroke = stroke(Role::Q, 3.5);
            }
        }
        curves.push(curve);
    }
    curves
}

/// For each axis, the bodies' momentum, and that plus what the walls have taken.
fn momentum_curves(moment: &Moment, recording: &Recording) -> Vec<Curve> {
    let of_bodies = |axis: Axis, role: Role| {
        Curve::new(recording, stroke(role, 1.5), |sample| sample.momentum[axis])
    };
    let with_walls = |axis: Axis, role: Role| {
        Curve::new(recording, stroke(role, 2.2).dotted(), |sample| {
            sample.momentum[axis] + sample.wall_momentum[axis]
        })
    };
    let x = of_bodies(Axis::X, Role::X).named("x");
    let y = of_bodies(Axis::Y, Role::Y).named("y");
    if moment.world().arena.is_none() {
        return vec![x, y];
    }
    // One entry in the legend does for both dotted curves.
    vec![
        x,
        with_walls(Axis::X, Role::X),
        y,
        with_walls(Axis::Y, Role::Y).named("with the walls"),
    ]
}

/// A value over time.
struct Curve {
    /// Its entry in the legend.
    name: Option<&'static str>,
    stroke: Stroke,
    /// Each point's x is a time and its y a value.
    points: Vec<Point>,
}

impl Curve {
    /// Holds each sample's value until the next sample.
    fn new(recording: &Recording, stroke: Stroke, value: impl Fn(&Sample) -> f64) -> Self {
        let samples = recording.coverage.samples.as_slice();
        let mut points = Vec::new();
        for (index, sample) in samples.iter().enumerate() {
            let until = samples
                .get(index + 1)
                .map_or(recording.coverage.time, |next| next.time);
            points.push(point(sample.time, value(sample)));
            points.push(point(until, value(sample)));
        }
        Self {
            name: None,
            stroke,
            points,
        }
    }

    fn named(self, name: &'static str) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }
}

/// Curves that share their axes.
struct Plot {
    title: &'static str,
    curves: Vec<Curve>,
    now: f64,
    end: f64,
}

impl Plot {
    fn draw(&self, figure: &mut Figure, room: Rect) {
        self.draw_heading(figure, room);

        let area = Rect::from_points(
            point(LEFT, room.y0 + 25.0),
            point(room.x1 - 8.0, room.y1 - 6.0),
        );
        let values = || {
            self.curves
                .iter()
                .flat_map(|curve| &curve.points)
                .map(|p| p.y)
        };
        let axes = Axes {
            area,
            end: self.end,
            low: values().fold(0.0, f64::min),
            high: values().fold(0.0, f64::max),
        };
        for value in [axes.low, axes.high, 0.0] {
            axes.draw_rule(figure, value);
        }
        for curve in &self.curves {
            let points: Vec<Point> = curve
                .points
                .iter()
                .map(|p| point(axes.x(p.x), axes.y(p.y)))
                .collect();
            figure.line(merge_level_stretches(&points), curve.stroke);
        }
        let x = axes.x(self.now);
        figure.line(
            [point(x, area.y0 - 3.0), point(x, area.y1 + 3.0)],
            stroke(Role::Text, 1.2),
        );
    }

    /// The title on the left, and the legend on the right.
    fn draw_heading(&self, figure: &mut Figure, room: Rect) {
        let y = room.y0 + 10.0;
        figure.text(
            point(8.0, y),
            Align::Left,
            self.title,
            Font::bold(12.5),
            Role::Text,
        );
        let mut right = room.x1 - 8.0;
        for curve in self.curves.iter().rev() {
            if let Some(name) = curve.name {
                figure.text(point(right, y), Align::Right, name, FONT, Role::Muted);
                right -= FONT.width(name) + 28.0;
                figure.line(
                    [point(right + 8.0, y), point(right + 24.0, y)],
                    curve.stroke,
                );
            }
        }
    }
}

/// Maps times from 0 to `end`, and values from `low` to `high`, onto an area.
struct Axes {
    area: Rect,
    end: f64,
    low: f64,
    high: f64,
}

impl Axes {
    fn x(&self, time: f64) -> f64 {
        self.area.x0 + fraction(time, self.end) * self.area.width()
    }

    fn y(&self, value: f64) -> f64 {
        self.area.y1 - fraction(value - self.low, self.high - self.low) * self.area.height()
    }

    /// A level line at a value, with its number unless that would run into the zero.
    fn draw_rule(&self, figure: &mut Figure, value: f64) {
        let y = self.y(value);
        figure.line(
            [point(self.area.x0, y), point(self.area.x1, y)],
            stroke(Role::Rule, 1.0),
        );
        let is_crowded = value != 0.0 && (y - self.y(0.0)).abs() < 12.0;
        if !is_crowded {
            let room = Rect::from_xywh(0.0, y - 7.0, 42.0, 14.0);
            let number = short(to_digits(value, 3));
            figure.text_in(room, Align::Right, &number, FONT, Role::Muted);
        }
    }
}

fn fraction(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Leaves out the inner points of each level stretch. Otherwise a dotted line's dots run together.
fn merge_level_stretches(points: &[Point]) -> Vec<Point> {
    let is_inner = |i: usize| {
        if i == 0 || i + 1 == points.len() {
            return false;
        }
        (points[i + 1].y - points[i].y).abs() + (points[i - 1].y - points[i].y).abs() < 0.01
    };
    (0..points.len())
        .filter(|&i| !is_inner(i))
        .map(|i| points[i])
        .collect()
}
