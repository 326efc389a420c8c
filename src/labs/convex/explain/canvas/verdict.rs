//! How a pair stands: the line that parts them and their closest points, or the shortest push.

use super::shapes::{MAX_NAMED, draw_ghost, draw_ring, name_vertex};
use crate::algorithms::convex::{AxisSource, Pair, hull, nearest};
use crate::algorithms::geometry::{Point, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Measure, Role, Subject, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::study::Study;
use crate::labs::convex::explain::subjects::{self, ROLES};
use crate::labs::convex::outline::{Outline, mean};
use crate::labs::convex::trap::Trap;
use crate::words::short;

/// The point of A, or of B if `side` is 1, that is farthest toward the other against a normal. Along
/// an edge, it is the end that is nearer to the other's middle.
fn front(pair: &Pair<'_>, side: usize, normal: Vec2) -> Point {
    let [own, other] = if side == 0 {
        [pair.a, pair.b]
    } else {
        [pair.b, pair.a]
    };
    let way = if side == 0 { -normal } else { normal };
    let lean =
        (mean(&other.vertices) + pair.shifts[1 - side] - mean(&own.vertices) - pair.shifts[side])
            .unit();
    own.vertices[own.support(way + lean * 1e-6)] + pair.shifts[side] + way * own.radius
}

/// The ends of a push that just parts the two: from a point of A's outline to one of B's.
fn push_ends(pair: &Pair<'_>, normal: Vec2, depth: f64) -> [Point; 2] {
    let across = normal.turn_90();
    let is_level_with_b = |p: Point| {
        let b = pair.test(AxisSource::Chosen, across).b;
        (b.low..=b.high).contains(&p.to_vec2().dot(across))
    };
    let has_face = pair
        .a
        .normals
        .iter()
        .any(|own| own.dot(normal) < -1.0 + 1e-9);
    let has_both = has_face
        && pair
            .b
            .normals
            .iter()
            .any(|own| own.dot(normal) > 1.0 - 1e-9);
    let from = front(pair, 0, normal);
    if !has_face || (has_both && is_level_with_b(from)) {
        return [from, from + normal * depth];
    }
    let to = front(pair, 1, normal);
    [to - normal * depth, to]
}

/// The point at which two that touch do so.
pub fn touching_point(pair: &Pair<'_>, normal: Vec2) -> Point {
    push_ends(pair, normal, 0.0)[0]
}

pub fn draw(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    options: DrawOptions,
) {
    let (gap, normal) = (study.contact.gap, study.contact.normal);
    let wrong = moment.claim().filter(|claim| !claim.is_true_of(pair));
    let measure = |canvas: &mut CanvasBuilder, name: &'static str, ends: [Point; 2]| {
        let measure = Measure {
            name,
            value: gap.abs(),
            role: Role::Visible,
            subject: subjects::GAP,
        };
        let side = canvas.view.turned(normal.turn_90());
        canvas.measure(
            measure,
            ends.map(|end| canvas.view.screen_from_world(end)),
            side,
            options.hover,
        );
    };
    if gap > 0.0 {
        let (across, width, [on_a, on_b]) = if moment.is_by_gjk() {
            (normal, gap, study.search.closest_points(pair))
        } else {
            (
                study.deciding.normal(),
                study.deciding.gap(),
                nearest(pair).points,
            )
        };
        let between = front(pair, 1, across) + across * (width / 2.0);
        let reach = across.turn_90()
            * (canvas.view.world().extent().norm() + (between - canvas.view.center).norm());
        canvas.segment(
            [between - reach, between + reach].map(|end| canvas.view.screen_from_world(end)),
            stroke(Role::Text, 1.4).dashed(),
        );
        measure(
            canvas,
            "distance",
            [on_b + normal * pair.b.radius, on_a - normal * pair.a.radius],
        );
    } else if gap < 0.0 {
        draw_ghost(canvas, pair.a, pair.shifts[0] - normal * gap, Role::Visible);
        for tied in study
            .pushes(pair.rounding)
            .into_iter()
            .skip(1)
            .take(MAX_NAMED)
        {
            canvas.arrow(
                push_ends(pair, tied, -gap).map(|end| canvas.view.screen_from_world(end)),
                stroke(Role::Visible.faded(0.6), 1.6),
            );
        }
        measure(canvas, "push", push_ends(pair, normal, -gap));
    } else {
        let spot = canvas.screen(touching_point(pair, normal));
        canvas.figure.disc(spot, 5.0, Role::Visible, None);
    }
    if moment.is_by_gjk() && study.search.nearest().distance > pair.rounding {
        draw_closest_points(canvas, study, pair);
    }
    if let Some(claim) = wrong {
        draw_claim(canvas, moment, pair, claim, options.hover);
    }
}

/// GJK's closest points on the cores, the vertices that they come from, and the radii.
fn draw_closest_points(canvas: &mut CanvasBuilder, study: &Study, pair: &Pair<'_>) {
    let points = study.search.closest_points(pair);
    for (side, (shape, sign)) in [(pair.a, -1.0), (pair.b, 1.0)].into_iter().enumerate() {
        for corner in study.search.nearest().simplex.corners() {
            name_vertex(canvas, pair, side, [corner.of_a, corner.of_b][side]);
        }
        let way = study.contact.normal * sign;
        let ends = [points[side], points[side] + way * shape.radius].map(|end| canvas.screen(end));
        if shape.radius > 0.0 {
            canvas.segment(ends, stroke(ROLES[side], 2.2));
            let text = format!("radius {}", short(shape.radius));
            canvas.label(
                ends[0].midpoint(ends[1]),
                canvas.view.turned(way.turn_90()),
                text,
                ROLES[side],
                Priority::Required,
            );
        }
        canvas.figure.disc(ends[0], 4.5, Role::Visible, None);
    }
}

fn draw_claim(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    pair: &Pair<'_>,
    claim: Claim,
    hover: Option<Subject>,
) {
    if moment.run.scene.trap == Some(Trap::Concave) {
        let points: Vec<Point> = moment
            .run
            .scene
            .bodies()
            .skip(1)
            .flat_map(Outline::points)
            .collect();
        let ring: Vec<Point> = hull(&points)
            .into_iter()
            .map(|index| canvas.screen(points[index]))
            .collect();
        draw_ring(canvas, &ring, 0.0, stroke(Role::Q, 1.6).dotted());
    }
    if moment.run.scene.trap == Some(Trap::BoundingBox) {
        for (shape, role) in [pair.a, pair.b].into_iter().zip(ROLES) {
            let ring = shape.bounds.corners().map(|corner| canvas.screen(corner));
            draw_ring(canvas, &ring, 0.0, stroke(role, 1.6).dotted());
        }
    }
    let middle = mean(&pair.a.vertices) + pair.shifts[0];
    let (name, value, normal, from) = match claim {
        Claim::Push { depth, normal } => {
            draw_ghost(canvas, pair.a, pair.shifts[0] + normal * depth, Role::Hit);
            ("faulty push", depth, normal, middle)
        }
        Claim::Distance { distance, normal } => (
            "faulty distance",
            distance,
            normal,
            front(pair, 0, normal) - normal * distance,
        ),
        Claim::Apart | Claim::End(_) | Claim::Hit(_) => {
            canvas.label(
                canvas.screen(middle),
                Vec2::new(0.0, 1.0),
                "faulty: no overlap".into(),
                Role::Hit,
                Priority::Required,
            );
            return;
        }
    };
    let ends = [from, from + normal * value].map(|end| canvas.view.screen_from_world(end));
    let measure = Measure {
        name,
        value,
        role: Role::Hit,
        subject: Subject::Finding(0),
    };
    let side = -canvas.view.turned(normal.turn_90());
    canvas.labelled_measure(
        measure,
        format!("{name} {}", short(value)),
        ends,
        side,
        hover,
    );
}
