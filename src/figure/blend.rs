//! In-between figures, so that the eye can follow what moves from one step to the next.

use std::collections::HashMap;

use super::{Figure, Shape, Subject};
use crate::algorithms::geometry::{Point, Rect, RectExt};

/// Names a shape, so that it can be found again in the next figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShapeKey {
    subject: Subject,
    /// Which piece of the subject's drawing the shape belongs to.
    piece: u8,
    /// Its place among that piece's shapes.
    nth: usize,
}

/// One of a figure's shapes that has a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct KeyedShape {
    key: ShapeKey,
    /// An index into the figure's shapes.
    index: usize,
}

impl Figure {
    /// Names the shapes that `draw` adds as one piece of a subject's drawing. They glide from where
    /// the last figure had the same piece.
    pub fn with_key(&mut self, subject: Subject, piece: u8, draw: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        for (nth, index) in (first..self.shapes.len()).enumerate() {
            let key = ShapeKey {
                subject,
                piece,
                nth,
            };
            self.keyed_shapes.push(KeyedShape { key, index });
        }
    }

    /// This figure with its keyed shapes only `t` of the way from where `before` had them.
    pub fn arriving_from(&self, before: &Self, t: f64) -> Self {
        let old_shapes: HashMap<ShapeKey, &Shape> = before
            .keyed_shapes
            .iter()
            .map(|keyed| (keyed.key, &before.shapes[keyed.index]))
            .collect();
        let mut blended = self.clone();
        for keyed in &self.keyed_shapes {
            if let Some(old) = old_shapes.get(&keyed.key) {
                blend(&mut blended.shapes[keyed.index], old, t);
            }
        }
        blended
    }
}

/// Moves a shape back until it is `t` of the way from `old`. A shape of another kind stays where it
/// is.
fn blend(shape: &mut Shape, old: &Shape, t: f64) {
    match shape {
        Shape::Text { at, .. } => {
            if let Shape::Text { at: old, .. } = old {
                *at = old.lerp(*at, t);
            }
        }
        Shape::Block { rect, .. } => {
            if let Shape::Block { rect: old, .. } = old {
                *rect = Rect::from_points(
                    old.origin().lerp(rect.origin(), t),
                    old.far_corner().lerp(rect.far_corner(), t),
                );
            }
        }
        Shape::Line { points, .. } => {
            if let Shape::Line { points: old, .. } = old {
                blend_points(points, old, t);
            }
        }
        Shape::Fill { ring, .. } => {
            if let Shape::Fill { ring: old, .. } = old {
                blend_points(ring, old, t);
            }
        }
        Shape::Region { .. } | Shape::Blocks { .. } | Shape::Inset { .. } => {}
    }
}

fn blend_points(points: &mut [Point], old: &[Point], t: f64) {
    if points.len() == old.len() {
        for (point, old) in points.iter_mut().zip(old) {
            *point = old.lerp(*point, t);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::algorithms::geometry::{point, vec2};
    use crate::figure::{Figure, Role, Subject};

    /// Two discs at these heights, of which only the first has a key.
    fn discs(keyed_y: f64, plain_y: f64) -> Figure {
        let mut figure = Figure::new(vec2(100.0, 100.0));
        figure.with_key(Subject::Body(1), 0, |figure| {
            figure.disc(point(10.0, keyed_y), 2.0, Role::P, None);
        });
        figure.disc(point(50.0, plain_y), 2.0, Role::P, None);
        figure
    }

    #[test]
    fn a_keyed_shape_glides_and_others_do_not() {
        let blended = discs(80.0, 80.0).arriving_from(&discs(40.0, 40.0), 0.25);
        assert_eq!(blended, discs(50.0, 80.0));
    }
}
