//! Random scenes on a grid, where touches and ties are common.

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::reference::{ExactBox, ExactMover};
use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::testing::Rational;

/// A box's x, y, width and height, in cells.
type GridBox = [i64; 4];

/// The four walls around the grid.
const ROOM: [GridBox; 4] = [
    [-7, -7, 14, 1],
    [-7, 6, 14, 1],
    [-7, -6, 1, 12],
    [6, -6, 1, 12],
];

/// A scene in whole numbers of cells.
#[derive(Clone, Debug)]
pub struct GridScene {
    a: GridBox,
    motion: [i64; 2],
    obstacles: Vec<GridBox>,
    response: Response,
    frames: usize,
    /// The size of a cell, in hundredths.
    cell: i64,
    /// How many cells are added to every position.
    offset: i64,
}

impl GridScene {
    /// A length as a user would type it: the decimal itself, not the f64 nearest to it.
    fn exact(&self, cells: i64) -> Rational {
        Rational::new((cells * self.cell).into(), 100.into())
    }

    fn rounded(&self, cells: i64) -> f64 {
        self.exact(cells).to_f64().unwrap()
    }

    fn exact_box(&self, [x, y, w, h]: GridBox) -> ExactBox {
        ExactBox {
            low: [self.exact(x + self.offset), self.exact(y + self.offset)],
            size: [self.exact(w), self.exact(h)],
        }
    }

    fn rounded_box(&self, [x, y, w, h]: GridBox) -> Aabb {
        Aabb::new(
            self.rounded(x + self.offset),
            self.rounded(y + self.offset),
            self.rounded(w),
            self.rounded(h),
        )
    }

    pub fn exact_mover(&self) -> ExactMover {
        let motion = self.motion.map(|cells| self.exact(cells));
        ExactMover::new(self.exact_box(self.a), motion, self.response)
    }

    pub fn exact_obstacles(&self) -> Vec<ExactBox> {
        self.obstacles.iter().map(|&b| self.exact_box(b)).collect()
    }

    /// The scene in f64.
    pub fn scene(&self) -> BoxScene {
        let [dx, dy] = self.motion;
        let obstacles = self.obstacles.iter().map(|&b| self.rounded_box(b));
        let motion = vec2(self.rounded(dx), self.rounded(dy));
        BoxScene {
            frames: self.frames,
            ..BoxScene::new(self.rounded_box(self.a), motion, obstacles, self.response)
        }
    }
}

/// Small boxes, of which some are lines or points.
fn boxes() -> impl Strategy<Value = GridBox> {
    let size = || prop_oneof![1 => Just(0_i64), 6 => 1..4_i64];
    (-5..6_i64, -5..6_i64, size(), size()).prop_map(GridBox::from)
}

/// Squares that line up with each other, and so have seams.
fn tiles() -> impl Strategy<Value = GridBox> {
    (-3..3_i64, -3..3_i64).prop_map(|(x, y)| [2 * x, 2 * y, 2, 2])
}

prop_compose! {
    pub fn grid_scenes()(
        a in boxes(),
        motion in [-9..10_i64, -9..10_i64],
        mut obstacles in prop::collection::vec(prop_oneof![boxes(), tiles()], 1..12),
        is_walled in any::<bool>(),
        response in prop::sample::select(&Response::ALL[..]),
        frames in 1..9_usize,
        cell in prop::sample::select(&[100, 10, 30, 7, 1610][..]),
        offset in prop::sample::select(&[0, 0, 1003][..]),
    ) -> GridScene {
        if is_walled {
            obstacles.extend(ROOM);
        }
        GridScene { a, motion, obstacles, response, frames, cell, offset }
    }
}
