//! In-between figures, so that the eye can follow what moves from one step to the next.

use std::collections::HashMap;

use super::{Figure, Key, Shape};
use crate::algorithms::geometry::{Rect, RectExt};

impl Figure {
    /// This figure with its keyed shapes only `t` of the way from where `before` had them.
    pub fn arriving_from(&self, before: &Self, t: f64) -> Self {
        let earlier: HashMap<(Key, usize), usize> = before.numbered_keys().collect();
        let mut blended = self.clone();
        for (key, index) in self.numbered_keys() {
            let Some(&old) = earlier.get(&key) else {
                continue;
            };
            match (&mut blended.shapes[index], &before.shapes[old]) {
                (Shape::Text { at, .. }, Shape::Text { at: old, .. }) => *at = old.lerp(*at, t),
                (Shape::Block { rect, .. }, Shape::Block { rect: old, .. }) => {
                    *rect = Rect::from_points(
                        old.origin().lerp(rect.origin(), t),
                        old.far_corner().lerp(rect.far_corner(), t),
                    );
                }
                (Shape::Line { points, .. }, Shape::Line { points: old, .. })
                | (Shape::Fill { ring: points, .. }, Shape::Fill { ring: old, .. })
                    if points.len() == old.len() =>
                {
                    points
                        .iter_mut()
                        .zip(old)
                        .for_each(|(new, old)| *new = old.lerp(*new, t));
                }
                _ => {}
            }
        }
        blended
    }

    /// Each keyed shape's index, under its key and its place among the shapes that share the key.
    fn numbered_keys(&self) -> impl Iterator<Item = ((Key, usize), usize)> {
        let runs = self.keys.chunk_by(|a, b| a.1 == b.1);
        runs.flat_map(|run| {
            run.iter()
                .enumerate()
                .map(|(nth, &(index, key))| ((key, nth), index))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::algorithms::geometry::{point, vec2};
    use crate::figure::{Figure, Role, Shape, Subject};

    #[test]
    fn a_keyed_shape_glides_and_others_do_not() {
        let at = |y| {
            let mut figure = Figure::new(vec2(100.0, 100.0));
            let key = (Subject::Body(1), 0);
            figure.keyed(key, |figure| {
                figure.disc(point(10.0, y), 2.0, Role::P, None)
            });
            figure.disc(point(50.0, y), 2.0, Role::P, None);
            figure
        };
        let heights: Vec<f64> = (at(80.0).arriving_from(&at(40.0), 0.25).shapes.iter())
            .filter_map(|shape| {
                if let Shape::Block { rect, .. } = shape {
                    Some(rect.center().y)
                } else {
                    None
                }
            })
            .collect();
        assert_eq!(heights, [50.0, 80.0]);
    }
}
