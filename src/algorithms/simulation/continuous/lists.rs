//! The broad phase for an even crowd: each body lists its neighbours (Verlet's method).
//!
//! **Invariant.** Until some body has moved by the margin, only listed neighbours can touch.
//! **Cost.** O(n) to build, with a grid. It declines a scene that would overfill the grid's cells.

use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, Vec2, Vec2Ext, vec2};

/// The margin, as a share of the usual distance between bodies.
const MARGIN: f64 = 0.35;
/// The most that a body may share its cell with, on average.
const MAX_SHARING: usize = 8;

#[derive(Clone)]
pub struct Lists {
    pub margin: f64,
    /// The bodies cell by cell, which is the order in which they are quickest to visit.
    pub order: Vec<u32>,
    /// Where each body's list starts and ends in `neighbours`.
    spans: Vec<[u32; 2]>,
    neighbours: Vec<u32>,
}

impl Lists {
    /// `slack` is added to the margin, for rounding.
    pub fn new(rects: &[Rect], slack: impl Fn(Rect) -> f64) -> Option<Self> {
        let (count, bounds) = (
            rects.len() as f64,
            rects.iter().copied().reduce(|a, b| a.union(b))?,
        );
        let spacing = (bounds.width() * bounds.height() / count)
            .sqrt()
            .max(bounds.width().max(bounds.height()) / count);
        let (margin, largest) = (MARGIN * spacing, |axis: Axis| {
            rects.iter().map(|r| r.extent()[axis]).fold(0.0, f64::max)
        });
        let reach = 2.0 * (margin + slack(bounds));
        // A cell is wide enough that a body's neighbours all start in its own cell or the next.
        let [x, y] = Axis::BOTH.map(|axis| 0.999 / (largest(axis) + reach));
        let grid = Grid::new(bounds, vec2(x, y))?;

        let cells: Vec<usize> = rects.iter().map(|rect| grid.cell(rect.origin())).collect();
        let mut starts = vec![0_u32; grid.cell(bounds.far_corner()) + grid.columns + 3];
        cells.iter().for_each(|&cell| starts[cell] += 1);
        if starts
            .iter()
            .map(|&count| (count as usize).pow(2))
            .sum::<usize>()
            > MAX_SHARING * rects.len()
        {
            return None;
        }
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut order, mut sorted) = (vec![0; rects.len()], vec![Rect::default(); rects.len()]);
        for (body, &cell) in cells.iter().enumerate() {
            starts[cell] -= 1;
            (order[starts[cell] as usize], sorted[starts[cell] as usize]) =
                (body as u32, rects[body]);
        }

        let (mut spans, mut neighbours, mut end) =
            (vec![[0; 2]; rects.len()], vec![0; 12 * rects.len()], 0);
        for (&body, rect) in order.iter().zip(&sorted) {
            let (cell, near, start) = (grid.cell(rect.origin()), rect.grow(reach), end);
            for middle in [cell - grid.columns, cell, cell + grid.columns] {
                let row = starts[middle - 1] as usize..starts[middle + 2] as usize;
                if neighbours.len() < end + row.len() {
                    neighbours.resize(2 * (end + row.len()), 0);
                }
                // Every candidate is written and only some are kept, as a branch here could not be predicted.
                for (&other, &rect) in order[row.clone()].iter().zip(&sorted[row]) {
                    neighbours[end] = other;
                    end += usize::from(near.overlaps(rect) & (other != body));
                }
            }
            spans[body as usize] = [start as u32, end as u32];
        }
        neighbours.truncate(end);
        Some(Self {
            margin,
            order,
            spans,
            neighbours,
        })
    }

    pub fn of(&self, body: usize) -> &[u32] {
        let [start, end] = self.spans[body];
        &self.neighbours[start as usize..end as usize]
    }
}

/// Numbers cells row by row, with an empty one on every side.
struct Grid {
    origin: Point,
    cells_in_a_unit: Vec2,
    columns: usize,
}

impl Grid {
    fn new(bounds: Rect, cells_in_a_unit: Vec2) -> Option<Self> {
        let columns = (bounds.width() * cells_in_a_unit.x) as usize + 3;
        (cells_in_a_unit.norm() < 1e100).then_some(Self {
            origin: bounds.origin(),
            cells_in_a_unit,
            columns,
        })
    }

    fn cell(&self, p: Point) -> usize {
        let [column, row] = Axis::BOTH
            .map(|axis| ((p - self.origin)[axis] * self.cells_in_a_unit[axis]) as u32 as usize + 1);
        row * self.columns + column
    }
}
