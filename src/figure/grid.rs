//! The canvas's grid and the numbers along its sides.

use super::{Align, Figure, Font, LabelSpace, Layer, Role, Stroke, Viewport, round_step, stroke};
use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::words::long;

const FONT: Font = Font::sans(11.5);
const NUMBER_HEIGHT: f64 = 14.0;
/// More than fit on any screen. The limit ends a list whose step is lost in rounding.
const MAX_MULTIPLES: u32 = 400;

/// The multiples of `step` from `low` to `high`.
pub fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step).ceil();
    (0..MAX_MULTIPLES)
        .map(move |i| (first + f64::from(i)) * step)
        .take_while(move |&value| value <= high)
}

/// The text of a multiple of a round step, without the noise that the multiplication left in it.
pub fn tick(value: f64, step: f64) -> String {
    let decimals = (-step.log10()).ceil().max(0.0) as usize;
    long(format!("{value:.decimals$}").parse().unwrap_or(value))
}

pub(super) fn draw_lines(figure: &mut Figure, view: &Viewport) {
    let world = view.world();
    let step = view.grid_step();
    let is_drawn = |&coordinate: &f64| {
        view.shows(Layer::Grid) || (view.shows(Layer::Axes) && coordinate == 0.0)
    };
    // A line one point wide is sharp when it runs through the middles of pixels.
    for x in multiples(step, world.x0, world.x1).filter(is_drawn) {
        let screen_x = view.screen_x(x).floor() + 0.5;
        figure.line(
            [point(screen_x, 0.0), point(screen_x, view.size.y)],
            line_stroke(view, x),
        );
    }
    for y in multiples(step, world.y0, world.y1).filter(is_drawn) {
        figure.horizontal_line(view.screen_y(y).floor() + 0.5, line_stroke(view, y));
    }
}

/// The two axes are darker than the other lines.
fn line_stroke(view: &Viewport, coordinate: f64) -> Stroke {
    let role = if coordinate == 0.0 && view.shows(Layer::Axes) {
        Role::Rule
    } else {
        Role::Grid
    };
    stroke(role, 1.0)
}

/// Numbers along the bottom and the left side, wherever nothing else is.
pub(super) fn draw_numbers(figure: &mut Figure, space: &mut LabelSpace, view: &Viewport) {
    if !view.shows(Layer::Axes) {
        return;
    }
    let world = view.world();
    for x in multiples(number_step(view, 70.0), world.x0, world.x1) {
        let text = number_text(view, x);
        let center = point(view.screen_x(x), view.size.y - 10.0);
        let rect = Rect::centered(center, vec2(FONT.width(&text) + 6.0, NUMBER_HEIGHT));
        draw_number(figure, space, rect, text);
    }
    for y in multiples(number_step(view, 40.0), world.y0, world.y1) {
        let text = number_text(view, y);
        let width = FONT.width(&text) + 6.0;
        let top = view.screen_y(y) - NUMBER_HEIGHT / 2.0;
        let rect = Rect::from_xywh((28.0 - width).max(3.0), top, width, NUMBER_HEIGHT);
        // In the row of the numbers of x, it would be read as one of those.
        if rect.y1 < view.size.y - 10.0 - NUMBER_HEIGHT / 2.0 {
            draw_number(figure, space, rect, text);
        }
    }
}

/// How far from the left side the numbers of y reach.
pub fn y_numbers_width(view: &Viewport) -> f64 {
    if !view.shows(Layer::Axes) {
        return 0.0;
    }
    let world = view.world();
    let widths = multiples(number_step(view, 40.0), world.y0, world.y1)
        .map(|y| FONT.width(&number_text(view, y)) + 9.0);
    widths.fold(28.0, f64::max)
}

/// A round multiple of the grid's step that puts numbers at least `room` points apart.
fn number_step(view: &Viewport, room: f64) -> f64 {
    let grid_step = view.grid_step();
    let is_round = |step: f64| step < 1.0 || step == round_step(step);
    [1.0, 2.0, 4.0, 5.0, 8.0, 10.0, 16.0, 20.0]
        .into_iter()
        .map(|factor| factor * grid_step)
        .find(|&step| step * view.scale >= room && is_round(step))
        .unwrap_or(grid_step)
}

fn number_text(view: &Viewport, value: f64) -> String {
    let grid_step = view.grid_step();
    // Far zoomed in, a grid line is a long binary fraction, of which a few digits will do.
    if grid_step < 0.1 {
        tick(value, grid_step / 10.0)
    } else {
        long(value)
    }
}

fn draw_number(figure: &mut Figure, space: &mut LabelSpace, rect: Rect, text: String) {
    if space.is_free(rect) {
        figure.block(rect, 3.0, Role::Paper, None);
        figure.text(rect.center(), Align::Center, text, FONT, Role::Muted);
        space.avoid(rect.grow(3.0));
    }
}
