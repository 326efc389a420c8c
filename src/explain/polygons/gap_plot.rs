//! The gap between the two silhouettes at each height: the proof that its minimum lies at a vertex.

use super::moment::Moment;
use super::role;
use crate::explain::Look;
use crate::explain::grid::{multiples, tick};
use crate::explain::words::{full, short};
use crate::figure::{Align, Area, Figure, Font, Role, round_step, stroke};
use crate::geometry::{Point, Rect, point, vec2};
use crate::polygons::{Run, Side, Step, VertexId};

const FONT: Font = Font::sans(11.5);
/// More dots than this would only hide the curve.
const MOST_DOTS: usize = 400;

/// The curve as (gap, y), with two points at a y where it jumps.
pub fn curve(run: &Run) -> Vec<Point> {
    let [mut p, mut q] = Side::BOTH.map(|side| run.silhouettes[side].iter().peekable());
    let mut points = Vec::new();
    while let (Some(&left), Some(&right)) = (p.peek(), q.peek()) {
        let (from, to) = (left.from.max(right.from), left.to.min(right.to));
        if from < to {
            let gap = |y: f64| run.pair.edge(right.edge).x_at(y) - run.pair.edge(left.edge).x_at(y);
            points.extend([from, to].map(|y| point(gap(y), y)));
        }
        if left.to <= right.to {
            p.next()
        } else {
            q.next()
        };
    }
    points
}

pub fn draw(figure: &mut Figure, m: &Moment, look: Look) {
    if matches!(m.step, Step::Sort | Step::Event(_)) {
        return figure
            .placeholder("Once both silhouettes are known, this plots the gap between them at each height.");
    }
    let (pair, curve) = (&m.run.pair, curve(&m.run));
    let dot = |vertex: VertexId| {
        let hit = m.run.cast(vertex)?.hit?;
        Some(point(hit.gap(pair, vertex).estimate(), pair.point(vertex).y))
    };
    let all = curve.iter().copied().chain(m.run.casts.iter().filter_map(|cast| dot(cast.vertex)));
    let Some(data) = Rect::around(all) else {
        return figure.placeholder("P and Q share no height, so there is no gap to plot.");
    };
    let data = data.union(Rect::between(point(0.0, data.min.y), data.max));
    let pad = if data.height() > 0.0 { data.height() * 0.04 } else { data.max.y.abs().max(1.0) * 0.5 };
    let data = Rect { min: data.min - vec2(0.0, pad), max: data.max + vec2(data.width() * 0.04, pad) };
    let area = Rect::between(point(44.0, 22.0), point(figure.size.x - 12.0, figure.size.y - 22.0));
    let place = |p: Point| {
        let (across, up) = ((p.x - data.min.x) / data.width(), (p.y - data.min.y) / data.height());
        point(
            area.min.x + across * area.width(),
            area.min.y + if look.y_down { up } else { 1.0 - up } * area.height(),
        )
    };
    axes(figure, data, area, &place);
    figure.line(curve.into_iter().map(place), stroke(Role::Visible, 2.5));

    if let Step::Cast(vertex) = m.step
        && let y = place(pair.point(vertex)).y
        && (area.min.y..=area.max.y).contains(&y)
    {
        figure.line([point(area.min.x, y), point(area.max.x, y)], stroke(Role::Text, 1.0).dashed());
    }
    if let Some(best) = m.best().and_then(|best| m.hit_of(best)) {
        let x = place(point(best.gap, 0.0)).x;
        figure.line([point(x, area.min.y - 3.0), point(x, area.max.y)], stroke(Role::Hit, 1.5).dashed());
        let (label, font) = (format!("smallest {}", short(best.gap)), Font::bold(12.0));
        let half = font.width(&label) / 2.0;
        figure.text(
            point(x.min(figure.size.x - half).max(area.min.x + half), 9.0),
            Align::Centre,
            label,
            font,
            Role::Hit,
        );
    }

    let few = m.run.casts.len() <= MOST_DOTS / 5;
    let stride = m.run.casts.len().div_ceil(MOST_DOTS);
    for (i, cast) in m.casts().iter().enumerate() {
        let vertex = cast.vertex;
        let (current, hovered) = (m.step == Step::Cast(vertex), look.hover == Some(vertex.into()));
        let special = current || hovered || m.best() == Some(vertex);
        let Some(at) = dot(vertex).filter(|_| special || i % stride == 0) else { continue };
        let spot = place(at);
        if hovered {
            figure.disc(spot, 10.0, Role::Hover, None);
        }
        if current {
            figure.disc(spot, 5.5, Role::Current, Some(stroke(Role::Text, 1.3)));
        } else if m.leads(cast) {
            figure.disc(spot, 5.0, Role::Hit, Some(stroke(Role::Paper, 1.0)));
        } else {
            // Round for P and square for Q, so that they differ in a grey print too.
            let radius = if few { 3.5 } else { 1.2 };
            let corner = if vertex.side == Side::P { radius } else { 0.5 };
            figure.block(Rect::between(spot, spot).grow(radius), corner, role(vertex.side), None);
        }
        let tip = format!("{vertex} at y = {}", full(at.y));
        figure.target(vertex.into(), Area::Segment([spot, spot]), Some(tip));
    }
}

fn axes(figure: &mut Figure, data: Rect, area: Rect, place: &impl Fn(Point) -> Point) {
    let step = round_step(data.width() * 48.0 / area.width());
    for gap in multiples(step, data.min.x, data.max.x) {
        let x = place(point(gap, 0.0)).x;
        let role = if gap == 0.0 { Role::Muted } else { Role::Rule };
        figure.line([point(x, area.min.y), point(x, area.max.y)], stroke(role.faded(0.7), 1.0));
        if x < area.max.x - 40.0 {
            figure.text_in(
                Rect::centred(point(x, area.max.y + 12.0), vec2(46.0, 14.0)),
                Align::Centre,
                &tick(gap, step),
                FONT,
                Role::Muted,
            );
        }
    }
    let step = round_step(data.height() * 26.0 / area.height());
    for value in multiples(step, data.min.y, data.max.y) {
        let y = place(point(0.0, value)).y;
        figure.line([point(area.min.x, y), point(area.max.x, y)], stroke(Role::Rule.faded(0.7), 1.0));
        figure.text_in(
            Rect::new(0.0, y - 7.0, area.min.x - 7.0, 14.0),
            Align::Right,
            &tick(value, step),
            FONT,
            Role::Muted,
        );
    }
    figure.text(point(area.max.x, area.max.y + 12.0), Align::Right, "gap", Font::bold(12.0), Role::Muted);
    figure.text(point(area.min.x - 7.0, 9.0), Align::Right, "y", Font::bold(12.0), Role::Muted);
}
