//! Another program's interval, beside the one of ours that it gets wrong.

use super::strips;
use crate::algorithms::geometry::{Rect, point, vec2};
use crate::algorithms::polygons::{Interval, Pair, Side};
use crate::figure::canvas::Priority;
use crate::figure::{Role, stroke};
use crate::labs::polygons::claimed_intervals::WrongInterval;
use crate::labs::polygons::explain::canvas::Canvas;

const MAX_PIECES: usize = 6;

/// `strip_x` is the middle of our own strip.
pub fn draw(canvas: &mut Canvas<'_>, pair: &Pair, wrong: &WrongInterval, strip_x: f64) {
    let side = wrong.ours.edge.side;
    let outward = if side == Side::P { 1.0 } else { -1.0 };
    let width = strips::width(&canvas.builder.view);
    let x = strip_x + outward * (width + 5.0);
    if wrong.claimed.is_empty() {
        draw_block(canvas, x, wrong.ours, "claimed: no edge".into(), outward);
    }
    for &piece in wrong.claimed.iter().take(MAX_PIECES) {
        if piece.edge.index() < pair[side].len() {
            canvas.draw_edge(piece.edge, stroke(Role::Hit, 4.5).dotted());
        }
        draw_block(
            canvas,
            x,
            piece,
            format!("claimed: {}", piece.edge),
            outward,
        );
    }
}

fn draw_block(canvas: &mut Canvas<'_>, x: f64, heights: Interval, text: String, outward: f64) {
    let half_width = strips::width(&canvas.builder.view) / 2.0;
    let builder = &mut canvas.builder;
    let [bottom, top] = [heights.from, heights.to].map(|y| builder.view.screen_y(y));
    let rect = Rect::from_points(point(x - half_width, bottom), point(x + half_width, top));
    builder.filled_box(rect, Role::Hit.faded(0.14), stroke(Role::Hit, 2.0).dotted());
    let anchor = point(x, rect.y0.max(20.0));
    builder.label(
        anchor,
        vec2(0.4 * outward, -1.0),
        text,
        Role::Hit,
        Priority::Required,
    );
}
