//! Adds lines and filled shapes to a figure, leaving out what could not be seen.

use std::sync::Arc;

use super::{Figure, Ink, LabelSpace, Role, Shape, Stroke};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2Ext, point, vec2};

/// Lines are cut this far outside the figure, so that no cut end shows.
const LINE_MARGIN: f64 = 20.0;
/// The same for blocks, whose round corners reach further in.
const BLOCK_MARGIN: f64 = 60.0;
/// A step along a line that is shorter than this cannot be seen.
const MIN_STEP: f64 = 0.4;
/// A rectangle no larger than this is a speck.
const SPECK_SIZE: f64 = 1.5;

impl Figure {
    /// A line's width or a dot's radius, as this figure draws it.
    pub fn weighted(&self, length: f64) -> f64 {
        length * self.weight.unwrap_or(1.0)
    }

    fn pen(&self, stroke: Stroke) -> Stroke {
        Stroke {
            width: self.weighted(stroke.width),
            dash: stroke
                .dash
                .map(|dash| dash.map(|length| self.weighted(length))),
            ..stroke
        }
    }

    /// Draws the part of a polyline that is in or near the figure, leaving out steps too small to
    /// see.
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        let near = self.rect().grow(LINE_MARGIN);
        let mut points = points.into_iter().peekable();
        let Some(mut from) = points.next() else {
            return;
        };
        // Clipping can break the polyline into several pieces.
        let mut piece: Vec<Point> = Vec::new();
        while let Some(to) = points.next() {
            let is_tiny = (to.x - from.x).abs() + (to.y - from.y).abs() < MIN_STEP;
            if is_tiny && points.peek().is_some() {
                continue;
            }
            if let Some([a, b]) = near.clip_segment(from, to) {
                if piece.last() != Some(&a) {
                    self.push_polyline(piece, stroke);
                    piece = vec![a];
                }
                piece.push(b);
            }
            from = to;
        }
        self.push_polyline(piece, stroke);
    }

    fn push_polyline(&mut self, points: Vec<Point>, stroke: Stroke) {
        if !points.is_empty() {
            let stroke = self.pen(stroke);
            self.shapes.push(Shape::Line { points, stroke });
        }
    }

    /// A line across the whole figure.
    pub fn horizontal_line(&mut self, y: f64, stroke: Stroke) {
        self.line([point(0.0, y), point(self.size.x, y)], stroke);
    }

    /// A closed polyline.
    pub fn outline(&mut self, ring: &[Point], stroke: Stroke) {
        self.line(ring.iter().chain(ring.first()).copied(), stroke);
    }

    /// An arrow whose head grows with its stroke, but is never longer than the arrow.
    pub fn arrow(&mut self, from: Point, to: Point, stroke: Stroke) {
        let head_length = self
            .weighted(5.0 + 2.6 * stroke.width)
            .min(from.distance_to(to));
        let back = (from - to).unit() * head_length;
        let wing = back.turn_90() * 0.45;
        self.line([from, to + back * 0.7], stroke);
        if self.rect().grow(LINE_MARGIN).covers(to) {
            self.fill(vec![to, to + back + wing, to + back - wing], stroke.ink);
        }
    }

    /// A filled polygon.
    pub fn fill(&mut self, ring: Vec<Point>, ink: impl Into<Ink>) {
        self.shapes.push(Shape::Fill {
            ring,
            ink: ink.into(),
        });
    }

    /// A polygon that is filled, outlined or both.
    pub fn ring(&mut self, ring: &[Point], fill: Option<Ink>, stroke: Option<Stroke>) {
        if let Some(ink) = fill {
            self.fill(ring.to_vec(), ink);
        }
        if let Some(stroke) = stroke {
            self.outline(ring, stroke);
        }
    }

    /// The same as `ring`, for a polygon of many points that many figures share.
    pub fn region(&mut self, ring: Arc<[Point]>, fill: Option<Ink>, stroke: Option<Stroke>) {
        let stroke = stroke.map(|stroke| self.pen(stroke));
        self.shapes.push(Shape::Region { ring, fill, stroke });
    }

    /// One of this figure's regions as a figure of plain shapes, for a renderer that keeps nothing.
    pub fn plain_region(&self, ring: &[Point], fill: Option<Ink>, stroke: Option<Stroke>) -> Self {
        let mut plain = Self::new(self.size);
        plain.ring(ring, fill, None);
        if let Some(stroke) = stroke {
            // A pale line must hide the fill, as it does in the window.
            if fill.is_some() && stroke.ink.opacity < 1.0 {
                let ink = Role::Paper.into();
                plain.outline(ring, Stroke { ink, ..stroke });
            }
            plain.outline(ring, stroke);
        }
        plain
    }

    /// A rectangle with corners of this radius.
    pub fn block(&mut self, rect: Rect, radius: f64, fill: impl Into<Ink>, stroke: Option<Stroke>) {
        if let Some(rect) = rect.intersection(self.rect().grow(BLOCK_MARGIN)) {
            self.shapes.push(Shape::Block {
                rect,
                radius,
                fill: fill.into(),
                stroke: stroke.map(|stroke| self.pen(stroke)),
            });
        }
    }

    pub fn disc(
        &mut self,
        center: Point,
        radius: f64,
        fill: impl Into<Ink>,
        stroke: Option<Stroke>,
    ) {
        let radius = self.weighted(radius);
        self.block(Rect::around(center, radius), radius, fill, stroke);
    }

    /// Draws each rectangle at least a point wide. Of specks that fall together, only the first is
    /// drawn.
    pub fn blocks(&mut self, rects: impl IntoIterator<Item = Rect>, ink: Ink) {
        let area = self.rect();
        let mut specks = LabelSpace::new(self.size);
        let mut drawn = Vec::new();
        for seen in rects.into_iter().filter_map(|rect| rect.intersection(area)) {
            let size = vec2(seen.width().max(1.0), seen.height().max(1.0));
            let is_speck = size.x.max(size.y) <= SPECK_SIZE;
            if !is_speck || specks.claim(seen.center()) {
                drawn.push(Rect::centered(seen.center(), size));
            }
        }
        self.shapes.push(Shape::Blocks { rects: drawn, ink });
    }
}
