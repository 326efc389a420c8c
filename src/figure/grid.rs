//! The canvas's grid and the numbers along its sides.

use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::figure::{Align, Figure, Font, Labels, Role, Viewport, round_step, stroke};
use crate::words::long;

const FONT: Font = Font::sans(11.5);

/// The multiples of `step` from `low` to `high`.
pub fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step).ceil();
    (0..400)
        .map(move |i| (first + f64::from(i)) * step)
        .take_while(move |&value| value <= high)
}

/// A multiple of a round step, without the noise that the multiplication left in it.
pub fn tick(value: f64, step: f64) -> String {
    let decimals = (-step.log10()).ceil().max(0.0) as usize;
    long(format!("{value:.decimals$}").parse().unwrap_or(value))
}

pub fn lines(figure: &mut Figure, view: &Viewport) {
    let (world, step) = (view.world(), view.grid_step());
    let pen = |value: f64| stroke(if value == 0.0 { Role::Rule } else { Role::Grid }, 1.0);
    for x in multiples(step, world.x0, world.x1) {
        let at = view.screen_x(x).floor() + 0.5;
        figure.line([point(at, 0.0), point(at, view.size.y)], pen(x));
    }
    for y in multiples(step, world.y0, world.y1) {
        figure.level(view.screen_y(y).floor() + 0.5, pen(y));
    }
}

/// Numbers along the left and bottom sides, wherever nothing else is.
pub fn numbers(figure: &mut Figure, labels: &mut Labels, view: &Viewport) {
    let (world, grid) = (view.world(), view.grid_step());
    let on_grid = |room: f64| {
        let mut steps = [1.0, 2.0, 4.0, 5.0, 8.0, 10.0, 16.0, 20.0]
            .into_iter()
            .map(|m| m * grid);
        steps
            .find(|&step| step * view.scale >= room && (step < 1.0 || step == round_step(step)))
            .unwrap_or(grid)
    };
    let mut write = |rect: Rect, text: String| {
        if labels.is_free(rect) {
            figure.block(rect, 3.0, Role::Paper, None);
            figure.text(rect.center(), Align::Centre, text, FONT, Role::Muted);
            labels.avoid(rect.grow(3.0));
        }
    };
    // Far zoomed in, a grid line is a long binary fraction, of which a few digits will do.
    let long = |value: f64| {
        if grid < 0.1 {
            tick(value, grid / 10.0)
        } else {
            long(value)
        }
    };
    for x in multiples(on_grid(70.0), world.x0, world.x1) {
        let size = vec2(FONT.width(&long(x)) + 6.0, 14.0);
        write(
            Rect::centered(point(view.screen_x(x), view.size.y - 10.0), size),
            long(x),
        );
    }
    for y in multiples(on_grid(40.0), world.y0, world.y1) {
        let width = FONT.width(&long(y)) + 6.0;
        write(
            Rect::from_xywh((28.0 - width).max(3.0), view.screen_y(y) - 7.0, width, 14.0),
            long(y),
        );
    }
}
