//! A − B beside the world. Its edges appear as their axes are tested.

use super::shapes::{draw_ring, rounded_ring};
use super::simplex;
use crate::algorithms::convex::{Corner, Pair, corners};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, HitArea, Pane, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::{Chapter, Moment};
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::study::Study;
use crate::labs::convex::explain::subjects::{self, ROLES};
use crate::labs::convex::names;
use crate::words::short;

/// A difference with more corners than this is drawn as one outline.
const MAX_CORNERS: usize = 32;

pub fn corner_under_pointer(pair: &Pair<'_>, options: DrawOptions) -> Option<Corner> {
    let mut numbered = corners(pair).take(MAX_CORNERS).enumerate();
    let (_, corner) =
        numbered.find(|&(index, _)| options.hover == Some(subjects::corner(index)))?;
    Some(corner)
}

/// Fills an area at the right or the bottom of a figure, of which `world` is the view.
pub fn draw_pane(
    figure: &mut Figure,
    moment: &Moment,
    world: &Viewport,
    area: Rect,
    options: DrawOptions,
) {
    figure.block(area, 0.0, Role::Paper, None);
    // A straight move is a ray in one difference, but a turn changes the difference itself.
    let pair = if moment.run.scene.turns() {
        moment.pair_now()
    } else {
        moment.pair_at(0.0)
    };
    let mut view = Viewport {
        size: area.extent(),
        ..*world
    };
    let picture = if let (Some(study), Some(pair)) = (moment.study(), pair) {
        let fitted = Viewport::fit(bounds(moment, study, &pair), view.size, view.y_down);
        (view.center, view.scale) = (fitted.center, fitted.scale);
        view = world.pane_zoom.applied_to(view);
        draw(moment, study, &pair, &view, options)
    } else {
        let mut empty = Figure::new(view.size);
        empty.placeholder("A − B needs an obstacle.");
        empty
    };
    figure.inset(area.origin(), picture);
    figure.pane = Some(Pane::new(area.origin(), view, figure.size));
    let end = if world.stacks_halves {
        point(area.x1, area.y0)
    } else {
        point(area.x0, area.y1)
    };
    figure.line([area.origin(), end], stroke(Role::Rule, 1.5));
}

fn bounds(moment: &Moment, study: &Study, pair: &Pair<'_>) -> Rect {
    let outline =
        Rect::enclosing(corners(pair).map(|corner| corner.at.to_point())).unwrap_or_default();
    let room_for_labels = if moment.is_by_gjk() {
        0.12 * outline.extent().norm()
    } else {
        0.0
    };
    outline
        .grow(pair.radius())
        .union(Rect::around(Point::ZERO, room_for_labels))
        .union_pt(Point::ZERO - ray(moment, study))
}

fn draw(
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    let round: Vec<Corner> = corners(pair).collect();
    let outline =
        Rect::enclosing(round.iter().map(|corner| corner.at.to_point())).unwrap_or_default();
    let mut canvas = CanvasBuilder::new(view);

    let normals: Vec<Vec2> = round
        .array_windows()
        .map(|[from, to]| -(to.at - from.at).turn_90().unit())
        .collect();
    let vertices = round
        .iter()
        .take(normals.len().max(1))
        .map(|corner| corner.at.to_point());
    let is_searched = moment.is_by_gjk() && moment.chapter() == Chapter::Start;
    let has_cores_only = is_searched && pair.radius() > 0.0;
    let ring = rounded_ring(&canvas.view, vertices.clone(), &normals, pair.radius());
    if has_cores_only {
        let core = rounded_ring(&canvas.view, vertices, &normals, 0.0);
        draw_ring(&mut canvas, &core, 0.1, stroke(Role::Muted, 1.2));
    }
    if !has_cores_only {
        draw_ring(&mut canvas, &ring, 0.1, stroke(Role::Muted, 1.2));
    } else if !matches!(moment.step, Step::Support { .. }) {
        draw_ring(&mut canvas, &ring, 0.0, stroke(Role::Muted, 1.6).dashed());
        let top = ring
            .iter()
            .copied()
            .min_by(|p, q| p.y.total_cmp(&q.y))
            .unwrap_or_default();
        let text = format!("with the radii, {}", short(pair.radius()));
        canvas.label(
            top,
            Vec2::new(0.0, -1.0),
            text,
            Role::Muted,
            Priority::Required,
        );
    }
    let mut name = format!("A − {}", moment.obstacle_name(study.obstacle));
    if has_cores_only {
        name += ", of the cores";
    }
    // The middle is where the simplex is drawn.
    let spot = if is_searched {
        point(0.75 * view.size.x, 4.0)
    } else {
        canvas.screen(outline.center())
    };
    canvas.label(
        spot,
        Vec2::new(0.0, if is_searched { 1.0 } else { -1.0 }),
        name,
        Role::Text,
        Priority::Required,
    );
    if round.len() <= MAX_CORNERS {
        if !is_searched || moment.run.asks_for_minkowski {
            draw_edges(&mut canvas, moment, study, pair, &round, options);
        }
        draw_corners(&mut canvas, pair, &round, options);
    }
    if is_searched {
        simplex::draw(
            &mut canvas,
            moment,
            &study.search,
            pair,
            outline.center(),
            options,
        );
    }
    // These come last, so that a support point is pointed at before the corner that it is.
    if round.len() <= MAX_CORNERS {
        add_corner_targets(&mut canvas, pair, &round);
    }
    draw_origin(&mut canvas, moment, study, options);
    canvas.finish()
}

/// The move that is drawn from the origin, if there is one.
fn ray(moment: &Moment, study: &Study) -> Vec2 {
    let is_searched = moment.is_by_gjk() && moment.chapter() == Chapter::Start;
    if moment.run.scene.turns() || is_searched {
        Vec2::ZERO
    } else {
        study.motion
    }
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
        Step::Start if !moment.is_by_gjk() => Some(&study.tests[..0]),
        Step::Axis { index, .. } => Some(&study.tests[..=index]),
        _ => None,
    };
    for &[from, to] in round.array_windows() {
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
    }
}

fn draw_corners(
    canvas: &mut CanvasBuilder,
    pair: &Pair<'_>,
    round: &[Corner],
    options: DrawOptions,
) {
    for (index, &[from, _]) in round.array_windows().enumerate() {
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
    }
}

fn add_corner_targets(canvas: &mut CanvasBuilder, pair: &Pair<'_>, round: &[Corner]) {
    for (index, &[from, _]) in round.array_windows().enumerate() {
        let area = HitArea::Rect(Rect::around(canvas.screen(from.at.to_point()), 7.0));
        let tip = names::corner(pair, from);
        canvas
            .figure
            .target(subjects::corner(index), area, Some(tip));
    }
}

/// Moving A moves the difference, which is the same as moving the origin the other way.
fn draw_origin(canvas: &mut CanvasBuilder, moment: &Moment, study: &Study, options: DrawOptions) {
    let origin = canvas.screen(Point::ZERO);
    if ray(moment, study) != Vec2::ZERO {
        let tip = canvas.screen(Point::ZERO - study.motion);
        canvas.arrow([origin, tip], stroke(Role::P, 2.2));
        canvas.hint(tip, (tip - origin).unit(), "−move".into(), Role::P);
        if moment.share() != 0.0 {
            let spot = canvas.screen(Point::ZERO - study.motion * moment.share());
            canvas.figure.disc(spot, 5.0, Role::Hit, None);
            canvas.labels.avoid(Rect::around(spot, 6.0));
        }
    }
    if moment.is_verdict()
        && !moment.is_by_gjk()
        && !options.hide_answers
        && study.contact.gap != 0.0
    {
        let nearest = canvas.screen((study.contact.normal * study.contact.gap).to_point());
        canvas.arrow([nearest, origin], stroke(Role::Visible, 2.2));
    }
    canvas.figure.disc(origin, 4.5, Role::Text, None);
    canvas.labels.avoid(Rect::around(origin, 5.5));
    let has_radii = moment.is_by_gjk() && study.pair_at(&moment.run.course, 0.0).radius() > 0.0;
    let text = match study.contact.gap {
        _ if moment.step != Step::Start || options.hides_the_run() => "origin",
        0.0 if has_radii => "origin, on the dashed outline",
        gap if gap < 0.0 && has_radii => "origin, within the dashed outline",
        0.0 => "origin, on the outline",
        gap if gap < 0.0 => "origin, inside",
        _ => "origin, outside",
    };
    canvas.label(
        origin,
        Vec2::new(0.6, 1.0),
        text.into(),
        Role::Text,
        Priority::Required,
    );
}
