//! Which parts of a figure are already inked, so that labels can keep off them.

use std::ops::RangeInclusive;

use crate::algorithms::geometry::{
    Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, ring_edges, vec2,
};

/// The side of a cell, in points.
const CELL: f64 = 2.0;

/// A figure as a coarse grid of cells, each of which is free or taken.
pub struct LabelSpace {
    area: Rect,
    columns: usize,
    /// Row by row.
    taken: Vec<bool>,
}

/// The column or the row that a coordinate is in.
fn cell_of(coordinate: f64) -> usize {
    // Going through `u32` keeps a wild coordinate from overflowing an index.
    (coordinate / CELL) as u32 as usize
}

impl LabelSpace {
    /// The space of an empty figure of this size.
    pub fn new(size: Vec2) -> Self {
        let columns = cell_of(size.x) + 1;
        let rows = cell_of(size.y) + 1;
        Self {
            area: Rect::from_extent(size),
            columns,
            taken: vec![false; columns * rows],
        }
    }

    /// All of the figure.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Keeps labels off a rectangle.
    pub fn avoid(&mut self, rect: Rect) {
        for row in self.rows(rect) {
            self.taken[row].fill(true);
        }
    }

    /// Keeps labels off a segment.
    pub fn avoid_segment(&mut self, a: Point, b: Point) {
        let Some([a, b]) = self.area.clip_segment(a, b) else {
            return;
        };
        let steps = (a.distance_to(b) / CELL).ceil().max(1.0);
        for step in 0..=steps as usize {
            self.claim(a.lerp(b, step as f64 / steps));
        }
    }

    /// Keeps labels off the edges of a ring.
    pub fn avoid_ring(&mut self, ring: &[Point]) {
        for [a, b] in ring_edges(ring) {
            self.avoid_segment(a, b);
        }
    }

    /// Keeps labels off all that is taken in another space of the same size.
    pub fn avoid_all(&mut self, other: &Self) {
        for (cell, other) in self.taken.iter_mut().zip(&other.taken) {
            *cell |= other;
        }
    }

    /// Takes the cell that a point is in, and says whether it was free.
    pub fn claim(&mut self, p: Point) -> bool {
        let index = cell_of(p.y) * self.columns + cell_of(p.x);
        let Some(cell) = self.taken.get_mut(index) else {
            return false;
        };
        let was_free = !*cell;
        *cell = true;
        was_free
    }

    /// Whether a rectangle is inside the figure and covers nothing.
    pub fn is_free(&self, rect: Rect) -> bool {
        self.area.contains_rect(rect) && self.rows(rect).all(|row| !self.taken[row].contains(&true))
    }

    /// Whether a rectangle is inside the figure, and covers nothing but the line through two points.
    pub fn is_free_but_for(&self, rect: Rect, [a, b]: [Point; 2]) -> bool {
        let along = (b - a).unit();
        let is_on_line = |cell: usize| {
            let corner = vec2((cell % self.columns) as f64, (cell / self.columns) as f64);
            let center = (corner + vec2(0.5, 0.5)) * CELL;
            along.cross(center - a.to_vec2()).abs() <= CELL
        };
        let mut cells = self.rows(rect).flatten();
        self.area.contains_rect(rect) && cells.all(|cell| !self.taken[cell] || is_on_line(cell))
    }

    /// How many taken cells a rectangle covers.
    pub fn taken_cells(&self, rect: Rect) -> usize {
        self.rows(rect)
            .flat_map(|row| &self.taken[row])
            .filter(|&&is_taken| is_taken)
            .count()
    }

    /// About how many taken cells a segment crosses.
    pub fn taken_along(&self, a: Point, b: Point) -> usize {
        let steps = (a.distance_to(b) / CELL).ceil().max(1.0);
        let spots = (0..=steps as usize).map(|step| a.lerp(b, step as f64 / steps));
        spots.map(|p| self.taken_cells(Rect::around(p, 0.0))).sum()
    }

    /// The cells under a rectangle, as a range of `taken` for each row.
    fn rows(&self, rect: Rect) -> impl Iterator<Item = RangeInclusive<usize>> + use<> {
        let columns = self.columns;
        let seen = rect.intersection(self.area);
        seen.into_iter().flat_map(move |seen| {
            let left = cell_of(seen.x0);
            let right = cell_of(seen.x1);
            let rows = cell_of(seen.y0)..=cell_of(seen.y1);
            rows.map(move |row| row * columns + left..=row * columns + right)
        })
    }
}
