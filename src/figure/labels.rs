//! Places labels where they cover no line and no other label, and drops those that have no room.

use std::f64::consts::PI;

use super::{Align, Figure, Font, Ink, Role};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, sides, vec2};

const CELL: f64 = 2.0;

/// A coarse map of what is already inked.
pub struct Labels {
    area: Rect,
    columns: usize,
    taken: Vec<bool>,
}

impl Labels {
    pub fn new(size: Vec2) -> Self {
        let [columns, rows] = [size.x, size.y].map(|side| (side / CELL) as usize + 1);
        Self {
            area: Rect::from_extent(size),
            columns,
            taken: vec![false; columns * rows],
        }
    }

    pub fn avoid(&mut self, rect: Rect) {
        for row in self.rows(rect) {
            self.taken[row].fill(true);
        }
    }

    pub fn avoid_segment(&mut self, a: Point, b: Point) {
        let Some([a, b]) = self.area.clip_segment(a, b) else {
            return;
        };
        let steps = (a.distance_to(b) / CELL).ceil().max(1.0);
        for step in 0..=steps as usize {
            self.claim(a.lerp(b, step as f64 / steps));
        }
    }

    /// Marks one place as inked, and says whether it was free.
    pub fn claim(&mut self, p: Point) -> bool {
        let cell = self
            .taken
            .get_mut((p.y / CELL) as u32 as usize * self.columns + (p.x / CELL) as u32 as usize);
        cell.is_some_and(|cell| !std::mem::replace(cell, true))
    }

    /// Adds what is inked in another map of the same size.
    pub fn avoid_all(&mut self, other: &Self) {
        self.taken
            .iter_mut()
            .zip(&other.taken)
            .for_each(|(cell, other)| *cell |= other);
    }

    pub fn avoid_ring(&mut self, ring: &[Point]) {
        sides(ring).for_each(|[a, b]| self.avoid_segment(a, b));
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.area.covers(rect.origin())
            && self.area.covers(rect.far_corner())
            && self.rows(rect).all(|row| !self.taken[row].contains(&true))
    }

    /// Writes a label beside `anchor`, as near the direction `toward` as there is room. Says whether it did.
    pub fn offer(
        &mut self,
        figure: &mut Figure,
        anchor: Point,
        toward: Vec2,
        label: (&str, Font, Ink),
    ) -> bool {
        let spot = self
            .spots(anchor, toward, label, &[7.0, 12.0])
            .find(|&rect| self.is_free(rect));
        spot.map(|rect| self.write(figure, rect, label)).is_some()
    }

    /// Writes a label that must be seen: further off if need be, and on a patch of paper if all else fails.
    pub fn insist(
        &mut self,
        figure: &mut Figure,
        anchor: Point,
        toward: Vec2,
        label: (&str, Font, Ink),
    ) {
        let spots: Vec<Rect> = self
            .spots(anchor, toward, label, &[8.0, 13.0, 20.0])
            .collect();
        let inked = |rect: &&Rect| {
            self.rows(**rect)
                .flat_map(|row| &self.taken[row])
                .filter(|&&t| t)
                .count()
        };
        let inside = spots
            .iter()
            .filter(|rect| self.area.covers(rect.origin()) && self.area.covers(rect.far_corner()));
        let Some(&rect) = inside.min_by_key(inked) else {
            return;
        };
        if !self.is_free(rect) {
            figure.block(rect, 3.0, Role::Paper.faded(0.88), None);
        }
        self.write(figure, rect, label);
    }

    fn write(&mut self, figure: &mut Figure, rect: Rect, (text, font, ink): (&str, Font, Ink)) {
        figure.text(rect.center(), Align::Centre, text, font, ink);
        self.avoid(rect);
    }

    fn spots(
        &self,
        anchor: Point,
        toward: Vec2,
        (text, font, _): (&str, Font, Ink),
        distances: &'static [f64],
    ) -> impl Iterator<Item = Rect> + use<> {
        let size = vec2(font.width(text) + 4.0, font.size + 2.0);
        let heading = toward.y.atan2(toward.x);
        let distances = if self.area.covers(anchor) {
            distances
        } else {
            &[]
        };
        distances.iter().flat_map(move |&distance| {
            [
                0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0, 6.0,
            ]
            .map(|turn| {
                let way = Vec2::from_angle(heading + turn * PI / 6.0);
                // Push the rectangle out until its nearest side or corner is `distance` away.
                let lean = |along: f64, side: f64| (along * 1.5).clamp(-1.0, 1.0) * side / 2.0;
                Rect::centered(
                    anchor + way * distance + vec2(lean(way.x, size.x), lean(way.y, size.y)),
                    size,
                )
            })
        })
    }

    fn rows(&self, rect: Rect) -> impl Iterator<Item = std::ops::RangeInclusive<usize>> + use<> {
        let columns = self.columns;
        rect.intersection(self.area)
            .into_iter()
            .flat_map(move |rect| {
                let min = rect.origin();
                let max = rect.far_corner();
                let [left, top, right, bottom] =
                    [min.x, min.y, max.x, max.y].map(|v| (v / CELL) as usize);
                (top..=bottom).map(move |row| row * columns + left..=row * columns + right)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::point;
    use crate::figure::Shape;

    #[test]
    fn labels_at_one_place_spread_out_and_then_give_up() {
        let size = vec2(200.0, 200.0);
        let (mut figure, mut labels, font) =
            (Figure::new(size), Labels::new(size), Font::sans(12.0));
        labels.avoid_segment(point(0.0, 100.0), point(200.0, 100.0));
        let label = ("p10", font, Role::P.into());
        let placed = (0..20)
            .filter(|_| labels.offer(&mut figure, point(100.0, 100.0), vec2(1.0, 0.0), label));
        assert!((2..20).contains(&placed.count()));
        let boxes: Vec<Rect> = (figure.shapes.iter())
            .filter_map(|shape| {
                if let Shape::Text { at, .. } = shape {
                    Some(*at)
                } else {
                    None
                }
            })
            .map(|at| Rect::centered(at, vec2(font.width("p10"), 12.0)))
            .collect();
        for (i, rect) in boxes.iter().enumerate() {
            assert!(rect.y1 < 100.0 || rect.y0 > 100.0);
            assert!(
                boxes[..i]
                    .iter()
                    .all(|other| other.intersection(*rect).is_none())
            );
        }
    }
}
