//! Draws the lengths of a step: the two gaps and the move, or how deep A is.

use super::BoxCanvas;
use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, Vec2};
use crate::figure::{Layer, Role, stroke};
use crate::labs::boxes::explain::measures::{SpanMeasures, depth};
use crate::labs::boxes::explain::moment::{SpanEnd, TestedObstacle};
use crate::labs::boxes::explain::setting::BoxView;

/// The distance between two arrows, which has room for a label on x.
const SPACING: f64 = 30.0;

/// A and the obstacle as the leg starts. The words speak of their sides, so a view that has shrunk
/// one and grown the other gets their outlines.
fn real_boxes(canvas: &mut BoxCanvas<'_>, tested: TestedObstacle) -> [Rect; 2] {
    let boxes = [canvas.moment.leg().a, tested.shape].map(|shape| canvas.builder.rect(shape));
    if canvas.view == BoxView::Minkowski {
        for (rect, role) in boxes.into_iter().zip([Role::P, Role::Q]) {
            canvas
                .builder
                .outlined_box(rect, stroke(role, 1.2).dashed());
        }
    }
    boxes
}

/// They lie beside the two boxes as those start, on the side that has more room.
pub fn draw(canvas: &mut BoxCanvas<'_>, tested: TestedObstacle, axis: Axis) {
    let moment = canvas.moment;
    let on_axis = tested.sweep.axes[axis];
    if on_axis.span.is_none() || on_axis.speed == 0.0 || !canvas.builder.view.shows(Layer::Measures)
    {
        return;
    }
    let measures = SpanMeasures::new(axis, on_axis);
    let [a, b] = real_boxes(canvas, tested);
    let view = canvas.builder.view;
    let travel = view.turned(axis.vector(on_axis.speed))[axis] * view.scale;
    let sides = |rect: Rect| {
        let (low, high) = (rect.origin()[axis], rect.far_corner()[axis]);
        if travel > 0.0 {
            [low, high]
        } else {
            [high, low]
        }
    };
    let ([trailing, leading], [near, far]) = (sides(a), sides(b));

    let mut arrows = vec![(measures.motion, [leading, leading + travel], None)];
    if moment.span_end() != Some(SpanEnd::Exit) {
        arrows.push((measures.near_gap, [leading, near], Some(b)));
    }
    if moment.span_end() != Some(SpanEnd::Entry) {
        arrows.push((measures.far_gap, [trailing, far], Some(b)));
    }

    let across = axis.other();
    let (first, step) = if a.center()[across] > view.size[across] / 2.0 {
        (a.origin()[across], -SPACING)
    } else {
        (a.far_corner()[across], SPACING)
    };
    let at = |along: f64, level: f64| Point::ZERO + axis.vector(along) + across.vector(level);
    let builder = &mut canvas.builder;
    for (index, (measure, [from, to], end_box)) in arrows.into_iter().enumerate() {
        let level = first + step * (index + 1) as f64;
        // A dotted line joins each end to the side that it is measured from.
        for (along, rect) in [(from, Some(a)), (to, end_box)] {
            if let Some(rect) = rect {
                let side = level.clamp(rect.origin()[across], rect.far_corner()[across]);
                let pen = stroke(Role::Muted.faded(0.7), 1.0).dotted();
                builder
                    .figure
                    .line([at(along, side), at(along, level)], pen);
            }
        }
        let ends = [at(from, level), at(to, level)];
        builder.measure(measure, ends, across.vector(step), canvas.options.hover);
    }
}

/// On each axis, from the obstacle's side to A's side that is inside it: the shorter way out.
pub fn draw_depths(canvas: &mut BoxCanvas<'_>, tested: TestedObstacle, depths: Vec2) {
    if !canvas.builder.view.shows(Layer::Measures) {
        return;
    }
    let [a, b] = real_boxes(canvas, tested);
    let middle = a.intersection(b).unwrap_or(a).center();
    for axis in Axis::BOTH {
        let across = axis.other();
        let ends = if a.center()[axis] < b.center()[axis] {
            [b.origin()[axis], a.far_corner()[axis]]
        } else {
            [b.far_corner()[axis], a.origin()[axis]]
        };
        let ends =
            ends.map(|along| Point::ZERO + axis.vector(along) + across.vector(middle[across]));
        canvas.builder.measure(
            depth(axis, depths),
            ends,
            across.vector(1.0),
            canvas.options.hover,
        );
    }
}
