//! A plot of gap against height.

use std::collections::BTreeSet;

use super::role;
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};
use crate::algorithms::polygons::{Side, VertexId};
use crate::figure::grid::{multiples, tick};
use crate::figure::{Align, Figure, Font, HitArea, Role, round_step, stroke};
use crate::lab::DrawOptions;
use crate::words::{full, short};

const TICK_FONT: Font = Font::sans(11.5);
const TITLE_FONT: Font = Font::bold(12.0);
/// More dots than this would only hide the curve.
const MAX_DOTS: usize = 400;
const MAX_LARGE_DOTS: usize = 80;

/// The indices that get a dot, in order: a fair share of `0..count`, and all that are `wanted`.
pub fn sampled(count: usize, wanted: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let stride = count.div_ceil(MAX_DOTS).max(1);
    let indices: BTreeSet<usize> = (0..count).step_by(stride).chain(wanted).collect();
    indices.into_iter()
}

/// A vertex's gap.
pub struct Dot {
    pub vertex: VertexId,
    /// As (gap, height).
    pub at: Point,
    /// One that is not measured yet is not drawn. It counts toward the axes, so that they stay put.
    pub is_measured: bool,
    pub is_current: bool,
    /// Whether it has the smallest gap so far.
    pub leads: bool,
}

/// All that the plot shows.
pub struct GapPlot<'a> {
    /// As (gap, height).
    pub curve: &'a [Point],
    pub dots: Vec<Dot>,
    pub current_height: Option<f64>,
    /// The title of the upright axis.
    pub height_name: &'static str,
}

impl GapPlot<'_> {
    pub fn draw(&self, figure: &mut Figure, options: DrawOptions) {
        let points = self
            .curve
            .iter()
            .copied()
            .chain(self.dots.iter().map(|dot| dot.at));
        let Some(bounds) = Rect::enclosing(points) else {
            figure.placeholder("Nothing of Q lies in P’s way, so there is no gap to plot.");
            return;
        };
        let axes = Axes::new(bounds, figure, options);
        let area = axes.area;
        axes.draw(figure, self.height_name);
        figure.line(
            self.curve.iter().map(|&p| axes.on_screen(p)),
            stroke(Role::Visible, 2.5),
        );

        if let Some(height) = self.current_height {
            let y = axes.on_screen(point(0.0, height)).y;
            if (area.y0..=area.y1).contains(&y) {
                figure.line(
                    [point(area.x0, y), point(area.x1, y)],
                    stroke(Role::Text, 1.0).dashed(),
                );
            }
        }
        if let Some(best) = self.dots.iter().find(|dot| dot.is_measured && dot.leads) {
            mark_smallest(figure, &axes, best);
        }
        for dot in self.dots.iter().filter(|dot| dot.is_measured) {
            self.draw_dot(figure, dot, axes.on_screen(dot.at), options);
        }
    }

    fn draw_dot(&self, figure: &mut Figure, dot: &Dot, center: Point, options: DrawOptions) {
        let vertex = dot.vertex;
        if options.hover == Some(vertex.into()) {
            figure.disc(center, 10.0, Role::Hover, None);
        }
        if dot.is_current {
            figure.disc(center, 5.5, Role::Current, Some(stroke(Role::Text, 1.3)));
        } else if dot.leads {
            figure.disc(center, 5.0, Role::Hit, Some(stroke(Role::Paper, 1.0)));
        } else {
            let radius = if self.dots.len() <= MAX_LARGE_DOTS {
                3.5
            } else {
                1.2
            };
            // Round for P and square for Q, so that they differ in a grey print too.
            let corner_radius = match vertex.side {
                Side::P => radius,
                Side::Q => 0.5,
            };
            figure.block(
                Rect::around(center, radius),
                corner_radius,
                role(vertex.side),
                None,
            );
        }
        let tip = format!("{vertex} at {} {}", self.height_name, full(dot.at.y));
        figure.target(vertex.into(), HitArea::Segment([center, center]), Some(tip));
    }
}

fn mark_smallest(figure: &mut Figure, axes: &Axes, best: &Dot) {
    let area = axes.area;
    let x = axes.on_screen(best.at).x;
    figure.line(
        [point(x, area.y0 - 3.0), point(x, area.y1)],
        stroke(Role::Hit, 1.5).dashed(),
    );
    let text = format!("smallest {}", short(best.at.x));
    let half_width = TITLE_FONT.width(&text) / 2.0;
    let text_x = x.min(figure.size.x - half_width).max(area.x0 + half_width);
    figure.text(
        point(text_x, 9.0),
        Align::Center,
        text,
        TITLE_FONT,
        Role::Hit,
    );
}

/// Which gaps and heights are plotted where.
struct Axes {
    range: Rect,
    /// On screen.
    area: Rect,
    y_down: bool,
}

impl Axes {
    /// Takes in `bounds` and a gap of 0, with a small margin.
    fn new(bounds: Rect, figure: &Figure, options: DrawOptions) -> Self {
        let data = bounds.union(Rect::from_points(
            point(0.0, bounds.y0),
            bounds.far_corner(),
        ));
        let margin = if data.height() > 0.0 {
            data.height() * 0.04
        } else {
            data.y1.abs().max(1.0) * 0.5
        };
        Self {
            range: Rect::new(
                data.x0,
                data.y0 - margin,
                data.x1 + data.width() * 0.04,
                data.y1 + margin,
            ),
            area: Rect::from_points(
                point(44.0, 22.0),
                point(figure.size.x - 12.0, figure.size.y - 22.0),
            ),
            y_down: options.y_down,
        }
    }

    fn on_screen(&self, p: Point) -> Point {
        let Self {
            range,
            area,
            y_down,
        } = *self;
        let across = (p.x - range.x0) / range.width();
        let up = (p.y - range.y0) / range.height();
        let down = if y_down { up } else { 1.0 - up };
        point(
            area.x0 + across * area.width(),
            area.y0 + down * area.height(),
        )
    }

    fn draw(&self, figure: &mut Figure, height_name: &str) {
        let Self { range, area, .. } = *self;
        let gap_step = round_step(range.width() * 48.0 / area.width());
        for gap in multiples(gap_step, range.x0, range.x1) {
            let x = self.on_screen(point(gap, 0.0)).x;
            let role = if gap == 0.0 { Role::Muted } else { Role::Rule };
            figure.line(
                [point(x, area.y0), point(x, area.y1)],
                stroke(role.faded(0.7), 1.0),
            );
            // The axis's title takes the place of its last number.
            if x < area.x1 - 40.0 {
                let rect = Rect::centered(point(x, area.y1 + 12.0), vec2(46.0, 14.0));
                figure.text_in(
                    rect,
                    Align::Center,
                    &tick(gap, gap_step),
                    TICK_FONT,
                    Role::Muted,
                );
            }
        }

        let height_step = round_step(range.height() * 26.0 / area.height());
        for height in multiples(height_step, range.y0, range.y1) {
            let y = self.on_screen(point(0.0, height)).y;
            figure.line(
                [point(area.x0, y), point(area.x1, y)],
                stroke(Role::Rule.faded(0.7), 1.0),
            );
            let rect = Rect::from_xywh(0.0, y - 7.0, area.x0 - 7.0, 14.0);
            figure.text_in(
                rect,
                Align::Right,
                &tick(height, height_step),
                TICK_FONT,
                Role::Muted,
            );
        }

        for (at, title) in [
            (point(area.x1, area.y1 + 12.0), "gap"),
            (point(area.x0 - 4.0, 9.0), height_name),
        ] {
            figure.text(at, Align::Right, title, TITLE_FONT, Role::Muted);
        }
    }
}
