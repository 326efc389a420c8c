//! What is drawn behind one frame of a long recording: the level, and the path through it.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::plot::Plot;
use crate::algorithms::geometry::{Aabb, BoxIndex, Point, Rect, RectExt, Vec2};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Figure, Role, stroke};

/// So many frames on each side of the current one are drawn in full.
const NEARBY_FRAMES: usize = 90;
/// The whole path is thinned out to a grid with at most this many cells along its longer side.
const MAX_CELLS: f64 = 1024.0;
/// The grid is made coarser until the thinned path has no more points than this.
const MAX_POINTS: usize = 12_000;
/// The whole path is drawn only while a cell of that grid is no larger than this on the screen.
const MAX_CELL_POINTS: f64 = 6.0;
/// No more of a level's other shapes than this are drawn at once.
const MAX_RINGS: usize = 10_000;

/// One frame's part of a path.
#[derive(Clone, Copy)]
pub struct Stride {
    /// Its number in the log.
    pub frame: usize,
    pub from: Point,
    pub to: Point,
    /// Whether it does not begin where the last one ended.
    pub is_after_jump: bool,
    pub is_fault: bool,
    pub is_intended: bool,
}

/// What stands still in a level.
pub struct Ground {
    pub tiles: Vec<Aabb>,
    /// The outlines of its other shapes.
    pub rings: Vec<Vec<Point>>,
}

/// A level and a path, ready to be drawn at any length for the cost of a short one.
pub struct Recording {
    ground: Ground,
    /// Of the tiles, and of the rings.
    indices: [BoxIndex; 2],
    strides: Vec<Stride>,
    thinned: Thinned,
    /// Around the whole path.
    pub bounds: Rect,
    pub plots: Vec<Plot>,
    /// The indices of the frames that the game marks as meant.
    pub intended: Vec<usize>,
}

/// A path in which each step from cell to cell of a grid is kept once.
struct Thinned {
    cell: f64,
    lines: Vec<Vec<Point>>,
    faults: Vec<Point>,
}

impl Thinned {
    /// It is `None` if too much is left.
    fn new(strides: &[Stride], cell: f64) -> Option<Self> {
        let cell_of = |p: Point| [p.x, p.y].map(|value| (value / cell).floor() as i64);
        let mut thinned = Self {
            cell,
            lines: Vec::new(),
            faults: Vec::new(),
        };
        let mut steps = HashSet::new();
        let mut fault_cells = HashSet::new();
        let mut last = Point::ZERO;
        for (index, stride) in strides.iter().enumerate() {
            if stride.is_fault && fault_cells.insert(cell_of(stride.to).map(|place| place / 4)) {
                thinned.faults.push(stride.to);
            }
            if index == 0 || stride.is_after_jump {
                last = stride.from;
            }
            let [from, to] = [last, stride.to].map(cell_of);
            if from == to {
                continue;
            }
            if steps.insert((from.min(to), from.max(to))) {
                match thinned.lines.last_mut() {
                    Some(line) if line.last() == Some(&last) => line.push(stride.to),
                    _ => thinned.lines.push(vec![last, stride.to]),
                }
            }
            if steps.len() > MAX_POINTS {
                return None;
            }
            last = stride.to;
        }
        Some(thinned)
    }
}

impl Recording {
    /// All the strides must be finite.
    pub fn new(ground: Ground, strides: Vec<Stride>, plots: Vec<Plot>) -> Self {
        let bounds = Rect::enclosing(strides.iter().map(|stride| stride.from)).unwrap_or_default();
        let mut cell = (bounds.width().max(bounds.height()) / MAX_CELLS).max(1e-9);
        let thinned = loop {
            match Thinned::new(&strides, cell) {
                Some(thinned) => break thinned,
                None => cell *= 1.5,
            }
        };
        Self {
            indices: [
                BoxIndex::new(ground.tiles.iter().map(|tile| tile.rect())),
                BoxIndex::new(
                    ground
                        .rings
                        .iter()
                        .map(|ring| Rect::enclosing(ring.iter().copied()).unwrap_or_default()),
                ),
            ],
            intended: (0..strides.len())
                .filter(|&index| strides[index].is_intended)
                .collect(),
            ground,
            strides,
            thinned,
            bounds,
            plots,
        }
    }
}

/// A recording, and the frame of it that a scene is. It is never stored.
#[derive(Clone)]
pub struct Backdrop {
    pub recording: Arc<Recording>,
    pub frame: usize,
    /// The one of the recording's plots that has been asked for.
    pub plot: Option<usize>,
}

impl PartialEq for Backdrop {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.recording, &other.recording)
            && (self.frame, self.plot) == (other.frame, other.plot)
    }
}

impl fmt::Debug for Backdrop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Backdrop at frame {}", self.frame)
    }
}

impl Backdrop {
    pub fn draw(&self, canvas: &mut CanvasBuilder) {
        let Recording {
            ground: Ground { tiles, rings },
            indices: [index, of_rings],
            strides,
            thinned,
            ..
        } = &*self.recording;
        let view = canvas.view;
        let on_view = index
            .touching(view.world())
            .map(|place| view.screen_rect(tiles[place]));
        let cracked = on_view.map(|rect| {
            if rect.width().min(rect.height()) >= 6.0 {
                rect.grow(-0.5)
            } else {
                rect
            }
        });
        canvas.figure.blocks(cracked, Role::Muted.faded(0.18));
        for place in of_rings.touching(view.world()).take(MAX_RINGS) {
            let ring: Vec<Point> = rings[place]
                .iter()
                .map(|&p| view.screen_from_world(p))
                .collect();
            let is_line = ring.len() < 3;
            let pen = is_line.then(|| stroke(Role::Muted.faded(0.5), 1.5));
            canvas
                .figure
                .ring(&ring, (!is_line).then(|| Role::Muted.faded(0.18)), pen);
        }

        // Close to one frame, the rest of the path would only be clutter.
        let (world, whole) = (view.world(), self.recording.bounds);
        let shows_much =
            2.0 * world.width() >= whole.width() && 2.0 * world.height() >= whole.height();
        if shows_much && thinned.cell * view.scale <= MAX_CELL_POINTS * self.coarseness() {
            for line in &thinned.lines {
                canvas.figure.line(
                    line.iter().map(|&p| view.screen_from_world(p)),
                    stroke(Role::Active.faded(0.4), 1.0),
                );
            }
            for &fault in &thinned.faults {
                canvas
                    .figure
                    .disc(view.screen_from_world(fault), 4.0, Role::Hit, None);
            }
        }
        let nearby =
            self.frame.saturating_sub(NEARBY_FRAMES)..strides.len().min(self.frame + NEARBY_FRAMES);
        for run in strides[nearby].chunk_by(|_, next| !next.is_after_jump) {
            let points = [run[0].from]
                .into_iter()
                .chain(run.iter().map(|stride| stride.to));
            canvas.figure.line(
                points.map(|p| view.screen_from_world(p)),
                stroke(Role::Active.faded(0.7), 1.5),
            );
        }
    }

    /// The plot that has been asked for, or else the first.
    pub fn plot_figure(&self, size: Vec2) -> Figure {
        let Recording { plots, strides, .. } = &*self.recording;
        plots[self.plot.unwrap_or(0)].figure(self.frame, |index| strides[index].frame, size)
    }

    /// How many times coarser the grid had to be made, so that the whole path still shows it.
    fn coarseness(&self) -> f64 {
        let Recording {
            bounds, thinned, ..
        } = &*self.recording;
        (thinned.cell * MAX_CELLS / bounds.width().max(bounds.height()).max(1e-6)).max(1.0)
    }
}
