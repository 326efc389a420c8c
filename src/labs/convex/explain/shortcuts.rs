//! What two cheaper tests make of a turning move: its two ends alone, and a cast with no turn.

use super::canvas::ring_of;
use super::moment::Moment;
use super::study::Study;
use crate::algorithms::convex::{Convex, Impact};
use crate::algorithms::geometry::{Point, Rect, Vec2, vec2};
use crate::figure::{Align, Figure, Font, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::lab::check::agree;
use crate::words::time_text;

const LINE_HEIGHT: f64 = 16.0;
/// A narrower picture would have no room for its finding.
const MIN_WIDTH: f64 = 180.0;

/// One of the two tests.
struct Shortcut<'a> {
    title: &'static str,
    /// A as the test takes it to be at the end of the move.
    end: &'a Convex,
    finding: String,
    /// What is wrong with that finding.
    fault: Option<&'static str>,
}

fn fault(study: &Study, found: Option<f64>) -> Option<&'static str> {
    match (study.impact?, found) {
        (Impact::Hit { .. }, None) => Some("it misses the hit"),
        (Impact::Hit { time, .. }, Some(found)) if agree(found, time) => None,
        (Impact::Hit { time, .. }, Some(found)) if found < time => Some("too early"),
        (Impact::Hit { .. }, Some(_)) => Some("too late"),
        (Impact::Miss, Some(_)) => Some("false"),
        _ => None,
    }
}

pub fn figure(moment: &Moment, size: Vec2, options: DrawOptions) -> Option<Figure> {
    let (course, study, pair) = (&moment.run.course, moment.study()?, moment.pair_at(0.0)?);
    let turned = course.a_at(study.leg.run_time(1.0));
    let of_ends = course.first_end_that_overlaps(study.obstacle, &study.leg);
    let of_cast = course.straight_hit_time(study.obstacle, &study.leg);
    let shortcuts = [
        Shortcut {
            title: "The two ends alone",
            end: &turned,
            finding: of_ends.map_or("No overlap".into(), |time| format!("Overlap at t = {time}")),
            fault: fault(study, of_ends),
        },
        Shortcut {
            title: "A cast with no turn",
            end: pair.a,
            finding: of_cast.map_or("No hit".into(), |time| {
                format!("A hit at t = {}", time_text(time))
            }),
            fault: fault(study, of_cast),
        },
    ];

    let [start, of_b] = pair.shifts;
    let end = start + study.leg.motion;
    let end_of_b = of_b + course.obstacles.all[study.obstacle].motion;
    let bounds = [
        pair.a.bounds + end,
        turned.bounds + end,
        pair.b.bounds + of_b,
        pair.b.bounds + end_of_b,
    ]
    .into_iter()
    .fold(pair.a.bounds + start, |all, bounds| all.union(bounds));
    let view_in = |cell: Vec2| {
        let room = vec2(cell.x, (cell.y - 2.0 * LINE_HEIGHT - 6.0).max(20.0));
        fitted(bounds, room, options.y_down)
    };
    let [beside, stacked] = [vec2(size.x / 2.0, size.y), vec2(size.x, size.y / 2.0)];
    let is_stacked = beside.x < MIN_WIDTH || view_in(stacked).scale > view_in(beside).scale;
    let cell = if is_stacked { stacked } else { beside };
    let (view, second) = (view_in(cell), (size - cell).to_point());

    let mut figure = Figure::new(size);
    for (shortcut, corner) in shortcuts.into_iter().zip([Point::ZERO, second]) {
        let mut picture = Figure::new(view.size);
        let pens = [
            stroke(Role::Q, 1.6),
            stroke(Role::P, 1.6),
            stroke(Role::P, 1.6).dashed(),
            stroke(Role::Q, 1.6).dashed(),
        ];
        for ((shape, shift), pen) in [(pair.b, of_b), (pair.a, start), (shortcut.end, end)]
            .into_iter()
            .chain((end_of_b != of_b).then_some((pair.b, end_of_b)))
            .zip(pens)
        {
            let ring = ring_of(&view, shape, shift);
            picture.ring(
                &ring,
                (ring.len() > 2).then(|| pen.ink.role.faded(0.2)),
                Some(pen),
            );
        }
        figure.inset(corner + vec2(0.0, LINE_HEIGHT + 3.0), picture);
        let row = |y: f64| corner + vec2(cell.x / 2.0, y);
        figure.text(
            row(0.6 * LINE_HEIGHT),
            Align::Center,
            shortcut.title,
            Font::bold(12.5),
            Role::Text,
        );
        let (text, role) = match shortcut.fault {
            Some(fault) => (format!("{}: {fault}", shortcut.finding), Role::Hit),
            None => (shortcut.finding, Role::Text),
        };
        figure.text(
            row(cell.y - 0.6 * LINE_HEIGHT),
            Align::Center,
            text,
            Font::sans(12.5),
            role,
        );
    }
    let border = if is_stacked {
        vec2(size.x, 0.0)
    } else {
        vec2(0.0, size.y)
    };
    figure.line([second, second + border], stroke(Role::Rule, 1.0));
    Some(figure)
}

/// With no room left for labels.
fn fitted(bounds: Rect, size: Vec2, y_down: bool) -> Viewport {
    let view = Viewport::fit(bounds, size, y_down);
    let scale = ((size.x - 12.0) / bounds.width()).min((size.y - 6.0) / bounds.height());
    Viewport {
        center: bounds.center(),
        scale: if scale.is_finite() && scale > 0.0 {
            scale
        } else {
            view.scale
        },
        ..view
    }
}
