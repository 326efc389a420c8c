//! The visible intervals as a column of blocks beside their polygon.

use std::ops::Range;

use crate::algorithms::geometry::{Rect, RectExt, point};
use crate::algorithms::polygons::{Interval, Side};
use crate::figure::{Align, Figure, Font, HitArea, LabelSpace, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::drawing::Drawing;
use crate::labs::polygons::explain::intervals::moment::{Detail, Moment};
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::full;

/// Room for a vertex's label between a polygon and its strip.
const CLEARANCE: f64 = 34.0;
const MIN_CLEARANCE: f64 = 6.0;
/// Intervals that together are thinner than this on screen share a block.
const MIN_BLOCK_HEIGHT: f64 = 5.0;

/// In a small figure a strip is too thin for names.
pub fn width(view: &Viewport) -> f64 {
    if view.is_small() { 9.0 } else { 32.0 }
}

/// The middle of a polygon's strip. It is on the side that it describes, and stays on view.
pub fn center(drawing: &Drawing, side: Side, view: &Viewport) -> f64 {
    let width = width(view);
    let front_of_p = view.screen_x(drawing.bounds(Side::P).unwrap_or_default().x1);
    let front_of_q = view.screen_x(drawing.bounds(Side::Q).unwrap_or_default().x0);
    let clearance = ((front_of_q - front_of_p - width) / 2.0).clamp(MIN_CLEARANCE, CLEARANCE);
    let x = match side {
        Side::P => front_of_p + clearance + width / 2.0,
        Side::Q => front_of_q - clearance - width / 2.0,
    };
    x.min(view.size.x - width / 2.0 - 6.0)
        .max(width / 2.0 + 32.0)
}

/// One polygon's strip.
pub struct Strip<'a> {
    pub moment: &'a Moment,
    pub side: Side,
    /// Its middle on screen.
    pub x: f64,
    pub view: &'a Viewport,
}

impl Strip<'_> {
    /// Keeps labels out of its full height, so that they do not move as it grows.
    pub fn reserve(&self, labels: &mut LabelSpace) {
        let polygon = &self.moment.run.pair[self.side];
        let [bottom, top] = [polygon.min_y(), polygon.max_y()].map(|y| self.view.screen_y(y));
        labels.avoid(self.between(bottom, top));
    }

    pub fn draw(&self, figure: &mut Figure, options: DrawOptions) {
        let intervals = self.intervals();
        if intervals.is_empty() {
            return;
        }
        figure.block(self.rect_of(0..intervals.len()), 3.0, Role::Paper, None);

        let world = self.view.world();
        let mut first = intervals.partition_point(|interval| interval.to < world.y0);
        while first < intervals.len() && intervals[first].from <= world.y1 {
            let reach = intervals[first].from + MIN_BLOCK_HEIGHT / self.view.scale;
            let count = intervals[first..]
                .partition_point(|interval| interval.to < reach)
                .max(1);
            self.draw_block(figure, first..first + count, options);
            first += count;
        }

        // The current interval must show, however thin it is.
        if let Some(index) = self.moment.current_interval(self.side)
            && options.asked.is_none()
        {
            let rect = self.rect_of(index..index + 1);
            if rect.height() < 4.0 {
                let y = rect.center().y;
                figure.block(self.between(y - 2.0, y + 2.0), 1.0, Role::Visible, None);
            }
        }
        if let Some(candidates) = self.candidates() {
            let frame = self.rect_of(candidates).grow(2.5);
            figure.block(
                frame,
                5.0,
                Role::Paper.faded(0.0),
                Some(stroke(Role::Text, 1.5)),
            );
        }
    }

    /// Draws one block for some intervals. It stands for the first of them.
    fn draw_block(&self, figure: &mut Figure, range: Range<usize>, options: DrawOptions) {
        let side = self.side;
        let index = range.start;
        let interval = self.intervals()[index];
        let subject = PolygonSubject::Interval(side, index).into();

        let is_hovered =
            options.hover == Some(subject) || options.hover == Some(interval.edge.into());
        let is_current =
            self.moment.current_interval(side) == Some(index) || self.rival() == Some(index);
        let is_ruled_out = self.candidates().is_some_and(|candidates| {
            range.start >= candidates.end || range.end <= candidates.start
        });
        let (fill, ink) = if is_hovered {
            (Role::Hover.into(), Role::Text)
        } else if is_current && options.asked.is_none() {
            (Role::Visible.into(), Role::Paper)
        } else if is_ruled_out {
            (Role::Rule.faded(0.55), Role::Muted)
        } else {
            (Role::Visible.faded(0.26), Role::Text)
        };

        let rect = self.rect_of(range);
        let seam = if rect.height() > 5.0 { 0.8 } else { 0.0 };
        figure.block(
            self.between(rect.y0 + seam, rect.y1 - seam),
            3.0 * seam,
            fill,
            None,
        );
        let least_height = if self.view.keeps_labels { 10.0 } else { 13.0 };
        let seen = rect
            .intersection(figure.rect())
            .filter(|_| !self.view.is_small());
        if seen.is_some_and(|seen| seen.height() < least_height) {
            figure.dropped_labels += 1;
        } else if let Some(seen) = seen {
            // A search is told by interval numbers, and everything else by edges.
            let name = if self.is_target() && self.tells_of_search() && !options.is_exercise {
                format!("#{index}")
            } else {
                interval.edge.to_string()
            };
            let seen = self.clear_of_rays(seen, least_height);
            figure.text_in(seen.grow(-1.0), Align::Center, &name, Font::sans(12.0), ink);
        }
        let tip = format!(
            "{side}’s interval #{index}: {} from y = {} to {}",
            interval.edge,
            full(interval.from),
            full(interval.to)
        );
        figure.target(subject, HitArea::Rect(rect), Some(tip));
    }

    /// The larger part of a block that no arrow crosses, if that is high enough for a name.
    fn clear_of_rays(&self, mut block: Rect, least_height: f64) -> Rect {
        let casters = [self.moment.caster(), self.moment.best()];
        for vertex in casters.into_iter().flatten().filter(|_| self.is_target()) {
            let y = self.view.screen_y(self.moment.run.pair.point(vertex).y);
            let part = if y < block.center().y {
                Rect {
                    y0: y + 3.0,
                    ..block
                }
            } else {
                Rect {
                    y1: y - 3.0,
                    ..block
                }
            };
            if (y - block.center().y).abs() < 11.0 && part.height() >= least_height {
                block = part;
            }
        }
        block
    }

    /// The part of it between two heights on screen.
    fn between(&self, from: f64, to: f64) -> Rect {
        let half = width(self.view) / 2.0;
        Rect::from_points(point(self.x - half, from), point(self.x + half, to))
    }

    fn intervals(&self) -> &[Interval] {
        self.moment.intervals(self.side)
    }

    fn rect_of(&self, range: Range<usize>) -> Rect {
        let intervals = self.intervals();
        let bottom = self.view.screen_y(intervals[range.start].from);
        let top = self.view.screen_y(intervals[range.end - 1].to);
        self.between(bottom, top)
    }

    /// Whether a vertex is casting its ray at this strip's polygon.
    fn is_target(&self) -> bool {
        self.moment
            .caster()
            .is_some_and(|vertex| vertex.side != self.side)
    }

    /// Whether the sentence on show is about a search, or sums one up.
    fn tells_of_search(&self) -> bool {
        self.moment.is_searching() || self.moment.detail().is_none()
    }

    /// The intervals that the probe on show chooses among.
    fn candidates(&self) -> Option<Range<usize>> {
        match self.moment.detail() {
            Some(Detail::Probe(probe)) if self.is_target() => Some(probe.low..probe.high),
            _ => None,
        }
    }

    /// The second interval that is tried, while a border is on show.
    fn rival(&self) -> Option<usize> {
        match self.moment.detail() {
            Some(Detail::Border) | None if self.is_target() => {
                self.moment.run.hit(self.moment.caster()?)?.rival()
            }
            _ => None,
        }
    }
}
