//! Shapes with round corners, and the names of their parts.

use std::f64::consts::TAU;

use super::body_names::{Placed, name_body};
use crate::algorithms::convex::{Convex, Pair, Solid};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{HitArea, Role, Stroke, Subject, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::{Chapter, Moment};
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::subjects::{self, ROLES};
use crate::labs::convex::names;
use crate::labs::convex::outline::mean;
use crate::words::full_point;

/// With more obstacles on view than this, each is drawn as its bounds.
pub const MAX_DRAWN: usize = 3000;
/// A shape with more vertices than this has no names on them.
pub const MAX_NAMED: usize = 12;

/// The outline of a convex ring with a radius, on the screen. `normals` are those of its edges.
pub fn rounded_ring(
    view: &Viewport,
    vertices: impl Iterator<Item = Point>,
    normals: &[Vec2],
    radius: f64,
) -> Vec<Point> {
    // Each chord is within a fifth of a point of its arc.
    let step = (1.6 / (radius * view.scale)).sqrt().clamp(0.004, 0.5);
    let mut ring: Vec<Point> = Vec::new();
    for (index, vertex) in vertices.enumerate() {
        let (start, turn) = match normals.len() {
            0 => (0.0, TAU),
            count => {
                let (before, after) = (normals[(index + count - 1) % count], normals[index]);
                (
                    before.atan2(),
                    before.cross(after).abs().atan2(before.dot(after)),
                )
            }
        };
        let chords = if radius > 0.0 {
            (turn / step).ceil()
        } else {
            0.0
        };
        for chord in 0..=chords as u32 {
            let angle = start + turn * f64::from(chord) / chords.max(1.0);
            let spot = view.screen_from_world(vertex + Vec2::from_angle(angle) * radius);
            if ring
                .last()
                .is_none_or(|&last| (spot - last).hypot2() > 0.25)
            {
                ring.push(spot);
            }
        }
    }
    ring
}

pub fn ring_of(view: &Viewport, shape: &Convex, shift: Vec2) -> Vec<Point> {
    rounded_ring(
        view,
        shape.vertices.iter().map(|&vertex| vertex + shift),
        &shape.normals,
        shape.radius,
    )
}

/// A ring that is too small to see is a dot.
pub fn draw_ring(canvas: &mut CanvasBuilder, ring: &[Point], fill: f64, pen: Stroke) {
    if let [only] = *ring {
        canvas.figure.disc(only, 2.0 + pen.width, pen.ink, None);
        return;
    }
    if fill > 0.0 && ring.len() > 2 {
        canvas.figure.fill(ring.to_vec(), pen.ink.role.faded(fill));
    }
    canvas.figure.outline(ring, pen);
    let coarse: Vec<Point> = ring
        .iter()
        .copied()
        .step_by(ring.len() / 48 + 1)
        .chain([ring[0]])
        .collect();
    for &[from, to] in coarse.array_windows() {
        canvas.labels.avoid_segment(from, to);
    }
}

/// A, where it is not.
pub fn draw_ghost(canvas: &mut CanvasBuilder, shape: &Convex, shift: Vec2, role: Role) {
    let ring = ring_of(&canvas.view, shape, shift);
    draw_ring(canvas, &ring, 0.06, stroke(role, 1.6).dashed());
}

/// An arrow in a direction of the world, so many points long. Near the side of the picture it is
/// shorter, and has its name beside it.
pub fn draw_named_arrow(
    canvas: &mut CanvasBuilder,
    from: Point,
    direction: Vec2,
    length: f64,
    pen: Stroke,
    (name, role): (String, Role),
) {
    let (along, room) = (
        canvas.view.turned(direction),
        canvas.figure.rect().grow(-2.0),
    );
    let full = length * canvas.view.weight();
    let fits = |length: &f64| room.covers(from + along * *length);
    let length = [full, 0.7 * full]
        .into_iter()
        .find(fits)
        .unwrap_or(0.45 * full);
    canvas.arrow([from, from + along * length], pen);
    let (anchor, toward) = if fits(&(length + 20.0)) {
        (from + along * length, along)
    } else {
        (from + along * (length / 2.0), along.turn_90())
    };
    canvas.label(anchor, toward, name, role, Priority::Required);
}

/// Lets a shape be pointed at, even if it has no area.
pub fn add_target(canvas: &mut CanvasBuilder, body: usize, ring: &[Point]) {
    let area = match *ring {
        [only] => HitArea::Rect(Rect::around(only, 7.0)),
        [from, to] => HitArea::Segment([from, to]),
        _ => HitArea::Inside(ring.into()),
    };
    canvas.figure.target(Subject::Body(body), area, None);
}

fn draw_body(
    canvas: &mut CanvasBuilder,
    shape: &Convex,
    shift: Vec2,
    body: usize,
    is_main: bool,
    options: DrawOptions,
) {
    let role = ROLES[body.min(1)];
    let ring = ring_of(&canvas.view, shape, shift);
    if options.hover == Some(Subject::Body(body)) {
        canvas.figure.outline(&ring, stroke(Role::Hover, 9.0));
    }
    let (fill, width) = if is_main { (0.24, 2.2) } else { (0.12, 1.2) };
    draw_ring(canvas, &ring, fill, stroke(role, width));
    if shape.radius > 0.0 && is_main {
        let core = rounded_ring(
            &canvas.view,
            shape.vertices.iter().map(|&vertex| vertex + shift),
            &shape.normals,
            0.0,
        );
        draw_ring(canvas, &core, 0.0, stroke(role, 1.0).dotted());
        canvas.labels.avoid(Rect::around(core[0], 4.0));
    }
}

pub fn draw_obstacles(canvas: &mut CanvasBuilder, moment: &Moment, options: DrawOptions) {
    let obstacles = &moment.run.course.obstacles;
    let (_, time) = moment.progress();
    let on_view = obstacles.near(canvas.view.world(), Vec2::ZERO, 0.0);
    let main = moment.study().map(|study| study.obstacle);
    let neighbour = moment
        .run
        .logged
        .as_ref()
        .and_then(|logged| logged.finding.fault?.neighbour);
    let is_crowd = on_view.len() > MAX_DRAWN;
    if is_crowd {
        let view = canvas.view;
        let rect = |solid: &Solid| {
            let bounds = solid.shape.bounds + solid.motion * time;
            Rect::from_points(
                view.screen_from_world(bounds.origin()),
                view.screen_from_world(bounds.far_corner()),
            )
        };
        canvas.figure.blocks(
            on_view.iter().map(|&index| rect(&obstacles.all[index])),
            Role::Q.faded(0.35),
        );
    }
    for index in on_view
        .into_iter()
        .filter(|&index| !is_crowd || Some(index) == main)
    {
        let solid = &obstacles.all[index];
        let shift = solid.motion * time;
        let is_main = Some(index) == main
            || (moment.step == Step::Result && obstacles.all.len() <= MAX_NAMED);
        draw_body(canvas, &solid.shape, shift, index + 1, is_main, options);
        let priority = if Some(index) == main || Some(index) == neighbour {
            Priority::Required
        } else {
            Priority::Optional
        };
        let a = (Some(index) == main).then(|| Placed {
            shape: moment.a(),
            shift: moment.progress().0,
        });
        let placed = Placed {
            shape: &solid.shape,
            shift,
        };
        name_body(canvas, placed, a, moment.obstacle_name(index), priority);
        if shift != Vec2::ZERO {
            draw_ghost(canvas, &solid.shape, Vec2::ZERO, Role::Q);
        }
        let start = ring_of(&canvas.view, &solid.shape, Vec2::ZERO);
        add_target(canvas, index + 1, &start);
        if solid.motion != Vec2::ZERO {
            let middle = mean(&solid.shape.vertices) + shift;
            canvas.arrow(
                [middle, middle + solid.motion].map(|p| canvas.view.screen_from_world(p)),
                stroke(Role::Q, 1.6),
            );
        }
        if let Some(way) = solid.one_way {
            draw_solid_side(canvas, solid, shift, way);
        }
    }
}

/// The part of a one-way obstacle's outline that blocks is heavy.
pub fn draw_solid_side(canvas: &mut CanvasBuilder, solid: &Solid, shift: Vec2, way: Vec2) {
    let ring = ring_of(&canvas.view, &solid.shape, shift);
    for (index, &from) in ring.iter().enumerate() {
        let to = ring[(index + 1) % ring.len()];
        let outward = -canvas.view.turned(to - from).turn_90().unit();
        if outward.dot(way.unit()) > 1e-3 {
            canvas.figure.line([from, to], stroke(Role::Q, 5.0));
        }
    }
}

/// A is edited where it starts, so that place is always drawn.
pub fn draw_a(canvas: &mut CanvasBuilder, moment: &Moment, options: DrawOptions) {
    let a = &moment.run.course.a;
    let (shift, time) = moment.progress();
    if shift != Vec2::ZERO || (moment.run.scene.turns() && time != 0.0) {
        draw_ghost(canvas, a, Vec2::ZERO, Role::P);
    }
    draw_body(canvas, moment.a(), shift, 0, true, options);
    let other = moment.study().map(|study| {
        let solid = &moment.run.course.obstacles.all[study.obstacle];
        Placed {
            shape: &solid.shape,
            shift: solid.motion * time,
        }
    });
    let placed = Placed {
        shape: moment.a(),
        shift,
    };
    name_body(canvas, placed, other, "A".into(), Priority::Required);
    let start = ring_of(&canvas.view, a, Vec2::ZERO);
    add_target(canvas, 0, &start);
}

/// The pair's vertices and edges, to be pointed at. The edges that give an axis are named.
pub fn draw_parts(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    pair: &Pair<'_>,
    options: DrawOptions,
) {
    let named: Vec<String> = pair
        .edge_tests()
        .take(2 * MAX_NAMED)
        .map(|test| names::short_axis(pair, test.source))
        .collect();
    let has_axes = match moment.chapter() {
        Chapter::Start => !moment.is_by_gjk(),
        _ => !moment.run.scene.turns(),
    };
    let shows_names =
        has_axes && moment.claim().is_none() && (!canvas.view.is_small() || options.is_exercise);
    for (side, shape) in [pair.a, pair.b]
        .into_iter()
        .enumerate()
        .filter(|(_, shape)| shape.vertices.len() <= MAX_NAMED)
    {
        let shift = pair.shifts[side];
        for (edge, &normal) in shape.normals.iter().enumerate() {
            let ends = shape
                .edge(edge)
                .map(|end| canvas.screen(end + shift + normal * shape.radius));
            let subject = subjects::edge(side, shape.edge_number(edge));
            if options.hover == Some(subject) {
                canvas.figure.line(ends, stroke(Role::Hover, 9.0));
            }
            canvas.figure.target(subject, HitArea::Segment(ends), None);
            let name = names::edge(shape, side, edge);
            if shows_names && named.contains(&name) && ends[0].distance_to(ends[1]) > 16.0 {
                canvas.hint(
                    ends[0].midpoint(ends[1]),
                    canvas.view.turned(normal),
                    name,
                    ROLES[side],
                );
            }
        }
        for (vertex, &at) in shape.vertices.iter().enumerate() {
            let spot = canvas.screen(at + shift);
            let subject = subjects::vertex(side, shape.vertex_number(vertex));
            if options.hover == Some(subject) {
                canvas.figure.disc(spot, 9.0, Role::Hover, None);
            }
            let name = names::vertex(shape, side, vertex);
            canvas.figure.target(
                subject,
                HitArea::Rect(Rect::around(spot, 6.0)),
                Some(format!("{name} {}", full_point(at + shift))),
            );
            if options.is_exercise {
                name_vertex(canvas, pair, side, vertex);
            }
        }
    }
}

pub fn name_vertex(canvas: &mut CanvasBuilder, pair: &Pair<'_>, side: usize, vertex: usize) {
    let shape = [pair.a, pair.b][side];
    let name = names::vertex(shape, side, vertex);
    if canvas.has_label(&name) {
        return;
    }
    let spot = canvas.screen(shape.vertices[vertex] + pair.shifts[side]);
    let outward = shape.vertices[vertex] - mean(&shape.vertices);
    let toward = if outward == Vec2::ZERO {
        Vec2::new(0.0, 1.0)
    } else {
        canvas.view.turned(outward.unit())
    };
    canvas.figure.disc(spot, 3.5, ROLES[side], None);
    canvas.labels.avoid(Rect::around(spot, 4.0));
    canvas.label(spot, toward, name, ROLES[side], Priority::Required);
}
