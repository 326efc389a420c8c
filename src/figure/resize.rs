//! Enlarges a finished figure, or trims the blank paper from it.

use super::text::text_rect;
use super::{Figure, Role, Shape, Stroke};
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};

/// The paper that trimming leaves around the ink.
const TRIM_MARGIN: f64 = 3.0;

impl Figure {
    /// The same picture, type and lines included, `factor` times as large. It has no targets.
    pub fn scaled(self, factor: f64) -> Self {
        let shapes = self.shapes.into_iter().map(|shape| scaled(shape, factor));
        Self {
            shapes: shapes.collect(),
            dropped_labels: self.dropped_labels,
            is_verbatim: self.is_verbatim,
            ..Self::new(self.size * factor)
        }
    }

    /// Enlarges any type that is smaller than `least`.
    pub fn enlarge_type_to(&mut self, least: f64) {
        for shape in &mut self.shapes {
            match shape {
                Shape::Text { font, .. } => font.size = font.size.max(least),
                Shape::Inset { figure, .. } => figure.enlarge_type_to(least),
                _ => {}
            }
        }
    }

    /// The same picture without the blank rows at its top and bottom.
    pub fn trimmed(self) -> Self {
        let Some(ink) = self.ink_bounds() else {
            return self;
        };
        let top = (ink.y0 - TRIM_MARGIN).max(0.0);
        let bottom = (ink.y1 + TRIM_MARGIN).min(self.size.y);
        let mut trimmed = Self::new(vec2(self.size.x, bottom - top));
        trimmed.inset(point(0.0, -top), self);
        trimmed
    }

    /// The least rectangle that holds all that is drawn.
    pub fn ink_bounds(&self) -> Option<Rect> {
        let seen = self
            .shapes
            .iter()
            .filter_map(|shape| bounds(shape)?.intersection(self.rect()));
        seen.reduce(|all, rect| all.union(rect))
    }
}

fn bounds(shape: &Shape) -> Option<Rect> {
    match shape {
        Shape::Line { points, stroke } => {
            Rect::enclosing(points.iter().copied()).map(|rect| rect.grow(stroke.width / 2.0))
        }
        Shape::Fill { ring, .. } => Rect::enclosing(ring.iter().copied()),
        Shape::Region { ring, .. } => Rect::enclosing(ring.iter().copied()),
        Shape::Blocks { rects, .. } => rects.iter().copied().reduce(|all, rect| all.union(rect)),
        Shape::Block {
            fill, stroke: None, ..
        } if fill.role == Role::Paper => None,
        Shape::Block { rect, .. } => Some(*rect),
        Shape::Text {
            at,
            align,
            text,
            font,
            ..
        } => Some(text_rect(*at, *align, text, *font)),
        Shape::Inset { at, figure } => Some(figure.ink_bounds()? + at.to_vec2()),
    }
}

fn scaled(mut shape: Shape, factor: f64) -> Shape {
    let scale_point = |p: &mut Point| *p = point(p.x * factor, p.y * factor);
    let scale_stroke = |stroke: &mut Stroke| {
        stroke.width *= factor;
        stroke.dash = stroke.dash.map(|dash| dash.map(|length| length * factor));
    };
    match &mut shape {
        Shape::Line { points, stroke } => {
            points.iter_mut().for_each(scale_point);
            scale_stroke(stroke);
        }
        Shape::Fill { ring, .. } => ring.iter_mut().for_each(scale_point),
        Shape::Region { ring, stroke, .. } => {
            *ring = ring
                .iter()
                .map(|p| point(p.x * factor, p.y * factor))
                .collect();
            if let Some(stroke) = stroke {
                scale_stroke(stroke);
            }
        }
        Shape::Blocks { rects, .. } => {
            for rect in rects {
                *rect = rect.scale_from_origin(factor);
            }
        }
        Shape::Block {
            rect,
            radius,
            stroke,
            ..
        } => {
            *rect = rect.scale_from_origin(factor);
            *radius *= factor;
            if let Some(stroke) = stroke {
                scale_stroke(stroke);
            }
        }
        Shape::Text { at, font, .. } => {
            scale_point(at);
            font.size *= factor;
        }
        Shape::Inset { at, figure } => {
            scale_point(at);
            *figure = std::mem::take(figure).scaled(factor);
        }
    }
    shape
}
