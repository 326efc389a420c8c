//! A log's frames, with each obstacle stored once however many frames list it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::algorithms::boxes::{Frame, Obstacle, Response};
use crate::algorithms::geometry::{Aabb, Point, Vec2};
use crate::lab::log::LogPlace;

/// One frame, but for its obstacles. Any of its numbers may be NaN.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedFrame {
    pub place: LogPlace,
    pub a: Aabb,
    pub motion: Vec2,
    /// `None` if the line did not say.
    pub response: Option<Response>,
    pub end: Point,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frames {
    pub all: Vec<LoggedFrame>,
    distinct: Vec<Obstacle>,
    /// Each frame's obstacles in turn, as indices into `distinct`.
    listed: Vec<u32>,
    /// Where each frame's part of `listed` ends.
    ends: Vec<usize>,
}

impl Frames {
    pub fn obstacles_of(&self, index: usize) -> Vec<Obstacle> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.listed[start..self.ends[index]]
            .iter()
            .map(|&place| self.distinct[place as usize])
            .collect()
    }

    /// The obstacles that stand in one place in several frames. A platform on the move seldom does.
    pub fn fixed_shapes(&self) -> Vec<Aabb> {
        let mut uses = vec![0_u32; self.distinct.len()];
        for &place in &self.listed {
            uses[place as usize] += 1;
        }
        let is_fixed = |(obstacle, uses): &(&Obstacle, u32)| {
            *uses > 1 && obstacle.is_finite() && !obstacle.moves()
        };
        self.distinct
            .iter()
            .zip(uses)
            .filter(is_fixed)
            .map(|(obstacle, _)| obstacle.shape)
            .collect()
    }
}

/// Adds frames one at a time.
#[derive(Default)]
pub struct FramesBuilder {
    pub frames: Frames,
    /// The index of each distinct obstacle, by its bits.
    places: HashMap<[u64; 7], u32>,
}

impl FramesBuilder {
    pub fn push(&mut self, frame: LoggedFrame, obstacles: &[Obstacle]) {
        let frames = &mut self.frames;
        for &obstacle in obstacles {
            let Obstacle {
                shape: Aabb { low, size },
                motion,
                one_way,
            } = obstacle;
            let face = one_way.map_or(0.0, |face| face.normal().dot(Vec2::new(1.0, 2.0)));
            let bits = [low.x, low.y, size.x, size.y, motion.x, motion.y, face].map(f64::to_bits);
            let place = *self.places.entry(bits).or_insert_with(|| {
                frames.distinct.push(obstacle);
                frames.distinct.len() as u32 - 1
            });
            frames.listed.push(place);
        }
        frames.ends.push(frames.listed.len());
        frames.all.push(frame);
    }
}
