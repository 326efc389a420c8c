//! Energy and momentum over time.

use super::moment::Moment;
use super::seconds;
use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, point};
use crate::algorithms::simulation::{Detection, Sample};
use crate::figure::{Align, Figure, Font, Role, Stroke, stroke};
use crate::words::short;

const FONT: Font = Font::sans(11.5);

struct Curve {
    name: String,
    pen: Stroke,
    /// As (time, value), holding each value until the next.
    points: Vec<Point>,
}

pub fn draw(figure: &mut Figure, m: &Moment) {
    let Some(run) = m.playback.run().map(std::cell::RefCell::borrow) else {
        return figure.placeholder("There is no run to plot.");
    };
    let curve = |run: &crate::algorithms::simulation::Run,
                 name: &str,
                 pen: Stroke,
                 value: &dyn Fn(&Sample) -> f64| {
        let ends = run
            .reach
            .samples
            .iter()
            .skip(1)
            .map(|sample| sample.time)
            .chain([run.reach.time]);
        let points = run
            .reach
            .samples
            .iter()
            .zip(ends)
            .flat_map(|(sample, end)| [sample.time, end].map(|time| point(time, value(sample))));
        Curve {
            name: name.into(),
            pen,
            points: points.collect(),
        }
    };
    let energies = m
        .playback
        .runs()
        .map(std::cell::RefCell::borrow)
        .map(|run| {
            let name = if m.views.len() > 1 {
                run.detection.name()
            } else {
                ""
            };
            let pen = if run.detection == Detection::Discrete && m.views.len() > 1 {
                stroke(Role::Q, 3.5)
            } else {
                stroke(Role::P, 1.8)
            };
            curve(&run, name, pen, &|sample| sample.energy)
        });
    let mut momenta = Vec::new();
    for (axis, role) in [(Axis::X, Role::X), (Axis::Y, Role::Y)] {
        momenta.push(curve(
            &run,
            &axis.to_string(),
            stroke(role, 1.5),
            &|sample| sample.momentum[axis],
        ));
        if m.world().arena.is_some() {
            let name = if axis == Axis::Y {
                "with the walls"
            } else {
                ""
            };
            momenta.push(curve(&run, name, stroke(role, 2.2).dotted(), &|sample| {
                sample.momentum[axis] + sample.walls[axis]
            }));
        }
    }
    let (width, height) = (figure.size.x, figure.size.y - 16.0);
    plot(
        figure,
        Rect::from_xywh(0.0, 0.0, width, height * 0.42),
        "Energy",
        &energies.collect::<Vec<Curve>>(),
        [m.time, run.end],
    );
    plot(
        figure,
        Rect::from_xywh(0.0, height * 0.42, width, height * 0.58),
        "Momentum",
        &momenta,
        [m.time, run.end],
    );
    figure.text(
        point(48.0, height + 7.0),
        Align::Left,
        "t = 0",
        FONT,
        Role::Muted,
    );
    figure.text(
        point(width - 8.0, height + 7.0),
        Align::Right,
        seconds(run.end),
        FONT,
        Role::Muted,
    );
}

fn plot(figure: &mut Figure, room: Rect, title: &str, curves: &[Curve], [now, end]: [f64; 2]) {
    figure.text(
        point(8.0, room.y0 + 10.0),
        Align::Left,
        title,
        Font::bold(12.5),
        Role::Text,
    );
    let mut right = room.x1 - 8.0;
    for curve in curves.iter().rev().filter(|curve| !curve.name.is_empty()) {
        figure.text(
            point(right, room.y0 + 10.0),
            Align::Right,
            &curve.name,
            FONT,
            Role::Muted,
        );
        right -= FONT.width(&curve.name) + 28.0;
        figure.line(
            [8.0, 24.0].map(|x| point(right + x, room.y0 + 10.0)),
            curve.pen,
        );
    }
    let area = Rect::from_points(
        point(48.0, room.y0 + 25.0),
        point(room.x1 - 8.0, room.y1 - 6.0),
    );
    let [low, high] = curves
        .iter()
        .flat_map(|curve| &curve.points)
        .fold([0.0_f64; 2], |[low, high], p| [low.min(p.y), high.max(p.y)]);
    let share = |value: f64, of: f64| if of > 0.0 { value / of } else { 0.0 };
    let place = |p: Point| {
        point(
            area.x0 + share(p.x, end) * area.width(),
            area.y1 - share(p.y - low, high - low) * area.height(),
        )
    };
    for value in [low, high, 0.0] {
        let y = place(point(0.0, value)).y;
        figure.line(
            [point(area.x0, y), point(area.x1, y)],
            stroke(Role::Rule, 1.0),
        );
        let crowded = value != 0.0 && (y - place(Point::ZERO).y).abs() < 12.0;
        if !crowded {
            figure.text_in(
                Rect::from_xywh(0.0, y - 7.0, 42.0, 14.0),
                Align::Right,
                &short(format!("{value:.2e}").parse().unwrap_or(value)),
                FONT,
                Role::Muted,
            );
        }
    }
    for curve in curves {
        let mut points: Vec<Point> = curve.points.iter().copied().map(place).collect();
        // A level stretch is one segment, or its dots would run together.
        let level = |i: usize| {
            i > 0
                && points.get(i + 1).is_some_and(|next| {
                    (next.y - points[i].y).abs() + (points[i - 1].y - points[i].y).abs() < 0.01
                })
        };
        points = (0..points.len())
            .filter(|&i| !level(i))
            .map(|i| points[i])
            .collect();
        figure.line(points, curve.pen);
    }
    let x = place(point(now, 0.0)).x;
    figure.line(
        [point(x, area.y0 - 3.0), point(x, area.y1 + 3.0)],
        stroke(Role::Text, 1.2),
    );
}
