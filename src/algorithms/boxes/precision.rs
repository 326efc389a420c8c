//! Notices when A meets an obstacle so far from the origin that rounding would decide the result.

use super::BoxScene;
use super::obstacles::{Listed, ObstacleIndex, When};
use super::path::Waypoint;
use crate::algorithms::geometry::{Aabb, Axis, TooSmall, Vec2, Vec2Ext, too_small};

/// A box that is too small for the rounding where A comes near an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmallBox {
    /// The obstacle's index, or `None` if the small box is A.
    pub obstacle: Option<usize>,
    pub frame: usize,
    pub cause: TooSmall,
}

/// Follows the robust path. It only watches: nothing here changes how A moves.
pub struct PrecisionCheck<'a> {
    a: Aabb,
    obstacles: &'a ObstacleIndex,
    /// A box with the least width and the least height in the scene, other than 0.
    smallest: Aabb,
    /// A's largest coordinate so far on each axis.
    scale: Vec2,
}

impl<'a> PrecisionCheck<'a> {
    pub fn new(scene: &BoxScene, obstacles: &'a ObstacleIndex) -> Self {
        let least = |axis: Axis| {
            let shapes = scene
                .obstacles
                .iter()
                .map(|obstacle| obstacle.shape)
                .chain([scene.a]);
            shapes
                .map(|shape| shape.size[axis])
                .filter(|&size| size > 0.0)
                .fold(f64::INFINITY, f64::min)
        };
        Self {
            a: scene.a,
            obstacles,
            smallest: Aabb::new(0.0, 0.0, least(Axis::X), least(Axis::Y)),
            scale: scene.a.scale(),
        }
    }

    /// Looks along the next frame's path. Far from every obstacle, rounding does no harm.
    pub fn examine(&mut self, frame: usize, path: &[Waypoint]) -> Option<SmallBox> {
        for (from, to) in path.iter().zip(&path[1..]) {
            let start = self.a.at(from.corner);
            let scale_at_start = self.scale;
            self.scale = self.scale.max_each(self.a.at(to.corner).scale());
            if too_small(self.smallest, self.scale).is_none() {
                continue;
            }
            let found = self
                .obstacles
                .along(
                    start,
                    to.corner - from.corner,
                    scale_at_start,
                    When::during(frame, 0.0),
                )
                .filter_map(|near| self.examine_pair(frame, near, scale_at_start))
                .min_by_key(|small| small.obstacle);
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn examine_pair(
        &self,
        frame: usize,
        (obstacle, listed): Listed,
        mut scale: Vec2,
    ) -> Option<SmallBox> {
        let b = listed.shape;
        // They meet no nearer the origin than the obstacle's nearest point, however far A goes on.
        for axis in Axis::BOTH {
            scale[axis] = scale[axis].max(b.low[axis]).max(-b.high()[axis]);
        }
        let (obstacle, cause) = match too_small(self.a, scale) {
            Some(cause) => (None, cause),
            None => (Some(obstacle), too_small(b, scale)?),
        };
        Some(SmallBox {
            obstacle,
            frame,
            cause,
        })
    }
}
