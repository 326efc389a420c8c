//! A level's tiles and shapes as a scene's obstacles.

use crate::Error;
use crate::algorithms::convex::{Convex, MAX_CUT_VERTICES, Pair, contact, hull, pieces};
use crate::algorithms::geometry::{
    Aabb, BoxIndex, Point, PointExt, Rect, RectExt, Response, Vec2, point, ring_edges, vec2,
};
use crate::lab::level::{Level, LevelShape};
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::{ConvexScene, MAX_OBSTACLES, Obstacle};

/// A level has y down.
const UP: Vec2 = vec2(0.0, -1.0);
/// Cutting an outline can take the cube of its vertices. This is for all of a level's together.
const MAX_CUTTING: usize = 200_000_000;
/// So many places are tried for the ball.
const MAX_STARTS: usize = 200;

fn segments(ends: impl Iterator<Item = [Point; 2]>) -> Vec<Outline> {
    ends.map(|ends| Outline::polygon(ends.into())).collect()
}

/// A polygon that cannot be cut is solid along its edges alone.
fn convex_pieces(shape: &LevelShape, cutting: &mut usize) -> Vec<Outline> {
    match *shape {
        LevelShape::Round { ref core, radius } => vec![match core[..] {
            [center] => Outline::Circle { center, radius },
            [_, _] => Outline::Points {
                points: core.clone(),
                radius,
            },
            // Rounding may have left the least of dents.
            _ => Outline::polygon(hull(core).into_iter().map(|index| core[index]).collect()),
        }],
        LevelShape::Line(ref points) if points.len() > 1 => {
            segments(points.array_windows().copied())
        }
        LevelShape::Line(ref points) | LevelShape::Polygon(ref points) => {
            if Convex::new(points, 0.0).is_ok() {
                return vec![Outline::polygon(points.clone())];
            }
            let can_try = points.len() <= MAX_CUT_VERTICES && *cutting < MAX_CUTTING;
            *cutting += points.len().min(MAX_CUT_VERTICES).pow(3);
            match can_try.then(|| pieces(points)).flatten() {
                Some(pieces) if !pieces.is_empty() => {
                    pieces.into_iter().map(Outline::polygon).collect()
                }
                _ => segments(ring_edges(points)),
            }
        }
    }
}

/// Its solid tiles and shapes, and then its one-way ones.
pub fn obstacles_of_level(level: &Level) -> Vec<Obstacle> {
    let (mut obstacles, mut cutting) = (Vec::new(), 0);
    for (tiles, shapes, one_way) in [
        (&level.tiles, &level.shapes, None),
        (&level.ledges, &level.one_way_shapes, Some(UP)),
    ] {
        let boxes = tiles.iter().map(|&upright: &Aabb| Outline::Box {
            upright,
            angle: 0.0,
        });
        let others = shapes
            .iter()
            .flat_map(|shape| convex_pieces(shape, &mut cutting));
        obstacles.extend(boxes.chain(others).map(|outline| Obstacle {
            one_way,
            ..outline.into()
        }));
    }
    obstacles
}

/// Adds a level's obstacles after the scene's own.
pub fn add_level(scene: &mut ConvexScene, level: &Level) -> Result<(), Error> {
    let obstacles = obstacles_of_level(level);
    if scene.obstacles.len() + obstacles.len() > MAX_OBSTACLES {
        return Err(Error::new(
            "the scene and the level together are past the limit of 100,000 obstacles",
        ));
    }
    scene.obstacles.extend(obstacles);
    Ok(())
}

/// A free place on top of an obstacle, near the middle of them all; or else one above them all.
fn place_for_a_ball(obstacles: &[Obstacle], radius: f64) -> Point {
    let bounds: Vec<Rect> = obstacles
        .iter()
        .map(|obstacle| obstacle.outline.bounds())
        .collect();
    let whole = bounds
        .iter()
        .copied()
        .reduce(|a, b| a.union(b))
        .unwrap_or_default();
    let index = BoxIndex::new(bounds.iter().copied());
    let on_top = |rect: &Rect| point(rect.center().x, rect.y0 - radius);
    let around = |center: Point| index.touching(Rect::around(center, radius));
    // A place that is plainly inside a box is passed over without a test.
    let is_buried = |center: Point| {
        around(center).any(|place| {
            matches!(obstacles[place].outline, Outline::Box { .. })
                && bounds[place].contains(center)
        })
    };
    let mut places: Vec<Point> = bounds
        .iter()
        .map(on_top)
        .filter(|&center| !is_buried(center))
        .collect();
    places.sort_by(|a, b| {
        a.distance_to(whole.center())
            .total_cmp(&b.distance_to(whole.center()))
    });
    let is_free = |center: &Point| {
        let ball = Convex::new(&[*center], radius).expect("a point is convex");
        around(*center).all(|place| {
            let outline = &obstacles[place].outline;
            Convex::new(&outline.points(), outline.radius())
                .is_ok_and(|shape| contact(&Pair::new(&ball, &shape)).gap >= 0.0)
        })
    };
    places
        .into_iter()
        .take(MAX_STARTS)
        .find(is_free)
        .unwrap_or(on_top(&whole))
}

/// A scene in which a ball rolls along the level, under gravity.
pub fn scene_of_level(level: &Level) -> ConvexScene {
    let (cell, obstacles) = (level.cell, obstacles_of_level(level));
    let radius = 0.375 * cell.x.min(cell.y);
    let ball = Outline::Circle {
        center: place_for_a_ball(&obstacles, radius),
        radius,
    };
    ConvexScene {
        obstacles,
        motion: vec2(cell.x / 8.0, 0.0),
        gravity: vec2(0.0, cell.y / 64.0),
        response: Response::Slide,
        frames: 30,
        ..ConvexScene::still(ball, [])
    }
}
