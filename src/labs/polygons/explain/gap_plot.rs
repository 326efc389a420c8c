//! The gap between the two silhouettes at each height: the proof that its minimum lies at a vertex.

use std::collections::BTreeSet;

use super::moment::Moment;
use super::role;
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};
use crate::algorithms::polygons::{Side, Step, VertexId};
use crate::figure::grid::{multiples, tick};
use crate::figure::{Align, Figure, Font, HitArea, Role, round_step, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::{full, short};

const FONT: Font = Font::sans(11.5);
/// More dots than this would only hide the curve.
const MAX_DOTS: usize = 400;

pub fn draw(figure: &mut Figure, m: &Moment, options: DrawOptions) {
    if matches!(m.step, Step::Sort | Step::Event(_)) {
        return figure.placeholder(
            "Once both silhouettes are known, this plots the gap between them at each height.",
        );
    }
    let (pair, casts) = (&m.run.pair, &m.run.casts);
    let dot = |index: usize| {
        let cast = casts.get(index)?;
        let (vertex, current) = (cast.vertex, m.step == Step::Cast(cast.vertex));
        let at = point(cast.hit?.gap(pair, vertex).estimate(), pair.point(vertex).y);
        Some(Dot {
            vertex,
            at,
            seen: index < m.casts().len(),
            current,
            leads: m.leads(cast),
        })
    };
    let hovered = match options.hover.and_then(PolygonSubject::of) {
        Some(PolygonSubject::Vertex(vertex)) if vertex.index() < pair[vertex.side].len() => {
            Some(vertex)
        }
        _ => None,
    };
    let current = if let Step::Cast(vertex) = m.step {
        Some(vertex)
    } else {
        None
    };
    let wanted = [hovered, current, m.best()]
        .into_iter()
        .flatten()
        .map(|vertex| m.run.rank(vertex));
    let dots = sampled(casts.len(), wanted).filter_map(dot).collect();
    let level = current.map(|vertex| pair.point(vertex).y);
    plot(
        figure,
        &Plot {
            curve: &m.overview.curve,
            dots,
            level,
            axis: "y",
        },
        options,
    );
}

/// In order: a fair share of so many places, and those that are wanted in any case.
pub fn sampled(count: usize, wanted: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    (0..count)
        .step_by(count.div_ceil(MAX_DOTS).max(1))
        .chain(wanted)
        .collect::<BTreeSet<usize>>()
        .into_iter()
}

/// A vertex's gap and height. One not yet `seen` only counts toward the axes, so that they stay put.
pub struct Dot {
    pub vertex: VertexId,
    pub at: Point,
    pub seen: bool,
    pub current: bool,
    pub leads: bool,
}

pub struct Plot<'a> {
    pub curve: &'a [Point],
    pub dots: Vec<Dot>,
    pub level: Option<f64>,
    pub axis: &'static str,
}

pub fn plot(figure: &mut Figure, plot: &Plot<'_>, options: DrawOptions) {
    let Some(data) = Rect::enclosing(
        plot.curve
            .iter()
            .copied()
            .chain(plot.dots.iter().map(|dot| dot.at)),
    ) else {
        return figure.placeholder("Nothing of Q lies in P’s way, so there is no gap to plot.");
    };
    let data = data.union(Rect::from_points(point(0.0, data.y0), data.far_corner()));
    let pad = if data.height() > 0.0 {
        data.height() * 0.04
    } else {
        data.y1.abs().max(1.0) * 0.5
    };
    let data = Rect::new(
        data.x0,
        data.y0 - pad,
        data.x1 + data.width() * 0.04,
        data.y1 + pad,
    );
    let area = Rect::from_points(
        point(44.0, 22.0),
        point(figure.size.x - 12.0, figure.size.y - 22.0),
    );
    let place = |p: Point| {
        let (across, up) = (
            (p.x - data.x0) / data.width(),
            (p.y - data.y0) / data.height(),
        );
        point(
            area.x0 + across * area.width(),
            area.y0 + if options.y_down { up } else { 1.0 - up } * area.height(),
        )
    };
    axes(figure, data, area, &place);
    figure.text(
        point(area.x0 - 4.0, 9.0),
        Align::Right,
        plot.axis,
        Font::bold(12.0),
        Role::Muted,
    );
    figure.line(
        plot.curve.iter().copied().map(place),
        stroke(Role::Visible, 2.5),
    );

    if let Some(y) = plot
        .level
        .map(|level| place(point(0.0, level)).y)
        .filter(|y| (area.y0..=area.y1).contains(y))
    {
        figure.line(
            [point(area.x0, y), point(area.x1, y)],
            stroke(Role::Text, 1.0).dashed(),
        );
    }
    if let Some(best) = plot.dots.iter().find(|dot| dot.seen && dot.leads) {
        let x = place(best.at).x;
        figure.line(
            [point(x, area.y0 - 3.0), point(x, area.y1)],
            stroke(Role::Hit, 1.5).dashed(),
        );
        let (label, font) = (format!("smallest {}", short(best.at.x)), Font::bold(12.0));
        let half = font.width(&label) / 2.0;
        figure.text(
            point(x.min(figure.size.x - half).max(area.x0 + half), 9.0),
            Align::Centre,
            label,
            font,
            Role::Hit,
        );
    }
    for dot in plot.dots.iter().filter(|dot| dot.seen) {
        let (vertex, spot) = (dot.vertex, place(dot.at));
        if options.hover == Some(vertex.into()) {
            figure.disc(spot, 10.0, Role::Hover, None);
        }
        if dot.current {
            figure.disc(spot, 5.5, Role::Current, Some(stroke(Role::Text, 1.3)));
        } else if dot.leads {
            figure.disc(spot, 5.0, Role::Hit, Some(stroke(Role::Paper, 1.0)));
        } else {
            // Round for P and square for Q, so that they differ in a grey print too.
            let radius = if plot.dots.len() <= MAX_DOTS / 5 {
                3.5
            } else {
                1.2
            };
            let corner = if vertex.side == Side::P { radius } else { 0.5 };
            figure.block(
                Rect::from_points(spot, spot).grow(radius),
                corner,
                role(vertex.side),
                None,
            );
        }
        figure.target(
            vertex.into(),
            HitArea::Segment([spot, spot]),
            Some(format!("{vertex} at {} {}", plot.axis, full(dot.at.y))),
        );
    }
}

fn axes(figure: &mut Figure, data: Rect, area: Rect, place: &impl Fn(Point) -> Point) {
    let step = round_step(data.width() * 48.0 / area.width());
    for gap in multiples(step, data.x0, data.x1) {
        let x = place(point(gap, 0.0)).x;
        let role = if gap == 0.0 { Role::Muted } else { Role::Rule };
        figure.line(
            [point(x, area.y0), point(x, area.y1)],
            stroke(role.faded(0.7), 1.0),
        );
        if x < area.x1 - 40.0 {
            figure.text_in(
                Rect::centered(point(x, area.y1 + 12.0), vec2(46.0, 14.0)),
                Align::Centre,
                &tick(gap, step),
                FONT,
                Role::Muted,
            );
        }
    }
    let step = round_step(data.height() * 26.0 / area.height());
    for value in multiples(step, data.y0, data.y1) {
        let y = place(point(0.0, value)).y;
        figure.line(
            [point(area.x0, y), point(area.x1, y)],
            stroke(Role::Rule.faded(0.7), 1.0),
        );
        figure.text_in(
            Rect::from_xywh(0.0, y - 7.0, area.x0 - 7.0, 14.0),
            Align::Right,
            &tick(value, step),
            FONT,
            Role::Muted,
        );
    }
    figure.text(
        point(area.x1, area.y1 + 12.0),
        Align::Right,
        "gap",
        Font::bold(12.0),
        Role::Muted,
    );
}
