//! Under the robust rules, a row of tiles is the same as one long box.

use proptest::prelude::*;

use crate::algorithms::boxes::{BoxRun, BoxScene, Response};
use crate::algorithms::geometry::{Aabb, Axis, PointExt, point, vec2};
use crate::testing::seeded;

/// A box that is pressed against a row of tiles and moves along it. Lengths are in hundredths.
#[derive(Clone, Debug)]
struct Walk {
    /// The axis that the row lies along.
    axis: Axis,
    /// A's low corner on that axis, which is also a seam.
    start: i32,
    /// The row's low side on the other axis.
    level: i32,
    tile: i32,
    a_size: i32,
    /// How far A begins from the row.
    clearance: i32,
    move_along: i32,
    move_across: i32,
    response: Response,
    frames: i32,
}

fn decimal(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}

impl Walk {
    fn shape(&self, along: i32, across: i32, length: i32, thickness: i32) -> Aabb {
        let mut shape = Aabb::default();
        shape.low[self.axis] = decimal(along);
        shape.low[self.axis.other()] = decimal(across);
        shape.size[self.axis] = decimal(length);
        shape.size[self.axis.other()] = decimal(thickness);
        shape
    }

    /// The run on a row that is longer than the walk, in one piece or in tiles.
    fn run(&self, is_tiled: bool) -> BoxRun {
        let reach = (self.move_along.abs() * self.frames + self.a_size) / self.tile + 2;
        let piece = |first: i32, count: i32| {
            let along = self.start + first * self.tile;
            self.shape(along, self.level, count * self.tile, self.tile)
        };
        let obstacles: Vec<Aabb> = if is_tiled {
            (-reach..reach).map(|index| piece(index, 1)).collect()
        } else {
            vec![piece(-reach, 2 * reach)]
        };
        let across = if self.move_across < 0 {
            self.level + self.tile + self.clearance
        } else {
            self.level - self.a_size - self.clearance
        };
        let a = self.shape(self.start, across, self.a_size, self.a_size);
        let motion = self.axis.vector(decimal(self.move_along))
            + self.axis.other().vector(decimal(self.move_across));
        BoxRun::new(BoxScene {
            frames: self.frames as usize,
            ..BoxScene::new(a, motion, obstacles, self.response)
        })
    }
}

fn either_sign(sizes: &'static [i32]) -> impl Strategy<Value = i32> {
    prop::sample::select(sizes).prop_flat_map(|size| prop_oneof![Just(size), Just(-size)])
}

prop_compose! {
    fn walks()(
        axis in prop::sample::select(&Axis::BOTH[..]),
        start in either_sign(&[0, 30, 700, 1_600_010]),
        level in either_sign(&[0, 10, 11_200, 1_600_010]),
        tile in prop::sample::select(&[100, 100, 30, 70, 1600][..]),
        a_size in prop::sample::select(&[100, 100, 10, 90, 1600][..]),
        clearance in prop::sample::select(&[0, 0, 620, 5000][..]),
        move_along in either_sign(&[1, 1, 2, 3, 5, 7, 10, 30, 110]),
        move_across in either_sign(&[1, 30, 500, 980, 13_000]),
        response in prop_oneof![
            6 => Just(Response::Slide),
            1 => prop::sample::select(&Response::ALL[..]),
        ],
        frames in 300..1000,
    ) -> Walk {
        Walk {
            axis, start, level, tile, a_size, clearance, move_along, move_across, response, frames,
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_tiled_floor_or_wall_gives_the_same_path_as_one_piece(walk in walks()) {
        let tiled = walk.run(true);
        let whole = walk.run(false);
        for frame in 1..=walk.frames {
            let found = tiled.robust_at(f64::from(frame));
            let wanted = whole.robust_at(f64::from(frame));
            prop_assert!(
                found.distance_to(wanted) < 1e-7,
                "frame {frame}: {found:?}, not {wanted:?}"
            );
        }
    }
}

#[test]
fn a_seam_that_is_reached_within_rounding_is_crossed() {
    // After 300 frames A is 2e-14 short of the second tile.
    let tiles = [Aabb::new(0.0, 0.0, 4.0, 1.0), Aabb::new(4.0, 0.0, 1.0, 1.0)];
    let run = BoxRun::new(BoxScene {
        frames: 310,
        ..BoxScene::new(
            Aabb::new(0.0, 1.0, 1.0, 1.0),
            vec2(0.01, -5.0),
            tiles,
            Response::Slide,
        )
    });
    assert!(run.robust_end().distance_to(point(3.1, 1.0)) < 1e-12);
}
