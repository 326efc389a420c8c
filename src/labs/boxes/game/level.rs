//! A level's tiles as a scene's obstacles.

use crate::Error;
use crate::algorithms::boxes::{BoxScene, Face, Obstacle, Response, Routine, Rules};
use crate::algorithms::geometry::{Aabb, Axis, BoxIndex, PointExt, Rect, RectExt, vec2};
use crate::lab::box_file::MAX_BOXES;
use crate::lab::level::{Level, LevelShape};
use crate::lab::log::frames::LoggedFrame;

/// A shape is near if it is within this share of A's longer side of its way.
const NEAR: f64 = 0.25;

/// Its solid tiles, and then its ledges. A level has y down, so their solid face is the low one.
pub fn obstacles_of_level(level: &Level) -> Vec<Obstacle> {
    let ledge = |&shape: &Aabb| Obstacle {
        one_way: Some(Face {
            axis: Axis::Y,
            is_high: false,
        }),
        ..shape.into()
    };
    let solids = level.tiles.iter().copied().map(Obstacle::from);
    solids.chain(level.ledges.iter().map(ledge)).collect()
}

/// Adds a level's tiles after the scene's own obstacles.
pub fn add_level(scene: &mut BoxScene, level: &Level) -> Result<(), Error> {
    let tiles = obstacles_of_level(level);
    if scene.obstacles.len() + tiles.len() > MAX_BOXES {
        return Err(Error::new(
            "the scene and the level together are past the limit of 100,000 boxes",
        ));
    }
    scene.obstacles.extend(tiles);
    Ok(())
}

/// A scene in which a box the size of a player walks along the level, under gravity.
pub fn scene_of_level(level: &Level) -> BoxScene {
    let cell = level.cell;
    let size = vec2(0.75 * cell.x, 0.875 * cell.y);
    let index = BoxIndex::new(level.tiles.iter().map(|tile| tile.rect()));
    let bounds = level
        .tiles
        .iter()
        .map(|tile| tile.rect())
        .reduce(|a, b| a.union(b))
        .unwrap_or(Rect::ZERO);
    let standing_on = |tile: &Aabb| {
        Aabb::new(
            tile.center().x - size.x / 2.0,
            tile.low.y - size.y,
            size.x,
            size.y,
        )
    };
    let is_free = |a: &Aabb| {
        // Any number of boxes may only touch it, so the search keeps just inside.
        !index
            .touching(a.rect().inset(-1e-12 * a.magnitude()))
            .any(|place| a.overlaps(level.tiles[place]))
    };
    let from_middle = |a: &Aabb| a.center().distance_to(bounds.center());
    let spots = level.tiles.iter().map(standing_on).filter(is_free);
    let a = spots
        .min_by(|a, b| from_middle(a).total_cmp(&from_middle(b)))
        .unwrap_or(Aabb::new(0.0, 0.0, size.x, size.y));
    BoxScene {
        obstacles: obstacles_of_level(level),
        frames: 30,
        rules: Rules::default().with(Routine::Robust),
        gravity: vec2(0.0, cell.y / 64.0),
        ..BoxScene::new(a, vec2(cell.x / 8.0, 0.0), [], Response::Slide)
    }
}

/// Marks the frames that come near one of a level's other shapes, and no others.
pub fn mark_frames_near_shapes(frames: &mut [LoggedFrame], level: Option<&Level>) {
    let shapes: Vec<&LevelShape> = level.iter().flat_map(|level| level.all_shapes()).collect();
    let index = BoxIndex::new(shapes.iter().map(|shape| shape.bounds()));
    for frame in frames {
        let a = frame.a;
        let reach = a.swept(frame.motion).union(a.at(frame.end).rect());
        let near = reach.grow(NEAR * a.size.x.max(a.size.y));
        frame.is_near_left_out = frame.is_finite()
            && index
                .touching(near)
                .any(|place| shapes[place].reaches(near));
    }
}
