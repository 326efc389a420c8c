//! Draws what the test against one obstacle sees on each axis.

use super::BoxCanvas;
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, vec2};
use crate::figure::{Layer, Role, Viewport, grid, stroke};
use crate::labs::boxes::explain::axis_role;
use crate::labs::boxes::explain::moment::SpanEnd;
use crate::labs::boxes::explain::steps::SweepStep;

/// A time further off than this is not marked on the ray.
const MAX_MARKED_TIME: f64 = 1e9;
/// From the boxes to the outer shadow, and from that to the inner one, in points.
const RAIL_DISTANCE: f64 = 22.0;
const SHADOW_SPACING: f64 = 8.0;

/// The two slabs that make the grown box, and where the ray enters and leaves each.
pub fn draw_slabs(canvas: &mut BoxCanvas<'_>, b: Aabb) {
    let grown = canvas.obstacle_rect(b);
    let size = canvas.builder.view.size;
    for axis in Axis::BOTH {
        if !canvas.moment.has_reached(SweepStep::Span(axis)) {
            continue;
        }
        let slab = match axis {
            Axis::X => Rect::new(grown.x0, 0.0, grown.x1, size.y),
            Axis::Y => Rect::new(0.0, grown.y0, size.x, grown.y1),
        };
        canvas
            .builder
            .figure
            .block(slab, 0.0, axis_role(axis).faded(0.07), None);
        if let Some(span) = canvas.moment.span(axis) {
            mark_on_ray(canvas, axis, "entry", span.entry);
            if canvas.moment.knows(axis, SpanEnd::Exit) {
                mark_on_ray(canvas, axis, "exit", span.exit);
            }
        }
    }
}

/// Marks a time on the ray. If it is outside the move, a dotted line carries the ray on to it.
fn mark_on_ray(canvas: &mut BoxCanvas<'_>, axis: Axis, name: &str, time: f64) {
    if time.abs() >= MAX_MARKED_TIME {
        return;
    }
    let leg = canvas.moment.leg();
    let on_move = canvas.mover_center(leg.a_at(time.clamp(0.0, 1.0)).low);
    let spot = canvas.mover_center(leg.a_at(time).low);
    let builder = &mut canvas.builder;
    builder.segment([on_move, spot], stroke(Role::P.faded(0.4), 1.0).dotted());
    builder.figure.disc(spot, 4.5, axis_role(axis), None);
    builder.hint(
        spot,
        vec2(0.3, 1.0),
        format!("{axis} {name}"),
        axis_role(axis),
    );
}

/// The line on which the shadows of one axis lie.
struct Rail {
    axis: Axis,
    /// Its coordinate on the other axis.
    base: f64,
    /// The sign of the way from it to the boxes.
    inward: f64,
}

impl Rail {
    /// It goes behind B, as seen from where A starts, and so is out of A's way. If B runs out of the
    /// picture there, as a long floor does, it goes behind A.
    fn new(axis: Axis, [start, a, b]: [Rect; 3], view: &Viewport) -> Self {
        let across = axis.other();
        let (first, last) = match axis {
            Axis::X => (
                4.0,
                view.size.y - if view.shows(Layer::Axes) { 22.0 } else { 4.0 },
            ),
            Axis::Y => (grid::y_numbers_width(view) + 4.0, view.size.x - 4.0),
        };
        let beyond = |rect: Rect, is_far_side: bool| {
            if is_far_side {
                rect.far_corner()[across] + RAIL_DISTANCE
            } else {
                rect.origin()[across] - RAIL_DISTANCE
            }
        };
        // Only a box that is clear of A decides, and otherwise a shadow falls downward or to the left.
        let mut is_far_side = match axis {
            Axis::X => b.y1 > start.y0,
            Axis::Y => b.x0 >= start.x1,
        };
        let mut base = beyond(b.union(a), is_far_side);
        if !(first - RAIL_DISTANCE..=last + RAIL_DISTANCE).contains(&beyond(b, is_far_side)) {
            is_far_side = b.center()[across] < start.center()[across];
            base = beyond(start.union(a), is_far_side);
        }
        Self {
            axis,
            base: base.min(last).max(first),
            inward: if is_far_side { -1.0 } else { 1.0 },
        }
    }

    /// The point at a coordinate on the rail's axis, `inset` points toward the boxes.
    fn at(&self, along: f64, inset: f64) -> Point {
        let across = self.base + self.inward * inset;
        Point::ZERO + self.axis.vector(along) + self.axis.other().vector(across)
    }

    fn shadow(&self, rect: Rect, inset: f64) -> [Point; 2] {
        [rect.origin(), rect.far_corner()].map(|corner| self.at(corner[self.axis], inset))
    }
}

/// Each box's extent, on a rail beside the pair, lit where they overlap.
pub fn draw_shadows(canvas: &mut BoxCanvas<'_>, b: Aabb) {
    let moment = canvas.moment;
    let leg = moment.leg();
    let a = canvas.mover_rect(moment.a_at_handle());
    let b = canvas.obstacle_rect(b);
    let boxes = [canvas.mover_rect(leg.a), a, b];
    for axis in Axis::BOTH {
        let rail = Rail::new(axis, boxes, &canvas.builder.view);
        let shadows = [
            (rail.shadow(b, 0.0), Role::Q),
            (rail.shadow(a, SHADOW_SPACING), Role::P),
        ];
        // A rail may run over other obstacles.
        for (shadow, _) in shadows {
            canvas.builder.figure.line(shadow, stroke(Role::Paper, 9.0));
        }
        if moment.lights_overlap(axis) {
            light_overlap(canvas, &rail, a, b);
        }
        for ([from, to], role) in shadows {
            canvas.builder.figure.line([from, to], stroke(role, 5.0));
            canvas
                .builder
                .labels
                .avoid(Rect::from_points(from, to).grow(2.0));
        }
    }
}

/// A glow where the two shadows overlap, and a beam from there to A.
fn light_overlap(canvas: &mut BoxCanvas<'_>, rail: &Rail, a: Rect, b: Rect) {
    let axis = rail.axis;
    let role = axis_role(axis);
    let low = a.origin()[axis].max(b.origin()[axis]);
    let high = a.far_corner()[axis].min(b.far_corner()[axis]);
    let to_a = (a.center()[axis.other()] - rail.base) * rail.inward;

    let beam = Rect::from_points(
        rail.at(low - 0.75, 0.0),
        rail.at(high + 0.75, to_a.max(0.0)),
    );
    // A thin beam needs to be stronger to be seen.
    let opacity = if high - low < 2.0 { 0.5 } else { 0.1 };
    canvas
        .builder
        .figure
        .block(beam, 0.0, role.faded(opacity), None);
    let glow = Rect::from_points(rail.at(low, -2.0), rail.at(high, 10.0)).grow(4.0);
    canvas
        .builder
        .figure
        .block(glow, 6.0, role.faded(0.55), None);
}
