//! The gap against the height, beside the canvas. Its curve is straight between its dots, which is
//! why the least gap is at a vertex.

mod axes;
mod heights;
mod reading;

use std::collections::BTreeSet;
use std::ops::Range;

use axes::{Axes, SMALL_FONT};
pub use heights::Heights;
pub use reading::GapReading;

use super::role;
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};
use crate::algorithms::polygons::{Side, VertexId};
use crate::figure::{Align, Figure, Font, HitArea, Role, stroke};
use crate::lab::DrawOptions;
use crate::words::{full, short};

const MARK_FONT: Font = Font::bold(12.5);
/// More dots than this would only hide the curve.
const MAX_DOTS: usize = 200;
const MAX_LARGE_DOTS: usize = 80;
/// The most readings at one height that are drawn.
pub const MAX_READINGS: usize = 6;

/// A fair share of some indices, to get a dot each.
pub fn sampled(indices: Range<usize>) -> BTreeSet<usize> {
    let stride = indices.len().div_ceil(MAX_DOTS).max(1);
    indices.step_by(stride).collect()
}

/// How far the run has got with a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotState {
    /// It is not drawn. It counts toward the axis, so that this stays put.
    ToCome,
    Current,
    /// It has the smallest gap so far.
    Leads,
    Over,
}

/// A vertex's gap.
pub struct Dot {
    pub vertex: VertexId,
    /// As (gap, height).
    pub at: Point,
    pub state: DotState,
    /// Whether its own polygon hides the vertex, which puts the dot off the curve.
    pub is_hidden: bool,
}

/// All that the plot shows.
pub struct GapPlot {
    pub heights: Heights,
    /// Lines of (gap, height), or `None` if there are too many to find.
    pub curves: Option<Vec<Vec<Point>>>,
    pub dots: Vec<Dot>,
    /// The smallest gap so far.
    pub smallest: Option<f64>,
    pub current_height: Option<f64>,
    /// The gaps at the height that the user has chosen.
    pub readings: Vec<GapReading>,
}

impl GapPlot {
    pub fn figure(&self, width: f64, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(vec2(width, self.heights.size));
        let curves = self.curves.iter().flatten();
        let points = curves
            .clone()
            .flatten()
            .copied()
            .chain(self.dots.iter().map(|dot| dot.at));
        let axes = Axes::new(self.heights, points.map(|p| p.x), width);
        axes.draw_grid(&mut figure);

        if let Some(height) = self.current_height {
            figure.horizontal_line(
                self.heights.screen_y(height),
                stroke(Role::Text, 1.0).dashed(),
            );
        }
        if let Some(gap) = self.smallest {
            let x = axes.screen_x(gap);
            figure.line(
                [point(x, 0.0), point(x, figure.size.y)],
                stroke(Role::Hit, 1.5).dashed(),
            );
        }
        for curve in curves {
            figure.line(
                curve.iter().map(|&p| axes.on_screen(p)),
                stroke(Role::Text, 2.0),
            );
        }
        // Those that stand out go on top.
        for state in [DotState::Over, DotState::Leads, DotState::Current] {
            for dot in self.dots.iter().filter(|dot| dot.state == state) {
                self.draw_dot(&mut figure, dot, axes.on_screen(dot.at), options);
            }
        }
        axes.draw_margins(&mut figure);
        self.draw_key(&mut figure, &axes);
        if let Some(height) = options.probe
            && self.curves.is_some()
        {
            reading::draw_in_plot(&mut figure, &axes, height, &self.readings);
        }
        figure
    }

    fn draw_dot(&self, figure: &mut Figure, dot: &Dot, center: Point, options: DrawOptions) {
        let vertex = dot.vertex;
        if options.hover == Some(vertex.into()) {
            figure.disc(center, 10.0, Role::Hover, None);
        }
        match dot.state {
            DotState::Current => {
                figure.disc(center, 6.0, Role::Current, Some(stroke(Role::Text, 1.3)));
            }
            DotState::Leads => figure.disc(center, 6.0, Role::Hit, Some(stroke(Role::Paper, 1.0))),
            DotState::Over | DotState::ToCome => {
                let radius = if self.dots.len() <= MAX_LARGE_DOTS {
                    4.0
                } else {
                    1.5
                };
                draw_marker(figure, center, radius, vertex.side, dot.is_hidden);
            }
        }
        let hidden = if dot.is_hidden {
            format!(", hidden behind {}’s own silhouette", vertex.side)
        } else {
            String::new()
        };
        let tip = format!(
            "{vertex} at {} {}{hidden}",
            self.heights.name,
            full(dot.at.y)
        );
        figure.target(vertex.into(), HitArea::Segment([center, center]), Some(tip));
    }

    /// Says what the dots are, under the title, and what the smallest gap is, at the foot.
    fn draw_key(&self, figure: &mut Figure, axes: &Axes) {
        let mut at = point(14.0, 26.0);
        for (side, text) in [(Side::P, "P’s vertices"), (Side::Q, "Q’s")] {
            draw_marker(figure, at, 3.5, side, false);
            figure.text(
                at + vec2(7.0, 0.0),
                Align::Left,
                text,
                SMALL_FONT,
                Role::Muted,
            );
            at.x += SMALL_FONT.width(text) + 16.0;
        }
        let at = point(14.0, figure.size.y - 8.0);
        let shows_hidden = |dot: &Dot| dot.is_hidden && dot.state != DotState::ToCome;
        if self.curves.is_none() {
            figure.text(
                at,
                Align::Left,
                "too large for a curve",
                SMALL_FONT,
                Role::Muted,
            );
        } else if self.dots.iter().any(shows_hidden) {
            figure.disc(at, 3.5, Role::Paper, Some(stroke(Role::Muted, 1.4)));
            figure.text(
                at + vec2(7.0, 0.0),
                Align::Left,
                "a hidden vertex",
                SMALL_FONT,
                Role::Muted,
            );
        }
        if let Some(gap) = self.smallest {
            let text = format!("smallest {}", short(gap));
            let half_width = MARK_FONT.width(&text) / 2.0 + 4.0;
            let x = axes
                .screen_x(gap)
                .min(figure.size.x - half_width)
                .max(half_width + 2.0);
            let rect = Rect::centered(point(x, axes.bottom() - 9.0), vec2(2.0 * half_width, 15.0));
            figure.block(rect, 3.0, Role::Paper, None);
            figure.text(rect.center(), Align::Center, text, MARK_FONT, Role::Hit);
        }
    }
}

/// Round for P and square for Q, so that they differ in a grey print too.
fn draw_marker(figure: &mut Figure, center: Point, radius: f64, side: Side, is_hollow: bool) {
    let corner_radius = match side {
        Side::P => radius,
        Side::Q => 0.5,
    };
    let rect = Rect::around(center, radius);
    if is_hollow {
        figure.block(
            rect,
            corner_radius,
            Role::Paper,
            Some(stroke(role(side), 1.4)),
        );
    } else {
        figure.block(rect, corner_radius, role(side), None);
    }
}
