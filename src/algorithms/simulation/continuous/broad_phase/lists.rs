//! The index for an even crowd: each body lists its neighbours (Verlet's method).
//!
//! **Invariant.** Until some body has moved by the margin, only listed neighbours can touch.
//! **Cost.** O(n) to build, with a grid. It declines a scene that would overfill the grid's cells.

use std::ops::Range;

use super::branchless;
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, vec2};

/// The margin, as a share of the usual distance between bodies.
const MARGIN: f64 = 0.35;
/// The most that a body may share its cell with, on average.
const MAX_SHARING: usize = 8;

/// For each body, the others that are within two margins of it.
#[derive(Clone)]
pub struct NeighbourLists {
    /// How far a body may move before the lists are out of date.
    pub margin: f64,
    /// The bodies, cell by cell.
    pub order: Vec<u32>,
    /// Where each body's list is in `neighbours`.
    spans: Vec<Range<u32>>,
    neighbours: Vec<u32>,
}

impl NeighbourLists {
    /// `padding` says how much to add to the margin for rounding, given the bounds of all bodies.
    ///
    /// Returns `None` if the bodies are too unevenly spread or sized for a grid.
    pub fn new(rects: &[Rect], padding: impl Fn(Rect) -> f64) -> Option<Self> {
        let count = rects.len() as f64;
        let bounds = rects.iter().copied().reduce(|a, b| a.union(b))?;
        let spacing_in_area = (bounds.width() * bounds.height() / count).sqrt();
        let spacing_in_row = bounds.width().max(bounds.height()) / count;
        let margin = MARGIN * spacing_in_area.max(spacing_in_row);
        let reach = 2.0 * (margin + padding(bounds));

        let grid = Grid::new(rects, bounds, reach)?;
        let cells = SortedByCell::new(rects, &grid)?;
        let mut spans = vec![0..0; rects.len()];
        let mut neighbours = Vec::with_capacity(12 * rects.len());
        for (&body, rect) in cells.bodies.iter().zip(&cells.rects) {
            let start = neighbours.len() as u32;
            let surroundings = rect.grow(reach);
            let cell = grid.cell_of(rect.origin());
            for middle in [cell - grid.columns, cell, cell + grid.columns] {
                for place in cells.places_in(middle - 1..middle + 2) {
                    let other = cells.bodies[place];
                    let is_near = branchless::overlaps(surroundings, cells.rects[place]);
                    let is_another = other != body;
                    branchless::push_if(&mut neighbours, other, is_near & is_another);
                }
            }
            spans[body as usize] = start..neighbours.len() as u32;
        }
        Some(Self {
            margin,
            order: cells.bodies,
            spans,
            neighbours,
        })
    }

    pub fn neighbours_of(&self, body: usize) -> &[u32] {
        let span = &self.spans[body];
        &self.neighbours[span.start as usize..span.end as usize]
    }
}

/// Numbers cells row by row, with an empty one on every side.
///
/// A body is in the cell of its lowest corner. Cells are so large that its neighbours are all in
/// that cell or in the eight around it.
struct Grid {
    bounds: Rect,
    cells_per_unit: Vec2,
    columns: usize,
}

impl Grid {
    /// Returns `None` if the cells would be too small to number.
    fn new(rects: &[Rect], bounds: Rect, reach: f64) -> Option<Self> {
        let widest = rects.iter().map(Rect::width).fold(0.0, f64::max);
        let tallest = rects.iter().map(Rect::height).fold(0.0, f64::max);
        let cells_per_unit = vec2(0.999 / (widest + reach), 0.999 / (tallest + reach));
        if cells_per_unit.norm() < 1e100 {
            let columns = (bounds.width() * cells_per_unit.x) as usize + 3;
            Some(Self {
                bounds,
                cells_per_unit,
                columns,
            })
        } else {
            None
        }
    }

    fn cell_of(&self, p: Point) -> usize {
        let offset = p - self.bounds.origin();
        let column = (offset.x * self.cells_per_unit.x) as u32 as usize + 1;
        let row = (offset.y * self.cells_per_unit.y) as u32 as usize + 1;
        row * self.columns + column
    }

    /// How many cells there are, up to the last one next to a cell that can hold a body.
    fn cell_count(&self) -> usize {
        self.cell_of(self.bounds.far_corner()) + self.columns + 2
    }
}

/// The bodies and their rectangles, in the order of their cells.
struct SortedByCell {
    bodies: Vec<u32>,
    rects: Vec<Rect>,
    /// The place of each cell's first body, and at the end the number of bodies.
    starts: Vec<u32>,
}

impl SortedByCell {
    /// A counting sort. Returns `None` if the cells are overfull.
    fn new(rects: &[Rect], grid: &Grid) -> Option<Self> {
        let cells: Vec<usize> = rects
            .iter()
            .map(|rect| grid.cell_of(rect.origin()))
            .collect();
        let mut counts = vec![0_u32; grid.cell_count() + 1];
        for &cell in &cells {
            counts[cell] += 1;
        }
        let sharing: usize = counts.iter().map(|&count| (count as usize).pow(2)).sum();
        if sharing > MAX_SHARING * rects.len() {
            return None;
        }

        // Running totals give each cell's end. Filling a cell from there leaves its start.
        let mut starts = counts;
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut bodies = vec![0; rects.len()];
        for (body, &cell) in cells.iter().enumerate() {
            starts[cell] -= 1;
            bodies[starts[cell] as usize] = body as u32;
        }
        let rects = bodies.iter().map(|&body| rects[body as usize]).collect();
        Some(Self {
            bodies,
            rects,
            starts,
        })
    }

    /// The places of the bodies in a run of cells.
    fn places_in(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }
}
