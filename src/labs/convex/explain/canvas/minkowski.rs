//! A − B beside the world. Its edges appear as their axes are tested.

use super::shapes::{draw_ring, name_vertex, rounded_ring};
use crate::algorithms::convex::{Corner, Pair, corners};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, HitArea, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::study::Study;
use crate::labs::convex::explain::subjects::{self, ROLES};
use crate::labs::convex::names;

/// A difference with more corners than this is drawn as one outline.
const MAX_CORNERS: usize = 32;

/// In the world, lights the two vertices that make the corner that is pointed at.
pub fn light_sources(canvas: &mut CanvasBuilder, pair: &Pair<'_>, options: DrawOptions) {
    let mut numbered = corners(pair).take(MAX_CORNERS).enumerate();
    if let Some((_, corner)) =
        numbered.find(|&(index, _)| options.hover == Some(subjects::corner(index)))
    {
        for (side, vertex) in [corner.of_a, corner.of_b].into_iter().enumerate() {
            canvas.figure.disc(
                canvas.screen(pair.vertices(corner.of_a, corner.of_b)[side]),
                9.0,
                Role::Hover,
                None,
            );
            name_vertex(canvas, pair, side, vertex);
        }
    }
}

/// Fills the right of a figure. `half` has the size of that part, and the world's scale.
pub fn draw_beside(figure: &mut Figure, moment: &Moment, half: &Viewport, options: DrawOptions) {
    let left = figure.size.x - half.size.x;
    figure.block(
        Rect::from_xywh(left, 0.0, half.size.x, half.size.y),
        0.0,
        Role::Paper,
        None,
    );
    let picture = if let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) {
        draw(moment, study, &pair, half, options)
    } else {
        let mut empty = Figure::new(half.size);
        empty.placeholder("A − B needs an obstacle.");
        empty
    };
    figure.inset(point(left, 0.0), picture);
    figure.line(
        [point(left, 0.0), point(left, half.size.y)],
        stroke(Role::Rule, 1.5),
    );
}

fn draw(
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    half: &Viewport,
    options: DrawOptions,
) -> Figure {
    let round: Vec<Corner> = corners(pair).collect();
    let outline =
        Rect::enclosing(round.iter().map(|corner| corner.at.to_point())).unwrap_or_default();
    let bounds = outline
        .grow(pair.radius())
        .union_pt(Point::ZERO)
        .union_pt(Point::ZERO - study.motion);
    let fitted = Viewport::fit(bounds, half.size, half.y_down);
    let mut canvas = CanvasBuilder::new(&Viewport {
        center: fitted.center,
        scale: fitted.scale,
        ..*half
    });

    let normals: Vec<Vec2> = round
        .array_windows()
        .map(|[from, to]| -(to.at - from.at).turn_90().unit())
        .collect();
    let vertices = round
        .iter()
        .take(normals.len().max(1))
        .map(|corner| corner.at.to_point());
    let ring = rounded_ring(&canvas.view, vertices, &normals, pair.radius());
    draw_ring(&mut canvas, &ring, 0.1, stroke(Role::Muted, 1.2));
    let name = format!("A − {}", moment.obstacle_name(study.obstacle));
    canvas.label(
        canvas.screen(outline.center()),
        Vec2::new(0.0, -1.0),
        name,
        Role::Text,
        Priority::Required,
    );
    if round.len() <= MAX_CORNERS {
        draw_edges(&mut canvas, moment, study, pair, &round, options);
    }
    draw_origin(&mut canvas, moment, study, options);
    canvas.finish()
}

fn draw_edges(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    round: &[Corner],
    options: DrawOptions,
) {
    let tested = match moment.step {
        Step::Start => Some(&study.tests[..0]),
        Step::Axis { index, .. } => Some(&study.tests[..=index]),
        _ => None,
    };
    for (index, &[from, to]) in round.array_windows().enumerate() {
        let side = usize::from(from.of_a == to.of_a);
        let (shape, edge) = [(pair.a, from.of_a), (pair.b, from.of_b)][side];
        let normal = shape.normals[edge] * [1.0, -1.0][side];
        let is_on = |axis: Vec2| axis.cross(normal).abs() < 1e-9;
        let ends =
            [from, to].map(|corner| canvas.screen((corner.at + normal * pair.radius()).to_point()));
        let subject = subjects::edge(side, shape.edge_number(edge));
        if options.hover == Some(subject) {
            canvas.figure.line(ends, stroke(Role::Hover, 9.0));
        }
        if tested.is_none_or(|tests| tests.iter().any(|test| is_on(test.axis))) {
            let is_current = moment.test().is_some_and(|test| is_on(test.axis));
            canvas.figure.line(
                ends,
                stroke(ROLES[side], if is_current { 5.5 } else { 2.4 }),
            );
            canvas.hint(
                ends[0].midpoint(ends[1]),
                canvas.view.turned(normal),
                names::edge(shape, side, edge),
                ROLES[side],
            );
        }
        canvas.figure.target(subject, HitArea::Segment(ends), None);

        let spot = canvas.screen(from.at.to_point());
        let sources = [
            subjects::vertex(0, pair.a.vertex_number(from.of_a)),
            subjects::vertex(1, pair.b.vertex_number(from.of_b)),
        ];
        if options
            .hover
            .is_some_and(|hover| hover == subjects::corner(index) || sources.contains(&hover))
        {
            canvas.figure.disc(spot, 9.0, Role::Hover, None);
        }
        canvas.figure.disc(spot, 2.5, Role::Muted, None);
        canvas.labels.avoid(Rect::around(spot, 3.5));
        let tip = format!(
            "{} − {}",
            names::vertex(pair.a, 0, from.of_a),
            names::vertex(pair.b, 1, from.of_b)
        );
        canvas.figure.target(
            subjects::corner(index),
            HitArea::Rect(Rect::around(spot, 7.0)),
            Some(tip),
        );
    }
}

/// Moving A moves the difference, which is the same as moving the origin the other way.
fn draw_origin(canvas: &mut CanvasBuilder, moment: &Moment, study: &Study, options: DrawOptions) {
    let origin = canvas.screen(Point::ZERO);
    if study.motion != Vec2::ZERO {
        let tip = canvas.screen(Point::ZERO - study.motion);
        canvas.arrow([origin, tip], stroke(Role::P, 2.2));
        canvas.hint(tip, (tip - origin).unit(), "−move".into(), Role::P);
        if moment.share() != 0.0 {
            let spot = canvas.screen(Point::ZERO - study.motion * moment.share());
            canvas.figure.disc(spot, 5.0, Role::Hit, None);
            canvas.labels.avoid(Rect::around(spot, 6.0));
        }
    }
    if moment.is_verdict() && !options.hide_answers && study.contact.gap != 0.0 {
        let nearest = canvas.screen((study.contact.normal * study.contact.gap).to_point());
        canvas.arrow([nearest, origin], stroke(Role::Visible, 2.2));
    }
    canvas.figure.disc(origin, 4.5, Role::Text, None);
    canvas.labels.avoid(Rect::around(origin, 5.5));
    canvas.label(
        origin,
        Vec2::new(0.6, 1.0),
        "origin".into(),
        Role::Text,
        Priority::Required,
    );
}
