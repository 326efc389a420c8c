//! A log's frames, where A and its obstacles are boxes.

use crate::algorithms::boxes::{Allowance, Frame, Obstacle};
use crate::algorithms::geometry::{Aabb, Rect, Vec2};
use crate::lab::log::frames::{self, Listed, LoggedFrame};
use crate::lab::log::record;

pub type Frames = frames::Frames<Obstacle>;
pub type Record = record::Record<Obstacle, Allowance>;

impl Listed for Obstacle {
    fn each_number(&self, visit: &mut impl FnMut(f64)) {
        let Aabb { low, size } = self.shape;
        let face = self
            .one_way
            .map_or(0.0, |face| face.normal().dot(Vec2::new(1.0, 2.0)));
        for number in [
            low.x,
            low.y,
            size.x,
            size.y,
            self.motion.x,
            self.motion.y,
            face,
        ] {
            visit(number);
        }
    }

    fn bounds(&self) -> Rect {
        self.shape.rect()
    }

    fn stands_still(&self) -> bool {
        self.is_finite() && !self.moves()
    }
}

impl LoggedFrame {
    pub fn among<'a>(&self, obstacles: &'a [Obstacle]) -> Frame<'a> {
        Frame {
            a: self.a,
            motion: self.motion,
            response: self.response.unwrap_or_default(),
            obstacles,
            end: self.end,
        }
    }
}

impl Frames {
    /// Looks at one frame, with its obstacles.
    pub fn with<T>(&self, index: usize, look: impl FnOnce(Frame<'_>) -> T) -> T {
        look(self.all[index].among(&self.obstacles_of(index)))
    }

    pub fn has_one_way_faces(&self) -> bool {
        self.distinct_obstacles()
            .any(|obstacle| obstacle.one_way.is_some())
    }
}
